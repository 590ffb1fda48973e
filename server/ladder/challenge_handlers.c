#include "server/contacts/contacts.h"
#include "server/fights/live_fight.h"
#include "server/ladder/challenges.h"
#include "server/ladder/state.h"
#include "server/runtime/handlers.h"
#include "server/runtime/players.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"

static bool may_challenge(Call *call, const Player *to) {
    if (to && contacts_check_approach(call, to, "challenge") && player_is_fighting(to)) {
        call_refuse(call, ERROR_IN_FIGHT, "%s is in a fight.", to->account.name);
    }
    return to && !call->is_refused;
}

static bool find_loan(Call *call, const Challenge *challenge, const char *key, const Loan **loan) {
    if (matches_find_loan(call, key, loan) && *loan && !(challenge->is_levelled && challenge->kind == MATCH_BATTLE)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A party can be borrowed only for a levelled battle.");
    }
    return !call->is_refused;
}

void handle_challenge_send(Call *call, const ChallengeOffer *params, Empty *result) {
    Challenge challenge = {.from = {.player = call->player, .wants_privacy = params->is_private},
                           .to = trainers_find_online(call, "to", params->to),
                           .kind = params->kind,
                           .is_levelled = params->levelled};
    if (may_challenge(call, challenge.to) && find_loan(call, &challenge, params->borrow, &challenge.from.loan)) {
        call->is_provisional = true;
        challenge_open(call->runtime, challenge);
    }
}

// The caller as they were in their last fight.
static Contestant as_before(const Call *call) {
    const Content *content = call->runtime->content;
    const Match *match = &live_fight_of(call->player)->fight.match;
    Contestant contestant = {.player = call->player, .wants_privacy = match->terms.is_private};
    for (const Loan *loan = content->loans; loan < content->loans + content->loan_count; loan++) {
        contestant.loan = name_hash(loan->key) == match->sides[player_side(call->player)].loan ? loan : contestant.loan;
    }
    return contestant;
}

static void take_up(Runtime *runtime, Challenge *challenge, Contestant second) {
    Challenge agreed = *challenge;
    challenge_end(runtime, challenge, CHALLENGE_ACCEPTED);
    matches_start(runtime, agreed.kind, (Terms){.is_levelled = agreed.is_levelled}, agreed.from, second);
}

void handle_challenge_rematch(Call *call, const Empty *params, Empty *result) {
    const Fight *last = live_fight_of(call->player) ? &live_fight_of(call->player)->fight : NULL;
    if (!last || !last->match.is_between_players) {
        call_refuse(call, ERROR_NOT_FOUND, "Your last fight was not with another player.");
        return;
    }
    // The opponent's seat is emptied when they begin another fight, but the fight remembers who sat there.
    const Seat *seat = &last->seats[side_other(player_side(call->player))];
    Player *to = players_find_id(call->runtime, seat->player != 0 ? seat->player : seat->departed);
    if (!trainer_is_online(to)) {
        call_refuse(call, ERROR_NOT_FOUND, "No trainer called %s is online.", seat->name);
        return;
    }
    if (!may_challenge(call, to)) {
        return;
    }
    if (ladder_part(to)->challenge && ladder_part(to)->challenge->to == call->player &&
        ladder_part(to)->challenge->is_rematch) {
        take_up(call->runtime, ladder_part(to)->challenge, as_before(call));
    } else {
        call->is_provisional = true;
        challenge_open(call->runtime, (Challenge){.from = as_before(call),
                                                  .to = to,
                                                  .kind = fight_match_kind(last),
                                                  .is_levelled = last->match.terms.is_levelled,
                                                  .is_rematch = true});
    }
}

static Challenge *find_challenge(Call *call, const ChallengeAnswer *answer) {
    const Player *from = trainers_find_online(call, "from", answer->from);
    if (from && !(ladder_part(from)->challenge && ladder_part(from)->challenge->to == call->player)) {
        call_refuse(call, ERROR_NOT_FOUND, "%s has no challenge open to you.", from->account.name);
    } else if (from && answer->id != 0 && answer->id != ladder_part(from)->challenge->id) {
        call_refuse(call, ERROR_NOT_FOUND, "%s has changed the challenge. Look at its terms again.",
                    from->account.name);
    }
    return from && !call->is_refused ? ladder_part(from)->challenge : NULL;
}

void handle_challenge_accept(Call *call, const ChallengeAnswer *params, Empty *result) {
    Challenge *challenge = find_challenge(call, params);
    Contestant second = {.player = call->player, .wants_privacy = params->is_private};
    if (!challenge || !find_loan(call, challenge, params->borrow, &second.loan)) {
        return;
    }
    if (challenge->is_rematch && !params->borrow && player_opponent(call->player) == challenge->from.player) {
        second.loan = as_before(call).loan;
    }
    take_up(call->runtime, challenge, second);
}

void handle_challenge_decline(Call *call, const ChallengeAnswer *params, Empty *result) {
    Challenge *challenge = find_challenge(call, params);
    if (challenge) {
        challenge_end(call->runtime, challenge, CHALLENGE_DECLINED);
    }
}

void handle_challenge_withdraw(Call *call, const Empty *params, Empty *result) {
    if (ladder_part(call->player)->challenge) {
        challenge_end(call->runtime, ladder_part(call->player)->challenge, CHALLENGE_WITHDRAWN);
    } else {
        call_refuse(call, ERROR_NOT_FOUND, "You have no challenge open.");
    }
}
