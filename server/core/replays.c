#include "server/core/replays.h"

#include "proto/codec.h"
#include "proto/content_views.h"
#include "server/core/state.h"
#include "server/core/tokens.h"

static int64_t store_likeness(Server *server, const Likeness *likeness) {
    Buffer encoded = {0};
    encode_message(&encoded, MESSAGE_OF(Likeness, likeness));
    StoredLikeness stored = {hash_as_id(buffer_bytes(&encoded)), buffer_bytes(&encoded)};
    save_once(server, RECORD_LIKENESS, (RecordRef){.likeness = &stored});
    buffer_free(&encoded);
    return stored.id;
}

static int64_t cast_member(Server *server, const Fight *fight, Side side, int slot) {
    Contender member = fight_contender(fight, server->content, side, slot);
    const Species *species = member.species;
    const Fighter *fighter = &fight->duel.parties[side].members[slot].fighter;
    int64_t *id = species ? &server->casting.species[species->number]
                          : &server->casting.portraits[fighter->race][fighter->archetype];
    if (*id == 0 && species) {
        *id = store_likeness(server, &(Likeness){.species = species->number,
                                                 .types = species->types,
                                                 .types_count = species->type_count,
                                                 .figure = figure_to_view(species->figure, &server->scratch)});
    } else if (*id == 0) {
        const Figure *figure = content_figure(server->content, member.figure);
        *id = store_likeness(server,
                             &(Likeness){.key = member.figure, .figure = figure_to_view(figure, &server->scratch)});
    }
    return *id;
}

static void add_to_cast(ReplayHead *head, int64_t id) {
    for (int i = 0; i < head->likeness_count; i++) {
        if (head->likenesses[i] == id) {
            return;
        }
    }
    head->likenesses[head->likeness_count++] = id;
}

static void close_replay(Server *server, const Fight *fight) {
    const Match *match = &fight->match;
    ReplayHead head = {
        .id = fight->id,
        .kind = fight_match_kind(fight),
        .is_rated = match->terms.is_rated,
        .is_private = match->terms.is_private,
        .turn = fight->turn,
        .result = verdict_result(fight_verdict(fight), SIDE_FIRST),
        .ended_s = server->now.wall_s,
        .first_frame = match->first_frame,
        .last_frame = match->last_frame,
    };
    for (Side side = 0; side < SIDE_COUNT; side++) {
        ReplaySeat *seat = side == SIDE_FIRST ? &head.first : &head.second;
        *seat = (ReplaySeat){.player = fight->seats[side].player, .rating = match->sides[side].rating};
        text_copy(seat->name, sizeof seat->name, fight->seats[side].name);
        for (int slot = 0; slot < fight_lineup(fight, side).size; slot++) {
            add_to_cast(&head, cast_member(server, fight, side, slot));
        }
    }
    save_once(server, RECORD_REPLAY, (RecordRef){.replay = &head});
}

void replays_record(Server *server, LiveFight *live, Bytes view) {
    Match *match = &live->fight.match;
    Frame frame = {++server->tally.last_frame, match->last_frame, server->now.wall_s, view};
    match->first_frame = match->first_frame != 0 ? match->first_frame : frame.id;
    match->last_frame = frame.id;
    save_tally(server);
    save_once(server, RECORD_FRAME, (RecordRef){.frame = &frame});
    if (fight_is_over(&live->fight)) {
        close_replay(server, &live->fight);
    }
}
