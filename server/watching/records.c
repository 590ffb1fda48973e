#include "server/watching/records.h"

#include "server/store/fields.h"

STORED(Frame)
    KEPT(id, id, HOLDS_LONG)
    KEPT(previous, previous, HOLDS_LONG)
    KEPT(at_s, at_s, HOLDS_LONG)
    KEPT(scene, view, HOLDS_BLOB)
END_STORED

STORED(StoredLikeness)
    KEPT(id, id, HOLDS_LONG)
    KEPT(likeness, likeness, HOLDS_BLOB)
END_STORED

STORED(ReplayHead)
    KEPT(id, id, HOLDS_LONG)
    KEPT(kind, kind, HOLDS_WORD(match_kind_words))
    KEPT(first_player, first.player, HOLDS_LONG)
    KEPT(first_name, first.name, HOLDS_CHARS)
    KEPT(first_rating, first.rating, AMOUNT)
    KEPT(second_player, second.player, HOLDS_LONG)
    KEPT(second_name, second.name, HOLDS_CHARS)
    KEPT(second_rating, second.rating, AMOUNT)
    KEPT(first_mate_player, first_mate.player, HOLDS_LONG)
    KEPT(first_mate_name, first_mate.name, HOLDS_CHARS)
    KEPT(second_mate_player, second_mate.player, HOLDS_LONG)
    KEPT(second_mate_name, second_mate.name, HOLDS_CHARS)
    KEPT(is_rated, is_rated, HOLDS_BOOL)
    KEPT(is_private, is_private, HOLDS_BOOL)
    KEPT(turn, turn, AMOUNT)
    KEPT(result, result, HOLDS_WORD(result_words))
    KEPT(ended_s, ended_s, HOLDS_LONG)
    KEPT(first_frame, first_frame, HOLDS_LONG)
    KEPT(last_frame, last_frame, HOLDS_LONG)
    ARRAY(likenesses, likeness_count, HOLDS_LONG)
END_STORED

static void keep_view(Arena *arena, void *record) {
    Frame *frame = record;
    frame->view = arena_bytes(arena, frame->view);
}

static void keep_likeness(Arena *arena, void *record) {
    StoredLikeness *stored = record;
    stored->likeness = arena_bytes(arena, stored->likeness);
}

const RecordType Frame_record = {"frames", Frame_type, .keep = keep_view};
const RecordType StoredLikeness_record = {"likenesses", StoredLikeness_type, .keep = keep_likeness};
const RecordType ReplayHead_record = {.table = "replays", .fields = ReplayHead_type};
