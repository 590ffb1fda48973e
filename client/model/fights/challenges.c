#include "client/model/fights/challenges.h"

#include "client/model/feature.h"
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/ladder/parties.h"
#include "client/text/challenges.h"
#include "client/text/doubles.h"
#include "client/text/fights.h"

#include <string.h>

enum { SETTLE_MS = 700 };

static void send_offer(Client *client, ChallengeOffer offer) {
    Doubling *doubling = &client_challenges(client)->doubling;
    offer.is_private = client_ladder(client)->is_private;
    offer.is_double = doubling->is_double;
    offer.pairs = doubling->is_pairs;
    offer.partner = doubling->is_pairs && doubling->partner[0] != '\0' ? doubling->partner : NULL;
    offer.foe_partner = doubling->is_pairs && doubling->foe_partner[0] != '\0' ? doubling->foe_partner : NULL;
    calls_make(client, &(Request){METHOD_challenge_send, {.challenge_send = offer}}, NULL, 0);
    *doubling = (Doubling){0};
}

void challenges_send(Client *client, const char *name, MatchKind kind) {
    send_offer(client, (ChallengeOffer){.to = name, .kind = kind});
}

static void send_with_party(Client *client, ChallengeOffer offer, const FormatView *format, int party) {
    Brought brought;
    if (party_bring(client, party, format, &brought)) {
        offer.levelled = true;
        offer.borrow = brought.borrow;
        offer.team = brought.team.species;
        offer.team_count = brought.team.count;
        send_offer(client, offer);
    }
}

void challenges_send_levelled(Client *client, const char *name, MatchKind kind, int party) {
    send_with_party(client, (ChallengeOffer){.to = name, .kind = kind}, NULL, kind == MATCH_BATTLE ? party : OWN_PARTY);
}

void challenges_send_in_format(Client *client, const char *name, const FormatView *format, int party) {
    send_with_party(client, (ChallengeOffer){.to = name, .format = format->key}, format, party);
}

void challenges_rematch(Client *client) {
    if (client_fight(client)->view.rematch && !calls_await(&client->link.calls, METHOD_challenge_rematch)) {
        calls_make(client, REQUEST(challenge_rematch, {0}), NULL, 0);
    }
}

void challenges_withdraw(Client *client) {
    const ChallengeMirror *mirror = client_challenges(client);
    if (mirror->sent_to[0] == '\0' && mirror->agreed_id != 0) {
        calls_make(client, REQUEST(challenge_decline, {.from = mirror->agreed_from, .id = mirror->agreed_id}), NULL, 0);
    } else {
        calls_make(client, REQUEST(challenge_withdraw, {0}), NULL, 0);
    }
}

const char *challenges_awaited(const Client *client) {
    const ChallengeMirror *mirror = client_challenges(client);
    bool is_own = text_equal(mirror->agreed_from, client->link.player_name);
    return mirror->agreed_id != 0 && (is_own || mirror->sent_to[0] == '\0') ? mirror->awaited : mirror->sent_to;
}

static void forget(ChallengeMirror *mirror, int index) {
    mirror->received_count--;
    memmove(&mirror->received[index], &mirror->received[index + 1],
            (size_t)(mirror->received_count - index) * sizeof(Challenger));
}

void challenges_begin_answer(Client *client, int64_t id) {
    client_challenges(client)->answering_id = id;
}

bool challenges_are_settled(const Client *client) {
    return client->now_ms >= client_challenges(client)->unsettled_until_ms;
}

const Challenger *challenges_rematch_offer(const Client *client) {
    const FightView *view = &client_fight(client)->view;
    for (Side side = SIDE_YOU; side <= SIDE_FOE; side++) {
        const ContenderView *out[PLACES_MAX + 1];
        for (int i = 0, count = view_side(view, side, out); i < count; i++) {
            const Challenger *challenger = challenges_from(client, trainer_at(view, side, out[i]->place));
            if (challenger && challenger->is_rematch) {
                return challenger;
            }
        }
    }
    return NULL;
}

Rematch challenges_rematch_state(const Client *client) {
    const ChallengeMirror *mirror = client_challenges(client);
    if (challenges_rematch_offer(client)) {
        return REMATCH_OFFERED;
    }
    bool has_asked =
        mirror->agreed_id != 0 || text_equal(mirror->sent_to, side_name(&client_fight(client)->view, SIDE_FOE));
    return has_asked ? REMATCH_ASKED : REMATCH_UNASKED;
}

const Challenger *challenges_from(const Client *client, const char *name) {
    const ChallengeMirror *mirror = client_challenges(client);
    for (int i = 0; name && i < mirror->received_count; i++) {
        if (text_equal(mirror->received[i].name, name)) {
            return &mirror->received[i];
        }
    }
    return NULL;
}

static void forget_from(Client *client, const char *name) {
    const Challenger *challenger = challenges_from(client, name);
    if (challenger) {
        forget(client_challenges(client), (int)(challenger - client_challenges(client)->received));
    }
}

// A party that the format refuses leaves the challenge open, so it is put back for the player to answer with another.
static void on_accepted(Client *client, const Reply *reply) {
    ChallengeMirror *mirror = client_challenges(client);
    if (reply->result) {
        return;
    }
    client_toast(client, "%s", reply->message);
    if (reply->error == ERROR_NOT_ALLOWED && mirror->accepted.id == reply->tag && reply->tag != 0 &&
        !challenges_from(client, mirror->accepted.name) && mirror->received_count < CHALLENGERS_MAX) {
        mirror->received[mirror->received_count++] = mirror->accepted;
    }
}

void challenges_accept(Client *client, const char *name, int party) {
    const Challenger *standing = challenges_from(client, name);
    const FormatView *format = ladder_format_with_key(client_ladder(client), standing ? standing->format : NULL);
    int64_t id = client_challenges(client)->answering_id;
    Brought brought;
    bool is_sent = party_bring(client, party, format, &brought) &&
                   calls_make(client,
                              REQUEST(challenge_accept, {name, client_ladder(client)->is_private, brought.borrow, id,
                                                         brought.team.species, brought.team.count}),
                              on_accepted, id);
    if (is_sent && standing && standing->id == id) { // one that has replaced it is still to be answered
        client_challenges(client)->accepted = *standing;
        forget_from(client, name);
    }
}

void challenges_answer(Client *client, bool accepts) {
    ChallengeMirror *mirror = client_challenges(client);
    const char *name = mirror->received[0].name;
    if (mirror->received_count > 0 && accepts) {
        challenges_accept(client, name, OWN_PARTY);
    } else if (mirror->received_count > 0 && calls_make(client, REQUEST(challenge_decline, {.from = name}), NULL, 0)) {
        forget(mirror, 0);
    }
}

static void update_sent(Client *client, const ChallengeView *view) {
    text_copy(client_challenges(client)->sent_to, NAME_SIZE, view->state == CHALLENGE_OPEN ? view->to : "");
    if (view->state == CHALLENGE_DECLINED) {
        client_toast(client, TEXT_YOUR_CHALLENGE_WAS_DECLINED, view->declined_by ? view->declined_by : view->to);
    } else if (view->state == CHALLENGE_EXPIRED) {
        client_toast(client, TEXT_CHALLENGE_EXPIRED, view->to);
    } else if (view->state == CHALLENGE_LAPSED) {
        client_toast(client, TEXT_CHALLENGE_LAPSED, view->to);
    }
}

static void update_received(Client *client, const ChallengeView *view) {
    ChallengeMirror *mirror = client_challenges(client);
    bool makes_room = view->state == CHALLENGE_OPEN && mirror->received_count == CHALLENGERS_MAX;
    if (makes_room || challenges_from(client, view->from) == mirror->received) {
        mirror->unsettled_until_ms = client->now_ms + SETTLE_MS;
    }
    forget_from(client, view->from);
    if (view->id == mirror->accepted.id) {
        mirror->accepted = (Challenger){0};
    }
    if (view->state != CHALLENGE_OPEN) {
        return;
    }
    if (mirror->received_count == CHALLENGERS_MAX) {
        forget(mirror, 0);
    }
    Challenger *challenger = &mirror->received[mirror->received_count++];
    *challenger = (Challenger){.id = view->id,
                               .is_double = view->is_double,
                               .kind = view->kind,
                               .is_levelled = view->levelled,
                               .is_private = view->is_private,
                               .is_rematch = view->rematch};
    text_copy(challenger->name, sizeof challenger->name, view->from);
    text_copy(challenger->to, sizeof challenger->to, view->to);
    text_copy(challenger->partner, sizeof challenger->partner, view->partner ? view->partner : "");
    text_copy(challenger->foe_partner, sizeof challenger->foe_partner, view->foe_partner ? view->foe_partner : "");
    text_copy(challenger->format, sizeof challenger->format, view->format ? view->format : "");
}

static bool has_agreed(const Client *client, const ChallengeView *view) {
    for (int i = 0; i < view->awaited_count; i++) {
        if (text_equal(view->awaited[i], client->link.player_name)) {
            return false;
        }
    }
    return view->partner != NULL;
}

static void update_agreed(Client *client, const ChallengeView *view) {
    ChallengeMirror *mirror = client_challenges(client);
    if (view->state == CHALLENGE_OPEN) {
        mirror->agreed_id = view->id;
        text_copy(mirror->agreed_from, sizeof mirror->agreed_from, view->from);
        text_copy(mirror->awaited, sizeof mirror->awaited, word_names(view->awaited, view->awaited_count).text);
        return;
    }
    mirror->agreed_id = mirror->agreed_id == view->id ? 0 : mirror->agreed_id;
    if (view->state != CHALLENGE_ACCEPTED && !text_equal(view->from, client->link.player_name)) {
        client_toast(client, "%s", word_pairs_called_off(view).text);
    }
}

static void challenges_on_update(Client *client, const ChallengeView *view) {
    if (has_agreed(client, view)) {
        update_agreed(client, view);
        forget_from(client, view->from);
    }
    if (text_equal(view->from, client->link.player_name)) {
        update_sent(client, view);
        return;
    }
    const Challenger *known = challenges_from(client, view->from);
    bool is_known =
        view->id != 0 && ((known && known->id == view->id) || client_challenges(client)->accepted.id == view->id);
    if (view->state == CHALLENGE_OPEN && view->partner && (is_known || has_agreed(client, view))) {
        return; // someone has agreed, and the terms are the same
    }
    update_received(client, view);
    Stage stage = flow_stage(client);
    bool is_on_show = stage == STAGE_WORLD || stage == STAGE_VERSUS || (stage == STAGE_FIGHT && view->rematch);
    if (view->state == CHALLENGE_OPEN && !is_on_show) {
        client_toast(client, TEXT_CHALLENGE_WAITS_ON_MAP, view->from);
    }
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_challenge_update) {
        challenges_on_update(client, &event->params.challenge_update);
    }
}

// The server drops the challenges of a player who disconnects.
static void on_link_lost(Client *client) {
    *client_challenges(client) = (ChallengeMirror){0};
}

// So it does at a move, but what the player is in the middle of making or accepting goes on.
static void on_link_moving(Client *client) {
    ChallengeMirror *mirror = client_challenges(client);
    ChallengeMirror kept = {.accepted = mirror->accepted, .doubling = mirror->doubling};
    text_copy(kept.format, sizeof kept.format, mirror->format);
    *mirror = kept;
}

const ClientFeature challenges_client_feature = {
    .state_size = sizeof(ChallengeMirror),
    .link_lost = on_link_lost,
    .link_moving = on_link_moving,
    .on_event = on_event,
};
