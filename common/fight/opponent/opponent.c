#include "common/fight/opponent/opponent.h"

#include "common/base/number.h"

#include <assert.h>

DEFINE_WORDS(mind_words, "player", "random", "wild", "keen");

typedef struct Reading {
    const Content *content;
    const Team *own;
    const Team *foes;
} Reading;

// The damage of a creature's better attack, at an even roll.
static int best_damage(const Reading *reading, const Creature *attacker, const Creature *target) {
    const Species *species = content_species(reading->content, attacker->species);
    return int_max(battle_damage(&species->normal, attacker, target, reading->content, 100),
                   battle_damage(&species->special, attacker, target, reading->content, 100));
}

// Favours the reserve that would fell the foe in the fewest blows for those that it can take.
static int keen_switch_weight(const Reading *reading, int slot) {
    const Creature *reserve = &reading->own->members[slot].creature;
    const Creature *foe = &team_active(reading->foes)->creature;
    int edge = int_min(30, 10 * best_damage(reading, reserve, foe) * reserve->hp /
                               (best_damage(reading, foe, reserve) * int_max(1, foe->hp)));
    return 1 + edge * edge * edge;
}

// Each choice is weighted by how often the foe makes the one that it beats.
static int keen_weight(const Reading *reading, Choice choice) {
    const Creature *own = &team_active(reading->own)->creature;
    const Combatant *foe = team_active(reading->foes);
    const Species *species = content_species(reading->content, own->species);
    const int *habits = reading->foes->habits;
    int rounds = 3 + habits[ACTION_ATTACK] + habits[ACTION_SPECIAL] + habits[ACTION_DEFEND];
    bool is_helpless = foe->status_rounds[STATUS_PARALYSIS] > 0;
    bool can_finish =
        battle_damage(&species->normal, own, &foe->creature, reading->content, DAMAGE_ROLL_LOWEST) >= foe->creature.hp;
    switch (choice.action) {
    case ACTION_ATTACK: return can_finish ? 1000 : 10 + 60 * (1 + habits[ACTION_DEFEND]) / rounds;
    case ACTION_SPECIAL:
        return (is_helpless || reading->foes->defended_last ? 120 : 0) + 70 * (1 + habits[ACTION_ATTACK]) / rounds;
    case ACTION_DEFEND: return is_helpless ? 0 : 60 * habits[ACTION_SPECIAL] / rounds + 4;
    case ACTION_ITEM: return choice.item != ITEM_POTION ? 200 : 40 * (own->hp * 3 < creature_max_hp(own, species));
    default: return 0;
    }
}

static int weight_of(const Reading *reading, Mind mind, Choice choice) {
    static const int weights[][ACTION_COUNT] = {
        [MIND_RANDOM] = {[ACTION_ATTACK] = 1, [ACTION_SPECIAL] = 1, [ACTION_DEFEND] = 1},
        [MIND_WILD] = {[ACTION_ATTACK] = 4, [ACTION_SPECIAL] = 1, [ACTION_DEFEND] = 1},
    };
    if (team_active(reading->own)->creature.hp > 0) {
        return mind == MIND_KEEN ? keen_weight(reading, choice) : weights[mind][choice.action];
    }
    if (choice.action != ACTION_SWITCH) {
        return 0;
    }
    return mind == MIND_KEEN ? keen_switch_weight(reading, choice.slot) : 1;
}

Choice opponent_choice(const Battle *battle, const Content *content, Side side, Mind mind, Rng *rng) {
    Choices legal = battle_choices(battle, content, side, &(Pack){0});
    Reading reading = {content, &battle->teams[side], &battle->teams[side_other(side)]};
    int total = 0;
    for (int i = 0; i < legal.count; i++) {
        total += weight_of(&reading, mind, legal.list[i]);
    }
    assert(total > 0);
    int draw = rng_between(rng, 1, total);
    for (int i = 0; i < legal.count; i++) {
        draw -= weight_of(&reading, mind, legal.list[i]);
        if (draw <= 0) {
            return legal.list[i];
        }
    }
    return (Choice){.action = ACTION_ATTACK};
}
