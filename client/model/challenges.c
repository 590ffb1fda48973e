#include "client/model/client.h"

#include <string.h>

void challenges_send(Client *client, const char *name, MatchKind kind) {
    calls_make(client, REQUEST(challenge_send, {.to = name, .kind = kind}), NULL, 0);
}

void challenges_withdraw(Client *client) {
    calls_make(client, REQUEST(challenge_withdraw, {0}), NULL, 0);
}

static void forget(ChallengeMirror *mirror, int index) {
    mirror->received_count--;
    memmove(&mirror->received[index], &mirror->received[index + 1],
            (size_t)(mirror->received_count - index) * sizeof(Challenger));
}

void challenges_answer(Client *client, bool accepts) {
    ChallengeMirror *mirror = &client->challenges;
    const char *name = mirror->received[0].name;
    if (mirror->received_count > 0 &&
        calls_make(client,
                   accepts ? REQUEST(challenge_accept, {.from = name}) : REQUEST(challenge_decline, {.from = name}),
                   NULL, 0)) {
        forget(mirror, 0);
    }
}

static void update_sent(Client *client, const ChallengeView *view) {
    text_copy(client->challenges.sent_to, NAME_SIZE, view->state == CHALLENGE_OPEN ? view->to : "");
    if (view->state == CHALLENGE_DECLINED) {
        client_toast(client, "%s declined your challenge.", view->to);
    } else if (view->state == CHALLENGE_EXPIRED) {
        client_toast(client, "%s did not answer your challenge.", view->to);
    } else if (view->state == CHALLENGE_LAPSED) {
        client_toast(client, "Your challenge to %s is off.", view->to);
    }
}

static void update_received(ChallengeMirror *mirror, const ChallengeView *view) {
    for (int i = mirror->received_count - 1; i >= 0; i--) {
        if (text_equal(mirror->received[i].name, view->from)) {
            forget(mirror, i);
        }
    }
    if (view->state != CHALLENGE_OPEN) {
        return;
    }
    if (mirror->received_count == CHALLENGERS_MAX) {
        forget(mirror, 0);
    }
    Challenger *challenger = &mirror->received[mirror->received_count++];
    challenger->kind = view->kind;
    text_copy(challenger->name, sizeof challenger->name, view->from);
}

void challenges_on_update(Client *client, const ChallengeView *view) {
    if (text_equal(view->from, client->link.player_name)) {
        update_sent(client, view);
        return;
    }
    update_received(&client->challenges, view);
    if (view->state == CHALLENGE_OPEN && flow_stage(client) != STAGE_WORLD) {
        client_toast(client, "%s challenges you. Answer from the map.", view->from);
    }
}
