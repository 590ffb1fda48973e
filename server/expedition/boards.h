// Scored runs: who has had their try, the boards of the day and the week, and the fights that are kept to be watched.
#pragma once

#include "server/expedition/outings.h"
#include "server/runtime/call.h"

enum {
    WEEKS_BEST_DAYS = 3, // so that nobody has to play every day
    SCORES_KEPT_DAYS = 28,
    TURNS_KEPT_DAYS = 2, // after the day itself
};

const char *date_text(Arena *arena, int day);

bool boards_has_tried(const Player *player, int day);

// Refuses unless that day's paths can be no help to the caller, whose scored try of them is over or past.
bool boards_check_day_is_open(Call *call, int day);

// For a player whose own run is scored, and has just ended.
void boards_record(Runtime *runtime, Player *player);

// These are hooks.
void boards_keep_turn(Runtime *runtime, Fight *fight, Bytes view);
void boards_sweep(Runtime *runtime, StoreJob *batch);
void boards_forget(Runtime *runtime, Player *deleted);
