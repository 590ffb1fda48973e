#include "common/fight/opponent/greedy.h"

#include "common/base/number.h"
#include "common/fight/battle/forecast.h"

// Its rules, least urgent first.
typedef enum Urgency { NEVER_CHOSEN, ATTACK, SPECIAL, DRINK, FINISH_WITH_SPECIAL, FINISH, CURE } Urgency;

static Urgency urgency_of(const Battle *battle, const Content *content, Choice choice, const Forecast *attack) {
    const BattleCreature *own = party_active(&battle->parties[choice.actor.seat]);
    int foe_hp = party_active(&battle->parties[engine_other_seat(choice.actor.seat)])->creature.hp;
    if (choice.action == ACTION_ATTACK) {
        return attack->damage_least >= foe_hp ? FINISH : ATTACK;
    }
    if (choice.action == ACTION_SPECIAL) {
        Forecast special = battle_forecast(battle, content, choice);
        bool is_worth_it = special.status != STATUS_NONE || special.damage_least - special.cost > attack->damage_least;
        return special.damage_least >= foe_hp ? FINISH_WITH_SPECIAL : is_worth_it ? SPECIAL : NEVER_CHOSEN;
    }
    if (choice.action == ACTION_ITEM && choice.item == ITEM_POTION) {
        return own->creature.hp * 2 < battle_creature_max_hp(own, content) ? DRINK : NEVER_CHOSEN;
    }
    return choice.action == ACTION_ITEM ? CURE : NEVER_CHOSEN;
}

// Hits that the reserve can survive, times the damage of each of its own.
static int matchup_of(const Battle *battle, const Content *content, Choice choice) {
    if (choice.action != ACTION_SWITCH) {
        return 0;
    }
    Forecast forecast = battle_forecast(battle, content, choice);
    int hp = battle->parties[choice.actor.seat].members[choice.target.slot].creature.hp;
    return 1 + hp * int_max(1, forecast.reserve_deals) / int_max(1, forecast.reserve_takes);
}

Choice greedy_choice(const Battle *battle, const Content *content, SeatId seat) {
    Choices legal = battle_choices(battle, content, seat, &(Pack){0});
    bool must_replace = party_active(&battle->parties[seat])->creature.hp == 0;
    Choice best = legal.list[0];
    Forecast attack = battle_forecast(battle, content, best); // the attack is listed first, if it is legal
    int best_score = 0;
    for (int i = 0; i < legal.count; i++) {
        int score = must_replace ? matchup_of(battle, content, legal.list[i])
                                 : (int)urgency_of(battle, content, legal.list[i], &attack);
        if (score > best_score) {
            best = legal.list[i];
            best_score = score;
        }
    }
    return best;
}
