// The tournaments in memory: every unfinished one, and the latest that have finished. Nothing here points to a Player,
// so entrants come into memory and leave it as anyone does. In a world of several servers only the steward has them
// (servers.h). Whoever changes one is moved there, and so are the players of each game.
#pragma once

#include "server/features.h"

enum {
    UNFINISHED_MAX = 100, // that players hold, on the whole server
    FINISHED_MAX = 100,   // that are kept
    HELD_MAX = 3,         // unfinished, by one player
    ENTERED_MAX = 8,      // likewise
};

#define UNNAMED_TOURNAMENT "Tournament" // stands for a name that is withheld

// A player's part in a tournament, or a place that the computer has taken.
typedef struct Entry {
    int64_t id;
    int64_t tournament;
    PlayerId player; // 0 for the computer, and once the account is deleted
    char name[NAME_SIZE];
    bool is_computer;
    EntryStatus status;
    int rating;
    int seed; // 0 until the start
    int rest_s;
    SpeciesList team; // empty for duels, and in a dealt format
    Race race;
    Archetype archetype;
    bool has_news; // the player is to be sent tournament.update. This is not stored
} Entry;

// The wait for a match's next game. It is not stored, so it begins afresh after a restart.
typedef struct GameWait {
    int64_t since_ms;
    int64_t rests_until_ms[PAIRED];
    bool has_come[PAIRED];
    int extensions;
    bool is_missing;       // its game has begun, and has not been in memory since `since_ms`
    int64_t next_fetch_ms; // of players who are on another server
} GameWait;

// One of the bracket's matches, with its fights.
typedef struct Fixture {
    int64_t id;
    int64_t tournament;
    int number;      // its index in the bracket
    Pairing pairing; // as last saved
    FightId games[GAMES_MAX];
    int game_count;
    FightId live; // or 0
    GameWait wait;
} Fixture;

typedef struct TournamentTerms {
    char name[NAME_SIZE];
    TournamentSystem system;
    int best_of;
    MatchKind kind;
    char format[KEY_SIZE]; // empty for duels
    bool is_double;
    bool is_by_invitation;
    bool fills;
    int places;       // 0 unless the holder has set a number
    int64_t starts_s; // or 0
} TournamentTerms;

typedef struct Tournament {
    int64_t id;
    TournamentTerms terms;
    bool is_weekly;
    PlayerId holder; // 0 for the weekly one, and once the account is deleted
    char holder_name[NAME_SIZE];
    TournamentState state;
    bool is_called_off;
    int winner; // a seed, or NO_SEED
    int64_t created_s;
    int64_t ended_s;

    // Each of these is owned. From the start there is an entry for each seed, in order, and a fixture for each match.
    Entry *entries;
    int entry_count;
    int entry_capacity;
    Bracket bracket;
    Fixture *fixtures;
    int fixture_count;
    int fixture_capacity;

    struct Tournament *prev, *next;
} Tournament;

typedef struct Tournaments {
    Tournament *all; // newest first
    int64_t due_ms;  // nothing needs doing before this,
    int64_t due_s;   // or before this Unix time
    int64_t next_unattended_ms;
    WeeklySettings weekly; // as last acted on
} Tournaments;

typedef struct TournamentPart {
    bool is_awaited; // a game waits for their fight to end
} TournamentPart;

#define tournament_part(player) PLAYER_PART(player, TournamentPart, FEATURE_tournaments)

static inline Tournaments *tournaments_of(const Runtime *runtime) {
    return runtime->states[FEATURE_tournaments];
}

// Has the timers look over every tournament by then.
static inline void tournaments_wake_at(Runtime *runtime, int64_t due_ms) {
    tournaments_of(runtime)->due_ms = earlier(tournaments_of(runtime)->due_ms, due_ms);
}

static inline void tournaments_wake(Runtime *runtime) {
    tournaments_wake_at(runtime, runtime->now.monotonic_ms);
}

// For a side that has an entrant.
static inline Entry *fixture_entry(const Tournament *tournament, const Fixture *fixture, int side) {
    return &tournament->entries[fixture->pairing.seeds[side] - 1];
}

static inline int terms_places(const TournamentTerms *terms) {
    return terms->places > 0 ? terms->places : system_entrants_max(terms->system);
}
