#include "client/plain/creatures.h"

#include "client/model/trainers/collection.h"
#include "client/model/trainers/creature_menus.h"
#include "client/plain/species.h"
#include "client/plain/stages.h"
#include "client/text/creatures.h"
#include "common/base/number.h"

static void search(Plain *plain) {
    plain->first_row = 0;
    browser_set_search(plain->client, plain->answers[0]);
}

static void ask_search(Plain *plain, const MenuRow *row) {
    static const PlainForm form = {TEXT_PART_OF_NAME_OR_NOTHING, search, {{TEXT_SEARCH, .may_be_empty = true}}};
    ask_form(plain, &form, row);
}

static void change_query(Plain *plain, const MenuRow *row) {
    plain->first_row = 0;
    choose_row(plain, row);
}

static void order_prompt(Plain *plain, Prompt *prompt) {
    prompt_add_menu(plain, prompt, order_menu, change_query);
    prompt_add_back(prompt, choose_nothing, 0);
}

static void ask_order(Plain *plain, const MenuRow *row) {
    open_subprompt(plain, order_prompt, row);
}

static void filter_prompt(Plain *plain, Prompt *prompt) {
    prompt_add_menu(plain, prompt, filter_menu, change_query);
    prompt_add_back(prompt, choose_nothing, 0);
}

static void ask_filter(Plain *plain, const MenuRow *row) {
    open_subprompt(plain, filter_prompt, row);
}

static void filters_prompt(Plain *plain, Prompt *prompt) {
    prompt_line(prompt, TEXT_FILTER_BY_WHAT);
    prompt_add(prompt, ask_filter, FILTER_TYPE, TEXT_TYPE);
    prompt_add(prompt, ask_filter, FILTER_WEAKNESS, TEXT_WEAKNESS);
    prompt_add(prompt, ask_filter, FILTER_GENDER, TEXT_GENDER);
    prompt_add_back(prompt, choose_nothing, 0);
}

static void ask_which_filter(Plain *plain, const MenuRow *row) {
    open_subprompt(plain, filters_prompt, row);
}

static void show_all(Plain *plain, const MenuRow *row) {
    browser_set_search(plain->client, "");
    plain->first_row = 0;
    browser_set_query(plain->client, (CollectionQuery){.sort = client_browser(plain->client)->query.sort});
}

void add_browsing(Plain *plain, Prompt *prompt, OptionHandler on_creature) {
    Client *client = plain->client;
    const Browser *browser = client_browser(client);
    const CollectionQuery *query = &browser->query;
    bool is_narrowed = browser->search[0] != '\0' || query->has_type || query->has_weak_to || query->has_gender;
    int total = int_min(browser->page.total, VALUE_MAX);
    int end = page_end(plain, total);
    browser_move(client, plain->first_row);
    browser_refresh(client);
    prompt_line(prompt, "%s", word_collection_summary(query, browser->search, total).text);
    for (int i = plain->first_row; i < end; i++) {
        const CreatureView *creature = browser_row(browser, i);
        if (creature) {
            row_advise(prompt_add(prompt, on_creature, creature->id, "%s", creature->name), "%s",
                       word_listed_creature(creature, party_slot(client, creature->id), query->sort).text);
        }
    }
    prompt_add_paging(plain, prompt, total);
    prompt_add(prompt, ask_search, 0, TEXT_SEARCH);
    prompt_add(prompt, ask_order, 0, TEXT_SORT);
    prompt_add(prompt, ask_which_filter, 0, TEXT_FILTER);
    if (is_narrowed) {
        prompt_add(prompt, show_all, 0, TEXT_SHOW_ALL);
    }
}

static void creature_prompt(Plain *plain, Prompt *prompt) {
    const CreatureView *creature = browser_find(client_browser(plain->client), plain->subject.value);
    if (creature) {
        describe_creature(plain->client, prompt, creature);
        prompt_line(prompt, "%s", plain->wants_detail ? HELP_CREATURE_VALUES : "");
        prompt_add_menu(plain, prompt, creature_menu, choose_row);
    } else {
        prompt_line(prompt, TEXT_THAT_CREATURE_IS_NO_LONGER_HERE);
    }
    prompt_add_back(prompt, choose_nothing, 0);
}

static void open_creature(Plain *plain, const MenuRow *row) {
    open_subprompt(plain, creature_prompt, row);
}

static void collection_prompt(Plain *plain, Prompt *prompt) {
    prompt_line(prompt, TEXT_YOUR_COLLECTION);
    add_browsing(plain, prompt, open_creature);
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

const PlainStage plain_collection = {.build = collection_prompt, .name = TEXT_COLLECTION};
