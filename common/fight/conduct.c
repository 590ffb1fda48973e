#include "common/fight/conduct.h"

Conduct fight_conduct(const Fight *fight, TeamId team) {
    const Battle *battle = &fight->engine_state.battle;
    const BattleParty *party = &battle->parties[team];
    Conduct conduct = {.specials = party->habits[ACTION_SPECIAL]};
    for (int i = 0; i < TEAM_PLACES * ITEM_COUNT; i++) {
        conduct.items += party->item_used[i / ITEM_COUNT][i % ITEM_COUNT];
    }
    for (int slot = 0; slot < party->count; slot++) {
        conduct.creatures_sent_out += party->members[slot].has_been_out || party_is_out(battle, party, slot);
    }
    return conduct;
}
