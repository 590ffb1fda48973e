#include "client/model/expedition/menus.h"

#include "client/model/catalog/catalog.h"
#include "client/model/company/company.h"
#include "client/model/expedition/expedition.h"
#include "client/model/watching/watch.h"
#include "client/text/expedition.h"

typedef enum Departure { DEPART_TODAY, DEPART_ANYWHERE, DEPART_TYPED, DEPART_ENDLESS, DEPART_TOGETHER } Departure;

static void set_out(Client *client, const MenuRow *row) {
    expedition_set_out(client, &(ExpeditionStart){.seed = row->name[0] != '\0' ? row->name : NULL,
                                                  .endless = row->value == DEPART_ENDLESS,
                                                  .together = row->value == DEPART_TOGETHER,
                                                  .any_seed = row->value == DEPART_ANYWHERE});
}

static void seed_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->may_be_empty = subject->value != DEPART_TYPED;
    menu->title = say(menu->may_be_empty ? TEXT_ASK_ENDLESS_SEED : TEXT_ASK_SEED);
    menu_ask(menu, TEXT_SEED, (MenuRow){.run = set_out, .value = subject->value});
}

static void show_boards(Client *client, const MenuRow *row) {
    expedition_show_board(client, RUN_BOARD_TODAY);
}

static void show_last_run(Client *client, const MenuRow *row) {
    expedition_show_last_run(client);
}

static void add(Menu *menu, MenuRow row, const char *label, const char *advice) {
    menu_add_worded(menu, row, (RowWords){say("%s", label), say("%s", advice)});
}

void expedition_camp_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const ExpeditionView *view = &client_expedition(client)->view;
    if (!client_expedition(client)->has_view) {
        return;
    }
    add(menu, (MenuRow){.run = set_out, .tone = view->tried_today ? TONE_USUAL : TONE_GOOD},
        view->tried_today ? TEXT_TRY_TODAY_AGAIN : TEXT_SET_OUT_TODAY,
        view->tried_today ? TEXT_ADVICE_ON_TRYING_AGAIN : TEXT_ADVICE_ON_SCORED_TRY);
    add(menu, (MenuRow){.run = show_boards}, TEXT_EXPEDITION_BOARDS, TEXT_ADVICE_ON_EXPEDITION_BOARDS);
    add(menu, (MenuRow){.run = set_out, .value = DEPART_ANYWHERE}, TEXT_A_NEW_SEED, TEXT_ADVICE_ON_NEW_SEED);
    add(menu, (MenuRow){.opens = seed_menu, .value = DEPART_TYPED}, TEXT_TYPE_A_SEED, TEXT_ADVICE_ON_TYPED_SEED);
    add(menu, (MenuRow){.opens = seed_menu, .value = DEPART_ENDLESS}, TEXT_ENDLESS, TEXT_ADVICE_ON_ENDLESS);
    if (view->company_is_out) {
        add(menu, (MenuRow){.run = set_out, .value = DEPART_TOGETHER, .tone = TONE_PLAYER}, TEXT_JOIN_COMPANYS_RUN,
            TEXT_ADVICE_ON_GOING_TOGETHER);
    } else if (client_company(client)->view.members_count > 0) {
        add(menu, (MenuRow){.opens = seed_menu, .value = DEPART_TOGETHER}, TEXT_GO_TOGETHER,
            TEXT_ADVICE_ON_GOING_TOGETHER);
    }
    if (view->has_result) {
        add(menu, (MenuRow){.run = show_last_run}, TEXT_YOUR_LAST_RUN, TEXT_ADVICE_ON_LAST_RUN);
    }
}

// Wares keep their order whether or not they can be paid for, and walking on stays last.
const RunOptionView *expedition_option_in_row(const ExpeditionView *view, int row) {
    const RunOptionView *option = NULL;
    for (int within = 0, beyond = 0; row >= 0; row--) {
        const RunOptionView *next = within < view->options_count ? &view->options[within] : NULL;
        const RunOptionView *dear = beyond < view->out_of_reach_count ? &view->out_of_reach[beyond] : NULL;
        bool is_dear_first = dear && (!next || next->action == RUN_ACTION_LEAVE || dear->index < next->index);
        option = is_dear_first ? dear : next;
        ++*(is_dear_first ? &beyond : &within);
    }
    return option;
}

static bool is_within_reach(const ExpeditionView *view, const RunOptionView *option) {
    bool is_found = false;
    for (int i = 0; i < view->options_count; i++) {
        is_found |= option == &view->options[i];
    }
    return is_found;
}

// A row's value holds the step too, since a friend may choose first.
static int64_t option_value(const ExpeditionView *view, int index) {
    return (int64_t)view->step * MENU_ROWS_MAX + index;
}

static void take_option(Client *client, const MenuRow *row) {
    const ExpeditionView *view = &client_expedition(client)->view;
    int index = (int)(row->value % MENU_ROWS_MAX);
    if (row->is_unavailable) {
        client_toast(client, TEXT_CANNOT_PAY);
    } else if (row->value == option_value(view, index) && expedition_option_in_row(view, index)) {
        expedition_take_option(client, expedition_option_in_row(view, index));
    }
}

// How those who stand compare with the creature that the stop would send out first.
static void add_matchups(const Client *client, const StopView *stop, Sentence *advice) {
    const ExpeditionView *view = &client_expedition(client)->view;
    const SpeciesView *foe = catalog_species_view(client, stop->species);
    Sentence strong = {""};
    Sentence weak = {""};
    for (const BorrowedView *creature = view->party; creature < view->party + view->party_count; creature++) {
        TypeEdge edge = expedition_edge(client, creature, stop);
        add_to_list(&strong, edge.is_strong ? creature->name : "");
        add_to_list(&weak, edge.is_weak ? creature->name : "");
    }
    if (foe) {
        add_sentence(advice, word_stop_matchups(client->is_plain, stop, foe, strong.text, weak.text).text);
    }
}

// A rough weighing: a creature's strength goes with the square of its level, and with the HP that it has left.
static bool is_outweighed(const ExpeditionView *view, const StopView *stop) {
    int percent = stop->kind == STOP_VETERAN ? 160 : 100; // for the charm, and for playing well
    int64_t own = 0;
    for (const BorrowedView *creature = view->party; creature < view->party + view->party_count; creature++) {
        own +=
            (int64_t)creature->level * creature->level * creature->hp / (creature->max_hp > 0 ? creature->max_hp : 1);
    }
    return stop->kind != STOP_KEEPER && 100 * own < (int64_t)percent * stop->level * stop->level * stop->size;
}

static RowWords word_path(const Client *client, const StopView *stop) {
    RowWords words = {word_stop_name(stop), {""}};
    if (client->is_plain) {
        words.advice = say(TEXT_PATH_PLAIN, lane_label(stop->lane), word_stop_in_brief(stop).text);
    }
    add_sentence(&words.advice, is_outweighed(&client_expedition(client)->view, stop) ? TEXT_FOE_OUTWEIGHS_YOU : "");
    add_sentence(&words.advice, word_stop_in_full(stop).text);
    add_matchups(client, stop, &words.advice);
    add_sentence(&words.advice, client->is_plain && stop->kind == STOP_KEEPER && stop->line ? stop->line : "");
    return words;
}

static void watch_wayfarer(Client *client, const MenuRow *row) {
    watch_player(client, row->name);
}

void expedition_options_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const ExpeditionView *view = &client_expedition(client)->view;
    menu->title = word_run_question(view, view_visit_at(view, view->stage));
    const RunOptionView *option = NULL;
    for (int i = 0; (option = expedition_option_in_row(view, i)); i++) {
        bool is_beyond = !is_within_reach(view, option);
        const StopView *stop =
            option->action == RUN_ACTION_GO ? view_stop_at(view, view->stage + 1, option->index) : NULL;
        MenuRow row = {.run = take_option,
                       .value = option_value(view, i),
                       .is_unavailable = is_beyond,
                       .tone = is_beyond ? TONE_QUIET : TONE_USUAL};
        RowWords words = stop ? word_path(client, stop) : word_run_option(view, option);
        add_sentence(&words.advice, is_beyond ? TEXT_CANNOT_PAY : "");
        menu_add_worded(menu, row, words);
    }
    for (int i = 0; i < view->wayfarers_count && menu->count == 0; i++) {
        if (view->wayfarers[i].fighting && !view->wayfarers[i].away && view->together) {
            const char *name = view->wayfarers[i].name;
            row_advise(row_about(menu_add(menu, (MenuRow){.run = watch_wayfarer}, TEXT_WATCH_WAYFARER, name), name),
                       TEXT_ADVICE_ON_WATCHING_WAYFARER);
        }
    }
}

static void change_lead(Client *client, const MenuRow *row) {
    expedition_change_lead(client, (int)row->value);
}

static void lead_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const ExpeditionView *view = &client_expedition(client)->view;
    menu->title = say(TEXT_WHO_LEADS);
    for (int slot = 0; slot < view->party_count; slot++) {
        MenuRow row = {.run = change_lead, .value = slot, .tone = view->party[slot].hp > 0 ? TONE_USUAL : TONE_QUIET};
        menu_add(menu, row, "%s", word_borrowed(&view->party[slot]).text);
    }
}

static void give_up(Client *client, const MenuRow *row) {
    expedition_give_up(client);
}

static void give_up_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, confirm_giving_up(&client_expedition(client)->view), (MenuRow){.run = give_up});
}

void expedition_extras_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const ExpeditionView *view = &client_expedition(client)->view;
    if (view->party_count > 1) {
        menu_add(menu, (MenuRow){.opens = lead_menu, .key = 'f'}, TEXT_CHANGE_THE_LEAD);
    }
    if (view->company_is_out) {
        menu_add(menu, (MenuRow){.run = set_out, .value = DEPART_TOGETHER, .key = 'g'}, TEXT_JOIN_COMPANYS_RUN);
    }
    menu_add(menu, (MenuRow){.run = show_boards, .key = 'b'}, TEXT_EXPEDITION_BOARDS);
    menu_add(menu, (MenuRow){.opens = give_up_menu, .key = 'u'},
             view->together ? TEXT_LEAVE_THE_RUN : TEXT_GIVE_UP_THE_RUN);
}

static void watch_fight(Client *client, const MenuRow *row) {
    expedition_watch_fight(client, (int)row->value);
}

void expedition_recap_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const ExpeditionView *view = expedition_recap(client);
    for (const StopView *stop = view->stops; stop < view->stops + view->stops_count; stop++) {
        if (stop->has_outcome) {
            menu_add(menu, (MenuRow){.run = watch_fight, .value = stop->stage}, "%s", word_visit(stop).text);
        }
    }
}
