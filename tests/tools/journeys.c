// ./run journeys [SEEDS]: what each region takes the bot, over many whole games. It exits with 1 if any is stuck.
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

int main(int argc, char *argv[]) {
    static Journey journeys[SEEDS_MAX];
    int64_t count = 100;
    if (argc > 2 || (argc == 2 && !text_to_integer(argv[1], 1, SEEDS_MAX, &count))) {
        (void)fputs("usage: ./run journeys [SEEDS], up to 1000\n", stderr);
        return 2;
    }
    int finished = 0;
    for (int i = 0; i < count; i++) {
        journeys[i] = journey_run((uint64_t)i + 1);
        finished += journeys[i].is_finished;
    }
    (void)printf("%d of %d games were finished. Each cell is the median, and the most.\n\n", finished, (int)count);
    (void)puts("| region | steps | wild battles | trainer battles | fights in person | defeats | leader's level |\n"
               "|---|---|---|---|---|---|---|");
    for (int region = 0; region < test_content()->region_count; region++) {
        (void)printf("| %s |", test_content()->regions[region].name);
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            print_cell(journeys, (int)count, region, column);
        }
        (void)puts("");
    }
    return finished < count;
}
