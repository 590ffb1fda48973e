#include "common/trainer/fight_setup.h"

#include "common/base/number.h"

// Until a trainer has caught something, wild creatures put up with this much before their tempers show.
enum { FIRST_CATCH_PATIENCE = 4 };

static const Creature *party_member(Participant participant, int slot) {
    return collection_find(participant.collection, participant.trainer->party[slot]);
}

static void add_healed(Fight *fight, SeatId seat, Creature copy, const Content *content) {
    creature_heal(&copy, content_species(content, copy.species));
    fight_add_creature(fight, seat, &copy);
}

static void seat_healed_party(Fight *fight, TeamId team, Participant participant, const Content *content) {
    SeatId seat = fight_seat_player(fight, team, participant.trainer->id, participant.name);
    for (int slot = 0; slot < participant.trainer->party_count; slot++) {
        add_healed(fight, seat, *party_member(participant, slot), content);
    }
}

Fight setup_wild_battle(Participant participant, const Creature *wild, const Content *content, Rng *rng) {
    Fight fight = fight_create(FIGHT_WILD, rng);
    SeatId seat = fight_seat_player(&fight, TEAM_FIRST, participant.trainer->id, participant.name);
    for (int slot = 0; slot < participant.trainer->party_count; slot++) {
        fight_add_creature(&fight, seat, party_member(participant, slot));
    }
    fight_add_creature(&fight, fight_seat_computer(&fight, TEAM_SECOND, CONTROLLER_WILD, ""), wild);
    bool is_first_catch = species_set_count(&participant.trainer->caught) <= 1;
    fight_set_temper(&fight, content_species(content, wild->species)->temper,
                     is_first_catch ? FIRST_CATCH_PATIENCE : 0);
    return fight;
}

// Grown as far as the level allows.
static Creature rivals_starter(const Rival *rival, int level, const Content *content, Rng *rng) {
    const Species *species = content_species(content, rival->species);
    Creature starter = creature_create(species, level, rng);
    for (; creature_can_grow(&starter, species); species = species->growth.into) {
        creature_grow(&starter, species);
    }
    return starter;
}

Fight setup_rival_battle(Participant participant, const Content *content, Rng *rng) {
    const Rival *rival = &participant.trainer->rival;
    Fight fight = fight_create(FIGHT_RIVAL, rng);
    seat_healed_party(&fight, TEAM_FIRST, participant, content);
    int level = 1;
    for (int slot = 0; slot < participant.trainer->party_count; slot++) {
        level = int_max(level, party_member(participant, slot)->level);
    }
    Creature starter = rivals_starter(rival, level, content, rng);
    fight_add_creature(&fight, fight_seat_computer(&fight, TEAM_SECOND, CONTROLLER_RANDOM, rival->name), &starter);
    return fight;
}

Fight setup_player_battle(Participant first, Participant second, const Content *content, Rng *rng) {
    Fight fight = fight_create(FIGHT_BATTLE, rng);
    seat_healed_party(&fight, TEAM_FIRST, first, content);
    seat_healed_party(&fight, TEAM_SECOND, second, content);
    return fight;
}

static void seat_in_person(Fight *fight, TeamId team, Participant participant) {
    SeatId seat = fight_seat_player(fight, team, participant.trainer->id, participant.name);
    fight_add_fighter(fight, seat, participant.trainer->fighter);
}

Fight setup_player_duel(Participant first, Participant second, Rng *rng) {
    Fight fight = fight_create(FIGHT_DUEL, rng);
    seat_in_person(&fight, TEAM_FIRST, first);
    seat_in_person(&fight, TEAM_SECOND, second);
    return fight;
}

Fight setup_in_person(Participant participant, const SceneFight *scene_fight, const char *host, bool is_warded,
                      Rng *rng) {
    bool has_monsters = scene_fight->monsters.count > 0;
    Fight fight = fight_create(has_monsters ? FIGHT_MONSTER : FIGHT_DUEL, rng);
    seat_in_person(&fight, TEAM_FIRST, participant);
    SeatId foe = fight_seat_computer(&fight, TEAM_SECOND, CONTROLLER_RANDOM, has_monsters ? "" : host);
    if (has_monsters) {
        fight_add_monsters(&fight, foe, &scene_fight->monsters, &participant.trainer->fighter, is_warded);
    } else {
        fight_add_fighter(&fight, foe,
                          fighter_at_level(scene_fight->race, scene_fight->archetype, scene_fight->level, rng));
    }
    return fight;
}

Fight setup_roster_battle(Participant participant, const Roster *roster, const char *host, const Content *content,
                          Rng *rng) {
    if (roster->is_wild) {
        Creature wild = creature_create(content_species(content, roster->species[0]), roster->levels[0], rng);
        return setup_wild_battle(participant, &wild, content, rng);
    }
    Fight fight = fight_create(FIGHT_TRAINER, rng);
    seat_healed_party(&fight, TEAM_FIRST, participant, content);
    SeatId foe = fight_seat_computer(&fight, TEAM_SECOND, roster->controller, host);
    for (int i = 0; i < roster->count; i++) {
        Creature creature = roster->species[i] == RIVALS_STARTER
                                ? rivals_starter(&participant.trainer->rival, roster->levels[i], content, rng)
                                : creature_create(content_species(content, roster->species[i]), roster->levels[i], rng);
        fight_add_creature(&fight, foe, &creature);
    }
    return fight;
}

Fight setup_guard_battle(Participant participant, const GuardPost *post, const Content *content, Rng *rng) {
    Fight fight = fight_create(FIGHT_TRAINER, rng);
    char name[NAME_SIZE];
    text_format(name, sizeof name, "%s's guard", post->owner_name);
    seat_healed_party(&fight, TEAM_FIRST, participant, content);
    SeatId foe = fight_seat_computer(&fight, TEAM_SECOND, CONTROLLER_KEEN, name);
    fight.seats[foe].departed = post->owner;
    for (int slot = 0; slot < post->party_count; slot++) {
        add_healed(&fight, foe, post->party[slot], content);
    }
    return fight;
}

void setup_stand_in(Fight *fight, const char *owner) {
    char name[NAME_SIZE] = "Computer";
    if (owner) {
        text_append(name, sizeof name, " (%s)", owner);
    }
    SeatId seat = fight_leader(fight, TEAM_SECOND);
    PlayerId lender = owner ? fight->seats[seat].player : 0;
    fight_give_to_computer(fight, seat, CONTROLLER_MASTER, name);
    fight->seats[seat].departed = lender;
    fight->match.is_stand_in = true;
}
