#include "common/fight/battle/effects.h"

#include "common/base/number.h"

enum { FLARE_GLOW = 2, FUSE_PERCENT = 150 };

// The standing reserve that has lost the most HP, or the active slot if none is hurt.
static int most_hurt_reserve(const Round *round, SeatId seat) {
    const BattleParty *party = party_of(round, seat);
    int found = party->active;
    int most_lost = 0;
    for (int slot = 0; slot < party->count; slot++) {
        const BattleCreature *member = &party->members[slot];
        int lost = battle_creature_max_hp(member, round->content) - member->creature.hp;
        if (slot != party->active && member->creature.hp > 0 && lost > most_lost) {
            found = slot;
            most_lost = lost;
        }
    }
    return found;
}

static void share(Round *round, SeatId seat, int amount) {
    int slot = most_hurt_reserve(round, seat);
    if (slot != party_of(round, seat)->active) {
        round_heal(round, (ContenderId){seat, slot}, (Happening){.effect = EFFECT_SHARE, .amount = amount});
    }
}

// One fuse burns on a side at a time. It is lit even if the creature that was hit has fainted.
static void light_fuse(Round *round, SeatId target, int damage) {
    BattleParty *party = party_of(round, target);
    if (party->fuse_damage == 0) {
        party->fuse_rounds = LASTING_ROUNDS;
        party->fuse_damage = damage * FUSE_PERCENT / 100;
        tell_suffered(round, target,
                      (Happening){.kind = HAPPENED_EFFECT, .effect = EFFECT_FUSE, .amount = party->fuse_damage});
    }
}

static void bind(Round *round, SeatId target, Effect effect, int *rounds) {
    if (is_up(round, target)) {
        *rounds = LASTING_ROUNDS;
        tell_suffered(round, target, (Happening){.kind = HAPPENED_EFFECT, .effect = effect});
    }
}

void effects_follow_hit(Round *round, SeatId seat, Effect effect, int damage, int lost) {
    SeatId foe = engine_other_seat(seat);
    int own_glow = party_of(round, seat)->stint.glow;
    Stint *foe_stint = &party_of(round, foe)->stint;
    Happening cause = {.effect = effect};
    switch (effect) {
    case EFFECT_SIP:
        cause.amount = divide_up(lost, 2);
        round_heal(round, battle_active(round->battle, seat), cause);
        break;
    case EFFECT_STOKE: round_set_glow(round, seat, seat, own_glow + 1, cause); break;
    case EFFECT_SOOT: round_set_glow(round, seat, foe, foe_stint->glow - 1, cause); break;
    case EFFECT_FUSE: light_fuse(round, foe, damage); break;
    case EFFECT_AWNING:
        party_of(round, seat)->has_awning = true;
        tell(round, seat, (Happening){.kind = HAPPENED_EFFECT, .effect = effect});
        break;
    case EFFECT_SHARE: share(round, seat, lost); break;
    case EFFECT_TETHER: bind(round, foe, effect, &foe_stint->tether_rounds); break;
    case EFFECT_SNUFF: round_set_glow(round, seat, foe, GLOW_LOWEST, cause); break;
    case EFFECT_HUSH: bind(round, foe, effect, &foe_stint->hush_rounds); break;
    case EFFECT_FLARE: round_set_glow(round, seat, seat, own_glow > 0 ? 0 : own_glow + FLARE_GLOW, cause); break;
    default: break; // it changed the damage or the order, or waits for the round's end
    }
}

// True if there was a round left to count.
static bool count_down(int *rounds) {
    bool was_left = *rounds > 0;
    *rounds -= was_left;
    return was_left;
}

void effects_open_round(Round *round, SeatId seat) {
    BattleParty *party = party_of(round, seat);
    round->seats[seat].was_hushed = count_down(&party->stint.hush_rounds);
    round->seats[seat].was_tethered = count_down(&party->stint.tether_rounds);
    count_down(&party->fuse_rounds);
}

static void burst_fuse(Round *round, SeatId seat) {
    Happening burst = {.kind = HAPPENED_DAMAGE, .effect = EFFECT_FUSE, .amount = party_of(round, seat)->fuse_damage};
    party_of(round, seat)->fuse_damage = 0;
    if (is_up(round, seat) && !round->seats[seat].exposure.is_defending) {
        round_deal_blow(round, seat, burst);
    } else {
        tell(round, seat, (Happening){.kind = HAPPENED_EFFECT_END, .effect = EFFECT_FUSE});
    }
}

void effects_close_round(Round *round, SeatId seat) {
    const BattleParty *party = party_of(round, seat);
    if (party->fuse_damage > 0 && party->fuse_rounds == 0) {
        burst_fuse(round, seat);
    }
    if (is_up(round, seat) && round->seats[seat].was_hushed && party->stint.hush_rounds == 0) {
        tell(round, seat, (Happening){.kind = HAPPENED_EFFECT_END, .effect = EFFECT_HUSH});
    }
    if (is_up(round, seat) && round->seats[seat].was_tethered && party->stint.tether_rounds == 0) {
        tell(round, seat, (Happening){.kind = HAPPENED_EFFECT_END, .effect = EFFECT_TETHER});
    }
}
