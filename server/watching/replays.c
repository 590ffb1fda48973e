#include "server/watching/replays.h"

#include "common/fight/doubles.h"
#include "proto/content_views.h"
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
    int64_t *id = species ? &watching_of(runtime)->stored_species[species->number]
                          : &watching_of(runtime)->stored_portraits[fighter->race][fighter->archetype];
    if (*id == 0 && species) {
        *id = store_likeness(runtime, &(Likeness){.species = species->number,
                                                  .types = species->types,
                                                  .types_count = species->type_count,
                                                  .figure = figure_to_view(species->figure, &runtime->scratch)});
    } else if (*id == 0) {
        const Figure *figure = content_figure(runtime->content, member.figure);
        *id = store_likeness(runtime,
                             &(Likeness){.key = member.figure, .figure = figure_to_view(figure, &runtime->scratch)});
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

static ReplaySeat describe_leader(const Fight *fight, TeamId team) {
    SeatId seat = fight_leader(fight, team);
    ReplaySeat leader = {.player = fight->seats[seat].player, .rating = fight->match.seats[seat].rating};
    text_copy(leader.name, sizeof leader.name, fight->seats[seat].name);
    return leader;
}

static void close_replay(Runtime *runtime, const Fight *fight) {
    const Match *match = &fight->match;
    ReplayHead head = {
        .id = fight->id,
        .kind = fight_match_kind(fight),
        .first = describe_leader(fight, TEAM_FIRST),
        .second = describe_leader(fight, TEAM_SECOND),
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

void replays_rename(Runtime *runtime, Player *player, const char *old_name) {
    static const Amendment as_first = {{&ReplayHead_record, "first_player = ?1", NULL}, "first_name = ?2"};
    static const Amendment as_second = {{&ReplayHead_record, "second_player = ?1", NULL}, "second_name = ?2"};
    Bindings renamed = {.number = player->account.id, .text = player->account.name};
    batch_amend(commits_batch(runtime), &as_first, renamed);
    batch_amend(commits_batch(runtime), &as_second, renamed);
}

// The turns keep the name until they are swept, but are never sent with any other name than the head's.
void replays_forget(Runtime *runtime, Player *deleted) {
    static const Amendment as_first = {{&ReplayHead_record, "first_player = ?1", NULL},
                                       "first_player = 0, first_name = ?2"};
    static const Amendment as_second = {{&ReplayHead_record, "second_player = ?1", NULL},
                                        "second_player = 0, second_name = ?2"};
    Bindings unnamed = {.number = deleted->account.id, .text = UNNAMED_PLAYER};
    batch_amend(commits_batch(runtime), &as_first, unnamed);
    batch_amend(commits_batch(runtime), &as_second, unnamed);
}
