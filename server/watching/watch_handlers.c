#include "proto/fight_views.h"
#include "server/contacts/reach.h"
#include "server/fights/clocks.h"
#include "server/runtime/handlers.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"
#include "server/watching/admission.h"
#include "server/watching/watchers.h"

static MatchView view_live(const LiveFight *live) {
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
                       .watchers = live->watcher_count};
}

static int strength_of(const MatchView *view) {
    return view->first_rating + view->second_rating;
}

void handle_watch_list(Call *call, const Empty *params, Matches *result) {
    MatchView *best = ARENA_ARRAY(&call->runtime->scratch, MatchView, LISTED_MAX + 1);
    int count = 0;
    for (const LiveFight *live = clocks_of(call->runtime)->running; live; live = live->running_next) {
        if (live->fight.match.is_between_players && fight_welcomes(live, call->player)) {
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

static bool check_players(Call *call, const Fight *fight) {
    for (const Seat *seat = fight->seats; seat < fight->seats + fight->seat_count; seat++) {
        if (!reach_check(call, seat_owner(seat), seat->name)) {
            return false;
        }
    }
    return true;
}

static void admit(Call *call, LiveFight *live, FightView *result) {
    if (live->watcher_count == WATCHERS_MAX && watched_by(call->player) != live) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%d are watching that fight already.%s", WATCHERS_MAX,
                    live->fight.match.is_between_players ? " It will have a replay." : "");
    } else if (check_players(call, &live->fight)) {
        SeatId seat = fight_leader(&live->fight, TEAM_FIRST);
        watchers_join(call->runtime, call->player, live);
        live_fight_mask_words(call->runtime, live);
        clocks_tell_watcher(call->runtime, live, call->player);
        *result = view_fight_in_public(call->runtime->content, &call->runtime->scratch, &live->fight, seat, NULL);
    }
}

void handle_watch_join(Call *call, const FightRef *params, FightView *result) {
    LiveFight *live = find_fight_open_to(call->runtime, params->id, call->player);
    if (live) {
        admit(call, live, result);
    } else {
        call_refuse(call, ERROR_NOT_FOUND, "That fight is over, or is not open to watchers.");
    }
}

void handle_watch_player(Call *call, const WatchedPlayer *params, FightView *result) {
    const Player *other = trainers_find_online(call, "name", params->name);
    if (!other) {
        return;
    }
    if (!player_is_fighting(other)) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is in no fight just now.", other->account.name);
    } else if (!fight_is_open_to(live_fight_of(other), call->player)) {
        call_refuse(call, ERROR_NOT_ALLOWED,
                    "That fight is private, or is open only to friends who have added each other.");
    } else {
        admit(call, live_fight_of(other), result);
    }
}

void handle_watch_privacy(Call *call, const Privacy *params, Empty *result) {
    trainer_of(call->player)->keeps_private = params->keeps_private;
    trainers_save(call->runtime, call->player);
    trainers_send(call->runtime, call->player);
    watchers_review(call->runtime, live_fight_of(call->player));
}

void handle_watch_leave(Call *call, const Empty *params, Empty *result) {
    watchers_leave(call->runtime, call->player);
}
