// Browsing a collection, and what can be done with one's own creatures.
#include "client/plain/stages.h"

#include "common/base/number.h"

enum { ANY = -1 };
typedef enum Sieve { BY_TYPE, BY_WEAKNESS, BY_GENDER } Sieve;

static void set_query(Plain *plain, CollectionQuery query) {
    plain->first_row = 0;
    browser_set_query(plain->client, query);
}

static void search(Plain *plain) {
    plain->first_row = 0;
    browser_set_search(plain->client, plain->answers[0]);
}

static void ask_search(Plain *plain, const Pick *pick) {
    static const Questions questions = {
        "Part of a name, or nothing for all.", search, {{"Search", .may_be_empty = true}}};
    ask(plain, &questions, pick);
}

static void set_order(Plain *plain, const Pick *pick) {
    CollectionQuery query = plain->client->browser.query;
    query.sort = (Order)pick->value;
    set_query(plain, query);
}

static void order_menu(Plain *plain, Menu *menu) {
    menu_line(menu, "Sort by what?");
    for (Order order = 0; order < ORDER_COUNT; order++) {
        menu_add(menu, set_order, order, "%s", order_label(order));
    }
    menu_add_back(menu, do_nothing, 0);
}

static void ask_order(Plain *plain, const Pick *pick) {
    open_submenu(plain, order_menu, pick);
}

static void set_filter(Plain *plain, const Pick *pick) {
    CollectionQuery query = plain->client->browser.query;
    bool is_set = pick->value != ANY;
    int value = is_set ? (int)pick->value : 0;
    if (plain->subject.value == BY_TYPE) {
        query.has_type = is_set;
        query.type = (Type)value;
    } else if (plain->subject.value == BY_WEAKNESS) {
        query.has_weak_to = is_set;
        query.weak_to = (Type)value;
    } else {
        query.has_gender = is_set;
        query.gender = (Gender)value;
    }
    set_query(plain, query);
}

static void filter_menu(Plain *plain, Menu *menu) {
    bool is_gender = plain->subject.value == BY_GENDER;
    menu_line(menu, is_gender ? "Which gender?" : (plain->subject.value == BY_TYPE ? "Which type?" : "Weak to what?"));
    menu_add(menu, set_filter, ANY, "any");
    for (int i = 0; i < (is_gender ? GENDER_COUNT : TYPE_COUNT); i++) {
        menu_add(menu, set_filter, i, "%s", is_gender ? gender_label((Gender)i) : words_at(&type_words, i));
    }
    menu_add_back(menu, do_nothing, 0);
}

static void ask_filter(Plain *plain, const Pick *pick) {
    open_submenu(plain, filter_menu, pick);
}

static void sieves_menu(Plain *plain, Menu *menu) {
    menu_line(menu, "Filter by what?");
    menu_add(menu, ask_filter, BY_TYPE, "Type");
    menu_add(menu, ask_filter, BY_WEAKNESS, "Weakness");
    menu_add(menu, ask_filter, BY_GENDER, "Gender");
    menu_add_back(menu, do_nothing, 0);
}

static void ask_sieve(Plain *plain, const Pick *pick) {
    open_submenu(plain, sieves_menu, pick);
}

static void show_all(Plain *plain, const Pick *pick) {
    browser_set_search(plain->client, "");
    set_query(plain, (CollectionQuery){.sort = plain->client->browser.query.sort});
}

// Empty if all are listed.
static Sentence word_narrowing(const Browser *browser) {
    const CollectionQuery *query = &browser->query;
    Sentence terms = browser->search[0] != '\0' ? say(", named like %s", browser->search) : say("%s", "");
    if (query->has_type) {
        text_append(terms.text, sizeof terms, ", of type %s", words_at(&type_words, (int)query->type));
    }
    if (query->has_weak_to) {
        text_append(terms.text, sizeof terms, ", weak to %s", words_at(&type_words, (int)query->weak_to));
    }
    if (query->has_gender) {
        text_append(terms.text, sizeof terms, ", %s", gender_label(query->gender));
    }
    return terms;
}

// What the list is sorted by, where a row would not say it anyway.
static Sentence word_rank(const CreatureView *creature, Order order) {
    switch (order) {
    case ORDER_SPEED: return say("speed %d, ", creature->speed);
    case ORDER_ATTACK: return say("attack %d, ", creature->attack);
    case ORDER_DEFENSE: return say("defense %d, ", creature->defense);
    default: return say("%s", "");
    }
}

void add_browsing(Plain *plain, Menu *menu, Deed on_creature) {
    Client *client = plain->client;
    const Browser *browser = &client->browser;
    const CollectionQuery *query = &browser->query;
    Sentence narrowing = word_narrowing(browser);
    bool is_narrowed = narrowing.text[0] != '\0';
    int total = int_min(browser->page.total, VALUE_MAX);
    int end = page_end(plain, total);
    browser_move(client, plain->first_row);
    browser_refresh(client);
    menu_line(menu, "%d %s%s, sorted by %s.", total, is_narrowed ? "found" : "in all", narrowing.text,
              order_label(query->sort));
    for (int i = plain->first_row; i < end; i++) {
        const CreatureView *creature = browser_row(browser, i);
        if (creature) {
            pick_advise(menu_add(menu, on_creature, creature->id, "%s", creature->name), "%s%s",
                        word_rank(creature, query->sort).text, word_creature(client, creature).text);
        }
    }
    menu_add_paging(plain, menu, total);
    menu_add(menu, ask_search, 0, "Search");
    menu_add(menu, ask_order, 0, "Sort");
    menu_add(menu, ask_sieve, 0, "Filter");
    if (is_narrowed) {
        menu_add(menu, show_all, 0, "Show all");
    }
}

int row_of_creature(const Browser *browser, CreatureId id) {
    for (int i = 0; i < browser->page.creatures_count; i++) {
        if (browser->page.creatures[i].id == id) {
            return browser->page_offset + i;
        }
    }
    return -1;
}

static const CreatureView *creature_of(const Plain *plain, const Pick *pick) {
    return browser_row(&plain->client->browser, row_of_creature(&plain->client->browser, pick->value));
}

static void rename_to(Plain *plain) {
    collection_rename(plain->client, plain->subject.value, plain->answers[0]);
    plain->outcome = say("%s is renamed.", plain->subject.name);
}

static void ask_name(Plain *plain, const Pick *pick) {
    static const Questions questions = {PROMPT_NICKNAME ".", rename_to, {{"Name", .may_be_empty = true}}};
    ask(plain, &questions, pick);
}

static void lead(Plain *plain, const Pick *pick) {
    party_lead_with(plain->client, pick->value);
    plain->outcome = say("%s leads your party.", pick->name);
}

static void toggle(Plain *plain, const Pick *pick) {
    plain->outcome =
        say(party_slot(plain->client, pick->value) >= 0 ? "%s goes to the lodge." : "%s joins your party.", pick->name);
    party_toggle(plain->client, pick->value);
}

static void grow(Plain *plain, const Pick *pick) {
    if (creature_of(plain, pick)) {
        growth_offer(plain->client, creature_of(plain, pick));
    }
}

static void release(Plain *plain, const Pick *pick) {
    collection_release(plain->client, pick->value);
    plain->outcome = say("You let %s go.", pick->name);
}

static void release_menu(Plain *plain, Menu *menu) {
    menu_confirm(menu, confirm_release(plain->subject.name), release, &plain->subject);
}

static void ask_to_release(Plain *plain, const Pick *pick) {
    open_submenu(plain, release_menu, pick);
}

static void creature_menu(Plain *plain, Menu *menu) {
    const CreatureView *creature = creature_of(plain, &plain->subject);
    if (creature) {
        CreatureId id = creature->id;
        describe_creature(plain->client, menu, creature);
        pick_about(menu_add(menu, ask_name, id, "Rename"), creature->name);
        pick_about(menu_add(menu, lead, id, "Lead the party"), creature->name);
        pick_about(
            menu_add(menu, toggle, id, party_slot(plain->client, id) >= 0 ? "Send to the lodge" : "Add to the party"),
            creature->name);
        pick_about(menu_add(menu, ask_to_release, id, "Release"), creature->name);
        if (creature->grows_into != 0) {
            menu_add(menu, grow, id, "Let it grow");
        }
    } else {
        menu_line(menu, "That creature is no longer here.");
    }
    menu_add_back(menu, do_nothing, 0);
}

static void open_creature(Plain *plain, const Pick *pick) {
    open_submenu(plain, creature_menu, pick);
}

void collection_menu(Plain *plain, Menu *menu) {
    menu_line(menu, "Your collection.");
    add_browsing(plain, menu, open_creature);
    menu_add_back(menu, do_turn_to, PAGE_MAP);
}
