#include "common/fight/duel/duelist.h"

#include "common/base/number.h"
#include "common/model/archetypes.h"

Duelist duelist_of_fighter(Fighter fighter) {
    fighter.life = fighter.max_life;
    return (Duelist){.fighter = fighter};
}

Duelist duelist_of_monster(Monster monster) {
    return (Duelist){.is_monster = true, .monster = monster};
}

static int monster_life(const Duelist *self) {
    return self->monster.life;
}

static Blow monster_attack(Duelist *self) {
    return (Blow){.attack = self->monster.strength};
}

static Wound monster_suffer(Duelist *self, Blow blow, Rng *rng) {
    (void)rng;
    Wound wound = {.loss = blow.attack + blow.power};
    self->monster.life = life_after(self->monster.life, wound.loss);
    return wound;
}

static int trainer_life(const Duelist *self) {
    return self->fighter.life;
}

static Blow trainer_attack(Duelist *self) {
    self->fighter.energy = int_min(self->fighter.energy + ENERGY_PER_ATTACK, ENERGY_MAX);
    return (Blow){.attack = self->fighter.strength};
}

static bool is_furious(const Fighter *fighter) {
    return fighter->race == RACE_ORC && fighter->life * 100 <= fighter->max_life * FURY_LIFE_PERCENT;
}

// Defense that the attack left over blunts a special by a third at most, or armoured fighters could not hurt each
// other.
static int loss_from(Blow blow, int defense) {
    int blunted = blow.passes_defense ? 0 : int_clamp(defense - blow.attack, 0, blow.power / 3);
    return int_max(1, blow.attack - defense) + blow.power - blunted;
}

static Wound trainer_suffer(Duelist *self, Blow blow, Rng *rng) {
    Fighter *fighter = &self->fighter;
    Wound wound = {.found_opening = self->is_open};
    self->is_open = false;
    if (fighter->race == RACE_HALFLING && rng_percent(rng, DODGE_PERCENT)) {
        return (Wound){.is_dodged = true};
    }
    bool was_furious = is_furious(fighter);
    wound.loss = loss_from(blow, int_max(0, fighter->defense - (wound.found_opening ? OPENING_DEFENSE : 0)));
    fighter->life = life_after(fighter->life, wound.loss);
    if (fighter->life == FALLEN) {
        return wound;
    }
    wound.is_enraged = is_furious(fighter) && !was_furious;
    if (fighter->race == RACE_DWARF && !self->has_rallied && fighter->life * 3 <= fighter->max_life) {
        self->has_rallied = true;
        wound.rallied = fighter->max_life * RALLY_PERCENT / 100;
        fighter->life += wound.rallied;
    }
    return wound;
}

static int trainer_dexterity(const Duelist *self) {
    return self->fighter.dexterity;
}

static int trainer_special_cost(const Duelist *self) {
    return is_furious(&self->fighter) ? 0 : archetype_moves(self->fighter.archetype)->energy_cost;
}

static int trainer_energy(const Duelist *self) {
    return self->fighter.energy;
}

static Blow trainer_special(Duelist *self, int foe_dexterity) {
    Fighter *fighter = &self->fighter;
    Blow blow = {fighter->strength, archetype_moves(fighter->archetype)->special.power,
                 fighter->archetype == ARCHETYPE_MAGE};
    fighter->energy -= trainer_special_cost(self);
    self->is_open = fighter->archetype == ARCHETYPE_WARRIOR;
    if (fighter->archetype == ARCHETYPE_RANGER) {
        blow.power += int_clamp((fighter->dexterity - foe_dexterity) / 3, -AIM_BONUS_MAX, AIM_BONUS_MAX);
    }
    return blow;
}

static int trainer_follow_through(Duelist *self) {
    Fighter *fighter = &self->fighter;
    int drained =
        fighter->archetype == ARCHETYPE_NECROMANCER ? int_min(DRAINED_LIFE, fighter->max_life - fighter->life) : 0;
    fighter->life += drained;
    return drained;
}

const BasicMoves *basic_moves_of(const Duelist *duelist) {
    static const BasicMoves monster = {monster_life, monster_attack, monster_suffer};
    static const BasicMoves trainer = {trainer_life, trainer_attack, trainer_suffer};
    return duelist->is_monster ? &monster : &trainer;
}

const SpecialMoves *special_moves_of(const Duelist *duelist) {
    static const SpecialMoves trainer = {trainer_dexterity, trainer_special_cost, trainer_energy, trainer_special,
                                         trainer_follow_through};
    return duelist->is_monster ? NULL : &trainer;
}
