#include "server/social/chat.h"

#include "common/base/number.h"
#include "common/base/pace.h"
#include "proto/rpc.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/runtime/connections.h"
#include "server/runtime/players.h"
#include "server/social/ringside.h"
#include "server/trainers/trainers.h"
#include "server/world/rooms.h"

int chat_charge(Runtime *runtime, Player *from, Channel channel, const char *text) {
    enum { SERVER_BURST = 20, SERVER_GAP_MS_MIN = 100 };
    if (!runtime->settings.limits_enabled) {
        return 0;
    }
    Transcript *speaker = transcripts_open(&chat_of(runtime)->transcripts, from->account.id);
    // A line to everyone costs a write for each, so the larger the crowd, the slower that channel.
    int server_gap_ms = channel == CHANNEL_SERVER ? int_max(SERVER_GAP_MS_MIN, players_count_online(runtime) / 5) : 0;
    const Pace own = {CHAT_BURST, CHAT_GAP_MS};
    const Pace shared = {SERVER_BURST, server_gap_ms};
    int64_t now_ms = runtime->now.monotonic_ms;
    int wait = pace_wait_ms(own, speaker->paid_ms, now_ms);
    wait = int_max(wait, transcript_make_room(&chat_of(runtime)->transcripts, speaker, text, now_ms));
    if (channel == CHANNEL_SERVER) {
        wait = int_max(wait, pace_wait_ms(shared, chat_of(runtime)->server_paid_ms, now_ms));
    }
    if (wait == 0) {
        pace_spend(own, &speaker->paid_ms, now_ms);
        pace_spend(shared, &chat_of(runtime)->server_paid_ms, now_ms);
    }
    return wait;
}

// `ringside` is NULL unless the line goes only there.
static void remember(Runtime *runtime, const Player *from, const Player *to, const Ringside *ringside,
                     const char *text) {
    Transcripts *transcripts = &chat_of(runtime)->transcripts;
    Transcript *transcript = transcripts_open(transcripts, from->account.id);
    int64_t now_ms = runtime->now.monotonic_ms;
    bool is_closed = ringside && ringside->is_closed;
    to = is_closed ? ringside->listeners[0] : to;
    chat_of(runtime)->said++;
    transcript_add(transcripts, transcript, to ? to->account.id : 0, text, now_ms);
    for (int i = 1; is_closed && i < ringside->count; i++) {
        transcript_add_confidant(transcript, ringside->listeners[i]->account.id);
    }
    transcripts_prune(transcripts, now_ms);
}

// Blocking a moderator does not keep what is said in public from them.
static bool can_hear(const Player *listener, const Player *from) {
    return listener->account.is_moderator ? contacts_relation(listener, from->account.id) != RELATION_BLOCKED
                                          : !reach_is_blocked(from, listener->account.id);
}

static void tell(Runtime *runtime, const Player *from, const Player *listener) {
    if (trainer_is_online(listener) && can_hear(listener, from)) {
        buffer_append(connection_out(runtime, listener->connection, AT_ONCE), buffer_bytes(&runtime->encoded));
    }
}

// Leaves out those in `told`, who have heard it there.
static void tell_ringside(Runtime *runtime, const Player *from, const Ringside *ringside, const Room *told) {
    for (int i = 0; i < ringside->count; i++) {
        if (!told || room_of(ringside->listeners[i]) != told) {
            tell(runtime, from, ringside->listeners[i]);
        }
    }
}

static bool goes_only_to_ringside(Channel channel) {
    return channel == CHANNEL_FIGHT || channel == CHANNEL_TEAM || channel == CHANNEL_COMPANY;
}

bool chat_has_audience(Runtime *runtime, const Player *from, Channel channel) {
    if (!goes_only_to_ringside(channel)) {
        return true;
    }
    Ringside ringside;
    ringside_gather(&ringside, runtime, from, channel);
    return ringside.count > 0;
}

static void deliver(Runtime *runtime, const Player *from, const Player *to, ChatLine line) {
    Channel channel = line.channel;
    Ringside ringside;
    ringside_gather(&ringside, runtime, from, channel);
    remember(runtime, from, to, goes_only_to_ringside(channel) ? &ringside : NULL, line.text);
    line.from = from->account.name;
    line.to = to ? to->account.name : NULL;
    line.role = account_role(&from->account);
    runtime->encoded.length = 0;
    rpc_write_event(&runtime->encoded, &(Event){EVENT_chat_message, {.chat_message = line}});
    switch (channel) {
    case CHANNEL_PRIVATE:
        tell(runtime, from, from);
        tell(runtime, from, to);
        break;
    case CHANNEL_MAP:
        for (int i = 0; i < room_of(from)->count; i++) {
            tell(runtime, from, room_of(from)->members[i]);
        }
        if (!ringside.is_over) {
            tell_ringside(runtime, from, &ringside, room_of(from));
        }
        break;
    case CHANNEL_FIGHT:
    case CHANNEL_COMPANY:
    case CHANNEL_TEAM: tell_ringside(runtime, from, &ringside, NULL); break;
    case CHANNEL_SERVER:
        for (const Connection *each = connections_first(runtime); each; each = connections_next(each)) {
            tell(runtime, from, each->player);
        }
        break;
    }
}

void chat_deliver(Runtime *runtime, const Player *from, Channel channel, const Player *to, const char *text) {
    deliver(runtime, from, to, (ChatLine){.text = text, .channel = channel});
}

void chat_deliver_emote(Runtime *runtime, const Player *from, Channel channel, const Player *to, Emote emote) {
    deliver(runtime, from, to,
            (ChatLine){.text = emote_as_text(runtime, emote), .channel = channel, .has_emote = true, .emote = emote});
}

const char *emote_as_text(Runtime *runtime, Emote emote) {
    char *text = ARENA_ARRAY(&runtime->scratch, char, KEY_SIZE);
    text_format(text, KEY_SIZE, "*%s*", words_at(&emote_words, (int)emote));
    return text;
}

void chat_add_evidence(Runtime *runtime, PlayerReport *report) {
    const Transcript *transcript = transcripts_find(&chat_of(runtime)->transcripts, report->accused_id);
    if (!transcript) {
        return;
    }
    QuotedLine *quoted = ARENA_ARRAY(&runtime->scratch, QuotedLine, transcript->count);
    report->lines = quoted;
    for (int i = 0; i < transcript->count; i++) {
        const SaidLine *line = &transcript->lines[i];
        int64_t at_s = runtime->now.wall_s - (runtime->now.monotonic_ms - line->at_ms) / 1000;
        if (said_line_reached(line, report->reporter_id)) {
            quoted[report->line_count++] = (QuotedLine){line->text, at_s > 0 ? at_s : 0, line->to != 0};
        }
    }
}

void chat_free(Runtime *runtime) {
    transcripts_free(&chat_of(runtime)->transcripts);
}
