#include "common/fight/opponent/greedy.h"

#include "common/base/number.h"
#include "common/fight/battle/forecast.h"
#include "common/fight/battle/spots.h"

// Its rules, least urgent first.
typedef enum Urgency { NEVER_CHOSEN, ATTACK, SPECIAL, DRINK, FINISH_WITH_SPECIAL, FINISH, CURE } Urgency;

static Urgency urgency_of(const Battle *battle, const Content *content, Choice choice, const Forecast *attack) {
    SpotId spot = battle_chooser(battle, &choice);
    const BattleCreature *own = CREATURE_AT(battle, spot);
    int foe_hp = CREATURE_AT(battle, battle_target(battle, spot, choice.target_place))->creature.hp;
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
    int hp = PARTY_AT(battle, battle_chooser(battle, &choice))->members[choice.target.slot].creature.hp;
    return 1 + hp * int_max(1, forecast.reserve_deals) / int_max(1, forecast.reserve_takes);
}

// Between equally urgent strikes, it goes for the foe that it would fell sooner.
static int score_of(const Battle *battle, const Content *content, Choice choice, Forecast attacks[static TEAM_PLACES]) {
    enum { SHARES = 1000 };
    SpotId foe = battle_target(battle, battle_chooser(battle, &choice), choice.target_place);
    Forecast *attack = &attacks[spot_rank(foe)];
    if (choice.action == ACTION_ATTACK) {
        *attack = battle_forecast(battle, content, choice); // attacks are listed first
    }
    int share = int_min(SHARES - 1, SHARES * attack->damage_least / CREATURE_AT(battle, foe)->creature.hp);
    return SHARES * (int)urgency_of(battle, content, choice, attack) + share;
}

Choice greedy_choice(const Battle *battle, const Content *content, SeatId seat) {
    Choices legal = battle_choices(battle, content, seat, &(Pack){0});
    bool must_replace = battle_is_replacing(battle);
    Choice best = legal.list[0];
    Forecast attacks[TEAM_PLACES] = {0};
    int best_score = 0;
    for (int i = 0; i < legal.count; i++) {
        int score = must_replace ? matchup_of(battle, content, legal.list[i])
                                 : score_of(battle, content, legal.list[i], attacks);
        if (score > best_score) {
            best = legal.list[i];
            best_score = score;
        }
    }
    return best;
}
