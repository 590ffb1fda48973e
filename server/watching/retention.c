#include "server/watching/retention.h"

#include "server/runtime/ids.h"
#include "server/runtime/players.h"
#include "server/trainers/standings.h"
#include "server/trainers/trainers.h"
#include "server/watching/records.h"

// The two ranges of ids. They are macros so that the queries can spell them.
#define SURPLUS_START 1000000000000000
#define SURPLUS_END 2000000000000000

static DailyCounts *today_of(const Runtime *runtime, Player *player) {
    return standings_today(standings_of(player), runtime->now.wall_s);
}

static bool has_share_left(const Runtime *runtime, const Fight *fight) {
    bool is_left = false;
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        Player *player = players_find_id(runtime, fight->seats[seat].player);
        is_left |=
            player && today_of(runtime, player)->replay_turns < runtime->settings.replay_turns / DAILY_SHARE_DIVISOR;
    }
    return is_left;
}

int64_t retention_next_frame_id(Runtime *runtime, const Fight *fight) {
    int64_t last = fight->match.last_frame;
    bool is_surplus = last != 0 ? last > SURPLUS_START : !has_share_left(runtime, fight);
    return is_surplus ? SURPLUS_START + ids_next(runtime, ID_SURPLUS_FRAME) : ids_next(runtime, ID_FRAME);
}

void retention_charge(Runtime *runtime, const Fight *fight) {
    for (SeatId seat = 0; seat < fight->seat_count && fight->match.last_frame < SURPLUS_START; seat++) {
        Player *player = players_find_id(runtime, fight->seats[seat].player);
        if (player) {
            today_of(runtime, player)->replay_turns += fight->turn;
            standings_save(runtime, player);
        }
    }
}

typedef struct FrameRange {
    RecordQuery old_frames; // those up to the id ?1, or from before the time ?4
    RecordQuery orphans;    // replays that have lost their first frame
} FrameRange;

// Frames go in the order of their ids, up to the first that is kept. They are counted, since ids have gaps.
#define SPELL(number) #number
#define IN_ORDER(start, end) "FROM frames WHERE id > " SPELL(start) " AND id < " SPELL(end) " ORDER BY id"
// clang-format off
#define FRAME_RANGE(start, end) { \
    {&Frame_record, "id > " SPELL(start) " AND id < coalesce(" \
                    "(SELECT min(id) FROM (SELECT id, at_s " IN_ORDER(start, end) SWEEP_LIMIT ") AS oldest" \
                    " WHERE id > ?1 AND at_s >= ?4), " \
                    "(SELECT max(id) + 1 FROM (SELECT id " IN_ORDER(start, end) SWEEP_LIMIT ") AS oldest))", \
     NULL}, \
    {&ReplayHead_record, SOME_OF("replays", "first_frame > " SPELL(start) " AND first_frame < coalesce(" \
                                 "(SELECT id " IN_ORDER(start, end) " LIMIT 1), " SPELL(end) ")"), \
     NULL}}
// clang-format on

static void sweep_range(const Runtime *runtime, StoreJob *batch, const FrameRange *range, int64_t last_to_go) {
    int64_t oldest_s = runtime->trusted_s - (int64_t)runtime->settings.replay_days * DAY_S;
    batch_sweep(batch, &range->old_frames, (Bindings){.number = last_to_go, .other_number = oldest_s});
    batch_sweep(batch, &range->orphans, (Bindings){0});
}

void retention_sweep(Runtime *runtime, StoreJob *batch) {
    static const FrameRange shared = FRAME_RANGE(0, SURPLUS_START);
    static const FrameRange surplus = FRAME_RANGE(SURPLUS_START, SURPLUS_END);
    int turns = runtime->settings.replay_turns;
    sweep_range(runtime, batch, &shared, ids_before_latest(runtime, ID_FRAME, turns));
    sweep_range(runtime, batch, &surplus,
                SURPLUS_START + ids_before_latest(runtime, ID_SURPLUS_FRAME, turns / SURPLUS_DIVISOR));
}
