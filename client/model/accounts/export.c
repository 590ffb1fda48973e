#include "client/model/accounts/export.h"

#include "client/model/feature.h"
#include "client/text/accounts.h"

enum { PATH_SHOWN_MS = 20 * SECOND_MS }; // long enough to copy it

typedef struct Export {
    Buffer contents; // empty unless it waits to be saved
} Export;

static Export *export_of(const Client *client) {
    return client->states[CLIENT_FEATURE_export];
}

static void on_exported(Client *client, const Reply *reply) {
    if (reply->result) {
        export_of(client)->contents.length = 0;
        encode_message(&export_of(client)->contents, MESSAGE_OF(TrainerFile, &reply->result->trainer_export));
    } else {
        client_toast(client, "%s", reply->error == ERROR_UNKNOWN_METHOD ? TEXT_SERVER_CANNOT_EXPORT : reply->message);
    }
}

void export_begin(Client *client) {
    if (!calls_await(&client->link.calls, METHOD_trainer_export)) {
        calls_make(client, REQUEST(trainer_export, {0}), on_exported, 0);
    }
}

bool export_take_save(Client *client, Buffer *contents, char name[static FILE_NAME_SIZE]) {
    *contents = export_of(client)->contents;
    export_of(client)->contents = (Buffer){0};
    name[0] = '\0';
    if (contents->length > 0) {
        file_name_add_player(name, client->link.player_name);
    }
    return contents->length > 0;
}

void export_on_saved(Client *client, const char *path, const Problem *problem) {
    if (path) {
        client_toast(client, TEXT_EXPORTED, path);
        client->toast.until_ms = client->now_ms + PATH_SHOWN_MS;
    } else {
        client_toast(client, "%s", problem->text);
    }
}

static void release(Client *client) {
    buffer_free(&export_of(client)->contents);
}

const ClientFeature export_client_feature = {
    .state_size = sizeof(Export),
    .release = release,
};
