#include "client/model/client.h"

#include "common/base/number.h"

#include <string.h>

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
    client->watch.live_due_ms = client->now_ms + LIVE_REFRESH_MS;
    fill_list(client, &client->watch.live, reply);
}

static void on_kept(Client *client, const Reply *reply) {
    fill_list(client, &client->watch.kept, reply);
}

void watch_list_live(Client *client) {
    empty_list(&client->watch.live);
    client->watch.live_due_ms = client->now_ms;
    flow_turn_to(client, PAGE_LIVE);
}

void watch_list_kept(Client *client, const char *name) {
    WatchMirror *watch = &client->watch;
    text_copy(watch->keeper, sizeof watch->keeper, name);
    empty_list(&watch->kept);
    watch->before_kept = client->flow.page;
    calls_make(client, REQUEST(replay_list, {name[0] != '\0' ? name : NULL}), on_kept, 0);
    flow_turn_to(client, PAGE_REPLAYS);
}

void watch_on_view(Client *client, const FightView *view, Arena *arena) {
    FightMirror *fight = &client->watch.fight;
    if (view->id == client->watch.id && view->turn >= fight->view.turn) {
        // A watcher who is still being told an earlier turn would only fall further behind.
        if (fight->played_count < fight->beat_count) {
            telling_hurry(fight, client->now_ms);
        }
        fight->is_watched = true;
        arena_hand_over(&fight->arena, arena);
        clocks_on_view(client, view);
        telling_add(fight, view, client->now_ms);
    }
}

static void stop_watching(Client *client) {
    WatchMirror *watch = &client->watch;
    if (client->flow.page == PAGE_WATCH) {
        client->flow.page = watch->before_fight;
    }
    watch->id = 0;
    watch->rejoins_left = 0;
    watch->live_due_ms = client->now_ms;
    telling_clear(&watch->fight);
}

// A restarted server may not have loaded the fight yet, so a watcher who is first tries again.
static void on_joined(Client *client, const Reply *reply) {
    WatchMirror *watch = &client->watch;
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
    WatchMirror *watch = &client->watch;
    if (calls_make(client, REQUEST(watch_join, {id}), on_joined, id)) {
        stop_watching(client);
        watch->id = id;
        watch->before_fight = client->flow.page;
        flow_turn_to(client, PAGE_WATCH);
    }
}

void watch_on_login(Client *client) {
    WatchMirror *watch = &client->watch;
    watch->rejoins_left = watch->id != 0 && !watch->fight.view.has_result ? REJOIN_TRIES : 0;
    watch->rejoin_due_ms = client->now_ms;
}

static int64_t rejoin(Client *client) {
    WatchMirror *watch = &client->watch;
    if (watch->rejoins_left == 0 || calls_await(&client->link.calls, METHOD_watch_join)) {
        return NEVER;
    }
    if (watch->rejoin_due_ms > client->now_ms) {
        return watch->rejoin_due_ms;
    }
    watch->rejoins_left -= calls_make(client, REQUEST(watch_join, {watch->id}), on_joined, watch->id);
    return NEVER;
}

int64_t watch_advance(Client *client) {
    WatchMirror *watch = &client->watch;
    if (watch->id != 0 && (client->flow.page != PAGE_WATCH || client->fight.is_open)) {
        calls_make(client, REQUEST(watch_leave, {0}), NULL, 0);
        stop_watching(client);
    }
    if (watch->fight.is_open) {
        int64_t deadline_ms = telling_advance(&watch->fight, client->now_ms);
        telling_fetch(client, &watch->fight);
        return sooner(deadline_ms, rejoin(client));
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

void watch_clear(WatchMirror *watch) {
    empty_list(&watch->live);
    empty_list(&watch->kept);
    telling_clear(&watch->fight);
    memset(watch, 0, sizeof *watch);
}
