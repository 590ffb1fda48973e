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
    SpotId spot = battle_chooser(battle, &choice);
    Strike strike = {.spot = spot,
                     .target = battle_target(battle, spot, choice.target_place),
                     .is_special = choice.action == ACTION_SPECIAL};
    BattleCreature *own = CREATURE_AT(battle, spot);
    const BattleCreature *foe = CREATURE_AT(battle, strike.target);
    const Species *species = battle_creature_species(own, content);
    if (strike.is_special) {
        Status status = content->chart.inflicts[species->types[0]];
        forecast->cost = battle_special_cost(battle, spot, species);
        forecast->status = foe->has_had[status] ? STATUS_NONE : status;
        own->creature.hp -= forecast->cost;
    }
    Hit least = battle_hit(battle, content, strike, DAMAGE_ROLL_LOWEST);
    forecast->effect = species_attack(species, strike.is_special)->effect;
    forecast->advantage = least.advantage;
    forecast->trait = least.trait_boosted ? boosting_trait(battle, spot, species) : TRAIT_NONE;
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

static int even_hit(const Battle *battle, const Content *content, SpotId striker, SpotId target, bool is_special) {
    return battle_hit(battle, content, (Strike){.spot = striker, .target = target, .is_special = is_special}, 100)
        .damage;
}

static int harder_hit(const Battle *battle, const Content *content, SpotId striker, SpotId target) {
    return int_max(even_hit(battle, content, striker, target, false), even_hit(battle, content, striker, target, true));
}

// The most that the foe could do to the creature at `spot` this round, at an even roll.
static int threat_from(const Battle *battle, const Content *content, SpotId foe, SpotId spot) {
    const BattleCreature *member = CREATURE_AT(battle, foe);
    int cost = battle_special_cost(battle, foe, battle_creature_species(member, content));
    bool has_special = PLACE_AT(battle, foe)->stint.hush_rounds == 0 && member->creature.hp > cost;
    return has_special ? harder_hit(battle, content, foe, spot) : even_hit(battle, content, foe, spot, false);
}

// Against two foes it gives the hardest hit each way, and the reserve is faster only if it outpaces both.
static void forecast_matchup(Battle *battle, const Content *content, SpotId spot, int slot, Forecast *forecast) {
    PLACE_AT(battle, spot)->active = slot;
    PLACE_AT(battle, spot)->stint = battle_fresh_stint(battle, spot);
    int speed = battle_creature_species(CREATURE_AT(battle, spot), content)->speed;
    bool is_outpaced = false;
    for (SpotId foe = spot_first_foe(spot); foe < battle_spot_count(battle); foe += TEAM_COUNT) {
        if (battle_is_up(battle, foe)) {
            forecast->reserve_deals = int_max(forecast->reserve_deals, harder_hit(battle, content, spot, foe));
            forecast->reserve_takes = int_max(forecast->reserve_takes, harder_hit(battle, content, foe, spot));
            is_outpaced |= speed <= battle_creature_species(CREATURE_AT(battle, foe), content)->speed;
            forecast->reserve_is_faster = !is_outpaced;
        }
    }
}

static int bolt_risk(const Battle *battle, const Content *content, int damage) {
    const BattlePlace *place = PLACE_AT(battle, SEAT_SECOND);
    const BattleCreature *wild = CREATURE_AT(battle, SEAT_SECOND);
    if (battle->patience > 0 || wild->status_rounds[STATUS_PARALYSIS] > 0 || place->stint.tether_rounds > 0) {
        return 0;
    }
    return bolt_percent(battle->temper, wild->creature.hp - damage, battle_creature_max_hp(wild, content));
}

Forecast battle_forecast(const Battle *battle, const Content *content, Choice choice) {
    Battle imagined = *battle;
    Forecast forecast = {0};
    SpotId spot = battle_chooser(battle, &choice);
    const BattleCreature *own = CREATURE_AT(battle, spot);
    int max_hp = battle_creature_max_hp(own, content);
    switch (choice.action) {
    case ACTION_ATTACK:
        forecast_strike(&imagined, content, choice, &forecast);
        forecast.threat = threat_from(battle, content, battle_target(battle, spot, choice.target_place), spot);
        break;
    case ACTION_SPECIAL: forecast_strike(&imagined, content, choice, &forecast); break;
    case ACTION_HOLD_BACK:
        forecast_strike(&imagined, content, choice, &forecast);
        forecast.bolt_percent = bolt_risk(battle, content, (forecast.damage_least + forecast.damage_most) / 2);
        break;
    case ACTION_LANTERN: forecast.bolt_percent = bolt_risk(battle, content, 0); break;
    case ACTION_SWITCH:
    case ACTION_SLIP: forecast_matchup(&imagined, content, spot, choice.target.slot, &forecast); break;
    case ACTION_ITEM:
        forecast.heals = choice.item == ITEM_POTION ? int_min(potion_strength(max_hp), max_hp - own->creature.hp) : 0;
        break;
    default: break;
    }
    return forecast;
}
