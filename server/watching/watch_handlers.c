#include "proto/fight_views.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/directory/directory.h"
#include "server/fights/clocks.h"
#include "server/fights/records.h"
#include "server/runtime/handlers.h"
#include "server/runtime/needs.h"
#include "server/runtime/servers.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"
#include "server/watching/admission.h"
#include "server/watching/live_list.h"
#include "server/watching/watchers.h"

void handle_watch_list(Call *call, const Empty *params, Matches *result) {
    *result = live_list_view(call->runtime, call->player);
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

// One of the fight's players, if the caller could know of it; or 0. It is a need, which sets nothing while it waits.
static bool need_fighter(Call *call, FightId id, PlayerId *fighter) {
    static const RecordQuery timed = {&TimedFight_record, "id = ?1", NULL};
    Rows rows;
    if (!need_rows(call, &timed, (Bindings){.number = id}, &rows)) {
        return false;
    }
    *fighter = rows.count > 0 ? ((const TimedFight *)rows.items)->player : 0;
    for (int i = 0; i < contacts_of(call->player)->count; i++) {
        const Sighting *friend = directory_find_id(call->runtime, contacts_of(call->player)->all[i].other);
        *fighter = friend && friend->fight == id ? friend->id : *fighter;
    }
    return true;
}

// A fight is watched on the server that has it.
static bool need_fight_here(Call *call, FightId id) {
    Lookup fighter = {.kind = LOOKUP_ID};
    return !servers_have_others(call->runtime) || find_fight_open_to(call->runtime, id, call->player) ||
           (need_fighter(call, id, &fighter.number) &&
            (fighter.number == 0 || need_player(call, &fighter, &(Player *){NULL})));
}

void handle_watch_join(Call *call, const FightRef *params, FightView *result) {
    if (!need_fight_here(call, params->id)) {
        return;
    }
    LiveFight *live = find_fight_open_to(call->runtime, params->id, call->player);
    if (live) {
        admit(call, live, result);
    } else {
        call_refuse(call, ERROR_NOT_FOUND, "That fight is over, or is not open to watchers.");
    }
}

void handle_watch_player(Call *call, const WatchedPlayer *params, FightView *result) {
    const Player *other = trainers_meet_online(call, "name", params->name);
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
