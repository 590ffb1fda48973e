#include "client/model/fights/fight_menus.h"

#include "client/model/catalog/catalog.h"
#include "client/model/fights/fight.h"
#include "client/model/trainers/trainer.h"
#include "client/text/creatures.h"
#include "client/text/fights.h"
#include "client/text/trainers.h"

// The value is a place among the view's choices, which hold for the turn.
static void make_choice(Client *client, const MenuRow *row) {
    const FightView *view = &client_fight(client)->view;
    if (row->value < view->choices_count) {
        ChoiceView choice = view->choices[row->value];
        choice.odds = 0;
        fight_make_choice(client, choice);
    }
}

static void forfeit(Client *client, const MenuRow *row) {
    fight_forfeit(client);
}

void forfeit_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, confirm_forfeit(&client_fight(client)->view), (MenuRow){.run = forfeit});
}

void fight_quit_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, confirm_quitting_fight(&client_fight(client)->view), (MenuRow){.run = forfeit, .quits = true});
}

static void star_lantern_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, confirm_star_lantern(), (MenuRow){.run = make_choice, .value = subject->value});
}

static const SpeciesView *species_or_null(const Client *client, int number) {
    const KnownSpecies *known = catalog_species(client_catalog(client), number);
    return known ? &known->view : NULL;
}

static void add_lantern(const Client *client, Menu *menu, int index) {
    const ChoiceView *choice = &client_fight(client)->view.choices[index];
    bool is_star = choice->lantern == LANTERN_STAR;
    // For a first throw the odds are enough to read, beyond the usual lantern and the rare one.
    bool is_explained = client_trainer(client)->caught > 1 || is_star || choice->lantern == LANTERN_PLAIN;
    MenuRow row = {.run = is_star ? NULL : make_choice,
                   .opens = is_star ? star_lantern_menu : NULL,
                   .value = index,
                   .key = (char)('1' + choice->lantern)};
    menu_add_worded(
        menu, row,
        word_lantern_row(client->is_plain, choice, fight_lanterns_left(client, choice->lantern), is_explained));
}

static void add_variant(const Client *client, Menu *menu, int index) {
    const FightView *view = &client_fight(client)->view;
    const ChoiceView *choice = &view->choices[index];
    MenuRow row = {.run = make_choice, .value = index};
    if (choice->action == ACTION_LANTERN) {
        add_lantern(client, menu, index);
    } else if (choice->action == ACTION_ITEM) {
        menu_add_worded(menu, row, word_item_row(client->is_plain, choice->item, potion_strength(view->you.max_hp)));
    } else if (choice->action == ACTION_SWITCH && choice->slot < view->team_count) {
        const TeammateView *mate = &view->team[choice->slot];
        menu_add_worded(menu, row, word_teammate_row(client->is_plain, mate, species_or_null(client, mate->species)));
    } else if (choice->action != ACTION_SWITCH && choice->slot < view->foes_count) {
        row.key = (char)('1' + choice->slot);
        menu_add_worded(menu, row, word_target_row(client->is_plain, &view->foes[choice->slot]));
    }
}

// The subject's value is the Action.
static void variants_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const ChoiceView *variants[CHOICES_MAX];
    int count = fight_variants(client, (Action)subject->value, variants);
    switch (subject->value) {
    case ACTION_ITEM: menu->title = say(TEXT_USE_WHICH); break;
    case ACTION_SWITCH: menu->title = say(TEXT_SEND_OUT_WHOM); break;
    case ACTION_LANTERN: menu->title = say(TEXT_THROW_WHICH_LANTERN(client->is_plain)); break;
    default: menu->title = say(TEXT_STRIKE_WHICH); break;
    }
    menu->is_aside = true;
    for (int i = 0; i < count; i++) {
        add_variant(client, menu, (int)(variants[i] - client_fight(client)->view.choices));
    }
}

// Why the bag, a switch or a lantern cannot be had. The server cannot say, because there is no one choice to send it.
static void explain_lack(Client *client, const MenuRow *row) {
    if (client_fight(client)->view.you.hp <= 0) {
        client_toast(client, "%s", refusal_text(REFUSAL_MUST_SWITCH));
    } else if (row->value == ACTION_LANTERN) {
        client_toast(client, "%s",
                     client_trainer(client)->lanterns_count > 0 ? refusal_text(REFUSAL_LODGE_FULL)
                                                                : TEXT_YOU_HAVE_NO_LANTERNS_LEFT);
    } else {
        client_toast(client, row->value == ACTION_ITEM ? TEXT_BAG_IS_NO_HELP : TEXT_YOU_HAVE_NO_OTHER_CREATURE);
    }
}

// One that is not legal is sent all the same, and the server says why not.
static void take_action(Client *client, const MenuRow *row) {
    fight_make_choice(client, (ChoiceView){.action = (Action)row->value});
}

static MenuRow action_row(const Client *client, Action action) {
    const ChoiceView *variants[CHOICES_MAX];
    int count = fight_variants(client, action, variants);
    bool needs_variant = action == ACTION_ITEM || action == ACTION_SWITCH || action == ACTION_LANTERN;
    MenuRow row = {.value = action, .is_unavailable = count == 0};
    if (action == ACTION_FORFEIT) {
        row.opens = forfeit_menu;
    } else if (count > (needs_variant ? 0 : 1)) {
        row.opens = variants_menu;
    } else {
        row.run = needs_variant ? explain_lack : take_action;
    }
    return row;
}

FightAdvice fight_advice(const Client *client, Action action) {
    const FightView *view = &client_fight(client)->view;
    const SpeciesView *own = species_or_null(client, view->you.species);
    bool is_strike = action == ACTION_ATTACK || action == ACTION_SPECIAL;
    if (is_strike && fight_kind_is_in_person(view->kind)) {
        return (FightAdvice){.text = word_advice_in_person(client_trainer(client), action)};
    }
    if (action == ACTION_FORFEIT && view->has_clock) {
        return (FightAdvice){.text = word_forfeit_advice(view)};
    }
    if (view->you.hp <= 0) {
        return (FightAdvice){.text = say("%s", refusal_text(REFUSAL_MUST_SWITCH)), .is_urgent = true};
    }
    if (!own || !is_strike) {
        return (FightAdvice){.text = say("%s", action_advice(action))};
    }
    const AttackView *attack = action == ACTION_SPECIAL ? &own->special : &own->normal;
    FightAdvice advice = {.attack = attack,
                          .attack_line = say("%s, %s %d.", attack->name, type_label(attack->type), attack->power),
                          .is_strong = fight_foe_is_weak_to(client, attack->type)};
    if (action == ACTION_SPECIAL) {
        int cost = special_cost(view->you.max_hp, TRAIT_NONE);
        advice.text = own->inflicts == STATUS_NONE
                          ? say(TEXT_SPECIAL_COST, cost)
                          : say(TEXT_SPECIAL_COST_AND_STATUS, cost, status_label(own->inflicts));
    } else if (client->is_plain) {
        advice.text = say("%s", action_advice(action));
    }
    return advice;
}

// --plain gives advice only on request, so its label has what is worth hearing at every turn.
static Sentence label_with_remarks(const Client *client, const MenuRow *row, bool is_strong) {
    Action action = (Action)row->value;
    Sentence label = say("%s", action_label(action));
    const ChoiceView *lanterns[CHOICES_MAX];
    int count = action == ACTION_LANTERN ? fight_variants(client, action, lanterns) : 0;
    if (row->is_unavailable && action != ACTION_FORFEIT) {
        add_to_list(&label, TEXT_REMARK_UNAVAILABLE);
    } else if (is_strong) {
        add_to_list(&label, TEXT_STRONG_AGAINST_IT);
    }
    for (int i = 0; i < count; i++) {
        add_to_list(&label, say("%s %d%%", lantern_name(lanterns[i]->lantern), odds_percent(lanterns[i]->odds)).text);
    }
    return label;
}

static void add_action(const Client *client, Menu *menu, Action action) {
    MenuRow row = action_row(client, action);
    FightAdvice advice = fight_advice(client, action);
    RowWords words = {client->is_plain ? label_with_remarks(client, &row, advice.is_strong)
                                       : say("%s", action_label(action)),
                      advice.attack_line};
    add_sentence(&words.advice, advice.text.text);
    menu_add_worded(menu, row, words);
}

// Each list ends at ACTION_COUNT.
static const Action *usual_actions(FightKind kind) {
    static const Action in_the_wild[] = {ACTION_ATTACK,    ACTION_SPECIAL, ACTION_DEFEND, ACTION_ITEM, ACTION_SWITCH,
                                         ACTION_HOLD_BACK, ACTION_LANTERN, ACTION_RUN,    ACTION_COUNT};
    static const Action against_a_trainer[] = {ACTION_ATTACK, ACTION_SPECIAL, ACTION_DEFEND, ACTION_ITEM,
                                               ACTION_SWITCH, ACTION_FORFEIT, ACTION_COUNT};
    static const Action in_person[] = {ACTION_ATTACK, ACTION_SPECIAL, ACTION_AUTO, ACTION_FORFEIT, ACTION_COUNT};
    if (fight_kind_is_in_person(kind)) {
        return in_person;
    }
    return kind == FIGHT_WILD ? in_the_wild : against_a_trainer;
}

void fight_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const FightView *view = &client_fight(client)->view;
    if (client->is_plain && view->you.hp <= 0) { // only a switch is left, so --plain goes straight to it
        Action way_out = view->kind == FIGHT_WILD ? ACTION_RUN : ACTION_FORFEIT;
        variants_menu(client, &(MenuRow){.value = ACTION_SWITCH}, menu);
        menu_add(menu, action_row(client, way_out), "%s", action_label(way_out));
        return;
    }
    bool is_listed[ACTION_COUNT] = {[ACTION_FORFEIT] = view->kind == FIGHT_WILD}; // running costs less
    for (const Action *action = usual_actions(view->kind); *action != ACTION_COUNT; action++) {
        add_action(client, menu, *action);
        is_listed[*action] = true;
    }
    // A kind of fight that a newer server has added may allow others.
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!is_listed[action] && !action_row(client, action).is_unavailable) {
            add_action(client, menu, action);
        }
    }
}
