#include "server/ladder/challenges.h"

#include "common/base/memory.h"
#include "server/contacts/approaches.h"
#include "server/ladder/state.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"

#include <stdlib.h>
#include <utlist.h>

ChallengeSeat challenge_seat_of(const Challenge *challenge, const Player *player) {
    ChallengeSeat seat = CHALLENGER;
    while (seat < CHALLENGE_SEAT_COUNT && (!player || challenge->players[seat].player != player)) {
        seat++;
    }
    return seat;
}

static bool is_in(const Challenge *challenge, const Player *player) {
    return challenge_seat_of(challenge, player) != CHALLENGE_SEAT_COUNT;
}

Challenge *challenge_between(const Player *from, const Player *asked) {
    Challenge *challenge = ladder_part(from)->challenge;
    return challenge && asked != from && is_in(challenge, asked) ? challenge : NULL;
}

static const char *name_in(const Challenge *challenge, ChallengeSeat seat) {
    return challenge->players[seat].player ? challenge->players[seat].player->account.name : NULL;
}

static void tell_all(Runtime *runtime, const Challenge *challenge, ChallengeState state, const Player *decliner) {
    int count = challenge_player_count(challenge);
    const char *awaited[CHALLENGE_SEAT_COUNT];
    ChallengeView view = {.from = name_in(challenge, CHALLENGER),
                          .to = name_in(challenge, CHALLENGED),
                          .kind = challenge->kind,
                          .state = state,
                          .levelled = challenge->is_levelled,
                          .is_private = challenge->players[CHALLENGER].wants_privacy,
                          .rematch = challenge->is_rematch,
                          .id = challenge->id,
                          .format = challenge->format ? challenge->format->key : NULL,
                          .is_double = challenge->is_double,
                          .partner = name_in(challenge, CHALLENGERS_PARTNER),
                          .foe_partner = name_in(challenge, CHALLENGEDS_PARTNER),
                          .awaited = awaited};
    for (ChallengeSeat seat = CHALLENGED; seat < CHALLENGE_SEAT_COUNT && view.partner; seat++) {
        if (!challenge->has_agreed[seat]) {
            awaited[view.awaited_count++] = name_in(challenge, seat);
        }
    }
    view.declined_by = decliner && view.partner ? decliner->account.name : NULL;
    for (int seat = 0; seat < count; seat++) {
        connection_send(runtime, challenge->players[seat].player->connection, EVENT_OF(challenge_update, view));
    }
}

void challenge_open(Runtime *runtime, Challenge offered) {
    Player *from = offered.players[CHALLENGER].player;
    if (ladder_part(from)->challenge) {
        challenge_end(runtime, ladder_part(from)->challenge, CHALLENGE_WITHDRAWN);
    }
    Challenge *challenge = ladder_part(from)->challenge = NEW(Challenge);
    *challenge = offered;
    challenge->id = ids_next(runtime, ID_OTHER);
    challenge->has_agreed[CHALLENGER] = true;
    challenge->expires_ms = runtime->now.monotonic_ms + CHALLENGE_OPEN_MS;
    for (int seat = CHALLENGED; seat < challenge_player_count(challenge); seat++) {
        ladder_part(challenge->players[seat].player)->challenges_received++;
    }
    DL_APPEND(ladder_of(runtime)->challenges, challenge);
    tell_all(runtime, challenge, CHALLENGE_OPEN, NULL);
}

static void close_challenge(Runtime *runtime, Challenge *challenge, ChallengeState state, const Player *decliner) {
    Player *from = challenge->players[CHALLENGER].player;
    for (int seat = CHALLENGED; seat < challenge_player_count(challenge); seat++) {
        Player *asked = challenge->players[seat].player;
        if (state == CHALLENGE_ACCEPTED) {
            approach_note_welcome(runtime, APPROACH_CHALLENGE, from->account.id, asked->account.id);
        } else if ((decliner && asked == decliner) || (state == CHALLENGE_EXPIRED && !challenge->has_agreed[seat])) {
            approach_note_rebuff(runtime, APPROACH_CHALLENGE, from->account.id, asked->account.id);
        }
        ladder_part(asked)->challenges_received--;
    }
    tell_all(runtime, challenge, state, decliner);
    ladder_part(from)->challenge = NULL;
    DL_DELETE(ladder_of(runtime)->challenges, challenge);
    free(challenge);
}

void challenge_end(Runtime *runtime, Challenge *challenge, ChallengeState state) {
    close_challenge(runtime, challenge, state, NULL);
}

void challenge_decline(Runtime *runtime, Challenge *challenge, const Player *decliner) {
    close_challenge(runtime, challenge, CHALLENGE_DECLINED, decliner);
}

static void start_fight(Runtime *runtime, const Challenge *agreed) {
    const MatchPlayer *players = agreed->players;
    Terms terms = agreed->is_levelled ? terms_in_format(agreed->format) : (Terms){0};
    if (agreed->is_double) {
        matches_start_double(runtime, terms, (MatchPlayer[]){players[CHALLENGER], players[CHALLENGERS_PARTNER]},
                             (MatchPlayer[]){players[CHALLENGED], players[CHALLENGEDS_PARTNER]},
                             challenge_player_count(agreed) / TEAM_COUNT);
    } else {
        matches_start(runtime, agreed->kind, terms, players[CHALLENGER], players[CHALLENGED]);
    }
}

void challenge_agree(Runtime *runtime, Challenge *challenge, MatchPlayer agreeing) {
    ChallengeSeat own = challenge_seat_of(challenge, agreeing.player);
    bool is_news = !challenge->has_agreed[own];
    bool is_unanimous = true;
    challenge->players[own] = agreeing;
    challenge->has_agreed[own] = true;
    for (int seat = 0; seat < challenge_player_count(challenge); seat++) {
        is_unanimous &= challenge->has_agreed[seat];
    }
    if (is_unanimous) {
        Challenge agreed = *challenge;
        challenge_end(runtime, challenge, CHALLENGE_ACCEPTED);
        start_fight(runtime, &agreed);
    } else if (is_news) { // or a program that accepts whatever is open would never stop
        tell_all(runtime, challenge, CHALLENGE_OPEN, NULL);
    }
}

void challenges_lapse(Runtime *runtime, Player *player) {
    if (ladder_part(player)->challenge) {
        challenge_end(runtime, ladder_part(player)->challenge, CHALLENGE_LAPSED);
    }
    for (Challenge *challenge = ladder_of(runtime)->challenges, *next = NULL;
         challenge && ladder_part(player)->challenges_received > 0; challenge = next) {
        next = challenge->next;
        if (is_in(challenge, player)) {
            challenge_end(runtime, challenge, CHALLENGE_LAPSED);
        }
    }
}

void challenges_part(Runtime *runtime, Player *blocker, const Player *other) {
    Challenge *own = challenge_between(blocker, other);
    if (own) {
        challenge_end(runtime, own, CHALLENGE_WITHDRAWN);
    }
    for (Challenge *challenge = ladder_of(runtime)->challenges, *next = NULL;
         challenge && ladder_part(blocker)->challenges_received > 0; challenge = next) {
        next = challenge->next;
        if (is_in(challenge, blocker) && is_in(challenge, other)) {
            challenge_decline(runtime, challenge, blocker);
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
