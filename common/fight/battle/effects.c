#include "common/fight/battle/effects.h"

#include "common/base/number.h"

enum { FLARE_GLOW = 2, FUSE_PERCENT = 150 };

// The partner if it is hurt, or else the standing reserve that has lost the most HP, or else the sharer itself.
static int neediest_slot(const Round *round, SpotId spot) {
    const BattleParty *party = party_of(round, spot);
    SpotId partner = spot_partner(spot);
    if (battle_has_partner(round->battle, spot) && active_of(round, partner)->creature.hp < max_hp_of(round, partner)) {
        return place_of(round, partner)->active;
    }
    int found = place_of(round, spot)->active;
    int most_lost = 0;
    for (int slot = 0; slot < party->count; slot++) {
        const BattleCreature *member = &party->members[slot];
        int lost = battle_creature_max_hp(member, round->content) - member->creature.hp;
        if (party_is_reserve(round->battle, party, slot) && lost > most_lost) {
            found = slot;
            most_lost = lost;
        }
    }
    return found;
}

static void share(Round *round, SpotId spot, int amount) {
    int slot = neediest_slot(round, spot);
    if (slot != place_of(round, spot)->active) {
        round_heal(round, spot, slot, (Happening){.effect = EFFECT_SHARE, .amount = amount});
    }
}

static void spread_awning(Round *round, SpotId spot, SpotId sheltered) {
    place_of(round, sheltered)->has_awning = true;
    tell_suffered(round, spot, sheltered, (Happening){.kind = HAPPENED_EFFECT, .effect = EFFECT_AWNING});
}

// One fuse burns in a place at a time. It is lit even if the creature that was hit has fainted.
static void light_fuse(Round *round, SpotId spot, SpotId target, int damage) {
    BattlePlace *place = place_of(round, target);
    if (place->fuse_damage == 0) {
        place->fuse_rounds = LASTING_ROUNDS;
        place->fuse_damage = damage * FUSE_PERCENT / 100;
        tell_suffered(round, spot, target,
                      (Happening){.kind = HAPPENED_EFFECT, .effect = EFFECT_FUSE, .amount = place->fuse_damage});
    }
}

static void bind(Round *round, SpotId spot, SpotId target, Effect effect, int *rounds) {
    if (is_up(round, target)) {
        *rounds = LASTING_ROUNDS;
        tell_suffered(round, spot, target, (Happening){.kind = HAPPENED_EFFECT, .effect = effect});
    }
}

void effects_follow_hit(Round *round, SpotId spot, SpotId foe, Effect effect, int damage, int lost) {
    int own_glow = place_of(round, spot)->stint.glow;
    Stint *foe_stint = &place_of(round, foe)->stint;
    Happening cause = {.effect = effect};
    switch (effect) {
    case EFFECT_SIP:
        cause.amount = divide_up(lost, 2);
        round_heal(round, spot, place_of(round, spot)->active, cause);
        break;
    case EFFECT_STOKE: round_set_glow(round, spot, spot, own_glow + 1, cause); break;
    case EFFECT_SOOT: round_set_glow(round, spot, foe, foe_stint->glow - 1, cause); break;
    case EFFECT_FUSE: light_fuse(round, spot, foe, damage); break;
    case EFFECT_AWNING:
        spread_awning(round, spot, spot);
        if (battle_has_partner(round->battle, spot)) {
            spread_awning(round, spot, spot_partner(spot));
        }
        break;
    case EFFECT_SHARE: share(round, spot, lost); break;
    case EFFECT_TETHER: bind(round, spot, foe, effect, &foe_stint->tether_rounds); break;
    case EFFECT_SNUFF: round_set_glow(round, spot, foe, GLOW_LOWEST, cause); break;
    case EFFECT_HUSH: bind(round, spot, foe, effect, &foe_stint->hush_rounds); break;
    case EFFECT_FLARE: round_set_glow(round, spot, spot, own_glow > 0 ? 0 : own_glow + FLARE_GLOW, cause); break;
    default: break; // it changed the damage or the order, or waits for the round's end
    }
}

// True if there was a round left to count.
static bool count_down(int *rounds) {
    bool was_left = *rounds > 0;
    *rounds -= was_left;
    return was_left;
}

void effects_open_round(Round *round, SpotId spot) {
    BattlePlace *place = place_of(round, spot);
    round->spots[spot].was_hushed = count_down(&place->stint.hush_rounds);
    round->spots[spot].was_tethered = count_down(&place->stint.tether_rounds);
    count_down(&place->fuse_rounds);
}

static void burst_fuse(Round *round, SpotId spot) {
    Happening burst = {.kind = HAPPENED_DAMAGE, .effect = EFFECT_FUSE, .amount = place_of(round, spot)->fuse_damage};
    place_of(round, spot)->fuse_damage = 0;
    if (is_up(round, spot) && !round->spots[spot].exposure.is_defending) {
        // Whoever lit it may be long gone, so with two foes to choose from it names neither.
        round_deal_blow(round, round->battle->is_double ? spot : spot_first_foe(spot), spot, burst);
    } else {
        tell(round, spot, (Happening){.kind = HAPPENED_EFFECT_END, .effect = EFFECT_FUSE});
    }
}

void effects_close_round(Round *round, SpotId spot) {
    const BattlePlace *place = place_of(round, spot);
    if (place->fuse_damage > 0 && place->fuse_rounds == 0) {
        burst_fuse(round, spot);
    }
    if (is_up(round, spot) && round->spots[spot].was_hushed && place->stint.hush_rounds == 0) {
        tell(round, spot, (Happening){.kind = HAPPENED_EFFECT_END, .effect = EFFECT_HUSH});
    }
    if (is_up(round, spot) && round->spots[spot].was_tethered && place->stint.tether_rounds == 0) {
        tell(round, spot, (Happening){.kind = HAPPENED_EFFECT_END, .effect = EFFECT_TETHER});
    }
}
