#include "server/cli/admin_answers.h"

#include "common/base/text.h"
#include "proto/json_line.h"

#include <inttypes.h>

static const char *describe_storage(const ServerStatus *status) {
    if (status->is_damaged) {
        return "damaged";
    }
    if (status->is_away) {
        return "away";
    }
    return status->storage_ok ? "ok" : "full";
}

static bool has_text(const char *text) {
    return text && text[0] != '\0';
}

static void describe_server(const ServerEntry *server, Buffer *out) {
    buffer_print_line(out, "server: %" PRId64 " at %s, version %s, %d online, %d fights%s%s%s%s", server->id,
                      has_text(server->address) ? server->address : "no address", server->version, server->online,
                      server->fights, server->is_this ? ", this one" : "", server->is_steward ? ", steward" : "",
                      server->is_draining ? ", draining" : "", server->silent_ms > 0 ? ", silent" : "");
}

static void describe_status(const ServerStatus *status, Buffer *out) {
    buffer_print_line(out, "version: %s", status->version);
    buffer_print_line(out, "uptime_s: %" PRId64, status->uptime_s);
    buffer_print_line(out, "connections: %d", status->connections);
    buffer_print_line(out, "online: %d", status->online);
    buffer_print_line(out, "fights: %d", status->fights);
    buffer_print_line(out, "accounts: %" PRId64, status->accounts);
    buffer_print_line(out, "species: %d", status->species);
    buffer_print_line(out, "storage: %s", describe_storage(status));
    if (status->set_aside > 0) {
        buffer_print_line(out, "set_aside: %d", status->set_aside);
    }
    if (has_text(status->backups)) {
        char age[32] = "none";
        if (status->has_backup_age_s) {
            text_format(age, sizeof age, "%" PRId64, status->backup_age_s);
        }
        buffer_print_line(out, "backups: %s", status->backups);
        buffer_print_line(out, "backup_age_s: %s", age);
    }
    if (has_text(status->registration) && has_text(status->who_may_register)) {
        buffer_print_line(out, "registration: %s", status->registration);
        buffer_print_line(out, "who_may_register: %s", status->who_may_register);
    }
    if (has_text(status->join_secret)) {
        buffer_print_line(out, "join_secret: %s", status->join_secret);
    }
    for (int i = 0; i < status->servers_count; i++) {
        describe_server(&status->servers[i], out);
    }
    buffer_print_line(out, "address: %s", has_text(status->address) ? status->address : "none");
}

static void describe_report(const AdminCommand *command, const char *message, bool is_json, Buffer *out) {
    MethodId method = command->request.method;
    AdminAnswer answer = {.message = message,
                          .password = has_text(command->password) ? command->password : NULL,
                          .code = method == METHOD_admin_invite ? message : NULL};
    if (is_json) {
        json_line_append(out, MESSAGE_OF(AdminAnswer, &answer));
    } else if (!answer.password) {
        buffer_print_line(out, "%s", message);
    } else {
        buffer_print_line(out, "%s %s %s", message, method == METHOD_admin_import ? "The password is" : "It is now",
                          answer.password);
    }
}

void answer_describe(const AdminCommand *command, const AnyResult *result, bool is_json, Buffer *out) {
    const Method *method = &methods[command->request.method];
    if (method->result == Report_type) {
        describe_report(command, result->admin_note.message, is_json, out);
    } else if (is_json && method->params != ListQuery_type) { // the server writes a list's JSON
        json_line_append(out, (Message){method->result(), result});
    } else if (method->result == Printout_type) {
        buffer_append(out, bytes_of_text(result->admin_who.text));
    } else {
        describe_status(&result->admin_status, out);
    }
}

void answer_with_sentence(const char *sentence, bool is_json, Buffer *out) {
    describe_report(&(AdminCommand){0}, sentence, is_json, out);
}
