#include "common/fight/doubles.h"
#include "common/fight/picking.h"
#include "server/contacts/approaches.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/directory/directory.h"
#include "server/fights/live_fight.h"
#include "server/ladder/challenges.h"
#include "server/ladder/pairs.h"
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

static bool read_doubling(Call *call, const ChallengeOffer *offer, Challenge *challenge) {
    bool is_pairs = offer->pairs || offer->partner || offer->foe_partner;
    challenge->is_double = offer->is_double || is_pairs;
    if (challenge->is_double && offer->kind == MATCH_DUEL) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A duel is fought in person, so it cannot be a double battle.");
    } else if (is_pairs && challenge->format) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Two against two has no format or team. Each may borrow a party.");
    }
    return !call->is_refused && (!is_pairs || pairs_find_partners(call, offer, challenge));
}

static void open_if_welcome(Call *call, const Challenge *challenge) {
    bool is_welcome = pairs_check(call, challenge);
    for (int seat = CHALLENGED; seat < challenge_player_count(challenge) && is_welcome; seat++) {
        is_welcome = approach_check(call, APPROACH_CHALLENGE, challenge->players[seat].player);
    }
    if (is_welcome) {
        call->is_provisional = true;
        challenge_open(call->runtime, *challenge);
    }
}

void handle_challenge_send(Call *call, const ChallengeOffer *params, Empty *result) {
    Player *to = trainers_meet_online(call, "to", params->to);
    Challenge challenge = {.players = {{.player = call->player, .wants_privacy = params->is_private}, {.player = to}},
                           .kind = params->kind};
    if (may_challenge(call, to) && read_format(call, params, &challenge) && read_doubling(call, params, &challenge) &&
        read_team(call, &challenge, TEAM_REQUEST(params), &challenge.players[CHALLENGER].team)) {
        open_if_welcome(call, &challenge);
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

// Whether both are still seated in the player's last fight.
static bool were_in_one_fight(const Player *player, const Player *other) {
    return live_fight_of(player) && live_fight_of(player) == live_fight_of(other);
}

static void take_up(Call *call, Challenge *challenge, MatchPlayer caller) {
    const MatchPlayer *from = &challenge->players[CHALLENGER];
    // The cause is not given, since it would show the challenger's party before the caller has had to choose a team.
    if (!entries_check_team(call->runtime->content, from->player, challenge->format, &from->team, &(Problem){""})) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s has changed to a party that the format does not allow.",
                    from->player->account.name);
    } else if (pairs_check(call, challenge)) {
        challenge_agree(call->runtime, challenge, caller);
    }
}

// Seats everyone of the caller's last fight. A seat is emptied when its player begins another fight, but the fight
// remembers who sat there.
static bool gather_again(Call *call, const Fight *last, Challenge *challenge) {
    SeatId own = player_seat(call->player);
    for (SeatId id = 0; id < last->seat_count && !call->is_refused; id++) {
        const Seat *seat = &last->seats[id];
        Player *player = players_find_id(call->runtime, seat_owner(seat));
        if (id == own || !reach_check(call, seat_owner(seat), seat->name)) {
            continue;
        }
        if (!trainer_is_online(player)) {
            trainers_refuse_absent(call, directory_find_id(call->runtime, seat_owner(seat)), seat->name);
        }
        ChallengeSeat foes_seat = challenge->players[CHALLENGED].player ? CHALLENGEDS_PARTNER : CHALLENGED;
        challenge->players[fight_are_allies(last, id, own) ? CHALLENGERS_PARTNER : foes_seat].player = player;
    }
    return !call->is_refused;
}

// The rematch that another of those players has already asked the caller for, or NULL.
static Challenge *rematch_offered(const Challenge *wanted) {
    for (int seat = CHALLENGED; seat < challenge_player_count(wanted); seat++) {
        Challenge *offered = challenge_between(wanted->players[seat].player, wanted->players[CHALLENGER].player);
        if (offered && offered->is_rematch) {
            return offered;
        }
    }
    return NULL;
}

void handle_challenge_rematch(Call *call, const Empty *params, Empty *result) {
    const Fight *last = live_fight_of(call->player) ? &live_fight_of(call->player)->fight : NULL;
    if (!last || !last->match.is_between_players) {
        call_refuse(call, ERROR_NOT_FOUND, "Your last fight was not with another player.");
        return;
    }
    Challenge again = {.kind = fight_match_kind(last),
                       .format = content_format_by_id(call->runtime->content, last->match.terms.format),
                       .is_double = fight_is_double(last),
                       .is_levelled = last->match.terms.is_levelled,
                       .is_rematch = true};
    if (!gather_again(call, last, &again)) {
        return;
    }
    if (!again.format && last->match.terms.format != 0) {
        call_refuse(call, ERROR_NOT_FOUND, "The host has removed that fight's format.");
        return;
    }
    if (!may_challenge(call, again.players[CHALLENGED].player) ||
        !read_as_before(call, again.format, &again.players[CHALLENGER])) {
        return;
    }
    Challenge *offered = rematch_offered(&again);
    if (offered) {
        take_up(call, offered, again.players[CHALLENGER]);
    } else {
        open_if_welcome(call, &again);
    }
}

static Challenge *find_challenge(Call *call, const ChallengeAnswer *answer) {
    const Player *from = trainers_find_online(call, "from", answer->from);
    if (from && !challenge_between(from, call->player)) {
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
                        were_in_one_fight(call->player, challenge->players[CHALLENGER].player);
    if (is_as_before ? read_as_before(call, challenge->format, &second)
                     : read_team(call, challenge, TEAM_REQUEST(params), &second.team)) {
        second.wants_privacy = params->is_private;
        take_up(call, challenge, second);
    }
}

void handle_challenge_decline(Call *call, const ChallengeAnswer *params, Empty *result) {
    Challenge *challenge = find_challenge(call, params);
    if (challenge) {
        challenge_decline(call->runtime, challenge, call->player);
    }
}

void handle_challenge_withdraw(Call *call, const Empty *params, Empty *result) {
    if (ladder_part(call->player)->challenge) {
        challenge_end(call->runtime, ladder_part(call->player)->challenge, CHALLENGE_WITHDRAWN);
    } else {
        call_refuse(call, ERROR_NOT_FOUND, "You have no challenge open.");
    }
}
