#include "client/bot/story/sketch.h"

#include "common/base/number.h"

#include <string.h>

enum { AVERAGE_TALENT = 8, PRIORITY_STEP = 1000 };

// What things are worth, where a creature's whole HP is 1.
static const float STANDING = 0.25F;     // to be up at all
static const float NEW_STATUS = 0.08F;   // an antidote may undo it
static const float BINDING = 0.06F;      // a hush or a tether
static const float ROUNDS_FACING = 2.0F; // how long two fresh creatures are likely to face each other

static int stat_at(int base, int level) {
    return 5 + level * (base + AVERAGE_TALENT) / 50;
}

static SketchBlow sketch_blow(const AttackView *attack, Sighting creature, Sighting target) {
    float damage = (float)attack->power * (float)(creature.level + 5) / 100 *
                   (float)stat_at(creature.species->base.attack, creature.level) /
                   (float)stat_at(target.species->base.defense, target.level);
    bool has_advantage = false;
    for (int i = 0; i < target.species->weaknesses_count; i++) {
        has_advantage |= target.species->weaknesses[i] == attack->type;
    }
    return (SketchBlow){.damage = has_advantage ? damage * 1.5F : damage, .effect = attack->effect};
}

static Trait trait_of(const SpeciesView *species) {
    const char *key = species->has_trait ? species->trait.key : "";
    int trait = words_find(&trait_words, key, strlen(key));
    return trait == WORD_UNKNOWN ? TRAIT_NONE : (Trait)trait;
}

SketchCreature sketch_creature(Sighting creature, Sighting target) {
    SketchCreature sketch = {
        .hp = (float)creature.hp,
        .max_hp = (float)int_max(1, creature.max_hp),
        .speed = creature.species->speed,
        .trait = trait_of(creature.species),
        .attack = sketch_blow(&creature.species->normal, creature, target),
        .special = sketch_blow(&creature.species->special, creature, target),
    };
    sketch.usual_damage = (sketch.attack.damage + sketch.special.damage) / 2;
    return sketch;
}

static float glow_factor(int glow) {
    return 1 + (float)(glow * GLOW_STEP_PERCENT) / 100;
}

static float trait_factor(Trait trait) {
    switch (trait) {
    case TRAIT_EAGER:
    case TRAIT_LAST_LIGHT: return 1.5F;
    case TRAIT_COILED: return 1.75F;
    default: return 1;
    }
}

void sketch_add_state(SketchCreature *creature, const ContenderView *own, const ContenderView *target) {
    float factor = glow_factor(own->glow) * (own->trait_ready ? trait_factor(creature->trait) : 1);
    factor *= target->awning ? 0.5F : 1;
    creature->attack.damage *= factor;
    creature->special.damage *= factor;
    if (creature->special.effect == EFFECT_FLARE) {
        creature->special.damage *= 1 + (float)int_max(0, own->glow) / 4;
    }
    creature->glow = own->glow;
    creature->fuse_damage = own->fuse == 1 ? (float)own->fuse_damage : 0;
    for (int i = 0; i < own->statuses_count; i++) {
        creature->is_stuck |= own->statuses[i] == STATUS_PARALYSIS;
        creature->is_confused |= own->statuses[i] == STATUS_CONFUSION;
    }
}

static void heal(SketchCreature *creature, float amount) {
    creature->hp = creature->hp + amount < creature->max_hp ? creature->hp + amount : creature->max_hp;
}

static float damage_against(const SketchBlow *blow, bool is_special, const SketchCreature *target, Action reply) {
    float damage = blow->damage;
    switch (reply) {
    case ACTION_DEFEND: return is_special ? 0 : damage * (blow->effect == EFFECT_PRY ? 1.5F : 0.5F);
    case ACTION_SPECIAL: return damage * (blow->effect == EFFECT_RETORT ? 1.75F : 1);
    case ACTION_ITEM: return damage * (blow->effect == EFFECT_WAYLAY ? 2.0F : 1);
    case ACTION_SWITCH:
        damage *= target->trait == TRAIT_PADDED ? 0.5F : 1;
        return is_special ? damage : damage * (blow->effect == EFFECT_WAYLAY ? 2.0F : 0.5F);
    default: return damage;
    }
}

// Returns the worth of whatever will pay only in later rounds.
static float follow_hit(Effect effect, float damage, SketchCreature *striker, SketchCreature *target) {
    switch (effect) {
    case EFFECT_SIP: heal(striker, damage / 2); return 0;
    case EFFECT_STOKE: striker->glow = int_min(GLOW_HIGHEST, striker->glow + 1); return 0;
    case EFFECT_SOOT: target->glow = int_max(GLOW_LOWEST, target->glow - 1); return 0;
    case EFFECT_SNUFF: target->glow = GLOW_LOWEST; return 0;
    case EFFECT_FLARE: striker->glow = striker->glow > 0 ? 0 : striker->glow + 2; return 0;
    case EFFECT_FUSE: return damage / target->max_hp * 0.7F;
    case EFFECT_SHARE: return damage / striker->max_hp * 0.4F;
    case EFFECT_AWNING: return target->usual_damage / striker->max_hp * 0.4F;
    case EFFECT_TETHER:
    case EFFECT_HUSH: return target->hp > 0 ? BINDING : 0;
    default: return 0;
    }
}

// As follow_hit.
static float strike(SketchCreature *striker, Action action, SketchCreature *target, Action reply) {
    bool is_special = action == ACTION_SPECIAL;
    if ((action != ACTION_ATTACK && !is_special) || striker->hp <= 0 || striker->is_stuck) {
        return 0;
    }
    float cost = striker->max_hp / (striker->trait == TRAIT_THRIFTY ? 20.0F : 10.0F);
    is_special &= striker->hp > cost;
    striker->hp -= is_special ? cost : 0;
    const SketchBlow *blow = is_special ? &striker->special : &striker->attack;
    float damage = damage_against(blow, is_special, target, reply) * (striker->is_confused ? 0.5F : 1);
    target->hp -= damage;
    striker->hp -= reply == ACTION_DEFEND && target->trait == TRAIT_BRISTLE ? striker->max_hp / 8 : 0;
    if (damage <= 0) {
        return 0;
    }
    target->glow += is_special && target->trait == TRAIT_GRUDGE && target->glow < GLOW_HIGHEST;
    return follow_hit(blow->effect, damage, striker, target) + (blow->gives_status && target->hp > 0 ? NEW_STATUS : 0);
}

static int order_of(const SketchCreature *creature, Action action) {
    Effect effect = action == ACTION_SPECIAL ? creature->special.effect : creature->attack.effect;
    return creature->speed + PRIORITY_STEP * ((effect == EFFECT_DART) - (effect == EFFECT_HEAVE));
}

static float hp_share(const SketchCreature *creature) {
    return creature->hp > 0 ? creature->hp / creature->max_hp : 0;
}

// The share of its foe's HP that it can expect to take before one of them leaves.
static float threat_of(const SketchCreature *creature, Action action, const SketchCreature *target) {
    float rounds = ROUNDS_FACING * (hp_share(creature) < hp_share(target) ? hp_share(creature) : hp_share(target));
    rounds += action == ACTION_DEFEND && creature->trait == TRAIT_COILED && rounds > 0 ? 0.6F : 0;
    return rounds * creature->usual_damage * glow_factor(creature->glow) / target->max_hp;
}

static float worth_of(const SketchCreature *creature) {
    return creature->hp > 0 ? STANDING + hp_share(creature) : 0;
}

float sketch_round(SketchCreature own, Action own_action, SketchCreature foe, Action foe_action) {
    float gain = worth_of(&foe) - worth_of(&own);
    own_action = own.is_stuck && own_action == ACTION_DEFEND ? ACTION_ATTACK : own_action;
    foe_action = foe.is_stuck && foe_action == ACTION_DEFEND ? ACTION_ATTACK : foe_action;
    if (own_action == ACTION_ITEM) {
        heal(&own, own.max_hp * 0.3F);
    }
    if (order_of(&own, own_action) > order_of(&foe, foe_action)) {
        gain += strike(&own, own_action, &foe, foe_action);
        gain -= strike(&foe, foe_action, &own, own_action);
    } else {
        gain -= strike(&foe, foe_action, &own, own_action);
        gain += strike(&own, own_action, &foe, foe_action);
    }
    own.hp -= own_action == ACTION_DEFEND ? 0 : own.fuse_damage;
    foe.hp -= foe_action == ACTION_DEFEND ? 0 : foe.fuse_damage;
    return gain + worth_of(&own) - worth_of(&foe) + threat_of(&own, own_action, &foe) -
           threat_of(&foe, foe_action, &own);
}
