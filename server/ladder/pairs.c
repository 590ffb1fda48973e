#include "server/ladder/pairs.h"

#include "server/company/company.h"
#include "server/contacts/reach.h"
#include "server/fights/live_fight.h"
#include "server/trainers/lookup.h"

// Those who are already seated are passed over, so that four of one company need name only one partner.
static Player *only_companion(Call *call, const Challenge *challenge, const Player *leader) {
    Player *members[COMPANY_MAX];
    Player *found = NULL;
    int count = 0;
    for (int i = 0, online = company_members(call->runtime, leader, members); i < online; i++) {
        if (challenge_seat_of(challenge, members[i]) == CHALLENGE_SEAT_COUNT) {
            found = members[i];
            count++;
        }
    }
    if (count == 0 && leader == call->player) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You need a partner from your company who is online.");
    } else if (count == 0) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s has no partner from their company online.", leader->account.name);
    } else if (count > 1) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Several could fight beside %s. Name one.", leader->account.name);
    }
    return count == 1 ? found : NULL;
}

static bool seat_named(Call *call, Challenge *challenge, ChallengeSeat seat, const char *field, const char *typed) {
    Player *named = typed && typed[0] != '\0' ? trainers_find_online(call, field, typed) : NULL;
    if (challenge_seat_of(challenge, named) != CHALLENGE_SEAT_COUNT) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Two against two takes four different players.");
    }
    challenge->players[seat].player = named;
    return !call->is_refused;
}

static bool seat_unnamed(Call *call, Challenge *challenge, ChallengeSeat seat, ChallengeSeat leader) {
    if (!challenge->players[seat].player) {
        challenge->players[seat].player = only_companion(call, challenge, challenge->players[leader].player);
    }
    return !call->is_refused;
}

bool pairs_find_partners(Call *call, const ChallengeOffer *offer, Challenge *challenge) {
    return seat_named(call, challenge, CHALLENGERS_PARTNER, "partner", offer->partner) &&
           seat_named(call, challenge, CHALLENGEDS_PARTNER, "foe_partner", offer->foe_partner) &&
           seat_unnamed(call, challenge, CHALLENGERS_PARTNER, CHALLENGER) &&
           seat_unnamed(call, challenge, CHALLENGEDS_PARTNER, CHALLENGED);
}

// A block between two others is their own affair, so the refusal names nobody.
static bool check_blocks(Call *call, const Challenge *challenge) {
    const MatchPlayer *end = challenge->players + CHALLENGE_SEAT_COUNT;
    for (const MatchPlayer *one = challenge->players; one < end && !call->is_refused; one++) {
        reach_check(call, one->player->account.id, one->player->account.name);
    }
    for (const MatchPlayer *one = challenge->players; one < end && !call->is_refused; one++) {
        for (const MatchPlayer *other = one + 1; other < end && !call->is_refused; other++) {
            if (reach_is_blocked(one->player, other->player->account.id)) {
                call_refuse(call, ERROR_NOT_ALLOWED, "Those four cannot be in one fight.");
            }
        }
    }
    return !call->is_refused;
}

static bool check_pair(Call *call, const Player *leader, const Player *partner) {
    if (!company_are_together(leader, partner)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s is not in %s's company.", partner->account.name, leader->account.name);
    } else if (player_is_fighting(partner)) {
        call_refuse(call, ERROR_IN_FIGHT, "%s is in a fight.", partner->account.name);
    }
    return !call->is_refused;
}

bool pairs_check(Call *call, const Challenge *challenge) {
    const MatchPlayer *players = challenge->players;
    return challenge_player_count(challenge) == TEAM_COUNT ||
           (check_blocks(call, challenge) &&
            check_pair(call, players[CHALLENGER].player, players[CHALLENGERS_PARTNER].player) &&
            check_pair(call, players[CHALLENGED].player, players[CHALLENGEDS_PARTNER].player));
}
