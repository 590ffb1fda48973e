// How often a battle of the story is won, by the word that its offer was marked with.
#include "common/base/number.h"
#include "common/trainer/danger.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>

enum { PARTIES_EACH = 40, LEVELS_BELOW = 4, LEVELS_ABOVE = 4, DANGER_COUNT = DANGER_DIRE + 1 };

typedef struct Outcomes {
    int fought[DANGER_COUNT];
    int won[DANGER_COUNT];
} Outcomes;

// One of the wild species of the region, or of one before it.
static const Species *draw_species(const Content *content, const Region *region, Rng *rng) {
    const Map *map = NULL;
    while (!map || map->wild_count == 0 || map->region > region) {
        map = &content->maps[rng_between(rng, 0, content->map_count - 1)];
    }
    return content_species(content, map->wild[rng_between(rng, 0, map->wild_count - 1)].species);
}

static void try_party(const Content *content, const Map *map, const SceneFight *battle, Rng *rng, Outcomes *outcomes) {
    const Roster *roster = &battle->roster;
    Trainer trainer = trainer_create(1, fighter_of_average_rolls(RACE_ELF, ARCHETYPE_MAGE, 1), "Rival", content, rng);
    Collection collection = {0};
    int level = int_clamp(roster->levels[0] + rng_between(rng, -LEVELS_BELOW, LEVELS_ABOVE), 2, LEVEL_MAX);
    for (int left = int_clamp(roster->count + rng_between(rng, -1, 1), 1, PARTY_MAX); left > 0; left--) {
        Creature creature = creature_create(draw_species(content, map->region, rng), level, rng);
        creature.id = left;
        trainer_keep(&trainer, &collection, &creature);
    }
    Participant participant = {.name = "Ana", .trainer = &trainer, .collection = &collection};
    Danger danger = danger_of(participant, battle, false, content);
    Fight fight = setup_roster_battle(participant, roster, "Host", content, rng);
    fight_set_controller(&fight, SEAT_FIRST, CONTROLLER_GREEDY);
    Happenings unheard = {0};
    fight_open(&fight, content, &unheard);
    while (fight_step(&fight, content, &unheard)) {
        unheard.count = 0;
    }
    outcomes->fought[danger]++;
    outcomes->won[danger] += fight_result(&fight, SEAT_FIRST) == RESULT_WON;
    collection_free(&collection);
}

bool report_dangers(const Content *content) {
    static const double bands[DANGER_COUNT][2] = {{90, INFINITY}, {55, 85}, {15, 50}, {-INFINITY, 15}};
    Rng rng = rng_from_seed(1);
    Outcomes outcomes = {0};
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            const SceneFight *battle = person->scenes->fights;
            for (int i = 0; i < PARTIES_EACH && battle && battle->roster.count > 0 && !battle->roster.is_wild; i++) {
                try_party(content, map, battle, &rng, &outcomes);
            }
        }
    }
    bool is_met = true;
    (void)puts("The story's battles, as won by the greedy rule");
    for (Danger danger = 0; danger < DANGER_COUNT; danger++) {
        char what[64];
        text_format(what, sizeof what, "%s, of %d", words_at(&danger_words, (int)danger), outcomes.fought[danger]);
        is_met &= report_target(what, 100.0 * outcomes.won[danger] / int_max(1, outcomes.fought[danger]), "%",
                                bands[danger][0], bands[danger][1]);
    }
    return is_met;
}
