// Several servers as one world: who is in it, who is its steward, and which of them has how many players.
#include "server/cluster/state.h"
#include "server/runtime/letters.h"
#include "server/runtime/metrics.h"
#include "server/runtime/moves.h"
#include "server/runtime/name_changes.h"
#include "server/runtime/relay.h"

#include "server/runtime/hail.h"
#include <inttypes.h>

static void run_timers(Runtime *runtime) {
    if (servers_share_store(runtime)) {
        greetings_advance(runtime);
        survey_advance(runtime);
        shedding_advance(runtime);
        relay_advance(runtime);
    }
}

static int64_t deadline(Runtime *runtime) {
    return servers_share_store(runtime) ? earlier(survey_due_ms(runtime), shedding_due_ms(runtime)) : NEVER;
}

static void describe_players(const ServerRow *row, Buffer *text) {
    buffer_print_line(text, "lanternwild_world_players{server=\"%" PRId64 "\",address=\"%s\"} %d", row->id,
                      row->address, row->players);
}

static void describe_metrics(const Runtime *runtime, Buffer *text) {
    const Servers *servers = runtime->servers;
    if (!servers_share_store(runtime)) {
        return;
    }
    metrics_add(text, "world_servers", "Servers in the world, this one included.", servers->other_count + 1);
    metrics_add(text, "steward", "1 on the server that runs tournaments, guards and sweeps.",
                servers_is_steward(runtime));
    metrics_add(text, "draining", "1 once this server has been told to drain.", servers->is_draining);
    metrics_add(text, "moves_total", "Players sent to another server.", runtime->counters.moves);
    metrics_introduce(text, "world_players", "Players logged in on each server, as this one last saw.");
    describe_players(&servers->own, text);
    for (int i = 0; i < servers->other_count; i++) {
        describe_players(&servers->others[i].row, text);
    }
}

const Feature cluster_feature = {
    .state_size = sizeof(Cluster),
    .topics =
        (const Topic *const[]){&Greeting_topic, &Hail_topic, &LetterHint_topic, &MoveWish_topic, &NameChanged_topic,
                               &RelayedCall_topic, &RelayedReply_topic, &SharedHint_topic, NULL},
    .start = survey_start,
    .before_stop = shedding_begin_stop,
    .check_call = shedding_check_call,
    .login = greetings_tell_player,
    .shared_refreshed = steward_note_refresh,
    .run_timers = run_timers,
    .deadline = deadline,
    .describe_metrics = describe_metrics,
};
