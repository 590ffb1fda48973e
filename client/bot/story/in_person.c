#include "client/bot/story/in_person.h"

#include "client/model/fights/person_menus.h"
#include "common/fight/duel/careful.h"

static Prospect prospect_of(const FightView *view) {
    ActionForecast special = forecast_in_person(view, ACTION_SPECIAL);
    Prospect prospect = {.max_life = view->you.max_hp,
                         .energy = view->you.energy,
                         .can_pay_for_special = special.count > 0,
                         .special_cost = special.first.cost,
                         .can_parry = forecast_in_person(view, ACTION_PARRY).count > 0,
                         .threats.count = view->threats_count};
    for (int i = 0; i < view->threats_count; i++) {
        const ThreatView *threat = &view->threats[i];
        prospect.threats.list[i] = (Threat){.monster.slot = threat->slot,
                                            .life = threat->hp,
                                            .damage = threat->damage,
                                            .rounds = {threat->rounds_count > 0 ? threat->rounds[0] : 0},
                                            .round_count = threat->rounds_count > 0};
    }
    return prospect;
}

const ChoiceView *choose_in_person(const FightView *view) {
    Choice wanted = {.action = ACTION_AUTO};
    if (view->threats_count > 0) {
        Prospect prospect = prospect_of(view);
        wanted = careful_choice(&prospect);
    }
    if (wanted.action != ACTION_PARRY && forecast_in_person(view, ACTION_HELP).count > 0) {
        wanted = (Choice){.action = ACTION_HELP};
    }
    for (const ChoiceView *choice = view->choices; choice < view->choices + view->choices_count; choice++) {
        if (choice->action == wanted.action && (!choice->has_slot || choice->slot == wanted.target.slot)) {
            return choice;
        }
    }
    return &view->choices[0];
}
