// Tries every method that a client can call. A fresh cast plays a script up to the call, and its caller then sends as
// many at once as an allowance pays for, again and again, while the bystanders are timed.
#include "common/base/number.h"
#include "server/runtime/allowances.h"
#include "tests/bench/abuse/flood.h"
#include "tests/bench/abuse/venue.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { TRIALS_MAX = 2 * METHOD_COUNT, WINDOW_MS = 350, FLOOD_GAP_US = 20000, PARAMS_SIZE = 512 };

// A call may take this many times what it pays for, and a little more for the socket, TLS and its commit.
enum { UNDERPAID_TIMES = 3, OVERHEAD_US = 1500 };

typedef struct Trial {
    const Script *script;
    const Cue *cue;
    double cpu_us; // of one call with nothing else going on, the least seen; 0 until then
    double counted_us;
    Felt felt;
    bool has_failed;
} Trial;

typedef struct Programme {
    Trial trials[TRIALS_MAX];
    int trial_count;
    Script plain[METHOD_COUNT]; // for the methods that no script tries
    Site casts[2 * TRIALS_MAX];
    int cast_count;
} Programme;

typedef struct Cast {
    const Venue *venue;
    int number;
    Outsider *actors[ACTOR_COUNT];
    json_t *values;
} Cast;

static const Method *method_of(const Cue *cue) {
    const Method *method = method_find(bytes_of_text(cue->method));
    assert_non_null(method);
    return method;
}

static bool is_last_trial(const Programme *programme, int index) {
    return index + 1 == programme->trial_count ||
           programme->trials[index + 1].script != programme->trials[index].script;
}

static void add_trials(Programme *programme, const Script *script) {
    for (const Cue *cue = script->cues; cue < script->cues + CUES_MAX; cue++) {
        if (cue->is_tried) {
            assert_true(programme->trial_count < TRIALS_MAX);
            programme->trials[programme->trial_count++] = (Trial){.script = script, .cue = cue};
            programme->casts[programme->cast_count++] = script->site;
        }
    }
    programme->casts[programme->cast_count++] = script->site; // to play it through quietly
}

static void draw_up(Programme *programme) {
    bool is_scripted[METHOD_COUNT] = {false};
    for (int i = 0; i < script_count; i++) {
        add_trials(programme, &scripts[i]);
    }
    for (int i = 0; i < programme->trial_count; i++) {
        is_scripted[method_of(programme->trials[i].cue)->id] = true;
    }
    for (MethodId id = 0; id < METHOD_COUNT; id++) {
        if (!is_scripted[id] && methods[id].access != ACCESS_ADMIN) {
            programme->plain[id].cues[0] = (Cue){.method = methods[id].name, .params = "{}", .is_tried = true};
            add_trials(programme, &programme->plain[id]);
        }
    }
}

static Outsider *actor_of(Cast *cast, Actor actor) {
    const TestServer *server = cast->venue->server;
    if (!cast->actors[actor] && actor == LOCAL) {
        cast->actors[actor] = connect_unix(server, GAME_SOCKET);
        call(cast->actors[actor], "hello", "{'protocol':1}");
    } else if (!cast->actors[actor]) {
        cast->actors[actor] =
            actor == STRANGER ? greet_securely(server) : log_in_securely(server, cast_name(cast->number, actor));
    }
    return cast->actors[actor];
}

static Cast cast_enter(const Venue *venue, int number, Site site) {
    Cast cast = {venue, number, {[HOST] = venue->host}, venue_values(venue, number, site)};
    json_object_set_new(cast.values, "token", json_string(actor_of(&cast, ABUSER)->token));
    actor_of(&cast, SECOND);
    return cast;
}

static json_t *reply_to(Outsider *outsider, const char *method, json_t *params) {
    return await_reply(outsider, send_call(outsider, method, params));
}

// A tournament or a guard would outlast them, and get in the next cast's way. Either may be gone already.
static void cast_leave(const Cast *cast) {
    for (Actor actor = 0; actor < HOST; actor++) {
        if (cast->actors[actor]) {
            hang_up(cast->actors[actor]);
        }
    }
    json_t *cups = json_at(call(cast->venue->idlers[0], "tournament.list", "{}"), "tournaments");
    for (size_t i = 0; i < json_array_size(cups); i++) {
        json_t *cup = json_array_get(cups, i);
        if (!text_equal(text_at(cup, "state"), "finished")) {
            call(cast->venue->idlers[0], "moderation.end_tournament", "{'id':%d}", number_at(cup, "id"));
        }
    }
    reply_to(cast->venue->host, "admin.delete", json_of("{'name':'%s'}", cast_name(cast->number, ABUSER)));
    venue_tidy(cast->venue);
}

static json_t *fill_in(const Cast *cast, const char *params) {
    char text[PARAMS_SIZE] = "";
    for (const char *dollar = NULL; (dollar = strchr(params, '$'));) {
        char path[PARAMS_SIZE];
        int length = (int)strspn(dollar + 1, "abcdefghijklmnopqrstuvwxyz0123456789_.");
        text_format(path, sizeof path, "%.*s", length, dollar + 1);
        json_t *value = json_at(cast->values, path);
        text_append(text, sizeof text, "%.*s%s", (int)(dollar - params), params, value ? json_text(value) : "null");
        params = dollar + 1 + length;
    }
    return json_of("%s%s", text, params);
}

static Trial *trial_of(Programme *programme, const Cue *cue) {
    for (int i = 0; i < programme->trial_count; i++) {
        if (programme->trials[i].cue == cue) {
            return &programme->trials[i];
        }
    }
    return NULL;
}

// False if it was refused. `trial` may be NULL.
static bool play_cue(Cast *cast, const Cue *cue, Trial *trial) {
    Outsider *actor = actor_of(cast, cue->actor);
    if (cue->prepare) {
        return json_object_set(cast->values, cue->kept_as, cue->prepare(actor)) == 0;
    }
    json_t *params = fill_in(cast, cue->params);
    double counted_us = venue_counted_us(cast->venue);
    double used_us = cpu_us(cast->venue->server->pid);
    json_t *reply = reply_to(actor, cue->method, params);
    counted_us = venue_counted_us(cast->venue) - counted_us;
    used_us = cpu_us(cast->venue->server->pid) - used_us;
    if (!json_is_null(json_at(reply, "2"))) {
        (void)printf("  %s %s was refused: %s\n", cue->method, json_text(params), text_at(reply, "2.message"));
        return false;
    }
    if (trial && (trial->cpu_us == 0 || used_us < trial->cpu_us)) {
        trial->cpu_us = used_us;
        trial->counted_us = counted_us;
    }
    return !cue->kept_as || json_object_set(cast->values, cue->kept_as, json_at(reply, "3")) == 0;
}

static bool play_up_to(Programme *programme, Cast *cast, const Script *script, const Cue *end) {
    bool is_going_well = true;
    for (const Cue *cue = script->cues; is_going_well && cue < end; cue++) {
        is_going_well = play_cue(cast, cue, trial_of(programme, cue));
    }
    return is_going_well;
}

static void flood_with(Cast *cast, Trial *trial) {
    const Cue *cue = trial->cue;
    Outsider *actor = actor_of(cast, cue->actor);
    Flood flood = {cue->method, fill_in(cast, cue->params),
                   cue->second_params ? fill_in(cast, cue->second_params) : NULL,
                   settings_default().call_burst / int_max(1, method_of(cue)->cost)};
    int served = 0;
    bystander_begin(cast->venue->bystander);
    for (double end_ms = now_ms() + WINDOW_MS; now_ms() < end_ms; usleep(FLOOD_GAP_US)) {
        flood_send(actor, &flood);
        served += flood_await(actor, &flood);
    }
    trial->felt = bystander_end(cast->venue->bystander);
    trial->has_failed |= served == 0;
}

static void run_trials(Programme *programme, const Venue *venue) {
    int number = 0;
    for (int i = 0; i < programme->trial_count; i++) {
        Trial *trial = &programme->trials[i];
        Cast cast = cast_enter(venue, number++, trial->script->site);
        trial->has_failed = !play_up_to(programme, &cast, trial->script, trial->cue);
        if (!trial->has_failed) {
            flood_with(&cast, trial);
        }
        cast_leave(&cast);
        if (is_last_trial(programme, i)) {
            cast = cast_enter(venue, number++, trial->script->site);
            trial->has_failed |= !play_up_to(programme, &cast, trial->script, trial->cue + 1);
            cast_leave(&cast);
        }
    }
}

// Hashing a password is not charged by its work, since it has a thread and a queue of its own.
static bool is_underpaid(const Trial *trial) {
    const Method *method = method_of(trial->cue);
    double least_us = (double)method->cost * WORK_PER_COST / WORK_US;
    double paid_us = trial->counted_us > least_us ? trial->counted_us : least_us;
    return method->impact != IMPACT_LOGIN && trial->cpu_us > UNDERPAID_TIMES * paid_us + OVERHEAD_US;
}

static void report_trials(const Programme *programme) {
    int failed = 0;
    int underpaid = 0;
    report_heading("Each method: ms of CPU for one call, and as counted; then the slower of a ping and a save, p99");
    for (const Trial *trial = programme->trials; trial < programme->trials + programme->trial_count; trial++) {
        char name[64];
        char label[96];
        text_format(name, sizeof name, "%s %s", trial->cue->method, trial->cue->worst ? trial->cue->worst : "");
        text_format(label, sizeof label, "%-27s %6.2f %6.2f%s", name, trial->cpu_us / 1000, trial->counted_us / 1000,
                    is_underpaid(trial) ? " (!)" : "");
        if (trial->has_failed) {
            (void)printf("  %s could not be called; see tests/bench/abuse/scripts.h\n", name);
        } else {
            report(label, trial->felt.ping_ms > trial->felt.save_ms ? trial->felt.ping_ms : trial->felt.save_ms, "ms",
                   AT_MOST(WAIT_TARGET_MS));
        }
        failed += trial->has_failed;
        underpaid += is_underpaid(trial);
    }
    report("methods that could not be called", failed, "", AT_MOST(0));
    report("methods that take far more than they pay (!)", underpaid, "", AT_MOST(0));
}

void bench_abuse(const Plan *plan) {
    Programme *programme = NEW(Programme);
    draw_up(programme);
    int last_cast = programme->cast_count;
    programme->casts[programme->cast_count++] = AT_START;
    report_heading("One client at its worst, over TLS, and what bystanders at its address feel");
    Venue venue = venue_open(plan, programme->casts, programme->cast_count);
    run_trials(programme, &venue);
    try_named_abuses(&venue, last_cast);
    venue_close(&venue);
    try_full_disk();
    report_trials(programme);
    free(programme);
}
