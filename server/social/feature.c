// Chat, reports, and seeing who is there.
#include "server/runtime/metrics.h"
#include "server/social/chat.h"
#include "server/social/presence.h"

static void sweep(Runtime *runtime, StoreJob *batch) {
    transcripts_prune(&chat_of(runtime)->transcripts, runtime->now.monotonic_ms);
    reports_sweep(runtime, batch);
}

static void describe_metrics(const Runtime *runtime, Buffer *text) {
    metrics_add(text, "chat_lines_total", "Lines of chat delivered.", chat_of(runtime)->said);
}

const Feature social_feature = {
    .state_size = sizeof(ChatHistory),
    .topics = (const Topic *const[]){&SpokenLine_topic, NULL},
    .stop = chat_free,
    .sweep = sweep,
    .login = presence_announce,
    .logout = presence_announce,
    .account_renamed = reports_rename,
    .describe_player = presence_describe,
    .seen_elsewhere = presence_announce_sighting,
    .describe_metrics = describe_metrics,
};
