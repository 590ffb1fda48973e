#include "common/fight/opponent/opponent.h"

#include "common/base/number.h"

#include <assert.h>

DEFINE_WORDS(controller_words, "player", "random", "wild", "keen");

typedef struct Situation {
    const Content *content;
    const BattleParty *own;
    const BattleParty *foes;
} Situation;

// The damage of a creature's better attack, at an even roll.
static int best_damage(const Situation *situation, const Creature *attacker, const Creature *target) {
    const Species *species = content_species(situation->content, attacker->species);
    return int_max(battle_damage(&species->normal, attacker, target, situation->content, 100),
                   battle_damage(&species->special, attacker, target, situation->content, 100));
}

// Favours the reserve with the best ratio of hits that it can survive to hits that it needs to win.
static int keen_switch_weight(const Situation *situation, int slot) {
    const Creature *reserve = &situation->own->members[slot].creature;
    const Creature *foe = &party_active(situation->foes)->creature;
    int edge = int_min(30, 10 * best_damage(situation, reserve, foe) * reserve->hp /
                               (best_damage(situation, foe, reserve) * int_max(1, foe->hp)));
    return 1 + edge * edge * edge;
}

// Each choice is weighted by how often the foe makes the one that it beats.
static int keen_weight(const Situation *situation, Choice choice) {
    const Creature *own = &party_active(situation->own)->creature;
    const BattleCreature *foe = party_active(situation->foes);
    const Species *species = content_species(situation->content, own->species);
    const int *habits = situation->foes->habits;
    int rounds = 3 + habits[ACTION_ATTACK] + habits[ACTION_SPECIAL] + habits[ACTION_DEFEND];
    bool is_helpless = foe->status_rounds[STATUS_PARALYSIS] > 0;
    bool can_finish = battle_damage(&species->normal, own, &foe->creature, situation->content, DAMAGE_ROLL_LOWEST) >=
                      foe->creature.hp;
    switch (choice.action) {
    case ACTION_ATTACK: return can_finish ? 1000 : 10 + 60 * (1 + habits[ACTION_DEFEND]) / rounds;
    case ACTION_SPECIAL:
        return (is_helpless || situation->foes->defended_last ? 120 : 0) + 70 * (1 + habits[ACTION_ATTACK]) / rounds;
    case ACTION_DEFEND: return is_helpless ? 0 : 60 * habits[ACTION_SPECIAL] / rounds + 4;
    case ACTION_ITEM: return choice.item != ITEM_POTION ? 200 : 40 * (own->hp * 3 < creature_max_hp(own, species));
    default: return 0;
    }
}

static int weight_of(const Situation *situation, Controller controller, Choice choice) {
    static const int weights[][ACTION_COUNT] = {
        [CONTROLLER_RANDOM] = {[ACTION_ATTACK] = 1, [ACTION_SPECIAL] = 1, [ACTION_DEFEND] = 1},
        [CONTROLLER_WILD] = {[ACTION_ATTACK] = 4, [ACTION_SPECIAL] = 1, [ACTION_DEFEND] = 1},
    };
    if (party_active(situation->own)->creature.hp > 0) {
        return controller == CONTROLLER_KEEN ? keen_weight(situation, choice) : weights[controller][choice.action];
    }
    if (choice.action != ACTION_SWITCH) {
        return 0;
    }
    return controller == CONTROLLER_KEEN ? keen_switch_weight(situation, choice.target.slot) : 1;
}

Choice opponent_choice(const Battle *battle, const Content *content, SeatId seat, Controller controller, Rng *rng) {
    Choices legal = battle_choices(battle, content, seat, &(Pack){0});
    Situation situation = {content, &battle->parties[seat], &battle->parties[engine_other_seat(seat)]};
    int total = 0;
    for (int i = 0; i < legal.count; i++) {
        total += weight_of(&situation, controller, legal.list[i]);
    }
    assert(total > 0);
    int draw = rng_between(rng, 1, total);
    for (int i = 0; i < legal.count; i++) {
        draw -= weight_of(&situation, controller, legal.list[i]);
        if (draw <= 0) {
            return legal.list[i];
        }
    }
    return (Choice){.action = ACTION_ATTACK};
}
