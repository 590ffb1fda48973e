// What expeditions are made from (docs/expedition.md): charms, bargains, the people who are met, and hollows. The
// Content owns all of it. Each list is in order of key, so that the order of a host's files changes no expedition.
#pragma once

#include "common/model/boons.h"
#include "common/model/monster.h"

enum {
    WAYSIDE_ENTRIES_MAX = 128, // of each kind
    CHARM_NAME_COLUMNS = 18,
    CHARM_ABOUT_COLUMNS = 76,
    WAYSIDE_LINE_COLUMNS = 150,
};

// The ways in which a charm can bend the rules. Each has an amount, and those of several charms add up.
typedef enum CharmRule {
    CHARM_ATTACK, // this and the next four are those of Boons
    CHARM_SPECIAL,
    CHARM_HARM,
    CHARM_GLOW,
    CHARM_REPRIEVES,
    CHARM_MEND,         // the percent of their HP that standing creatures regain at each stage
    CHARM_PATIENCE,     // how often a wild creature may be provoked before its temper shows
    CHARM_CATCH_MEND,   // the percent of its HP that a catch regains
    CHARM_CATCH_LEVELS, // that a catch gains
    CHARM_WIN_LEVELS,   // added to what beating a trainer gives
    CHARM_FOE_LEVELS,
    CHARM_COINS, // percent more for a win
    CHARM_SCORE, // percent more for everything
    CHARM_RULE_COUNT
} CharmRule;

// What every entry begins with.
typedef struct WaysideEntry {
    const char *key;
    const char *name;
    const char *line; // what a charm does; or what is said or seen on arriving
} WaysideEntry;

// Something found on an expedition, which bends the rules until that run ends. It is not a keepsake, which a great
// monster leaves for good.
typedef struct Charm {
    WaysideEntry entry;
    int id; // the hash of its key, by which a stored run names it
    int amounts[CHARM_RULE_COUNT];
    int favoured; // this and the next are those of Boons
    int traits;
    bool is_burden; // it is never found or sold, but only taken on as a price
} Charm;

// What taking an option does to a run. An amount below 0 is a price.
typedef struct Deal {
    int hp_percent; // a gain wakes the fainted, and a loss fells nobody
    int coins;
    int levels;      // for the whole party
    int lead_levels; // for the creature that leads
    int lanterns;    // how many of the best are given up
    const Charm *charm;
    const Charm *burden;
} Deal;

typedef struct Bargain {
    WaysideEntry entry;
    Deal deal;
    bool gives_charm;    // one that the seed draws
    bool gives_creature; // likewise
    int creature_levels; // above those of the stage's wild creatures
} Bargain;

// A trainer or a keeper. The seed draws their party from their types.
typedef struct Wanderer {
    WaysideEntry entry;
    TypeSet types;
} Wanderer;

typedef struct WaysideHollow {
    WaysideEntry entry;
    MonsterGroup monsters;
} WaysideHollow;

typedef struct Wayside {
    Charm charms[WAYSIDE_ENTRIES_MAX];
    Bargain bargains[WAYSIDE_ENTRIES_MAX];
    Wanderer trainers[WAYSIDE_ENTRIES_MAX];
    Wanderer keepers[WAYSIDE_ENTRIES_MAX];
    WaysideHollow hollows[WAYSIDE_ENTRIES_MAX];
    int charm_count;
    int bargain_count;
    int trainer_count;
    int keeper_count;
    int hollow_count;
} Wayside;

// NULL if there is none.
const Charm *wayside_charm(const Wayside *wayside, int id);

// Adds what the charm does in battle.
void boons_add_charm(Boons *boons, const Charm *charm);
