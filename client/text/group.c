#include "client/text/group.h"

#include "client/text/fights.h"
#include "common/base/number.h"
#include "proto/view_places.h"

static int parries_of(const FightView *view, const ThreatView *threat) {
    const ContenderView *team[PLACES_MAX + 1];
    int parries = 0;
    for (int i = 0, count = view_side(view, SIDE_YOU, team); i < count; i++) {
        const ChoiceView *chosen = &team[i]->chosen;
        parries += team[i]->has_chosen && chosen->action == ACTION_PARRY && chosen->slot == threat->slot;
    }
    return parries;
}

int damage_due_at(const FightView *view, int place) {
    int damage = 0;
    for (int i = 0; i < view->threats_count; i++) {
        const ThreatView *threat = &view->threats[i];
        if (threat->target_place == place && threat->rounds_count > 0 && threat->rounds[0] == 0) {
            damage += threat->damage * int_max(0, threat->blows - parries_of(view, threat));
        }
    }
    return damage;
}

static const char *target_name(const FightView *view, const ChoiceView *chosen) {
    if (chosen->action == ACTION_HELP) {
        return view_target(view, chosen)->name;
    }
    return chosen->slot < view->foes_count ? view->foes[chosen->slot].name : view->foe.name;
}

// A monster goes by the last word of its name.
Sentence word_order_briefly(const FightView *view, const ContenderView *trainer) {
    const char *name = target_name(view, &trainer->chosen);
    for (const char *letter = name; *letter != '\0' && trainer->chosen.action != ACTION_HELP; letter++) {
        name = *letter == ' ' ? letter + 1 : name;
    }
    return say("%s %s", action_label(trainer->chosen.action), name);
}

Sentence word_order(const FightView *view, const ContenderView *trainer) {
    const char *target = target_name(view, &trainer->chosen);
    switch (trainer->chosen.action) {
    case ACTION_ATTACK: return say("%s will attack the %s.", trainer->name, target);
    case ACTION_SPECIAL: return say("%s will use a special on the %s.", trainer->name, target);
    case ACTION_PARRY: return say("%s will parry the %s.", trainer->name, target);
    case ACTION_HELP: return say("%s will help %s up.", trainer->name, target);
    default: return say("%s is ready.", trainer->name);
    }
}

Sentence word_waiting_in_group(const FightView *view) {
    Sentence awaited = {""};
    for (int i = 0; i < view->allies_count; i++) {
        const ContenderView *ally = &view->allies[i];
        add_to_list(&awaited, ally->hp > 0 && !ally->has_chosen ? ally->name : "");
    }
    Sentence told = say("%s", view->you.hp > 0 ? "" : "You have fallen, but a friend can help you up.");
    add_sentence(&told, awaited.text[0] != '\0' ? say("Waiting for %s.", awaited.text).text : "");
    return told;
}

Sentence word_trainer_in_group(const ContenderView *trainer, bool is_own) {
    Sentence who = say(trainer->by_computer ? "%s, played by the computer" : "%s", is_own ? "You" : trainer->name);
    return trainer->hp > 0
               ? say("%s: %d of %d life, %d energy.", who.text, trainer->hp, trainer->max_hp, trainer->energy)
               : say("%s: fallen.", who.text);
}

RowWords word_help_row(bool is_plain, const ContenderView *fallen, const ForecastView *forecast) {
    Sentence outcome = say("rises with %d life, for %d of yours", forecast->heals, forecast->cost);
    return (RowWords){is_plain ? say("%s", fallen->name) : say("%s: %s", fallen->name, outcome.text), outcome};
}
