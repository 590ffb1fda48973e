#include "client/model/trainers/creature_menus.h"

#include "client/model/catalog/catalog.h"
#include "client/model/trainers/bestiary.h"
#include "client/model/trainers/collection.h"
#include "client/model/trainers/growth.h"
#include "client/model/trainers/trainer.h"
#include "client/text/common.h"
#include "client/text/creatures.h"

enum { ANY = -1 };

static void set_order(Client *client, const MenuRow *row) {
    CollectionQuery query = client_browser(client)->query;
    query.sort = (Order)row->value;
    browser_set_query(client, query);
}

void order_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    static const Order on_screen[ORDER_COUNT] = {ORDER_CP,   ORDER_HP,     ORDER_SPEED,  ORDER_ATTACK, ORDER_DEFENSE,
                                                 ORDER_NAME, ORDER_NEWEST, ORDER_OLDEST, ORDER_MOONLIT};
    static const char keys[ORDER_COUNT] = {
        [ORDER_CP] = 'c',   [ORDER_HP] = 'h',     [ORDER_SPEED] = 's',  [ORDER_ATTACK] = 'a', [ORDER_DEFENSE] = 'd',
        [ORDER_NAME] = 'z', [ORDER_NEWEST] = 'n', [ORDER_OLDEST] = 'o', [ORDER_MOONLIT] = 'm'};
    menu->title = say(TEXT_SORT_BY_WHAT(client->is_plain));
    for (int i = 0; i < ORDER_COUNT; i++) {
        Order order = client->is_plain ? (Order)i : on_screen[i];
        menu_add(menu, (MenuRow){.run = set_order, .value = order, .key = keys[order]}, "%s", order_label(order));
    }
}

static void filter_by_type(Client *client, const MenuRow *row) {
    CollectionQuery query = client_browser(client)->query;
    query.has_type = row->value != ANY;
    query.type = query.has_type ? (Type)row->value : 0;
    browser_set_query(client, query);
}

static void filter_by_weakness(Client *client, const MenuRow *row) {
    CollectionQuery query = client_browser(client)->query;
    query.has_weak_to = row->value != ANY;
    query.weak_to = query.has_weak_to ? (Type)row->value : 0;
    browser_set_query(client, query);
}

static void filter_by_gender(Client *client, const MenuRow *row) {
    CollectionQuery query = client_browser(client)->query;
    query.has_gender = row->value != ANY;
    query.gender = query.has_gender ? (Gender)row->value : 0;
    browser_set_query(client, query);
}

static void add_types(Menu *menu, RowAction filter) {
    menu_add(menu, (MenuRow){.run = filter, .value = ANY}, TEXT_ANY);
    for (Type type = 0; type < TYPE_COUNT; type++) {
        menu_add(menu, (MenuRow){.run = filter, .value = type, .tone = TONE_TYPE}, "%s", type_label(type));
    }
}

void filter_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    switch ((Filter)subject->value) {
    case FILTER_TYPE:
        menu->title = say(TEXT_WHICH_TYPE(client->is_plain));
        add_types(menu, filter_by_type);
        break;
    case FILTER_WEAKNESS:
        menu->title = say(TEXT_WEAK_TO_WHAT(client->is_plain));
        add_types(menu, filter_by_weakness);
        break;
    case FILTER_GENDER:
        menu->title = say(TEXT_WHICH_GENDER(client->is_plain));
        menu_add(menu, (MenuRow){.run = filter_by_gender, .value = ANY}, TEXT_ANY);
        for (Gender gender = 0; gender < GENDER_COUNT; gender++) {
            menu_add(menu, (MenuRow){.run = filter_by_gender, .value = gender}, "%s", gender_label(gender));
        }
        break;
    }
}

static void expect(MenuRow *row, Sentence outcome) {
    text_copy(row->outcome, sizeof row->outcome, outcome.text);
}

static void rename_to(Client *client, const MenuRow *row) {
    collection_rename(client, row->value, row->name);
}

static void rename_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_NICKNAME(client->is_plain));
    menu->may_be_empty = true;
    expect(menu_ask(menu, TEXT_NAME, (MenuRow){.run = rename_to, .value = subject->value}),
           say(TEXT_RENAMED, subject->name));
}

static void release(Client *client, const MenuRow *row) {
    collection_release(client, row->value);
}

static void release_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    MenuRow yes = {.run = release, .value = subject->value};
    expect(&yes, say(TEXT_RELEASED, subject->name));
    menu_confirm(menu, confirm_release(subject->name), yes);
}

static void lead(Client *client, const MenuRow *row) {
    party_lead_with(client, row->value);
}

static void toggle(Client *client, const MenuRow *row) {
    party_toggle(client, row->value);
}

// A row has room for only one id, so the newcomer's goes in its name.
static void replace(Client *client, const MenuRow *row, bool leads) {
    int64_t joiner = 0;
    text_to_integer(row->name, 1, INT64_MAX, &joiner);
    party_replace(client, row->value, joiner, leads);
}

static void replace_in_place(Client *client, const MenuRow *row) {
    replace(client, row, false);
}

static void replace_and_lead(Client *client, const MenuRow *row) {
    replace(client, row, true);
}

static void add_party(const Client *client, const MenuRow *joiner, RowAction run, Menu *menu) {
    const TrainerView *trainer = client_trainer(client);
    menu->title = say(TEXT_WHOM_DOES_IT_REPLACE, joiner->name);
    menu->is_aside = true;
    for (const CreatureView *one = trainer->companions; one < trainer->companions + trainer->companions_count; one++) {
        MenuRow *row =
            menu_add(menu, (MenuRow){.run = run, .value = one->id}, TEXT_PARTY_MEMBER_ROW, one->name, one->level);
        expect(row_about(row, say("%lld", (long long)joiner->value).text),
               say(TEXT_TAKES_THE_PLACE_OF, joiner->name, one->name));
    }
}

static void replace_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    add_party(client, subject, replace_in_place, menu);
}

static void replace_and_lead_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    add_party(client, subject, replace_and_lead, menu);
}

static void add_party_moves(const Client *client, const CreatureView *creature, Menu *menu) {
    CreatureId id = creature->id;
    bool is_in_party = party_slot(client, id) >= 0;
    if (!is_in_party && client_trainer(client)->party_count == PARTY_MAX) {
        row_about(
            menu_add(menu, (MenuRow){.opens = replace_and_lead_menu, .value = id, .key = 'l'}, TEXT_LEAD_THE_PARTY),
            creature->name);
        row_about(menu_add(menu, (MenuRow){.opens = replace_menu, .value = id, .key = 'p'}, TEXT_ADD_TO_THE_PARTY),
                  creature->name);
        return;
    }
    expect(menu_add(menu, (MenuRow){.run = lead, .value = id, .key = 'l'}, TEXT_LEAD_THE_PARTY),
           say(TEXT_LEADS_YOUR_PARTY, creature->name));
    expect(menu_add(menu, (MenuRow){.run = toggle, .value = id, .key = 'p'},
                    is_in_party ? TEXT_SEND_TO_THE_LODGE : TEXT_ADD_TO_THE_PARTY),
           say(is_in_party ? TEXT_GOES_TO_THE_LODGE : TEXT_JOINS_YOUR_PARTY, creature->name));
}

static void offer_growth(Client *client, const MenuRow *row) {
    const CreatureView *creature = browser_find(client_browser(client), row->value);
    if (creature) {
        growth_offer(client, creature);
    }
}

static void add_growth(const Client *client, const CreatureView *creature, Menu *menu) {
    if (creature->grows_into != 0) {
        menu_add(menu, (MenuRow){.run = offer_growth, .value = creature->id, .key = 'g', .tone = TONE_GOOD},
                 TEXT_GROW_ROW(client->is_plain));
    }
}

void creature_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    CreatureId id = subject->value;
    const CreatureView *creature = browser_find(client_browser(client), id);
    if (!creature) {
        return;
    }
    const char *name = creature->name;
    menu->is_aside = true;
    if (!client->is_plain) {
        menu->title = say("%s", name);
        add_growth(client, creature, menu);
    }
    row_about(menu_add(menu, (MenuRow){.opens = rename_menu, .value = id, .key = 'r'}, TEXT_RENAME(client->is_plain)),
              name);
    add_party_moves(client, creature, menu);
    row_about(menu_add(menu, (MenuRow){.opens = release_menu, .value = id, .key = 'x'}, TEXT_RELEASE(client->is_plain)),
              name);
    if (client->is_plain) {
        add_growth(client, creature, menu);
    }
}

static void accept_growth(Client *client, const MenuRow *row) {
    growth_accept(client);
}

static void put_off_growth(Client *client, const MenuRow *row) {
    growth_close(client);
}

void growth_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_add(menu, (MenuRow){.run = accept_growth, .key = 'y'}, TEXT_LET_IT_GROW);
    menu_add(menu, (MenuRow){.run = put_off_growth, .key = 'n', .is_back = true}, TEXT_NOT_NOW);
}

static void jump(Client *client, const MenuRow *row) {
    const SpeciesSummary *species = bestiary_find(client, row->name);
    if (species) {
        bestiary_move(client, (int)(species - client_catalog(client)->bestiary.species));
    } else {
        client_toast(client, TEXT_ADVICE_ON_UNKNOWN_SPECIES);
    }
}

void bestiary_jump_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_GO_TO_NAME_OR_NUMBER);
    menu_ask(menu, TEXT_SPECIES, (MenuRow){.run = jump});
}
