#include "common/trainer/muster.h"

#include "common/base/number.h"

static void seat(Fight *fight, Side side, PlayerId player, Mind mind, const char *name) {
    fight->seats[side] = (Seat){.player = player, .mind = mind};
    text_copy(fight->seats[side].name, NAME_SIZE, name);
}

static void seat_party(Fight *fight, Side side, Entrant entrant) {
    seat(fight, side, entrant.trainer->id, MIND_PLAYER, entrant.name);
    for (int slot = 0; slot < entrant.trainer->party_count; slot++) {
        battle_enlist(&fight->battle, side, collection_find(entrant.collection, entrant.trainer->party[slot]));
    }
}

static void seat_rested_party(Fight *fight, Side side, Entrant entrant, const Content *content) {
    seat_party(fight, side, entrant);
    Team *team = &fight->battle.teams[side];
    for (Combatant *member = team->members; member < team->members + team->count; member++) {
        creature_heal(&member->creature, combatant_species(member, content));
    }
}

Fight muster_wild(Entrant entrant, const Creature *wild, Rng *rng) {
    Fight fight = {.kind = FIGHT_WILD, .battle = {.is_wild = true, .rng = rng_split(rng)}};
    seat_party(&fight, SIDE_FIRST, entrant);
    seat(&fight, SIDE_SECOND, 0, MIND_WILD, "");
    battle_enlist(&fight.battle, SIDE_SECOND, wild);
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

Fight muster_rival(Entrant entrant, const Content *content, Rng *rng) {
    Fight fight = {.kind = FIGHT_RIVAL, .battle = {.rng = rng_split(rng)}};
    seat_rested_party(&fight, SIDE_FIRST, entrant, content);
    int level = 1;
    const Team *party = &fight.battle.teams[SIDE_FIRST];
    for (int slot = 0; slot < party->count; slot++) {
        level = int_max(level, party->members[slot].creature.level);
    }
    Creature starter = rivals_starter(&entrant.trainer->rival, level, content, rng);
    seat(&fight, SIDE_SECOND, 0, MIND_RANDOM, entrant.trainer->rival.name);
    battle_enlist(&fight.battle, SIDE_SECOND, &starter);
    return fight;
}

Fight muster_battle(Entrant first, Entrant second, const Content *content, Rng *rng) {
    Fight fight = {.kind = FIGHT_BATTLE, .battle = {.rng = rng_split(rng)}};
    seat_rested_party(&fight, SIDE_FIRST, first, content);
    seat_rested_party(&fight, SIDE_SECOND, second, content);
    return fight;
}

static void seat_in_person(Fight *fight, Side side, Entrant entrant) {
    seat(fight, side, entrant.trainer->id, MIND_PLAYER, entrant.name);
    duel_enlist(&fight->duel, side, duelist_of_fighter(entrant.trainer->fighter));
}

Fight muster_duel(Entrant first, Entrant second, Rng *rng) {
    Fight fight = {.kind = FIGHT_DUEL, .duel = {.rng = rng_split(rng)}};
    seat_in_person(&fight, SIDE_FIRST, first);
    seat_in_person(&fight, SIDE_SECOND, second);
    return fight;
}

Fight muster_contest(Entrant entrant, const Contest *contest, const char *host, bool is_warded, Rng *rng) {
    const Band *band = &contest->band;
    Fight fight = {.kind = band->count > 0 ? FIGHT_MONSTER : FIGHT_DUEL,
                   .duel = {.rng = rng_split(rng), .is_together = band->is_together, .is_warded = is_warded}};
    seat_in_person(&fight, SIDE_FIRST, entrant);
    seat(&fight, SIDE_SECOND, 0, MIND_RANDOM, band->count > 0 ? "" : host);
    fight.duel.parties[SIDE_SECOND].is_auto = true;
    for (int i = 0; i < band->count; i++) {
        const Fighter *fighter = &entrant.trainer->fighter;
        Monster monster = is_warded ? monster_warded(band->kinds[i], fighter) : monster_facing(band->kinds[i], fighter);
        duel_enlist(&fight.duel, SIDE_SECOND, duelist_of_monster(monster));
    }
    if (band->count == 0) {
        duel_enlist(&fight.duel, SIDE_SECOND,
                    duelist_of_fighter(fighter_at_level(contest->race, contest->archetype, contest->level, rng)));
    }
    return fight;
}

Fight muster_roster(Entrant entrant, const Roster *roster, const char *host, const Content *content, Rng *rng) {
    if (roster->is_wild) {
        Creature wild = creature_create(content_species(content, roster->species[0]), roster->levels[0], rng);
        return muster_wild(entrant, &wild, rng);
    }
    Fight fight = {.kind = FIGHT_TRAINER, .battle = {.rng = rng_split(rng)}};
    seat_rested_party(&fight, SIDE_FIRST, entrant, content);
    seat(&fight, SIDE_SECOND, 0, roster->is_keen ? MIND_KEEN : MIND_RANDOM, host);
    for (int i = 0; i < roster->count; i++) {
        Creature creature = roster->species[i] == RIVALS_STARTER
                                ? rivals_starter(&entrant.trainer->rival, roster->levels[i], content, rng)
                                : creature_create(content_species(content, roster->species[i]), roster->levels[i], rng);
        battle_enlist(&fight.battle, SIDE_SECOND, &creature);
    }
    return fight;
}

Fight muster_guard(Entrant entrant, const Post *post, const Content *content, Rng *rng) {
    Fight fight = {
        .kind = FIGHT_TRAINER, .battle = {.rng = rng_split(rng)}, .post = post->id, .post_serial = post->serial};
    char name[NAME_SIZE];
    text_format(name, sizeof name, "%s's guard", post->owner_name);
    seat_rested_party(&fight, SIDE_FIRST, entrant, content);
    seat(&fight, SIDE_SECOND, 0, MIND_KEEN, name);
    for (int slot = 0; slot < post->party_count; slot++) {
        Creature copy = post->party[slot];
        creature_heal(&copy, content_species(content, copy.species));
        battle_enlist(&fight.battle, SIDE_SECOND, &copy);
    }
    return fight;
}

void muster_level(Fight *fight, Side side, const Loan *loan, const Content *content, Rng *rng) {
    if (fight->kind == FIGHT_DUEL) {
        Fighter *fighter = &fight->duel.parties[side].members[0].fighter;
        *fighter = fighter_of_average_rolls(fighter->race, fighter->archetype, LEVELLED_FIGHTER_LEVEL);
        return;
    }
    Team *team = &fight->battle.teams[side];
    if (loan) {
        *team = (Team){0};
        fight->match.sides[side].loan = name_hash(loan->key);
    }
    for (int slot = 0; loan && slot < PARTY_MAX; slot++) {
        Creature borrowed = creature_create(content_species(content, loan->species[slot]), 1, rng);
        battle_enlist(&fight->battle, side, &borrowed);
    }
    for (Combatant *member = team->members; member < team->members + team->count; member++) {
        member->creature.level = LEVELLED_CREATURE_LEVEL;
        member->creature.talent = (Stats){LEVELLED_TALENT, LEVELLED_TALENT, LEVELLED_TALENT};
        creature_heal(&member->creature, combatant_species(member, content));
    }
}

void muster_stand_in(Fight *fight, const char *owner) {
    char name[NAME_SIZE] = "Computer";
    if (owner) {
        text_append(name, sizeof name, " (%s)", owner);
    }
    seat(fight, SIDE_SECOND, 0, MIND_KEEN, name);
    if (fight->kind == FIGHT_DUEL) {
        fight->duel.parties[SIDE_SECOND].is_auto = true;
    }
    fight->match.is_stand_in = true;
}
