#include "client/text/expedition.h"

#include "client/text/creatures.h"
#include "client/text/kits.h"
#include "client/text/trainers.h"
#include "common/expedition/encounter.h"

#include <stdlib.h>

const char *stop_label(StopKind kind) {
    static const char *const labels[STOP_KIND_COUNT] = {"wild", "trainer", "veteran", "hollow",
                                                        "rest", "pedlar",  "bargain", "keeper"};
    return labels[kind];
}

char stop_symbol(StopKind kind) {
    return "WTVHRPBK"[kind];
}

static Sentence count_of(int count, const char *one, const char *many) {
    return say("%d %s", count, count == 1 ? one : many);
}

static Sentence word_run_name(const ExpeditionView *view) {
    return say(view->endless ? "Endless expedition %s" : "Expedition %s", view->seed ? view->seed : view->day);
}

Sentence word_run_title(const ExpeditionView *view) {
    Sentence name = word_run_name(view);
    if (!view->scored && !view->endless) {
        add_sentence(&name, "(unscored)");
    }
    return view->stage > 0 && !view->has_result ? say("%s, stage %d", name.text, view->stage) : name;
}

Sentence word_run_question(const ExpeditionView *view, const StopView *here) {
    switch (view->phase) {
    case RUN_PICKING: return say("Borrow one creature, with its charm.");
    case RUN_AT_FORK: return say(view->options_count > 1 ? "Which way?" : "There is only one way on.");
    case RUN_AT_PRIZE: return say("You have earned a prize. Take one.");
    case RUN_FIGHTING: return say("The party is in a fight.");
    default: break;
    }
    if (view->has_newcomer) {
        return say("The party is full. %s would join.", word_borrowed(&view->newcomer).text);
    }
    if (here && here->name && here->line) {
        return say("%s. %s", here->name, here->line);
    }
    return say(here && here->kind == STOP_REST
                   ? "A fire, out of the wind. There is time for one thing before it dies."
                   : "A pedlar lets down the side of her cart. \"Have all that you can pay for.\"");
}

static Sentence word_tiding(const TidingView *tiding) {
    int size = abs(tiding->amount);
    bool is_gain = tiding->amount > 0;
    const char *name = tiding->name ? tiding->name : "A creature";
    switch (tiding->kind) {
    case TIDING_JOINED: return say("%s joins!", name);
    case TIDING_GREW: return say("%s grows into %s!", name, tiding->into ? tiding->into : "another");
    case TIDING_LEVELS:
        return size == 0 ? (Sentence){""}
                         : say(is_gain ? "All gain %s." : "All lose %s.", count_of(size, "level", "levels").text);
    case TIDING_COINS: return say(is_gain ? "You gain %d coins." : "You pay %d coins.", size);
    case TIDING_HP: break;
    }
    return tiding->amount >= 100 ? say("All are healed.")
                                 : say(is_gain ? "All regain %d%% HP." : "All lose %d%% HP.", size);
}

Sentence word_tidings(const ExpeditionView *view) {
    Sentence all = {""};
    for (int i = 0; i < view->tidings_count; i++) {
        add_sentence(&all, word_tiding(&view->tidings[i]).text);
    }
    return all;
}

Sentence word_borrowed(const BorrowedView *creature) {
    Sentence health = creature->hp > 0 ? say("%d of %d HP", creature->hp, creature->max_hp) : say(TEXT_FAINTED);
    return say("%s (level %d %s, %s)", creature->name, creature->level,
               word_types(creature->types, creature->types_count).text, health.text);
}

Sentence word_charm(const CharmView *charm) {
    return say("%s: %s", charm->name, charm->description);
}

static Sentence word_lanterns(const Lantern lanterns[], int count) {
    Sentence list = {""};
    for (int i = 0; i < count; i++) {
        add_to_list(&list, lantern_name(lanterns[i]));
    }
    return list;
}

Sentence word_run_lanterns(const ExpeditionView *view) {
    return view->lanterns_count > 0 ? say(TEXT_RUN_LANTERNS, word_lanterns(view->lanterns, view->lanterns_count).text)
                                    : say(TEXT_NO_RUN_LANTERNS);
}

Sentence word_run_purse(const ExpeditionView *view) {
    return say("%s · %s · score %d", count_of(view->lanterns_count, "lantern", "lanterns").text,
               count_of(view->coins, "coin", "coins").text, view->score);
}

Sentence word_charm_names(const ExpeditionView *view) {
    Sentence list = {""};
    for (int i = 0; i < view->charms_count; i++) {
        add_to_list(&list, view->charms[i].name);
    }
    return list;
}

Sentence word_keeper_ahead(const ExpeditionView *view) {
    const StopView *last = view->stops_count > 0 ? &view->stops[view->stops_count - 1] : NULL;
    return last ? say("Keeper: Lv %d %s", last->level, word_types(last->types, last->types_count).text)
                : (Sentence){""};
}

Sentence word_carried(const StopView *stop) {
    return say("%s carries the %s, so this holds for them:", word_stop_name(stop).text, stop->carried.name);
}

Sentence word_wayfarers(const ExpeditionView *view) {
    Sentence list = {""};
    for (int i = 0; i < view->wayfarers_count; i++) {
        add_to_list(&list, say(view->wayfarers[i].away ? "%s (away)" : "%s", view->wayfarers[i].name).text);
    }
    return list;
}

Sentence word_stop_name(const StopView *stop) {
    if (stop->name) {
        return say(stop->kind == STOP_WILD ? "A wild %s" : "%s", stop->name);
    }
    return say("A %s", stop_label(stop->kind));
}

Sentence word_stop_in_brief(const StopView *stop) {
    switch (stop->kind) {
    case STOP_WILD: return say("Lv %d %s", stop->level, word_types(stop->types, stop->types_count).text);
    case STOP_HOLLOW: return say("hollow: %s", count_of(stop->size, "monster", "monsters").text);
    case STOP_REST: return say("heal or train");
    case STOP_PEDLAR: return say("charms and salves");
    case STOP_BARGAIN: return say("a bargain, at a price");
    default: break;
    }
    Sentence types = {""};
    for (int i = 0; i < stop->types_count; i++) {
        add_sentence(&types, type_label(stop->types[i]));
    }
    return say("Lv %d x%d %s", stop->level, stop->size, stop->kind == STOP_KEEPER ? "" : types.text);
}

static Sentence word_spoils(const StopView *stop) {
    Sentence list = {""};
    add_to_list(&list, stop->prize ? "a charm" : "");
    add_to_list(&list, stop->levels > 0 ? count_of(stop->levels, "level", "levels").text : "");
    add_to_list(&list, stop->coins > 0 ? count_of(stop->coins, "coin", "coins").text : "");
    add_to_list(&list, say("%d points", stop->score).text);
    return say("Win %s.", list.text);
}

static Sentence word_guise(const StopView *stop) {
    return say(stop->race == RACE_ELF || stop->race == RACE_ORC ? "You fight in person, as an %s %s."
                                                                : "You fight in person, as a %s %s.",
               word_in_lower_case(race_label(stop->race)).text,
               word_in_lower_case(archetype_label(stop->archetype)).text);
}

Sentence word_stop_in_full(const StopView *stop) {
    switch (stop->kind) {
    case STOP_WILD: return say("Catch it or beat it for a level, or run.");
    case STOP_REST: return say("Heal the whole party and wake the fainted, or else train for 2 levels.");
    case STOP_PEDLAR: return say("She sells charms for 50 coins, a salve and a tonic, and buys a lantern.");
    case STOP_BARGAIN: return say("You hear the terms when you get there, and may walk on.");
    case STOP_HOLLOW:
        return say("%s %s A loss costs the party %d%% of its HP, but does not end the run.", word_guise(stop).text,
                   word_spoils(stop).text, HOLLOW_LOSS_PERCENT);
    default: break;
    }
    Sentence words = {""};
    if (stop->has_carried) {
        words =
            say(stop->kind == STOP_KEEPER ? "The keeper, with the %s." : "A veteran, with the %s.", stop->carried.name);
    }
    add_sentence(&words, word_spoils(stop).text);
    return words;
}

Sentence word_stop_matchups(bool is_plain, const StopView *stop, const SpeciesView *foe, const char *strong,
                            const char *weak) {
    Sentence words =
        stop->kind == STOP_WILD ? say("Its catch rate is %d of 255.", foe->catch_rate) : say("%s leads.", foe->name);
    if (!is_plain) {
        add_sentence(&words, strong[0] != '\0' ? "↑ is strong against it." : "");
        add_sentence(&words, weak[0] != '\0' ? "↓ is weak to it." : "");
        return words;
    }
    add_sentence(&words, strong[0] != '\0' ? say("Strong against it: %s.", strong).text : "");
    add_sentence(&words, weak[0] != '\0' ? say("Weak to it: %s.", weak).text : "");
    return words;
}

const char *lane_label(int lane) {
    return lane == MIDDLE_LANE ? "middle" : lane < MIDDLE_LANE ? "high" : "low";
}

Sentence word_distant_stop(const StopView *stop) {
    Sentence ways = {""};
    for (int i = 0; i < stop->leads_to_count; i++) {
        add_to_list(&ways, lane_label(stop->leads_to[i]));
    }
    Sentence words = say("%s: %s", lane_label(stop->lane), stop_label(stop->kind));
    add_sentence(&words,
                 stop->types_count > 0 ? say("(%s)", word_types(stop->types, stop->types_count).text).text : "");
    return stop->leads_to_count > 0 ? say("%s, on to %s.", words.text, ways.text) : say("%s.", words.text);
}

// With `sign` 1 what the option gives, and with -1 what it takes.
static Sentence word_terms(const RunOptionView *option, int sign) {
    Sentence list = {""};
    if (sign > 0) {
        add_to_list(&list, option->has_charm ? say("the %s", option->charm.name).text : "");
        add_to_list(&list, option->has_creature
                               ? say("%s at level %d", option->creature.name, option->creature.level).text
                               : "");
    } else {
        add_to_list(&list, option->has_burden ? say("carrying the %s", option->burden.name).text : "");
    }
    if (sign < 0 && option->lantern_price > option->lanterns_count) {
        add_to_list(&list, count_of(option->lantern_price, "lantern", "lanterns").text);
    } else if (sign < 0 && option->lanterns_count > 0) {
        add_to_list(&list, say(option->lanterns_count > 1 ? "your %s lanterns" : "your %s lantern",
                               word_lanterns(option->lanterns, option->lanterns_count).text)
                               .text);
    }
    if (sign * option->hp_percent > 0) {
        add_to_list(
            &list, say(option->hp_percent == 100 ? "all HP" : "%d%% of everyone's HP", sign * option->hp_percent).text);
    }
    if (sign * option->levels > 0) {
        add_to_list(&list, say("%s each", count_of(sign * option->levels, "level", "levels").text).text);
    }
    if (sign * option->lead_levels > 0) {
        add_to_list(&list, say("%s for the lead", count_of(sign * option->lead_levels, "level", "levels").text).text);
    }
    add_to_list(&list, sign * option->coins > 0 ? count_of(sign * option->coins, "coin", "coins").text : "");
    return list;
}

static Sentence word_small_print(const RunOptionView *option) {
    Sentence advice = {""};
    add_sentence(&advice, option->has_creature ? say("%s.", word_borrowed(&option->creature).text).text : "");
    add_sentence(&advice, option->has_charm ? word_charm(&option->charm).text : "");
    add_sentence(&advice, option->has_burden ? word_charm(&option->burden).text : "");
    add_sentence(&advice, option->hp_percent > 0 ? "The fainted wake too." : "");
    add_sentence(&advice, option->hp_percent < 0 ? "Nobody faints of it." : "");
    add_sentence(&advice, option->lanterns_count > 0 ? "Each lantern that is left at the end scores 15." : "");
    return advice;
}

static Sentence word_purchase(const RunOptionView *option, const char *gain, const char *price) {
    if (option->has_charm) {
        return say("Buy %s: %s", gain, price);
    }
    return say(option->hp_percent > 0 ? "Buy a salve, for %s: %s" : "Buy a tonic, for %s: %s", gain, price);
}

RowWords word_run_option(const ExpeditionView *view, const RunOptionView *option) {
    Sentence gain = word_terms(option, 1);
    Sentence price = word_terms(option, -1);
    Sentence advice = word_small_print(option);
    const char *creature = option->has_creature ? option->creature.name : "it";
    switch (option->action) {
    case RUN_ACTION_PICK: return (RowWords){say("%s", creature), advice};
    case RUN_ACTION_REST: return (RowWords){say("Rest, and regain all HP"), advice};
    case RUN_ACTION_TRAIN: return (RowWords){say("Train, for %s", gain.text), say("Wounds stay as they are.")};
    case RUN_ACTION_BUY: return (RowWords){word_purchase(option, gain.text, price.text), advice};
    case RUN_ACTION_SELL: return (RowWords){say("Sell %s for %s", price.text, gain.text), advice};
    case RUN_ACTION_ACCEPT: return (RowWords){say("Gain %s, for %s", gain.text, price.text), advice};
    case RUN_ACTION_TAKE: return (RowWords){say("Take %s", gain.text), advice};
    case RUN_ACTION_RELEASE: return (RowWords){say("Let %s go", creature), advice};
    case RUN_ACTION_RESUME:
        return (RowWords){say("Take up the fight"), say("Nobody is playing it, so it begins again.")};
    default: break;
    }
    return (RowWords){.label = view->has_newcomer ? say("Let %s go, and keep the party as it is", view->newcomer.name)
                                                  : say("Walk on")};
}

Sentence word_next_day(int64_t left_ms) {
    enum { MINUTE_MS = 60000 };
    int minutes = left_ms > 0 ? (int)((left_ms + MINUTE_MS - 1) / MINUTE_MS) : 0;
    return say("The next opens in %d h %d min", minutes / 60, minutes % 60);
}

const char *run_board_label(int board) {
    return board == 0 ? "Today" : board == 1 ? "Yesterday" : "This week";
}

Sentence word_board_title(const ExpeditionBoard *board, bool is_week) {
    return say(is_week ? "The week from %s: each player's best three days" : "The expedition of %s", board->day);
}

Sentence word_visit(const StopView *stop) {
    static const char *const outcomes[] = {
        [VISIT_OPEN] = "gave up here", [VISIT_WON] = "won",   [VISIT_CAUGHT] = "caught it", [VISIT_FLED] = "no catch",
        [VISIT_LOST] = "lost",         [VISIT_TOOK] = "took", [VISIT_PASSED] = "walked on"};
    const char *outcome = outcomes[stop->outcome];
    if (stop->outcome == VISIT_TOOK) {
        outcome = stop->kind == STOP_REST ? "stopped" : stop->kind == STOP_PEDLAR ? "traded" : "agreed";
    }
    return say("Stage %d: %s, %s", stop->stage, word_stop_name(stop).text, outcome);
}

static Sentence word_ending(RunResult result, int stage) {
    if (result == RUN_WON) {
        return say("beat the keeper");
    }
    if (result == RUN_LOST) {
        return say(stage == LAP_STAGES ? "fell to the keeper at stage %d" : "fell at stage %d", stage);
    }
    return say("turned back at stage %d", stage);
}

Sentence word_run_result(const ExpeditionView *view) {
    return say("%s %s, with %d points.", word_wayfarers(view).text, word_ending(view->result, view->stage).text,
               view->score);
}

Sentence word_leader_result(const ExpeditionLeader *leader) {
    return leader->has_result ? word_ending(leader->result, leader->stage)
                              : say("from %s", count_of(leader->days, "day", "days").text);
}

ConfirmWords confirm_giving_up(const ExpeditionView *view) {
    if (view->together) {
        return (ConfirmWords){{"Leave this run? It goes on if anyone else is in it."}, "Yes, leave it"};
    }
    return (ConfirmWords){view->scored ? say("Give up? Today's score stays at %d.", view->score)
                                       : say("Give up this run?"),
                          "Yes, give up"};
}

void word_run_to_share(const ExpeditionView *view, Sentence lines[static SHARED_LINES]) {
    static const char marks[] = {[VISIT_OPEN] = '?', [VISIT_WON] = '#',  [VISIT_CAUGHT] = 'o', [VISIT_FLED] = '~',
                                 [VISIT_LOST] = 'x', [VISIT_TOOK] = '+', [VISIT_PASSED] = '-'};
    Sentence way = {""};
    for (const StopView *stop = view->stops; stop < view->stops + view->stops_count; stop++) {
        add_sentence(&way, stop->has_outcome ? say("%c", marks[stop->outcome]).text : "");
    }
    lines[0] = say("Lanternwild - %s", word_run_title(view).text);
    lines[1] = say("%d points: %s", view->score, word_ending(view->result, view->stage).text);
    lines[2] = say("[ %s ] %s left", way.text, count_of(view->lanterns_count, "lantern", "lanterns").text);
}
