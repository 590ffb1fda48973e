// Duels and monster fights behind the fight interface.
#include "common/fight/engine.h"

#include "common/fight/duel/foresight.h"

static void begin(Fight *fight, const Content *content, Happenings *happenings) {
    (void)content;
    duel_begin(&fight->engine_state.duel, happenings);
}

static Choices choices(const Fight *fight, const Content *content, SeatId seat, const Pack *pack) {
    (void)content;
    (void)pack;
    return duel_choices(&fight->engine_state.duel, seat);
}

static Forecast forecast(const Fight *fight, const Content *content, Choice choice) {
    (void)content;
    return duel_forecast(&fight->engine_state.duel, choice);
}

static Refusal choose(Fight *fight, const Content *content, SeatId seat, Choice choice, const Pack *pack) {
    (void)content;
    (void)pack;
    return duel_choose(&fight->engine_state.duel, seat, choice);
}

static bool advance(Fight *fight, const Content *content, Happenings *happenings) {
    (void)content;
    return duel_step(&fight->engine_state.duel, happenings);
}

static void call_off(Fight *fight) {
    fight->engine_state.duel.verdict = VERDICT_FLED;
}

static bool reconcile(Fight *fight, const Content *content, SeatId seat) {
    const DuelParty *party = &fight->engine_state.duel.parties[seat];
    bool has_its_monsters = true;
    for (const Duelist *member = party->members; member < party->members + party->count; member++) {
        has_its_monsters &= !member->is_monster || content_monster(content, member->monster.key);
    }
    return has_its_monsters;
}

static Rng *rng(Fight *fight) {
    return &fight->engine_state.duel.rng;
}

static bool awaits(const Fight *fight, SeatId seat) {
    return duel_choices(&fight->engine_state.duel, seat).count > 0;
}

static Verdict verdict(const Fight *fight) {
    return fight->engine_state.duel.verdict;
}

static Lineup lineup(const Fight *fight, SeatId seat) {
    const DuelParty *party = &fight->engine_state.duel.parties[seat];
    return (Lineup){.size = party->count, .active = party->front, .is_together = fight->engine_state.duel.is_together};
}

static Contender contender(const Fight *fight, const Content *content, SeatId seat, int slot) {
    const Duelist *duelist = &fight->engine_state.duel.parties[seat].members[slot];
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
        .name = fight->seats[seat].name,
        .figure = portrait_key(fighter->race, fighter->archetype),
        .normal = &archetype_moves(fighter->archetype)->attack,
        .special = &archetype_moves(fighter->archetype)->special,
        .level = fighter->level,
        .hp = fighter->life,
        .max_hp = fighter->max_life,
        .has_energy = true,
        .energy = fighter->energy,
    };
}

const Engine duel_engine = {begin,     choices, forecast, choose,  advance, call_off,
                            reconcile, rng,     awaits,   verdict, lineup,  contender};
