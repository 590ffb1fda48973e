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

// The mean power of its two attacks against a party, with the advantage of their types.
static double power_against(const Species *species, const Fight *fight, SeatId foe, const Content *content) {
    int size = fight_lineup(fight, foe).size;
    double power = 0;
    for (int slot = 0; slot < size; slot++) {
        TypeSet weaknesses = content_species(content, fight_creature(fight, foe, slot)->species)->weaknesses;
        power += species->normal.power * (type_set_has(weaknesses, species->normal.type) ? 1.5 : 1);
        power += species->special.power * (type_set_has(weaknesses, species->special.type) ? 1.5 : 1);
    }
    return power / (2 * size);
}

static double might_of_party(const Fight *fight, TeamId team, const Content *content) {
    SeatId seat = fight_leader(fight, team);
    double might = 0;
    for (int slot = 0; slot < fight_lineup(fight, seat).size; slot++) {
        const Creature *creature = fight_creature(fight, seat, slot);
        const Species *species = content_species(content, creature->species);
        Stats stats = creature_stats(creature, species);
        might += (double)creature->hp * stats.defense * stats.attack * (creature->level + 5) *
                 power_against(species, fight, fight_foe_of(fight, seat), content);
    }
    return might;
}

// What a way of playing makes of a party's might, fitted so that the greedy rule wins half its battles where fair turns
// to hard (./run balance dangers).
static double skill_of(Controller controller) {
    switch (controller) {
    case CONTROLLER_MASTER: return 1.8;
    case CONTROLLER_KEEN: return 1.45;
    case CONTROLLER_GREEDY:
    case CONTROLLER_GENTLE: return 1.05;
    default: return 0.85;
    }
}

static double might_in_duel(const Fighter *own, const Fighter *foe) {
    enum { FROM_SPECIALS = 6 }; // about every other strike is one
    return (double)own->max_life * (int_max(1, own->strength - foe->defense) + FROM_SPECIALS);
}

// A fight that `auto` loses is hard, however safe it is for one who never misses a parry.
static Danger by_rehearsal(const Fight *fight) {
    enum { WON_WELL = 40, WITHIN_REACH = -45 };
    int on_auto = fight_rehearse(fight, false);
    if (on_auto > 0) {
        return on_auto >= WON_WELL ? DANGER_EASY : DANGER_FAIR;
    }
    return int_max(on_auto, fight_rehearse(fight, true)) >= WITHIN_REACH ? DANGER_HARD : DANGER_DIRE;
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
