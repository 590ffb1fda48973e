#include "client/text/fights.h"

#include "client/text/attire.h"
#include "client/text/creatures.h"
#include "client/text/doubles.h"
#include "client/text/forecasts.h"
#include "client/text/kits.h"
#include "client/text/trainers.h"
#include "common/base/number.h"
#include "proto/view_places.h"

const char *side_name(const FightView *view, Side side) {
    const ContenderView *contender = side == SIDE_YOU ? &view->you : &view->foe;
    return contender->trainer ? contender->trainer : contender->name;
}

Sentence word_fight_title(const FightView *view) {
    Sentence titled = word_titled(side_name(view, SIDE_FOE), view->foe_attire.title);
    const char *foe = titled.text;
    bool is_in_person = fight_kind_is_in_person(view->kind);
    if (view->kind == FIGHT_WILD) {
        return say("A wild %s", view->foe.name);
    }
    if (view->tournament != 0) {
        return say("Tournament game with %s", foe);
    }
    if (view_is_double(view)) {
        return say(TEXT_DOUBLE_BATTLE_WITH, word_team_name(view, SIDE_FOE).text);
    }
    if (view->stand_in) {
        return say("Unrated, played by the computer: %s", foe);
    }
    if (view->rated) {
        return say(is_in_person ? "Rated duel with %s" : "Rated battle with %s", foe);
    }
    if (is_in_person) {
        const char *hollow = view->allies_count > 0 ? "In the hollow, together" : "In the hollow";
        return view->kind == FIGHT_MONSTER ? say("%s", hollow) : say("Duel with %s", foe);
    }
    return say(view->kind == FIGHT_RIVAL ? "Battle with your rival %s" : "Battle with %s", foe);
}

static Sentence with_stakes(Sentence result, const FightView *view) {
    if (view->unpaid) {
        add_sentence(&result, "Too many wins today: nothing at stake.");
    } else if (view->has_rating_change) {
        add_sentence(&result, say("Rating %+d.", view->rating_change).text);
    }
    return result;
}

Sentence word_match_team(const char *leader, const char *mate) {
    return mate ? say("%s & %s", leader, mate) : say("%s", leader);
}

Sentence word_result(const FightView *view) {
    if (view->ending == ENDING_LEFT) {
        return say(TEXT_YOU_LEFT_THE_TEAM);
    }
    Sentence foes = word_team_name(view, SIDE_FOE);
    bool is_pair = team_has_two_trainers(view, SIDE_FOE);
    if (view->kind == FIGHT_MONSTER) {
        return say(view->result == RESULT_WON ? "Victory! The hollow falls quiet." : "Defeat. The dark wins this one.");
    }
    if (view->ending == ENDING_VOID) {
        return say(TEXT_FIGHT_IS_VOID);
    }
    switch (view->result) {
    case RESULT_WON: return with_stakes(say("Victory! You beat %s.", foes.text), view);
    case RESULT_LOST:
        return with_stakes(say(is_pair ? "Defeat. %s win this one." : "Defeat. %s wins this one.", foes.text), view);
    case RESULT_CAUGHT: return say("You caught %s!", view->foe.name);
    case RESULT_FLED: break;
    }
    if (view->bolted) {
        return say(view->expedition ? "%s got away." : "%s got away. You can meet its kind again.", view->foe.name);
    }
    // Only a wild creature can be run from. In any other fight this stands for a result that a newer server has added.
    return say(view->kind == FIGHT_WILD ? "You got away." : "The fight is over.");
}

static Sentence word_contender_name(const FightView *view, const ContenderView *contender, bool is_own) {
    if (fight_kind_is_in_person(view->kind)) {
        return say("%s", contender->name);
    }
    if (is_own) {
        return say("Your %s", contender->name);
    }
    return contender->trainer ? say("%s's %s", contender->trainer, contender->name)
                              : say("The wild %s", contender->name);
}

Sentence word_contender(const FightView *view, const ContenderView *contender, bool is_own,
                        const SpeciesView *species) {
    Sentence who = word_contender_name(view, contender, is_own);
    Sentence state =
        say(fight_kind_is_in_person(view->kind) ? "%d of %d life" : "%d of %d HP", contender->hp, contender->max_hp);
    if (species) {
        add_to_list(&who,
                    say("level %d %s", contender->level, word_types(species->types, species->types_count).text).text);
    } else if (contender->level > 0) {
        add_to_list(&who, say("level %d", contender->level).text);
    }
    add_to_list(&who, contender->moonlit ? TEXT_MOONLIT : "");
    if (contender->has_energy) {
        add_to_list(&state, say("%d energy", contender->energy).text);
    }
    for (int i = 0; i < contender->statuses_count; i++) {
        add_to_list(&state, status_label(contender->statuses[i]));
    }
    Marks marks = marks_of(contender);
    for (MarkKind mark = 0; mark < MARK_COUNT; mark++) {
        add_to_list(&state, word_mark(&marks, mark).phrase.text);
    }
    return contender->size > 1 && !view_is_double(view)
               ? say("%s: %s; %d of %d standing.", who.text, state.text, contender->standing, contender->size)
               : say("%s: %s.", who.text, state.text);
}

const char *action_label(Action action) {
    static const char *const labels[ACTION_COUNT] = {
        [ACTION_ATTACK] = "Attack",       [ACTION_SPECIAL] = "Special", [ACTION_DEFEND] = "Defend",
        [ACTION_HOLD_BACK] = "Hold back", [ACTION_ITEM] = "Bag",        [ACTION_SWITCH] = "Switch",
        [ACTION_LANTERN] = "Lantern",     [ACTION_RUN] = "Run",         [ACTION_AUTO] = "Auto",
        [ACTION_FORFEIT] = "Forfeit",     [ACTION_SLIP] = "Slip",       [ACTION_PARRY] = "Parry",
        [ACTION_PICK] = "Pick",           [ACTION_HELP] = "Help up",
    };
    return labels[action];
}

const char *action_advice(Action action) {
    static const char *const advice[ACTION_COUNT] = {
        [ACTION_ATTACK] = "A plain blow. Some of it gets past any guard.",
        [ACTION_SPECIAL] = "Hits hard and inflicts a status, but costs HP and can be blocked.",
        [ACTION_DEFEND] = "Halves an attack and blocks a special. Not twice running.",
        [ACTION_HOLD_BACK] = "An attack that always leaves 1 HP: the weaker, the easier to catch.",
        [ACTION_ITEM] = "A potion and three antidotes, fresh for every battle.",
        [ACTION_SWITCH] = "Sends out another, which takes half of an attack, or all of a special.",
        [ACTION_SLIP] = "Attacks, and if that hits, a reserve comes out unharmed as the round ends.",
        [ACTION_LANTERN] = "Try to catch it. You see the odds first.",
        [ACTION_RUN] = "You always get away.",
        [ACTION_AUTO] = "Plays out the rest of your side.",
        [ACTION_PARRY] = "Stops one blow that is due this round. It costs energy; not twice running.",
        [ACTION_PICK] = "Puts one of your team into the party.",
        [ACTION_HELP] = "Gives half of your life to a fallen friend, who fights on from next round.",
        [ACTION_FORFEIT] = "Gives up, which costs you nothing but the fight.",
    };
    return advice[action];
}

const char *forfeit_warning(const FightView *view) {
    if (view->expedition && view->kind != FIGHT_MONSTER && view->allies_count == 0) {
        return "It ends the expedition.";
    }
    return view->rated ? "It counts as a rated loss." : "It counts as a loss.";
}

Sentence word_forfeit_advice(const FightView *view) {
    return say("Gives up. %s", forfeit_warning(view));
}

int odds_percent(int odds) {
    int percent = (odds * 100 + CATCH_DRAWS / 2) / CATCH_DRAWS;
    return percent == 100 && odds < CATCH_DRAWS ? 99 : percent;
}

RowWords word_item_row(bool is_plain, Item item, const ForecastView *forecast) {
    static const char *const labels[ITEM_COUNT] = {"A potion", "The burn antidote", "The confusion antidote",
                                                   "The paralysis antidote"};
    Sentence effect = say(item == ITEM_POTION ? "restores HP" : "it still attacks");
    if (forecast && forecast->heals > 0) {
        effect = say("restores %d HP", forecast->heals);
    }
    return (RowWords){is_plain ? say("%s", labels[item]) : say("%s: %s", labels[item], effect.text), effect};
}

RowWords word_teammate_row(bool is_plain, const TeammateView *mate, const SpeciesView *species,
                           const ForecastView *forecast, int name_columns) {
    Sentence matchup = word_matchup(forecast, is_plain);
    if (is_plain) {
        RowWords words = {say("%s", mate->name),
                          say("level %d %s, %d of %d HP", mate->level,
                              species ? word_types(species->types, species->types_count).text : "", mate->hp,
                              mate->max_hp)};
        add_to_list(&words.advice, matchup.text);
        return words;
    }
    int padding = int_max(0, name_columns - text_columns(mate->name));
    RowWords words = {
        .label = say("%s%*s Lv %-2d %3d/%-3d HP ", mate->name, padding, "", mate->level, mate->hp, mate->max_hp)};
    add_sentence(&words.label, matchup.text);
    for (int i = 0; species && i < species->types_count; i++) {
        add_sentence(&words.label, type_label(species->types[i]));
    }
    return words;
}

RowWords word_lantern_row(bool is_plain, const ChoiceView *choice, const ForecastView *forecast, int carried,
                          bool is_explained) {
    const char *label = lantern_label(choice->lantern);
    const char *advice = lantern_advice(choice->lantern);
    int percent = odds_percent(choice->odds);
    int bolt_percent = forecast ? forecast->bolt_percent : 0;
    Sentence risk = bolt_percent > 0 && percent < 100 ? say(TEXT_ELSE_IT_MAY_BOLT, bolt_percent) : (Sentence){""};
    if (is_plain) {
        Sentence odds = say("%d%% to catch", percent);
        add_to_list(&odds, risk.text);
        return (RowWords){say("%s", label), say("%s; %d left; %s", odds.text, carried, advice)};
    }
    return (RowWords){.label = say("%-7s x%d %3d%%  %-*s%s", label, carried, percent, bolt_percent > 0 ? 18 : 0,
                                   risk.text, is_explained ? advice : "")};
}

ConfirmWords confirm_forfeit(const FightView *view) {
    return (ConfirmWords){view->has_clock || view->expedition ? say("Give up this fight? %s", forfeit_warning(view))
                                                              : say("Give up this fight?"),
                          "Yes, forfeit"};
}

ConfirmWords confirm_quitting_fight(const FightView *view) {
    return (ConfirmWords){say("Quit in mid-fight? %s", forfeit_warning(view)), "Yes, forfeit and quit"};
}

ConfirmWords confirm_star_lantern(void) {
    return (ConfirmWords){{"Star lanterns are never sold. Throw it?"}, "Yes, throw it"};
}
