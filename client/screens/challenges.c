// Making and answering challenges, and the row that shows what the player is waiting on.
#include "client/screens/versus.h"

#include "client/screens/chrome.h"
#include "client/screens/screens.h"
#include "client/ui/match_wording.h"
#include "client/ui/question_wording.h"
#include "common/base/number.h"

static void ask_party(App *app, void (*then)(App *app, int party)) {
    const LadderMirror *ladder = &app->client->ladder;
    Popup *popup = popup_open(app, "%s", word_party_question().text);
    for (int i = 0; i < ladder->loans.parties_count; i++) {
        popup_add(popup, 0, (Command){then, i}, "Borrow %s", ladder->loans.parties[i].name);
    }
    popup_add(popup, 'o', (Command){then, OWN_PARTY}, "Your own");
    popup->cursor = ladder->party;
}

static void send_as_you_are(App *app, int kind) {
    challenges_send(app->client, app->opponent, (MatchKind)kind);
}

static void send_with_party(App *app, int party) {
    challenges_send_levelled(app->client, app->opponent, MATCH_BATTLE, party);
}

static void send_levelled(App *app, int kind) {
    if (kind == MATCH_BATTLE) {
        ask_party(app, send_with_party);
    } else {
        challenges_send_levelled(app->client, app->opponent, MATCH_DUEL, OWN_PARTY);
    }
}

static Popup *ask_terms(App *app);

static void toggle_private(App *app, int unused) {
    ladder_set_private(app->client, !app->client->ladder.is_private);
    Popup *popup = ask_terms(app);
    popup->cursor = popup->item_count - 1;
}

static Popup *ask_terms(App *app) {
    Popup *popup = popup_open(app, "Challenge %s to", app->opponent);
    popup_add(popup, 'b', (Command){send_as_you_are, MATCH_BATTLE}, "A battle, between your creatures");
    popup_add(popup, 'd', (Command){send_as_you_are, MATCH_DUEL}, "A duel, in person");
    popup_add(popup, 'l', (Command){send_levelled, MATCH_BATTLE}, "A levelled battle: you may borrow a party");
    popup_add(popup, 'e', (Command){send_levelled, MATCH_DUEL}, "A levelled duel");
    popup_add(popup, 'p', (Command){toggle_private}, "Private: %s",
              app->client->ladder.is_private ? "yes, nobody may watch" : "no, anyone may watch")
        ->colour = COLOUR_DIM;
    return popup;
}

void ask_challenge(App *app, const char *name) {
    text_copy(app->opponent, sizeof app->opponent, name);
    ask_terms(app);
}

// The item's label is the name, as it was when the list was made.
static void challenge_listed(App *app, int item) {
    ask_challenge(app, app->popup.items[item].label);
}

static void ask_name(App *app, int unused) {
    popup_open(app, "Their name")->on_submit = ask_challenge;
}

static void spar(App *app, int unused) {
    story_battle_rival(app->client);
}

void command_list_opponents(App *app, int unused) {
    enum { NEIGHBOURS_SHOWN = 9 };
    const Client *client = app->client;
    Popup *popup = popup_open(app, "Challenge whom?");
    for (int i = 0; i < int_min(client->world.neighbour_count, NEIGHBOURS_SHOWN); i++) {
        popup_add(popup, 0, (Command){challenge_listed, i}, "%s", client->world.neighbours[i].name)->colour =
            COLOUR_MOON;
    }
    popup_add(popup, 'r', (Command){spar}, "%s, your rival", client->trainer.rival.name);
    popup_add(popup, 'n', (Command){ask_name}, "A player elsewhere, by name…");
}

static void accept_with_party(App *app, int party) {
    challenges_accept(app->client, app->opponent, party);
}

void command_answer(App *app, int accepts) {
    const Challenger *challenger = challenges_to_answer(app->client);
    if (challenger && accepts && challenger->is_levelled && challenger->kind == MATCH_BATTLE) {
        text_copy(app->opponent, sizeof app->opponent, challenger->name);
        ask_party(app, accept_with_party);
    } else if (challenger) {
        challenges_answer(app->client, accepts != 0);
    }
}

void command_withdraw(App *app, int unused) {
    if (app->client->challenges.sent_to[0] != '\0') {
        challenges_withdraw(app->client);
    } else {
        ladder_leave(app->client);
    }
}

void command_take_stand_in(App *app, int unused) {
    ladder_take_stand_in(app->client);
}

bool draw_prospects(App *app, Canvas *canvas, int y) {
    const Client *client = app->client;
    const ChallengeMirror *challenges = &client->challenges;
    const LadderMirror *ladder = &client->ladder;
    Prompt prompt;
    if (challenges->received_count > 0) {
        prompt = (Prompt){word_challenge(challenges->received),
                          {{"{y} accept", {command_answer, true}}, {"{n} decline", {command_answer, false}}}};
    } else if (challenges->sent_to[0] != '\0') {
        prompt =
            (Prompt){say("Waiting for %s to answer.", challenges->sent_to), {{"{x} withdraw", {command_withdraw}}}};
    } else if (ladder->is_queued && ladder->offers_stand_in) {
        prompt = (Prompt){
            say("Still looking, %s.", word_wait(client).text),
            {{"{u} play the computer instead, unrated", {command_take_stand_in}}, {"{x} leave", {command_withdraw}}}};
    } else if (ladder->is_queued) {
        prompt = (Prompt){
            say("Looking for a rated %s, %s.", words_at(&match_kind_words, (int)ladder->kind), word_wait(client).text),
            {{"{x} leave the queue", {command_withdraw}}}};
    } else {
        return false;
    }
    draw_prompt(app, canvas, y, &prompt);
    return true;
}
