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

Sentence word_one_of_two(const FightView *view, const ContenderView *contender) {
    bool is_left = contender->place % 2 == 1;
    const ContenderView *beside =
        view_is_double(view) ? view_at_place(view, contender->place + (is_left ? 1 : -1)) : NULL;
    if (!beside || !text_equal(beside->name, contender->name)) {
        return say("%s", contender->name);
    }
    if (contender->trainer && beside->trainer && !text_equal(contender->trainer, beside->trainer)) {
        return say("%s's %s", contender->trainer, contender->name);
    }
    return say(is_left ? "left %s" : "right %s", contender->name);
}

// A friend has only one reserve, which comes out unasked, so only a friend who is standing has anything to choose.
bool mate_is_awaited(const FightView *view, const ContenderView *mate) {
    return mate->hp > 0 && !mate->has_chosen && !mate->by_computer && !is_own_place(view, mate->place);
}

Sentence word_awaited(const FightView *view) {
    if (view_is_double(view) && view->allies_count > 0 && mate_is_awaited(view, view->allies)) {
        return say("%s", trainer_at(view, SIDE_YOU, view->allies->place));
    }
    return word_team_name(view, SIDE_FOE);
}

Sentence word_target_question(const char *actor, Action action) {
    return say(action == ACTION_SPECIAL ? "%s uses its special on whom?" : "%s attacks whom?", actor);
}

RowWords word_target_row(bool is_plain, const char *name, const ContenderView *target, const Outlook *outlook,
                         Action action, int name_columns) {
    int padding = is_plain ? 0 : int_max(0, name_columns - text_columns(name));
    RowWords words = {say("%s%*s", name, padding, ""), say("%d of %d HP", target->hp, target->max_hp)};
    if (!outlook->forecast) {
        return words;
    }
    Sentence remarks = say(TEXT_DAMAGE, word_damage_range(outlook->forecast, is_plain).text);
    Remarks tags = word_outlook_tags(outlook, action);
    add_to_list(&remarks, outlook->forecast->advantage ? (is_plain ? TEXT_STRONG_AGAINST_IT : "strong") : "");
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

Sentence word_with_target(const char *label, const char *target, int name_columns) {
    return say("At %s:%*s %s", target, int_max(0, name_columns - text_columns(target)), "", label);
}

static const char *reserve_name(const FightView *view, const ChoiceView *choice) {
    return choice->slot < view->team_count ? view->team[choice->slot].name : "a reserve";
}

RowWords word_chosen_briefly(const FightView *view, const ChoiceView *chosen) {
    RowWords words = {.label = say("%s", action_label(chosen->action))};
    if (chosen->action == ACTION_SWITCH) {
        words.advice = say("to %s", reserve_name(view, chosen));
    } else if (chosen->target > 0) {
        words.advice = say("at %s", word_one_of_two(view, view_target(view, chosen)).text);
    }
    return words;
}

Sentence word_chosen(const FightView *view, const ContenderView *contender) {
    const ChoiceView *chosen = &contender->chosen;
    Sentence who = say("%s's %s", trainer_at(view, SIDE_YOU, contender->place), contender->name);
    Sentence foe = word_one_of_two(view, view_target(view, chosen));
    const char *target = foe.text;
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

Sentence word_names(const char *const names[], int count) {
    Sentence list = {""};
    for (int i = 0; i < count - 1; i++) {
        add_to_list(&list, names[i]);
    }
    return count > 1 ? say("%s and %s", list.text, names[count - 1]) : say("%s", count > 0 ? names[0] : "");
}

Sentence word_double_challenge(const ChallengeView *challenge, const FormatView *format, const char *reader) {
    const char *from = challenge->from;
    Sentence terms = {""};
    add_to_list(&terms, challenge->rematch ? "rematch" : "");
    add_to_list(&terms, format ? format->name : (challenge->levelled ? "levelled" : ""));
    add_to_list(&terms, challenge->is_private ? "private" : "");
    terms = terms.text[0] != '\0' ? say(" (%s)", terms.text) : terms;
    if (!challenge->partner || !challenge->foe_partner) {
        return say("%s challenges you to a double battle%s!", from, terms.text);
    }
    if (text_equal(challenge->partner, reader)) {
        return say("Join %s against %s and %s%s?", from, challenge->to, challenge->foe_partner, terms.text);
    }
    return say("%s and %s challenge you and %s%s!", from, challenge->partner,
               text_equal(challenge->to, reader) ? challenge->foe_partner : challenge->to, terms.text);
}

Sentence word_pairs_called_off(const ChallengeView *challenge) {
    return challenge->declined_by ? say("%s has declined, so the double battle is off.", challenge->declined_by)
                                  : say("The double battle is off.");
}
