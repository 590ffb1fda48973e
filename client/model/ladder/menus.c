#include "client/model/ladder/menus.h"

#include "client/model/ladder/ladder.h"
#include "client/text/ladder.h"

void add_party_rows(const Client *client, RowAction bring, const char *name, Menu *menu) {
    const Loans *loans = &client_ladder(client)->loans;
    menu->title = say(TEXT_WHICH_PARTY(client->is_plain), LEVELLED_CREATURE_LEVEL);
    for (int i = 0; i < loans->parties_count; i++) {
        MenuRow *row = menu_add(menu, (MenuRow){.run = bring, .value = i}, TEXT_BORROW, loans->parties[i].name);
        row_advise(row_about(row, name), "%s", loans->parties[i].advice);
    }
    row_about(menu_add(menu, (MenuRow){.run = bring, .value = OWN_PARTY, .key = 'o'}, TEXT_YOUR_OWN), name);
    menu->cursor = client_ladder(client)->party;
}

static void join(Client *client, const MenuRow *row) {
    ladder_join(client, (MatchKind)row->value);
}

static void join_with_party(Client *client, const MenuRow *row) {
    ladder_pick_party(client, (int)row->value);
    ladder_join(client, MATCH_BATTLE);
}

static void joining_party_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    add_party_rows(client, join_with_party, "", menu);
}

// The full screen has the party on show already, so only --plain asks for it.
void add_rated_rows(const Client *client, Menu *menu) {
    MenuRow battle =
        client->is_plain ? (MenuRow){.opens = joining_party_menu} : (MenuRow){.run = join, .value = MATCH_BATTLE};
    row_advise(menu_add(menu, battle, TEXT_RATED_BATTLE), TEXT_ADVICE_ON_RATED_BATTLE);
    row_advise(menu_add(menu, (MenuRow){.run = join, .value = MATCH_DUEL}, TEXT_RATED_DUEL), TEXT_ADVICE_ON_RATED_DUEL);
}

static void leave(Client *client, const MenuRow *row) {
    ladder_leave(client);
}

static void take_stand_in(Client *client, const MenuRow *row) {
    ladder_take_stand_in(client);
}

void queue_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const LadderMirror *ladder = client_ladder(client);
    if (!ladder->is_queued) {
        return;
    }
    bool is_duel = ladder->kind == MATCH_DUEL;
    Sentence waited = word_clock(ladder_waited_s(client));
    MenuRow leaving = {.run = leave, .key = 'x'};
    MenuRow standing_in = {.run = take_stand_in, .key = 'u'};
    menu->is_unnumbered = true;
    if (client->is_plain) {
        menu->title = say(is_duel ? TEXT_QUEUED_FOR_DUEL_PLAIN : TEXT_QUEUED_FOR_BATTLE_PLAIN);
        menu_add(menu, leaving, TEXT_LEAVE_PLAIN);
        if (ladder->offers_stand_in) {
            menu->advice = say(TEXT_HOW_TO_PLAY_THE_COMPUTER);
            menu_add(menu, standing_in, TEXT_COMPUTER);
        }
    } else if (ladder->offers_stand_in) {
        menu->title = say(TEXT_STILL_LOOKING, waited.text);
        menu_add(menu, standing_in, TEXT_PLAY_COMPUTER_INSTEAD_UNRATED);
        menu_add(menu, leaving, TEXT_LEAVE);
    } else {
        menu->title = say(is_duel ? TEXT_QUEUED_FOR_DUEL : TEXT_QUEUED_FOR_BATTLE, waited.text);
        menu_add(menu, leaving, TEXT_LEAVE_THE_QUEUE);
    }
}
