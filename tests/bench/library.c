// Battles between drawn parties of four, through the shared library and through the simulator. Starting a battle and
// replacing the fainted take time, and do not count as rounds.
#include "tests/bench/bench.h"

#include "tests/harness/simulator.h"

#include <lanternwild.h>
#include <unistd.h>

enum { LIBRARY_BATTLES = 3000, LINE_BATTLES = 100 };

// Both seats draw evenly from their choices, but never forfeit, which is the last.
static int play_through_library(lw_rules *rules, Rng *rng) {
    char params[64];
    text_format(params, sizeof params, "{\"seed\":%d,\"opponent\":\"player\"}", rng_between(rng, 0, INT32_MAX));
    lw_fight *fight = lw_fight_start(rules, params, NULL);
    assert_non_null(fight);
    int rounds = 0;
    for (int seat = lw_fight_next_seat(fight); seat >= 0; seat = lw_fight_next_seat(fight)) {
        int count = lw_fight_choices(fight, seat);
        rounds += seat == 0 && text_equal(lw_fight_action(fight, seat, 0), "attack");
        assert_true(lw_fight_choose(fight, seat, rng_between(rng, 0, count - 2), NULL));
    }
    lw_fight_free(fight);
    return rounds;
}

// Each choice waits for the view that it answers, as a program's would.
static int play_through_lines(SimProcess *sim, Rng *rng) {
    json_t *view = sim_call(sim, "sim.start", "{'seed':%d,'opponent':'random'}", rng_between(rng, 0, INT32_MAX));
    int rounds = 0;
    while (!json_at(view, "result")) {
        json_t *choice =
            json_array_get(json_at(view, "choices"), (size_t)rng_between(rng, 0, count_at(view, "choices") - 2));
        rounds += number_at(view, "you.hp") > 0;
        view = sim_call(sim, "sim.choose", "{'choice':%s}", json_text(choice));
    }
    json_forget_all();
    return rounds;
}

void bench_library(const Plan *plan) {
    report_heading("Without a server: parties of four, random legal choices, by CPU time");
    Rng rng = rng_from_seed(1);
    lw_rules *rules = lw_rules_load(NULL, NULL);
    double round_us[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        int rounds = 0;
        double before_us = cpu_us(getpid());
        for (int battle = 0; battle < LIBRARY_BATTLES / plan->divisor; battle++) {
            rounds += play_through_library(rules, &rng);
        }
        round_us[i] = (cpu_us(getpid()) - before_us) / rounds;
    }
    lw_rules_free(rules);
    report("million rounds a second through the library", 1 / spread_of(round_us).median, "", AT_LEAST(1));

    run_on(CORE_CLIENTS); // the two only ever wait for each other
    SimProcess sim = sim_open(NULL);
    for (int i = 0; i < REPEATS; i++) {
        int rounds = 0;
        double before_us = cpu_us(sim.pid);
        for (int battle = 0; battle < LINE_BATTLES / plan->divisor; battle++) {
            rounds += play_through_lines(&sim, &rng);
        }
        round_us[i] = (cpu_us(sim.pid) - before_us) / rounds;
    }
    sim_close(&sim);
    report("thousand rounds a second through JSON lines", 1000 / spread_of(round_us).median, "", AT_LEAST(30));
}
