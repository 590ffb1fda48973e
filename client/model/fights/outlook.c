#include "client/model/fights/outlook.h"

#include "client/model/catalog/catalog.h"
#include "client/model/fights/fight.h"
#include "client/model/trainers/trainer.h"
#include "common/base/number.h"

// A choice that a newer server has added is dropped as it is read, and then the two lists no longer match.
const ForecastView *forecast_of_choice(const FightView *view, const ChoiceView *choice) {
    return view->forecasts_count == view->choices_count ? &view->forecasts[choice - view->choices] : NULL;
}

const ForecastView *forecast_of_action(const FightView *view, Action action) {
    for (int i = 0; i < view->choices_count; i++) {
        if (view->choices[i].action == action) {
            return forecast_of_choice(view, &view->choices[i]);
        }
    }
    return NULL;
}

static Precedence precedence_of(const ForecastView *forecast, const SpeciesView *own, const SpeciesView *foe) {
    if (!own || !foe) {
        return PRECEDENCE_UNKNOWN;
    }
    if (forecast->first) {
        bool outruns_dart = forecast->effect == EFFECT_DART && own->speed > foe->speed;
        return foe->normal.effect == EFFECT_DART && !outruns_dart ? PRECEDENCE_FIRST_UNLESS_DART : PRECEDENCE_FIRST;
    }
    return own->speed == foe->speed && forecast->effect != EFFECT_HEAVE ? PRECEDENCE_TOSS : PRECEDENCE_SECOND;
}

// A warning and not a forecast, so it errs high: no burn takes a third of a creature, and no fuse twice its blow.
static bool may_fall_later(const ForecastView *forecast, const ContenderView *foe) {
    bool burns = forecast->status == STATUS_BURN;
    for (int i = 0; i < foe->statuses_count; i++) {
        burns |= foe->statuses[i] == STATUS_BURN;
    }
    int fuse = foe->fuse_damage == 0 && forecast->effect == EFFECT_FUSE ? 2 * forecast->most : foe->fuse_damage;
    return forecast->most + fuse + (burns ? foe->max_hp / 3 : 0) >= foe->hp;
}

static Felling felling_of(const ForecastView *forecast, const FightView *view, const ContenderView *foe) {
    if (int_max(forecast->most, forecast->if_read) < foe->hp) { // only a catcher needs to be warned of the rest
        return view->kind == FIGHT_WILD && may_fall_later(forecast, foe) ? FELLS_LATER : FELLS_NOT;
    }
    if (foe->trait_ready && foe->trait == TRAIT_STUBBORN) {
        return FELLS_BUT_FOR_STUBBORN;
    }
    return forecast->least >= foe->hp ? FELLS_SURELY : FELLS_MAYBE;
}

static const ForecastView *forecast_against(const FightView *view, Action strike, const ContenderView *foe) {
    for (int i = 0; i < view->choices_count; i++) {
        if (view->choices[i].action == strike && view_target(view, &view->choices[i]) == foe) {
            return forecast_of_choice(view, &view->choices[i]);
        }
    }
    return NULL;
}

Outlook outlook_of(const Client *client, Action strike) {
    return outlook_against(client, strike, &client_fight(client)->view.foe);
}

Outlook outlook_against(const Client *client, Action strike, const ContenderView *foe) {
    const FightView *view = &client_fight(client)->view;
    const SpeciesView *own = catalog_species_view(client, view_actor(view)->species);
    const ForecastView *forecast = forecast_against(view, strike, foe);
    Outlook outlook = {0};
    if (own) {
        outlook.attack = strike == ACTION_SPECIAL ? &own->special : &own->normal;
    }
    if (forecast && forecast->has_least) {
        outlook.forecast = forecast;
        outlook.felling = felling_of(forecast, view, foe);
    }
    if (outlook.forecast && !is_first_battle(client)) {
        outlook.precedence = precedence_of(forecast, own, catalog_species_view(client, foe->species));
    }
    return outlook;
}

int threat_to_actor(const FightView *view) {
    int threat = 0;
    for (int i = 0; i < view->forecasts_count; i++) {
        threat = int_max(threat, view->forecasts[i].threat);
    }
    return threat;
}

bool reserve_has_the_edge(const FightView *view, const ChoiceView *choice) {
    const ForecastView *forecast = forecast_of_choice(view, choice);
    if (!forecast || forecast->deals == 0 || forecast->takes == 0 || choice->slot >= view->team_count) {
        return false;
    }
    if (view->other_foes_count > 0 && view->other_foes->hp > 0) {
        return false; // the two numbers may be about different foes
    }
    int blows_needed = divide_up(view->foe.hp, forecast->deals);
    int blows_borne = divide_up(view->team[choice->slot].hp, forecast->takes);
    return blows_needed < blows_borne + forecast->faster;
}

bool foe_has_the_advantage(const Client *client) {
    const FightView *view = &client_fight(client)->view;
    const SpeciesView *own = catalog_species_view(client, view_actor(view)->species);
    const SpeciesView *foe = catalog_species_view(client, view->foe.species);
    for (int i = 0; own && foe && i < own->weaknesses_count; i++) {
        if (own->weaknesses[i] == foe->normal.type || own->weaknesses[i] == foe->special.type) {
            return true;
        }
    }
    return false;
}

bool is_first_battle(const Client *client) {
    return client_fight(client)->view.kind == FIGHT_RIVAL && !client_trainer(client)->rival.battled;
}
