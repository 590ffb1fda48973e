// Dealings with the valley's people: talking, resting, buying, and taking up their fights.
#include "common/story/progress.h"
#include "server/fights/fights.h"
#include "server/runtime/handlers.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"
#include "server/world/rooms.h"

static void rest(Runtime *runtime, Player *player) {
    Trainer *trainer = trainer_of(player);
    for (int i = 0; i < collection_of(player)->count; i++) {
        Creature *creature = &collection_of(player)->entries[i].creature;
        const Species *species = content_species(runtime->content, creature->species);
        if (creature->hp < creature_max_hp(creature, species)) {
            creature_heal(creature, species);
            trainers_save_creature(runtime, player, creature->id);
        }
    }
    trainer_restock(trainer);
    if (room_of(player)->map->has_lodge) {
        text_copy(trainer->lodge_map, sizeof trainer->lodge_map, trainer->place.map);
    }
    trainers_save(runtime, player);
    trainers_send(runtime, player);
}

typedef struct Meeting {
    const Person *person; // NULL after a refusal
    const Scene *scene;
    const char *name;
} Meeting;

static Meeting meet(Call *call, Direction direction) {
    const Trainer *trainer = trainer_of(call->player);
    const Map *map = room_of(call->player)->map;
    const Person *person =
        walk_step_among(map, people_absent(map, &trainer->flags), trainer->place.at, direction).person;
    if (!person) {
        call_refuse(call, ERROR_NOT_FOUND, "Nobody is there.");
        return (Meeting){0};
    }
    return (Meeting){person, scene_of(person, &trainer->flags),
                     person->role == ROLE_RIVAL ? trainer->rival.name : person->name};
}

typedef struct Offer {
    const SceneFight *scene_fight;
    bool is_warded;
} Offer;

// After a loss to monsters, each group is also offered weakened, so that no trainer is ever stuck.
static int list_offers(const Scene *scene, const Trainer *trainer, Offer offers[static OFFERS_MAX]) {
    int count = 0;
    for (int i = 0; i < scene->fight_count; i++) {
        offers[count++] = (Offer){&scene->fights[i], false};
    }
    for (int i = 0; i < scene->fight_count && trainer->was_beaten_by_monsters; i++) {
        if (scene->fights[i].monsters.count > 0) {
            offers[count++] = (Offer){&scene->fights[i], true};
        }
    }
    return count;
}

static void describe_roster(char *text, size_t size, const Roster *roster, const Content *content) {
    int highest = 0;
    for (int i = 0; i < roster->count; i++) {
        highest = roster->levels[i] > highest ? roster->levels[i] : highest;
    }
    if (roster->is_wild) {
        text_format(text, size, "A wild %s, level %d", content_species(content, roster->species[0])->name, highest);
    } else if (roster->count == 1) {
        text_format(text, size, "A battle: one creature, level %d", highest);
    } else {
        text_format(text, size, "A battle: %d creatures, up to level %d", roster->count, highest);
    }
}

static const char *describe(Runtime *runtime, Offer offer) {
    enum { SIZE = 160 };
    const SceneFight *scene_fight = offer.scene_fight;
    const MonsterGroup *monsters = &scene_fight->monsters;
    char *text = ARENA_ARRAY(&runtime->scratch, char, SIZE);
    if (scene_fight->roster.count > 0) {
        describe_roster(text, SIZE, &scene_fight->roster, runtime->content);
    } else if (monsters->count == 0) {
        text_format(text, SIZE, "A duel: level %d %s %s", scene_fight->level,
                    words_at(&race_words, (int)scene_fight->race),
                    words_at(&archetype_words, (int)scene_fight->archetype));
    }
    for (int i = 0; i < monsters->count; i++) {
        text_append(text, SIZE, "%s%s", i == 0 ? "" : ", ", monsters->kinds[i]->name);
    }
    if (monsters->count > 1) {
        text_append(text, SIZE, ", %s", monsters->is_together ? "together" : "in turn");
    }
    text_append(text, SIZE, "%s", offer.is_warded ? " (warded: easier)" : "");
    return text;
}

static void show_offers(Call *call, const Scene *scene, Speech *speech) {
    Offer offers[OFFERS_MAX];
    Text *labels = ARENA_ARRAY(&call->runtime->scratch, Text, OFFERS_MAX);
    Ware *wares = ARENA_ARRAY(&call->runtime->scratch, Ware, LANTERN_COUNT);
    speech->offers = labels;
    speech->offers_count = list_offers(scene, trainer_of(call->player), offers);
    speech->leads_on = speech->offers_count > 0 && scene->prize.flag != 0;
    speech->wares = wares;
    for (int i = 0; i < speech->offers_count; i++) {
        labels[i] = describe(call->runtime, offers[i]);
    }
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        if (scene->sells[lantern]) {
            wares[speech->wares_count++] = (Ware){lantern, lantern_price(lantern)};
        }
    }
}

void handle_world_talk(Call *call, const Heading *params, Speech *result) {
    Meeting meeting = meet(call, params->direction);
    const Scene *scene = meeting.scene;
    if (!meeting.person) {
        return;
    }
    *result = (Speech){.name = meeting.name,
                       .pages = scene->pages,
                       .pages_count = scene->page_count,
                       .rested = meeting.person->role == ROLE_LODGE};
    show_offers(call, scene, result);
    Award award = scene->fight_count == 0 ? trainer_take_prize(trainer_of(call->player), scene->prize) : AWARD_NONE;
    if (award != AWARD_NONE) {
        result->coins = scene->prize.coins;
        result->has_lantern = scene->prize.has_lantern;
        result->lantern = scene->prize.lantern;
        result->to_lodge = award == AWARD_AT_LODGE;
        trainers_save(call->runtime, call->player);
        trainers_send(call->runtime, call->player);
        rooms_enter(call->runtime, call->player); // people may have come or gone
    }
    if (result->rested) {
        rest(call->runtime, call->player);
    }
}

void handle_world_fight(Call *call, const OfferTaken *params, Empty *result) {
    Runtime *runtime = call->runtime;
    Meeting meeting = meet(call, params->direction);
    Offer offers[OFFERS_MAX];
    if (!meeting.person) {
        return;
    }
    if (params->offer >= list_offers(meeting.scene, trainer_of(call->player), offers)) {
        call_refuse(call, ERROR_NOT_FOUND, "No such fight is on offer here.");
        return;
    }
    Offer offer = offers[params->offer];
    Participant participant = trainers_participant(call->player);
    Fight fight = offer.scene_fight->roster.count > 0
                      ? setup_roster_battle(participant, &offer.scene_fight->roster, meeting.name, runtime->content,
                                            &runtime->rng)
                      : setup_in_person(participant, offer.scene_fight, meeting.name, offer.is_warded, &runtime->rng);
    fight.origin = (FightOrigin){.kind = ORIGIN_SCENE, .prize = meeting.scene->prize};
    fights_start(runtime, &fight);
}

void handle_world_buy(Call *call, const Purchase *params, Empty *result) {
    Trainer *trainer = trainer_of(call->player);
    Meeting meeting = meet(call, params->direction);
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
