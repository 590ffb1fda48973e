#include "server/cli/admin.h"

#include "common/base/text.h"
#include "server/backup/backups.h"
#include "server/backup/inventory.h"
#include "server/cli/admin_link.h"
#include "server/cli/admin_words.h"
#include "server/config/configure.h"

#include <inttypes.h>
#include <stdio.h>

// A change is refused while the disk is full, but these would wait behind whatever it is holding up.
static bool check_storage(AdminLink *admin, MethodId method, Problem *problem) {
    if (method != METHOD_admin_reports && method != METHOD_admin_audit && method != METHOD_admin_reload) {
        return true;
    }
    const AnyResult *result = admin_link_call(admin, &(Request){.method = METHOD_admin_status}, problem);
    return result &&
           (result->admin_status.storage_ok || FAIL(problem, "The server's disk is full: make room, and try again."));
}

static const char *describe_storage(const ServerStatus *status) {
    if (status->is_damaged) {
        return "damaged";
    }
    return status->storage_ok ? "ok" : "full";
}

static void print_status(const ServerStatus *status) {
    (void)printf("version: %s\nuptime_s: %" PRId64 "\nconnections: %d\nonline: %d\nfights: %d\naccounts: %" PRId64
                 "\nspecies: %d\nstorage: %s\n",
                 status->version, status->uptime_s, status->connections, status->online, status->fights,
                 status->accounts, status->species, describe_storage(status));
    if (status->set_aside > 0) {
        (void)printf("set_aside: %d\n", status->set_aside);
    }
    if (status->backups && status->backups[0] != '\0') {
        char age[32] = "none";
        if (status->has_backup_age_s) {
            text_format(age, sizeof age, "%" PRId64, status->backup_age_s);
        }
        (void)printf("backups: %s\nbackup_age_s: %s\n", status->backups, age);
    }
    if (status->join_secret && status->join_secret[0] != '\0') {
        (void)printf("join_secret: %s\n", status->join_secret);
    }
    (void)printf("address: %s\n", status->address && status->address[0] != '\0' ? status->address : "none");
}

static void print_result(const AdminCommand *command, const AnyResult *result) {
    MethodId method = command->request.method;
    if (method == METHOD_admin_status) {
        print_status(&result->admin_status);
    } else if (methods[method].result == Printout_type) {
        (void)fputs(result->admin_who.text, stdout);
    } else if (method == METHOD_admin_reset_password) {
        (void)printf("%s It is now %s\n", result->admin_reset_password.message, command->text);
    } else {
        (void)puts(result->admin_note.message); // every other command answers with a Report
    }
}

static bool run_call(const Options *options, const AdminCommand *command, Problem *problem) {
    AdminLink *admin = admin_link_open(options->data.text, problem);
    if (!admin) {
        return false;
    }
    const AnyResult *result = check_storage(admin, command->request.method, problem)
                                  ? admin_link_call(admin, &command->request, problem)
                                  : NULL;
    bool succeeded = result != NULL;
    if (succeeded && !command->backup_file) {
        print_result(command, result);
    }
    admin_link_close(admin);
    return succeeded;
}

// This process makes the copy, so the file can go wherever the host may write, and no server need be running.
static bool back_up(const Options *options, const AdminCommand *command, Problem *problem) {
    const char *data = options->data.text;
    Buffer settings = configure_recall(options);
    bool is_made = backup_make((BackupSource){data, buffer_bytes(&settings)}, command->backup_file, problem);
    buffer_free(&settings);
    if (!is_made) {
        return false;
    }
    backup_note_made(data);
    if (inventory_read(data).has_key && !path_exists(path_join(data, KEY_FILE).text)) {
        (void)fputs("Warning: " KEY_FILE " is missing, so this backup lacks it.\n", stderr);
    }
    run_call(options, command, &(Problem){""}); // for the audit log, if there is a server to keep it
    (void)puts(command->text);
    return true;
}

ExitStatus admin_run(const Options *options, Problem *problem) {
    AdminCommand command;
    if (!admin_command_read(options, &command, problem)) {
        return EXIT_USAGE;
    }
    return (command.backup_file ? back_up : run_call)(options, &command, problem) ? EXIT_OK : EXIT_FAILED;
}
