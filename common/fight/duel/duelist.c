#include "common/fight/duel/duelist.h"

#include "common/base/number.h"

Duelist duelist_of_fighter(Fighter fighter) {
    fighter.life = fighter.max_life;
    return (Duelist){.fighter = fighter};
}

Duelist duelist_of_monster(Monster monster, const MonsterPart *part) {
    return (Duelist){.is_monster = true, .monster = monster, .rhythm = part->rhythm, .leads = part->leads};
}

static int monster_life(const Duelist *self) {
    return self->monster.life;
}

static Blow monster_attack(Duelist *self) {
    return (Blow){.attack = self->monster.strength};
}

// Monsters' life grows with the trainer's strength, so a special of a fixed power would soon count for nothing.
static int monster_loss_from(const Duelist *self, Blow blow) {
    (void)self;
    return blow.attack + (blow.power > 0 ? int_max(blow.power, blow.attack) : 0);
}

static Wound monster_suffer(Duelist *self, int loss) {
    self->monster.life = life_after(self->monster.life, loss);
    return (Wound){.loss = loss};
}

static int trainer_life(const Duelist *self) {
    return self->fighter.life;
}

static Blow trainer_attack(Duelist *self) {
    self->fighter.energy = int_min(self->fighter.energy + ENERGY_PER_ATTACK, ENERGY_MAX);
    return (Blow){.attack = self->fighter.strength};
}

static bool is_furious(const Fighter *fighter) {
    return fighter->race == RACE_ORC && fighter->life * 3 <= fighter->max_life;
}

// Defense that the attack left over blunts a special by a quarter at most, or armoured fighters could not hurt each
// other.
static int trainer_loss_from(const Duelist *self, Blow blow) {
    int defense = int_max(0, self->fighter.defense - (self->is_open ? OPENING_DEFENSE : 0));
    int blunted = blow.passes_defense ? 0 : int_clamp(defense - blow.attack, 0, blow.power / 4);
    return int_max(1, blow.attack - defense) + blow.power - blunted;
}

static Wound trainer_suffer(Duelist *self, int loss) {
    Fighter *fighter = &self->fighter;
    Wound wound = {.loss = loss, .found_opening = self->is_open};
    bool was_furious = is_furious(fighter);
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

static int trainer_dodge_percent(const Duelist *self) {
    return self->fighter.race == RACE_HALFLING ? DODGE_PERCENT : 0;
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
    if (fighter->archetype == ARCHETYPE_RANGER) {
        blow.power += int_clamp((fighter->dexterity - foe_dexterity) / 3, -AIM_BONUS_MAX, AIM_BONUS_MAX);
    }
    return blow;
}

static int trainer_follow_through(Duelist *self, bool has_landed_whole) {
    self->is_open = self->fighter.archetype == ARCHETYPE_WARRIOR;
    return has_landed_whole && self->fighter.archetype == ARCHETYPE_NECROMANCER ? duelist_heal(self, DRAINED_LIFE) : 0;
}

const BasicMoves *basic_moves_of(const Duelist *duelist) {
    static const BasicMoves monster = {monster_life, monster_attack, monster_loss_from, monster_suffer};
    static const BasicMoves trainer = {trainer_life, trainer_attack, trainer_loss_from, trainer_suffer};
    return duelist->is_monster ? &monster : &trainer;
}

const SpecialMoves *special_moves_of(const Duelist *duelist) {
    static const SpecialMoves trainer = {trainer_dexterity, trainer_dodge_percent, trainer_special_cost,
                                         trainer_energy,    trainer_special,       trainer_follow_through};
    return duelist->is_monster ? NULL : &trainer;
}

int duelist_dexterity(const Duelist *duelist) {
    return special_moves_of(duelist) ? special_moves_of(duelist)->dexterity(duelist) : 0;
}

int duelist_dodge_percent(const Duelist *duelist) {
    return special_moves_of(duelist) ? special_moves_of(duelist)->dodge_percent(duelist) : 0;
}

int duelist_energy(const Duelist *duelist) {
    return special_moves_of(duelist) ? special_moves_of(duelist)->energy(duelist) : 0;
}

bool duelist_can_pay_for_special(const Duelist *duelist) {
    const SpecialMoves *specials = special_moves_of(duelist);
    return specials && specials->energy(duelist) >= specials->special_cost(duelist);
}

int duelist_heal(Duelist *trainer, int life) {
    int healed = int_min(life, trainer->fighter.max_life - trainer->fighter.life);
    trainer->fighter.life += healed;
    return healed;
}
