#include "client/model/world/dialogue.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/fights/fight.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/goal.h"
#include "client/model/world/world.h"
#include "client/text/curios.h"
#include "client/text/trainers.h"
#include "client/text/world.h"

static Dialogue *begin(Client *client) {
    Dialogue *dialogue = client_dialogue(client);
    dialogue->page = dialogue->page_count = dialogue->offer_count = dialogue->ware_count = 0;
    dialogue->leads_to_rival_battle = false;
    return dialogue;
}

__attribute__((format(printf, 3, 4))) static void add_page(Dialogue *dialogue, const char *speaker, const char *format,
                                                           ...) {
    DialoguePage *page = &dialogue->pages[dialogue->page_count++];
    *page = (DialoguePage){0};
    text_copy(page->speaker, sizeof page->speaker, speaker);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(page->text, sizeof page->text, format, arguments);
    va_end(arguments);
}

// Gives the pages so far their speaker's face. The key may be NULL.
static void add_portrait(Dialogue *dialogue, const char *key) {
    for (int i = 0; i < dialogue->page_count && key; i++) {
        text_copy(dialogue->pages[i].portrait, KEY_SIZE, key);
    }
}

const DialoguePage *dialogue_page(const Dialogue *dialogue) {
    return dialogue->page < dialogue->page_count ? &dialogue->pages[dialogue->page] : NULL;
}

void dialogue_turn_page(Client *client) {
    Dialogue *dialogue = client_dialogue(client);
    if (dialogue_page(dialogue) && ++dialogue->page == dialogue->page_count && dialogue->leads_to_rival_battle) {
        fight_battle_rival(client);
    }
}

void dialogue_skip(Client *client) {
    while (dialogue_page(client_dialogue(client))) {
        dialogue_turn_page(client);
    }
}

bool dialogue_is_offering(const Dialogue *dialogue) {
    return dialogue->offer_count + dialogue->ware_count > 0 && dialogue->page == dialogue->page_count - 1;
}

static void take(Client *client, const Request *request) {
    calls_make(client, request, NULL, 0);
    client_dialogue(client)->awaits_result = true;
    dialogue_skip(client);
}

void dialogue_take_offer(Client *client, int offer) {
    const Dialogue *dialogue = client_dialogue(client);
    take(client, dialogue->terms[offer].together ? REQUEST(company_gather, {dialogue->toward, offer})
                                                 : REQUEST(world_fight, {dialogue->toward, offer}));
}

void dialogue_take_as_double(Client *client, int offer) {
    take(client, REQUEST(world_fight, {client_dialogue(client)->toward, offer, .as_double = true}));
}

void dialogue_take_with_stand_ins(Client *client, int offer) {
    take(client, REQUEST(company_gather, {client_dialogue(client)->toward, offer, .stand_ins = true}));
}

static void on_bought(Client *client, const Reply *reply) {
    if (reply->result) {
        client_toast(client, TEXT_LANTERN_BOUGHT, lantern_name((Lantern)reply->tag), client_trainer(client)->coins);
    } else {
        client_toast(client, "%s", reply->message);
    }
}

void dialogue_buy(Client *client, Lantern lantern) {
    calls_make(client, REQUEST(world_buy, {client_dialogue(client)->toward, lantern}), on_bought, lantern);
}

void dialogue_tell_speech(Client *client, const Speech *speech, Direction toward) {
    Dialogue *dialogue = begin(client);
    RUN_CLIENT_HOOK(speech_heard, client, speech);
    dialogue->toward = toward;
    dialogue->leads_on = speech->leads_on;
    for (; dialogue->ware_count < speech->wares_count; dialogue->ware_count++) {
        dialogue->wares[dialogue->ware_count] = speech->wares[dialogue->ware_count];
    }
    for (; dialogue->offer_count < speech->offers_count; dialogue->offer_count++) {
        int i = dialogue->offer_count;
        OfferTerms terms = i < speech->terms_count ? speech->terms[i] : (OfferTerms){0};
        text_copy(dialogue->offers[i], OFFER_SIZE, speech->offers[i]);
        text_copy(dialogue->homes[i], NAME_SIZE, terms.home ? terms.home : "");
        terms.home = NULL;
        dialogue->terms[i] = terms;
    }
    for (int i = 0; i < speech->pages_count && !speech->sunrise; i++) { // the sunrise tells its own
        add_page(dialogue, speech->name, "%s", speech->pages[i]);
    }
    add_portrait(dialogue, speech->portrait);
    dialogue->consolation = dialogue->pages[0];
    text_copy(dialogue->consolation.text, sizeof dialogue->consolation.text,
              speech->consolation ? speech->consolation : "");
    if (speech->coins > 0) {
        add_page(dialogue, "", TEXT_YOU_GET_COINS, speech->coins);
    }
    if (speech->has_lantern) {
        add_page(dialogue, "", "%s", word_lantern_gift(speech).text);
    }
    if (speech->curio) {
        add_page(dialogue, "", TEXT_CURIO_IS_YOURS, speech->curio);
    }
    if (speech->rested) {
        add_page(dialogue, "", TEXT_RESTED, client_trainer(client)->lanterns_count);
    }
}

static void meet_rival(Client *client) {
    Dialogue *dialogue = begin(client);
    dialogue->leads_to_rival_battle = true;
    add_page(dialogue, client_trainer(client)->rival.name, TEXT_RIVAL_GREETS, client_trainer(client)->name);
    add_portrait(dialogue, client_trainer(client)->rival.portrait);
}

static void teach_types(Client *client, bool player_won) {
    Dialogue *dialogue = begin(client);
    const char *rival = client_trainer(client)->rival.name;
    dialogue->owes_lesson = false;
    add_page(dialogue, rival, "%s", player_won ? TEXT_RIVAL_LOST : TEXT_RIVAL_WON);
    add_page(dialogue, rival, TEXT_RIVAL_TEACHES_TYPES);
    add_portrait(dialogue, client_trainer(client)->rival.portrait);
}

static void console(Client *client, FightKind kind) {
    Dialogue *dialogue = begin(client);
    const GuideView *guide = goal_guide(client);
    bool leads_elsewhere = guide && guide->has_first &&
                           !(guide->first.person && text_equal(guide->first.person, dialogue->consolation.speaker));
    if (dialogue->consolation.text[0] != '\0') {
        dialogue->pages[dialogue->page_count++] = dialogue->consolation;
    }
    if (dialogue->leads_on && kind == FIGHT_TRAINER) {
        add_page(dialogue, "", TEXT_TRY_AGAIN, dialogue->consolation.speaker,
                 leads_elsewhere ? goal_line(client).text : TEXT_HOW_TO_DO_BETTER);
    }
}

static void on_fight_closed(Client *client, const FightView *view) {
    Dialogue *dialogue = client_dialogue(client);
    bool is_won = view->result == RESULT_WON || view->result == RESULT_CAUGHT;
    if (dialogue->awaits_result && dialogue->leads_on && is_won) {
        world_talk(client, dialogue->toward);
    } else if (dialogue->awaits_result && view->result == RESULT_LOST) {
        console(client, view->kind);
    }
    dialogue->awaits_result = false;

    if (view->kind == FIGHT_RIVAL && client_dialogue(client)->owes_lesson) {
        teach_types(client, view->result == RESULT_WON);
    }
}

static void on_trainer_arrived(Client *client) {
    client_dialogue(client)->owes_lesson = !client_trainer(client)->rival.battled;
    if (!client_trainer(client)->rival.battled && !client_fight(client)->is_open) {
        meet_rival(client);
    }
}

static int64_t fetch(Client *client) {
    const DialoguePage *page = dialogue_page(client_dialogue(client));
    catalog_want_figure(client, page ? page->portrait : NULL);
    return NEVER;
}

static Stage claim_stage(const Client *client) {
    return dialogue_page(client_dialogue(client)) ? STAGE_TALK : STAGE_NONE;
}

const ClientFeature dialogue_client_feature = {
    .state_size = sizeof(Dialogue),
    .fetch = fetch,
    .claim_stage = claim_stage,
    .trainer_arrived = on_trainer_arrived,
    .fight_closed = on_fight_closed,
};
