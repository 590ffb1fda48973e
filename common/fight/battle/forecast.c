#include "common/fight/battle/forecast.h"

#include "common/base/number.h"
#include "common/fight/battle/damage.h"

// The foe's move that the effect is meant to punish.
static Exposure exposure_for(Effect effect) {
    return (Exposure){.is_defending = effect == EFFECT_PRY,
                      .drank_potion = effect == EFFECT_WAYLAY,
                      .chose_special = effect == EFFECT_RETORT};
}

static void forecast_strike(Battle *battle, const Content *content, Choice choice, Forecast *forecast) {
    SeatId seat = choice.actor.seat;
    BattleCreature *own = &battle->parties[seat].members[choice.actor.slot];
    const BattleCreature *foe = party_active(&battle->parties[engine_other_seat(seat)]);
    const Species *species = battle_creature_species(own, content);
    Strike strike = {.seat = seat, .is_special = choice.action == ACTION_SPECIAL};
    if (strike.is_special) {
        Status status = content->chart.inflicts[species->types[0]];
        forecast->cost = special_cost(battle_creature_max_hp(own, content), species->trait);
        forecast->status = foe->has_had[status] ? STATUS_NONE : status;
        own->creature.hp -= forecast->cost;
    }
    Hit least = battle_hit(battle, content, strike, DAMAGE_ROLL_LOWEST);
    forecast->effect = species_attack(species, strike.is_special)->effect;
    forecast->advantage = least.advantage;
    forecast->trait = least.trait_boosted ? species->trait : TRAIT_NONE;
    forecast->strikes_first = strike_order(species, strike.is_special) > battle_creature_species(foe, content)->speed;
    int most_allowed = choice.action == ACTION_HOLD_BACK ? foe->creature.hp - 1 : INT32_MAX;
    forecast->has_damage = true;
    forecast->damage_least = int_min(most_allowed, least.damage);
    forecast->damage_most = int_min(most_allowed, battle_hit(battle, content, strike, DAMAGE_ROLL_HIGHEST).damage);
    strike.exposure = exposure_for(forecast->effect);
    Hit punishing = battle_hit(battle, content, strike, 100);
    if (punishing.effect_boosted && !strike.is_special) {
        forecast->damage_if_read = int_min(most_allowed, punishing.damage);
    }
}

static int harder_hit(const Battle *battle, const Content *content, SeatId seat) {
    return int_max(battle_hit(battle, content, (Strike){.seat = seat}, 100).damage,
                   battle_hit(battle, content, (Strike){.seat = seat, .is_special = true}, 100).damage);
}

// The most that the foe who is out could do this round, at an even roll.
static int threat_to(const Battle *battle, const Content *content, SeatId seat) {
    SeatId foe = engine_other_seat(seat);
    const BattleCreature *member = party_active(&battle->parties[foe]);
    int cost = special_cost(battle_creature_max_hp(member, content), battle_creature_species(member, content)->trait);
    bool has_special = battle->parties[foe].stint.hush_rounds == 0 && member->creature.hp > cost;
    return has_special ? harder_hit(battle, content, foe)
                       : battle_hit(battle, content, (Strike){.seat = foe}, 100).damage;
}

static void forecast_matchup(Battle *battle, const Content *content, ContenderId reserve, Forecast *forecast) {
    BattleParty *party = &battle->parties[reserve.seat];
    SeatId other = engine_other_seat(reserve.seat);
    const BattleCreature *foe = party_active(&battle->parties[other]);
    party->active = reserve.slot;
    party->stint = (Stint){0};
    if (foe->creature.hp > 0) {
        forecast->reserve_deals = harder_hit(battle, content, reserve.seat);
        forecast->reserve_takes = harder_hit(battle, content, other);
        forecast->reserve_is_faster =
            battle_creature_species(party_active(party), content)->speed > battle_creature_species(foe, content)->speed;
    }
}

static int bolt_risk(const Battle *battle, const Content *content, int damage) {
    const BattleParty *party = &battle->parties[SEAT_SECOND];
    const BattleCreature *wild = party_active(party);
    if (battle->patience > 0 || wild->status_rounds[STATUS_PARALYSIS] > 0 || party->stint.tether_rounds > 0) {
        return 0;
    }
    return bolt_percent(battle->temper, wild->creature.hp - damage, battle_creature_max_hp(wild, content));
}

Forecast battle_forecast(const Battle *battle, const Content *content, Choice choice) {
    Battle imagined = *battle;
    Forecast forecast = {0};
    const BattleCreature *own = party_active(&battle->parties[choice.actor.seat]);
    int max_hp = battle_creature_max_hp(own, content);
    switch (choice.action) {
    case ACTION_ATTACK:
        forecast_strike(&imagined, content, choice, &forecast);
        forecast.threat = threat_to(battle, content, choice.actor.seat);
        break;
    case ACTION_SPECIAL: forecast_strike(&imagined, content, choice, &forecast); break;
    case ACTION_HOLD_BACK:
        forecast_strike(&imagined, content, choice, &forecast);
        forecast.bolt_percent = bolt_risk(battle, content, (forecast.damage_least + forecast.damage_most) / 2);
        break;
    case ACTION_LANTERN: forecast.bolt_percent = bolt_risk(battle, content, 0); break;
    case ACTION_SWITCH:
    case ACTION_SLIP: forecast_matchup(&imagined, content, choice.target, &forecast); break;
    case ACTION_ITEM:
        forecast.heals = choice.item == ITEM_POTION ? int_min(potion_strength(max_hp), max_hp - own->creature.hp) : 0;
        break;
    default: break;
    }
    return forecast;
}
