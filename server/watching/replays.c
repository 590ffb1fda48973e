#include "server/watching/replays.h"

#include "common/fight/doubles.h"
#include "proto/fight_views.h"
#include "server/runtime/commits.h"
#include "server/runtime/ids.h"
#include "server/watching/records.h"
#include "server/watching/retention.h"
#include "server/watching/state.h"

static int64_t store_likeness(Runtime *runtime, const Likeness *likeness) {
    Buffer encoded = {0};
    encode_message(&encoded, MESSAGE_OF(Likeness, likeness));
    StoredLikeness stored = {id_of_contents(buffer_bytes(&encoded)), buffer_bytes(&encoded)};
    batch_put(commits_batch(runtime), RECORD_OF(StoredLikeness, &stored));
    buffer_free(&encoded);
    return stored.id;
}

static int64_t cast_member(Runtime *runtime, const Fight *fight, SeatId seat, int slot) {
    Contender member = fight_contender(fight, runtime->content, seat, slot);
    const Species *species = member.species;
    const Fighter *fighter = fight_fighter(fight, seat, slot);
    int64_t *id = species ? &watching_of(runtime)->stored_species[species->number][member.is_moonlit]
                          : &watching_of(runtime)->stored_portraits[fighter->race][fighter->archetype];
    if (*id == 0) {
        Likeness likeness = likeness_of(runtime->content, &runtime->scratch, &member);
        *id = store_likeness(runtime, &likeness);
    }
    return *id;
}

static void add_to_cast(ReplayHead *head, int64_t id) {
    for (int i = 0; i < head->likeness_count; i++) {
        if (head->likenesses[i] == id) {
            return;
        }
    }
    if (head->likeness_count < CAST_MAX) {
        head->likenesses[head->likeness_count++] = id;
    }
}

static ReplaySeat describe_seat(const Fight *fight, SeatId seat) {
    ReplaySeat described = {.player = seat_owner(&fight->seats[seat]), .rating = fight->match.seats[seat].rating};
    text_copy(described.name, sizeof described.name, fight->seats[seat].name);
    return described;
}

static ReplaySeat describe_mate(const Fight *fight, TeamId team) {
    return fight_mate_name(fight, team) ? describe_seat(fight, fight_leader(fight, team) + 1) : (ReplaySeat){0};
}

static void close_replay(Runtime *runtime, const Fight *fight) {
    const Match *match = &fight->match;
    ReplayHead head = {
        .id = fight->id,
        .kind = fight_match_kind(fight),
        .first = describe_seat(fight, fight_leader(fight, TEAM_FIRST)),
        .second = describe_seat(fight, fight_leader(fight, TEAM_SECOND)),
        .first_mate = describe_mate(fight, TEAM_FIRST),
        .second_mate = describe_mate(fight, TEAM_SECOND),
        .is_rated = match->terms.is_rated,
        .is_private = match->terms.is_private,
        .turn = fight->turn,
        .result = verdict_result(fight_verdict(fight), TEAM_FIRST),
        .ended_s = runtime->now.wall_s,
        .first_frame = match->first_frame,
        .last_frame = match->last_frame,
    };
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        for (int slot = 0; slot < fight_lineup(fight, seat).size; slot++) {
            if (fight_owns(fight, seat, slot)) {
                add_to_cast(&head, cast_member(runtime, fight, seat, slot));
            }
        }
    }
    batch_put(commits_batch(runtime), RECORD_OF(ReplayHead, &head));
}

void replays_record(Runtime *runtime, Fight *fight, Bytes view) {
    Match *match = &fight->match;
    if (match->pick_step > 1 && !fight_is_over(fight)) {
        return; // picks are secret, so these turns look just like the first
    }
    Frame frame = {retention_next_frame_id(runtime, fight), match->last_frame, runtime->now.wall_s, view};
    match->first_frame = match->first_frame != 0 ? match->first_frame : frame.id;
    match->last_frame = frame.id;
    batch_put(commits_batch(runtime), RECORD_OF(Frame, &frame));
    if (fight_is_over(fight)) {
        close_replay(runtime, fight);
        retention_charge(runtime, fight);
    }
}

#define RENAMING(seat) \
    { {&ReplayHead_record, PLAYED_AS(seat), NULL}, #seat "_name = ?2" }
#define FORGETTING(seat) \
    { {&ReplayHead_record, PLAYED_AS(seat), NULL}, #seat "_player = 0, " #seat "_name = ?2" }

static void amend_each_seat(Runtime *runtime, const Amendment amendments[static PLACES_MAX], Bindings bindings) {
    for (int i = 0; i < PLACES_MAX; i++) {
        batch_amend(commits_batch(runtime), &amendments[i], bindings);
    }
}

void replays_rename(Runtime *runtime, Player *player, const char *old_name) {
    static const Amendment renamings[] = {RENAMING(first), RENAMING(second), RENAMING(first_mate),
                                          RENAMING(second_mate)};
    amend_each_seat(runtime, renamings, (Bindings){.number = player->account.id, .text = player->account.name});
}

// The turns keep the name until they are swept, but are never sent with any other name than the head's.
void replays_forget(Runtime *runtime, Player *deleted) {
    static const Amendment forgettings[] = {FORGETTING(first), FORGETTING(second), FORGETTING(first_mate),
                                            FORGETTING(second_mate)};
    amend_each_seat(runtime, forgettings, (Bindings){.number = deleted->account.id, .text = UNNAMED_PLAYER});
}
