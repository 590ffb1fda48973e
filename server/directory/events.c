// Sends events to players on any server.
#include "proto/rpc.h"
#include "server/directory/state.h"
#include "server/runtime/bus.h"
#include "server/runtime/connections.h"
#include "server/runtime/players.h"
#include "server/store/fields.h"

typedef struct PassedEvent {
    PlayerId player; // 0 for everyone
    bool is_for_moderators;
    Bytes frame;
} PassedEvent;

STORED(PassedEvent)
    SPARSE(player, player, HOLDS_LONG)
    SPARSE(for_moderators, is_for_moderators, HOLDS_BOOL)
    KEPT(frame, frame, HOLDS_BLOB)
END_STORED

static void tell(Runtime *runtime, const Player *player, const PassedEvent *event) {
    if (player && player->connection && (player->account.is_moderator || !event->is_for_moderators)) {
        buffer_append(connection_out(runtime, player->connection, AFTER_COMMIT), event->frame);
    }
}

static void tell_own_players(Runtime *runtime, const void *value, ServerId from) {
    const PassedEvent *event = value;
    if (event->player != 0) {
        tell(runtime, players_find_id(runtime, event->player), event);
        return;
    }
    for (const Connection *each = connections_first(runtime); each; each = connections_next(each)) {
        tell(runtime, each->player, event);
    }
}

const Topic PassedEvent_topic = {"event", PassedEvent_type, tell_own_players};

static void pass_on(Runtime *runtime, PassedEvent passed, const Event *event) {
    const Sighting *sighting = directory_find_id(runtime, passed.player);
    Buffer frame = {0};
    rpc_write_event(&frame, event);
    passed.frame = buffer_bytes(&frame);
    tell_own_players(runtime, &passed, 0);
    if (sighting || passed.player == 0) {
        bus_send(runtime, sighting ? sighting->server : EVERY_SERVER, NOTE_OF(PassedEvent, &passed));
    }
    buffer_free(&frame);
}

void directory_send(Runtime *runtime, PlayerId id, const Event *event) {
    if (id != 0) {
        pass_on(runtime, (PassedEvent){.player = id}, event);
    }
}

void directory_send_to_all(Runtime *runtime, const Event *event) {
    pass_on(runtime, (PassedEvent){0}, event);
}

void directory_send_to_moderators(Runtime *runtime, const Event *event) {
    pass_on(runtime, (PassedEvent){.is_for_moderators = true}, event);
}
