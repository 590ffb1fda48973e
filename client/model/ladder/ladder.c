#include "client/model/ladder/ladder.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/ladder/parties.h"
#include "client/text/ladder.h"
#include "common/base/number.h"

const FormatView *ladder_format(const LadderMirror *ladder) {
    return ladder->formats.formats_count > 0 ? ladder->formats.formats : NULL;
}

const FormatView *ladder_format_with_key(const LadderMirror *ladder, const char *key) {
    for (int i = 0; key && i < ladder->formats.formats_count; i++) {
        if (text_equal(ladder->formats.formats[i].key, key)) {
            return &ladder->formats.formats[i];
        }
    }
    return NULL;
}

// The versus page keeps this on show, with the ways forward, until another party is chosen.
static void note_unfit_party(Client *client, const char *reason) {
    text_copy(client_ladder(client)->refusal, PROBLEM_SIZE, reason);
    if (client->is_plain || flow_stage(client) != STAGE_VERSUS) {
        client_toast(client, TEXT_BRING_ANOTHER_TEAM, reason);
    }
}

static void on_left(Client *client, const Reply *reply) {
    if (reply->result || reply->error == ERROR_NOT_FOUND) {
        client_ladder(client)->is_queued = false;
    } else {
        client_toast(client, "%s", reply->message);
    }
}

void ladder_leave(Client *client) {
    if (client_ladder(client)->is_queued) {
        calls_make(client, REQUEST(ladder_leave, {0}), on_left, 0);
    }
}

// The tag is set when the client joined again by itself. A fight may have been found by then, which is no fault.
static void on_joined(Client *client, const Reply *reply) {
    if (reply->result) {
        client_ladder(client)->refusal[0] = '\0';
        return;
    }
    if (reply->error == ERROR_NOT_ALLOWED && client_ladder(client)->kind == MATCH_BATTLE) {
        note_unfit_party(client, reply->message);
    } else if (!reply->tag || reply->error != ERROR_IN_FIGHT) {
        client_toast(client, "%s", reply->message);
    }
    if (reply->error != ERROR_IN_FIGHT) {
        ladder_leave(client); // a refusal leaves any earlier place, on the old terms, as it was
    }
    client_ladder(client)->is_queued = false;
}

static void ask_to_join(Client *client, bool is_automatic) {
    const LadderMirror *ladder = client_ladder(client);
    Brought brought = {0};
    if (ladder->kind == MATCH_BATTLE && !party_bring(client, ladder->party, ladder_format(ladder), &brought)) {
        ladder_leave(client);
        return;
    }
    calls_make(client,
               REQUEST(ladder_join,
                       {ladder->kind, brought.borrow, ladder->is_private, brought.team.species, brought.team.count}),
               on_joined, is_automatic);
}

void ladder_join(Client *client, MatchKind kind) {
    if (!client_ladder(client)->is_queued || client_ladder(client)->kind != kind) {
        client_ladder(client)->kind = kind;
        client_ladder(client)->joined_ms = client->now_ms;
        ask_to_join(client, false);
    }
}

void ladder_pick_party(Client *client, int party) {
    LadderMirror *ladder = client_ladder(client);
    ladder->party = party == OWN_PARTY ? ladder->loans.parties_count : party;
    ladder->refusal[0] = '\0';
    if (ladder->is_queued && ladder->kind == MATCH_BATTLE) {
        ask_to_join(client, true);
    }
}

void ladder_set_private(Client *client, bool is_private) {
    client_ladder(client)->is_private = is_private;
    if (client_ladder(client)->is_queued) {
        ask_to_join(client, true);
    }
}

void ladder_take_stand_in(Client *client) {
    if (client_ladder(client)->is_queued && client_ladder(client)->offers_stand_in &&
        !calls_await(&client->link.calls, METHOD_ladder_stand_in)) {
        calls_make(client, REQUEST(ladder_stand_in, {0}), NULL, 0);
    }
}

static void on_leaders(Client *client, const Reply *reply) {
    LadderMirror *ladder = client_ladder(client);
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    } else if (reply->tag == ladder->board) {
        ladder->has_leaders = true;
        ladder->leaders = reply->result->ladder_leaders;
        arena_hand_over(&ladder->leaders_arena, reply->arena);
    }
}

void ladder_show_board(Client *client, Board board) {
    client_ladder(client)->board = board;
    client_ladder(client)->has_leaders = false;
    client_ladder(client)->leaders = (Leaderboard){0};
    calls_make(client, REQUEST(ladder_leaders, {board}), on_leaders, board);
    flow_turn_to(client, STAGE_LEADERS);
}

static bool is_changing_place(const Calls *calls) {
    return calls_await(calls, METHOD_ladder_leave) || calls_await(calls, METHOD_ladder_stand_in);
}

static void ladder_on_update(Client *client, const QueueView *view) {
    LadderMirror *ladder = client_ladder(client);
    if (view->reason) {
        note_unfit_party(client, view->reason);
    } else if (view->state == QUEUE_LEFT && ladder->is_queued && !is_changing_place(&client->link.calls) &&
               !calls_await(&client->link.calls, METHOD_ladder_join)) {
        client_toast(client, TEXT_THIS_FIGHT_TAKES_YOU_OUT);
    }
    ladder->is_queued = view->state == QUEUE_WAITING || view->state == QUEUE_STAND_IN_OFFERED;
    ladder->offers_stand_in = view->state == QUEUE_STAND_IN_OFFERED;
    ladder->kind = ladder->is_queued ? view->kind : ladder->kind;
}

// A refusal is not shown: the player can still bring their own party.
static void on_loans(Client *client, const Reply *reply) {
    LadderMirror *ladder = client_ladder(client);
    if (reply->result) {
        // The places after the loans move with their number. The first login starts on the first loan.
        int beyond = ladder->loans.parties_count > 0 ? ladder->party - ladder->loans.parties_count : -1;
        ladder->loans = reply->result->ladder_parties;
        ladder->party =
            beyond >= 0 ? ladder->loans.parties_count + beyond : int_min(ladder->party, ladder->loans.parties_count);
        arena_hand_over(&ladder->loans_arena, reply->arena);
    }
}

static void on_formats(Client *client, const Reply *reply) {
    if (reply->result) {
        client_ladder(client)->formats = reply->result->ladder_formats;
        arena_hand_over(&client_ladder(client)->formats_arena, reply->arena);
    }
}

// The choice follows a saved team by its id, and falls back on the first party if that team has gone.
static void on_teams(Client *client, const Reply *reply) {
    LadderMirror *ladder = client_ladder(client);
    if (!reply->result) {
        return;
    }
    const TeamView *chosen = party_option(client, ladder->party).saved;
    int64_t id = reply->tag == 0 && chosen ? chosen->id : reply->tag;
    ladder->saved = reply->result->team_list;
    arena_hand_over(&ladder->saved_arena, reply->arena);
    int party = 0;
    for (int i = 0; i < ladder->saved.teams_count; i++) {
        party = ladder->saved.teams[i].id == id ? ladder->loans.parties_count + 1 + i : party;
    }
    if (reply->tag != 0 || (id != 0 && party != ladder->party)) {
        ladder_pick_party(client, party);
    }
}

void ladder_fetch_teams(Client *client, int64_t id) {
    calls_make(client, REQUEST(team_list, {0}), on_teams, id);
}

static void ladder_on_login(Client *client) {
    const Calls *calls = &client->link.calls;
    if (client->link.transit == TRANSIT_MOVE) {
        return; // the lists are the world's, and a place in the queue moves with the player
    }
    if (!calls_await(calls, METHOD_ladder_parties)) {
        calls_make(client, REQUEST(ladder_parties, {0}), on_loans, 0);
    }
    if (!calls_await(calls, METHOD_ladder_formats)) {
        calls_make(client, REQUEST(ladder_formats, {0}), on_formats, 0);
    }
    if (!calls_await(calls, METHOD_team_list)) {
        ladder_fetch_teams(client, 0);
    }
    // A join that is resent has the same `op`, so the server may only repeat its reply. A fresh join must follow it.
    bool was_queued = client_ladder(client)->is_queued || calls_await(calls, METHOD_ladder_join);
    client_ladder(client)->is_queued = false;
    if (was_queued && !is_changing_place(calls)) {
        ask_to_join(client, true);
    }
}

// Fetches the party that is on show, and returns when the time spent waiting next changes.
static int64_t ladder_advance(Client *client) {
    const LadderMirror *ladder = client_ladder(client);
    SpeciesList team = flow_stage(client) == STAGE_VERSUS ? party_option(client, ladder->party).team : (SpeciesList){0};
    for (int i = 0; i < team.count; i++) {
        catalog_want_species(client, team.species[i]);
    }
    return ladder->is_queued ? next_second_ms(client, ladder->joined_ms) : NEVER;
}

int ladder_waited_s(const Client *client) {
    return (int)((client->now_ms - client_ladder(client)->joined_ms) / SECOND_MS);
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_ladder_update) {
        ladder_on_update(client, &event->params.ladder_update);
    }
}

static void release(Client *client) {
    arena_free(&client_ladder(client)->loans_arena);
    arena_free(&client_ladder(client)->formats_arena);
    arena_free(&client_ladder(client)->saved_arena);
    arena_free(&client_ladder(client)->leaders_arena);
}

const ClientFeature ladder_client_feature = {
    .state_size = sizeof(LadderMirror),
    .release = release,
    .logged_in = ladder_on_login,
    .on_event = on_event,
    .advance = ladder_advance,
};
