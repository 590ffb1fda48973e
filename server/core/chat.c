#include "server/core/chat.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/pace.h"
#include "proto/rpc.h"
#include "server/core/contacts.h"
#include "server/core/state.h"

// A player who has been out of memory has no allowance on record, and reconnecting must not refill it.
static int64_t last_paid_ms(const ChatHistory *chat, PlayerId speaker) {
    for (int64_t i = chat->said - 1; i >= 0 && i >= chat->said - CHAT_RECENT_MAX; i--) {
        if (chat->recent[i % CHAT_RECENT_MAX].from == speaker) {
            return chat->recent[i % CHAT_RECENT_MAX].paid_ms;
        }
    }
    return 0;
}

int chat_charge(Server *server, Player *from, Channel channel) {
    enum { SERVER_BURST = 20, SERVER_GAP_MS_MIN = 100 };
    if (!server->settings.limits_enabled) {
        return 0;
    }
    if (from->chat_paid_ms == 0) {
        from->chat_paid_ms = last_paid_ms(&server->chat, from->account.id);
    }
    // A line to everyone costs a write for each, so the larger the crowd, the slower that channel.
    int server_gap_ms = channel == CHANNEL_SERVER ? int_max(SERVER_GAP_MS_MIN, server->players.online / 5) : 0;
    const Pace own = {CHAT_BURST, CHAT_GAP_MS};
    const Pace shared = {SERVER_BURST, server_gap_ms};
    int64_t now_ms = server->now.monotonic_ms;
    int wait = pace_wait_ms(own, from->chat_paid_ms, now_ms);
    if (channel == CHANNEL_SERVER) {
        wait = int_max(wait, pace_wait_ms(shared, server->chat.server_paid_ms, now_ms));
    }
    if (wait == 0) {
        pace_spend(own, &from->chat_paid_ms, now_ms);
        pace_spend(shared, &server->chat.server_paid_ms, now_ms);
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
    line->paid_ms = from->chat_paid_ms;
    text_copy(line->text, sizeof line->text, text);
}

static void tell(Server *server, const Player *from, const Player *listener) {
    if (listener && listener->room && contacts_relation(listener, from->account.id) != RELATION_BLOCKED) {
        buffer_append(connection_out(server, listener->connection, AT_ONCE), buffer_bytes(&server->encoded));
    }
}

void chat_deliver(Server *server, const Player *from, Channel channel, const Player *to, const char *text) {
    remember(&server->chat, from, to, text);
    server->encoded.length = 0;
    rpc_write_event(&server->encoded,
                    EVENT_OF(chat_message, {from->account.name, text, channel, to ? to->account.name : NULL}));
    switch (channel) {
    case CHANNEL_PRIVATE:
        tell(server, from, from);
        tell(server, from, to);
        break;
    case CHANNEL_MAP:
        for (int i = 0; i < from->room->count; i++) {
            tell(server, from, from->room->members[i]);
        }
        break;
    case CHANNEL_SERVER:
        for (const Connection *each = server->connections.by_id; each; each = each->hh.next) {
            tell(server, from, each->player);
        }
        break;
    }
}

void chat_add_evidence(const ChatHistory *chat, PlayerId accused, PlayerId reporter, Grievance *grievance) {
    const SaidLine *found[EVIDENCE_LINES_MAX];
    int count = 0;
    for (int64_t i = chat->said - 1; i >= 0 && i >= chat->said - CHAT_RECENT_MAX && count < EVIDENCE_LINES_MAX; i--) {
        const SaidLine *line = &chat->recent[i % CHAT_RECENT_MAX];
        if (line->from == accused && (line->to == 0 || line->to == reporter)) {
            found[count++] = line;
        }
    }
    while (count > 0) {
        text_copy(grievance->lines[grievance->line_count++].text, CHAT_SIZE, found[--count]->text);
    }
}

void chat_free(ChatHistory *chat) {
    free(chat->recent);
}
