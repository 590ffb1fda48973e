#include "client/io/export_command.h"

#include "client/io/book_file.h"
#include "client/session/login.h"
#include "client/session/net/dialer.h"
#include "client/session/net/loop_tools.h"
#include "client/text/accounts.h"
#include "proto/net/files.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct Exporter {
    const GameOptions *options;
    uv_loop_t loop;
    uv_timer_t deadline;
    uv_prepare_t before_sleep;
    int64_t now_ms;
    Link link;
    Dialer dialer;
    bool has_chosen; // one of the Unix user's trainers
    bool is_over;
    bool has_succeeded;
    Problem *problem;
} Exporter;

static bool is_wanted(const Exporter *exporter, const char *name) {
    char folded[2][TYPED_BYTES_MAX + 1];
    text_fold(folded[0], sizeof folded[0], name);
    text_fold(folded[1], sizeof folded[1], exporter->options->trainer ? exporter->options->trainer : name);
    return text_equal(folded[0], folded[1]);
}

static bool save(const Exporter *exporter, const TrainerFile *trainer) {
    const char *path = exporter->options->export_file;
    if (!is_wanted(exporter, trainer->name)) {
        return FAIL(exporter->problem, TEXT_NAME_A_TRAINER, trainer->name);
    }
    Buffer bytes = {0};
    encode_message(&bytes, MESSAGE_OF(TrainerFile, trainer));
    int error = file_write_new(path, buffer_bytes(&bytes), 0666);
    if (error == 0) {
        bytes.length = 0;
        buffer_print_line(&bytes, TEXT_EXPORTED, path);
        file_write_all(STDOUT_FILENO, buffer_bytes(&bytes));
    }
    buffer_free(&bytes);
    return error == 0 || FAIL(exporter->problem, TEXT_CANNOT_WRITE, path, strerror(error));
}

static void on_logged_in(void *context) {
    Exporter *exporter = context;
    link_call(&exporter->link, REQUEST(trainer_export, {0}), NULL, 0);
}

static void on_reply(void *context, AnyFunction *handler, const Reply *reply) {
    (void)handler;
    Exporter *exporter = context;
    exporter->is_over = true;
    exporter->has_succeeded =
        reply->result ? save(exporter, &reply->result->trainer_export)
                      : FAIL(exporter->problem, "%s",
                             reply->error == ERROR_UNKNOWN_METHOD ? TEXT_SERVER_CANNOT_EXPORT : reply->message);
}

// Only a name from the server's list is sent, since any other would make a new account.
static bool choose_trainer(Exporter *exporter) {
    Link *link = &exporter->link;
    Sentence names = {""};
    if (link->problem[0] != '\0') {
        return FAIL(exporter->problem, "%s", link->problem);
    }
    if (!target_knows_user(&link->target) || link->own_trainer_count == 0) {
        return FAIL(exporter->problem,
                    target_knows_user(&link->target) ? TEXT_NO_TRAINER_TO_EXPORT : TEXT_LOG_IN_TO_EXPORT);
    }
    for (int i = 0; i < link->own_trainer_count; i++) {
        if (exporter->options->trainer && is_wanted(exporter, link->own_trainers[i]) && !exporter->has_chosen) {
            exporter->has_chosen = true;
            login_locally(link, link->own_trainers[i]);
            return true;
        }
        add_to_list(&names, link->own_trainers[i]);
    }
    return FAIL(exporter->problem, TEXT_NAME_A_TRAINER, names.text);
}

static void before_sleep(uv_prepare_t *prepare) {
    Exporter *exporter = prepare->data;
    Link *link = &exporter->link;
    int64_t deadline_ms = NEVER;
    exporter->now_ms = (int64_t)uv_now(&exporter->loop);
    if (!exporter->is_over && link->asks_who && !login_is_pending(link)) {
        exporter->is_over = !choose_trainer(exporter);
    }
    // Twice, because connecting at once gives the link a greeting to send.
    for (int pass = 0; pass < 2; pass++) {
        deadline_ms = link_advance(link);
        deadline_ms = sooner(deadline_ms, link_send(link));
        book_file_sync(link, &(Recents){0}, &(Problem){""}); // an export is as good without a note of the visit
        dialer_serve(&exporter->dialer);
    }
    if (!exporter->is_over && link->state == LINK_CLOSED) {
        exporter->is_over = true;
        problem_set(exporter->problem, "%s", link->problem);
    }
    if (exporter->is_over) {
        uv_stop(&exporter->loop);
    }
    loop_wake_at(&exporter->deadline, deadline_ms);
}

// A player's link would go on dialling for ever.
static void on_lost(void *context) {
    Exporter *exporter = context;
    if (!exporter->is_over) {
        exporter->is_over = true;
        problem_set(exporter->problem, "%s", exporter->link.problem);
    }
}

bool export_command_run(const GameOptions *options, Trace *trace, Problem *problem) {
    static const LinkHooks hooks = {.on_logged_in = on_logged_in, .on_reply = on_reply, .on_lost = on_lost};
    Exporter exporter = {.options = options, .problem = problem};
    if (options->target.is_local && access(options->data.text, F_OK) != 0) { // or its server would make an empty game
        return FAIL(problem, TEXT_NO_GAME_IN_FOLDER, options->data.text);
    }
    if (!loop_open(&exporter.loop, problem)) {
        return false;
    }
    exporter.now_ms = (int64_t)uv_now(&exporter.loop);
    link_init(&exporter.link, (LinkOwner){LINK_FOR_PLAYER, &hooks, &exporter, &exporter.now_ms},
              (Rng){0}); // it makes no `op`
    link_open(&exporter.link, &options->target);
    uv_timer_init(&exporter.loop, &exporter.deadline);
    dialer_init(&exporter.dialer, &exporter.loop, &exporter.link, options->data.text);
    exporter.dialer.tap = trace_tap(trace);
    uv_prepare_init(&exporter.loop, &exporter.before_sleep);
    exporter.before_sleep.data = &exporter;
    uv_prepare_start(&exporter.before_sleep, before_sleep);
    uv_run(&exporter.loop, UV_RUN_DEFAULT);

    dialer_close(&exporter.dialer);
    loop_wind_up(&exporter.loop);
    link_close(&exporter.link, "");
    return exporter.has_succeeded;
}
