#include "common/fight/seating.h"

#include "common/base/number.h"
#include "common/fight/doubles.h"
#include "common/fight/duel/muster.h"
#include "common/fight/duel/ward.h"
#include "common/fight/matchup.h"

#include <assert.h>
#include <stdlib.h>

Fight fight_create(FightKind kind, Rng *rng) {
    if (fight_kind_is_in_person(kind)) {
        return (Fight){.kind = kind, .engine_state.duel = {.rng = rng_split(rng)}};
    }
    return (Fight){.kind = kind, .engine_state.battle = {.is_wild = kind == FIGHT_WILD, .rng = rng_split(rng)}};
}

SeatId fight_seat_player(Fight *fight, TeamId team, PlayerId player, const char *name) {
    SeatId seat = fight->seat_count++;
    assert(fight_is_double(fight) ? seat < PLACES_MAX : seat < ENGINE_SEAT_COUNT && team == engine_team_of(seat));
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
    fight_set_controller(fight, seat, controller);
}

void fight_add_creature(Fight *fight, SeatId seat, const Creature *creature) {
    TeamId team = fight->seats[seat].team;
    BattleParty *party = &fight->engine_state.battle.parties[team];
    if (seat != fight_leader(fight, team) && party->friends_from == 0) {
        party->friends_from = party->count;
    }
    battle_add_creature(&fight->engine_state.battle, (SpotId)team, creature);
}

void fight_set_boons(Fight *fight, TeamId team, const Boons *boons) {
    fight->engine_state.battle.parties[team].boons = *boons;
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
    for (int i = 0; i < monsters->count; i++) {
        const MonsterPart *part = &monsters->parts[i];
        duel_add_duelist(duel, seat, duelist_of_monster(monster_facing(monsters->kinds[i], part, trainer), part));
    }
    if (is_warded) {
        ward_soften(duel, seat);
    }
}

// A friend's share of the party stays as it is.
static void replace_party(Fight *fight, SeatId seat, const SpeciesList *replacement, int level,
                          const Content *content) {
    TeamId team = fight->seats[seat].team;
    BattleParty *party = &fight->engine_state.battle.parties[team];
    const BattleParty old = *party;
    bool is_shared = old.friends_from > 0;
    party->count = party->friends_from = 0;
    for (int owner = 0; owner <= is_shared; owner++) {
        SeatId bringer = fight_leader(fight, team) + owner;
        for (int i = 0; bringer == seat && i < int_min(replacement->count, is_shared ? FRIENDS_SHARE : PARTY_MAX);
             i++) {
            Creature borrowed = levelled_creature(content_species(content, replacement->species[i]), level);
            fight_add_creature(fight, seat, &borrowed);
        }
        for (int slot = 0; bringer != seat && slot < old.count; slot++) {
            if (party_owner(&old, slot) == owner) {
                fight_add_creature(fight, bringer, &old.members[slot].creature);
            }
        }
    }
    for (int slot = party->count; slot < PARTY_MAX; slot++) {
        party->members[slot] = (BattleCreature){0};
    }
}

SeatId fight_seat_in_group(Fight *fight, PlayerId player, const char *name, Fighter fighter) {
    SeatId seat = fight->seat_count++;
    assert(fight->kind == FIGHT_MONSTER && seat < PLACES_MAX);
    fight->seats[seat] =
        (Seat){.player = player, .team = TEAM_FIRST, .controller = player != 0 ? CONTROLLER_PLAYER : CONTROLLER_GREEDY};
    text_copy(fight->seats[seat].name, NAME_SIZE, name);
    duel_add_duelist(&fight->engine_state.duel, SEAT_FIRST, duelist_of_fighter(fighter));
    return seat;
}

void fight_seat_monsters_for_group(Fight *fight, const MonsterGroup *monsters, bool is_warded) {
    assert(fight->seat_count > 1);
    fight->seats[fight->seat_count++] = (Seat){.team = TEAM_SECOND, .controller = CONTROLLER_RANDOM};
    muster_monsters(&fight->engine_state.duel, monsters, is_warded);
}

static void level_party(Fight *fight, SeatId seat, const SpeciesList *replacement, int level, const Content *content) {
    BattleParty *party = &fight->engine_state.battle.parties[fight->seats[seat].team];
    if (replacement->count > 0) {
        replace_party(fight, seat, replacement, level, content);
    }
    for (int slot = 0; slot < party->count; slot++) {
        BattleCreature *member = &party->members[slot];
        if (fight_owns(fight, seat, slot)) {
            member->creature.level = level;
            member->creature.talent = (Stats){LEVELLED_TALENT, LEVELLED_TALENT, LEVELLED_TALENT};
            creature_heal(&member->creature, battle_creature_species(member, content));
        }
    }
}

void fight_level_seat(Fight *fight, SeatId seat, const SpeciesList *party, const Content *content) {
    if (fight->kind == FIGHT_DUEL) {
        Fighter *fighter = &fight->engine_state.duel.parties[seat].members[0].fighter;
        *fighter = fighter_of_average_rolls(fighter->race, fighter->archetype, LEVELLED_FIGHTER_LEVEL);
    } else {
        level_party(fight, seat, party, LEVELLED_CREATURE_LEVEL, content);
    }
}

static int compare_numbers(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}

void fight_show_team(Fight *fight, SeatId seat, const SpeciesList *team, const Format *format, const Content *content) {
    assert(fight->seat_count <= TEAM_COUNT); // friends do not pick
    BattleParty *party = &fight->engine_state.battle.parties[seat];
    ShownTeam shown = {.count = team->count > 0 ? team->count : party->count};
    for (int slot = 0; slot < shown.count; slot++) {
        shown.species[slot] = team->count > 0 ? team->species[slot] : party->members[slot].creature.species;
    }
    // In any other order it would tell which one leads.
    qsort(shown.species, (size_t)shown.count, sizeof shown.species[0], compare_numbers);
    if (shown.count > format->party_max) {
        SpeciesList until_picked = species_list_of(shown.species, format->party_max);
        level_party(fight, seat, &until_picked, format->level, content);
        fight->match.pick_step = 1;
    } else {
        level_party(fight, seat, team, format->level, content);
    }
    party->shown = shown;
    fight->match.terms.format = format->id;
}
