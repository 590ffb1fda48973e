// Creature battles behind the fight interface.
#include "common/fight/engine.h"

static void begin(Fight *fight, const Content *content, Happenings *happenings) {
    (void)content;
    battle_begin(&fight->battle, happenings);
}

static Choices choices(const Fight *fight, const Content *content, Side side, const Pack *pack) {
    return battle_choices(&fight->battle, content, side, pack);
}

static Refusal choose(Fight *fight, const Content *content, Side side, Choice choice, const Pack *pack) {
    return battle_choose(&fight->battle, content, side, choice, pack);
}

static bool advance(Fight *fight, const Content *content, Happenings *happenings) {
    Battle *battle = &fight->battle;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        // The computer picks last, so that a fight which waits for a player holds no choice but the players' own.
        if (fight->seats[side].mind == MIND_PLAYER && battle_awaits(battle, side)) {
            return battle_settle(battle, content, happenings); // a forfeit does not wait
        }
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Mind mind = fight->seats[side].mind;
        if (mind != MIND_PLAYER && battle_awaits(battle, side)) {
            battle_choose(battle, content, side, opponent_choice(battle, content, side, mind, &battle->rng),
                          &(Pack){0});
        }
    }
    return battle_settle(battle, content, happenings);
}

static bool awaits(const Fight *fight, Side side) {
    return battle_awaits(&fight->battle, side);
}

static Verdict verdict(const Fight *fight) {
    return fight->battle.verdict;
}

static Lineup lineup(const Fight *fight, Side side) {
    const Team *team = &fight->battle.teams[side];
    return (Lineup){.size = team->count, .active = team->active};
}

static Contender contender(const Fight *fight, const Content *content, Side side, int slot) {
    const Combatant *combatant = &fight->battle.teams[side].members[slot];
    const Species *species = combatant_species(combatant, content);
    Contender shown = {
        .name = creature_name(&combatant->creature, species),
        .species = species,
        .normal = &species->normal,
        .special = &species->special,
        .level = combatant->creature.level,
        .hp = combatant->creature.hp,
        .max_hp = creature_max_hp(&combatant->creature, species),
    };
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        shown.statuses[status] = combatant->status_rounds[status] > 0;
    }
    return shown;
}

const Engine battle_engine = {
    .begin = begin,
    .choices = choices,
    .choose = choose,
    .advance = advance,
    .awaits = awaits,
    .verdict = verdict,
    .lineup = lineup,
    .contender = contender,
};
