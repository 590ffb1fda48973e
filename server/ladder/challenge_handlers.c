#include "common/fight/picking.h"
#include "server/contacts/approaches.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/fights/live_fight.h"
#include "server/ladder/challenges.h"
#include "server/ladder/state.h"
#include "server/runtime/handlers.h"
#include "server/runtime/players.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"

static bool may_challenge(Call *call, const Player *to) {
    if (to && contacts_check_other(call, to, "challenge") && player_is_fighting(to)) {
        call_refuse(call, ERROR_IN_FIGHT, "%s is in a fight.", to->account.name);
    }
    return to && !call->is_refused;
}

static bool read_team(Call *call, const Challenge *challenge, TeamRequest request, SpeciesList *team) {
    if (entries_read_team(call, challenge->format, request, team) && team->count > 0 &&
        !(challenge->is_levelled && challenge->kind == MATCH_BATTLE)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A party can be borrowed only for a levelled battle.");
    }
    return !call->is_refused;
}

static bool read_format(Call *call, const ChallengeOffer *offer, Challenge *challenge) {
    if (entries_find_format(call, offer->format, &challenge->format) && challenge->format &&
        offer->kind == MATCH_DUEL) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A duel is fought in person, so it has no format.");
    }
    if (!challenge->format && offer->team_count > 0) {
        challenge->format = matches_ladder_format(call->runtime->content, offer->kind);
    }
    challenge->is_levelled = offer->levelled || challenge->format;
    return !call->is_refused;
}

void handle_challenge_send(Call *call, const ChallengeOffer *params, Empty *result) {
    Challenge challenge = {.from = {.player = call->player, .wants_privacy = params->is_private},
                           .to = trainers_find_online(call, "to", params->to),
                           .kind = params->kind};
    if (may_challenge(call, challenge.to) && read_format(call, params, &challenge) &&
        read_team(call, &challenge, TEAM_REQUEST(params), &challenge.from.team) &&
        approach_check(call, APPROACH_CHALLENGE, challenge.to)) {
        call->is_provisional = true;
        challenge_open(call->runtime, challenge);
    }
}

// The caller as they were in their last fight. It refuses the call if what they brought may no longer fight.
static bool read_as_before(Call *call, const Format *format, MatchPlayer *match_player) {
    const Fight *last = &live_fight_of(call->player)->fight;
    Problem problem;
    *match_player =
        (MatchPlayer){call->player, fight_brought_team(last, player_seat(call->player)), last->match.terms.is_private};
    if (format && format->is_dealt) {
        match_player->team.count = 0;
    }
    if (!entries_check_team(call->runtime->content, call->player, format, &match_player->team, &problem)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s", problem.text);
    }
    return !call->is_refused;
}

// NULL unless the opponent of the player's last fight is still seated in it.
static const Player *last_opponent(const Player *player) {
    const LiveFight *live = live_fight_of(player);
    return live ? live->players[fight_foe_of(&live->fight, player_seat(player))] : NULL;
}

static void take_up(Call *call, Challenge *challenge, MatchPlayer second) {
    Challenge agreed = *challenge;
    // The cause is not given, since it would show the challenger's party before the caller has had to choose a team.
    if (!entries_check_team(call->runtime->content, agreed.from.player, agreed.format, &agreed.from.team,
                            &(Problem){""})) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s has changed to a party that the format does not allow.",
                    agreed.from.player->account.name);
        return;
    }
    challenge_end(call->runtime, challenge, CHALLENGE_ACCEPTED);
    Terms terms = agreed.is_levelled ? terms_in_format(agreed.format) : (Terms){0};
    matches_start(call->runtime, agreed.kind, terms, agreed.from, second);
}

void handle_challenge_rematch(Call *call, const Empty *params, Empty *result) {
    const Fight *last = live_fight_of(call->player) ? &live_fight_of(call->player)->fight : NULL;
    if (!last || !last->match.is_between_players) {
        call_refuse(call, ERROR_NOT_FOUND, "Your last fight was not with another player.");
        return;
    }
    // The opponent's seat is emptied when they begin another fight, but the fight remembers who sat there.
    const Seat *seat = &last->seats[fight_foe_of(last, player_seat(call->player))];
    Player *to = players_find_id(call->runtime, seat_owner(seat));
    if (!reach_check(call, seat_owner(seat), seat->name)) {
        return;
    }
    if (!trainer_is_online(to)) {
        call_refuse(call, ERROR_NOT_FOUND, "No trainer called %s is online.", seat->name);
        return;
    }
    const Format *format = content_format_by_id(call->runtime->content, last->match.terms.format);
    if (!format && last->match.terms.format != 0) {
        call_refuse(call, ERROR_NOT_FOUND, "The host has removed that fight's format.");
        return;
    }
    MatchPlayer caller;
    if (!may_challenge(call, to) || !read_as_before(call, format, &caller)) {
        return;
    }
    if (ladder_part(to)->challenge && ladder_part(to)->challenge->to == call->player &&
        ladder_part(to)->challenge->is_rematch) {
        take_up(call, ladder_part(to)->challenge, caller);
    } else if (approach_check(call, APPROACH_CHALLENGE, to)) {
        call->is_provisional = true;
        challenge_open(call->runtime, (Challenge){.from = caller,
                                                  .to = to,
                                                  .kind = fight_match_kind(last),
                                                  .format = format,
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
    if (!challenge) {
        return;
    }
    MatchPlayer second = {.player = call->player};
    bool is_as_before = challenge->is_rematch && team_request_is_empty(TEAM_REQUEST(params)) &&
                        last_opponent(call->player) == challenge->from.player;
    if (is_as_before ? read_as_before(call, challenge->format, &second)
                     : read_team(call, challenge, TEAM_REQUEST(params), &second.team)) {
        second.wants_privacy = params->is_private;
        take_up(call, challenge, second);
    }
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
