#include "tests/support/tournament.h"

#include "common/fight/battle/battle.h"

Entries final_stages(const Content *content) {
    Entries entries = {0};
    for (int i = 0; i < content->species_count; i++) {
        if (!content->species[i]->growth.into && content->species[i]->number < RARITIES_FROM) {
            entries.species[entries.count++] = content->species[i];
        }
    }
    return entries;
}

const Species *final_stage_of(const Species *species) {
    return species->growth.into ? final_stage_of(species->growth.into) : species;
}

static void choose(Battle *battle, const Content *content, SeatId seat, Rng *rng) {
    Choice choice = {0};
    do {
        int draw = rng_between(rng, 1, 100);
        choice.action = draw <= 85 ? ACTION_SPECIAL : ACTION_DEFEND;
        choice.action = draw <= 55 ? ACTION_ATTACK : choice.action;
    } while (battle_choose(battle, content, seat, choice, &(Pack){0}) != REFUSAL_NONE);
}

static bool first_wins(const Content *content, const Species *const pair[ENGINE_SEAT_COUNT], int level, Rng *rng) {
    Battle battle = {.rng = rng_split(rng)};
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        Creature creature = creature_create(pair[seat], level, rng);
        battle_add_creature(&battle, seat, &creature);
    }
    while (battle.verdict == VERDICT_OPEN) {
        Happenings unread;
        unread.count = 0;
        choose(&battle, content, SEAT_FIRST, rng);
        choose(&battle, content, SEAT_SECOND, rng);
        battle_settle(&battle, content, &unread);
    }
    return battle.verdict == VERDICT_FIRST_WON;
}

double win_percent(const Content *content, const Species *species, const Entries *others, int level, int battles_each) {
    Rng rng = rng_from_seed((uint64_t)species->number);
    int battles = 0;
    int wins = 0;
    for (int i = 0; i < others->count; i++) {
        for (int round = 0; round < battles_each && others->species[i] != species; round++, battles++) {
            wins += first_wins(content, (const Species *[]){species, others->species[i]}, level, &rng);
        }
    }
    return 100.0 * wins / battles;
}
