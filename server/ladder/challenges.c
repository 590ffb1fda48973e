#include "server/ladder/challenges.h"

#include "common/base/memory.h"
#include "server/contacts/approaches.h"
#include "server/ladder/state.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"

#include <stdlib.h>
#include <utlist.h>

static void tell_both(Runtime *runtime, const Challenge *challenge, ChallengeState state) {
    const Event *event = EVENT_OF(challenge_update, {.from = challenge->from.player->account.name,
                                                     .to = challenge->to->account.name,
                                                     .kind = challenge->kind,
                                                     .state = state,
                                                     .levelled = challenge->is_levelled,
                                                     .is_private = challenge->from.wants_privacy,
                                                     .rematch = challenge->is_rematch,
                                                     .id = challenge->id,
                                                     .format = challenge->format ? challenge->format->key : NULL});
    connection_send(runtime, challenge->from.player->connection, event);
    connection_send(runtime, challenge->to->connection, event);
}

void challenge_open(Runtime *runtime, Challenge offered) {
    Player *from = offered.from.player;
    if (ladder_part(from)->challenge) {
        challenge_end(runtime, ladder_part(from)->challenge, CHALLENGE_WITHDRAWN);
    }
    Challenge *challenge = ladder_part(from)->challenge = NEW(Challenge);
    *challenge = offered;
    challenge->id = ids_next(runtime, ID_OTHER);
    challenge->expires_ms = runtime->now.monotonic_ms + CHALLENGE_OPEN_MS;
    ladder_part(challenge->to)->challenges_received++;
    DL_APPEND(ladder_of(runtime)->challenges, challenge);
    tell_both(runtime, challenge, CHALLENGE_OPEN);
}

void challenge_end(Runtime *runtime, Challenge *challenge, ChallengeState state) {
    PlayerId from = challenge->from.player->account.id;
    if (state == CHALLENGE_ACCEPTED) {
        approach_note_welcome(runtime, APPROACH_CHALLENGE, from, challenge->to->account.id);
    } else if (state == CHALLENGE_DECLINED || state == CHALLENGE_EXPIRED) {
        approach_note_rebuff(runtime, APPROACH_CHALLENGE, from, challenge->to->account.id);
    }
    tell_both(runtime, challenge, state);
    ladder_part(challenge->from.player)->challenge = NULL;
    ladder_part(challenge->to)->challenges_received--;
    DL_DELETE(ladder_of(runtime)->challenges, challenge);
    free(challenge);
}

void challenges_lapse(Runtime *runtime, Player *player) {
    if (ladder_part(player)->challenge) {
        challenge_end(runtime, ladder_part(player)->challenge, CHALLENGE_LAPSED);
    }
    for (Challenge *challenge = ladder_of(runtime)->challenges, *next = NULL;
         challenge && ladder_part(player)->challenges_received > 0; challenge = next) {
        next = challenge->next;
        if (challenge->to == player) {
            challenge_end(runtime, challenge, CHALLENGE_LAPSED);
        }
    }
}

int64_t challenges_due_ms(const Runtime *runtime) {
    const Challenge *first = ladder_of(runtime)->challenges;
    return first ? first->expires_ms : NEVER;
}

void challenges_expire(Runtime *runtime) {
    for (Challenge *challenge = ladder_of(runtime)->challenges, *next = NULL;
         challenge && challenge->expires_ms <= runtime->now.monotonic_ms; challenge = next) {
        next = challenge->next;
        challenge_end(runtime, challenge, CHALLENGE_EXPIRED);
    }
}
