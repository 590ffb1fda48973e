// How a server becomes a row of `servers`, and how one is put out.
#include "common/base/text.h"
#include "server/store/name_key.h"
#include "server/store/postgres/database.h"

#include <inttypes.h>
#include <poll.h>

enum { WATCH_MS = 5000, LOOK_GAP_MS = 100, ROUNDS_MAX = 4 };

void pipeline_name_for(char name[static PIPELINE_NAME_SIZE], Membership membership, const char *role) {
    text_format(name, PIPELINE_NAME_SIZE, "lanternwild %s server %" PRId64 " %s", membership.world.text,
                membership.server, role);
}

// Deleting the row waits for any commit that has passed the fence, and no later one can pass. A frozen server may hold
// that lock in the middle of a pipeline, where no timeout of PostgreSQL's applies, so its sessions are ended first.
bool joining_expel(Pipeline *pipeline, Membership member, int64_t batch) {
    char prefix[PIPELINE_NAME_SIZE];
    pipeline_name_for(prefix, member, "");
    pipeline_queue(pipeline, "BEGIN", WITH_NONE);
    pipeline_queue(pipeline,
                   "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database()"
                   " AND usename = session_user AND starts_with(application_name, $3)"
                   " AND EXISTS (SELECT FROM servers WHERE id = $1 AND batch = $2)",
                   WITH(cell_integer(member.server), cell_integer(batch), cell_text(prefix)));
    pipeline_queue(pipeline, "DELETE FROM servers WHERE id = $1 AND batch = $2",
                   WITH(cell_integer(member.server), cell_integer(batch)));
    return pipeline_ask(pipeline, "COMMIT", WITH_NONE);
}

static bool read_batch(Pipeline *pipeline, ServerId server) {
    return pipeline_ask(pipeline, "SELECT batch FROM servers WHERE id = $1", WITH(cell_integer(server)));
}

static bool expel_former_self(Pipeline *pipeline, Membership former) {
    return pipeline_ask(pipeline, "SELECT batch FROM servers WHERE id = $1 AND started_s = $2",
                        WITH(cell_integer(former.server), cell_integer(former.started_s))) &&
           (pipeline_row_count(pipeline) == 0 || joining_expel(pipeline, former, pipeline_cell(pipeline, 0, 0).number));
}

// A server that this one cannot join, for as long as it lives.
typedef struct Obstacle {
    ServerId id;
    int64_t batch;
    Problem reason; // empty if it only takes up a slot
    bool is_live;
} Obstacle;

typedef struct Obstacles {
    Obstacle items[SERVERS_MAX];
    int count;
} Obstacles;

static Problem describe_difference(const Pipeline *pipeline, int row, const Joining *joining) {
    const Content *content = joining->content;
    enum { ID, BATCH, ADDRESS, VERSION, FORMAT, CONTENT, RECIPE };
    const char *address = pipeline_text(pipeline, row, ADDRESS);
    int64_t format = pipeline_cell(pipeline, row, FORMAT).number;
    Problem what = {""};
    if (joining->if_not_alone) {
        problem_set(&what, "has the world open. %s", joining->if_not_alone);
    } else if (format != schema_latest()) {
        problem_set(&what, "stores format %" PRId64 ", and this one format %d. Stop every server before this upgrade",
                    format, schema_latest());
    } else if (!text_equal(pipeline_text(pipeline, row, CONTENT), content->hash)) {
        problem_set(&what,
                    "has other content (%.8s, and this one %.8s). Give every server the same version and the same "
                    "content folder, or stop them all to change it",
                    pipeline_text(pipeline, row, CONTENT), content->hash);
    } else if (!text_equal(pipeline_text(pipeline, row, RECIPE), name_key_recipe().text)) {
        problem_set(&what,
                    "compares names by other Unicode tables (%s, and this one %s). Give every server the same ICU and "
                    "utf8proc, or stop them all to change those",
                    pipeline_text(pipeline, row, RECIPE), name_key_recipe().text);
    } else {
        return what;
    }
    problem_set(&what, "server %" PRId64 " (version %s%s%s) is running, and %s",
                pipeline_cell(pipeline, row, ID).number, pipeline_text(pipeline, row, VERSION),
                address[0] != '\0' ? ", at " : "", address, what.text);
    return what;
}

static bool find_obstacles(Pipeline *pipeline, const Joining *joining, Obstacles *obstacles) {
    if (!pipeline_ask(pipeline,
                      "SELECT id, batch, address, version, format, content, name_recipe FROM servers ORDER BY id",
                      WITH_NONE)) {
        return false;
    }
    int count = pipeline_row_count(pipeline);
    for (int row = 0; row < count && row < SERVERS_MAX; row++) {
        Problem reason = describe_difference(pipeline, row, joining);
        if (reason.text[0] != '\0' || count >= SERVERS_MAX) {
            obstacles->items[obstacles->count++] = (Obstacle){pipeline_cell(pipeline, row, 0).number,
                                                              pipeline_cell(pipeline, row, 1).number, reason, false};
        }
    }
    return true;
}

// Returns how many have neither moved nor gone, or -1 after a failure.
static int look_at(Pipeline *pipeline, Obstacles *obstacles) {
    int still = 0;
    for (Obstacle *one = obstacles->items; one < obstacles->items + obstacles->count; one++) {
        if (!read_batch(pipeline, one->id)) {
            return -1;
        }
        one->is_live = pipeline_row_count(pipeline) > 0 && pipeline_cell(pipeline, 0, 0).number != one->batch;
        still += pipeline_row_count(pipeline) > 0 && !one->is_live;
        if (one->is_live && one->reason.text[0] != '\0') {
            pipeline_fail(pipeline, FAULT_LASTING, "%s", one->reason.text);
            return -1;
        }
    }
    return still;
}

static bool outwait(Pipeline *pipeline, WorldName world, Obstacles *obstacles, int watch_ms) {
    int still = obstacles->count;
    for (int waited_ms = 0; still > 0 && waited_ms < watch_ms; waited_ms += LOOK_GAP_MS) {
        poll(NULL, 0, LOOK_GAP_MS);
        still = look_at(pipeline, obstacles);
    }
    int live = 0;
    for (const Obstacle *one = obstacles->items; one < obstacles->items + obstacles->count; one++) {
        live += one->is_live;
        if (!one->is_live) {
            joining_expel(pipeline, (Membership){.world = world, .server = one->id}, one->batch);
        }
    }
    return pipeline->connection &&
           (live < SERVERS_MAX ||
            pipeline_fail(pipeline, FAULT_LASTING, "its world has %d servers running, which is the most", SERVERS_MAX));
}

static bool add_row(Database *database, const Content *content) {
    Pipeline *pipeline = &database->pipeline;
    pipeline_queue(
        pipeline,
        "INSERT INTO servers (slot, version, content, format, name_recipe, started_s)"
        " SELECT min(free), $1, $2, $3, $4, extract(epoch FROM now()) FROM generate_series(0, $5 - 1) AS free"
        " WHERE free NOT IN (SELECT slot FROM servers) RETURNING id, slot, started_s",
        WITH(cell_text(LANTERNWILD_VERSION), cell_text(content->hash), cell_integer(schema_latest()),
             cell_text(name_key_recipe().text), cell_integer(SERVERS_MAX)));
    if (!pipeline_ask(pipeline, "COMMIT", WITH_NONE)) {
        return false;
    }
    database->store.lease = (Lease){pipeline_cell(pipeline, 0, 0).number, (int)pipeline_cell(pipeline, 0, 1).number};
    database->started_s = pipeline_cell(pipeline, 0, 2).number;
    pipeline_name_for(pipeline->name, postgres_store_membership(&database->store), "writes");
    return pipeline_ask(pipeline, "SELECT set_config('application_name', $1, false)", WITH(cell_text(pipeline->name)));
}

// The others are watched outside the transaction, which would keep servers that agree with them from joining.
bool joining_begin(Pipeline *pipeline, const Joining *joining, WorldFacts *facts) {
    if (!schema_read(pipeline, facts) || !schema_check_same(pipeline, *facts, joining->former.world) ||
        (joining->if_not_alone && !schema_check_latest(pipeline, *facts)) ||
        (joining->former.server != 0 && !expel_former_self(pipeline, joining->former))) {
        return false;
    }
    for (int round = 0; round < ROUNDS_MAX; round++) {
        Obstacles obstacles = {0};
        if (!schema_begin_alone(pipeline) || !schema_read(pipeline, facts) ||
            (facts->format != 0 && !find_obstacles(pipeline, joining, &obstacles))) {
            return false;
        }
        if (obstacles.count == 0) {
            return true;
        }
        pipeline->patience_ms = 0;
        if (!pipeline_ask(pipeline, "ROLLBACK", WITH_NONE) ||
            !outwait(pipeline, facts->name, &obstacles, joining->watch_ms > 0 ? joining->watch_ms : WATCH_MS)) {
            return false;
        }
    }
    return pipeline_fail(pipeline, FAULT_LASTING, "other servers keep joining it");
}

bool joining_run(Database *database, const Joining *joining) {
    Pipeline *pipeline = &database->pipeline;
    WorldFacts facts = {0};
    bool is_ready = joining_begin(pipeline, joining, &facts) && schema_migrate(pipeline, &facts) &&
                    preparing_run(pipeline, joining->content);
    database->world = facts.name;
    pipeline->patience_ms = 5 * PATIENCE_MS; // a commit that waits for a missing standby never ends
    bool has_joined = is_ready && add_row(database, joining->content);
    pipeline->patience_ms = 0;
    return has_joined;
}
