#include "client/model/hints/lessons.h"

#include "client/model/catalog/catalog.h"
#include "client/model/fights/fight.h"
#include "client/model/fights/outlook.h"
#include "client/model/trainers/trainer.h"
#include "common/fight/duel/careful.h"

static bool has_effect(const SpeciesView *species) {
    return species && (species->normal.effect != EFFECT_NONE || species->special.effect != EFFECT_NONE);
}

static bool has_trait(const SpeciesView *species) {
    return species && species->has_trait;
}

static bool is_under_lasting_effect(const ContenderView *contender) {
    return contender->hushed > 0 || contender->tethered > 0 || contender->fuse > 1 || contender->awning;
}

static bool may_bolt(const FightView *view) {
    const ForecastView *forecast = forecast_of_action(view, ACTION_HOLD_BACK);
    return forecast && forecast->bolt_percent > 0;
}

static bool has_better_reserve(const Client *client) {
    const ChoiceView *reserves[CHOICES_MAX];
    int count = fight_variants(client, ACTION_SWITCH, reserves);
    for (int i = 0; i < count; i++) {
        if (reserve_has_the_edge(&client_fight(client)->view, reserves[i])) {
            return true;
        }
    }
    return false;
}

static bool can_parry_heavy_blow(const FightView *view) {
    const ForecastView *parry = forecast_of_action(view, ACTION_PARRY);
    return parry && blow_is_heavy(parry->stops, view->you.max_hp);
}

static bool is_held_back(const Client *client, const FightView *view) {
    const ForecastView *attack = forecast_of_action(view, ACTION_ATTACK);
    return view_is_group(view) && attack && attack->least < client_trainer(client)->strength;
}

bool lesson_matters(const Client *client, Lesson lesson) {
    const FightView *view = &client_fight(client)->view;
    const SpeciesView *own = catalog_species_view(client, view_actor(view)->species);
    const SpeciesView *foe = catalog_species_view(client, view->foe.species);
    switch (lesson) {
    case LESSON_FUSE: return view_actor(view)->fuse == 1 && forecast_of_action(view, ACTION_DEFEND);
    case LESSON_BOLTING: return may_bolt(view);
    case LESSON_FIERCE: return view->foe.has_temper && view->foe.temper == TEMPER_FIERCE;
    case LESSON_LASTING: return is_under_lasting_effect(&view->you) || is_under_lasting_effect(&view->foe);
    case LESSON_GLOW: return view->you.glow != 0 || view->foe.glow != 0;
    case LESSON_EFFECTS: return has_effect(own) || has_effect(foe);
    case LESSON_TRAITS: return has_trait(own) || has_trait(foe);
    case LESSON_SLIP: return forecast_of_action(view, ACTION_SLIP) != NULL;
    case LESSON_SWITCHING: return foe_has_the_advantage(client) && has_better_reserve(client);
    case LESSON_PARRYING: return can_parry_heavy_blow(view);
    case LESSON_STANCES: return view->kind == FIGHT_DUEL;
    case LESSON_BLOWS: return view->threats_count > 0;
    case LESSON_FLURRIES: return view_is_group(view);
    case LESSON_HELPING: return forecast_of_action(view, ACTION_HELP) != NULL;
    case LESSON_VETERAN: return is_held_back(client, view);
    case LESSON_COUNT: break;
    }
    return false;
}
