#include "common/fight/opponent/opponent.h"

#include "common/fight/battle/spots.h"
#include "common/fight/opponent/double_search.h"
#include "common/fight/opponent/greedy.h"
#include "common/fight/opponent/guess.h"

#include <assert.h>

// A gentle opponent makes this share of its choices at random, so that a newcomer's mistakes are not all punished.
enum { GENTLE_SLIP_PERCENT = 35 };

static int weight_of(Controller controller, bool must_replace, int foe_count, Choice choice) {
    if (must_replace || choice.action > ACTION_DEFEND) {
        return must_replace && choice.action == ACTION_SWITCH;
    }
    if (choice.action == ACTION_DEFEND) {
        return foe_count; // to stay as likely as a strike, which is listed for each foe
    }
    return controller == CONTROLLER_WILD && choice.action == ACTION_ATTACK ? 4 : 1;
}

static Choice random_choice(const Battle *battle, const Content *content, SeatId seat, Controller controller,
                            Rng *rng) {
    Choices legal = battle_choices(battle, content, seat, &(Pack){0});
    bool must_replace = battle_is_replacing(battle);
    int foe_count = 1 + battle_has_partner(battle, battle_target(battle, battle_spot_of(battle, seat), 0));
    int total = 0;
    for (int i = 0; i < legal.count; i++) {
        total += weight_of(controller, must_replace, foe_count, legal.list[i]);
    }
    assert(total > 0);
    int draw = rng_between(rng, 1, total);
    int index = -1;
    while (draw > 0) {
        draw -= weight_of(controller, must_replace, foe_count, legal.list[++index]);
    }
    return legal.list[index];
}

SearchPlan opponent_plan(Controller grade) {
    switch (grade) {
    case CONTROLLER_MASTER: return (SearchPlan){.rounds = 900, .reads_habits = true, .weights = &fitted_weights};
    case CONTROLLER_KEEN: return (SearchPlan){.rounds = 1, .reads_habits = true, .weights = &fitted_weights};
    default: return (SearchPlan){.rounds = 1, .never_switches = true, .weights = &fitted_weights};
    }
}

SearchPlan opponent_double_plan(Controller grade) {
    SearchPlan plan = opponent_plan(grade);
    plan.rounds = grade == CONTROLLER_MASTER ? 600 : grade == CONTROLLER_KEEN ? 100 : 1;
    plan.weights = &fitted_double_weights;
    return plan;
}

Choice opponent_choice(const Battle *battle, const Content *content, SeatId seat, Controller controller, Rng *rng) {
    if (controller == CONTROLLER_RANDOM || controller == CONTROLLER_WILD ||
        (controller == CONTROLLER_GENTLE && rng_percent(rng, GENTLE_SLIP_PERCENT))) {
        return random_choice(battle, content, seat, controller, rng);
    }
    if (controller == CONTROLLER_GREEDY) {
        Battle guess = guess_battle(battle, content, seat, rng);
        return greedy_choice(&guess, content, seat);
    }
    SearchPlan plan = battle->is_double ? opponent_double_plan(controller) : opponent_plan(controller);
    return opponent_choice_by_plan(battle, content, seat, plan, rng);
}

Choice opponent_choice_by_plan(const Battle *battle, const Content *content, SeatId seat, SearchPlan plan, Rng *rng) {
    Battle guess = guess_battle(battle, content, seat, rng);
    return (battle->is_double ? double_search_choice : search_choice)(&guess, content, seat, plan, rng);
}
