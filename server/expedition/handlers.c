// Setting out, choosing on the way, and giving up.
#include "server/runtime/handlers.h"
#include "server/company/company.h"
#include "server/expedition/boards.h"
#include "server/expedition/progress.h"
#include "server/fights/live_fight.h"
#include "server/penalties/penalties.h"

static bool check_seed_is_open(Call *call, const Seed *seed) {
    int day = 0;
    return !seed_names_day(seed, &day) || boards_check_day_is_open(call, day);
}

// A company is shown its seed, so one that is typed is the player's own words.
static bool may_show_seed(Call *call, const Seed *seed) {
    if (!seed_names_day(seed, &(int){0}) && penalty_on_player(call->runtime, call->player, PENALTY_MUTE, NULL)) {
        call_refuse(call, ERROR_MUTED, "You cannot name a company's seed while you are muted.");
    }
    return !call->is_refused;
}

static bool read_seed(Call *call, const ExpeditionStart *params, Seed *seed) {
    Problem problem;
    if (params->seed && !seed_parse(params->seed, seed, &problem)) {
        call_refuse_field(call, "seed", &problem);
        return false;
    }
    if (!params->seed) {
        bool is_invented = params->endless || params->together || params->any_seed;
        *seed = is_invented ? seed_invent(&call->runtime->rng) : seed_of_day(day_of_time(call->runtime->now.wall_s));
    }
    return !params->seed || !params->together || may_show_seed(call, seed);
}

// Today's seed, alone and to the keeper, is the scored try for a player who has not had it.
static bool plan_outing(Call *call, const ExpeditionStart *params, Outing *outing) {
    Runtime *runtime = call->runtime;
    int today = day_of_time(runtime->now.wall_s);
    Seed seed;
    if (!read_seed(call, params, &seed)) {
        return false;
    }
    bool is_todays = !params->endless && !params->together && text_equal(seed.text, seed_of_day(today).text);
    if (!is_todays && !check_seed_is_open(call, &seed)) {
        return false;
    }
    *outing = (Outing){.run = expedition_begin(&seed, params->endless, &runtime->rng),
                       .day = today,
                       .is_scored = is_todays && !boards_has_tried(call->player, today)};
    return true;
}

static void leave_company_run(Runtime *runtime, HeldOuting held, const Player *player) {
    if (held.shared && outings_part(runtime, held.shared, player->account.id)) {
        progress_note_change(runtime, held);
    }
}

static void start_alone(Call *call, const ExpeditionStart *params) {
    HeldOuting own = outings_own(call->player);
    Outing outing;
    if (!plan_outing(call, params, &outing)) {
        return;
    }
    leave_company_run(call->runtime, outings_current(call->runtime, call->player), call->player);
    *own.outing = outing;
    if (outing.is_scored) {
        own_outing_to_change(call->player)->scored_day = outing.day;
    }
    outings_save(call->runtime, own);
}

static void start_together(Call *call, const ExpeditionStart *params) {
    Runtime *runtime = call->runtime;
    PlayerId id = call->player->account.id;
    HeldOuting held = outings_of_company(runtime, id);
    Outing outing;
    if (!company_of(runtime, id)) {
        call_refuse(call, ERROR_NOT_FOUND, "You are in no company.");
    } else if (!outing_is_under_way(held.outing)) {
        if (plan_outing(call, params, &outing)) {
            progress_note_change(runtime, outings_share(runtime, call->player, &outing));
        }
    } else if (check_seed_is_open(call, &held.outing->run.seed)) {
        outings_join(runtime, held.shared, id);
        progress_note_change(runtime, held);
    }
}

void handle_expedition_start(Call *call, const ExpeditionStart *params, ExpeditionView *result) {
    HeldOuting current = outings_current(call->runtime, call->player);
    bool is_under_way = outing_is_under_way(current.outing);
    bool asks_for_another = params->seed || params->endless || params->any_seed;
    if (is_under_way && !asks_for_another && (current.shared || !params->together)) {
        // The run goes on.
    } else if (player_is_fighting(call->player)) {
        call_refuse(call, ERROR_IN_FIGHT, "Finish your fight first.");
    } else if (params->together && (!current.shared || !is_under_way)) {
        start_together(call, params);
    } else if (!is_under_way && !outing_is_under_way(outings_own(call->player).outing)) {
        start_alone(call, params);
    } else if (!is_under_way && !asks_for_another) {
        leave_company_run(call->runtime, current, call->player); // it is over, and their own has waited
    } else {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have an expedition under way. Finish it, or give it up, first.");
    }
    *result = progress_view(call->runtime, call->player);
}

void handle_expedition_get(Call *call, const Empty *params, ExpeditionView *result) {
    *result = progress_view(call->runtime, call->player);
}

// Its outing is NULL after a refusal.
static HeldOuting find_under_way(Call *call) {
    HeldOuting held = outings_current(call->runtime, call->player);
    if (!outing_is_under_way(held.outing)) {
        call_refuse(call, ERROR_NOT_FOUND, "You have no expedition under way.");
        return (HeldOuting){0};
    }
    return held;
}

static bool take(Call *call, HeldOuting held, const RunOptionView *wanted) {
    Expedition *run = &held.outing->run;
    if (wanted->action == RUN_ACTION_RESUME && outings_is_stranded(call->runtime, held)) {
        run->step++;
        return true;
    }
    RunOptions options = expedition_options(run, call->runtime->content);
    for (const RunOption *option = options.list; option < options.list + options.count; option++) {
        if (option->action == wanted->action && option->index == wanted->index && !option->is_out_of_reach) {
            expedition_take(run, call->runtime->content, option);
            return true;
        }
    }
    return false;
}

void handle_expedition_choose(Call *call, const ExpeditionChoice *params, ExpeditionView *result) {
    HeldOuting held = find_under_way(call);
    if (!held.outing) {
        return;
    }
    if (params->option.step != 0 && params->option.step != held.outing->run.step) {
        call_refuse(call, ERROR_STALE_TURN, "The expedition has moved on since that was offered.");
    } else if (!take(call, held, &params->option)) {
        call_refuse(call, ERROR_ILLEGAL_CHOICE, "That is not one of your options now.");
    } else {
        if (held.outing->run.phase == RUN_FIGHTING) {
            progress_begin_fight(call->runtime, held);
        }
        progress_note_change(call->runtime, held);
        *result = progress_view(call->runtime, call->player);
    }
}

void handle_expedition_lead(Call *call, const ExpeditionLead *params, ExpeditionView *result) {
    HeldOuting held = find_under_way(call);
    if (!held.outing) {
        return;
    }
    if (held.outing->run.phase == RUN_FIGHTING) {
        call_refuse(call, ERROR_IN_FIGHT, "The party is in a fight.");
    } else if (!expedition_lead_with(&held.outing->run, params->slot)) {
        call_refuse(call, ERROR_ILLEGAL_CHOICE, "Only a creature that is standing can lead.");
    } else {
        progress_note_change(call->runtime, held);
        *result = progress_view(call->runtime, call->player);
    }
}

void handle_expedition_leave(Call *call, const Empty *params, ExpeditionView *result) {
    HeldOuting held = outings_current(call->runtime, call->player);
    if (held.shared) {
        leave_company_run(call->runtime, held, call->player);
    } else if (find_under_way(call).outing) {
        expedition_end(&held.outing->run, call->runtime->content, RUN_ABANDONED);
        progress_note_change(call->runtime, held);
    }
    *result = progress_view(call->runtime, call->player);
}
