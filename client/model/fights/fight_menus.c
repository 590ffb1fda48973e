#include "client/model/fights/fight_menus.h"

#include "client/model/catalog/catalog.h"
#include "client/model/fights/fight.h"
#include "client/model/fights/fight_advice.h"
#include "client/model/fights/outlook.h"
#include "client/model/fights/person_menus.h"
#include "client/model/trainers/trainer.h"
#include "client/text/doubles.h"
#include "client/text/fights.h"
#include "common/base/number.h"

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

static void add_lantern(const Client *client, Menu *menu, int index) {
    const FightView *view = &client_fight(client)->view;
    const ChoiceView *choice = &view->choices[index];
    bool is_star = choice->lantern == LANTERN_STAR;
    // For a first throw the odds are enough to read, beyond the usual lantern and the rare one.
    bool is_explained =
        view->expedition || client_trainer(client)->caught > 1 || is_star || choice->lantern == LANTERN_PLAIN;
    MenuRow row = {.run = is_star ? NULL : make_choice,
                   .opens = is_star ? star_lantern_menu : NULL,
                   .value = index,
                   .key = (char)('1' + choice->lantern)};
    menu_add_worded(menu, row,
                    word_lantern_row(client->is_plain, choice, forecast_of_choice(view, choice),
                                     fight_lanterns_left(client, choice->lantern), is_explained));
}

static void add_reserve(const Client *client, Menu *menu, int index) {
    const FightView *view = &client_fight(client)->view;
    const ChoiceView *choice = &view->choices[index];
    if (choice->slot >= view->team_count) {
        return;
    }
    const TeammateView *mate = &view->team[choice->slot];
    int name_columns = 0;
    for (int slot = 0; slot < view->team_count; slot++) {
        name_columns = int_max(name_columns, text_columns(view->team[slot].name));
    }
    MenuRow row = {
        .run = make_choice, .value = index, .tone = reserve_has_the_edge(view, choice) ? TONE_GOOD : TONE_USUAL};
    menu_add_worded(menu, row,
                    word_teammate_row(client->is_plain, mate, catalog_species_view(client, mate->species),
                                      forecast_of_choice(view, choice), name_columns));
}

static int foe_name_columns(const FightView *view) {
    int name_columns = text_columns(word_one_of_two(view, &view->foe).text);
    for (int i = 0; i < view->other_foes_count; i++) {
        name_columns = int_max(name_columns, text_columns(word_one_of_two(view, &view->other_foes[i]).text));
    }
    return name_columns;
}

static void add_target(const Client *client, Menu *menu, int index) {
    const FightView *view = &client_fight(client)->view;
    const ChoiceView *choice = &view->choices[index];
    const ContenderView *target = view_target(view, choice);
    Outlook outlook = outlook_against(client, choice->action, target);
    int name_columns = foe_name_columns(view);
    bool is_good = outlook.forecast && (outlook.forecast->advantage || outlook.felling == FELLS_SURELY);
    menu_add_worded(menu, (MenuRow){.run = make_choice, .value = index, .tone = is_good ? TONE_GOOD : TONE_USUAL},
                    word_target_row(client->is_plain, word_one_of_two(view, target).text, target, &outlook,
                                    choice->action, name_columns));
}

static bool is_strike(Action action) {
    return action == ACTION_ATTACK || action == ACTION_SPECIAL;
}

static void add_variant(const Client *client, Menu *menu, int index) {
    const FightView *view = &client_fight(client)->view;
    const ChoiceView *choice = &view->choices[index];
    MenuRow row = {.run = make_choice, .value = index};
    int count = menu->count;
    if (is_strike(choice->action)) {
        add_target(client, menu, index);
        return;
    }
    if (choice->action == ACTION_LANTERN) {
        add_lantern(client, menu, index);
    } else if (choice->action == ACTION_ITEM) {
        menu_add_worded(menu, row, word_item_row(client->is_plain, choice->item, forecast_of_choice(view, choice)));
    } else if (action_names_reserve(choice->action)) {
        add_reserve(client, menu, index);
    }
    if (choice->target > 0 && menu->count > count) {
        char *label = menu->rows[count].label;
        text_copy(label, ROW_LABEL_SIZE,
                  word_with_target(label, word_one_of_two(view, view_target(view, choice)).text,
                                   client->is_plain ? 0 : foe_name_columns(view))
                      .text);
    }
}

// The subject's value is the Action.
static void variants_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const ChoiceView *variants[CHOICES_MAX];
    int count = fight_variants(client, (Action)subject->value, variants);
    const FightView *view = &client_fight(client)->view;
    switch (subject->value) {
    case ACTION_ATTACK:
    case ACTION_SPECIAL: menu->title = word_target_question(view_actor(view)->name, (Action)subject->value); break;
    case ACTION_ITEM: menu->title = say(TEXT_USE_WHICH); break;
    case ACTION_SWITCH:
        menu->title =
            view_is_double(view) ? say(TEXT_SEND_OUT_IN_PLACE_OF, view_actor(view)->name) : say(TEXT_SEND_OUT_WHOM);
        break;
    case ACTION_SLIP: menu->title = say(TEXT_SLIP_TO_WHOM); break;
    default: menu->title = say(TEXT_THROW_WHICH_LANTERN(client->is_plain)); break;
    }
    menu->is_aside = true;
    for (int i = 0; i < count; i++) {
        add_variant(client, menu, (int)(variants[i] - view->choices));
    }
}

// Why the bag, a switch or a lantern cannot be had. The server cannot say, because there is no one choice to send it.
static void explain_lack(Client *client, const MenuRow *row) {
    Sentence hindrance = word_hindrance(view_actor(&client_fight(client)->view), (Action)row->value).advice;
    if (hindrance.text[0] != '\0') {
        client_toast(client, "%s", hindrance.text);
    } else if (row->value == ACTION_LANTERN) {
        client_toast(client, "%s",
                     fight_lantern_count(client) > 0 ? refusal_text(REFUSAL_LODGE_FULL)
                                                     : TEXT_YOU_HAVE_NO_LANTERNS_LEFT);
    } else {
        client_toast(client, row->value == ACTION_ITEM ? TEXT_BAG_IS_NO_HELP : TEXT_YOU_HAVE_NO_OTHER_CREATURE);
    }
}

// One that is not legal is sent all the same, and the server says why not.
static void take_action(Client *client, const MenuRow *row) {
    const ChoiceView *variants[CHOICES_MAX];
    bool is_legal = fight_variants(client, (Action)row->value, variants) > 0;
    fight_make_choice(client, is_legal ? *variants[0] : (ChoiceView){.action = (Action)row->value});
}

static MenuRow action_row(const Client *client, Action action) {
    const ChoiceView *variants[CHOICES_MAX];
    int count = fight_variants(client, action, variants);
    bool needs_variant = action == ACTION_ITEM || action_names_reserve(action) || action == ACTION_LANTERN;
    MenuRow row = {.value = action, .is_unavailable = count == 0};
    if (action == ACTION_FORFEIT) {
        row.opens = forfeit_menu;
    } else if ((needs_variant && count > 0) || (is_strike(action) && count > 1)) {
        row.opens = variants_menu;
    } else {
        row.run = needs_variant ? explain_lack : take_action;
    }
    return row;
}

static void add_action(const Client *client, Menu *menu, Action action) {
    Remarks advice = fight_advice(client, action);
    RowWords words = {client->is_plain ? label_with_remarks(client, action) : say("%s", action_label(action))};
    for (int i = 0; i < advice.count; i++) {
        add_sentence(&words.advice, advice.list[i].text);
    }
    menu_add_worded(menu, action_row(client, action), words);
}

// Each list ends at ACTION_COUNT.
static const Action *usual_actions(FightKind kind) {
    static const Action in_the_wild[] = {ACTION_ATTACK,    ACTION_SPECIAL, ACTION_DEFEND, ACTION_ITEM, ACTION_SWITCH,
                                         ACTION_HOLD_BACK, ACTION_LANTERN, ACTION_RUN,    ACTION_COUNT};
    static const Action against_a_trainer[] = {ACTION_ATTACK, ACTION_SPECIAL, ACTION_DEFEND, ACTION_ITEM,
                                               ACTION_SWITCH, ACTION_FORFEIT, ACTION_COUNT};
    return kind == FIGHT_WILD ? in_the_wild : against_a_trainer;
}

void fight_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const FightView *view = &client_fight(client)->view;
    if (fight_kind_is_in_person(view->kind)) {
        add_actions_in_person(client, menu);
        add_action(client, menu, ACTION_FORFEIT);
        return;
    }
    if (fight_needs_reserve(client)) {
        variants_menu(client, &(MenuRow){.value = ACTION_SWITCH}, menu);
        if (view->kind != FIGHT_WILD) { // from a wild one there is no running until a creature is out
            menu_add(menu, action_row(client, ACTION_FORFEIT), "%s", action_label(ACTION_FORFEIT))->tone = TONE_QUIET;
        }
        return;
    }
    bool is_listed[ACTION_COUNT] = {[ACTION_FORFEIT] = view->kind == FIGHT_WILD}; // running costs less
    for (const Action *action = usual_actions(view->kind); *action != ACTION_COUNT; action++) {
        add_action(client, menu, *action);
        is_listed[*action] = true;
    }
    const SpeciesView *own = catalog_species_view(client, view_actor(view)->species);
    if (own && own->normal.effect == EFFECT_SLIP && view->you.size > 1 + view_is_double(view)) {
        add_action(client, menu, ACTION_SLIP);
        is_listed[ACTION_SLIP] = true;
    }
    // A kind of fight that a newer server has added may allow others.
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!is_listed[action] && !action_row(client, action).is_unavailable) {
            add_action(client, menu, action);
        }
    }
}
