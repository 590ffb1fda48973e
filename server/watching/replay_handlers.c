#include "common/ladder/standings.h"
#include "server/contacts/reach.h"
#include "server/runtime/handlers.h"
#include "server/runtime/needs.h"
#include "server/trainers/lookup.h"
#include "server/watching/nicknames.h"
#include "server/watching/records.h"
#include "server/watching/stored_turns.h"

static const char *name_if_taken(const ReplaySeat *seat) {
    return seat->name[0] != '\0' ? seat->name : NULL;
}

// A player without a team-mate commands both of their team's places.
static const ReplaySeat *seat_at(const ReplayHead *head, int place) {
    const ReplaySeat *seats[PLACES_MAX] = {&head->first, &head->first_mate, &head->second, &head->second_mate};
    return name_if_taken(seats[place - 1]) || place % 2 == 1 ? seats[place - 1] : seats[place - 2];
}

static MatchView view_replay(const ReplayHead *head) {
    return (MatchView){.id = head->id,
                       .kind = head->kind,
                       .first = head->first.name,
                       .second = head->second.name,
                       .first_mate = name_if_taken(&head->first_mate),
                       .second_mate = name_if_taken(&head->second_mate),
                       .first_rating = head->first.rating,
                       .second_rating = head->second.rating,
                       .rated = head->is_rated,
                       .turn = head->turn,
                       .has_result = true,
                       .result = head->result,
                       .ended_s = head->ended_s};
}

static bool took_part(const Call *call, const ReplayHead *head) {
    bool is_found = false;
    for (int place = 1; place <= PLACES_MAX; place++) {
        is_found |= seat_at(head, place)->player == call->player->account.id;
    }
    return is_found;
}

// One's own replays are one's own, whoever else is in them. Nor is a replay closed to the one who made the block.
static const ReplaySeat *seat_of_blocker(const Call *call, const ReplayHead *head) {
    if (took_part(call, head)) {
        return NULL;
    }
    for (int place = 1; place <= PLACES_MAX; place++) {
        if (reach_is_blocked_by(call->player, seat_at(head, place)->player)) {
            return seat_at(head, place);
        }
    }
    return NULL;
}

// An idle server does not sweep, so the age is checked here too.
static bool may_see(const Call *call, const ReplayHead *head) {
    return head->ended_s + (int64_t)call->runtime->settings.replay_days * DAY_S > call->runtime->now.wall_s &&
           (!head->is_private || took_part(call, head));
}

// An index has each seat's public and private replays in order of time, so only the latest of each are read. The
// private ones are for player ?1's own eyes, and ?4 is who asks.
#define LATEST " ORDER BY ended_s DESC, id DESC LIMIT 100"
#define LATEST_OF(rows) "SELECT * FROM (SELECT id, ended_s FROM replays WHERE " rows LATEST ") AS part"
#define LATEST_AS(seat) \
    LATEST_OF(PLAYED_AS(seat) " AND is_private = 0") \
    " UNION ALL " LATEST_OF(PLAYED_AS(seat) " AND is_private = 1 AND ?1 = ?4")

void handle_replay_list(Call *call, const Whose *params, Matches *result) {
    _Static_assert(LISTED_MAX == 100, "the query spells it out");
    // clang-format off
    static const RecordQuery latest = {
        &ReplayHead_record,
        "id IN (SELECT id FROM (" LATEST_AS(first) " UNION ALL " LATEST_AS(second) " UNION ALL "
                                  LATEST_AS(first_mate) " UNION ALL " LATEST_AS(second_mate) ") AS parts" LATEST ")",
        "ended_s DESC, id DESC"};
    // clang-format on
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

static const ContenderView *with_present_names(Arena *arena, const ReplayHead *head, const ContenderView contenders[],
                                               int count) {
    ContenderView *renamed = arena_copy(arena, contenders, count, sizeof *renamed);
    for (int i = 0; i < count; i++) {
        renamed[i].trainer = renamed[i].place != 0 ? seat_at(head, renamed[i].place)->name : NULL;
    }
    return renamed;
}

static void use_present_names(Arena *arena, const ReplayHead *head, FightView *turn) {
    stored_use_present_name(arena, turn, SIDE_YOU,
                            (turn->you.place != 0 ? seat_at(head, turn->you.place) : &head->first)->name);
    stored_use_present_name(arena, turn, SIDE_FOE,
                            (turn->foe.place != 0 ? seat_at(head, turn->foe.place) : &head->second)->name);
    turn->allies = with_present_names(arena, head, turn->allies, turn->allies_count);
    turn->other_foes = with_present_names(arena, head, turn->other_foes, turn->other_foes_count);
}

static void read_turns(StoreReader *reader, Unpacker *unpacker, StoredReplay *replay) {
    static const RecordQuery by_id = {&Frame_record, "id = ?1", NULL};
    FightView *turns = ARENA_ARRAY(&reader->job->arena, FightView, REPLAY_TURNS_MAX);
    int first = REPLAY_TURNS_MAX;
    for (int64_t id = replay->head->last_frame; id != 0 && first > 0;) {
        const Frame *frame = reader_one(reader, &by_id, (Bindings){.number = id});
        if (!frame || !stored_unpack(reader, unpacker, frame->view, SLOT_OF(FightView, &turns[--first]))) {
            return;
        }
        use_present_names(&reader->job->arena, replay->head, &turns[first]);
        id = frame->previous;
    }
    replay->turns = turns + first;
    replay->turn_count = REPLAY_TURNS_MAX - first;
}

static void read_cast(StoreReader *reader, Unpacker *unpacker, StoredReplay *replay) {
    static const RecordQuery by_id = {&StoredLikeness_record, "id = ?1", NULL};
    for (int i = 0; i < replay->head->likeness_count; i++) {
        const StoredLikeness *stored = reader_one(reader, &by_id, (Bindings){.number = replay->head->likenesses[i]});
        replay->cast_count += stored && stored_unpack(reader, unpacker, stored->likeness,
                                                      SLOT_OF(Likeness, &replay->cast[replay->cast_count]));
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
        for (int i = 0; i < turn->allies_count; i++) {
            is_shown |= turn->allies[i].species == likeness->species;
        }
        for (int i = 0; i < turn->other_foes_count; i++) {
            is_shown |= turn->other_foes[i].species == likeness->species;
        }
    }
    return is_shown;
}

static bool carries_words(const Call *call, const ReplaySeat *seat) {
    return seat->player != 0 && reach_carries_words(call->runtime, seat->player, call->player);
}

// For the side whose first place that is.
static void mask_words(const Call *call, const StoredReplay *replay, int place, Side side) {
    Runtime *runtime = call->runtime;
    if (!carries_words(call, seat_at(replay->head, place)) || !carries_words(call, seat_at(replay->head, place + 1))) {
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
    mask_words(call, replay, 1, SIDE_YOU);
    mask_words(call, replay, 1 + PLACES_MAX / TEAM_COUNT, SIDE_FOE);
    Likeness *cast = ARENA_ARRAY(&call->runtime->scratch, Likeness, replay->cast_count);
    *result = (Replay){REPLAY_FORMAT, view_replay(replay->head), cast, 0, replay->turns, replay->turn_count};
    for (int i = 0; i < replay->cast_count; i++) {
        if (appears(replay, &replay->cast[i])) {
            cast[result->cast_count++] = replay->cast[i];
        }
    }
}
