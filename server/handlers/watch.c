// Other players' fights: live, and as replays.
#include "server/core/call.h"
#include "server/core/views.h"
#include "server/core/watchers.h"

static MatchView view_live(const LiveFight *live) {
    const Fight *fight = &live->fight;
    return (MatchView){.id = fight->id,
                       .kind = fight_match_kind(fight),
                       .first = fight->seats[SIDE_FIRST].name,
                       .second = fight->seats[SIDE_SECOND].name,
                       .first_rating = fight->match.sides[SIDE_FIRST].rating,
                       .second_rating = fight->match.sides[SIDE_SECOND].rating,
                       .rated = fight->match.terms.is_rated,
                       .turn = fight->turn,
                       .watchers = live->watcher_count};
}

static int strength_of(const MatchView *view) {
    return view->first_rating + view->second_rating;
}

void handle_watch_list(Call *call, const Empty *params, Matches *result) {
    MatchView *best = ARENA_ARRAY(&call->server->scratch, MatchView, LISTED_MAX + 1);
    int count = 0;
    for (const LiveFight *live = call->server->clocks.running; live; live = live->running_next) {
        if (watchers_are_welcome(live)) {
            MatchView view = view_live(live);
            int at = count;
            for (; at > 0 && strength_of(&best[at - 1]) < strength_of(&view); at--) {
                best[at] = best[at - 1];
            }
            best[at] = view;
            count += count < LISTED_MAX;
        }
    }
    *result = (Matches){best, count};
}

void handle_watch_join(Call *call, const FightRef *params, FightView *result) {
    LiveFight *live = call->server->clocks.running;
    while (live && live->fight.id != params->id) {
        live = live->running_next;
    }
    if (!live || !watchers_are_welcome(live)) {
        call_refuse(call, ERROR_NOT_FOUND, "That fight is over, or is not open to watchers.");
    } else if (live->watcher_count == WATCHERS_MAX && call->player->watched != live) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%d are watching that fight already. It will have a replay.",
                    WATCHERS_MAX);
    } else {
        watchers_join(call->player, live);
        clocks_tell(call->server, live, call->player, SIDE_FIRST);
        *result = view_fight_in_public(call->server, &live->fight, SIDE_FIRST, NULL);
    }
}

void handle_watch_leave(Call *call, const Empty *params, Empty *result) {
    watchers_leave(call->player);
}

static MatchView view_replay(const ReplayHead *head) {
    return (MatchView){.id = head->id,
                       .kind = head->kind,
                       .first = head->first.name,
                       .second = head->second.name,
                       .first_rating = head->first.rating,
                       .second_rating = head->second.rating,
                       .rated = head->is_rated,
                       .turn = head->turn,
                       .has_result = true,
                       .result = head->result,
                       .ended_s = head->ended_s};
}

// An idle server does not sweep, so the age is checked here too.
static bool may_see(const Call *call, const ReplayHead *head) {
    PlayerId viewer = call->player->account.id;
    return head->ended_s + (int64_t)call->server->settings.replay_days * DAY_S > call->server->now.wall_s &&
           (!head->is_private || head->first.player == viewer || head->second.player == viewer);
}

void handle_replay_list(Call *call, const Whose *params, Matches *result) {
    const Findings *findings = call->findings;
    MatchView *views = ARENA_ARRAY(&call->server->scratch, MatchView, findings->replay_count);
    result->fights = views;
    for (int i = 0; i < findings->replay_count; i++) {
        if (may_see(call, &findings->replays[i])) {
            views[result->fights_count++] = view_replay(&findings->replays[i]);
        }
    }
}

// A creature that never came out stays its trainer's secret.
static bool appears(const Findings *findings, const Likeness *likeness) {
    bool is_shown = likeness->species == 0;
    for (const FightView *turn = findings->turns; turn < findings->turns + findings->turn_count; turn++) {
        is_shown |= turn->you.species == likeness->species || turn->foe.species == likeness->species;
    }
    return is_shown;
}

void handle_replay_get(Call *call, const FightRef *params, Replay *result) {
    const Findings *findings = call->findings;
    if (findings->turn_count == 0 || !may_see(call, findings->replays)) {
        call_refuse(call, ERROR_NOT_FOUND, "That replay is private, or is no longer kept.");
        return;
    }
    Likeness *cast = ARENA_ARRAY(&call->server->scratch, Likeness, findings->cast_count);
    *result = (Replay){REPLAY_FORMAT, view_replay(findings->replays), cast, 0, findings->turns, findings->turn_count};
    for (int i = 0; i < findings->cast_count; i++) {
        if (appears(findings, &findings->cast[i])) {
            cast[result->cast_count++] = findings->cast[i];
        }
    }
}
