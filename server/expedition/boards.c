#include "server/expedition/boards.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/runtime/ids.h"

#include <stdlib.h>
#include <string.h>

const char *date_text(Arena *arena, int day) {
    Seed date = seed_of_day(day);
    return arena_text(arena, date.text, strlen(date.text));
}

// A clock that goes back a little gives nobody a second try, and one that was far ahead locks nobody out.
bool boards_has_tried(const Player *player, int day) {
    int latest = own_outing_of(player)->scored_day;
    return day <= latest && latest - day <= DAYS_IN_WEEK;
}

bool boards_check_day_is_open(Call *call, int day) {
    const Outing *own = &own_outing_of(call->player)->outing;
    int today = day_of_time(call->runtime->now.wall_s);
    bool is_trying = own->is_scored && own->day == day && outing_is_under_way(own);
    if (day > today) {
        call_refuse(call, ERROR_NOT_ALLOWED, "That day's expedition has not opened yet.");
    } else if (is_trying || (day == today && !boards_has_tried(call->player, day))) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Finish your own scored try of that day's expedition first.");
    }
    return !call->is_refused;
}

static int compare_descending(const void *one, const void *other) {
    return *(const int *)other - *(const int *)one;
}

static void record_week(Runtime *runtime, OwnOuting *own) {
    int monday = day_starting_week(own->outing.day);
    if (own->week != monday || own->week_row == 0) {
        own->week = monday;
        own->week_row = ids_next(runtime, ID_OTHER);
        memset(own->day_scores, 0, sizeof own->day_scores);
    }
    own->day_scores[own->outing.day - monday] = own->outing.run.score;
    int best[DAYS_IN_WEEK];
    memcpy(best, own->day_scores, sizeof best);
    qsort(best, DAYS_IN_WEEK, sizeof best[0], compare_descending);
    WeekScore week = {.id = own->week_row, .player = own->id, .day = monday, .ended_s = runtime->now.wall_s};
    for (int i = 0; i < WEEKS_BEST_DAYS; i++) {
        week.score += best[i];
        week.days += best[i] > 0;
    }
    commits_replace(runtime, RECORD_OF(WeekScore, &week));
}

void boards_record(Runtime *runtime, Player *player) {
    OwnOuting *own = own_outing_to_change(player);
    DayScore day = {ids_next(runtime, ID_OTHER), own->id,    own->outing.day, own->outing.run.score,
                    runtime->now.wall_s,         own->outing};
    batch_put(commits_batch(runtime), RECORD_OF(DayScore, &day));
    record_week(runtime, own);
}

void boards_keep_turn(Runtime *runtime, Fight *fight, Bytes view) {
    HeldOuting held = outings_of_fight(runtime, fight);
    if (held.outing && held.outing->is_scored && fight->turn <= REPLAY_TURNS_MAX) {
        RunTurn turn = {.id = ids_next(runtime, ID_OTHER),
                        .player = held.owner->account.id,
                        .day = held.outing->day,
                        .fight = fight->origin.serial,
                        .turn = fight->turn,
                        .view = view};
        batch_put(commits_batch(runtime), RECORD_OF(RunTurn, &turn));
    }
}

#define OLDER(table) SOME_OF(table, "day < ?1")

void boards_sweep(Runtime *runtime, StoreJob *batch) {
    static const RecordQuery old_days = {&DayScore_record, OLDER("expedition_days"), NULL};
    static const RecordQuery old_weeks = {&WeekScore_record, OLDER("expedition_weeks"), NULL};
    static const RecordQuery old_turns = {&RunTurn_record, OLDER("expedition_turns"), NULL};
    int today = day_of_time(runtime->trusted_s);
    batch_sweep(batch, &old_days, (Bindings){.number = today - SCORES_KEPT_DAYS});
    batch_sweep(batch, &old_weeks, (Bindings){.number = today - SCORES_KEPT_DAYS - DAYS_IN_WEEK});
    batch_sweep(batch, &old_turns, (Bindings){.number = today - TURNS_KEPT_DAYS});
}

void boards_forget(Runtime *runtime, Player *deleted) {
    static const RecordQuery owned[] = {{&DayScore_record, "player = ?1", NULL},
                                        {&WeekScore_record, "player = ?1", NULL},
                                        {&RunTurn_record, "player = ?1", NULL}};
    for (int i = 0; i < COUNT_OF(owned); i++) {
        batch_delete(commits_batch(runtime), &owned[i], (Bindings){.number = deleted->account.id});
    }
}
