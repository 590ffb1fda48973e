#include "server/social/chat.h"

#include "common/base/number.h"
#include "common/base/pace.h"
#include "proto/rpc.h"
#include "server/company/company.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/fights/live_fight.h"
#include "server/runtime/connections.h"
#include "server/runtime/players.h"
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

static void remember(Runtime *runtime, const Player *from, const Player *to, const char *text) {
    Transcripts *transcripts = &chat_of(runtime)->transcripts;
    int64_t now_ms = runtime->now.monotonic_ms;
    chat_of(runtime)->said++;
    transcript_add(transcripts, transcripts_open(transcripts, from->account.id), to ? to->account.id : 0, text, now_ms);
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

static void tell_fight(Runtime *runtime, const Player *from, Channel channel) {
    const LiveFight *live = live_fight_of(from);
    for (SeatId seat = 0; live && seat < live->fight.seat_count; seat++) {
        if (channel != CHANNEL_TEAM || fight_are_allies(&live->fight, seat, player_seat(from))) {
            tell(runtime, from, live->players[seat]);
        }
    }
}

static void tell_company(Runtime *runtime, const Player *from) {
    Player *members[COMPANY_MAX];
    int count = company_members(runtime, from, members);
    for (int i = 0; i < count; i++) {
        tell(runtime, from, members[i]);
    }
}

void chat_deliver(Runtime *runtime, const Player *from, Channel channel, const Player *to, const char *text) {
    remember(runtime, from, to, text);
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
    case CHANNEL_FIGHT:
    case CHANNEL_TEAM: tell_fight(runtime, from, channel); break;
    case CHANNEL_COMPANY: tell_company(runtime, from); break;
    case CHANNEL_SERVER:
        for (const Connection *each = connections_first(runtime); each; each = connections_next(each)) {
            tell(runtime, from, each->player);
        }
        break;
    }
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
        if (line->to == 0 || line->to == report->reporter_id) {
            quoted[report->line_count++] = (QuotedLine){line->text, at_s > 0 ? at_s : 0, line->to != 0};
        }
    }
}

void chat_free(Runtime *runtime) {
    transcripts_free(&chat_of(runtime)->transcripts);
}
