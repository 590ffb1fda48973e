#include "server/social/chat.h"

#include "common/base/number.h"
#include "common/base/pace.h"
#include "proto/rpc.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/runtime/bus.h"
#include "server/runtime/connections.h"
#include "server/runtime/players.h"
#include "server/social/ringside.h"
#include "server/store/fields.h"
#include "server/trainers/trainers.h"
#include "server/world/rooms.h"

static const Pace OWN_PACE = {CHAT_BURST, CHAT_GAP_MS};

// A line to everyone costs a write for each, so the larger the crowd, the slower that channel.
static Pace shared_pace(const Runtime *runtime, Channel channel) {
    enum { SERVER_BURST = 20, SERVER_GAP_MS_MIN = 100 };
    int gap_ms = int_max(SERVER_GAP_MS_MIN, players_count_online(runtime) / 5);
    return (Pace){SERVER_BURST, channel == CHANNEL_SERVER ? gap_ms : 0};
}

static void spend(Runtime *runtime, Transcript *speaker, Channel channel) {
    pace_spend(OWN_PACE, &speaker->paid_ms, runtime->now.monotonic_ms);
    pace_spend(shared_pace(runtime, channel), &chat_of(runtime)->server_paid_ms, runtime->now.monotonic_ms);
}

int chat_charge(Runtime *runtime, Player *from, Channel channel, const char *text) {
    if (!runtime->settings.limits_enabled) {
        return 0;
    }
    Transcript *speaker = transcripts_open(&chat_of(runtime)->transcripts, from->account.id);
    int64_t now_ms = runtime->now.monotonic_ms;
    int wait = pace_wait_ms(OWN_PACE, speaker->paid_ms, now_ms);
    wait = int_max(wait, transcript_make_room(&chat_of(runtime)->transcripts, speaker, text, now_ms));
    if (channel == CHANNEL_SERVER) {
        wait = int_max(wait, pace_wait_ms(shared_pace(runtime, channel), chat_of(runtime)->server_paid_ms, now_ms));
    }
    if (wait == 0) {
        spend(runtime, speaker, channel);
    }
    return wait;
}

typedef struct SpokenLine {
    PlayerId speaker;
    ChatLine line;
    PlayerId confidants[SEATS_MAX]; // none if it was said in public
    int confidant_count;
} SpokenLine;

_Static_assert((int)COMPANY_MAX <= (int)SEATS_MAX, "a closed ring is a fight's players or a company");

STORED(SpokenLine)
    KEPT(speaker, speaker, HOLDS_LONG)
    KEPT(line, line, HOLDS_MESSAGE(ChatLine))
    ARRAY(confidants, confidant_count, HOLDS_LONG)
END_STORED

static void remember(Runtime *runtime, const SpokenLine *spoken) {
    Transcripts *transcripts = &chat_of(runtime)->transcripts;
    Transcript *transcript = transcripts_open(transcripts, spoken->speaker);
    int64_t now_ms = runtime->now.monotonic_ms;
    transcript_add(transcripts, transcript, spoken->confidants[0], spoken->line.text, now_ms);
    for (int i = 1; i < spoken->confidant_count; i++) {
        transcript_add_confidant(transcript, spoken->confidants[i]);
    }
    transcripts_prune(transcripts, now_ms);
}

// Blocking a moderator does not keep what is said in public from them.
static bool can_hear(const Player *listener, PlayerId from) {
    return listener->account.is_moderator ? contacts_relation(listener, from) != RELATION_BLOCKED
                                          : !reach_is_blocked(listener, from);
}

static void tell(Runtime *runtime, PlayerId from, const Player *listener) {
    if (trainer_is_online(listener) && can_hear(listener, from)) {
        buffer_append(connection_out(runtime, listener->connection, AT_ONCE), buffer_bytes(&runtime->encoded));
    }
}

// Leaves out those in `told`, who have heard it there.
static void tell_ringside(Runtime *runtime, PlayerId from, const Ringside *ringside, const Room *told) {
    for (int i = 0; i < ringside->count; i++) {
        if (!told || room_of(ringside->listeners[i]) != told) {
            tell(runtime, from, ringside->listeners[i]);
        }
    }
}

// What every server does with a line. It leaves the event encoded, for `tell`.
static void take_in(Runtime *runtime, const SpokenLine *spoken) {
    remember(runtime, spoken);
    runtime->encoded.length = 0;
    rpc_write_event(&runtime->encoded, &(Event){EVENT_chat_message, {.chat_message = spoken->line}});
    if (spoken->line.channel == CHANNEL_PRIVATE) {
        tell(runtime, spoken->speaker, players_find_id(runtime, spoken->confidants[0]));
    } else if (spoken->line.channel == CHANNEL_SERVER) {
        for (const Connection *each = connections_first(runtime); each; each = connections_next(each)) {
            tell(runtime, spoken->speaker, each->player);
        }
    }
}

// The allowances are charged here too, so that moving refills none.
static void receive_line(Runtime *runtime, const void *value, ServerId from) {
    const SpokenLine *spoken = value;
    if (runtime->settings.limits_enabled) {
        spend(runtime, transcripts_open(&chat_of(runtime)->transcripts, spoken->speaker), spoken->line.channel);
    }
    take_in(runtime, spoken);
}

const Topic SpokenLine_topic = {"chat", SpokenLine_type, receive_line};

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

static void deliver(Runtime *runtime, const Player *from, Listener to, ChatLine line) {
    SpokenLine spoken = {from->account.id, line, {to.id}, to.id != 0};
    Ringside ringside;
    ringside_gather(&ringside, runtime, from, line.channel);
    for (int i = 0; goes_only_to_ringside(line.channel) && ringside.is_closed && i < ringside.count; i++) {
        spoken.confidants[spoken.confidant_count++] = ringside.listeners[i]->account.id;
    }
    spoken.line.from = from->account.name;
    spoken.line.to = to.name;
    spoken.line.role = account_role(&from->account);
    chat_of(runtime)->said++;
    bus_send(runtime, EVERY_SERVER, NOTE_OF(SpokenLine, &spoken));
    take_in(runtime, &spoken);
    if (line.channel == CHANNEL_PRIVATE) {
        tell(runtime, spoken.speaker, from);
    } else if (line.channel == CHANNEL_MAP) {
        for (int i = 0; i < room_of(from)->count; i++) {
            tell(runtime, spoken.speaker, room_of(from)->members[i]);
        }
        if (!ringside.is_over) {
            tell_ringside(runtime, spoken.speaker, &ringside, room_of(from));
        }
    } else if (goes_only_to_ringside(line.channel)) {
        tell_ringside(runtime, spoken.speaker, &ringside, NULL);
    }
}

void chat_deliver(Runtime *runtime, const Player *from, Channel channel, Listener to, const char *text) {
    deliver(runtime, from, to, (ChatLine){.text = text, .channel = channel});
}

void chat_deliver_emote(Runtime *runtime, const Player *from, Channel channel, Listener to, Emote emote) {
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
