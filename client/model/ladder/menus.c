#include "client/model/ladder/menus.h"

#include "client/model/ladder/parties.h"
#include "client/text/ladder.h"

void add_party_rows(const Client *client, const FormatView *format, RowAction bring, const char *name, Menu *menu) {
    const LadderMirror *ladder = client_ladder(client);
    int count = format ? party_option_count(client) : ladder->loans.parties_count + 1;
    int excess = count - (MENU_ROWS_MAX - 1); // only where a host has added many parties, some of which then give way
    menu->title = say(TEXT_WHICH_PARTY(client->is_plain), format ? format->level : LEVELLED_CREATURE_LEVEL);
    for (int party = 0; party < count; party++) {
        PartyOption option = party_option(client, party);
        MenuRow row = {.run = bring, .value = party, .tone = option.saved ? TONE_PLAYER : TONE_USUAL};
        if (option.loan && party != ladder->party && excess-- > 0) {
            continue;
        }
        menu->cursor = party == ladder->party ? menu->count : menu->cursor;
        if (option.source == PARTY_OWN) {
            row_about(menu_add(menu, (MenuRow){.run = bring, .value = OWN_PARTY, .key = 'o'}, TEXT_YOUR_OWN), name);
        } else {
            row_advise(row_about(menu_add(menu, row, option.loan ? TEXT_BORROW : TEXT_BRING, option.name), name), "%s",
                       party_advice(&option).text);
        }
    }
}

static void join(Client *client, const MenuRow *row) {
    ladder_join(client, (MatchKind)row->value);
}

static void join_with_party(Client *client, const MenuRow *row) {
    ladder_pick_party(client, (int)row->value);
    ladder_join(client, MATCH_BATTLE);
}

static void joining_party_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    add_party_rows(client, ladder_format(client_ladder(client)), join_with_party, "", menu);
}

// The full screen has the party on show already, so only --plain asks for it.
void add_rated_rows(const Client *client, Menu *menu) {
    const FormatView *format = ladder_format(client_ladder(client));
    MenuRow battle = client->is_plain && !(format && format->dealt) ? (MenuRow){.opens = joining_party_menu}
                                                                    : (MenuRow){.run = join, .value = MATCH_BATTLE};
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
