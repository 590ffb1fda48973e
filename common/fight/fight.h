// The one interface to fights of every kind: list the choices, apply one, look at a side. A Fight is a plain value
// with its own RNG and any secret choice, so a stored copy goes on exactly as the original would. It refers to
// players by id and never changes their records; whoever runs it acts on the happenings.
#pragma once

#include "common/fight/battle/battle.h"
#include "common/fight/duel/duel.h"
#include "common/fight/match.h"
#include "common/fight/opponent/opponent.h"

typedef int64_t FightId;
typedef int64_t PlayerId; // 0 is nobody

typedef enum FightKind {
    FIGHT_RIVAL,
    FIGHT_WILD,
    FIGHT_BATTLE,
    FIGHT_DUEL,
    FIGHT_MONSTER,
    FIGHT_TRAINER,
    FIGHT_KIND_COUNT
} FightKind;
extern const Words fight_kind_words;

typedef struct Seat {
    PlayerId player; // 0 for the computer, and for a player who has gone on to another fight
    Mind mind;
    char name[NAME_SIZE]; // empty for a wild creature, and for monsters
    PlayerId departed;    // the player who has gone on to another fight, for a rematch
} Seat;

typedef struct Fight {
    FightId id;
    FightKind kind;
    int turn; // from 1; rises each time that something is settled
    Seat seats[SIDE_COUNT];
    union { // the state of whichever rules the kind uses
        Battle battle;
        Duel duel;
    };
    int64_t post; // with a beacon's guard: the post's id and serial
    int64_t post_serial;
    Prize prize; // for the first side, if it wins or catches
    Match match; // zero against the valley
} Fight;

// All that both sides may know of one contender. Its strings last as long as the fight and the content.
typedef struct Contender {
    const char *name;
    const Species *species; // of a creature
    const char *figure;     // the key of anyone else's
    const Attack *normal;
    const Attack *special;
    int level;
    int hp;
    int max_hp;
    bool has_energy;
    int energy;
    bool statuses[STATUS_COUNT];
} Contender;

typedef struct Lineup {
    int size;
    int active;       // the slot of the contender that is out, or in front
    bool is_together; // all of them are out at once
} Lineup;

// Opens a fight whose kind, seats and rules' state are filled in.
void fight_begin(Fight *fight, const Content *content, Happenings *happenings);

// Empty while the side waits, and once the fight is over.
Choices fight_choices(const Fight *fight, const Content *content, Side side, const Pack *pack);

// Takes a player's choice, lets the computer answer, and settles what can be. A refusal changes nothing. A choice that
// stays secret adds no happenings and leaves the turn as it was. A side may forfeit even while it waits.
Refusal fight_choose(Fight *fight, const Content *content, Side side, Choice choice, const Pack *pack,
                     Happenings *happenings);

// Settles more of a fight whose happenings filled up, as a long stretch of `auto` can. False if there is nothing more.
// Whoever calls fight_begin or fight_choose calls this until then, with empty happenings each time.
bool fight_go_on(Fight *fight, const Content *content, Happenings *happenings);

// Ends it with no winner.
void fight_call_off(Fight *fight);

Awaited fight_awaited(const Fight *fight);
Verdict fight_verdict(const Fight *fight);
Lineup fight_lineup(const Fight *fight, Side side);
Contender fight_contender(const Fight *fight, const Content *content, Side side, int slot);

static inline bool fight_is_over(const Fight *fight) {
    return fight_verdict(fight) != VERDICT_OPEN;
}

// Whether the trainers themselves fight, rather than their creatures.
static inline bool fight_kind_is_in_person(FightKind kind) {
    return kind == FIGHT_DUEL || kind == FIGHT_MONSTER;
}

// For a fight of one of the two kinds that players have.
static inline MatchKind fight_match_kind(const Fight *fight) {
    return fight->kind == FIGHT_DUEL ? MATCH_DUEL : MATCH_BATTLE;
}
