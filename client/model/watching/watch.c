#include "client/model/watching/watch.h"

#include "client/model/feature.h"
#include "client/model/fights/clocks.h"
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/text/watching.h"
#include "common/base/number.h"

enum { LIVE_REFRESH_MS = 5000, REJOIN_EVERY_MS = 1000, REJOIN_TRIES = 8 };

void match_list_move(MatchList *list, int index) {
    list->cursor = int_clamp(index, 0, int_max(0, list->matches.fights_count - 1));
}

// The cursor stays on its fight, so that a list which changes does not change what Enter opens.
static void fill_list(Client *client, MatchList *list, const Reply *reply) {
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
        list->has_arrived = true;
        return;
    }
    FightId current = list->cursor < list->matches.fights_count ? list->matches.fights[list->cursor].id : 0;
    list->has_arrived = true;
    list->matches = reply->result->watch_list;
    arena_hand_over(&list->arena, reply->arena);
    match_list_move(list, list->cursor);
    for (int i = 0; i < list->matches.fights_count; i++) {
        list->cursor = list->matches.fights[i].id == current ? i : list->cursor;
    }
}

static void empty_list(MatchList *list) {
    arena_free(&list->arena);
    *list = (MatchList){0};
}

static void on_live(Client *client, const Reply *reply) {
    client_watch(client)->live_due_ms = client->now_ms + LIVE_REFRESH_MS;
    fill_list(client, &client_watch(client)->live, reply);
}

static void on_kept(Client *client, const Reply *reply) {
    fill_list(client, &client_watch(client)->kept, reply);
}

void watch_list_live(Client *client) {
    empty_list(&client_watch(client)->live);
    client_watch(client)->live_due_ms = client->now_ms;
    flow_turn_to(client, STAGE_LIVE);
}

void watch_list_kept(Client *client, const char *name) {
    WatchMirror *watch = client_watch(client);
    text_copy(watch->replays_owner, sizeof watch->replays_owner, name);
    empty_list(&watch->kept);
    watch->before_kept = client->page;
    calls_make(client, REQUEST(replay_list, {.name = name[0] != '\0' ? name : NULL}), on_kept, 0);
    flow_turn_to(client, STAGE_REPLAYS);
}

// Takes over the arena that holds the view.
static void watch_on_view(Client *client, const FightView *view, Arena *arena) {
    Playback *fight = &client_watch(client)->fight;
    if (view->id == client_watch(client)->id && view->turn >= fight->view.turn) {
        // A watcher who is still being told an earlier turn would only fall further behind.
        if (fight->played_count < fight->beat_count) {
            playback_hurry(fight, client->now_ms);
        }
        fight->is_watched = true;
        arena_hand_over(&fight->arena, arena);
        clocks_on_view(client, view);
        playback_add(fight, view, client->now_ms);
    }
}

static void stop_watching(Client *client) {
    WatchMirror *watch = client_watch(client);
    if (client->page == STAGE_WATCH) {
        client->page = watch->before_fight;
    }
    watch->id = 0;
    watch->rejoins_left = 0;
    watch->live_due_ms = client->now_ms;
    playback_clear(&watch->fight);
}

// A restarted server may not have loaded the fight yet, so a watcher who reconnects before its players tries again.
static void on_joined(Client *client, const Reply *reply) {
    WatchMirror *watch = client_watch(client);
    if (reply->tag != watch->id) {
        return;
    }
    if (reply->result) {
        watch->rejoins_left = 0;
        watch_on_view(client, &reply->result->watch_join, reply->arena);
    } else if (watch->rejoins_left > 0) {
        watch->rejoin_due_ms = client->now_ms + REJOIN_EVERY_MS;
    } else {
        client_toast(client, "%s", reply->message);
        stop_watching(client);
    }
}

void watch_join(Client *client, FightId id) {
    WatchMirror *watch = client_watch(client);
    if (calls_make(client, REQUEST(watch_join, {id}), on_joined, id)) {
        stop_watching(client);
        watch->id = id;
        watch->before_fight = client->page;
        flow_turn_to(client, STAGE_WATCH);
    }
}

static void on_found(Client *client, const Reply *reply) {
    WatchMirror *watch = client_watch(client);
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    } else if (client->page != (Stage)reply->tag) {
        calls_make(client, REQUEST(watch_leave, {0}), NULL, 0); // the player has gone on to something else
    } else {
        stop_watching(client);
        watch->id = reply->result->watch_player.id;
        watch->before_fight = client->page;
        flow_turn_to(client, STAGE_WATCH);
        watch_on_view(client, &reply->result->watch_player, reply->arena);
    }
}

void watch_player(Client *client, const char *name) {
    if (!calls_await(&client->link.calls, METHOD_watch_player)) {
        calls_make(client, REQUEST(watch_player, {name}), on_found, client->page);
    }
}

static void on_privacy_set(Client *client, const Reply *reply) {
    const char *outcome = reply->tag ? TEXT_NOW_PRIVATE : TEXT_NOW_WATCHABLE;
    client_toast(client, "%s", reply->result ? outcome : reply->message);
}

void watch_set_private(Client *client, bool is_private) {
    calls_make(client, REQUEST(watch_privacy, {is_private}), on_privacy_set, is_private);
}

static void watch_on_login(Client *client) {
    WatchMirror *watch = client_watch(client);
    watch->rejoins_left = watch->id != 0 && !watch->fight.view.has_result ? REJOIN_TRIES : 0;
    watch->rejoin_due_ms = client->now_ms;
}

static int64_t rejoin(Client *client) {
    WatchMirror *watch = client_watch(client);
    if (watch->rejoins_left == 0 || calls_await(&client->link.calls, METHOD_watch_join)) {
        return NEVER;
    }
    if (watch->rejoin_due_ms > client->now_ms) {
        return watch->rejoin_due_ms;
    }
    watch->rejoins_left -= calls_make(client, REQUEST(watch_join, {watch->id}), on_joined, watch->id);
    return NEVER;
}

// Keeps the live list fresh while it is on show, and returns the next deadline.
static int64_t watch_advance(Client *client) {
    WatchMirror *watch = client_watch(client);
    if (watch->id != 0 && (client->page != STAGE_WATCH || client_fight(client)->is_open)) {
        calls_make(client, REQUEST(watch_leave, {0}), NULL, 0);
        stop_watching(client);
    }
    if (watch->fight.is_open) {
        int64_t deadline_ms = playback_advance(&watch->fight, client->now_ms);
        playback_fetch(client, &watch->fight);
        deadline_ms = sooner(deadline_ms, clocks_advance(client, &watch->fight));
        return sooner(deadline_ms, rejoin(client));
    }
    if (watch->id != 0) {
        return rejoin(client); // the link was lost before the first view came
    }
    if (flow_stage(client) != STAGE_LIVE || calls_await(&client->link.calls, METHOD_watch_list)) {
        return NEVER;
    }
    if (watch->live_due_ms > client->now_ms) {
        return watch->live_due_ms;
    }
    calls_make(client, REQUEST(watch_list, {0}), on_live, 0);
    return NEVER;
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_watch_update) {
        watch_on_view(client, &event->params.watch_update, arena);
    } else if (event->id == EVENT_watch_ended && event->params.watch_ended.id == client_watch(client)->id) {
        client_toast(client, TEXT_WATCHING_ENDED);
        stop_watching(client);
    }
}

static Motion motion_on_show(const Client *client) {
    return flow_stage(client) == STAGE_WATCH ? playback_motion(&client_watch(client)->fight) : (Motion){0};
}

static void release(Client *client) {
    arena_free(&client_watch(client)->live.arena);
    arena_free(&client_watch(client)->kept.arena);
    arena_free(&client_watch(client)->fight.arena);
}

const ClientFeature watch_client_feature = {
    .state_size = sizeof(WatchMirror),
    .release = release,
    .logged_in = watch_on_login,
    .on_event = on_event,
    .advance = watch_advance,
    .motion = motion_on_show,
};
