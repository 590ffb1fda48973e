#include "server/core/state.h"

#include "common/base/memory.h"

#include <utlist.h>

static void tell_both(Server *server, const Challenge *challenge, ChallengeState state) {
    const Event *event = EVENT_OF(challenge_update, {.from = challenge->from.player->account.name,
                                                     .to = challenge->to->account.name,
                                                     .kind = challenge->kind,
                                                     .state = state,
                                                     .levelled = challenge->is_levelled,
                                                     .is_private = challenge->from.wants_privacy,
                                                     .rematch = challenge->is_rematch,
                                                     .id = challenge->id});
    connection_send(server, challenge->from.player->connection, event);
    connection_send(server, challenge->to->connection, event);
}

void challenge_open(Server *server, Challenge offered) {
    Player *from = offered.from.player;
    if (from->challenge) {
        challenge_end(server, from->challenge, CHALLENGE_WITHDRAWN);
    }
    Challenge *challenge = from->challenge = NEW(Challenge);
    *challenge = offered;
    challenge->id = ++server->tally.last_serial;
    save_tally(server);
    challenge->expires_ms = server->now.monotonic_ms + CHALLENGE_OPEN_MS;
    challenge->to->challenges_received++;
    DL_APPEND(server->challenges.open, challenge);
    tell_both(server, challenge, CHALLENGE_OPEN);
}

void challenge_end(Server *server, Challenge *challenge, ChallengeState state) {
    tell_both(server, challenge, state);
    challenge->from.player->challenge = NULL;
    challenge->to->challenges_received--;
    DL_DELETE(server->challenges.open, challenge);
    free(challenge);
}

void challenges_lapse(Server *server, Player *player) {
    if (player->challenge) {
        challenge_end(server, player->challenge, CHALLENGE_LAPSED);
    }
    for (Challenge *challenge = server->challenges.open, *next = NULL; challenge && player->challenges_received > 0;
         challenge = next) {
        next = challenge->next;
        if (challenge->to == player) {
            challenge_end(server, challenge, CHALLENGE_LAPSED);
        }
    }
}

int64_t challenges_expire(Server *server) {
    for (Challenge *challenge = server->challenges.open, *next = NULL; challenge; challenge = next) {
        if (challenge->expires_ms > server->now.monotonic_ms) {
            return challenge->expires_ms;
        }
        next = challenge->next;
        challenge_end(server, challenge, CHALLENGE_EXPIRED);
    }
    return NEVER;
}
