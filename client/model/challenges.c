#include "client/model/client.h"

#include <string.h>

enum { SETTLE_MS = 700 };

static const char *loan_key(const Client *client, int party) {
    const LoanView *loan = ladder_loan(&client->ladder, party);
    return loan ? loan->key : NULL;
}

void challenges_send(Client *client, const char *name, MatchKind kind) {
    calls_make(client, REQUEST(challenge_send, {.to = name, .kind = kind, .is_private = client->ladder.is_private}),
               NULL, 0);
}

void challenges_send_levelled(Client *client, const char *name, MatchKind kind, int party) {
    const char *borrow = kind == MATCH_BATTLE ? loan_key(client, party) : NULL;
    calls_make(client, REQUEST(challenge_send, {name, kind, true, client->ladder.is_private, borrow}), NULL, 0);
}

void challenges_rematch(Client *client) {
    if (client->fight.view.rematch && !calls_await(&client->link.calls, METHOD_challenge_rematch)) {
        calls_make(client, REQUEST(challenge_rematch, {0}), NULL, 0);
    }
}

void challenges_withdraw(Client *client) {
    calls_make(client, REQUEST(challenge_withdraw, {0}), NULL, 0);
}

static void forget(ChallengeMirror *mirror, int index) {
    mirror->received_count--;
    memmove(&mirror->received[index], &mirror->received[index + 1],
            (size_t)(mirror->received_count - index) * sizeof(Challenger));
}

void challenges_begin_answer(Client *client, int64_t id) {
    client->challenges.answering_id = id;
}

const Challenger *challenges_to_answer(Client *client) {
    const ChallengeMirror *mirror = &client->challenges;
    if (mirror->received_count == 0 || client->now_ms < mirror->unsettled_until_ms) {
        return NULL;
    }
    challenges_begin_answer(client, mirror->received->id);
    return mirror->received;
}

const Challenger *challenges_from(const Client *client, const char *name) {
    const ChallengeMirror *mirror = &client->challenges;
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
        forget(&client->challenges, (int)(challenger - client->challenges.received));
    }
}

void challenges_accept(Client *client, const char *name, int party) {
    const Challenger *standing = challenges_from(client, name);
    int64_t id = client->challenges.answering_id;
    bool is_sent = calls_make(
        client, REQUEST(challenge_accept, {name, client->ladder.is_private, loan_key(client, party), id}), NULL, 0);
    if (is_sent && standing && standing->id == id) { // one that has replaced it is still to be answered
        forget_from(client, name);
    }
}

void challenges_answer(Client *client, bool accepts) {
    ChallengeMirror *mirror = &client->challenges;
    const char *name = mirror->received[0].name;
    if (mirror->received_count > 0 && accepts) {
        challenges_accept(client, name, OWN_PARTY);
    } else if (mirror->received_count > 0 && calls_make(client, REQUEST(challenge_decline, {.from = name}), NULL, 0)) {
        forget(mirror, 0);
    }
}

static void update_sent(Client *client, const ChallengeView *view) {
    text_copy(client->challenges.sent_to, NAME_SIZE, view->state == CHALLENGE_OPEN ? view->to : "");
    if (view->state == CHALLENGE_DECLINED) {
        client_toast(client, "Your challenge was declined by %s.", view->to);
    } else if (view->state == CHALLENGE_EXPIRED) {
        client_toast(client, "Your challenge to %s went unanswered.", view->to);
    } else if (view->state == CHALLENGE_LAPSED) {
        client_toast(client, "Your challenge to %s is off.", view->to);
    }
}

static void update_received(Client *client, const ChallengeView *view) {
    ChallengeMirror *mirror = &client->challenges;
    bool makes_room = view->state == CHALLENGE_OPEN && mirror->received_count == CHALLENGERS_MAX;
    if (makes_room || challenges_from(client, view->from) == mirror->received) {
        mirror->unsettled_until_ms = client->now_ms + SETTLE_MS;
    }
    forget_from(client, view->from);
    if (view->state != CHALLENGE_OPEN) {
        return;
    }
    if (mirror->received_count == CHALLENGERS_MAX) {
        forget(mirror, 0);
    }
    Challenger *challenger = &mirror->received[mirror->received_count++];
    *challenger = (Challenger){.id = view->id,
                               .kind = view->kind,
                               .is_levelled = view->levelled,
                               .is_private = view->is_private,
                               .is_rematch = view->rematch};
    text_copy(challenger->name, sizeof challenger->name, view->from);
}

void challenges_on_update(Client *client, const ChallengeView *view) {
    if (text_equal(view->from, client->link.player_name)) {
        update_sent(client, view);
        return;
    }
    update_received(client, view);
    Stage stage = flow_stage(client);
    bool is_on_show = stage == STAGE_WORLD || stage == STAGE_VERSUS || (stage == STAGE_FIGHT && view->rematch);
    if (view->state == CHALLENGE_OPEN && !is_on_show) {
        client_toast(client, "A challenge from %s waits on the map.", view->from);
    }
}
