// What a bystander feels while a large database is checked, backed up and swept.
#include "tests/bench/bench.h"

#include "common/base/histogram.h"
#include "common/base/memory.h"
#include "server/backup/backups.h"
#include "server/folder/data_folder.h"
#include "server/io/maintenance.h"
#include "server/runtime/ids.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/watching/records.h"
#include "tests/bench/stock.h"
#include "tests/harness/upkeep.h"
#include "tests/stored/stored.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { REPLAYS = 50000, FRAMES_EACH = 10, FRAME_BYTES = 900, REPLAYS_PER_BATCH = 1000 };
enum { SAVE_GAP_MS = 25, SAVES_BETWEEN_LOOKS = 20, CHECK_MS = 5000, PHASE_MS_MAX = 300000, SAVE_TARGET_MS = 20 };

// Keepers, by number. The veteran is in every replay, against each of the others in turn.
enum { BYSTANDER, VETERAN, FIRST_OPPONENT, KEEPERS = 1000 };

#define OLD_BACKUP SCHEDULED_PREFIX "20200101-000000" BACKUP_ENDING

typedef struct Upkeep {
    TestServer *server;
    Outsider *bystander;
    int replays;
    int swept; // how many of them the settings no longer keep
    double start_ms;
} Upkeep;

static void put_replay(StoreJob *job, int64_t id) {
    static uint8_t view[FRAME_BYTES];
    ReplayHead head = {.id = id,
                       .first = {VETERAN + 1, "Veteran", 0},
                       .second = {FIRST_OPPONENT + 1 + id % (KEEPERS - FIRST_OPPONENT), "Opponent", 0},
                       .ended_s = time(NULL),
                       .first_frame = (id - 1) * FRAMES_EACH + 1,
                       .last_frame = id * FRAMES_EACH};
    memset(view, (int)id, sizeof view);
    for (int64_t frame = head.last_frame; frame >= head.first_frame; frame--) {
        batch_put(job, RECORD_OF(Frame, &(Frame){frame, 0, head.ended_s, {view, sizeof view}}));
    }
    batch_put(job, RECORD_OF(ReplayHead, &head));
}

static void stock_replays(const char *database, int count) {
    Store *store = sqlite_store_open(database, test_content(), &(Problem){""});
    assert_non_null(store);
    IdSequences ids = stored_ids(store);
    ids.last[ID_FIGHT] = count;
    ids.last[ID_FRAME] = (int64_t)count * FRAMES_EACH;
    for (int before = 0; before < count; before += REPLAYS_PER_BATCH) {
        StoreJob *job = store_job_create(JOB_COMMIT);
        for (int id = before + REPLAYS_PER_BATCH; id > before; id--) { // a batch is written last put first
            put_replay(job, id);
        }
        batch_put(job, RECORD_OF(IdSequences, &ids));
        store_run(store, job);
        assert_int_equal(job->outcome, STORE_OK);
        store_job_free(job);
    }
    store_close(store);
}

// It is as large as the new one, which displaces it.
static void plant_old_backup(const TestServer *server, const char *database) {
    Path old = write_file(&server->data, BACKUPS_FOLDER "/" OLD_BACKUP, "");
    assert_int_equal(process_run((Launch){.arguments = (const char *[]){"/bin/cp", database, old.text, NULL}}).status,
                     0);
    assert_true(path_sync(old.text, &(Problem){""}));
}

typedef bool IsOver(const Upkeep *upkeep);

// A save is due every SAVE_GAP_MS and is timed from then, so one long pause counts against all that it held up.
static double time_saves(Upkeep *upkeep, const char *what, IsOver *is_over) {
    Histogram *delays_us = NEW(Histogram);
    upkeep->start_ms = now_ms();
    do {
        double due_ms = now_ms();
        for (int save = 0; save < SAVES_BETWEEN_LOOKS; save++) {
            due_ms += SAVE_GAP_MS;
            double wait_ms = due_ms - now_ms();
            usleep(wait_ms > 0 ? (useconds_t)(wait_ms * 1000) : 0);
            call(upkeep->bystander, "collection.rename", "{'id':1,'name':'%s'}", save % 2 == 0 ? "Tick" : "Tock");
            histogram_add(delays_us, (int64_t)((now_ms() - due_ms) * 1000));
        }
        assert_true(now_ms() - upkeep->start_ms < PHASE_MS_MAX);
    } while (!is_over(upkeep));
    char label[64];
    text_format(label, sizeof label, "a save %s, p99", what);
    report(label, (double)histogram_percentile(delays_us, 99) / 1000, "ms", AT_MOST(SAVE_TARGET_MS));
    report("  the longest", (double)delays_us->max / 1000, "ms", NO_TARGET);
    free(delays_us);
    return (now_ms() - upkeep->start_ms) / 1000;
}

static bool has_had_time(const Upkeep *upkeep) {
    return now_ms() - upkeep->start_ms >= CHECK_MS;
}

// Three seconds more are allowed, in which the old backup's room is freed.
static bool is_backed_up(const Upkeep *upkeep) {
    static double displaced_ms;
    bool is_there = path_exists(path_join(upkeep->server->data.text, BACKUPS_FOLDER "/" OLD_BACKUP).text);
    displaced_ms = is_there ? now_ms() : displaced_ms;
    return now_ms() - displaced_ms > 3000;
}

// The replays go oldest first. This opponent's list is short, and ends with the last that is to go until it has.
static bool is_swept(const Upkeep *upkeep) {
    int opponent = FIRST_OPPONENT + upkeep->swept % (KEEPERS - FIRST_OPPONENT);
    json_t *listed = json_at(call(upkeep->bystander, "replay.list", "{'name':'%s'}", keeper_name(opponent)), "fights");
    return !json_find(listed, json_of("{'id':%d}", upkeep->swept));
}

static void time_list(const Upkeep *upkeep) {
    double samples[REPEATS];
    Outsider *veteran = log_in(upkeep->server, keeper_name(VETERAN));
    take_events(veteran);
    for (int run = 0; run < REPEATS; run++) {
        double start_ms = now_ms();
        int id = send_call(veteran, "replay.list", json_of("{}"));
        await_input(veteran->fd, "the replays");
        samples[run] = now_ms() - start_ms;
        assert_int_equal(count_at(await_reply(veteran, id), "3.fights"), LISTED_MAX);
    }
    hang_up(veteran);
    report_time("replay.list, for a player in every replay", spread_of(samples), AT_MOST(5));
}

static void time_deletion(const Upkeep *upkeep) {
    Outsider *veteran = log_in(upkeep->server, keeper_name(VETERAN));
    double start_ms = now_ms();
    call(veteran, "account.delete", "{'password':'%s'}", TEST_PASSWORD);
    report("deleting that player's account", now_ms() - start_ms, "ms", NO_TARGET);
}

static void start(Upkeep *upkeep) {
    start_pinned(upkeep->server);
    upkeep->bystander = log_in(upkeep->server, keeper_name(BYSTANDER));
}

// Has the settings keep a tenth of the replays fewer.
static void keep_fewer(Upkeep *upkeep) {
    char settings[128];
    upkeep->swept += upkeep->replays / 10;
    text_format(settings, sizeof settings, "[backups]\nkeep = 1\n[replays]\nturns = %d\n",
                (upkeep->replays - upkeep->swept) * FRAMES_EACH);
    write_file(&upkeep->server->data, CONFIG_FILE, settings);
}

void bench_upkeep(const Plan *plan) {
    Upkeep upkeep = {.server = stocked_server(KEEPERS, 10), .replays = REPLAYS / plan->divisor};
    Path database = path_join(upkeep.server->data.text, DATABASE_FILE);
    struct stat file;
    stock_replays(database.text, upkeep.replays);
    plant_old_backup(upkeep.server, database.text);
    write_file(&upkeep.server->data, CONFIG_FILE, "[backups]\nkeep = 1\n");
    assert_int_equal(stat(database.text, &file), 0);
    report_heading("A database of %.0f MB with %d replays, and a bystander who saves every %d ms",
                   (double)file.st_size / 1e6, upkeep.replays, SAVE_GAP_MS);

    start(&upkeep);
    time_saves(&upkeep, "during the check at a start", has_had_time);
    double wait_ms = upkeep.start_ms + MAINTENANCE_GAP_MS - now_ms(); // until the server looks whether one is due
    usleep(wait_ms > 0 ? (useconds_t)(wait_ms * 1000) : 0);
    report("  the backup takes", time_saves(&upkeep, "during a backup", is_backed_up), "s", NO_TARGET);

    time_saves(&upkeep, "with nothing else to do", has_had_time);
    time_list(&upkeep);

    keep_fewer(&upkeep);
    admin(upkeep.server, "reload");
    double sweep_s = time_saves(&upkeep, "during a sweep", is_swept);
    report("  turns swept", upkeep.swept * FRAMES_EACH / sweep_s, "a s", NO_TARGET);

    test_server_stop(upkeep.server);
    keep_fewer(&upkeep);
    start(&upkeep);
    time_saves(&upkeep, "during a sweep and a check at once", is_swept);
    time_deletion(&upkeep);
    test_server_free(upkeep.server);
}
