// Finds things by spot, and relates spots to teams, to seats and to the place numbers of seat.h.
#pragma once

#include "common/fight/battle/battle.h"

static inline TeamId spot_team(SpotId spot) {
    return (TeamId)(spot & 1);
}

// 0 for its team's first place, and 1 for the second.
static inline int spot_rank(SpotId spot) {
    return spot >> 1;
}

static inline SpotId spot_partner(SpotId spot) {
    return spot ^ TEAM_COUNT;
}

static inline SpotId spot_first_foe(SpotId spot) {
    return (spot & 1) ^ 1;
}

// For a place from 1 to PLACES_MAX.
static inline SpotId spot_at(int place) {
    return (place - 1) / TEAM_PLACES + (place - 1) % TEAM_PLACES * TEAM_COUNT;
}

static inline int battle_spot_count(const Battle *battle) {
    return battle->is_double ? PLACES_MAX : TEAM_COUNT;
}

// 0 in a single battle.
static inline int battle_place_number(const Battle *battle, SpotId spot) {
    return battle->is_double ? 1 + (int)spot_team(spot) * TEAM_PLACES + spot_rank(spot) : 0;
}

// Macros, so that each is as const as the battle is.
#define PARTY_AT(battle, spot) (&(battle)->parties[spot_team(spot)])
#define PLACE_AT(battle, spot) (&PARTY_AT(battle, spot)->places[spot_rank(spot)])
#define CREATURE_AT(battle, spot) (&PARTY_AT(battle, spot)->members[PLACE_AT(battle, spot)->active])

static inline bool battle_is_up(const Battle *battle, SpotId spot) {
    return CREATURE_AT(battle, spot)->creature.hp > 0;
}

// Whether the creature at the spot, which is of that species, has the trait as its own or by a boon.
static inline bool battle_has_trait(const Battle *battle, SpotId spot, const Species *species, Trait trait) {
    return species->trait == trait || boons_lend(&PARTY_AT(battle, spot)->boons, trait);
}

static inline int battle_special_cost(const Battle *battle, SpotId spot, const Species *species) {
    return special_cost(creature_max_hp(&CREATURE_AT(battle, spot)->creature, species),
                        battle_has_trait(battle, spot, species, TRAIT_THRIFTY) ? TRAIT_THRIFTY : TRAIT_NONE);
}

// For a creature that has just come out.
static inline Stint battle_fresh_stint(const Battle *battle, SpotId spot) {
    return (Stint){.glow = PARTY_AT(battle, spot)->boons.glow};
}

static inline bool battle_has_partner(const Battle *battle, SpotId spot) {
    return battle->is_double && battle_is_up(battle, spot_partner(spot));
}

// Which of its team's seats commands the place: 0 or 1.
static inline int battle_commander(const Battle *battle, SpotId spot) {
    return PARTY_AT(battle, spot)->friends_from > 0 ? spot_rank(spot) : 0;
}

static inline SeatId battle_seat_at(const Battle *battle, SpotId spot) {
    if (!battle->is_double) {
        return spot;
    }
    int seats_before = spot_team(spot) == TEAM_FIRST ? 0 : 1 + (battle->parties[TEAM_FIRST].friends_from > 0);
    return seats_before + battle_commander(battle, spot);
}

// The first place that the seat commands.
static inline SpotId battle_spot_of(const Battle *battle, SeatId seat) {
    SpotId spot = battle->is_double ? 0 : seat;
    while (spot < PLACES_MAX - 1 && battle_seat_at(battle, spot) != seat) {
        spot++;
    }
    return spot;
}

static inline ContenderId battle_active(const Battle *battle, SpotId spot) {
    return (ContenderId){battle_seat_at(battle, spot), PLACE_AT(battle, spot)->active};
}

// For a choice that has been listed or accepted.
static inline SpotId battle_chooser(const Battle *battle, const Choice *choice) {
    return battle->is_double ? spot_at(choice->actor_place) : choice->actor.seat;
}

// Whom a strike from `spot` reaches: the foe at `place`, or the first with 0; but the other foe if that one has fallen.
static inline SpotId battle_target(const Battle *battle, SpotId spot, int place) {
    if (!battle->is_double) {
        return spot_first_foe(spot);
    }
    SpotId aim = spot_first_foe(spot) + (place > 0 ? spot_rank(spot_at(place)) * TEAM_COUNT : 0);
    return battle_is_up(battle, aim) || !battle_has_partner(battle, aim) ? aim : spot_partner(aim);
}

// Whether it stands, and is not out.
static inline bool party_is_reserve(const Battle *battle, const BattleParty *party, int slot) {
    return party->members[slot].creature.hp > 0 && !party_is_out(battle, party, slot);
}

static inline int party_reserve_count(const Battle *battle, const BattleParty *party) {
    int count = 0;
    for (int slot = 0; slot < party->count; slot++) {
        count += party_is_reserve(battle, party, slot);
    }
    return count;
}

static inline bool battle_must_replace(const Battle *battle, SpotId spot) {
    return !battle_is_up(battle, spot) &&
           (!battle->is_double || party_reserve_count(battle, PARTY_AT(battle, spot)) > 0);
}

// Whether the next step only replaces the fainted.
static inline bool battle_is_replacing(const Battle *battle) {
    if (!battle->is_double) {
        return !battle_is_up(battle, SEAT_FIRST) || !battle_is_up(battle, SEAT_SECOND);
    }
    bool is_replacing = false;
    for (SpotId spot = 0; spot < PLACES_MAX; spot++) {
        is_replacing |= battle_must_replace(battle, spot);
    }
    return is_replacing;
}

static inline bool battle_awaits_spot(const Battle *battle, SpotId spot) {
    if (PLACE_AT(battle, spot)->has_choice || battle->verdict != VERDICT_OPEN) {
        return false;
    }
    return battle_is_up(battle, spot) ? !battle_is_replacing(battle) : battle_must_replace(battle, spot);
}

// Whether the seat has already chosen that item or reserve for its other place.
static inline bool battle_is_claimed(const Battle *battle, SpotId spot, const Choice *choice) {
    const BattlePlace *other = PLACE_AT(battle, spot_partner(spot));
    if (!other->has_choice || PARTY_AT(battle, spot)->friends_from > 0) {
        return false;
    }
    if (choice->action == ACTION_ITEM) {
        return other->choice.action == ACTION_ITEM && other->choice.item == choice->item;
    }
    return action_names_reserve(choice->action) && action_names_reserve(other->choice.action) &&
           other->choice.target.slot == choice->target.slot;
}
