// A fight as it is told, whether fought, watched or replayed. The server's view is the truth; what happened is played
// out a beat at a time, and `shown` is the scene as far as it has been played.
#pragma once

#include "client/model/calls.h"
#include "client/model/motion.h"

enum { BEATS_MAX = 128, BEAT_TEXT_SIZE = 3 * ATTACK_SENTENCE_COLUMNS + 1 };

// A HappeningView that owns its text.
typedef struct Beat {
    HappeningView happening; // its pointers are not kept
    int turn;
    bool is_watched; // so neither side is "you"
    char name[NAME_SIZE];
    char figure[KEY_SIZE];
    char attack[NAME_SIZE];
    char text[BEAT_TEXT_SIZE];
} Beat;

typedef struct ShownSide {
    bool is_out;
    bool is_in_lantern;
    char name[NAME_SIZE];
    int species;
    char figure[KEY_SIZE]; // for one who is not a creature
    int slot;
    bool has_energy;
    int energy;
    int level;
    int hp;
    int hp_before; // the beat on show
    int max_hp;
    bool statuses[STATUS_COUNT];
} ShownSide;

// Everyone in a replay, as they were drawn on the day.
typedef struct Cast {
    const Likeness *members;
    Figure figures[CAST_MAX];
    int count;
} Cast;

typedef struct Appearance {
    const Figure *figure; // NULL while it is being fetched
    const Type *types;
    int types_count;
} Appearance;

typedef struct FightMirror {
    bool is_open; // from its first view until the player leaves its result
    bool is_watched;
    const Cast *cast; // borrowed; with one, nothing is taken from the catalog
    FightView view;
    Arena arena;
    ShownSide shown[SIDE_COUNT]; // by Party
    Beat beats[BEATS_MAX];       // the log, oldest first
    int beat_count;
    int played_count;
    bool is_playing;      // the last beat played is still on show
    int64_t next_beat_ms; // or, once the playing has caught up, when it did
    int64_t opened_ms;
    int64_t held_until_ms;
} FightMirror;

void telling_clear(FightMirror *fight);

// The view's text and lists must last until the next view is added.
void telling_add(FightMirror *fight, const FightView *view, int64_t now_ms);
int64_t telling_advance(FightMirror *fight, int64_t now_ms);
void telling_hurry(FightMirror *fight, int64_t now_ms);

// The beat that is on show, or with `back` an earlier one. NULL if there is none, or the telling has caught up.
const Beat *telling_beat(const FightMirror *fight, int back);
Motion telling_motion(const FightMirror *fight);

// Of a species, or with species 0 of the figure that has this key.
Appearance telling_appearance(const Client *client, const FightMirror *fight, int species, const char *key);

// Asks the catalog for those who are on show, or could be sent out.
void telling_fetch(Client *client, const FightMirror *fight);
