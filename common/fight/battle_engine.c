// Creature battles behind the fight interface.
#include "common/fight/battle/damage.h"
#include "common/fight/battle/forecast.h"
#include "common/fight/engine.h"

#include <assert.h>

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
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        // The computer picks last, so that a fight which waits for a player holds no choice but the players' own.
        if (fight->seats[seat].controller == CONTROLLER_PLAYER && battle_awaits(battle, seat)) {
            return battle_settle(battle, content, happenings); // a forfeit does not wait
        }
    }
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        Controller controller = fight->seats[seat].controller;
        for (int i = 0; i < TEAM_PLACES && controller != CONTROLLER_PLAYER && battle_awaits(battle, seat); i++) {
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
    BattleParty *party = &fight->engine_state.battle.parties[fight->seats[seat].team];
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
    const Battle *battle = &fight->engine_state.battle;
    SpotId spot = battle_spot_of(battle, seat);
    return (Lineup){.size = PARTY_AT(battle, spot)->count, .active = PLACE_AT(battle, spot)->active};
}

static bool is_trait_ready(const Battle *battle, SpotId spot, const Species *species) {
    switch (species->trait) {
    case TRAIT_STUBBORN: return CREATURE_AT(battle, spot)->trait_uses == 0;
    case TRAIT_BANKED: return CREATURE_AT(battle, spot)->trait_uses < BANKED_USES;
    default: return trait_attack_percent(battle, spot, species) > 100;
    }
}

static void show_what_lasts(const Battle *battle, SpotId spot, Contender *shown) {
    const BattlePlace *place = PLACE_AT(battle, spot);
    shown->fuse_rounds = place->fuse_rounds;
    shown->fuse_damage = place->fuse_damage;
    shown->has_awning = place->has_awning;
    shown->has_temper = battle->is_wild && spot == SEAT_SECOND;
    shown->temper = battle->temper;
    if (shown->hp > 0) {
        shown->glow = place->stint.glow;
        shown->hush_rounds = place->stint.hush_rounds;
        shown->tether_rounds = place->stint.tether_rounds;
        shown->is_trait_ready = is_trait_ready(battle, spot, shown->species);
    }
}

static Contender contender(const Fight *fight, const Content *content, SeatId seat, int slot) {
    const Battle *battle = &fight->engine_state.battle;
    TeamId team = fight->seats[seat].team;
    const BattleCreature *member = &battle->parties[team].members[slot];
    const Species *species = battle_creature_species(member, content);
    assert(species); // fight_reconcile has seen to that
    Contender shown = {
        .name = creature_name(&member->creature, species),
        .species = species,
        .normal = &species->normal,
        .special = &species->special,
        .level = member->creature.level,
        .hp = member->creature.hp,
        .max_hp = creature_max_hp(&member->creature, species),
        .is_extra = member->is_extra,
        .is_moonlit = member->creature.is_moonlit,
    };
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        shown.statuses[status] = member->status_rounds[status] > 0;
        shown.has_had[status] = member->has_had[status];
    }
    for (SpotId spot = (SpotId)team; spot < battle_spot_count(battle); spot += TEAM_COUNT) {
        if (slot == PLACE_AT(battle, spot)->active) {
            show_what_lasts(battle, spot, &shown);
        }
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
