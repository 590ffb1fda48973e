#include "client/text/doubles.h"

#include "client/text/fights.h"
#include "common/base/number.h"
#include "proto/view_places.h"

const char *trainer_at(const FightView *view, Side side, int place) {
    const ContenderView *contender = view_at_place(view, place);
    return contender && contender->trainer ? contender->trainer : side_name(view, side);
}

Sentence word_team_name(const FightView *view, Side side) {
    const ContenderView *out[PLACES_MAX + 1];
    if (!view_is_double(view) || view_side(view, side, out) < 2) {
        return say("%s", side_name(view, side));
    }
    const char *first = trainer_at(view, side, out[0]->place);
    const char *second = trainer_at(view, side, out[1]->place);
    return text_equal(first, second) ? say("%s", first) : say("%s and %s", first, second);
}

bool team_has_two_trainers(const FightView *view, Side side) {
    return !text_equal(word_team_name(view, side).text, side_name(view, side));
}

bool is_own_place(const FightView *view, int place) {
    return text_equal(trainer_at(view, SIDE_YOU, place), side_name(view, SIDE_YOU));
}

Sentence word_awaited(const FightView *view) {
    if (!view_is_double(view)) {
        return word_team_name(view, SIDE_FOE);
    }
    const ContenderView *foes[PLACES_MAX + 1];
    bool foe_may_be_replaced = false;
    for (int i = 0, count = view_side(view, SIDE_FOE, foes); i < count; i++) {
        foe_may_be_replaced |= foes[i]->hp <= 0 && foes[i]->standing >= count;
    }
    for (const ContenderView *ally = view->allies; ally && ally < view->allies + view->allies_count; ally++) {
        const char *trainer = trainer_at(view, SIDE_YOU, ally->place);
        bool must_choose = ally->hp > 0 ? !foe_may_be_replaced : ally->standing > (view->you.hp > 0);
        if (must_choose && !ally->has_chosen && !ally->by_computer && !is_own_place(view, ally->place)) {
            return say("%s", trainer);
        }
    }
    return word_team_name(view, SIDE_FOE);
}

Sentence word_target_question(const char *actor, Action action) {
    return say(action == ACTION_SPECIAL ? "%s uses its special on whom?" : "%s attacks whom?", actor);
}

RowWords word_target_row(bool is_plain, const ContenderView *target, const Outlook *outlook, Action action,
                         int name_columns) {
    int padding = is_plain ? 0 : int_max(0, name_columns - text_columns(target->name));
    RowWords words = {say("%s%*s", target->name, padding, ""), say("%d of %d HP", target->hp, target->max_hp)};
    if (!outlook->forecast) {
        return words;
    }
    Sentence remarks = say(TEXT_DAMAGE, word_damage_range(outlook->forecast, is_plain).text);
    Remarks tags = word_outlook_tags(outlook, action);
    add_to_list(&remarks, outlook->forecast->advantage ? TEXT_STRONG_AGAINST_IT : "");
    for (int i = 0; i < tags.count; i++) {
        add_to_list(&remarks, tags.list[i].text);
    }
    words.label = say(is_plain ? "%s, %s" : "%s  %s", words.label.text, remarks.text);
    return words;
}

Sentence word_damage_at_a_glance(const Outlook *outlook) {
    const char *mark = outlook->felling == FELLS_MAYBE ? "?" : "";
    return say("%s%s", word_damage_range(outlook->forecast, false).text, outlook->felling == FELLS_SURELY ? "!" : mark);
}

Sentence word_with_target(const char *label, const char *target) {
    return say("At %s: %s", target, label);
}

static const char *reserve_name(const FightView *view, const ChoiceView *choice) {
    return choice->slot < view->team_count ? view->team[choice->slot].name : "a reserve";
}

RowWords word_chosen_briefly(const FightView *view, const ChoiceView *chosen) {
    RowWords words = {.label = say("%s", action_label(chosen->action))};
    if (chosen->action == ACTION_SWITCH) {
        words.advice = say("to %s", reserve_name(view, chosen));
    } else if (chosen->target > 0) {
        words.advice = say("at %s", view_target(view, chosen)->name);
    }
    return words;
}

Sentence word_chosen(const FightView *view, const ContenderView *contender) {
    const ChoiceView *chosen = &contender->chosen;
    Sentence who = say("%s's %s", trainer_at(view, SIDE_YOU, contender->place), contender->name);
    const char *target = view_target(view, chosen)->name;
    switch (chosen->action) {
    case ACTION_ATTACK: return say("%s will attack %s.", who.text, target);
    case ACTION_SPECIAL: return say("%s will use its special on %s.", who.text, target);
    case ACTION_DEFEND: return say("%s will defend.", who.text);
    case ACTION_SWITCH: return say("%s will make way for %s.", who.text, reserve_name(view, chosen));
    case ACTION_SLIP: return say("%s will attack %s, and slip away.", who.text, target);
    case ACTION_ITEM:
        return say(chosen->item == ITEM_POTION ? "%s will drink a potion." : "%s will take an antidote.", who.text);
    default: return say("%s is ready.", who.text);
    }
}
