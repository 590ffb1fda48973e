// Creature battles behind the fight interface.
#include "common/fight/battle/damage.h"
#include "common/fight/battle/forecast.h"
#include "common/fight/engine.h"

static void begin(Fight *fight, const Content *content, Happenings *happenings) {
    (void)content;
    battle_begin(&fight->engine_state.battle, happenings);
}

static Choices choices(const Fight *fight, const Content *content, SeatId seat, const Pack *pack) {
    return battle_choices(&fight->engine_state.battle, content, seat, pack);
}

static Forecast forecast(const Fight *fight, const Content *content, Choice choice) {
    return battle_forecast(&fight->engine_state.battle, content, choice);
}

static Refusal choose(Fight *fight, const Content *content, SeatId seat, Choice choice, const Pack *pack) {
    return battle_choose(&fight->engine_state.battle, content, seat, choice, pack);
}

static bool advance(Fight *fight, const Content *content, Happenings *happenings) {
    Battle *battle = &fight->engine_state.battle;
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        // The computer picks last, so that a fight which waits for a player holds no choice but the players' own.
        if (fight->seats[seat].controller == CONTROLLER_PLAYER && battle_awaits(battle, seat)) {
            return battle_settle(battle, content, happenings); // a forfeit does not wait
        }
    }
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        Controller controller = fight->seats[seat].controller;
        if (controller != CONTROLLER_PLAYER && battle_awaits(battle, seat)) {
            battle_choose(battle, content, seat, opponent_choice(battle, content, seat, controller, &battle->rng),
                          &(Pack){0});
        }
    }
    return battle_settle(battle, content, happenings);
}

static void call_off(Fight *fight) {
    fight->engine_state.battle.verdict = VERDICT_FLED;
}

static bool reconcile(Fight *fight, const Content *content, SeatId seat) {
    BattleParty *party = &fight->engine_state.battle.parties[seat];
    bool is_whole = true;
    for (BattleCreature *member = party->members; member < party->members + party->count; member++) {
        is_whole &= creature_reconcile(&member->creature, battle_creature_species(member, content));
    }
    return is_whole;
}

static Rng *rng(Fight *fight) {
    return &fight->engine_state.battle.rng;
}

static bool awaits(const Fight *fight, SeatId seat) {
    return battle_awaits(&fight->engine_state.battle, seat);
}

static Verdict verdict(const Fight *fight) {
    return fight->engine_state.battle.verdict;
}

static Lineup lineup(const Fight *fight, SeatId seat) {
    const BattleParty *party = &fight->engine_state.battle.parties[seat];
    return (Lineup){.size = party->count, .active = party->active};
}

static bool is_trait_ready(const BattleParty *party, const Species *species) {
    switch (species->trait) {
    case TRAIT_STUBBORN: return party_active(party)->trait_uses == 0;
    case TRAIT_BANKED: return party_active(party)->trait_uses < BANKED_USES;
    default: return trait_attack_percent(party, species) > 100;
    }
}

static void show_what_lasts(const Battle *battle, SeatId seat, Contender *shown) {
    const BattleParty *party = &battle->parties[seat];
    shown->fuse_rounds = party->fuse_rounds;
    shown->fuse_damage = party->fuse_damage;
    shown->has_awning = party->has_awning;
    shown->has_temper = battle->is_wild && seat == SEAT_SECOND;
    shown->temper = battle->temper;
    if (shown->hp > 0) {
        shown->glow = party->stint.glow;
        shown->hush_rounds = party->stint.hush_rounds;
        shown->tether_rounds = party->stint.tether_rounds;
        shown->is_trait_ready = is_trait_ready(party, shown->species);
    }
}

static Contender contender(const Fight *fight, const Content *content, SeatId seat, int slot) {
    const BattleCreature *member = &fight->engine_state.battle.parties[seat].members[slot];
    const Species *species = battle_creature_species(member, content);
    Contender shown = {
        .name = creature_name(&member->creature, species),
        .species = species,
        .normal = &species->normal,
        .special = &species->special,
        .level = member->creature.level,
        .hp = member->creature.hp,
        .max_hp = creature_max_hp(&member->creature, species),
    };
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        shown.statuses[status] = member->status_rounds[status] > 0;
        shown.has_had[status] = member->has_had[status];
    }
    if (slot == fight->engine_state.battle.parties[seat].active) {
        show_what_lasts(&fight->engine_state.battle, seat, &shown);
    }
    return shown;
}

const Engine battle_engine = {
    .begin = begin,
    .choices = choices,
    .forecast = forecast,
    .choose = choose,
    .advance = advance,
    .call_off = call_off,
    .reconcile = reconcile,
    .rng = rng,
    .awaits = awaits,
    .verdict = verdict,
    .lineup = lineup,
    .contender = contender,
};
