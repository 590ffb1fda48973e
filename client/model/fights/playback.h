// A fight as it is played out, whether fought, watched or replayed. The server's view is the truth; each happening
// becomes a beat, beats are played one at a time, and `shown` is the scene as far as it has been played.
#pragma once

#include "client/model/motion.h"
#include "client/text/kits.h"
#include "proto/view_places.h"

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
    bool has_bolted;
    char name[NAME_SIZE];
    int species;
    bool is_moonlit;
    char figure[KEY_SIZE]; // for one who is not a creature
    int slot;
    bool has_energy;
    int energy;
    int level;
    int hp;
    int hp_before; // before the beat on show
    int max_hp;
    bool statuses[STATUS_COUNT];
    Marks marks;
} ShownSide;

// The figures and types of everyone in a replay, as they were when it was recorded.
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

typedef struct Playback {
    bool is_open; // from its first view until the player leaves its result
    bool is_watched;
    const Cast *cast; // borrowed; with one, nothing is taken from the catalog
    FightView view;
    Arena arena;
    ShownSide shown[SIDE_COUNT];        // by Side
    ShownSide shown_at[PLACES_MAX + 1]; // in a double battle these stand in for `shown`, by place
    int front_place;                    // in a hollow together shown_at has every trainer, and `shown` this one
    Beat beats[BEATS_MAX];              // the log, oldest first
    int beat_count;
    int played_count;
    bool is_playing;      // the last beat played is still on show
    int64_t next_beat_ms; // when the next beat is due; after the last, when that ended
    int64_t held_since_ms;
    int64_t held_until_ms;
    int party_turn; // the last at which the party opened after a faint
} Playback;

void playback_clear(Playback *fight);

// The view's text and lists must last until the next view is added.
void playback_add(Playback *fight, const FightView *view, int64_t now_ms);
int64_t playback_advance(Playback *fight, int64_t now_ms);
void playback_hurry(Playback *fight, int64_t now_ms);

// The beat that is on show, or with `back` an earlier one. NULL if there is none, or the playback has caught up.
const Beat *playback_beat(const Playback *fight, int back);

// Whether the fight's very first beat is on show.
bool playback_is_opening(const Playback *fight);

Sentence word_beat(const Beat *beat, const FightView *view);
bool beat_is_foes_doing(const Beat *beat);

Motion playback_motion(const Playback *fight);

Appearance playback_appearance(const Client *client, const Playback *fight, const ShownSide *shown);

// Of a trainer or a monster. NULL while it is being fetched.
const Figure *playback_figure(const Client *client, const Playback *fight, const char *key);

// Asks the catalog for those who are on show, or could be sent out.
void playback_fetch(Client *client, const Playback *fight);
