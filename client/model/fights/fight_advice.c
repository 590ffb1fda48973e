#include "client/model/fights/fight_advice.h"

#include "client/model/fights/fight.h"
#include "client/model/fights/outlook.h"
#include "client/model/fights/person_menus.h"
#include "client/text/doubles.h"
#include "client/text/fights.h"
#include "client/text/trainers.h"

static Remarks one_remark(RemarkTone tone, const char *text) {
    Remarks remarks = {0};
    remarks_add(&remarks, tone, text);
    return remarks;
}

static bool is_strike(Action action) {
    return action == ACTION_ATTACK || action == ACTION_SPECIAL || action == ACTION_HOLD_BACK;
}

static bool is_open(const Client *client, Action action) {
    const ChoiceView *variants[CHOICES_MAX];
    return fight_variants(client, action, variants) > 0;
}

static int target_count(const Client *client, Action strike) {
    const ChoiceView *variants[CHOICES_MAX];
    return fight_variants(client, strike, variants);
}

static Remarks advice_in_battle(const Client *client, Action action) {
    const FightView *view = &client_fight(client)->view;
    Sentence hindrance = word_hindrance(view_actor(view), action).advice;
    if (hindrance.text[0] != '\0' && !is_open(client, action)) {
        return one_remark(REMARK_URGENT, hindrance.text);
    }
    Outlook outlook = is_strike(action) ? outlook_of(client, action) : (Outlook){0};
    if (outlook.forecast && target_count(client, action) > 1) {
        return word_outlook_for_any_foe(&outlook);
    }
    Remarks advice = word_outlook(&outlook, action, client->is_plain);
    remarks_add(&advice, REMARK_USUAL, outlook.forecast ? "" : action_advice(action));
    const ForecastView *forecast = forecast_of_action(view, action);
    if (forecast && (action == ACTION_HOLD_BACK || action == ACTION_LANTERN)) {
        remarks_add(&advice, forecast->bolt_percent > 0 ? REMARK_URGENT : REMARK_USUAL,
                    word_provocation(&view->foe, forecast->bolt_percent).text);
    }
    return advice;
}

Remarks fight_advice(const Client *client, Action action) {
    const FightView *view = &client_fight(client)->view;
    if (action == ACTION_FORFEIT && (view->has_clock || view->expedition)) {
        return one_remark(REMARK_USUAL, word_forfeit_advice(view).text);
    }
    if (!fight_kind_is_in_person(view->kind)) {
        return advice_in_battle(client, action);
    }
    return one_remark(REMARK_USUAL, advice_in_person(client, action).text);
}

static void add_outlook(Sentence *label, const Client *client, Action strike) {
    Outlook outlook = outlook_of(client, strike);
    if (!outlook.forecast) {
        return;
    }
    add_to_list(label, say(TEXT_DAMAGE, word_damage_range(outlook.forecast, true).text).text);
    add_to_list(label, outlook.forecast->advantage ? TEXT_STRONG_AGAINST_IT : "");
    Remarks tags = word_outlook_tags(&outlook, strike);
    for (int i = 0; i < tags.count && !is_first_battle(client); i++) {
        add_to_list(label, tags.list[i].text);
    }
}

static void add_targets(Sentence *label, const Client *client, Action strike) {
    const ChoiceView *variants[CHOICES_MAX];
    for (int i = 0, count = fight_variants(client, strike, variants); i < count; i++) {
        const ContenderView *foe = view_target(&client_fight(client)->view, variants[i]);
        const ForecastView *forecast = outlook_against(client, strike, foe).forecast;
        add_to_list(label, forecast ? say(TEXT_DAMAGE_TO, word_damage_range(forecast, true).text,
                                          word_one_of_two(&client_fight(client)->view, foe).text)
                                          .text
                                    : "");
    }
}

static void add_odds(Sentence *label, const Client *client) {
    const ChoiceView *lanterns[CHOICES_MAX];
    int count = fight_variants(client, ACTION_LANTERN, lanterns);
    for (int i = 0; i < count; i++) {
        add_to_list(label, say("%s %d%%", lantern_name(lanterns[i]->lantern), odds_percent(lanterns[i]->odds)).text);
    }
    const ForecastView *forecast = forecast_of_action(&client_fight(client)->view, ACTION_LANTERN);
    if (forecast && forecast->bolt_percent > 0) {
        add_to_list(label, say(TEXT_ELSE_IT_MAY_BOLT, forecast->bolt_percent).text);
    }
}

Sentence label_with_remarks(const Client *client, Action action) {
    const FightView *view = &client_fight(client)->view;
    Sentence label = say("%s", action_label(action));
    if (!is_open(client, action) && action != ACTION_FORFEIT) {
        add_to_list(&label, TEXT_REMARK_UNAVAILABLE);
        add_to_list(&label, word_hindrance(view_actor(view), action).label.text);
    } else if (action == ACTION_LANTERN) {
        add_odds(&label, client);
    } else if (is_strike(action) && target_count(client, action) > 1) {
        add_targets(&label, client, action);
    } else if (is_strike(action)) {
        add_outlook(&label, client, action);
    } else if (action == ACTION_DEFEND && !is_first_battle(client)) {
        int threat = threat_to_actor(view);
        add_to_list(&label, threat > 0 ? say(TEXT_REMARK_THREAT, threat).text : "");
    }
    return label;
}
