#include "common/ladder/standings.h"
#include "server/contacts/reach.h"
#include "server/runtime/handlers.h"
#include "server/runtime/needs.h"
#include "server/trainers/lookup.h"
#include "server/watching/nicknames.h"
#include "server/watching/records.h"

static MatchView view_replay(const ReplayHead *head) {
    return (MatchView){.id = head->id,
                       .kind = head->kind,
                       .first = head->first.name,
                       .second = head->second.name,
                       .first_rating = head->first.rating,
                       .second_rating = head->second.rating,
                       .rated = head->is_rated,
                       .turn = head->turn,
                       .has_result = true,
                       .result = head->result,
                       .ended_s = head->ended_s};
}

static bool took_part(const Call *call, const ReplayHead *head) {
    return head->first.player == call->player->account.id || head->second.player == call->player->account.id;
}

// One's own replays are one's own, whoever else is in them. Nor is a replay closed to the one who made the block.
static const ReplaySeat *seat_of_blocker(const Call *call, const ReplayHead *head) {
    if (took_part(call, head)) {
        return NULL;
    }
    if (reach_is_blocked_by(call->player, head->first.player)) {
        return &head->first;
    }
    return reach_is_blocked_by(call->player, head->second.player) ? &head->second : NULL;
}

// An idle server does not sweep, so the age is checked here too.
static bool may_see(const Call *call, const ReplayHead *head) {
    return head->ended_s + (int64_t)call->runtime->settings.replay_days * DAY_S > call->runtime->now.wall_s &&
           (!head->is_private || took_part(call, head));
}

void handle_replay_list(Call *call, const Whose *params, Matches *result) {
    _Static_assert(LISTED_MAX == 100, "the query spells it out");
    static const RecordQuery latest = {&ReplayHead_record,
                                       "(first_player = ?1 OR second_player = ?1) AND (NOT is_private OR ?1 = ?4)",
                                       "ended_s DESC, id DESC LIMIT 100"};
    const Player *player = trainers_look_at(call, "name", params->name);
    Rows rows;
    if (!player ||
        !need_rows(call, &latest, (Bindings){.number = player->account.id, .other_number = call->player->account.id},
                   &rows)) {
        return;
    }
    const ReplayHead *heads = rows.items;
    MatchView *views = ARENA_ARRAY(&call->runtime->scratch, MatchView, rows.count);
    result->fights = views;
    for (int i = 0; i < rows.count; i++) {
        if (may_see(call, &heads[i]) && !seat_of_blocker(call, &heads[i])) {
            views[result->fights_count++] = view_replay(&heads[i]);
        }
    }
}

typedef struct StoredReplay {
    const ReplayHead *head;
    FightView *turns; // none if some have been swept
    int turn_count;
    Likeness cast[CAST_MAX];
    int cast_count;
} StoredReplay;

// A damaged part only makes the replay count as gone.
static bool unpack(StoreReader *reader, Unpacker *unpacker, Bytes bytes, MessageSlot slot) {
    size_t length = 0;
    Problem ignored;
    const Packed *packed =
        frame_scan(bytes, bytes.length, &length) == FRAME_WHOLE ? unpacker_read(unpacker, bytes) : NULL;
    return packed && decode_message(packed, slot, (Decoding){&reader->job->arena, DECODE_TOLERANT, &ignored});
}

// A turn holds the names of its day, and the head those of today.
static void use_present_name(Arena *arena, FightView *turn, Side side, const char *name) {
    ContenderView *contender = side == SIDE_YOU ? &turn->you : &turn->foe;
    const char *old_name = contender->trainer;
    if (!old_name || text_equal(old_name, name)) {
        return;
    }
    contender->trainer = name;
    if (contender->species != 0) {
        return;
    }
    contender->name = name;
    HappeningView *happenings = arena_copy(arena, turn->events, turn->events_count, sizeof *happenings);
    for (int i = 0; i < turn->events_count; i++) {
        if (happenings[i].side == side && text_equal(happenings[i].name, old_name)) {
            happenings[i].name = name;
        }
    }
    turn->events = happenings;
}

static void read_turns(StoreReader *reader, Unpacker *unpacker, StoredReplay *replay) {
    static const RecordQuery by_id = {&Frame_record, "id = ?1", NULL};
    FightView *turns = ARENA_ARRAY(&reader->job->arena, FightView, REPLAY_TURNS_MAX);
    int first = REPLAY_TURNS_MAX;
    for (int64_t id = replay->head->last_frame; id != 0 && first > 0;) {
        const Frame *frame = reader_one(reader, &by_id, (Bindings){.number = id});
        if (!frame || !unpack(reader, unpacker, frame->view, SLOT_OF(FightView, &turns[--first]))) {
            return;
        }
        use_present_name(&reader->job->arena, &turns[first], SIDE_YOU, replay->head->first.name);
        use_present_name(&reader->job->arena, &turns[first], SIDE_FOE, replay->head->second.name);
        id = frame->previous;
    }
    replay->turns = turns + first;
    replay->turn_count = REPLAY_TURNS_MAX - first;
}

static void read_cast(StoreReader *reader, Unpacker *unpacker, StoredReplay *replay) {
    static const RecordQuery by_id = {&StoredLikeness_record, "id = ?1", NULL};
    for (int i = 0; i < replay->head->likeness_count; i++) {
        const StoredLikeness *stored = reader_one(reader, &by_id, (Bindings){.number = replay->head->likenesses[i]});
        replay->cast_count +=
            stored && unpack(reader, unpacker, stored->likeness, SLOT_OF(Likeness, &replay->cast[replay->cast_count]));
    }
}

static const void *read_replay(StoreReader *reader) {
    static const RecordQuery by_id = {&ReplayHead_record, "id = ?1", NULL};
    StoredReplay *replay = ARENA_ARRAY(&reader->job->arena, StoredReplay, 1);
    Unpacker unpacker = {0};
    replay->head = reader_one(reader, &by_id, reader->job->bindings);
    if (replay->head) {
        read_turns(reader, &unpacker, replay);
        read_cast(reader, &unpacker, replay);
    }
    unpacker_free(&unpacker);
    return replay;
}

// A creature that never came out stays its trainer's secret.
static bool appears(const StoredReplay *replay, const Likeness *likeness) {
    bool is_shown = likeness->species == 0;
    for (const FightView *turn = replay->turns; turn < replay->turns + replay->turn_count; turn++) {
        is_shown |= turn->you.species == likeness->species || turn->foe.species == likeness->species;
    }
    return is_shown;
}

static void mask_words(const Call *call, const StoredReplay *replay, const ReplaySeat *seat, Side side) {
    Runtime *runtime = call->runtime;
    if (seat->player == 0 || !reach_carries_words(runtime, seat->player, call->player)) {
        nicknames_drop(runtime->content, &runtime->scratch, replay->turns, replay->turn_count, side);
    }
}

void handle_replay_get(Call *call, const FightRef *params, Replay *result) {
    const StoredReplay *replay = need_findings(call, read_replay, (Bindings){.number = params->id});
    if (!replay) {
        return;
    }
    if (replay->turn_count == 0 || !may_see(call, replay->head)) {
        call_refuse(call, ERROR_NOT_FOUND, "That replay is private, or is no longer kept.");
        return;
    }
    const ReplaySeat *blocker = seat_of_blocker(call, replay->head);
    if (blocker && !reach_check(call, blocker->player, blocker->name)) {
        return;
    }
    mask_words(call, replay, &replay->head->first, SIDE_YOU);
    mask_words(call, replay, &replay->head->second, SIDE_FOE);
    Likeness *cast = ARENA_ARRAY(&call->runtime->scratch, Likeness, replay->cast_count);
    *result = (Replay){REPLAY_FORMAT, view_replay(replay->head), cast, 0, replay->turns, replay->turn_count};
    for (int i = 0; i < replay->cast_count; i++) {
        if (appears(replay, &replay->cast[i])) {
            cast[result->cast_count++] = replay->cast[i];
        }
    }
}
