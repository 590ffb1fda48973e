#include "common/fight/battle/damage.h"

#include "common/base/number.h"

enum { FLARE_STEP_PERCENT = 25, PRIORITY_STEP = 1000 };

static int scaled_damage(const Attack *attack, const Creature *attacker, const Creature *target, const Content *content,
                         int64_t ten_thousandths) {
    const Species *target_species = content_species(content, target->species);
    // Kept as one fraction and rounded once, or the roll and the advantage would vanish from small hits.
    int64_t denominator = INT64_C(100) * creature_stats(target, target_species).defense;
    int64_t numerator = (int64_t)attack->power * (attacker->level + 5) *
                        creature_stats(attacker, content_species(content, attacker->species)).attack;
    numerator = numerator > denominator ? numerator : denominator;
    numerator *= ten_thousandths * (type_set_has(target_species->weaknesses, attack->type) ? 3 : 2);
    denominator *= 20000;
    return int_max(1, (int)((2 * numerator + denominator) / (2 * denominator)));
}

int battle_damage(const Attack *attack, const Creature *attacker, const Creature *target, const Content *content,
                  int roll_percent) {
    return scaled_damage(attack, attacker, target, content, INT64_C(100) * roll_percent);
}

static int effect_percent(Effect effect, Exposure exposure, int glow) {
    switch (effect) {
    case EFFECT_PRY: return exposure.is_defending ? 150 : 100;
    case EFFECT_WAYLAY: return exposure.is_switching_in || exposure.drank_potion ? 200 : 100;
    case EFFECT_RETORT: return exposure.chose_special ? 175 : 100;
    case EFFECT_FLARE: return 100 + FLARE_STEP_PERCENT * int_max(0, glow);
    default: return 100;
    }
}

static int percent_by(const Battle *battle, SpotId spot, const Species *species, Trait trait) {
    const Creature *creature = &CREATURE_AT(battle, spot)->creature;
    const Stint *stint = &PLACE_AT(battle, spot)->stint;
    switch (trait) {
    case TRAIT_EAGER: return stint->has_attacked ? 100 : 150;
    case TRAIT_COILED: return stint->has_just_defended ? 175 : 100;
    case TRAIT_LAST_LIGHT: return creature->hp * 3 <= creature_max_hp(creature, species) ? 150 : 100;
    default: return 100;
    }
}

int trait_attack_percent(const Battle *battle, SpotId spot, const Species *species) {
    return percent_by(battle, spot, species, species->trait);
}

Trait boosting_trait(const Battle *battle, SpotId spot, const Species *species) {
    const Boons *boons = &PARTY_AT(battle, spot)->boons;
    Trait best = species->trait;
    for (Trait lent = 0; boons->traits != 0 && lent < TRAIT_COUNT; lent++) {
        if (boons_lend(boons, lent) &&
            percent_by(battle, spot, species, lent) > percent_by(battle, spot, species, best)) {
            best = lent;
        }
    }
    return best;
}

static int64_t with_boons(const Battle *battle, Strike strike, Type type, int64_t share) {
    const Boons *own = &PARTY_AT(battle, strike.spot)->boons;
    int dealt = (strike.is_special ? own->special_percent : own->attack_percent) +
                (type_set_has((TypeSet)own->favoured, type) ? FAVOURED_PERCENT : 0);
    return share * (100 + dealt) * (100 + PARTY_AT(battle, strike.target)->boons.harm_percent) / 10000;
}

Hit battle_hit(const Battle *battle, const Content *content, Strike strike, int roll_percent) {
    const BattleCreature *own = CREATURE_AT(battle, strike.spot);
    const BattleCreature *foe = CREATURE_AT(battle, strike.target);
    const Species *species = battle_creature_species(own, content);
    const Species *foe_species = battle_creature_species(foe, content);
    int glow = PLACE_AT(battle, strike.spot)->stint.glow;
    const Attack *attack = species_attack(species, strike.is_special);
    int by_glow = 100 + GLOW_STEP_PERCENT * glow;
    int by_effect = effect_percent(attack->effect, strike.exposure, glow);
    int by_trait = percent_by(battle, strike.spot, species, boosting_trait(battle, strike.spot, species));
    Hit hit = {
        .damage = scaled_damage(
            attack, &own->creature, &foe->creature, content,
            with_boons(battle, strike, attack->type, (int64_t)roll_percent * by_glow * by_effect * by_trait / 10000)),
        .advantage = type_set_has(foe_species->weaknesses, attack->type),
        .is_defended = strike.exposure.is_defending && attack->effect != EFFECT_PRY,
        .is_glancing = strike.exposure.is_switching_in && !strike.is_special && attack->effect != EFFECT_WAYLAY,
        .effect_boosted = by_effect > 100,
        .trait_boosted = by_trait > 100,
        .is_padded =
            strike.exposure.is_switching_in && battle_has_trait(battle, strike.target, foe_species, TRAIT_PADDED),
        .is_sheltered = PLACE_AT(battle, strike.target)->has_awning,
    };
    int halvings = hit.is_defended + hit.is_glancing + hit.is_padded + hit.is_sheltered;
    hit.damage = int_max(1, hit.damage >> halvings);
    return hit;
}

int strike_order(const Species *species, bool is_special) {
    Effect effect = species_attack(species, is_special)->effect;
    return species->speed + PRIORITY_STEP * ((effect == EFFECT_DART) - (effect == EFFECT_HEAVE));
}
