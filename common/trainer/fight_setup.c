#include "common/trainer/fight_setup.h"

#include "common/base/number.h"
#include "common/fight/doubles.h"
#include "common/fight/matchup.h"

#include <assert.h>

// Until a trainer has caught something, wild creatures put up with this much before their tempers show.
enum { FIRST_CATCH_PATIENCE = 4 };

static const Creature *party_member(Participant participant, int slot) {
    return collection_find(participant.collection, participant.trainer->party[slot]);
}

static void add_healed(Fight *fight, SeatId seat, Creature copy, const Content *content) {
    creature_heal(&copy, content_species(content, copy.species));
    fight_add_creature(fight, seat, &copy);
}

// One trainer with a whole party, or two friends with a share each.
static void seat_healed_team(Fight *fight, TeamId team, const Participant members[], int count,
                             const Content *content) {
    assert(count >= 1 && count <= TEAM_PLACES);
    for (const Participant *member = members; member < members + count; member++) {
        SeatId seat = fight_seat_player(fight, team, member->trainer->id, member->name);
        for (int slot = 0; slot < int_min(member->trainer->party_count, PARTY_MAX / count); slot++) {
            add_healed(fight, seat, *party_member(*member, slot), content);
        }
    }
}

static void seat_healed_party(Fight *fight, TeamId team, Participant participant, const Content *content) {
    seat_healed_team(fight, team, &participant, 1, content);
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

static Fight gather(const Participant members[], int count, const SceneFight *scene_fight, bool is_warded, Rng *rng) {
    Fight fight = fight_create(FIGHT_MONSTER, rng);
    for (const Participant *member = members; member < members + count; member++) {
        PlayerId id = member->trainer->id;
        SeatId seat = fight_seat_in_group(&fight, member->is_stand_in ? 0 : id, member->name, member->trainer->fighter);
        fight.seats[seat].departed = member->is_stand_in ? id : 0;
    }
    for (int i = 0; i < scene_fight->ally_count && count == 1; i++) {
        const SceneAlly *ally = &scene_fight->allies[i];
        Fighter fighter = fighter_of_average_rolls(ally->race, ally->archetype, members->trainer->fighter.level);
        fighter.strength = members->trainer->fighter.strength; // so that nobody is held back
        fight_seat_in_group(&fight, 0, ally->name, fighter);
    }
    fight_seat_monsters_for_group(&fight, &scene_fight->monsters, is_warded);
    return fight;
}

Fight setup_group_hollow(const Participant members[], int count, const SceneFight *scene_fight, bool is_warded,
                         Rng *rng) {
    return count > 1 ? gather(members, count, scene_fight, is_warded, rng)
                     : setup_in_person(members[0], scene_fight, "", is_warded, rng);
}

Fight setup_in_person(Participant participant, const SceneFight *scene_fight, const char *host, bool is_warded,
                      Rng *rng) {
    if (scene_fight->is_great) {
        return gather(&participant, 1, scene_fight, is_warded, rng);
    }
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

static SeatId seat_roster(Fight *fight, const Roster *roster, const char *host, const Rival *rival,
                          const Content *content, Rng *rng) {
    SeatId seat = fight_seat_computer(fight, TEAM_SECOND, roster->controller, host);
    for (int i = 0; i < roster->count; i++) {
        Creature creature = roster->species[i] == RIVALS_STARTER
                                ? rivals_starter(rival, roster->levels[i], content, rng)
                                : creature_create(content_species(content, roster->species[i]), roster->levels[i], rng);
        fight_add_creature(fight, seat, &creature);
    }
    return seat;
}

Fight setup_roster_battle(Participant participant, const Roster *roster, const char *host, const Content *content,
                          Rng *rng) {
    if (roster->is_wild) {
        Creature wild = creature_create_wild(content_species(content, roster->species[0]), roster->levels[0], rng);
        return setup_wild_battle(participant, &wild, content, rng);
    }
    Fight fight = fight_create(FIGHT_TRAINER, rng);
    seat_healed_party(&fight, TEAM_FIRST, participant, content);
    seat_roster(&fight, roster, host, &participant.trainer->rival, content, rng);
    return fight;
}

Fight setup_double_roster_battle(const Participant members[], int count, const Roster *roster, const char *host,
                                 const Content *content, Rng *rng) {
    assert(!roster->is_wild);
    Fight fight = fight_create(FIGHT_TRAINER, rng);
    fight_make_double(&fight);
    seat_healed_team(&fight, TEAM_FIRST, members, count, content);
    SeatId foe = seat_roster(&fight, roster, host, &members[0].trainer->rival, content, rng);
    int wanted = int_max(TEAM_PLACES, fight_lineup(&fight, fight_leader(&fight, TEAM_FIRST)).size);
    SpeciesSet brought = {0};
    for (int slot = 0; slot < wanted; slot++) {
        if (slot >= roster->count) {
            const Creature *model = fight_creature(&fight, foe, slot % roster->count);
            const Species *species = species_most_like(content, content_species(content, model->species), &brought);
            Creature extra = creature_create(species, model->level, rng);
            fight_add_extra(&fight, foe, &extra);
        }
        species_set_add(&brought, fight_creature(&fight, foe, slot)->species);
    }
    return fight;
}

Fight setup_double_player_battle(const Participant first[], int first_count, const Participant second[],
                                 int second_count, const Content *content, Rng *rng) {
    Fight fight = fight_create(FIGHT_BATTLE, rng);
    fight_make_double(&fight);
    seat_healed_team(&fight, TEAM_FIRST, first, first_count, content);
    seat_healed_team(&fight, TEAM_SECOND, second, second_count, content);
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
