// Answers the questions that memory cannot: leaderboards, replays, and the host's lists.
#include "server/store/database.h"

#include "common/base/text.h"

static void find_leaders(Store *store, StoreJob *job, Select select, int64_t number) {
    Findings *findings = &job->findings;
    const Standings *rows = rows_read_all(store, job, select, (Bindings){.number = number}, &findings->leader_count);
    findings->leaders = ARENA_ARRAY(&job->arena, Leader, findings->leader_count);
    for (int i = 0; i < findings->leader_count; i++) {
        Account account = {0};
        rows_read_one(store, job, SELECT_ACCOUNT_BY_ID, (Bindings){.number = rows[i].id}, &account);
        findings->leaders[i].standings = rows[i];
        text_copy(findings->leaders[i].name, NAME_SIZE, account.name);
    }
}

// A replay is not worth stopping the server for, so a damaged part only makes it count as gone.
static bool unpack(Store *store, StoreJob *job, Bytes bytes, MessageSlot slot) {
    size_t length = 0;
    Problem ignored;
    const Packed *packed =
        frame_scan(bytes, bytes.length, &length) == FRAME_WHOLE ? unpacker_read(&store->unpacker, bytes) : NULL;
    return packed && decode_message(packed, slot, (Decoding){&job->arena, DECODE_TOLERANT, &ignored});
}

static void find_turns(Store *store, StoreJob *job, const ReplayHead *head) {
    FightView *turns = ARENA_ARRAY(&job->arena, FightView, REPLAY_TURNS_MAX);
    int first = REPLAY_TURNS_MAX;
    for (Frame frame = {.previous = head->last_frame}; frame.previous != 0 && first > 0;) {
        if (!rows_read_one(store, job, SELECT_FRAME, (Bindings){.number = frame.previous}, &frame) ||
            !unpack(store, job, frame.view, SLOT_OF(FightView, &turns[--first]))) {
            return;
        }
    }
    job->findings.turns = turns + first;
    job->findings.turn_count = REPLAY_TURNS_MAX - first;
}

static void find_cast(Store *store, StoreJob *job, const ReplayHead *head) {
    Findings *findings = &job->findings;
    findings->cast = ARENA_ARRAY(&job->arena, Likeness, CAST_MAX);
    for (int i = 0; i < head->likeness_count; i++) {
        StoredLikeness stored = {0};
        findings->cast_count +=
            rows_read_one(store, job, SELECT_LIKENESS, (Bindings){.number = head->likenesses[i]}, &stored) &&
            unpack(store, job, stored.likeness, SLOT_OF(Likeness, &findings->cast[findings->cast_count]));
    }
}

static void find_replays(Store *store, StoreJob *job, Select select) {
    Findings *findings = &job->findings;
    findings->replays =
        rows_read_all(store, job, select, (Bindings){.number = job->inquiry.subject}, &findings->replay_count);
    if (select == SELECT_REPLAY && findings->replay_count > 0) {
        find_turns(store, job, findings->replays);
        find_cast(store, job, findings->replays);
    }
}

void inquire(Store *store, StoreJob *job) {
    static const Select boards[BOARD_COUNT] = {SELECT_BATTLE_LEADERS, SELECT_DUEL_LEADERS, SELECT_BESTIARY_LEADERS};
    Findings *findings = &job->findings;
    switch (job->inquiry.kind) {
    case INQUIRY_LOCAL_ACCOUNTS:
        findings->accounts = rows_read_all(store, job, SELECT_LOCAL_ACCOUNTS,
                                           (Bindings){.number = job->inquiry.subject, .text = job->inquiry.unix_name},
                                           &findings->account_count);
        break;
    case INQUIRY_REPORTS:
        findings->grievances =
            rows_read_all(store, job, SELECT_REPORTS, (Bindings){.number = LISTED_MAX}, &findings->grievance_count);
        break;
    case INQUIRY_AUDIT:
        findings->audit =
            rows_read_all(store, job, SELECT_AUDIT, (Bindings){.number = LISTED_MAX}, &findings->audit_count);
        break;
    case INQUIRY_LEADERS: find_leaders(store, job, boards[job->inquiry.subject], LISTED_MAX); break;
    case INQUIRY_SAMPLE: find_leaders(store, job, SELECT_SAMPLE, job->inquiry.subject); break;
    case INQUIRY_REPLAYS: find_replays(store, job, SELECT_REPLAYS); break;
    case INQUIRY_OPEN_REPLAYS: find_replays(store, job, SELECT_OPEN_REPLAYS); break;
    case INQUIRY_REPLAY: find_replays(store, job, SELECT_REPLAY); break;
    }
}
