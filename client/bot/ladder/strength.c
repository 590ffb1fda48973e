#include "client/bot/ladder/strength.h"

#include "client/bot/story/in_person.h"
#include "client/bot/story/tactics.h"
#include "client/model/fights/fight.h"

DEFINE_WORDS(strength_words, "easy", "fair", "hard");

static int worth_of(Strength strength, const FightView *view, int index) {
    Action action = view->choices[index].action;
    bool is_blow = action == ACTION_ATTACK || action == ACTION_SPECIAL;
    if (strength == STRENGTH_EASY) {
        return is_blow || action == ACTION_DEFEND;
    }
    ForecastView forecast = index < view->forecasts_count ? view->forecasts[index] : (ForecastView){0};
    return is_blow ? VALUE_MAX + forecast.least : forecast.deals;
}

// Equals are equally likely, so that a stance in a duel cannot be foreseen.
static const ChoiceView *worthiest(Strength strength, const FightView *view, Rng *rng) {
    int best = 0;
    int equals = 1;
    for (int i = 1; i < view->choices_count; i++) {
        int lead = worth_of(strength, view, i) - worth_of(strength, view, best);
        equals = lead > 0 ? 1 : equals + (lead == 0);
        best = lead >= 0 && rng_between(rng, 1, equals) == 1 ? i : best;
    }
    return &view->choices[best];
}

const ChoiceView *strength_choose(Strength strength, Client *client, Rng *rng) {
    const FightView *view = &client_fight(client)->view;
    if (strength != STRENGTH_HARD || view->pick > 0) {
        return worthiest(strength, view, rng);
    }
    return fight_kind_is_in_person(view->kind) ? choose_in_person(view) : tactics_choose(client, STYLE_HEEDFUL, rng);
}
