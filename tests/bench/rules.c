// Whole battles between the parties that can be borrowed, with no server. Each side draws evenly from its legal
// choices, but never forfeits. Setting a battle up and replacing the fainted take time, and do not count as rounds.
#include "tests/bench/bench.h"

#include "tests/support/sparring.h"

#include <unistd.h>

enum { BATTLES = 5000, SEARCHED_BATTLES = 100, LEVEL = 30 };

static Battle set_up(const Content *content, Rng *rng) {
    Battle battle = {.rng = rng_split(rng)};
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        const PresetParty *preset = &content->presets[rng_between(rng, 0, content->preset_count - 1)];
        for (int slot = 0; slot < PARTY_MAX; slot++) {
            Creature creature = creature_create(content_species(content, preset->species[slot]), LEVEL, rng);
            battle_add_creature(&battle, seat, &creature);
        }
    }
    return battle;
}

static void choose_any(Battle *battle, const Content *content, SeatId seat, Rng *rng) {
    static const Pack NO_LANTERNS = {0};
    Choices choices = battle_choices(battle, content, seat, &NO_LANTERNS);
    if (choices.count > 0) {
        Choice choice = choices.list[rng_between(rng, 0, choices.count - 2)]; // to forfeit is the last
        if (choice.action == ACTION_FORFEIT ||
            battle_choose(battle, content, seat, choice, &NO_LANTERNS) != REFUSAL_NONE) {
            fail_msg("The action %d should not have been drawn.", choice.action);
        }
    }
}

// Returns how many rounds it took.
static int play_battle(const Content *content, Rng *rng) {
    Battle battle = set_up(content, rng);
    Happenings unread;
    unread.count = 0;
    battle_begin(&battle, &unread);
    while (battle.verdict == VERDICT_OPEN) {
        unread.count = 0;
        choose_any(&battle, content, SEAT_FIRST, rng);
        choose_any(&battle, content, SEAT_SECOND, rng);
        battle_settle(&battle, content, &unread);
    }
    return battle.rounds_played;
}

// The CPU time of the strongest opponent's choices, over whole battles against itself.
static void bench_search(const Plan *plan, const Content *content, Rng *rng) {
    Sparrer master = {.controller = CONTROLLER_MASTER};
    double before_us = cpu_us(getpid());
    SparringScore score = spar_mirrored(content, master, master, false, SEARCHED_BATTLES / plan->divisor, rng);
    report("a choice by the strongest search", (cpu_us(getpid()) - before_us) / 1000 / (2 * score.rounds), "ms",
           AT_MOST(1));
}

static void bench_double_search(const Plan *plan, const Content *content, Rng *rng) {
    Sparrer master = {.controller = CONTROLLER_MASTER};
    SparringScore score = {0};
    double before_us = cpu_us(getpid());
    for (int battle = 0; battle < SEARCHED_BATTLES / plan->divisor; battle++) {
        spar(doubled(set_up(content, rng), false), content, master, master, rng, &score);
    }
    int choices = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        choices += TEAM_COUNT * score.actions[action];
    }
    report("the same in a double battle", (cpu_us(getpid()) - before_us) / 1000 / choices, "ms", AT_MOST(1));
}

void bench_rules(const Plan *plan) {
    report_heading("The battle rules alone: parties of four, random legal choices");
    const Content *content = test_content();
    Rng rng = rng_from_seed(1);
    double round_us[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        int rounds = 0;
        double before_us = cpu_us(getpid());
        for (int battle = 0; battle < BATTLES / plan->divisor; battle++) {
            rounds += play_battle(content, &rng);
        }
        round_us[i] = (cpu_us(getpid()) - before_us) / rounds;
    }
    report("million rounds a second", 1 / spread_of(round_us).median, "", AT_LEAST(1.5));
    bench_search(plan, content, &rng);
    bench_double_search(plan, content, &rng);
}
