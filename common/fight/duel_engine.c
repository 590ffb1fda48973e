// Duels and monster fights behind the fight interface.
#include "common/fight/engine.h"

#include "common/model/talents.h"

static void begin(Fight *fight, const Content *content, Happenings *happenings) {
    (void)content;
    duel_begin(&fight->duel, happenings);
}

static Choices choices(const Fight *fight, const Content *content, Side side, const Pack *pack) {
    (void)content;
    (void)pack;
    return duel_choices(&fight->duel, side);
}

static Refusal choose(Fight *fight, const Content *content, Side side, Choice choice, const Pack *pack) {
    (void)content;
    (void)pack;
    return duel_choose(&fight->duel, side, choice);
}

static bool advance(Fight *fight, const Content *content, Happenings *happenings) {
    (void)content;
    return duel_step(&fight->duel, happenings);
}

static bool awaits(const Fight *fight, Side side) {
    return duel_choices(&fight->duel, side).count > 0;
}

static Verdict verdict(const Fight *fight) {
    return fight->duel.verdict;
}

static Lineup lineup(const Fight *fight, Side side) {
    const DuelParty *party = &fight->duel.parties[side];
    return (Lineup){.size = party->count, .active = party->front, .is_together = fight->duel.is_together};
}

static Contender contender(const Fight *fight, const Content *content, Side side, int slot) {
    const Duelist *duelist = &fight->duel.parties[side].members[slot];
    if (duelist->is_monster) {
        const MonsterKind *kind = content_monster(content, duelist->monster.key);
        return (Contender){.name = kind->name,
                           .figure = kind->key,
                           .normal = &kind->attack,
                           .hp = duelist->monster.life,
                           .max_hp = duelist->monster.max_life};
    }
    const Fighter *fighter = &duelist->fighter;
    return (Contender){
        .name = fight->seats[side].name,
        .figure = portrait_key(fighter->race, fighter->archetype),
        .normal = &training_of(fighter->archetype)->attack,
        .special = &training_of(fighter->archetype)->special,
        .level = fighter->level,
        .hp = fighter->life,
        .max_hp = fighter->max_life,
        .has_energy = true,
        .energy = fighter->energy,
    };
}

const Engine duel_engine = {begin, choices, choose, advance, awaits, verdict, lineup, contender};
