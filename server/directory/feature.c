// Announces this server's players to the others.
#include "common/base/memory.h"
#include "common/base/number.h"
#include "server/directory/state.h"
#include "server/runtime/bus.h"
#include "server/runtime/call.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"
#include "server/runtime/players.h"
#include "server/runtime/servers.h"
#include "server/store/fields.h"

#include <utlist.h>

enum { ANNOUNCEMENT_GAP_MS_MAX = 250 }; // on a crowded server, where a fight may begin and end within one

#define announced_of(player) PLAYER_PART(player, Announced, FEATURE_directory)

STORED(Sighting)
    KEPT(id, id, HOLDS_LONG)
    KEPT(server, server, HOLDS_LONG)
    KEPT(visit, visit, HOLDS_LONG)
    SPARSE(where, whereabouts, HOLDS_INT(0, WHEREABOUTS_GONE))
    KEPT(name, name, HOLDS_CHARS)
    KEPT(name_id, name_id, HOLDS_LONG)
    SPARSE(address, address, HOLDS_CHARS)
    SPARSE(forwarded, forwarded_login, HOLDS_LONG)
    SPARSE(moderator, is_moderator, HOLDS_BOOL)
    SPARSE(muted, is_muted, HOLDS_BOOL)
    KEPT(activity, activity, HOLDS_WORD(activity_words))
    SPARSE(map, map, HOLDS_CHARS)
    SPARSE(title, title, HOLDS_WORD(deed_words))
    SPARSE(rating, rating, AMOUNT)
    SPARSE(fight, fight, HOLDS_LONG)
    SPARSE(pvp, is_between_players, HOLDS_BOOL)
    SPARSE(gallery, gallery, HOLDS_INT(0, GALLERY_ANYONE))
    ARRAY(fighters, fighter_count, HOLDS_LONG)
    LISTED(friends, friend_count, CONTACTS_MAX, HOLDS_LONG)
END_STORED

static void receive_sighting(Runtime *runtime, const void *value, ServerId from) {
    directory_take_in(runtime, value);
}

static const Topic Sighting_topic = {"player", Sighting_type, receive_sighting};

static Sighting describe(Runtime *runtime, const Player *player, Whereabouts whereabouts) {
    Sighting sighting = {.id = player->account.id,
                         .server = player->moving_to != 0 ? player->moving_to : runtime->servers->lease.id,
                         .visit = announced_of(player)->visit,
                         .whereabouts = whereabouts,
                         .name_id = directory_name_id(player->account.name_key),
                         .is_moderator = player->account.is_moderator};
    text_copy(sighting.name, sizeof sighting.name, player->account.name);
    if (player->connection) {
        text_copy(sighting.address, sizeof sighting.address, player->connection->peer.address);
        sighting.forwarded_login = player->connection->is_forwarded ? player->connection->login_serial : 0;
        RUN_HOOK(runtime->features, describe_player, runtime, player, &sighting);
    }
    return sighting;
}

Sighting directory_describe(Runtime *runtime, const Player *player) {
    return describe(runtime, player, WHEREABOUTS_HERE);
}

static void note_change(Runtime *runtime, Player *player) {
    Announced *announced = announced_of(player);
    if (servers_have_others(runtime) && player->connection && !announced->prev) {
        DL_APPEND(directory_of(runtime)->changed, announced);
    }
}

static void forget_change(Runtime *runtime, Announced *announced) {
    if (announced->prev) {
        DL_DELETE(directory_of(runtime)->changed, announced);
        announced->prev = NULL;
    }
}

static void announce_if_changed(Runtime *runtime, Announced *announced) {
    Sighting sighting = describe(runtime, announced->player, WHEREABOUTS_HERE);
    runtime->encoded.length = 0;
    encode_message(&runtime->encoded, MESSAGE_OF(Sighting, &sighting));
    int64_t digest = id_of_contents(buffer_bytes(&runtime->encoded));
    if (digest != announced->digest) {
        announced->digest = digest;
        bus_send(runtime, EVERY_SERVER, NOTE_OF(Sighting, &sighting));
    }
}

static void adopt(const Runtime *runtime, Player *player, const PlayerRows *rows) {
    announced_of(player)->player = player;
}

static void login(Runtime *runtime, Player *player) {
    if (servers_share_store(runtime)) {
        announced_of(player)->visit = ids_next(runtime, ID_OTHER);
        directory_forget(runtime, player->account.id);
        note_change(runtime, player);
    }
}

// This is the last moment at which they can be described.
static void before_move(Runtime *runtime, Player *player) {
    if (player->connection) {
        Sighting sighting = describe(runtime, player, WHEREABOUTS_MOVING);
        bus_send(runtime, EVERY_SERVER, NOTE_OF(Sighting, &sighting));
        directory_take_in(runtime, &sighting);
    }
}

static void logout(Runtime *runtime, Player *player) {
    forget_change(runtime, announced_of(player));
    if (servers_have_others(runtime) && player->moving_to == 0) {
        Sighting sighting = describe(runtime, player, WHEREABOUTS_GONE);
        bus_send(runtime, EVERY_SERVER, NOTE_OF(Sighting, &sighting));
    }
}

// Steps and choices are nearly all calls, and the hooks below see what those change.
static void check_call(Call *call) {
    if (call->player && call->method->access != ACCESS_FIGHTING && call->method->impact != IMPACT_STEP &&
        call->method->impact != IMPACT_PING) {
        note_change(call->runtime, call->player);
    }
}

static void trainer_changed(Runtime *runtime, const Player *player) {
    note_change(runtime, announced_of(player)->player);
}

static void introduce(Runtime *runtime, ServerId to) {
    for (const Connection *each = connections_first(runtime); each; each = connections_next(each)) {
        if (each->player) {
            Sighting sighting = describe(runtime, each->player, WHEREABOUTS_HERE);
            bus_send(runtime, to, NOTE_OF(Sighting, &sighting));
        }
    }
}

static void run_timers(Runtime *runtime) {
    Directory *directory = directory_of(runtime);
    directory_expire(runtime);
    if (directory->changed && directory->next_announcement_ms <= runtime->now.monotonic_ms) {
        directory->next_announcement_ms =
            runtime->now.monotonic_ms + int_min(players_count_online(runtime) / 4, ANNOUNCEMENT_GAP_MS_MAX);
        while (directory->changed) {
            announce_if_changed(runtime, directory->changed);
            forget_change(runtime, directory->changed);
        }
    }
}

static int64_t deadline(Runtime *runtime) {
    const Directory *directory = directory_of(runtime);
    return earlier(directory_due_ms(runtime), directory->changed ? directory->next_announcement_ms : NEVER);
}

const Feature directory_feature = {
    .state_size = sizeof(Directory),
    .player_size = sizeof(Announced),
    .topics = (const Topic *const[]){&Sighting_topic, &PassedEvent_topic, NULL},
    .stop = directory_free,
    .adopt = adopt,
    .check_call = check_call,
    .login = login,
    .logout = logout,
    .trainer_created = note_change,
    .trainer_changed = trainer_changed,
    .fight_started = note_change,
    .fight_ended = note_change,
    .before_move = before_move,
    .introduce = introduce,
    .lost_touch = directory_doubt_server,
    .run_timers = run_timers,
    .deadline = deadline,
};
