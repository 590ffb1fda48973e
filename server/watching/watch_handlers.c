#include "proto/fight_views.h"
#include "server/contacts/reach.h"
#include "server/fights/clocks.h"
#include "server/runtime/handlers.h"
#include "server/watching/watchers.h"

static MatchView view_live(const LiveFight *live, int watchers) {
    const Fight *fight = &live->fight;
    SeatId first = fight_leader(fight, TEAM_FIRST);
    SeatId second = fight_leader(fight, TEAM_SECOND);
    return (MatchView){.id = fight->id,
                       .kind = fight_match_kind(fight),
                       .first = fight->seats[first].name,
                       .second = fight->seats[second].name,
                       .first_mate = fight_mate_name(fight, TEAM_FIRST),
                       .second_mate = fight_mate_name(fight, TEAM_SECOND),
                       .first_rating = fight->match.seats[first].rating,
                       .second_rating = fight->match.seats[second].rating,
                       .rated = fight->match.terms.is_rated,
                       .turn = fight->turn,
                       .watchers = watchers};
}

static int strength_of(const MatchView *view) {
    return view->first_rating + view->second_rating;
}

void handle_watch_list(Call *call, const Empty *params, Matches *result) {
    MatchView *best = ARENA_ARRAY(&call->runtime->scratch, MatchView, LISTED_MAX + 1);
    int count = 0;
    for (const LiveFight *live = clocks_of(call->runtime)->running; live; live = live->running_next) {
        if (live->fight.match.is_between_players && watchers_welcome(live, call->player)) {
            MatchView view = view_live(live, watchers_count(call->runtime, live->fight.id));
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

static bool check_players(Call *call, const Fight *fight) {
    for (const Seat *seat = fight->seats; seat < fight->seats + fight->seat_count; seat++) {
        if (!reach_check(call, seat->player, seat->name)) {
            return false;
        }
    }
    return true;
}

void handle_watch_join(Call *call, const FightRef *params, FightView *result) {
    LiveFight *live = clocks_of(call->runtime)->running;
    while (live && live->fight.id != params->id) {
        live = live->running_next;
    }
    if (!live || !watchers_are_welcome(live)) {
        call_refuse(call, ERROR_NOT_FOUND, "That fight is over, or is not open to watchers.");
    } else if (watchers_count(call->runtime, params->id) == WATCHERS_MAX && watched_by(call->player) != live) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%d are watching that fight already. It will have a replay.",
                    WATCHERS_MAX);
    } else if (check_players(call, &live->fight)) {
        live_fight_mask_words(call->runtime, live);
        SeatId seat = fight_leader(&live->fight, TEAM_FIRST);
        watchers_join(call->runtime, call->player, live);
        clocks_tell(call->runtime, live, call->player, seat);
        *result = view_fight_in_public(call->runtime->content, &call->runtime->scratch, &live->fight, seat, NULL);
    }
}

void handle_watch_leave(Call *call, const Empty *params, Empty *result) {
    watchers_leave(call->runtime, call->player);
}
