#include "server/runtime/handlers.h"
#include "proto/fight_views.h"
#include "server/fights/fights.h"
#include "server/trainers/trainers.h"

void handle_battle_rival(Call *call, const Empty *params, Empty *result) {
    Fight fight = setup_rival_battle(trainers_participant(call->player), call->runtime->content, &call->runtime->rng);
    fights_start(call->runtime, &fight);
}

void handle_battle_get(Call *call, const Empty *params, FightView *result) {
    *result = fights_view(call->runtime, call->player, NULL);
}

static bool is_own_fight(Call *call, FightId id) {
    if (live_fight_of(call->player)->fight.id != id) {
        call_refuse(call, ERROR_NOT_FOUND, "That is not your current fight.");
    }
    return !call->is_refused;
}

static void report(Call *call, Refusal refusal) {
    if (refusal != REFUSAL_NONE) {
        call_refuse(call, refusal_error(refusal), "%s", refusal_text(refusal));
    }
}

static bool is_waiting(const Call *call) {
    const Player *player = call->player;
    return player_is_fighting(player) &&
           fight_choices(&live_fight_of(player)->fight, call->runtime->content, player_seat(player), &(Pack){0})
                   .count == 0;
}

void handle_battle_choose(Call *call, const FightChoice *params, Empty *result) {
    int turn = live_fight_of(call->player)->fight.turn;
    Choice choice;
    Problem problem;
    if (!choice_from_view(&params->choice, &choice, &problem)) {
        call_refuse(call, ERROR_BAD_PARAMS, "%s", problem.text);
    } else if (!is_own_fight(call, params->id)) {
        return;
    } else if (params->turn != turn) {
        call_refuse(call, ERROR_STALE_TURN, "The fight is at turn %d, not %d.", turn, params->turn);
    } else if (choice.action == ACTION_FORFEIT && is_waiting(call)) {
        report(call, REFUSAL_WAITING); // it is not among the choices; battle.forfeit is for this
    } else {
        choice = choice_in_fight(choice, &live_fight_of(call->player)->fight, player_seat(call->player));
        report(call, fights_choose(call->runtime, call->player, choice));
    }
}

void handle_battle_forfeit(Call *call, const FightRef *params, Empty *result) {
    if (is_own_fight(call, params->id)) {
        report(call, fights_choose(call->runtime, call->player, (Choice){.action = ACTION_FORFEIT}));
    }
}
