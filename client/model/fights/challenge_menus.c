#include "client/model/fights/challenge_menus.h"

#include "client/model/fights/challenges.h"
#include "client/model/ladder/ladder.h"
#include "client/model/ladder/menus.h"
#include "client/text/challenges.h"
#include "client/text/common.h"
#include "client/text/doubles.h"

// The player may have backed out of the menu of double battles, so each row that leads to a challenge says which it is.
static void begin_single(Client *client, const MenuRow *row) {
    client_challenges(client)->doubling = (Doubling){0};
}

// The value says whether it is for two against two.
static void begin_double(Client *client, const MenuRow *row) {
    client_challenges(client)->doubling.is_double = true;
    client_challenges(client)->doubling.is_pairs = row->value != 0;
}

static void send_as_you_are(Client *client, const MenuRow *row) {
    begin_single(client, row);
    challenges_send(client, row->name, (MatchKind)row->value);
}

static void send_levelled_duel(Client *client, const MenuRow *row) {
    begin_single(client, row);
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

static void offer_single_format(Client *client, const MenuRow *row) {
    begin_single(client, row);
    offer_format(client, row);
}

static void offer_double_format(Client *client, const MenuRow *row) {
    begin_double(client, &(MenuRow){.value = false});
    offer_format(client, row);
}

static void add_format_rows(const Client *client, RowAction offer, Menu *menu) {
    const Formats *formats = &client_ladder(client)->formats;
    for (int i = 0; i < formats->formats_count; i++) {
        const FormatView *format = &formats->formats[i];
        MenuRow row = {.run = offer,
                       .opens = format->dealt ? NULL : format_party_menu,
                       .value = i,
                       .key = (char)(i < 9 ? '1' + i : 'u' + i - 9)};
        row_advise(menu_add(menu, row, "%s", word_format_offer(format).text), "%s", format->about);
    }
}

static void send_double(Client *client, const MenuRow *row) {
    begin_double(client, row);
    challenges_send(client, row->name, MATCH_BATTLE);
}

static void double_terms_menu(const Client *client, const MenuRow *subject, Menu *menu);

static void name_foes_partner(Client *client, const MenuRow *row) {
    Doubling *doubling = &client_challenges(client)->doubling;
    text_copy(doubling->foe_partner, sizeof doubling->foe_partner, row->name);
}

static void foes_partner_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_FOES_PARTNER, client_challenges(client)->doubling.to);
    menu->may_be_empty = true;
    menu_ask(menu, TEXT_PARTNER, (MenuRow){.run = name_foes_partner, .opens = double_terms_menu});
}

static void name_own_partner(Client *client, const MenuRow *row) {
    Doubling *doubling = &client_challenges(client)->doubling;
    text_copy(doubling->partner, sizeof doubling->partner, row->name);
}

static void own_partner_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_OWN_PARTNER);
    menu->may_be_empty = true;
    menu_ask(menu, TEXT_PARTNER, (MenuRow){.run = name_own_partner, .opens = foes_partner_menu});
}

static void add_naming_row(const Doubling *doubling, Menu *menu) {
    MenuRow row = {.opens = own_partner_menu, .key = 'n', .tone = TONE_QUIET};
    if (doubling->partner[0] == '\0' && doubling->foe_partner[0] == '\0') {
        menu_add(menu, row, TEXT_NAME_THE_PARTNERS);
    } else {
        menu_add(menu, row, TEXT_PARTNERS_NAMED, doubling->partner[0] != '\0' ? doubling->partner : TEXT_THE_ONLY_OTHER,
                 doubling->foe_partner[0] != '\0' ? doubling->foe_partner : TEXT_THE_ONLY_OTHER);
    }
}

static void double_terms_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const Doubling *doubling = &client_challenges(client)->doubling;
    MenuRow levelled = {.run = begin_double, .opens = sending_party_menu, .key = 'l'};
    menu->title = say(TEXT_ASK_DOUBLE_TERMS, doubling->to);
    menu_add(menu, (MenuRow){.run = send_double, .key = 'b'}, TEXT_COMMAND_BOTH);
    menu_add(menu, levelled, TEXT_COMMAND_BOTH_LEVELLED);
    add_format_rows(client, offer_double_format, menu);
    row_advise(menu_add(menu, (MenuRow){.run = send_double, .value = true, .key = 'p'}, TEXT_PAIRS), TEXT_PAIRS_ADVICE);
    levelled.value = true;
    levelled.key = 'e';
    menu_add(menu, levelled, TEXT_PAIRS_LEVELLED);
    add_naming_row(doubling, menu);
    for (int i = 0; i < menu->count; i++) {
        row_about(&menu->rows[i], doubling->to);
    }
}

static void open_doubling(Client *client, const MenuRow *row) {
    Doubling *doubling = &client_challenges(client)->doubling;
    *doubling = (Doubling){0};
    text_copy(doubling->to, sizeof doubling->to, row->name);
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
    menu_add(menu, (MenuRow){.run = begin_single, .opens = sending_party_menu, .key = 'l'},
             TEXT_LEVELLED_BATTLE(client->is_plain));
    menu_add(menu, (MenuRow){.run = send_levelled_duel, .key = 'e'}, TEXT_LEVELLED_DUEL(client->is_plain));
    add_format_rows(client, offer_single_format, menu);
    menu_add(menu, (MenuRow){.run = open_doubling, .opens = double_terms_menu, .key = 'o'},
             TEXT_DOUBLE_BATTLE_ROW(client->is_plain));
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
    ChallengeView terms = {.from = oldest->name,
                           .to = oldest->to,
                           .kind = oldest->kind,
                           .levelled = oldest->is_levelled,
                           .is_private = oldest->is_private,
                           .rematch = oldest->is_rematch,
                           .partner = oldest->partner[0] != '\0' ? oldest->partner : NULL,
                           .foe_partner = oldest->foe_partner};
    menu->title = oldest->is_double ? word_double_challenge(&terms, format, client->link.player_name)
                                    : word_challenge(&terms, format);
    row_about(menu_add(menu, accepting, TEXT_ACCEPT(client->is_plain)), oldest->name);
    row_about(menu_add(menu, (MenuRow){.run = decline, .key = 'n', .is_back = true}, TEXT_DECLINE(client->is_plain)),
              oldest->name);
}

static void withdraw(Client *client, const MenuRow *row) {
    challenges_withdraw(client);
}

void sent_challenge_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    if (challenges_awaited(client)[0] != '\0') {
        menu->title = say(TEXT_WAITING_FOR_ANSWER(client->is_plain), challenges_awaited(client));
        menu->is_unnumbered = true;
        menu_add(menu, (MenuRow){.run = withdraw, .key = 'x', .is_back = true}, TEXT_WITHDRAW(client->is_plain));
    }
}
