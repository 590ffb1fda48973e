// ./run journeys [SEEDS]: what each region takes the bot, over many whole games, and how each style of play
// fares against the keepers. It exits with 1 if a heedful bot is stuck.
#include "tests/sim/rig/journey.h"
#include "tests/support/test.h"

#include <stdio.h>

enum { SEEDS_MAX = 1000 };

typedef enum Column { STEPS, WILD, TRAINERS, IN_PERSON, DEFEATS, LEVEL, COLUMN_COUNT } Column;

static int compare(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

static void print_cell(const Journey journeys[], int count, int region, Column column) {
    int values[SEEDS_MAX];
    for (int i = 0; i < count; i++) {
        const PlayCounts *counts = &journeys[i].by_region[region];
        const int row[COLUMN_COUNT] = {counts->steps,           counts->wild_battles,
                                       counts->trainer_battles, counts->fights_in_person,
                                       counts->defeats,         journeys[i].level_at_beacon[region]};
        values[i] = row[column];
    }
    qsort(values, (size_t)count, sizeof values[0], compare);
    (void)printf(" %d (%d) |", values[count / 2], values[count - 1]);
}

static void print_regions(const Journey journeys[], int count) {
    (void)puts("| region | steps | wild battles | trainer battles | fights in person | defeats | leader's level |\n"
               "|---|---|---|---|---|---|---|");
    for (int region = 0; region < test_content()->region_count; region++) {
        (void)printf("| %s |", test_content()->regions[region].name);
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            print_cell(journeys, count, region, column);
        }
        (void)puts("");
    }
}

// Of the games that came to this keeper.
static void print_tries(const Journey journeys[], int count, int region) {
    int met = 0;
    int at_once = 0;
    int in_fair_tries = 0;
    for (const Journey *journey = journeys; journey < journeys + count; journey++) {
        int tries = journey->keeper_tries[region];
        met += tries > 0;
        at_once += journey->has_beaten_keeper[region] && tries == 1;
        in_fair_tries += journey->has_beaten_keeper[region] && tries <= FAIR_TRIES;
    }
    (void)printf(" %d | %d | %d |", met, at_once, in_fair_tries);
}

static void print_keepers(const Journey heedful[], const Journey special[], int count) {
    (void)printf("\nGames that came to each keeper, and won. One that presses only special ends at %d defeats by a "
                 "keeper.\n\n",
                 FAIR_TRIES);
    (void)puts(
        "| keeper of | heedful: came | won at once | within three | special: came | won at once | within three |\n"
        "|---|---|---|---|---|---|---|");
    for (int region = 0; region < test_content()->region_count; region++) {
        (void)printf("| %s |", test_content()->regions[region].name);
        print_tries(heedful, count, region);
        print_tries(special, count, region);
        (void)puts("");
    }
}

int main(int argc, char *argv[]) {
    static Journey heedful[SEEDS_MAX];
    static Journey special[SEEDS_MAX];
    int64_t count = 100;
    if (argc > 2 || (argc == 2 && !text_to_integer(argv[1], 1, SEEDS_MAX, &count))) {
        (void)fputs("usage: ./run journeys [SEEDS], up to 1000\n", stderr);
        return 2;
    }
    int finished = 0;
    for (int i = 0; i < count; i++) {
        uint64_t seed = (uint64_t)i + 1;
        heedful[i] = journey_run((JourneyPlan){.seed = seed, .style = STYLE_HEEDFUL});
        special[i] = journey_run((JourneyPlan){.seed = seed, .style = STYLE_SPECIAL, .ends_if_stopped = true});
        finished += heedful[i].is_finished;
    }
    (void)printf("The heedful bot finished %d of %d games. Each cell is the median, and the most.\n\n", finished,
                 (int)count);
    print_regions(heedful, (int)count);
    print_keepers(heedful, special, (int)count);
    return finished < count;
}
