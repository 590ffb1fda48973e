#include "server/core/call.h"

#include "server/core/fights.h"

void handle_challenge_send(Call *call, const ChallengeOffer *params, Empty *result) {
    Player *to = call_find_online(call, "to", params->to);
    if (to == call->player) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You cannot challenge yourself.");
    } else if (to && player_is_fighting(to)) {
        call_refuse(call, ERROR_IN_FIGHT, "%s is in a fight.", to->account.name);
    } else if (to) {
        challenge_open(call->server, call->player, to, params->kind);
    }
}

static Challenge *find_challenge(Call *call, const ChallengeAnswer *answer) {
    const Player *from = call_find_online(call, "from", answer->from);
    if (from && !(from->challenge && from->challenge->to == call->player)) {
        call_refuse(call, ERROR_NOT_FOUND, "%s has no challenge open to you.", from->account.name);
    }
    return from && !call->is_refused ? from->challenge : NULL;
}

void handle_challenge_accept(Call *call, const ChallengeAnswer *params, Empty *result) {
    Server *server = call->server;
    Challenge *challenge = find_challenge(call, params);
    if (challenge) {
        Entrant first = fights_entrant(challenge->from);
        Entrant second = fights_entrant(challenge->to);
        Fight fight = challenge->kind == MATCH_DUEL ? muster_duel(first, second, &server->rng)
                                                    : muster_battle(first, second, server->content, &server->rng);
        challenge_end(server, challenge, CHALLENGE_ACCEPTED);
        fights_start(server, &fight);
    }
}

void handle_challenge_decline(Call *call, const ChallengeAnswer *params, Empty *result) {
    Challenge *challenge = find_challenge(call, params);
    if (challenge) {
        challenge_end(call->server, challenge, CHALLENGE_DECLINED);
    }
}

void handle_challenge_withdraw(Call *call, const Empty *params, Empty *result) {
    if (call->player->challenge) {
        challenge_end(call->server, call->player->challenge, CHALLENGE_WITHDRAWN);
    } else {
        call_refuse(call, ERROR_NOT_FOUND, "You have no challenge open.");
    }
}
