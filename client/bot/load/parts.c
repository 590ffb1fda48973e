#include "client/bot/load/crowd.h"

typedef struct ExtraName {
    char text[NAME_SIZE];
} ExtraName;

static ExtraName name_of(const Extra *extra) {
    ExtraName name;
    text_format(name.text, sizeof name.text, "X%d %d", extra->crowd->batch, (int)(extra - extra->crowd->extras));
    return name;
}

void extra_enter(Extra *extra, bool is_verified) {
    Crowd *crowd = extra->crowd;
    int64_t now_us = crowd_read_clock(crowd);
    extra->visit.standing = EXTRA_ENTERING;
    extra_call(extra, REQUEST(hello, {.protocol = PROTOCOL_VERSION}), now_us);
    if (extra->token[0] != '\0') {
        extra_call(extra, REQUEST(account_resume, {extra->token}), now_us);
    } else {
        ExtraName name = name_of(extra);
        Starter starter = (Starter)rng_between(&crowd->rng, 0, starter_words.count - 1);
        const char *secret = address_secret_for(crowd->address, is_verified);
        extra_call(extra, REQUEST(account_register, {name.text, crowd->password, secret}), now_us);
        extra_call(extra, REQUEST(trainer_create, {.starter = starter, .rival = "Wick"}), now_us);
    }
    extra_flush(extra);
}

// A walker's steps follow from the map alone, so it need not wait for one before taking the next.
static void take_step(Extra *extra, int64_t due_us) {
    Visit *visit = &extra->visit;
    uint64_t draw = rng_next(&extra->crowd->rng);
    if (!visit->chart || !visit->chart->is_drawn) {
        return;
    }
    if (extra->part == PART_WALK ? !chart_stroll(visit->chart, visit->at, visit->heading, draw, &visit->heading)
                                 : !chart_hunt(visit->chart, visit->at, draw, &visit->heading)) {
        report_fault(extra->crowd->report, "nowhere to walk in %s", visit->chart->key);
        return;
    }
    visit->at = point_toward(visit->at, visit->heading);
    visit->trail[visit->steps_taken++ % TRAIL_MAX] = (Footprint){due_us, visit->at};
    extra_call(extra, REQUEST(world_step, {visit->heading}), due_us);
}

static Beat beat_of(const Extra *extra) {
    return extra->part == PART_WALK || (extra->part == PART_WILD && !extra->visit.is_fighting) ? BEAT_STEP : BEAT_THINK;
}

static int64_t period_us(const Extra *extra) {
    const LoadPlan *plan = extra->crowd->plan;
    return (int64_t)(beat_of(extra) == BEAT_STEP ? plan->step_ms : plan->think_ms) * US_PER_MS;
}

// One beat's worth of its part. A player who waits for an opponent lets the beat pass.
static void act(Extra *extra, int64_t due_us) {
    Visit *visit = &extra->visit;
    if (beat_of(extra) == BEAT_STEP) {
        take_step(extra, due_us);
    } else if (visit->must_choose) {
        visit->must_choose = false;
        extra_call(extra, REQUEST(battle_choose, visit->choice), due_us);
    } else if (extra->part == PART_CHAT) {
        extra_call(extra, REQUEST(chat_say, {.text = "Has anyone seen a light out on the reeds?"}), due_us);
    } else if (extra->part == PART_PING) {
        extra_call(extra, REQUEST(ping, {0}), due_us);
    }
}

static bool has_room(const Extra *extra) {
    bool needs_last_reply = extra->part == PART_WILD || extra->part == PART_BATTLE || extra->visit.wants_to_leave;
    return extra_flights(extra) < (needs_last_reply ? 1 : FLIGHTS_MAX);
}

// Beats that a slow server held up are played late, and timed from when they were due.
static void catch_up(Extra *extra) {
    Visit *visit = &extra->visit;
    while (visit->owed_from_us != 0 && has_room(extra)) {
        int64_t due_us = visit->owed_from_us;
        int64_t next_us = due_us + period_us(extra);
        visit->owed_from_us = next_us > due_us && next_us <= visit->owed_until_us ? next_us : 0;
        act(extra, due_us);
    }
}

static bool is_free(const Extra *extra) {
    const Visit *visit = &extra->visit;
    return visit->standing == EXTRA_PLAYING && !visit->is_fighting && extra_flights(extra) == 0;
}

static const char *pick_loan(Crowd *crowd) {
    const Loans *loans = &crowd->loans;
    return loans->parties_count > 0 ? loans->parties[rng_between(&crowd->rng, 0, loans->parties_count - 1)].key : NULL;
}

static void seek_battle(Extra *extra) {
    Crowd *crowd = extra->crowd;
    Visit *visit = &extra->visit;
    const Extra *opponent = extra_opponent(extra);
    if (!crowd->plan->uses_own_party && crowd->loans.parties_count == 0) {
        if (!crowd->has_asked_for_loans) {
            extra_call(extra, REQUEST(ladder_parties, {0}), crowd->now_us);
        }
        crowd->has_asked_for_loans = true;
    } else if (visit->must_accept) {
        ExtraName name = name_of(opponent);
        visit->must_accept = false;
        extra_call(extra, REQUEST(challenge_accept, {.from = name.text, .borrow = pick_loan(crowd)}), crowd->now_us);
    } else if (extra < opponent && !visit->has_challenged && is_free(opponent)) {
        ExtraName name = name_of(opponent);
        visit->has_challenged = true;
        extra_call(extra, REQUEST(challenge_send, {.to = name.text, .levelled = true, .borrow = pick_loan(crowd)}),
                   crowd->now_us);
    }
}

// Set-up ends with every fighter in a fight, so that the window does not open on a rush.
static bool is_in_place(const Extra *extra) {
    const Visit *visit = &extra->visit;
    if (extra->crowd->phase != PHASE_SETTING_UP) {
        return true;
    }
    bool fights = extra->part == PART_WILD || extra->part == PART_BATTLE;
    return extra_flights(extra) == 0 &&
           (fights ? visit->is_fighting : extra->part != PART_WALK || (visit->chart && visit->chart->is_drawn));
}

// Nobody leaves with a call unanswered, or while a challenge may be on its way, which would be refused.
static bool may_leave(const Extra *extra) {
    return extra_flights(extra) == 0 && (extra->part != PART_BATTLE || extra->visit.is_fighting);
}

static void go_on(Extra *extra) {
    Crowd *crowd = extra->crowd;
    if (extra->visit.standing != EXTRA_PLAYING) {
        extra_flush(extra);
        return;
    }
    if (!extra->is_settled && is_in_place(extra)) {
        extra->is_settled = true;
        crowd->settled++;
    }
    catch_up(extra);
    bool is_measuring = crowd->phase == PHASE_MEASURING;
    bool is_setting_up = crowd->phase == PHASE_SETTING_UP;
    if (is_measuring && extra->visit.wants_to_leave && may_leave(extra)) {
        extra_hang_up(extra);
    } else if (extra->part == PART_BATTLE && is_free(extra) && (is_measuring || is_setting_up)) {
        seek_battle(extra);
    } else if (is_measuring ? period_us(extra) == 0 && extra_flights(extra) == 0
                            : is_setting_up && extra->part == PART_WILD && is_free(extra)) {
        act(extra, crowd->now_us);
    }
    extra_flush(extra);
}

void extra_go_on(Extra *extra) {
    go_on(extra);
    if (extra->part == PART_BATTLE) {
        go_on(extra_opponent(extra));
    }
}

void extra_on_beat(Extra *extra, Beat beat, int64_t due_us) {
    Visit *visit = &extra->visit;
    if (beat == BEAT_RETURN) {
        visit->wants_to_leave = false;
        if (visit->standing == EXTRA_AWAY) {
            extra_dial(extra);
        }
    } else if (visit->standing == EXTRA_PLAYING && beat == BEAT_LEAVE) {
        visit->wants_to_leave = true;
    } else if (visit->standing == EXTRA_PLAYING && beat == beat_of(extra)) {
        visit->owed_from_us = visit->owed_from_us != 0 ? visit->owed_from_us : due_us;
        visit->owed_until_us = due_us;
    }
    go_on(extra);
}
