#include "server/runtime/servers.h"

OtherServer *servers_find(const Runtime *runtime, ServerId id) {
    for (int i = 0; i < runtime->servers->other_count; i++) {
        if (runtime->servers->others[i].row.id == id) {
            return &runtime->servers->others[i];
        }
    }
    return NULL;
}

bool server_is_heard(const OtherServer *other) {
    return other && other->silent_ms < SERVER_DOUBTED_MS;
}

bool server_takes_players(const OtherServer *other) {
    return server_is_heard(other) && other->row.address[0] != '\0' && !other->row.is_draining;
}

OtherServer *servers_find_emptiest(const Runtime *runtime) {
    OtherServer *emptiest = NULL;
    for (int i = 0; i < runtime->servers->other_count; i++) {
        OtherServer *other = &runtime->servers->others[i];
        if (server_takes_players(other) && (!emptiest || other->row.players < emptiest->row.players)) {
            emptiest = other;
        }
    }
    return emptiest;
}
