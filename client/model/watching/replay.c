#include "client/model/watching/replay.h"

#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/text/watching.h"
#include "common/base/number.h"
#include "proto/content_views.h"

#include <inttypes.h>
#include <string.h>

enum { TURNS_RETOLD = 8, AUTOPLAY_PAUSE_MS = 700 }; // after a jump, that many turns fill the log

static void replay_clear(ReplayPlayer *player) {
    arena_free(&player->arena);
    memset(player, 0, sizeof *player);
}

static void tell_step(Client *client, int step) {
    ReplayPlayer *player = client_replay(client);
    player->step = step;
    player->note[0] = '\0';
    player->fight.is_watched = true;
    player->fight.cast = &player->cast;
    playback_add(&player->fight, &player->replay.turns[step], client->now_ms);
}

static bool check_replay(const Replay *replay, const char *name, Cast *cast, Problem *problem) {
    Problem cause;
    if (replay->lanternwild_replay > REPLAY_FORMAT) {
        return FAIL(problem, TEXT_REPLAY_IS_NEWER, name, replay->lanternwild_replay);
    }
    *cast = (Cast){.members = replay->cast, .count = replay->cast_count};
    for (int i = 0; i < replay->cast_count; i++) {
        if (!figure_from_view(&replay->cast[i].figure, &cast->figures[i], &cause)) {
            return FAIL(problem, TEXT_REPLAY_IS_DAMAGED, name, cause.text);
        }
    }
    return replay->turns_count > 0 || FAIL(problem, TEXT_REPLAY_HAS_NO_TURNS, name);
}

static bool open_replay(Client *client, const Replay *replay, const char *name, Arena *arena, Problem *problem) {
    ReplayPlayer *player = client_replay(client);
    replay_clear(player);
    if (!check_replay(replay, name, &player->cast, problem)) {
        return false;
    }
    player->is_open = true;
    player->replay = *replay;
    arena_hand_over(&player->arena, arena);
    tell_step(client, 0);
    flow_turn_to(client, STAGE_REPLAY);
    return true;
}

static void on_replay(Client *client, const Reply *reply) {
    Problem problem;
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    } else if (client->page == (Stage)reply->tag) {
        if (!open_replay(client, &reply->result->replay_get, TEXT_THAT_REPLAY, reply->arena, &problem)) {
            client_toast(client, "%s", problem.text);
        }
        client_replay(client)->came_from = (Stage)reply->tag;
    }
}

void replay_ask(Client *client, const Request *request) {
    if (!calls_await(&client->link.calls, request->method)) {
        calls_make(client, request, on_replay, client->page);
    }
}

void replay_fetch(Client *client, FightId id) {
    replay_ask(client, REQUEST(replay_get, {id}));
}

static bool decode_file(const char *name, Bytes bytes, Arena *arena, Replay *replay, Problem *problem) {
    Problem cause;
    switch (replay_file_decode(bytes, arena, replay, &cause)) {
    case REPLAY_FILE_READ: break;
    case REPLAY_FILE_TOO_LARGE: return FAIL(problem, TEXT_REPLAY_IS_TOO_LARGE, name, REPLAY_BYTES_MAX / 1024);
    case REPLAY_FILE_FOREIGN: return FAIL(problem, TEXT_NOT_A_REPLAY, name);
    case REPLAY_FILE_CUT_SHORT: return FAIL(problem, TEXT_REPLAY_IS_CUT_SHORT, name);
    case REPLAY_FILE_DAMAGED: return FAIL(problem, TEXT_REPLAY_IS_DAMAGED, name, cause.text);
    }
    return true;
}

bool replay_open_file(Client *client, const char *name, Bytes bytes, Problem *problem) {
    Arena arena = {0};
    Replay replay = {0};
    bool opened =
        decode_file(name, bytes, &arena, &replay, problem) && open_replay(client, &replay, name, &arena, problem);
    client_replay(client)->is_from_file = opened;
    arena_free(&arena);
    return opened;
}

static bool is_at_end(const ReplayPlayer *player) {
    return player->step == player->replay.turns_count - 1;
}

void replay_go_on(Client *client) {
    ReplayPlayer *player = client_replay(client);
    bool was_all_told = player->fight.played_count == player->fight.beat_count;
    player->is_autoplaying = false;
    playback_hurry(&player->fight, client->now_ms);
    if (was_all_told && !is_at_end(player)) {
        tell_step(client, player->step + 1);
    }
}

void replay_go_to(Client *client, int step) {
    ReplayPlayer *player = client_replay(client);
    int last = int_clamp(step, 0, player->replay.turns_count - 1);
    player->is_autoplaying = false;
    playback_clear(&player->fight);
    for (int told = int_max(0, last - TURNS_RETOLD); told <= last; told++) {
        tell_step(client, told);
        playback_hurry(&player->fight, client->now_ms);
    }
}

void replay_toggle_autoplay(Client *client) {
    ReplayPlayer *player = client_replay(client);
    if (!player->is_autoplaying && is_at_end(player)) {
        replay_go_to(client, 0);
    }
    player->is_autoplaying = !player->is_autoplaying;
}

bool replay_can_be_saved(const Client *client) {
    return client->can_save_files && !client_replay(client)->is_from_file;
}

void replay_save(Client *client) {
    client_replay(client)->is_autoplaying = false;
    client_replay(client)->wants_saving = replay_can_be_saved(client);
}

bool replay_take_save(Client *client, Buffer *contents, char name[static FILE_NAME_SIZE]) {
    ReplayPlayer *player = client_replay(client);
    if (!player->wants_saving) {
        return false;
    }
    player->wants_saving = false;
    name[0] = '\0';
    file_name_add_player(name, player->replay.match.first);
    text_append(name, FILE_NAME_SIZE, "-");
    file_name_add_player(name, player->replay.match.second);
    text_append(name, FILE_NAME_SIZE, "-%" PRId64, player->replay.match.id);
    encode_message(contents, (Message){Replay_type(), &player->replay});
    return true;
}

void replay_on_saved(Client *client, const char *outcome) {
    text_copy(client_replay(client)->note, sizeof client_replay(client)->note, outcome);
}

static int64_t replay_advance(Client *client) {
    ReplayPlayer *player = client_replay(client);
    if (flow_stage(client) != STAGE_REPLAY) {
        return NEVER;
    }
    int64_t deadline_ms = playback_advance(&player->fight, client->now_ms);
    player->is_autoplaying &= !is_at_end(player);
    if (deadline_ms != NEVER || !player->is_autoplaying) {
        return deadline_ms;
    }
    if (player->fight.next_beat_ms + AUTOPLAY_PAUSE_MS <= client->now_ms) {
        player->fight.next_beat_ms = client->now_ms;
        tell_step(client, player->step + 1);
    }
    return player->fight.next_beat_ms + (player->fight.is_playing ? 0 : AUTOPLAY_PAUSE_MS);
}

static Stage claim_stage(const Client *client) {
    return client->link.state == LINK_CLOSED && client_replay(client)->is_from_file ? STAGE_REPLAY : STAGE_NONE;
}

static Motion motion_on_show(const Client *client) {
    return flow_stage(client) == STAGE_REPLAY ? playback_motion(&client_replay(client)->fight) : (Motion){0};
}

static void release(Client *client) {
    arena_free(&client_replay(client)->arena);
}

const ClientFeature replay_client_feature = {
    .state_size = sizeof(ReplayPlayer),
    .release = release,
    .advance = replay_advance,
    .claim_stage = claim_stage,
    .motion = motion_on_show,
};
