#include "proto/team_views.h"
#include "server/contacts/reach.h"
#include "server/fights/live_fight.h"
#include "server/ladder/leaders.h"
#include "server/ladder/state.h"
#include "server/runtime/handlers.h"
#include "server/runtime/ids.h"
#include "server/runtime/needs.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

#include <stdlib.h>

void handle_ladder_join(Call *call, const LadderEntry *params, Empty *result) {
    MatchPlayer match_player = {.player = call->player, .wants_privacy = params->is_private};
    const Format *format = matches_ladder_format(call->runtime->content, params->kind);
    if (!format && !team_request_is_empty(TEAM_REQUEST(params))) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A duel is fought in person, so there is no party to borrow.");
    } else if (entries_read_team(call, format, TEAM_REQUEST(params), &match_player.team)) {
        queue_join(call->runtime, match_player, params->kind, params->pool ? params->pool : "");
        call->is_provisional = !player_is_fighting(call->player);
    }
}

void handle_ladder_leave(Call *call, const Empty *params, Empty *result) {
    if (ladder_part(call->player)->queued) {
        queue_leave(call->runtime, call->player, QUEUE_LEFT);
    } else {
        call_refuse(call, ERROR_NOT_FOUND, "You are in no queue.");
    }
}

void handle_ladder_parties(Call *call, const Empty *params, Loans *result) {
    *result = view_loans(call->runtime->content, &call->runtime->scratch);
}

void handle_ladder_formats(Call *call, const Empty *params, Formats *result) {
    *result = view_formats(call->runtime->content, &call->runtime->scratch);
}

void handle_ladder_leaders(Call *call, const BoardQuery *params, Leaderboard *result) {
    const Rows *rows = need_findings(call, leaders_read_board, (Bindings){.number = params->board});
    if (!rows) {
        return;
    }
    const Leader *leaders = rows->items;
    LeaderView *views = ARENA_ARRAY(&call->runtime->scratch, LeaderView, rows->count);
    for (int i = 0; i < rows->count; i++) {
        const Standings *standings = &leaders[i].standings;
        views[i] = (LeaderView){leaders[i].name, view_standing(standings, MATCH_BATTLE),
                                view_standing(standings, MATCH_DUEL), standings->caught};
    }
    *result = (Leaderboard){views, rows->count};
}

// The nearest in rating; among equals, the one who has caught most. 0 if there is nobody else.
static PlayerId pick_stand_in(const Call *call, const Rows *sample, MatchKind kind) {
    const Player *player = call->player;
    const Leader *leaders = sample->items;
    int rating_milli = standings_of(player)->ladders[kind].rating_milli;
    PlayerId best = 0;
    int best_distance = INT32_MAX;
    for (int i = 0; i < sample->count; i++) {
        const Standings *other = &leaders[i].standings;
        int distance = abs(other->ladders[kind].rating_milli - rating_milli) - other->caught;
        if (other->id != player->account.id && distance < best_distance && reach_allows(call, other->id)) {
            best = other->id;
            best_distance = distance;
        }
    }
    return best;
}

void handle_ladder_stand_in(Call *call, const Empty *params, Empty *result) {
    const QueueEntry *entry = queue_entry_of(call->player);
    if (!entry) {
        call_refuse(call, ERROR_NOT_FOUND, "You are in no queue. Call ladder.join first.");
        return;
    }
    Problem problem;
    if (!entries_check_team(call->runtime->content, call->player,
                            matches_ladder_format(call->runtime->content, entry->kind), &entry->match_player.team,
                            &problem)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s", problem.text);
        return;
    }
    const Rows *sample = need_findings(call, leaders_read_sample,
                                       (Bindings){.number = ids_draw_start(call->runtime, ID_PLAYER, SAMPLE_SIZE)});
    if (!sample) {
        return;
    }
    Lookup lookup = {.kind = LOOKUP_ID, .number = pick_stand_in(call, sample, entry->kind)};
    const Player *owner = NULL;
    if (lookup.number == 0 || need_snapshot_if_whole(call, &lookup, &owner)) {
        // The owner may just have been deleted.
        matches_start_stand_in(call->runtime, entry->kind, entry->match_player,
                               owner && has_trainer(owner) ? owner : NULL);
    }
}
