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

static bool find_preset(Call *call, const Challenge *challenge, const char *key, const PresetParty **preset) {
    if (matches_find_preset(call, key, preset) && *preset &&
        !(challenge->is_levelled && challenge->kind == MATCH_BATTLE)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A party can be borrowed only for a levelled battle.");
    }
    return !call->is_refused;
}

void handle_challenge_send(Call *call, const ChallengeOffer *params, Empty *result) {
    Challenge challenge = {.from = {.player = call->player, .wants_privacy = params->is_private},
                           .to = trainers_find_online(call, "to", params->to),
                           .kind = params->kind,
                           .is_levelled = params->levelled};
    if (may_challenge(call, challenge.to) && find_preset(call, &challenge, params->borrow, &challenge.from.preset)) {
        call->is_provisional = true;
        challenge_open(call->runtime, challenge);
    }
}

// The caller as they were in their last fight.
static MatchPlayer as_before(const Call *call) {
    const Content *content = call->runtime->content;
    const Match *match = &live_fight_of(call->player)->fight.match;
    MatchPlayer match_player = {.player = call->player, .wants_privacy = match->terms.is_private};
    for (const PresetParty *preset = content->presets; preset < content->presets + content->preset_count; preset++) {
        match_player.preset =
            name_hash(preset->key) == match->seats[player_seat(call->player)].preset ? preset : match_player.preset;
    }
    return match_player;
}

// NULL unless the opponent of the player's last fight is still seated in it.
static const Player *last_opponent(const Player *player) {
    const LiveFight *live = live_fight_of(player);
    return live ? live->players[fight_foe_of(&live->fight, player_seat(player))] : NULL;
}

static void take_up(Runtime *runtime, Challenge *challenge, MatchPlayer second) {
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
    const Seat *seat = &last->seats[fight_foe_of(last, player_seat(call->player))];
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
    MatchPlayer second = {.player = call->player, .wants_privacy = params->is_private};
    if (!challenge || !find_preset(call, challenge, params->borrow, &second.preset)) {
        return;
    }
    if (challenge->is_rematch && !params->borrow && last_opponent(call->player) == challenge->from.player) {
        second.preset = as_before(call).preset;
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
