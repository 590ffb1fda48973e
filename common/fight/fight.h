// The one interface to fights of every kind: list the choices, apply one, look at a seat. A Fight is a plain value
// with its own RNG and any secret choice, so a stored copy goes on exactly as the original would. It refers to
// players by id and never changes their records; whoever runs it acts on the happenings.
#pragma once

#include "common/fight/battle/battle.h"
#include "common/fight/duel/duel.h"
#include "common/fight/match.h"
#include "common/fight/opponent/opponent.h"
#include "common/fight/origin.h"
#include "common/fight/setting.h"
#include "common/fight/turn/forecast.h"
#include "common/fight/turn/threat.h"
#include "common/model/finery.h"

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
    TeamId team;
    Controller controller;
    char name[NAME_SIZE]; // empty for a wild creature, and for monsters
    bool is_guest;        // helps in a fight that their own story is not at, so its prize is not for them
    PlayerId departed;    // the player who has gone on to another fight, or whose party the computer plays
    Attire attire;        // its player's as the fight began, which is only for show
} Seat;

// In a fight that is lent, nothing is its players' own, so it leaves their records as they were.
typedef struct Loan {
    bool is_lent;
    int lanterns; // a bit for each Lantern that is left. They stand in for any Pack that the fight is given
} Loan;

typedef struct Fight {
    FightId id;
    FightKind kind;
    int turn; // from 1; rises each time that something is settled
    Seat seats[SEATS_MAX];
    int seat_count;
    union {
        Battle battle;
        Duel duel;
    } engine_state; // private to common/fight/ and to the table that stores it, as the build checks
    FightOrigin origin;
    FightSetting setting;
    Loan loan;
    Match match; // zero unless players, or a player and a stand-in, fight each other
} Fight;

// All that everyone may know of one contender. Its strings last as long as the fight and the content.
typedef struct Contender {
    const char *name;
    const Species *species; // of a creature
    const char *figure;     // the key of a trainer's or a monster's figure
    const Attack *normal;
    const Attack *special;
    int place; // see seat.h
    int level;
    int hp;
    int max_hp;
    bool has_energy;
    int energy;
    bool statuses[STATUS_COUNT];
    bool has_had[STATUS_COUNT]; // in this fight
    bool is_extra;              // see fight_add_extra
    bool is_moonlit;

    // Only of a creature that is out.
    int glow;
    int hush_rounds;
    int tether_rounds;
    int fuse_rounds;
    int fuse_damage;
    bool has_awning;
    bool is_trait_ready; // it will add to the next attack, or has uses left
    bool has_temper;     // it is wild
    Temper temper;
} Contender;

typedef struct Lineup {
    int size;
    int active;       // the slot of the contender that is out, or in front
    bool is_together; // all of them are out at once
} Lineup;

// Opens a fight that has been seated (see seating.h).
void fight_begin(Fight *fight, const Content *content, Happenings *happenings);

// In place of fight_begin and fight_continue, for a fight that only the computer plays, which those would rush through.
// The first settles nothing. The second settles one pick, round or strike, and is false once the fight is over.
void fight_open(Fight *fight, const Content *content, Happenings *happenings);
bool fight_step(Fight *fight, const Content *content, Happenings *happenings);

// Empty while the seat waits, and once the fight is over.
Choices fight_choices(const Fight *fight, const Content *content, SeatId seat, const Pack *pack);

// For one of the seat's choices.
Forecast fight_forecast(const Fight *fight, const Content *content, Choice choice);

// Takes a player's choice, lets the computer answer, and settles what can be. A refusal changes nothing. A choice that
// stays secret adds no happenings and leaves the turn as it was. A seat may forfeit even while it waits.
Refusal fight_choose(Fight *fight, const Content *content, SeatId seat, Choice choice, const Pack *pack,
                     Happenings *happenings);

// The same for a player whom the computer may be playing for. A choice that is not refused takes the seat back.
Refusal fight_choose_as_player(Fight *fight, const Content *content, SeatId seat, Choice choice, const Pack *pack,
                               Happenings *happenings);

// A long stretch of `auto` can fill the happenings before it ends. So after fight_begin or fight_choose, call this with
// empty happenings until it returns false.
bool fight_continue(Fight *fight, const Content *content, Happenings *happenings);

// The computer chooses for a seat that keeps its player, until it is set back to CONTROLLER_PLAYER. A choice that the
// player has already made stands. Call fight_continue afterwards.
void fight_set_controller(Fight *fight, SeatId seat, Controller controller);

// Ends it with no winner.
void fight_call_off(Fight *fight);

// Fits a stored fight to the present content. False if it cannot go on, as when a species or a monster in it has gone.
bool fight_reconcile(Fight *fight, const Content *content);

// For draws that must come out the same if the fight's last turn is played again.
Rng *fight_rng(Fight *fight);

Awaited fight_awaited(const Fight *fight);

// Whether the seat has made a choice that is still secret.
bool fight_has_chosen(const Fight *fight, SeatId seat);
Verdict fight_verdict(const Fight *fight);

// What the verdict of a fight that is over means to the seat.
Result fight_result(const Fight *fight, SeatId seat);

// A team's first seat, which stands for the team where there is room to show only one.
SeatId fight_leader(const Fight *fight, TeamId team);

// The leader of the team that this seat is against.
SeatId fight_foe_of(const Fight *fight, SeatId seat);

Lineup fight_lineup(const Fight *fight, SeatId seat);
ContenderId fight_active(const Fight *fight, SeatId seat);
Contender fight_contender(const Fight *fight, const Content *content, SeatId seat, int slot);

// The fight's own copy of a contender. Each gives NULL for a contender of another sort.
const Creature *fight_creature(const Fight *fight, SeatId seat, int slot);
const Fighter *fight_fighter(const Fight *fight, SeatId seat, int slot);

// From now on the seat's creatures, if it has any, go by their species' names.
void fight_drop_nicknames(Fight *fight, SeatId seat);

// Whether it ended because the wild creature left.
bool fight_has_bolted(const Fight *fight);

// The coming blows of the seat's monsters, if it has any.
Threats fight_threats(const Fight *fight, SeatId seat);

// The stance that the seat holds in a duel. It is secret: only that seat may be told.
Stance fight_stance(const Fight *fight, SeatId seat);

// The choice of a trainer in a hollow together, for whom fight_has_chosen holds. Only their team may be told.
Choice fight_group_choice(const Fight *fight, SeatId seat);

// Whether its monsters were weakened by a ward.
bool fight_is_warded(const Fight *fight);

// The player whose party or trainer this is, whether or not they are there; or 0.
static inline PlayerId seat_owner(const Seat *seat) {
    return seat->player != 0 ? seat->player : seat->departed;
}

static inline bool fight_are_allies(const Fight *fight, SeatId seat, SeatId other) {
    return fight->seats[seat].team == fight->seats[other].team;
}

// The name in a team's second seat, or NULL.
static inline const char *fight_mate_name(const Fight *fight, TeamId team) {
    SeatId mate = fight_leader(fight, team) + 1;
    return mate < fight->seat_count && fight->seats[mate].team == team ? fight->seats[mate].name : NULL;
}

static inline bool fight_is_over(const Fight *fight) {
    return fight_verdict(fight) != VERDICT_OPEN;
}

// Whether the trainers themselves fight, rather than their creatures.
static inline bool fight_kind_is_in_person(FightKind kind) {
    return kind == FIGHT_DUEL || kind == FIGHT_MONSTER;
}

// Several trainers against monsters. Each trainer's seat is their place less one, and the monsters' is the last.
static inline bool fight_is_group_hollow(const Fight *fight) {
    return fight->kind == FIGHT_MONSTER && fight->seat_count > TEAM_COUNT;
}

// For a fight of one of the two kinds that players have.
static inline MatchKind fight_match_kind(const Fight *fight) {
    return fight->kind == FIGHT_DUEL ? MATCH_DUEL : MATCH_BATTLE;
}
