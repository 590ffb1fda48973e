// Dealings with the valley's people: talking, resting, buying, and taking up their fights.
#include "common/story/progress.h"
#include "server/runtime/connections.h"
#include "server/runtime/handlers.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"
#include "server/world/guiding.h"
#include "server/world/offers.h"
#include "server/world/rooms.h"

static void rest(Runtime *runtime, Player *player) {
    Trainer *trainer = trainer_of(player);
    bool was_sent_here = guiding_leads_to_rest(player);
    for (int i = 0; i < collection_of(player)->count; i++) {
        Creature *creature = &collection_of(player)->entries[i].creature;
        const Species *species = content_species(runtime->content, creature->species);
        if (creature->hp < creature_max_hp(creature, species)) {
            creature_heal(creature, species);
            trainers_save_creature(runtime, player, creature->id);
        }
    }
    trainer_restock(trainer);
    trainer_note_lodge(trainer, room_of(player)->map);
    trainers_save(runtime, player);
    trainers_send(runtime, player);
    if (was_sent_here) {
        rooms_enter(runtime, player); // the guide now leads on
    }
}

static void show_offers(Call *call, Offer meeting, Speech *speech) {
    const Scene *scene = meeting.scene;
    OfferTerms *terms = ARENA_ARRAY(&call->runtime->scratch, OfferTerms, OFFERS_MAX);
    Offer offers[OFFERS_MAX];
    Text *labels = ARENA_ARRAY(&call->runtime->scratch, Text, OFFERS_MAX);
    Ware *wares = ARENA_ARRAY(&call->runtime->scratch, Ware, LANTERN_COUNT);
    speech->offers = labels;
    speech->offers_count = offer_list(meeting, call->player, offers);
    speech->terms = terms;
    speech->terms_count = speech->offers_count;
    speech->leads_on = speech->offers_count > 0 && scene->prize.flag != 0;
    speech->consolation = scene->consolation;
    speech->wares = wares;
    for (int i = 0; i < speech->offers_count; i++) {
        labels[i] = offer_describe(call->runtime, &offers[i]);
        terms[i] = offer_terms(call->runtime, &offers[i], call->player);
    }
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        if (scene->sells[lantern]) {
            wares[speech->wares_count++] = (Ware){lantern, lantern_price(lantern)};
        }
    }
}

static void show_sunrise(Call *call, Speech *speech) {
    const Content *content = call->runtime->content;
    CreditView *credits = ARENA_ARRAY(&call->runtime->scratch, CreditView, content->region_count * CREDITS_MAX);
    speech->sunrise = true;
    speech->credits = credits;
    for (const Region *region = content->regions; region < content->regions + content->region_count; region++) {
        for (const Credit *credit = region->credits; credit < region->credits + region->credit_count; credit++) {
            bool is_rival = text_equal(credit->name, RIVAL_SITTER);
            credits[speech->credits_count++] =
                (CreditView){is_rival ? trainer_of(call->player)->rival.name : credit->name, credit->text,
                             content_portrait(content, credit->name)};
        }
    }
}

static void show_progress(Runtime *runtime, Player *player) {
    trainers_save(runtime, player);
    trainers_send(runtime, player);
    rooms_enter(runtime, player); // people may have come or gone
}

// A lamp that one of a company lights is lit for all of them who are here and could have lit it, so they may split up.
static void share_flag(Runtime *runtime, const Offer *meeting, const Player *player) {
    const Room *room = room_of(player);
    Player *fellows[COMPANY_MAX];
    int count = 0;
    for (int i = 0; i < room->count && count < COMPANY_MAX && rooms_company(player) != 0; i++) {
        Player *other = room->members[i];
        if (other != player && rooms_company(other) == rooms_company(player) &&
            offer_is_due_to(runtime, meeting, other)) {
            fellows[count++] = other;
        }
    }
    for (int i = 0; i < count; i++) {
        if (trainer_take_prize(trainer_of(fellows[i]), meeting->scene->prize) != AWARD_NONE) {
            connection_send(runtime, fellows[i]->connection,
                            EVENT_OF(company_shared, {player->account.name, offer_host(meeting, fellows[i])}));
            show_progress(runtime, fellows[i]);
        }
    }
}

void handle_world_talk(Call *call, const Heading *params, Speech *result) {
    Offer meeting = offer_meet(call, params->direction);
    const Scene *scene = meeting.scene;
    if (!meeting.person) {
        return;
    }
    *result = (Speech){.name = offer_host(&meeting, call->player),
                       .portrait = content_portrait(call->runtime->content, sitter_of(meeting.person)),
                       .pages = scene->pages,
                       .pages_count = scene->page_count,
                       .rested = meeting.person->role == ROLE_LODGE};
    show_offers(call, meeting, result);
    if (scene->shows_sunrise) {
        show_sunrise(call, result);
    }
    Award award = scene->fight_count == 0 ? trainer_take_prize(trainer_of(call->player), scene->prize) : AWARD_NONE;
    if (award != AWARD_NONE) {
        result->coins = scene->prize.coins;
        result->has_lantern = scene->prize.has_lantern;
        result->lantern = scene->prize.lantern;
        result->to_lodge = award == AWARD_AT_LODGE;
        result->curio = scene->curio ? scene->curio->name : NULL;
        show_progress(call->runtime, call->player);
    }
    if (scene->is_shared) {
        share_flag(call->runtime, &meeting, call->player);
    }
    if (result->rested) {
        rest(call->runtime, call->player);
    }
}

void handle_world_fight(Call *call, const OfferTaken *params, Empty *result) {
    Offer offer;
    if (!offer_find(call, params->direction, params->offer, &offer)) {
        return;
    }
    offer.is_double = params->as_double;
    if (offer.is_double && !offer_can_be_double(&offer, call->player)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A double battle needs a trainer to fight, and two in your party.");
    } else {
        offer_begin(call->runtime, &offer, &call->player, 1, NULL);
    }
}

void handle_world_buy(Call *call, const Purchase *params, Empty *result) {
    Trainer *trainer = trainer_of(call->player);
    Offer meeting = offer_meet(call, params->direction);
    int price = lantern_price(params->lantern);
    if (!meeting.person) {
        return;
    }
    if (!meeting.scene->sells[params->lantern]) {
        call_refuse(call, ERROR_NOT_FOUND, "That lantern is not on sale here.");
    } else if (trainer->coins < price) {
        call_refuse(call, ERROR_NOT_ALLOWED, "That costs %d coins, and you have %d.", price, trainer->coins);
    } else if (trainer->spares[params->lantern] == SPARES_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "The lodge cannot keep any more of those for you.");
    } else {
        trainer->coins -= price;
        trainer_gain_lantern(trainer, params->lantern);
        trainers_save(call->runtime, call->player);
        trainers_send(call->runtime, call->player);
    }
}
