// No clocks are compared. A server counts as silent for the time in which this one has been committing while that one
// has not. So when the database is away, or its disk is full, nobody's lease runs out.
#include "common/base/memory.h"
#include "server/cluster/state.h"
#include "server/fights/fights.h"
#include "server/runtime/commits.h"
#include "server/runtime/ids.h"
#include "server/runtime/letters.h"
#include "server/runtime/log.h"
#include "server/runtime/players.h"
#include "server/store/fields.h"

#include <inttypes.h>

#define LOAD_FIELDS \
    KEPT(id, id, HOLDS_LONG) \
    KEPT(players, players, AMOUNT) \
    KEPT(fights, fights, AMOUNT) \
    KEPT(is_draining, is_draining, HOLDS_BOOL)

typedef ServerRow ServerLoad;

STORED(ServerLoad)
    LOAD_FIELDS
END_STORED

STORED(ServerRow)
    LOAD_FIELDS
    KEPT(address, address, HOLDS_CHARS)
    KEPT(version, version, HOLDS_CHARS)
    KEPT(batch, batch, HOLDS_LONG)
    KEPT(started_s, started_s, HOLDS_LONG)
END_STORED

static const RecordType ServerLoad_record = {"servers", ServerLoad_type, .is_part = true};
static const RecordType ServerRow_record = {"servers", ServerRow_type, .is_part = true};
static const RecordQuery all_servers = {&ServerRow_record, "true", "id"};

typedef struct SurveyQuestion {
    ServerRow lapsed[SERVERS_MAX];
    int lapsed_count;
    bool may_take_stewardship;
    bool is_steward;
} SurveyQuestion;

typedef struct Survey {
    Rows servers;
    Rows id_marks;
    Rows letters;
    ServerId steward;
} Survey;

static const void *read_survey(StoreReader *reader) {
    const SurveyQuestion *question = reader->job->question;
    for (int i = 0; i < question->lapsed_count; i++) {
        reader_expel(reader, question->lapsed[i].id, question->lapsed[i].batch);
    }
    Survey *survey = ARENA_ARRAY(&reader->job->arena, Survey, 1);
    survey->servers = reader_all(reader, &all_servers, (Bindings){0});
    survey->steward = steward_read(reader, question->may_take_stewardship);
    survey->letters = letters_read(reader, question->is_steward);
    survey->id_marks = ids_read_marks(reader);
    return survey;
}

static const ServerRow *find_row(Rows rows, ServerId id) {
    for (int i = 0; i < rows.count; i++) {
        if (((const ServerRow *)rows.items)[i].id == id) {
            return (const ServerRow *)rows.items + i;
        }
    }
    return NULL;
}

static void forget_those_gone(Runtime *runtime, Rows rows) {
    Servers *servers = runtime->servers;
    for (int i = servers->other_count - 1; i >= 0; i--) {
        ServerRow row = servers->others[i].row;
        if (!find_row(rows, row.id)) {
            servers->others[i] = servers->others[--servers->other_count];
            log_line(runtime, "Server %" PRId64 " at %s has left the world.", row.id, row.address);
            RUN_HOOK(runtime->features, lost_touch, runtime, row.id);
        }
    }
}

static void note_other(Runtime *runtime, const ServerRow *row, int watched_ms) {
    Servers *servers = runtime->servers;
    OtherServer *other = servers_find(runtime, row->id);
    if (other) {
        other->silent_ms = other->row.batch == row->batch ? other->silent_ms + watched_ms : 0;
        int64_t last_survey_ms = runtime->now.monotonic_ms - watched_ms;
        if (other->row.batch != row->batch && watched_ms > 0 && other->heard_ms < last_survey_ms) {
            other->heard_ms = last_survey_ms; // which holds even if the bus is down
        }
        other->row = *row;
    } else if (servers->other_count < COUNT_OF(servers->others)) {
        servers->others[servers->other_count++] = (OtherServer){.row = *row, .has_gap = true};
        log_line(runtime, "Server %" PRId64 " is in the world.", row->id);
    }
}

static void note_servers(Runtime *runtime, Rows rows) {
    Servers *servers = runtime->servers;
    Cluster *cluster = cluster_of(runtime);
    const ServerRow *own = find_row(rows, servers->lease.id);
    int watched_ms = 0;
    if (own && own->batch != servers->own.batch) {
        watched_ms = (int)earlier(runtime->now.monotonic_ms - cluster->surveyed_ms, INT64_C(2) * BEAT_MS);
        cluster->surveyed_ms = runtime->now.monotonic_ms;
    }
    servers->own = own ? *own : servers->own; // without its row, the next commit ends this server
    forget_those_gone(runtime, rows);
    for (const ServerRow *row = rows.items; row < (const ServerRow *)rows.items + rows.count; row++) {
        if (row != own) {
            note_other(runtime, row, watched_ms);
        }
    }
}

static void finish_survey(Runtime *runtime, StoreJob *job) {
    const SurveyQuestion *question = job->question;
    const Survey *survey = job->findings;
    cluster_of(runtime)->is_surveying = false;
    note_servers(runtime, survey->servers);
    ids_pass_marks(runtime, survey->id_marks);
    steward_note(runtime, survey->steward, question->may_take_stewardship);
    letters_open(runtime, survey->letters);
    greetings_tell_players_if_changed(runtime);
}

static void begin_survey(Runtime *runtime) {
    SurveyQuestion question = {.may_take_stewardship = steward_may_take(runtime),
                               .is_steward = servers_is_steward(runtime)};
    for (int i = 0; i < runtime->servers->other_count; i++) {
        const OtherServer *other = &runtime->servers->others[i];
        if (other->silent_ms >= LEASE_MS) {
            log_line(runtime, "Server %" PRId64 " at %s has been silent for %d ms, and is being expelled.",
                     other->row.id, other->row.address, other->silent_ms);
            question.lapsed[question.lapsed_count++] = other->row;
        }
    }
    StoreJob *job = store_job_create(JOB_INQUIRE);
    job->read = read_survey;
    job->question = arena_copy(&job->arena, &question, 1, sizeof question);
    job->finish = finish_survey;
    cluster_of(runtime)->is_surveying = true;
    runtime->servers->wants_survey = false;
    commits_inquire(runtime, job);
}

void survey_start(Runtime *runtime, StoreReader *reader) {
    if (servers_share_store(runtime)) {
        cluster_of(runtime)->surveyed_ms = runtime->now.monotonic_ms;
        note_servers(runtime, reader_all(reader, &all_servers, (Bindings){0}));
    }
}

static bool may_survey(const Runtime *runtime) {
    return runtime->servers->wants_survey && !cluster_of(runtime)->is_surveying && !runtime->is_disk_full;
}

// A server that wakes from a freeze beats before it sends anything, so all that it says waits for a commit that fails.
void survey_advance(Runtime *runtime) {
    Cluster *cluster = cluster_of(runtime);
    if (runtime->is_stopping) {
        return;
    }
    if (cluster->next_beat_ms <= runtime->now.monotonic_ms) {
        ServerLoad load = {.id = runtime->servers->lease.id,
                           .players = players_count_online(runtime),
                           .fights = fights_count_live(runtime),
                           .is_draining = runtime->servers->is_draining};
        cluster->next_beat_ms = runtime->now.monotonic_ms + BEAT_MS;
        commits_replace(runtime, RECORD_OF(ServerLoad, &load));
        runtime->servers->wants_survey = true;
    }
    if (may_survey(runtime)) {
        begin_survey(runtime);
    }
}

int64_t survey_due_ms(const Runtime *runtime) {
    if (runtime->is_stopping) {
        return NEVER;
    }
    return may_survey(runtime) ? runtime->now.monotonic_ms : cluster_of(runtime)->next_beat_ms;
}
