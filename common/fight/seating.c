#include "common/fight/seating.h"

#include <assert.h>

Fight fight_create(FightKind kind, Rng *rng) {
    if (fight_kind_is_in_person(kind)) {
        return (Fight){.kind = kind, .engine_state.duel = {.rng = rng_split(rng)}};
    }
    return (Fight){.kind = kind, .engine_state.battle = {.is_wild = kind == FIGHT_WILD, .rng = rng_split(rng)}};
}

SeatId fight_seat_player(Fight *fight, TeamId team, PlayerId player, const char *name) {
    SeatId seat = fight->seat_count++;
    assert(seat < ENGINE_SEAT_COUNT && team == engine_team_of(seat));
    fight->seats[seat] = (Seat){.player = player, .team = team, .controller = CONTROLLER_PLAYER};
    text_copy(fight->seats[seat].name, NAME_SIZE, name);
    return seat;
}

SeatId fight_seat_computer(Fight *fight, TeamId team, Controller controller, const char *name) {
    SeatId seat = fight_seat_player(fight, team, 0, "");
    fight_give_to_computer(fight, seat, controller, name);
    return seat;
}

void fight_give_to_computer(Fight *fight, SeatId seat, Controller controller, const char *name) {
    fight->seats[seat] = (Seat){.team = fight->seats[seat].team, .controller = controller};
    text_copy(fight->seats[seat].name, NAME_SIZE, name);
    if (fight_kind_is_in_person(fight->kind)) {
        fight->engine_state.duel.parties[seat].is_auto = true;
    }
}

void fight_add_creature(Fight *fight, SeatId seat, const Creature *creature) {
    battle_add_creature(&fight->engine_state.battle, seat, creature);
}

void fight_set_temper(Fight *fight, Temper temper, int patience) {
    fight->engine_state.battle.temper = temper;
    fight->engine_state.battle.patience = patience;
}

void fight_add_fighter(Fight *fight, SeatId seat, Fighter fighter) {
    duel_add_duelist(&fight->engine_state.duel, seat, duelist_of_fighter(fighter));
}

void fight_add_monsters(Fight *fight, SeatId seat, const MonsterGroup *monsters, const Fighter *trainer,
                        bool is_warded) {
    Duel *duel = &fight->engine_state.duel;
    duel->is_together = monsters->is_together;
    duel->is_warded = is_warded;
    for (int i = 0; i < monsters->count; i++) {
        const MonsterKind *kind = monsters->kinds[i];
        duel_add_duelist(duel, seat,
                         duelist_of_monster(is_warded ? monster_warded(kind, trainer) : monster_facing(kind, trainer)));
    }
}

void fight_level_seat(Fight *fight, SeatId seat, const PresetParty *preset, const Content *content, Rng *rng) {
    if (fight->kind == FIGHT_DUEL) {
        Fighter *fighter = &fight->engine_state.duel.parties[seat].members[0].fighter;
        *fighter = fighter_of_average_rolls(fighter->race, fighter->archetype, LEVELLED_FIGHTER_LEVEL);
        return;
    }
    BattleParty *party = &fight->engine_state.battle.parties[seat];
    if (preset) {
        *party = (BattleParty){0};
        fight->match.seats[seat].preset = name_hash(preset->key);
    }
    for (int slot = 0; preset && slot < PARTY_MAX; slot++) {
        Creature borrowed = creature_create(content_species(content, preset->species[slot]), 1, rng);
        fight_add_creature(fight, seat, &borrowed);
    }
    for (BattleCreature *member = party->members; member < party->members + party->count; member++) {
        member->creature.level = LEVELLED_CREATURE_LEVEL;
        member->creature.talent = (Stats){LEVELLED_TALENT, LEVELLED_TALENT, LEVELLED_TALENT};
        creature_heal(&member->creature, battle_creature_species(member, content));
    }
}
