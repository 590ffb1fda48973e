#include "server/cli/admin.h"

#include "common/base/text.h"
#include "proto/net/files.h"
#include "proto/trainer_file.h"
#include "server/backup/backups.h"
#include "server/backup/inventory.h"
#include "server/cli/admin_answers.h"
#include "server/cli/admin_link.h"
#include "server/cli/admin_verbs.h"
#include "server/cli/stopped_game.h"
#include "server/config/configure.h"
#include "server/folder/files.h"
#include "server/folder/folder_lock.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

// One of `link` and `stopped` is set while the game is open.
typedef struct Errand {
    const Options *options;
    const Verb *verb;
    AdminCommand command;
    bool is_json;
    AdminLink *link;
    StoppedGame *stopped;
    Arena arena;   // holds an imported file's contents
    Buffer output; // not yet printed
    Problem *problem;
} Errand;

static bool read_command(Errand *errand) {
    const Options *options = errand->options;
    const Verb *verb = errand->verb = verb_find(options->word_count > 0 ? options->words[0] : "", errand->problem);
    if (!verb) {
        return false;
    }
    unsigned stray_flags = options->admin_flags & ~(verb->flags | FLAG_JSON);
    if (stray_flags != 0) {
        return FAIL(errand->problem, "%s does not take --%s.", verb->name, admin_flag_name(stray_flags));
    }
    Phrase phrase = {.options = options, .taken = 1, .command = &errand->command, .problem = errand->problem};
    errand->command.request.method = verb->method;
    bool is_read = verb->read(&phrase, &errand->command.request.params);
    if (phrase.has_run_out || (is_read && phrase.taken < options->word_count)) {
        return FAIL(errand->problem,
                    "That is not how %s is used: see 'admin help %s'. Put a name that has spaces in quotes.",
                    verb->name, verb->name);
    }
    return is_read;
}

// The folder is locked with no server to answer while one starts or stops, and while another command has the game.
static bool open_game(Errand *errand) {
    enum { TRIES = 200, GAP_US = 50 * 1000 };
    const char *data = errand->options->data.text;
    bool is_locked = true;
    for (int tries = 0; tries < TRIES && is_locked; tries++) {
        usleep(tries > 0 ? GAP_US : 0);
        bool has_server = folder_has_server(data);
        if (has_server || !errand->verb->works_stopped) {
            errand->link = admin_link_open(data, errand->problem);
            return errand->link != NULL;
        }
        errand->stopped = stopped_game_open(errand->options, &is_locked, errand->problem);
    }
    return errand->stopped != NULL;
}

static const AnyResult *call(Errand *errand, const Request *request) {
    return errand->link ? admin_link_call(errand->link, request, errand->problem)
                        : stopped_game_call(errand->stopped, request, errand->problem);
}

// A change is refused while the disk is full, but most reads would wait behind whatever it is holding up.
static bool check_storage(Errand *errand) {
    MethodId method = errand->command.request.method;
    if (!errand->link || methods[method].impact != IMPACT_READ || method == METHOD_admin_who) {
        return true;
    }
    const AnyResult *result = call(errand, &(Request){.method = METHOD_admin_status});
    return result && (result->admin_status.storage_ok ||
                      FAIL(errand->problem, result->admin_status.is_away
                                                ? "The server's database is not answering: see its log, and try again."
                                                : "The server's disk is full: make room, and try again."));
}

static bool print_output(Errand *errand) {
    int error = file_write_all(STDOUT_FILENO, buffer_bytes(&errand->output));
    errand->output.length = 0;
    return error == 0 || FAIL(errand->problem, "Cannot write to standard output: %s.", strerror(error));
}

// A stopped game's pages are printed only once its lock is let go, so that a pager cannot keep the server from
// starting.
static bool list(Errand *errand) {
    Request *request = &errand->command.request;
    bool has_damage = false;
    for (bool has_next = true; has_next;) {
        const AnyResult *result = call(errand, request);
        if (!result) {
            return false;
        }
        const Printout *page = &result->admin_accounts;
        answer_describe(&errand->command, result, errand->is_json, &errand->output);
        has_damage |= page->has_damage;
        has_next = page->has_next;
        request->params.admin_accounts.after = page->next;
        if (errand->link && !print_output(errand)) {
            return false;
        }
    }
    return !has_damage ||
           FAIL(errand->problem, "Damaged rows are missing from this list. Run 'lanternwild-server check'.");
}

static bool save_trainer(Errand *errand, const TrainerFile *trainer) {
    const char *file = errand->command.file;
    Buffer contents = {0};
    encode_message(&contents, MESSAGE_OF(TrainerFile, trainer));
    int error = file_write_new(file, buffer_bytes(&contents), 0666);
    buffer_free(&contents);
    if (error != 0) {
        return FAIL(errand->problem, "Cannot write %s: %s.", file, strerror(error));
    }
    Problem sentence;
    problem_set(&sentence, "Exported %s to %s.", trainer->name, file);
    answer_with_sentence(sentence.text, errand->is_json, &errand->output);
    return true;
}

static bool load_trainer(Errand *errand) {
    const char *file = errand->command.file;
    Buffer contents = {0};
    bool is_read = file_read(file, TRAINER_FILE_BYTES_MAX, &contents, errand->problem) &&
                   trainer_file_decode(file, buffer_bytes(&contents), &errand->arena,
                                       &errand->command.request.params.admin_import.trainer, errand->problem);
    buffer_free(&contents);
    return is_read;
}

static bool make_call(Errand *errand) {
    const Request *request = &errand->command.request;
    if ((request->method == METHOD_admin_import && !load_trainer(errand)) || !open_game(errand) ||
        !check_storage(errand)) {
        return false;
    }
    if (methods[request->method].params == ListQuery_type) {
        return list(errand);
    }
    const AnyResult *result = call(errand, request);
    if (result && request->method == METHOD_admin_export) {
        return save_trainer(errand, &result->admin_export);
    }
    if (result) {
        answer_describe(&errand->command, result, errand->is_json, &errand->output);
    }
    return result != NULL;
}

// This process makes the copy, so the file can go wherever the host may write, and no server need be running.
static bool back_up(Errand *errand) {
    const char *data = errand->options->data.text;
    Buffer settings = configure_recall(errand->options);
    Settings recalled = configure_recall_settings(errand->options);
    bool is_made = backup_make((BackupSource){data, buffer_bytes(&settings), recalled.store_url}, errand->command.file,
                               errand->problem);
    buffer_free(&settings);
    if (!is_made) {
        return false;
    }
    backup_note_made(data);
    if (inventory_read(data).has_key && !path_exists(path_join(data, KEY_FILE).text)) {
        (void)fputs("Warning: " KEY_FILE " is missing, so this backup lacks it.\n", stderr);
    }
    // Only a running server notes it in the audit log, since backing up must never write to a game in trouble.
    errand->link = admin_link_open(data, errand->problem);
    if (errand->link) {
        call(errand, &errand->command.request);
    }
    answer_with_sentence(errand->command.text, errand->is_json, &errand->output);
    return true;
}

static ExitStatus help(Errand *errand) {
    const char *topic = errand->command.topic;
    const Verb *verb = topic ? verb_find(topic, errand->problem) : NULL;
    if (verb) {
        verb_describe(verb, &errand->output);
    } else if (!topic) {
        buffer_print_line(&errand->output, "usage: lanternwild-server admin [--data DIR] [--json] COMMAND...");
        buffer_print_line(&errand->output, "%s", "");
        verbs_describe_all(&errand->output);
    }
    return verb || !topic ? EXIT_OK : EXIT_USAGE;
}

static ExitStatus run(Errand *errand) {
    if (!read_command(errand)) {
        return EXIT_USAGE;
    }
    if (errand->verb->read == read_topic) {
        return help(errand);
    }
    return (errand->verb->read == read_backup ? back_up : make_call)(errand) ? EXIT_OK : EXIT_FAILED;
}

ExitStatus admin_run(const Options *options, Problem *problem) {
    Errand errand = {.options = options, .is_json = (options->admin_flags & FLAG_JSON) != 0, .problem = problem};
    ExitStatus status = run(&errand);
    if (errand.link) {
        admin_link_close(errand.link);
    }
    if (errand.stopped) {
        stopped_game_close(errand.stopped);
    }
    status = print_output(&errand) ? status : EXIT_FAILED;
    buffer_free(&errand.output);
    arena_free(&errand.arena);
    return status;
}
