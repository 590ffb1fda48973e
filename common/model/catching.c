#include "common/model/catching.h"

#include "common/base/number.h"

DEFINE_WORDS(lantern_words, "plain", "bright", "radiant", "star", "swift", "iron", "hearth", "dew");

enum { ALPHA_MAX = 255, SWIFT_SPEED = 100, HEARTH_FRIENDSHIP = 200 };

typedef struct LanternRow {
    int bonus_halves; // the bonus times two, so that 1.5 is whole
    bool never_fails;
    int (*catch_rate)(const Species *species); // NULL for the species' own
    void (*effect)(Creature *caught, const Species *species);
} LanternRow;

static int swift_rate(const Species *species) {
    return species->catch_rate * (species->speed >= SWIFT_SPEED ? 4 : 1);
}

static int iron_rate(const Species *species) {
    static const int change_by_hundred_kg[] = {-20, 0, 20, 30};
    return int_max(1, species->catch_rate + change_by_hundred_kg[int_min(species->weight_hg / 1000, 3)]);
}

static void raise_friendship(Creature *caught, const Species *species) {
    (void)species;
    caught->friendship = HEARTH_FRIENDSHIP;
}

static const LanternRow lanterns[LANTERN_COUNT] = {
    [LANTERN_PLAIN] = {.bonus_halves = 2},
    [LANTERN_BRIGHT] = {.bonus_halves = 3},
    [LANTERN_RADIANT] = {.bonus_halves = 4},
    [LANTERN_STAR] = {.never_fails = true},
    [LANTERN_SWIFT] = {.bonus_halves = 2, .catch_rate = swift_rate},
    [LANTERN_IRON] = {.bonus_halves = 2, .catch_rate = iron_rate},
    [LANTERN_HEARTH] = {.bonus_halves = 2, .effect = raise_friendship},
    [LANTERN_DEW] = {.bonus_halves = 2, .effect = creature_heal},
};

int catch_odds(Lantern lantern, const Species *species, int hp, int max_hp) {
    const LanternRow *row = &lanterns[lantern];
    int rate = row->catch_rate ? row->catch_rate(species) : species->catch_rate;
    // One division, last: a draw is whole, so it is at most alpha exactly when it is at most alpha rounded down.
    int alpha = (3 * max_hp - 2 * hp) * rate * row->bonus_halves / (3 * max_hp * 2);
    return (row->never_fails ? ALPHA_MAX : int_clamp(alpha, 1, ALPHA_MAX)) + 1;
}

bool catch_attempt(Lantern lantern, Creature *wild, const Species *species, int draw) {
    if (draw >= catch_odds(lantern, species, wild->hp, creature_max_hp(wild, species))) {
        return false;
    }
    if (lanterns[lantern].effect) {
        lanterns[lantern].effect(wild, species);
    }
    return true;
}
