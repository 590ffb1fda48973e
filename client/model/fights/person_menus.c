#include "client/model/fights/person_menus.h"

#include "client/model/fights/fight.h"
#include "client/model/trainers/trainer.h"
#include "client/text/fights.h"
#include "client/text/forecasts.h"
#include "client/text/group.h"
#include "common/base/memory.h"
#include "common/base/number.h"

static ForecastView forecast_at(const FightView *view, int index) {
    return index < view->forecasts_count ? view->forecasts[index] : (ForecastView){0};
}

ActionForecast forecast_in_person(const FightView *view, Action action) {
    ActionForecast all = {.action = action,
                          .least_suffered = VALUE_MAX,
                          .least_own_loss = VALUE_MAX,
                          .is_duel = view->kind == FIGHT_DUEL,
                          .is_group = view_is_group(view)};
    for (int i = 0; i < view->choices_count; i++) {
        if (view->choices[i].action == action) {
            ForecastView forecast = forecast_at(view, i);
            all.first = all.count++ == 0 ? forecast : all.first;
            all.least_suffered = int_min(all.least_suffered, forecast.suffers + forecast.allies_suffer);
            all.most_suffered = int_max(all.most_suffered, forecast.suffers + forecast.allies_suffer);
            all.least_own_loss = int_min(all.least_own_loss, forecast.suffers);
        }
    }
    return all;
}

// The value is a place among the view's choices, which hold for the turn.
static void make_choice(Client *client, const MenuRow *row) {
    const FightView *view = &client_fight(client)->view;
    if (row->value < view->choices_count) {
        fight_make_choice(client, view->choices[row->value]);
    }
}

// The subject's value is the Action. Taking no stance is never the better choice, so it comes last.
static void stances_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    static const Stance stances[] = {STANCE_BRACE, STANCE_PRESS, STANCE_NONE};
    const FightView *view = &client_fight(client)->view;
    menu->title = say(TEXT_THEN_WHICH_STANCE);
    menu->is_aside = true;
    for (const Stance *stance = stances; stance < stances + COUNT_OF(stances); stance++) {
        for (int i = 0; i < view->choices_count; i++) {
            if (view->choices[i].action == subject->value && view->choices[i].stance == *stance) {
                ForecastView forecast = forecast_at(view, i);
                bool is_futile = forecast.stops == 0 && forecast.answers == 0;
                MenuRow row = {.run = make_choice, .value = i, .tone = is_futile ? TONE_QUIET : TONE_USUAL};
                menu->cursor += is_futile && *stance == STANCE_BRACE;
                menu_add_worded(menu, row, word_stance_row(client->is_plain, *stance, &forecast));
            }
        }
    }
}

// A monster keeps its key when another falls.
static void targets_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const FightView *view = &client_fight(client)->view;
    menu->title = say(subject->value == ACTION_PARRY ? TEXT_PARRY_WHICH : TEXT_STRIKE_WHICH);
    for (const ThreatView *target = view->threats; target < view->threats + view->threats_count; target++) {
        for (int i = 0; i < view->choices_count; i++) {
            if (view->choices[i].action == subject->value && view->choices[i].slot == target->slot) {
                ForecastView forecast = forecast_at(view, i);
                MenuRow row = {.run = make_choice, .value = i, .key = (char)('1' + target->slot)};
                menu_add_worded(menu, row, word_aim_row(client->is_plain, target, (Action)subject->value, &forecast));
            }
        }
    }
}

static void fallen_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const FightView *view = &client_fight(client)->view;
    menu->title = say(TEXT_HELP_WHOM);
    for (int i = 0; i < view->choices_count; i++) {
        if (view->choices[i].action == ACTION_HELP) {
            ForecastView forecast = forecast_at(view, i);
            menu_add_worded(menu, (MenuRow){.run = make_choice, .value = i},
                            word_help_row(client->is_plain, view_target(view, &view->choices[i]), &forecast));
        }
    }
}

static const ThreatView *first_due(const FightView *view) {
    for (const ThreatView *threat = view->threats; threat < view->threats + view->threats_count; threat++) {
        if (threat->rounds_count > 0 && threat->rounds[0] == 0) {
            return threat;
        }
    }
    return NULL;
}

// One that is not legal is sent all the same, and the server says why not.
static void take_action(Client *client, const MenuRow *row) {
    const ChoiceView *variants[CHOICES_MAX];
    bool is_legal = fight_variants(client, (Action)row->value, variants) > 0;
    fight_make_choice(client, is_legal ? *variants[0] : (ChoiceView){.action = (Action)row->value});
}

static const char *why_not(const FightView *view, Action action) {
    if (action == ACTION_HELP) {
        return view->you.hp > 1 ? TEXT_NOBODY_HAS_FALLEN : refusal_text(REFUSAL_NO_LIFE_TO_SHARE);
    }
    if (action == ACTION_PARRY && !first_due(view)) {
        return TEXT_NO_BLOW_IS_DUE;
    }
    bool can_pay = action == ACTION_PARRY && view->you.energy >= PARRY_COST;
    return refusal_text(can_pay ? REFUSAL_PARRIED_LAST : REFUSAL_NOT_ENOUGH_ENERGY);
}

Sentence advice_in_person(const Client *client, Action action) {
    const FightView *view = &client_fight(client)->view;
    if (action == ACTION_AUTO && view_is_group(view)) {
        return say(TEXT_AUTO_IN_A_GROUP);
    }
    if (action == ACTION_AUTO) {
        return say(view->kind == FIGHT_DUEL ? TEXT_AUTO_IN_A_DUEL : TEXT_AUTO_AGAINST_MONSTERS);
    }
    ActionForecast forecast = forecast_in_person(view, action);
    if (action == ACTION_FORFEIT || (action == ACTION_HELP && forecast.count > 0)) {
        return say("%s", action_advice(action));
    }
    return forecast.count > 0 ? word_action_in_full(&forecast, client_trainer(client)->special.name)
                              : say("%s", why_not(view, action));
}

// --plain gives advice only on request, so its label has what is worth hearing at every turn.
static void add_move(const Client *client, Menu *menu, Action action) {
    const FightView *view = &client_fight(client)->view;
    ActionForecast forecast = forecast_in_person(view, action);
    MenuRow row = {.value = action, .is_unavailable = forecast.count == 0};
    RowWords words = {say("%s", action_label(action)), advice_in_person(client, action)};
    if (forecast.count > 1 && action == ACTION_HELP) {
        row.opens = fallen_menu;
    } else if (forecast.count > 1) {
        row.opens = forecast.is_duel ? stances_menu : targets_menu;
    } else {
        row.run = take_action;
    }
    if (client->is_plain && forecast.count > 0) {
        BriefWords brief = word_in_brief(&forecast);
        add_to_list(&words.label, brief.gain.text);
        add_to_list(&words.label, brief.risk.text);
    } else if (client->is_plain) {
        add_to_list(&words.label, TEXT_REMARK_UNAVAILABLE);
    }
    menu_add_worded(menu, row, words);
}

void add_actions_in_person(const Client *client, Menu *menu) {
    bool is_duel = client_fight(client)->view.kind == FIGHT_DUEL;
    add_move(client, menu, ACTION_ATTACK);
    add_move(client, menu, ACTION_SPECIAL);
    if (!is_duel) {
        add_move(client, menu, ACTION_PARRY);
    }
    if (view_is_group(&client_fight(client)->view)) {
        add_move(client, menu, ACTION_HELP);
    }
    RowWords words = {say("%s", action_label(ACTION_AUTO)), advice_in_person(client, ACTION_AUTO)};
    menu_add_worded(menu, (MenuRow){.run = take_action, .value = ACTION_AUTO}, words);
}
