// Chat, reports, and seeing who is there.
#include "server/runtime/metrics.h"
#include "server/social/chat.h"
#include "server/social/presence.h"

static void describe_metrics(const Runtime *runtime, Buffer *text) {
    metrics_add(text, "chat_lines_total", "Lines of chat delivered.", chat_of(runtime)->said);
}

const Feature social_feature = {
    .state_size = sizeof(ChatHistory),
    .player_size = sizeof(Speaker),
    .stop = chat_free,
    .sweep = reports_sweep,
    .login = presence_announce,
    .logout = presence_announce,
    .describe_metrics = describe_metrics,
};
