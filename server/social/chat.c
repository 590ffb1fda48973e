#include "server/social/chat.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/pace.h"
#include "proto/rpc.h"
#include "server/contacts/contacts.h"
#include "server/runtime/connections.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"
#include "server/world/rooms.h"

#include <stdlib.h>

// A player who has been out of memory has no allowance on record, and reconnecting must not refill it.
static int64_t last_paid_ms(const ChatHistory *chat, PlayerId speaker) {
    for (int64_t i = chat->said - 1; i >= 0 && i >= chat->said - CHAT_RECENT_MAX; i--) {
        if (chat->recent[i % CHAT_RECENT_MAX].from == speaker) {
            return chat->recent[i % CHAT_RECENT_MAX].paid_ms;
        }
    }
    return 0;
}

int chat_charge(Runtime *runtime, Player *from, Channel channel) {
    enum { SERVER_BURST = 20, SERVER_GAP_MS_MIN = 100 };
    if (!runtime->settings.limits_enabled) {
        return 0;
    }
    Speaker *speaker = PLAYER_PART(from, Speaker, FEATURE_social);
    if (speaker->paid_ms == 0) {
        speaker->paid_ms = last_paid_ms(chat_of(runtime), from->account.id);
    }
    // A line to everyone costs a write for each, so the larger the crowd, the slower that channel.
    int server_gap_ms = channel == CHANNEL_SERVER ? int_max(SERVER_GAP_MS_MIN, players_count_online(runtime) / 5) : 0;
    const Pace own = {CHAT_BURST, CHAT_GAP_MS};
    const Pace shared = {SERVER_BURST, server_gap_ms};
    int64_t now_ms = runtime->now.monotonic_ms;
    int wait = pace_wait_ms(own, speaker->paid_ms, now_ms);
    if (channel == CHANNEL_SERVER) {
        wait = int_max(wait, pace_wait_ms(shared, chat_of(runtime)->server_paid_ms, now_ms));
    }
    if (wait == 0) {
        pace_spend(own, &speaker->paid_ms, now_ms);
        pace_spend(shared, &chat_of(runtime)->server_paid_ms, now_ms);
    }
    return wait;
}

static void remember(ChatHistory *chat, const Player *from, const Player *to, const char *text) {
    if (!chat->recent) {
        chat->recent = NEW_ARRAY(SaidLine, CHAT_RECENT_MAX);
    }
    SaidLine *line = &chat->recent[chat->said++ % CHAT_RECENT_MAX];
    line->from = from->account.id;
    line->to = to ? to->account.id : 0;
    line->paid_ms = PLAYER_PART(from, Speaker, FEATURE_social)->paid_ms;
    text_copy(line->text, sizeof line->text, text);
}

static void tell(Runtime *runtime, const Player *from, const Player *listener) {
    if (trainer_is_online(listener) && contacts_relation(listener, from->account.id) != RELATION_BLOCKED) {
        buffer_append(connection_out(runtime, listener->connection, AT_ONCE), buffer_bytes(&runtime->encoded));
    }
}

void chat_deliver(Runtime *runtime, const Player *from, Channel channel, const Player *to, const char *text) {
    remember(chat_of(runtime), from, to, text);
    runtime->encoded.length = 0;
    rpc_write_event(&runtime->encoded,
                    EVENT_OF(chat_message, {from->account.name, text, channel, to ? to->account.name : NULL,
                                            account_role(&from->account)}));
    switch (channel) {
    case CHANNEL_PRIVATE:
        tell(runtime, from, from);
        tell(runtime, from, to);
        break;
    case CHANNEL_MAP:
        for (int i = 0; i < room_of(from)->count; i++) {
            tell(runtime, from, room_of(from)->members[i]);
        }
        break;
    case CHANNEL_SERVER:
        for (const Connection *each = connections_first(runtime); each; each = connections_next(each)) {
            tell(runtime, from, each->player);
        }
        break;
    }
}

void chat_add_evidence(const ChatHistory *chat, PlayerId accused, PlayerId reporter, PlayerReport *report) {
    const SaidLine *found[EVIDENCE_LINES_MAX];
    int count = 0;
    for (int64_t i = chat->said - 1; i >= 0 && i >= chat->said - CHAT_RECENT_MAX && count < EVIDENCE_LINES_MAX; i--) {
        const SaidLine *line = &chat->recent[i % CHAT_RECENT_MAX];
        if (line->from == accused && (line->to == 0 || line->to == reporter)) {
            found[count++] = line;
        }
    }
    while (count > 0) {
        text_copy(report->lines[report->line_count++].text, CHAT_SIZE, found[--count]->text);
    }
}

void chat_free(Runtime *runtime) {
    free(chat_of(runtime)->recent);
}
