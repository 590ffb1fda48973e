#include "client/model/fights/clocks.h"

#include "client/model/feature.h"
#include "client/text/fights.h"
#include "proto/view_places.h"

static int64_t elapsed_ms(const Client *client) {
    const ClockMirror *clock = client_clock(client);
    return (clock->is_paused ? clock->paused_ms : client->now_ms) - clock->began_ms;
}

static int seconds_left(int64_t span_ms) {
    return span_ms > 0 ? (int)((span_ms + SECOND_MS - 1) / SECOND_MS) : 0;
}

static bool struck_last(const FightView *view, Side side) {
    for (int i = view->events_count - 1; i >= 0; i--) {
        if (view->events[i].kind == HAPPENED_ATTACK || view->events[i].kind == HAPPENED_SPECIAL) {
            return view->events[i].side == side;
        }
    }
    return false;
}

// Duellists take turns. In a battle both choose in secret, so a side is known to be still at it only when the turn can
// be waiting for nobody else.
static bool is_surely_choosing(const Playback *fight, Side side) {
    const FightView *view = &fight->view;
    if (fight_kind_is_in_person(view->kind)) {
        return fight->is_watched ? !struck_last(view, side) : view->choices_count == 0;
    }
    return !fight->is_watched && view->choices_count == 0 && !view_is_double(view);
}

ClockReading clocks_read(const Client *client, const Playback *fight) {
    const ClockMirror *clock = client_clock(client);
    const ClockView *allowed = &fight->view.clock;
    ClockReading reading = {.turn_s = seconds_left(allowed->turn_ms - elapsed_ms(client)),
                            .is_paused = clock->is_paused};
    for (Side side = SIDE_YOU; side <= SIDE_FOE; side++) {
        int64_t used_ms = is_surely_choosing(fight, side) ? elapsed_ms(client) : 0;
        if (side == SIDE_YOU && !fight->is_watched) {
            used_ms = clock->own_used_ms;
        }
        int64_t over_ms = used_ms > allowed->turn_ms ? used_ms - allowed->turn_ms : 0;
        reading.bank_s[side] = seconds_left((side == SIDE_YOU ? allowed->bank_ms : allowed->foe_bank_ms) - over_ms);
        reading.is_away[side] = clock->is_away[side];
        reading.return_s[side] = seconds_left(clock->back_by_ms[side] - client->now_ms);
    }
    return reading;
}

void clocks_on_view(Client *client, const FightView *view) {
    ClockMirror *clock = client_clock(client);
    if (clock->id != view->id) {
        *clock = (ClockMirror){.id = view->id};
    }
    if (clock->turn < view->turn) {
        clock->turn = view->turn;
        clock->began_ms = clock->paused_ms = client->now_ms;
        clock->own_used_ms = 0;
    }
}

static void clocks_on_state(Client *client, const ClockState *state) {
    ClockMirror *clock = client_clock(client);
    int64_t now_ms = client->now_ms;
    *clock = (ClockMirror){
        .id = state->id,
        .turn = state->turn,
        .began_ms = now_ms - state->elapsed_ms,
        .is_paused = state->paused,
        .paused_ms = now_ms,
        .own_used_ms = clock->id == state->id && clock->turn == state->turn ? clock->own_used_ms : 0,
        .is_away = {state->has_you_away_ms, state->has_foe_away_ms},
        .back_by_ms = {now_ms + state->you_away_ms, now_ms + state->foe_away_ms},
    };
}

// Stops the clock until the server next speaks of it.
static void clocks_on_disconnect(Client *client) {
    ClockMirror *clock = client_clock(client);
    clock->paused_ms = clock->is_paused ? clock->paused_ms : client->now_ms;
    clock->is_paused = true;
    clock->is_away[SIDE_YOU] = clock->is_away[SIDE_FOE] = false;
}

int64_t clocks_advance(Client *client, const Playback *fight) {
    ClockMirror *clock = client_clock(client);

    if (!fight->is_open || !fight->view.has_clock || fight->view.has_result) {
        return NEVER;
    }
    if (fight->view.choices_count > 0) {
        clock->own_used_ms = elapsed_ms(client);
    }
    int64_t deadline_ms = clock->is_paused ? NEVER : next_second_ms(client, clock->began_ms);
    for (Side side = SIDE_YOU; side <= SIDE_FOE; side++) {
        int64_t left_ms = clock->back_by_ms[side] - client->now_ms;
        if (clock->is_away[side] && left_ms > 0) {
            deadline_ms = sooner(deadline_ms, client->now_ms + (left_ms - 1) % SECOND_MS + 1);
        }
    }
    return deadline_ms;
}

Sentence word_absence(const ClockReading *reading, const FightView *view) {
    if (reading->is_away[SIDE_YOU] && reading->is_away[SIDE_FOE]) {
        return say(TEXT_BOTH_DROPPED, reading->return_s[SIDE_YOU], reading->return_s[SIDE_FOE]);
    }
    Side side = reading->is_away[SIDE_YOU] ? SIDE_YOU : SIDE_FOE;
    return reading->is_away[side] ? say(TEXT_ONE_DROPPED, side_name(view, side), reading->return_s[side])
                                  : (Sentence){""};
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_battle_clock) {
        clocks_on_state(client, &event->params.battle_clock);
    }
}

const ClientFeature clock_client_feature = {
    .state_size = sizeof(ClockMirror),
    .link_lost = clocks_on_disconnect,
    .on_event = on_event,
};
