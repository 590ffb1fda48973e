#include "server/cluster/state.h"
#include "server/runtime/bus.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"
#include "server/runtime/moves.h"
#include "server/store/fields.h"

enum { GREETING_GAP_MS = 2000 };

// Each server sends one now and then, so that even the loss of its latest packet is noticed.
typedef struct Greeting {
    bool asks_for_all; // the sender is new, or has missed something
} Greeting;

STORED(Greeting)
    SPARSE(asks_for_all, asks_for_all, HOLDS_BOOL)
END_STORED

static void receive_greeting(Runtime *runtime, const void *value, ServerId from) {
    const Greeting *greeting = value;
    if (greeting->asks_for_all) {
        RUN_HOOK(runtime->features, introduce, runtime, from);
    }
}

const Topic Greeting_topic = {"greeting", Greeting_type, receive_greeting};

// The other may not have known this server when it asked, or may have asked in a packet that was lost. So this server
// answers unasked too.
static void catch_up(Runtime *runtime, OtherServer *other) {
    other->has_gap = false;
    RUN_HOOK(runtime->features, lost_touch, runtime, other->row.id);
    RUN_HOOK(runtime->features, introduce, runtime, other->row.id);
    bus_send(runtime, other->row.id, NOTE_OF(Greeting, &(Greeting){true}));
    shared_refresh(runtime, NULL);
    runtime->servers->wants_survey = true;
}

void greetings_advance(Runtime *runtime) {
    Cluster *cluster = cluster_of(runtime);
    for (int i = 0; i < runtime->servers->other_count; i++) {
        if (runtime->servers->others[i].has_gap) {
            catch_up(runtime, &runtime->servers->others[i]);
        }
    }
    if (cluster->next_greeting_ms <= runtime->now.monotonic_ms) {
        cluster->next_greeting_ms = runtime->now.monotonic_ms + GREETING_GAP_MS;
        bus_send(runtime, EVERY_SERVER, NOTE_OF(Greeting, &(Greeting){false}));
    }
}

// A silent server stays in it until it is expelled, so that a short stall costs no message to every player.
static Event list_servers(Runtime *runtime, bool is_peer_secure) {
    Text *addresses = ARENA_ARRAY(&runtime->scratch, Text, SERVERS_MAX);
    int count = 0;
    for (int i = 0; i < runtime->servers->other_count; i++) {
        const ServerRow *row = &runtime->servers->others[i].row;
        if (row->address[0] != '\0' && !row->is_draining) {
            addresses[count++] = server_address_for(runtime, row, is_peer_secure);
        }
    }
    return (Event){EVENT_server_list, {.server_list = {addresses, count}}};
}

void greetings_tell_player(Runtime *runtime, Player *player) {
    Event list = servers_have_others(runtime) ? list_servers(runtime, player->connection->is_secure) : (Event){0};
    if (list.params.server_list.addresses_count > 0) {
        connection_send(runtime, player->connection, &list);
    }
}

void greetings_tell_players_if_changed(Runtime *runtime) {
    Event list = list_servers(runtime, true);
    Event list_with_key = list_servers(runtime, false);
    runtime->encoded.length = 0;
    encode_message(&runtime->encoded, MESSAGE_OF(ServerList, &list.params.server_list));
    int64_t digest = list.params.server_list.addresses_count > 0 ? id_of_contents(buffer_bytes(&runtime->encoded)) : 0;
    if (digest == cluster_of(runtime)->told_digest) {
        return;
    }
    cluster_of(runtime)->told_digest = digest;
    for (Connection *each = connections_first(runtime); each; each = connections_next(each)) {
        connection_send(runtime, each->player ? each : NULL, each->is_secure ? &list : &list_with_key);
    }
}
