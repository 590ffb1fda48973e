// What the host has put up for everyone to read.
#include "server/admin/audit.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/handlers.h"
#include "server/runtime/ids.h"
#include "server/runtime/players.h"
#include "server/store/fields.h"
#include "server/welcome/welcome.h"

typedef struct PinnedAnnouncement {
    int64_t id;                 // always 0
    char message[PROBLEM_SIZE]; // empty for none
} PinnedAnnouncement;

STORED(PinnedAnnouncement)
    KEPT(id, id, HOLDS_LONG)
    KEPT(message, message, HOLDS_CHARS)
END_STORED

static const RecordType PinnedAnnouncement_record = {.table = "announcements", .fields = PinnedAnnouncement_type};

typedef struct Noticeboard {
    WelcomeText welcome;
    int version; // a hash of it, so that a restart is no change; 0 for none
    PinnedAnnouncement pinned;
} Noticeboard;

static Noticeboard *board_of(const Runtime *runtime) {
    return runtime->states[FEATURE_welcome];
}

static const char *pinned_message(const Runtime *runtime) {
    return board_of(runtime)->pinned.message[0] != '\0' ? board_of(runtime)->pinned.message : NULL;
}

static void send_state(Runtime *runtime, Player *player) {
    int version = board_of(runtime)->version;
    bool is_unread = version != 0 && version != player->account.welcome_read;
    connection_send(runtime, player->connection,
                    EVENT_OF(welcome_update, {version, is_unread, pinned_message(runtime)}));
}

static void greet(Runtime *runtime, Player *player) {
    if (pinned_message(runtime)) {
        connection_send(runtime, player->connection,
                        EVENT_OF(server_notice, {NOTICE_ANNOUNCEMENT, pinned_message(runtime), true}));
    }
    if (pinned_message(runtime) || board_of(runtime)->version != 0) {
        send_state(runtime, player);
    }
}

static void tell_everyone(Runtime *runtime, void (*tell)(Runtime *runtime, Player *player)) {
    for (Connection *each = connections_first(runtime); each; each = connections_next(each)) {
        if (each->player) {
            tell(runtime, each->player);
        }
    }
}

static const void *read_pinned(StoreReader *reader) {
    static const RecordQuery the_one = {&PinnedAnnouncement_record, "id = 0", NULL};
    return reader_one(reader, &the_one, (Bindings){0});
}

static void adopt_pinned(Runtime *runtime, const void *findings) {
    PinnedAnnouncement stored = findings ? *(const PinnedAnnouncement *)findings : (PinnedAnnouncement){0};
    if (!text_equal(stored.message, board_of(runtime)->pinned.message)) {
        board_of(runtime)->pinned = stored;
        tell_everyone(runtime, pinned_message(runtime) ? greet : send_state);
    }
}

static const Shared shared_pin = {.name = "pin", .read = read_pinned, .adopt = adopt_pinned};

void welcome_set(Runtime *runtime, const WelcomeText *welcome) {
    Noticeboard *board = board_of(runtime);
    if (!text_equal(board->welcome.text, welcome->text)) {
        board->welcome = *welcome;
        board->version =
            welcome->text[0] != '\0' ? 1 + (int)(id_of_contents(bytes_of_text(welcome->text)) % INT32_MAX) : 0;
        tell_everyone(runtime, send_state);
    }
}

void handle_welcome_get(Call *call, const Empty *params, WelcomePage *result) {
    const Noticeboard *board = board_of(call->runtime);
    *result = (WelcomePage){board->version, board->welcome.text, pinned_message(call->runtime)};
}

void handle_welcome_read(Call *call, const WelcomeRef *params, Empty *result) {
    call->player->account.welcome_read = params->version;
    players_save_account(call->runtime, call->player);
}

void handle_admin_pin(Call *call, const Announcement *params, Report *result) {
    PinnedAnnouncement *pinned = &board_of(call->runtime)->pinned;
    char line[CHAT_SIZE];
    if (call_read_line(call, "text", params->text, line)) {
        text_copy(pinned->message, sizeof pinned->message, line);
        commits_replace(call->runtime, RECORD_OF(PinnedAnnouncement, pinned));
        shared_note_change(call->runtime, &shared_pin);
        tell_everyone(call->runtime, greet);
        *result = audit_report(call, "Pinned: %s", pinned->message);
    }
}

void handle_admin_unpin(Call *call, const Empty *params, Report *result) {
    PinnedAnnouncement *pinned = &board_of(call->runtime)->pinned;
    if (!pinned_message(call->runtime)) {
        call_refuse(call, ERROR_NOT_FOUND, "No announcement is pinned.");
        return;
    }
    *result = audit_report(call, "Unpinned: %s", pinned->message);
    pinned->message[0] = '\0';
    commits_remove(call->runtime, &PinnedAnnouncement_record, pinned->id);
    shared_note_change(call->runtime, &shared_pin);
    tell_everyone(call->runtime, send_state);
}

const Feature welcome_feature = {
    .state_size = sizeof(Noticeboard),
    .shared = (const Shared *const[]){&shared_pin, NULL},
    .login = greet,
};
