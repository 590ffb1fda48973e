// How much thought counts: the search against simpler players, and the shape of its battles with itself.
#include "tests/support/sparring.h"
#include "tests/tools/balance/parallel.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>

enum { JOBS = 20, BATTLES_EACH = 50 };

typedef struct Series {
    const Content *content;
    Sparrer first;
    Sparrer second;
    bool is_shown;
    SparringScore scores[JOBS];
} Series;

static void play_part(void *context, int index, Rng *rng) {
    Series *series = context;
    series->scores[index] =
        spar_mirrored(series->content, series->first, series->second, series->is_shown, BATTLES_EACH, rng);
}

static SparringScore play(const Content *content, Sparrer first, Sparrer second, bool is_shown) {
    Series series = {.content = content, .first = first, .second = second, .is_shown = is_shown};
    Rng rng = rng_from_seed(1);
    run_jobs(JOBS, play_part, &series, &rng);
    SparringScore total = {0};
    for (int i = 0; i < JOBS; i++) {
        score_add(&total, &series.scores[i]);
    }
    return total;
}

static double percent_won(const Content *content, Sparrer first, Sparrer second, bool is_shown) {
    SparringScore score = play(content, first, second, is_shown);
    return score_percent(&score);
}

static Sparrer grade(Controller controller) {
    return (Sparrer){.controller = controller};
}

bool report_opponents(const Content *content) {
    SearchPlan plan = opponent_plan(CONTROLLER_MASTER);
    plan.reads_habits = false;
    SearchPlan homebound = plan;
    homebound.never_switches = true;
    Sparrer search = {.plan = &plan};
    Sparrer greedy = grade(CONTROLLER_GREEDY);
    (void)printf("Battles of four random final stages, the same on both sides, at level 40; %d for each row.\n"
                 "The search's budget is %d simulated rounds a choice. It knows both teams, and ignores habits.\n"
                 "The keepers' grades know only what has come out.\n",
                 JOBS * BATTLES_EACH, plan.rounds);
    bool is_met =
        report_target("the search beats greedy", percent_won(content, search, greedy, true), "%", 70, INFINITY);
    is_met &= report_target("the last keepers' grade, master, beats greedy",
                            percent_won(content, grade(CONTROLLER_MASTER), greedy, false), "%", 60, INFINITY);
    report_figure("keen beats greedy", percent_won(content, grade(CONTROLLER_KEEN), greedy, false), "%");
    report_figure("gentle beats greedy", percent_won(content, grade(CONTROLLER_GENTLE), greedy, false), "%");
    is_met &= report_target("the search beats a search that never switches",
                            percent_won(content, search, (Sparrer){.plan = &homebound}, true), "%", 55, INFINITY);
    SparringScore even = play(content, search, search, true);
    is_met &= report_target("against itself: share of switches", 100.0 * even.actions[ACTION_SWITCH] / even.rounds, "%",
                            9, 15);
    report_figure("share of slips, which are not counted as switches", 100.0 * even.actions[ACTION_SLIP] / even.rounds,
                  "%");
    is_met &= report_target("share of defends", 100.0 * even.actions[ACTION_DEFEND] / even.rounds, "%", 12, 20);
    report_figure("share of specials", 100.0 * even.actions[ACTION_SPECIAL] / even.rounds, "%");
    is_met &= report_target("rounds in a battle", (double)even.rounds / even.battles, "", -INFINITY, 28);
    return is_met;
}
