#include "client/sim/recording.h"

#include "common/fight/doubles.h"
#include "proto/fight_views.h"
#include "proto/frame.h"
#include "proto/net/files.h"

#include <time.h>

void recording_add(Recording *recording, const Content *content, const LocalFight *local, Arena *scratch) {
    const Fight *fight = &local->fight;
    // Picks are secret, so the turns after the first look just like it.
    if ((fight->match.pick_step > 1 && !fight_is_over(fight)) || ++recording->turn_count > REPLAY_TURNS_MAX) {
        return;
    }
    FightView view = view_fight_in_public(content, scratch, fight, fight_leader(fight, TEAM_FIRST), &local->latest);
    encode_message(&recording->turns, MESSAGE_OF(FightView, &view));
}

void recording_clear(Recording *recording) {
    recording->turns.length = 0;
    recording->turn_count = 0;
}

void recording_copy(Recording *copy, const Recording *original) {
    recording_clear(copy);
    buffer_append(&copy->turns, buffer_bytes(&original->turns));
    copy->turn_count = original->turn_count;
}

void recording_free(Recording *recording) {
    buffer_free(&recording->turns);
}

static bool read_turns(const Recording *recording, Arena *arena, Replay *replay, Problem *problem) {
    FightView *turns = ARENA_ARRAY(arena, FightView, recording->turn_count);
    Bytes rest = buffer_bytes(&recording->turns);
    Unpacker unpacker = {0};
    bool is_read = true;
    for (int i = 0; is_read && i < recording->turn_count; i++) {
        size_t length = 0;
        frame_scan(rest, rest.length, &length);
        is_read = decode_message(unpacker_read(&unpacker, (Bytes){rest.data, length}), SLOT_OF(FightView, &turns[i]),
                                 (Decoding){arena, DECODE_STRICT, problem});
        rest = bytes_after(rest, length);
    }
    unpacker_free(&unpacker);
    replay->turns = turns;
    replay->turns_count = recording->turn_count;
    return is_read;
}

static void cast_everyone(const Content *content, const Fight *fight, Arena *arena, Replay *replay) {
    Likeness *cast = ARENA_ARRAY(arena, Likeness, CAST_MAX);
    replay->cast = cast;
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        for (int slot = 0; slot < fight_lineup(fight, seat).size && replay->cast_count < CAST_MAX; slot++) {
            if (fight_owns(fight, seat, slot)) {
                Contender member = fight_contender(fight, content, seat, slot);
                cast[replay->cast_count++] = likeness_of(content, arena, &member);
            }
        }
    }
}

// A wild creature and monsters have no trainer.
static const char *team_name(const Content *content, const Fight *fight, TeamId team) {
    SeatId seat = fight_leader(fight, team);
    return fight->seats[seat].name[0] != '\0' ? fight->seats[seat].name : fight_contender(fight, content, seat, 0).name;
}

static MatchView describe(const Content *content, const Fight *fight) {
    return (MatchView){.id = fight->id,
                       .kind = fight_kind_is_in_person(fight->kind) ? MATCH_DUEL : MATCH_BATTLE,
                       .first = team_name(content, fight, TEAM_FIRST),
                       .second = team_name(content, fight, TEAM_SECOND),
                       .first_mate = fight_mate_name(fight, TEAM_FIRST),
                       .second_mate = fight_mate_name(fight, TEAM_SECOND),
                       .turn = fight->turn,
                       .has_result = fight_is_over(fight),
                       .result = fight_result(fight, fight_leader(fight, TEAM_FIRST)),
                       .ended_s = time(NULL)};
}

bool recording_write(const Recording *recording, const Content *content, const Fight *fight, const char *path,
                     Problem *problem) {
    if (recording->turn_count > REPLAY_TURNS_MAX) {
        return FAIL(problem, "A replay holds at most %d turns, and this fight has had more.", REPLAY_TURNS_MAX);
    }
    Arena arena = {0};
    Buffer contents = {0};
    Replay replay = {.lanternwild_replay = REPLAY_FORMAT, .match = describe(content, fight)};
    cast_everyone(content, fight, &arena, &replay);
    bool is_written = read_turns(recording, &arena, &replay, problem);
    if (is_written) {
        encode_message(&contents, MESSAGE_OF(Replay, &replay));
        int error = file_write_new(path, buffer_bytes(&contents), 0666);
        is_written = error == 0 || FAIL(problem, "Cannot write %s: %s.", path, strerror(error));
    }
    buffer_free(&contents);
    arena_free(&arena);
    return is_written;
}
