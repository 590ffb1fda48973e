#include "client/sim/match.h"

#include "client/json/json_wire.h"
#include "client/offline/order.h"
#include "client/sim/program.h"
#include "client/sim/recording.h"
#include "client/sim/report.h"
#include "common/base/memory.h"
#include "common/offline/contest.h"
#include "proto/net/files.h"
#include "proto/net/paths.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

enum { FAULTS_RUNNING_MAX = 3, PROGRESS_EVERY_S = 1, LOGGED_PROGRESS_EVERY_S = 5 };

static volatile sig_atomic_t is_interrupted;

typedef struct MatchSide {
    const char *name;
    Controller controller; // CONTROLLER_PLAYER for a program
    Program program;
    SeatId seat; // in this fight
    int faults;
    int faults_running;
} MatchSide;

typedef struct MatchRun {
    const MatchPlan *plan;
    const Content *content;
    MatchSide sides[TEAM_COUNT];
    FightOrder order;
    Arena order_arena;
    LocalFight local;
    Recording recording;
    Arena scratch;
    SparringScore score; // of the first side, whichever seat it had
    time_t shown_s;
} MatchRun;

static bool is_program(const MatchSide *side) {
    return side->controller == CONTROLLER_PLAYER;
}

static bool read_side(MatchRun *run, MatchSide *side, const char *text, Problem *problem) {
    Failure failure;
    *side = (MatchSide){
        .name = text,
        .program = {.command = text, .timeout_ms = (int)run->plan->timeout_ms, .talk.content = run->content}};
    return strpbrk(text, " /") || opponent_read(text, &side->controller, &failure) ||
           FAIL(problem, "%s For a program, give a command with a space or a slash in it.", failure.problem.text);
}

static bool read_order(MatchRun *run, json_t *params, Failure *failure) {
    static const char *const decided[] = {"seed", "opponent", "ally", "pairs", "updates"};
    for (int i = 0; i < COUNT_OF(decided); i++) {
        if (json_object_get(params, decided[i])) {
            return REFUSE(failure, BAD_PARAMS, "'%s' cannot be given for a match.", decided[i]);
        }
    }
    json_object_set_new(params, "seed", json_integer(0));
    if (!params_read(params, SLOT_OF(FightOrder, &run->order), KEYS_REFUSED, &run->order_arena, failure)) {
        return false;
    }
    if (run->order.has_kind && run->order.kind != FIGHT_BATTLE && run->order.kind != FIGHT_DUEL) {
        return REFUSE(failure, BAD_PARAMS, "'kind' must be battle or duel in a match.");
    }
    run->order.has_opponent = true;
    run->order.opponent = OPPONENT_PLAYER;
    return order_seat_fight(&run->order, run->content, &run->local, failure);
}

static bool read_plan(MatchRun *run, Problem *problem) {
    Failure failure;
    json_t *params = params_parse(run->plan->start, &failure);
    bool is_read = (params && read_order(run, params, &failure)) || FAIL(problem, "--start: %s", failure.problem.text);
    json_decref(params);
    for (int i = 0; is_read && i < TEAM_COUNT; i++) {
        is_read = read_side(run, &run->sides[i], run->plan->sides[i], problem);
    }
    return is_read;
}

static void on_step(void *context, const LocalFight *local) {
    MatchRun *run = context;
    if (run->plan->replays) {
        recording_add(&run->recording, run->content, local, &run->scratch);
        arena_clear(&run->scratch);
    }
    for (MatchSide *side = run->sides; side < run->sides + TEAM_COUNT; side++) {
        program_show_step(&side->program, local, side->seat);
    }
}

static Choice ask_program(void *program, const LocalFight *local, SeatId seat) {
    return is_interrupted ? (Choice){.action = ACTION_FORFEIT} : program_choose(program, local, seat);
}

static Sparrer take_seat(MatchRun *run, MatchSide *side, TeamId team) {
    Fight *fight = &run->local.fight;
    side->seat = fight_leader(fight, team);
    if (!is_program(side)) {
        text_format(fight->seats[side->seat].name, NAME_SIZE, "%c%s", toupper((unsigned char)side->name[0]),
                    side->name + 1);
        return (Sparrer){.controller = side->controller};
    }
    text_format(fight->seats[side->seat].name, NAME_SIZE, "Program %d", (int)(side - run->sides) + 1);
    program_prepare(&side->program);
    return (Sparrer){.choose = ask_program, .context = &side->program};
}

static bool check_faults(MatchRun *run, Problem *problem) {
    bool can_go_on = true;
    for (MatchSide *side = run->sides; side < run->sides + TEAM_COUNT; side++) {
        bool has_fault = side->program.fault.text[0] != '\0';
        side->faults += has_fault;
        side->faults_running = has_fault ? side->faults_running + 1 : 0;
        if (has_fault) {
            report_line("Fight %d: '%s' %s.", run->score.battles, side->name, side->program.fault.text);
        }
        if (side->faults_running == FAULTS_RUNNING_MAX) {
            can_go_on = FAIL(problem, "'%s' failed in %d fights running, so the match was stopped.", side->name,
                             FAULTS_RUNNING_MAX);
        }
    }
    return can_go_on;
}

static bool save_replay(const MatchRun *run, Problem *problem) {
    char name[32];
    text_format(name, sizeof name, "%04d.lwreplay", run->score.battles);
    return recording_write(&run->recording, run->content, &run->local.fight, path_join(run->plan->replays, name).text,
                           problem);
}

static bool play_fight(MatchRun *run, Rng *choices, Problem *problem) {
    Failure failure;
    if (!order_seat_fight(&run->order, run->content, &run->local, &failure)) {
        return FAIL(problem, "%s", failure.problem.text);
    }
    bool is_swapped = run->score.battles % 2 == 1;
    run->local.fight.id = run->score.battles + 1;
    Sparrer sparrers[TEAM_COUNT];
    sparrers[TEAM_FIRST] = take_seat(run, &run->sides[is_swapped], TEAM_FIRST);
    sparrers[TEAM_SECOND] = take_seat(run, &run->sides[!is_swapped], TEAM_SECOND);
    StepWatcher watcher = {on_step, run};
    SparringScore one = {0};
    recording_clear(&run->recording);
    local_fight_begin(&run->local, run->content, &watcher);
    contest_play(&run->local, run->content, sparrers, &watcher, choices, &one);
    if (is_interrupted) {
        return FAIL(problem, "The match was interrupted.");
    }
    one.wins = fight_result(&run->local.fight, run->sides[0].seat) == RESULT_WON;
    score_add(&run->score, &one);
    return check_faults(run, problem) && (!run->plan->replays || save_replay(run, problem));
}

static void show_progress(MatchRun *run) {
    time_t now_s = time(NULL);
    if (now_s != run->shown_s &&
        now_s - run->shown_s >= (isatty(STDERR_FILENO) ? PROGRESS_EVERY_S : LOGGED_PROGRESS_EVERY_S)) {
        char text[128];
        text_format(text, sizeof text, "%d of %" PRId64 " fights; the first side has won %.1f%%", run->score.battles,
                    run->plan->fights, score_percent(&run->score));
        report_progress(text);
        run->shown_s = now_s;
    }
}

static bool play_fights(MatchRun *run, Problem *problem) {
    Rng seeds = rng_from_seed((uint64_t)run->plan->seed);
    Rng choices = rng_split(&seeds);
    run->shown_s = time(NULL);
    while (run->score.battles < run->plan->fights) {
        if (run->score.battles % 2 == 0) {
            run->order.seed = (int64_t)(rng_next(&seeds) >> 1U);
        }
        if (!play_fight(run, &choices, problem)) {
            return false;
        }
        show_progress(run);
    }
    return true;
}

static json_t *side_to_json(const MatchSide *side, int wins) {
    return json_pack("{sosisisi}", "name", wire_text_to_json(bytes_of_text(side->name)), "wins", wins, "faults",
                     side->faults, "refusals", side->program.refusal_count);
}

static double share_of(double percent) {
    return round(percent * 100) / 10000;
}

static void word_score_as_json(const MatchRun *run, Buffer *out) {
    const SparringScore *score = &run->score;
    PercentRange interval = score_interval(score);
    json_t *line = json_pack(
        "{si so so sf s[ff] si}", "fights", score->battles, "first", side_to_json(&run->sides[0], score->wins),
        "second", side_to_json(&run->sides[1], score->battles - score->wins), "share", share_of(score_percent(score)),
        "interval", share_of(interval.lowest), share_of(interval.highest), "rounds", score->rounds);
    wire_append_json(out, line);
    buffer_append(out, bytes_of_text("\n"));
    json_decref(line);
}

static void word_score(const MatchRun *run, Buffer *out) {
    const SparringScore *score = &run->score;
    PercentRange interval = score_interval(score);
    buffer_print_line(out, "%s won %d of %d against %s: %.1f%%, with a 95%% interval of %.1f%% to %.1f%%.",
                      run->sides[0].name, score->wins, score->battles, run->sides[1].name, score_percent(score),
                      interval.lowest, interval.highest);
    buffer_print_line(out, "A fight took %.1f %s on average.", (double)score->rounds / score->battles,
                      run->local.fight.kind == FIGHT_DUEL ? "strikes" : "rounds");
    for (const MatchSide *side = run->sides; side < run->sides + TEAM_COUNT; side++) {
        if (side->faults > 0 || side->program.refusal_count > 0) {
            buffer_print_line(out, "Faults of %s: %d. Lines refused: %d.", side->name, side->faults,
                              side->program.refusal_count);
        }
    }
}

static bool print_score(const MatchRun *run, Problem *problem) {
    Buffer text = {0};
    if (run->score.battles > 0) {
        (run->plan->prints_json ? word_score_as_json : word_score)(run, &text);
    }
    report_clear_progress();
    int error = file_write_all(STDOUT_FILENO, buffer_bytes(&text));
    buffer_free(&text);
    return error == 0 || FAIL(problem, "Cannot write to standard output: %s.", strerror(error));
}

static void on_interrupt(int number) {
    (void)number;
    is_interrupted = 1;
}

// The programs have process groups of their own, so Ctrl-C does not reach them, and they must be stopped from here.
static void catch_interrupts(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(numbers[i], &(struct sigaction){.sa_handler = on_interrupt}, NULL);
        }
    }
}

ExitStatus match_run(const MatchPlan *plan, const Content *content, Problem *problem) {
    MatchRun *run = NEW(MatchRun);
    run->plan = plan;
    run->content = content;
    ExitStatus status = EXIT_USAGE;
    if (read_plan(run, problem)) {
        catch_interrupts();
        bool is_whole = (!plan->replays || path_make_folder(plan->replays, problem)) && play_fights(run, problem);
        program_finish(&run->sides[0].program);
        program_finish(&run->sides[1].program);
        status = print_score(run, problem) && is_whole ? EXIT_OK : EXIT_FAILED;
    }
    recording_free(&run->recording);
    arena_free(&run->scratch);
    arena_free(&run->order_arena);
    free(run);
    return status;
}
