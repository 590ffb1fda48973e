#include "client/model/fights/challenge_menus.h"

#include "client/model/fights/challenges.h"
#include "client/model/ladder/ladder.h"
#include "client/model/ladder/menus.h"
#include "client/text/challenges.h"
#include "client/text/common.h"

static void send_as_you_are(Client *client, const MenuRow *row) {
    challenges_send(client, row->name, (MatchKind)row->value);
}

static void send_levelled_duel(Client *client, const MenuRow *row) {
    challenges_send_levelled(client, row->name, MATCH_DUEL, OWN_PARTY);
}

static void send_with_party(Client *client, const MenuRow *row) {
    challenges_send_levelled(client, row->name, MATCH_BATTLE, (int)row->value);
}

static void sending_party_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    add_party_rows(client, NULL, send_with_party, subject->name, menu);
}

static const FormatView *format_being_offered(const Client *client) {
    return ladder_format_with_key(client_ladder(client), client_challenges(client)->format);
}

static void send_in_format(Client *client, const MenuRow *row) {
    if (format_being_offered(client)) {
        challenges_send_in_format(client, row->name, format_being_offered(client), (int)row->value);
    }
}

static void format_party_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    add_party_rows(client, format_being_offered(client), send_in_format, subject->name, menu);
}

// A dealt format needs no more of an answer.
static void offer_format(Client *client, const MenuRow *row) {
    const Formats *formats = &client_ladder(client)->formats;
    const FormatView *format = row->value < formats->formats_count ? &formats->formats[row->value] : NULL;
    text_copy(client_challenges(client)->format, KEY_SIZE, format ? format->key : "");
    if (format && format->dealt) {
        challenges_send_in_format(client, row->name, format, OWN_PARTY);
    }
}

static void add_format_rows(const Client *client, Menu *menu) {
    const Formats *formats = &client_ladder(client)->formats;
    for (int i = 0; i < formats->formats_count; i++) {
        const FormatView *format = &formats->formats[i];
        MenuRow row = {.run = offer_format,
                       .opens = format->dealt ? NULL : format_party_menu,
                       .value = i,
                       .key = (char)(i < 9 ? '1' + i : 'u' + i - 9)};
        row_advise(menu_add(menu, row, "%s", word_format_offer(format).text), "%s", format->about);
    }
}

static void toggle_private(Client *client, const MenuRow *row) {
    ladder_set_private(client, !client_ladder(client)->is_private);
}

void challenge_terms_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_TERMS(client->is_plain), subject->name);
    menu_add(menu, (MenuRow){.run = send_as_you_are, .value = MATCH_BATTLE, .key = 'b'},
             TEXT_BATTLE_BETWEEN_YOUR_CREATURES(client->is_plain));
    menu_add(menu, (MenuRow){.run = send_as_you_are, .value = MATCH_DUEL, .key = 'd'},
             TEXT_DUEL_IN_PERSON(client->is_plain));
    menu_add(menu, (MenuRow){.opens = sending_party_menu, .key = 'l'}, TEXT_LEVELLED_BATTLE(client->is_plain));
    menu_add(menu, (MenuRow){.run = send_levelled_duel, .key = 'e'}, TEXT_LEVELLED_DUEL(client->is_plain));
    add_format_rows(client, menu);
    if (!client->is_plain) { // --plain has this in the versus menu
        menu_add(menu, (MenuRow){.run = toggle_private, .opens = challenge_terms_menu, .key = 'p', .tone = TONE_QUIET},
                 client_ladder(client)->is_private ? TEXT_PRIVATE_YES : TEXT_PRIVATE_NO);
        menu->cursor = subject->run == toggle_private ? menu->count - 1 : 0;
    }
    for (int i = 0; i < menu->count; i++) {
        row_about(&menu->rows[i], subject->name);
    }
}

static void begin_answer(Client *client, const MenuRow *row) {
    challenges_begin_answer(client, row->value);
}

static void accept_at_once(Client *client, const MenuRow *row) {
    begin_answer(client, row);
    challenges_accept(client, row->name, OWN_PARTY);
}

static void accept_with_party(Client *client, const MenuRow *row) {
    challenges_accept(client, row->name, (int)row->value);
}

static void accepting_party_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const Challenger *challenger = challenges_from(client, subject->name);
    add_party_rows(client, ladder_format_with_key(client_ladder(client), challenger ? challenger->format : NULL),
                   accept_with_party, subject->name, menu);
}

static void decline(Client *client, const MenuRow *row) {
    challenges_answer(client, false);
}

void received_challenge_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const Challenger *oldest = client_challenges(client)->received;
    if (client_challenges(client)->received_count == 0) {
        return;
    }
    const FormatView *format = ladder_format_with_key(client_ladder(client), oldest->format);
    bool needs_party = oldest->is_levelled && oldest->kind == MATCH_BATTLE && !(format && format->dealt);
    MenuRow accepting = {.run = needs_party ? begin_answer : accept_at_once,
                         .opens = needs_party ? accepting_party_menu : NULL,
                         .value = oldest->id,
                         .key = 'y'};
    menu->title = word_challenge(&(ChallengeView){.from = oldest->name,
                                                  .kind = oldest->kind,
                                                  .levelled = oldest->is_levelled,
                                                  .is_private = oldest->is_private,
                                                  .rematch = oldest->is_rematch},
                                 format);
    row_about(menu_add(menu, accepting, TEXT_ACCEPT(client->is_plain)), oldest->name);
    row_about(menu_add(menu, (MenuRow){.run = decline, .key = 'n', .is_back = true}, TEXT_DECLINE(client->is_plain)),
              oldest->name);
}

static void withdraw(Client *client, const MenuRow *row) {
    challenges_withdraw(client);
}

void sent_challenge_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    if (client_challenges(client)->sent_to[0] != '\0') {
        menu->title = say(TEXT_WAITING_FOR_ANSWER(client->is_plain), client_challenges(client)->sent_to);
        menu->is_unnumbered = true;
        menu_add(menu, (MenuRow){.run = withdraw, .key = 'x', .is_back = true}, TEXT_WITHDRAW(client->is_plain));
    }
}
