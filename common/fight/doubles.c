#include "common/fight/doubles.h"

#include "common/fight/battle/spots.h"
#include "common/fight/seating.h"

void fight_make_double(Fight *fight) {
    Battle *battle = &fight->engine_state.battle;
    battle->is_double = true;
    for (TeamId team = 0; team < TEAM_COUNT; team++) {
        battle->parties[team].places[1].active = 1; // views need it while the parties are being picked
    }
}

void fight_add_extra(Fight *fight, SeatId seat, const Creature *creature) {
    BattleParty *party = &fight->engine_state.battle.parties[fight->seats[seat].team];
    fight_add_creature(fight, seat, creature);
    party->members[party->count - 1].is_extra = true;
}

bool fight_is_double(const Fight *fight) {
    return !fight_kind_is_in_person(fight->kind) && fight->engine_state.battle.is_double;
}

bool fight_owns(const Fight *fight, SeatId seat, int slot) {
    TeamId team = fight->seats[seat].team;
    return !fight_is_double(fight) ||
           seat == fight_leader(fight, team) + party_owner(&fight->engine_state.battle.parties[team], slot);
}

Occupant fight_occupant(const Fight *fight, int place) {
    const Battle *battle = &fight->engine_state.battle;
    SpotId spot = spot_at(place);
    const BattlePlace *state = PLACE_AT(battle, spot);
    return (Occupant){.id = battle_active(battle, spot),
                      .choice = state->has_choice ? &state->choice : NULL,
                      .is_present = state->active < PARTY_AT(battle, spot)->count};
}
