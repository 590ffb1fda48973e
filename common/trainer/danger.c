#include "common/trainer/danger.h"

#include "common/base/number.h"
#include "common/fight/rehearsal.h"

DEFINE_WORDS(danger_words, "easy", "fair", "hard", "dire");

// A side's staying power times its striking power. Of two sides that trade blows, the one with more of it wins.
static Danger by_might(double own, double foes) {
    if (foes < 0.5 * own) {
        return DANGER_EASY;
    }
    if (foes < 1.1 * own) {
        return DANGER_FAIR;
    }
    return foes < 2 * own ? DANGER_HARD : DANGER_DIRE;
}

static double might_of_party(const Fight *fight, TeamId team, const Content *content) {
    SeatId seat = fight_leader(fight, team);
    double might = 0;
    for (int slot = 0; slot < fight_lineup(fight, seat).size; slot++) {
        const Creature *creature = fight_creature(fight, seat, slot);
        Stats stats = creature_stats(creature, content_species(content, creature->species));
        might += (double)creature->hp * stats.defense * stats.attack * (creature->level + 5);
    }
    return might;
}

// What a way of playing makes of a party's might, beside a player who pays attention.
static double skill_of(Controller controller) {
    switch (controller) {
    case CONTROLLER_MASTER: return 1.3;
    case CONTROLLER_KEEN: return 1.1;
    case CONTROLLER_GREEDY:
    case CONTROLLER_GENTLE: return 0.85;
    default: return 0.65;
    }
}

static double might_in_duel(const Fighter *own, const Fighter *foe) {
    enum { FROM_SPECIALS = 6 }; // about every other strike is one
    return (double)own->max_life * (int_max(1, own->strength - foe->defense) + FROM_SPECIALS);
}

// A fight that is lost badly without parrying is hard, however safe it is for one who never misses a parry.
static Danger by_rehearsal(const Fight *fight) {
    enum { WON_WELL = 40, LOST_NARROWLY = -25, WITHIN_REACH = -45 };
    int careless = fight_rehearse(fight, false);
    int careful = fight_rehearse(fight, true);
    if (careless > 0) {
        return careless >= WON_WELL ? DANGER_EASY : DANGER_FAIR;
    }
    if (careful > 0 && (careless >= LOST_NARROWLY || fight_is_warded(fight))) {
        return DANGER_FAIR;
    }
    return careful >= WITHIN_REACH ? DANGER_HARD : DANGER_DIRE;
}

Danger danger_of(Participant participant, const SceneFight *scene_fight, bool is_warded, const Content *content) {
    Rng rng = rng_from_seed(1);
    if (scene_fight->roster.count > 0) {
        Fight fight = setup_roster_battle(participant, &scene_fight->roster, "", content, &rng);
        return by_might(might_of_party(&fight, TEAM_FIRST, content),
                        might_of_party(&fight, TEAM_SECOND, content) * skill_of(scene_fight->roster.controller));
    }
    if (scene_fight->monsters.count == 0) {
        const Fighter *own = &participant.trainer->fighter;
        Fighter foe = fighter_of_average_rolls(scene_fight->race, scene_fight->archetype, scene_fight->level);
        return by_might(might_in_duel(own, &foe), might_in_duel(&foe, own));
    }
    if (scene_fight->is_great) { // it grows with whoever comes
        return is_warded ? DANGER_FAIR : DANGER_HARD;
    }
    Fight fight = setup_in_person(participant, scene_fight, "", is_warded, &rng);
    return by_rehearsal(&fight);
}
