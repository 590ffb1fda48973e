#include "server/cli/stopped_game.h"

#include "common/base/memory.h"
#include "proto/folder/content_folder.h"
#include "proto/rpc.h"
#include "server/backup/world_folder.h"
#include "server/config/configure.h"
#include "server/features.h"
#include "server/folder/folder_lock.h"
#include "server/io/inspect.h"
#include "server/runtime/drive.h"
#include "server/runtime/elsewhere.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/store/sqlite/store_files.h"

#include <poll.h>
#include <sodium.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { HOST_CONNECTION = 1 };

struct StoppedGame {
    const char *data;
    FolderLock lock;
    Content *content;
    Store *store;
    Runtime *runtime;
    Now now;
    Buffer received;
    Unpacker unpacker;
    Arena arena;
    AnyResult result;
};

// An upgrade is left to a start, which a host expects to make one, and which says where the backup went.
static bool open_store(StoppedGame *game, const Settings *settings, Problem *problem) {
    Path database = path_join(game->data, DATABASE_FILE);
    if (!inspect_files(game->data, settings, game->lock.was_used, &(Inventory){0}, problem)) {
        return false;
    }
    if (store_outdated_format(database.text) != 0) {
        return FAIL(problem, "The game in %s is from an older version. Start the server once, to upgrade it.",
                    game->data);
    }
    game->content = content_read_for(game->data, problem);
    if (game->content && settings->store_url[0] != '\0') {
        game->store =
            world_folder_join(game->data, settings, game->content, "Give the command to that server", problem);
    } else if (game->content && inspect_for_damage(game->data, true, problem)) {
        game->store = sqlite_store_open(database.text, game->content, problem);
    }
    return game->store != NULL;
}

static bool start_runtime(StoppedGame *game, const Settings *settings, Problem *problem) {
    RuntimeSetup setup = {.features = &all_features,
                          .content = game->content,
                          .settings = *settings,
                          .own_user = geteuid(),
                          .keeps_expired = true};
    randombytes_buf(setup.secret_seed, sizeof setup.secret_seed);
    randombytes_buf(setup.game_rng.key, sizeof setup.game_rng.key);
    game->now = (Now){.wall_s = time(NULL)};
    game->runtime = runtime_create(&setup, game->store, game->now, problem);
    if (game->runtime) {
        Peer host = {.kind = PEER_ADMIN, .address = "admin", .unix_user = geteuid()};
        runtime_accept(game->runtime, HOST_CONNECTION, &host, game->now);
    }
    return game->runtime != NULL;
}

StoppedGame *stopped_game_open(const Options *options, bool *is_locked, Problem *problem) {
    const char *data = options->data.text;
    *is_locked = false;
    if (!folder_check_owner(data, "run this", problem)) {
        return NULL;
    }
    if (!inventory_read(data).has_database && !folder_has_world(data)) {
        problem_set(problem, "No server is running in %s, and there is no game there.", data);
        return NULL;
    }
    umask(0077);
    FolderLock lock;
    if (!folder_lock(data, &lock, problem)) {
        *is_locked = lock.is_contested;
        return NULL;
    }
    StoppedGame *game = NEW(StoppedGame);
    game->data = data;
    game->lock = lock;
    Settings settings = configure_recall_settings(options);
    if (!open_store(game, &settings, problem) || !start_runtime(game, &settings, problem)) {
        stopped_game_close(game);
        return NULL;
    }
    return game;
}

void stopped_game_close(StoppedGame *game) {
    runtime_free(game->runtime);
    store_close(game->store);
    content_free(game->content);
    folder_unlock(&game->lock, game->data);
    buffer_free(&game->received);
    unpacker_free(&game->unpacker);
    arena_free(&game->arena);
    free(game);
}

// False when the runtime has no more work to give.
static bool run_next_job(StoppedGame *game) {
    Runtime *runtime = game->runtime;
    runtime_advance(runtime, game->now);
    for (Output output; runtime_take_output(runtime, &output);) {
        buffer_append(&game->received, output.bytes);
    }
    StoreJob *job = runtime_take_store_job(runtime);
    if (job) {
        store_run(game->store, job);
        runtime_finish_store_job(runtime, job, game->now);
        return true;
    }
    PasswordJob *password = runtime_take_password_job(runtime);
    if (password) {
        password_job_run(password);
        runtime_finish_password_job(runtime, password, game->now);
    }
    return password || runtime_is_busy(runtime);
}

// The clock otherwise stands still, so that no fight's time runs out. On a shared store a call may wait for a moment,
// which must really pass: a server that has just joined would seem silent for all the time that was skipped.
static bool sit_out_wait(StoppedGame *game) {
    int64_t due_ms = waits_due_ms(game->runtime);
    if (due_ms == NEVER || game->runtime->is_disk_full || runtime_failure(game->runtime)) {
        return false;
    }
    if (due_ms > game->now.monotonic_ms) {
        poll(NULL, 0, (int)(due_ms - game->now.monotonic_ms));
        game->now.monotonic_ms = due_ms;
    }
    return true;
}

static bool read_reply(StoppedGame *game, MethodId method, Problem *problem) {
    Decoding decoding = {.arena = &game->arena, .problem = problem};
    Bytes rest = buffer_bytes(&game->received);
    for (Rpc rpc; rpc_read(&game->unpacker, rest, REPLY_BYTES_MAX, &rpc) == FRAME_WHOLE;
         rest = bytes_after(rest, rpc.length)) {
        ErrorBody error;
        if (rpc.kind == RPC_RESPONSE && rpc.error) {
            return decode_message(rpc.error, SLOT_OF(ErrorBody, &error), decoding) &&
                   FAIL(problem, "%s", error.message);
        }
        if (rpc.kind == RPC_RESPONSE) {
            return decode_message(rpc.body, (MessageSlot){methods[method].result(), &game->result}, decoding);
        }
    }
    // Only a commit that failed holds a reply back.
    const char *failure = runtime_failure(game->runtime);
    if (!failure && game->store->lease.id != 0) {
        return FAIL(problem, "The database is away or full, so the change may not have been made.");
    }
    return FAIL(problem, "%s", failure ? failure : "The disk is full, so nothing was changed.");
}

const AnyResult *stopped_game_call(StoppedGame *game, const Request *request, Problem *problem) {
    Buffer frame = {0};
    rpc_write_request(&frame, 1, request, NULL);
    game->received.length = 0;
    arena_clear(&game->arena);
    runtime_receive(game->runtime, HOST_CONNECTION, buffer_bytes(&frame), game->now);
    buffer_free(&frame);
    while (run_next_job(game) || sit_out_wait(game)) {
    }
    return read_reply(game, request->method, problem) ? &game->result : NULL;
}
