#include "client/model/tournaments/menus.h"

#include "client/model/contacts/profile.h"
#include "client/model/ladder/menus.h"
#include "client/model/ladder/parties.h"
#include "client/model/moderation/desk.h"
#include "client/model/tournaments/tournaments.h"
#include "client/model/watching/replay.h"
#include "client/model/watching/watch.h"
#include "client/text/common.h"
#include "client/text/tournaments.h"
#include "common/base/number.h"

static const TournamentView *shown(const Client *client) {
    return &client_tournaments(client)->view;
}

// NULL where nobody brings a team.
static const FormatView *format_to_bring_for(const Client *client) {
    const FormatView *format = ladder_format_with_key(client_ladder(client), shown(client)->format);
    return format && !format->dealt ? format : NULL;
}

static void enter(Client *client, const MenuRow *row) {
    const FormatView *format = format_to_bring_for(client);
    Brought brought = {0};
    if (!format || party_bring(client, (int)row->value, format, &brought)) {
        tournament_act(client, REQUEST(tournament_join, {shown(client)->id, brought.borrow, brought.team.species,
                                                         brought.team.count, REST_S}));
    }
}

static void party_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    add_party_rows(client, format_to_bring_for(client), enter, "", menu);
}

static void leave(Client *client, const MenuRow *row) {
    tournament_act(client, REQUEST(tournament_leave, {shown(client)->id}));
}

static void leaving_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, (ConfirmWords){say(TEXT_ASK_WITHDRAWAL, shown(client)->name), TEXT_YES_WITHDRAW},
                 (MenuRow){.run = leave});
}

static void start(Client *client, const MenuRow *row) {
    tournament_act(client, REQUEST(tournament_start, {shown(client)->id}));
}

static void starting_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, (ConfirmWords){say(TEXT_ASK_START_WITHOUT_YOU), TEXT_YES_START}, (MenuRow){.run = start});
}

static void invite(Client *client, const MenuRow *row) {
    tournament_act(client, REQUEST(tournament_invite, {shown(client)->id, row->name}));
}

static void inviting_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_GUEST);
    menu_ask(menu, TEXT_PLAYER, (MenuRow){.run = invite, .outcome = TEXT_GUEST_INVITED});
}

static void call_off(Client *client, const MenuRow *row) {
    tournament_act(client, REQUEST(tournament_cancel, {shown(client)->id}));
}

static void calling_off_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, (ConfirmWords){say(TEXT_ASK_CALL_OFF, shown(client)->name), TEXT_YES_CALL_OFF},
                 (MenuRow){.run = call_off});
}

static void end(Client *client, const MenuRow *row) {
    tournament_act(client, REQUEST(moderation_end_tournament, {shown(client)->id}));
}

static void ending_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, (ConfirmWords){say(TEXT_ASK_END_TOURNAMENT, shown(client)->name), TEXT_YES_END},
                 (MenuRow){.run = end});
}

static void get_ready(Client *client, const MenuRow *row) {
    tournament_act(client, REQUEST(tournament_ready, {row->value}));
}

// It goes by the latest event, as the strip does, and not by the page, which may be older.
static void add_ready_row(const Client *client, Menu *menu) {
    const OwnTournament *next = tournament_next_game(client);
    if (next && next->is_resting && next->rest_ends_ms > client->now_ms) {
        menu_add(menu, (MenuRow){.run = get_ready, .value = next->id, .key = 'y'}, TEXT_READY_NOW(client->is_plain));
    }
}

static void add_open_rows(const Client *client, bool has_entered, Menu *menu) {
    const TournamentView *view = shown(client);
    bool is_plain = client->is_plain;
    bool is_holder = view->holder && text_equal(view->holder, client->link.player_name);
    if (format_to_bring_for(client)) {
        menu_add(menu, (MenuRow){.opens = party_menu, .key = 'e'},
                 has_entered ? TEXT_CHANGE_TEAM(is_plain) : TEXT_ENTER_TOURNAMENT(is_plain));
    } else if (!has_entered) {
        menu_add(menu, (MenuRow){.run = enter, .key = 'e'}, TEXT_ENTER_TOURNAMENT(is_plain));
    }
    if (is_holder) {
        menu_add(menu,
                 (MenuRow){.run = has_entered ? start : NULL, .opens = has_entered ? NULL : starting_menu, .key = 's'},
                 TEXT_START_TOURNAMENT(is_plain));
        menu_add(menu, (MenuRow){.opens = inviting_menu, .key = 'i'}, TEXT_INVITE_GUEST(is_plain));
        menu_add(menu, (MenuRow){.opens = calling_off_menu, .key = 'c'}, TEXT_CALL_OFF(is_plain));
    }
    if (view->has_you && view->you != ENTRY_DROPPED) {
        menu_add(menu, (MenuRow){.run = leave, .key = 'x'},
                 has_entered ? TEXT_WITHDRAW(is_plain) : TEXT_DECLINE(is_plain));
    }
}

void tournament_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const TournamentView *view = shown(client);
    bool has_entered = view->has_you && view->you == ENTRY_ENTERED;
    if (!client_tournaments(client)->has_view) {
        return;
    }
    add_ready_row(client, menu);
    if (view->state == TOURNAMENT_OPEN) {
        add_open_rows(client, has_entered, menu);
    } else if (view->state == TOURNAMENT_RUNNING && has_entered) {
        menu_add(menu, (MenuRow){.opens = leaving_menu, .key = 'x'}, TEXT_WITHDRAW(client->is_plain));
    }
    if (client_is_moderator(client)) {
        menu_add(menu, (MenuRow){.opens = ending_menu, .key = '!'}, TEXT_END_TOURNAMENT(client->is_plain));
    }
}

static void watch(Client *client, const MenuRow *row) {
    watch_join(client, row->value);
}

static void replay(Client *client, const MenuRow *row) {
    replay_fetch(client, row->value);
}

static void open_profile(Client *client, const MenuRow *row) {
    profile_open(client, row->name);
}

static void add_profile_row(const TournamentView *view, const char *name, Menu *menu) {
    for (int i = 0; name && i < view->standings_count; i++) {
        if (text_equal(view->standings[i].name, name) && !view->standings[i].computer) {
            row_about(menu_add(menu, (MenuRow){.run = open_profile, .tone = TONE_PLAYER}, TEXT_PROFILE_OF, name), name);
            return;
        }
    }
}

MenuRow match_row(int round, int slot) {
    return (MenuRow){.opens = match_menu, .value = (int64_t)slot * (ROUNDS_MAX + 1) + round};
}

void match_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const PairingView *match = tournament_match(shown(client), (int)(subject->value % (ROUNDS_MAX + 1)),
                                                (int)(subject->value / (ROUNDS_MAX + 1)));
    if (!match) {
        return;
    }
    menu->title = word_pairing(match);
    if (match->live != 0) {
        menu_add(menu, (MenuRow){.run = watch, .value = match->live, .tone = TONE_GOOD}, TEXT_WATCH_GAME,
                 match->games_count + 1);
    }
    for (int i = 0; i < match->games_count; i++) {
        menu_add(menu, (MenuRow){.run = replay, .value = match->games[i]}, TEXT_REPLAY_GAME, i + 1);
    }
    add_profile_row(shown(client), match->first, menu);
    add_profile_row(shown(client), match->second, menu);
}

static void drop(Client *client, const MenuRow *row) {
    tournament_act(client, REQUEST(moderation_drop_entrant, {shown(client)->id, row->name}));
}

static void dropping_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    MenuRow yes = {.run = drop};
    menu_confirm(menu, (ConfirmWords){say(TEXT_ASK_DROP, subject->name), TEXT_YES_DROP},
                 *row_about(&yes, subject->name));
}

static void entrant_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say("%s", subject->name);
    add_profile_row(shown(client), subject->name, menu);
    row_about(menu_add(menu, (MenuRow){.opens = dropping_menu}, TEXT_DROP_ENTRANT), subject->name);
}

MenuRow entrant_row(const Client *client, const PlacingView *placing) {
    MenuRow row = {0};
    if (placing->computer) {
        return row;
    }
    if (client_is_moderator(client) && shown(client)->state != TOURNAMENT_FINISHED &&
        placing->status == ENTRY_ENTERED) {
        row.opens = entrant_menu;
    } else {
        row.run = open_profile;
    }
    return *row_about(&row, placing->name);
}

static void open_tournament(Client *client, const MenuRow *row) {
    tournament_open(client, row->value);
}

static int seconds_until(const Client *client, int64_t moment_ms) {
    return moment_ms > client->now_ms ? (int)((moment_ms - client->now_ms - 1) / SECOND_MS) + 1 : 0;
}

void next_game_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const OwnTournament *next = tournament_next_game(client);
    if (!next) {
        return;
    }
    int rest_s = seconds_until(client, next->rest_ends_ms);
    menu->title = word_countdown(next->opponent, rest_s, seconds_until(client, next->wait_ends_ms));
    add_ready_row(client, menu);
    if (menu->count == 0) {
        menu_add(menu, (MenuRow){.run = open_tournament, .value = next->id, .key = TOURNAMENTS_KEY},
                 TEXT_SEE_TOURNAMENT);
    }
}

void tournaments_add_to_versus(const Client *client, Menu *menu) {
    row_advise(menu_add(menu, (MenuRow){.run = row_turn_to, .value = STAGE_TOURNAMENTS, .key = TOURNAMENTS_KEY},
                        TEXT_TOURNAMENTS),
               TEXT_ADVICE_ON_TOURNAMENTS);
}
