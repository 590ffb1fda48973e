#include "client/screens/collection_popups.h"

#include "client/screens/screens.h"
#include "client/ui/question_wording.h"
#include "common/base/memory.h"

enum { ANY = -1 };

static void set_order(App *app, int order) {
    CollectionQuery query = app->client->browser.query;
    query.sort = (Order)order;
    browser_set_query(app->client, query);
}

void collection_ask_order(App *app, int unused) {
    static const struct {
        Key shortcut;
        Order order;
    } entries[] = {{'c', ORDER_CP},      {'h', ORDER_HP},   {'s', ORDER_SPEED},  {'a', ORDER_ATTACK},
                   {'d', ORDER_DEFENSE}, {'z', ORDER_NAME}, {'n', ORDER_NEWEST}, {'o', ORDER_OLDEST}};
    Popup *popup = popup_open(app, "Sort by");
    for (int i = 0; i < COUNT_OF(entries); i++) {
        popup_add(popup, entries[i].shortcut, (Command){set_order, (int)entries[i].order}, "%s",
                  order_label(entries[i].order));
    }
}

// The popup's subject is which filter.
static void set_filter(App *app, int value) {
    CollectionQuery query = app->client->browser.query;
    bool is_set = value != ANY;
    value = is_set ? value : 0;
    switch ((Filter)app->popup.subject) {
    case FILTER_TYPE:
        query.has_type = is_set;
        query.type = (Type)value;
        break;
    case FILTER_WEAKNESS:
        query.has_weak_to = is_set;
        query.weak_to = (Type)value;
        break;
    case FILTER_GENDER:
        query.has_gender = is_set;
        query.gender = (Gender)value;
        break;
    }
    browser_set_query(app->client, query);
}

void collection_ask_filter(App *app, int filter) {
    static const char *const titles[] = {
        [FILTER_TYPE] = "Only of type", [FILTER_WEAKNESS] = "Only weak to", [FILTER_GENDER] = "Only"};
    Popup *popup = popup_open(app, "%s", titles[filter]);
    popup->subject = filter;
    popup_add(popup, 0, (Command){set_filter, ANY}, "any");
    for (Gender gender = 0; filter == FILTER_GENDER && gender < GENDER_COUNT; gender++) {
        popup_add(popup, 0, (Command){set_filter, (int)gender}, "%s", gender_label(gender));
    }
    for (Type type = 0; filter != FILTER_GENDER && type < TYPE_COUNT; type++) {
        popup_add(popup, 0, (Command){set_filter, (int)type}, "%s", type_words.list[type])->colour =
            colour_of_type(type);
    }
}

// From here on the popup's subject is a creature's id, which holds even if the list changes beneath it.
static const CreatureView *subject_of(const App *app) {
    const CollectionPage *page = &app->client->browser.page;
    for (int i = 0; i < page->creatures_count; i++) {
        if (page->creatures[i].id == app->popup.subject) {
            return &page->creatures[i];
        }
    }
    return NULL;
}

static void rename_to(App *app, const char *name) {
    collection_rename(app->client, app->popup.subject, name);
}

static void ask_name(App *app, int unused) {
    popup_open(app, PROMPT_NICKNAME)->on_submit = rename_to;
}

static void lead(App *app, int unused) {
    party_lead_with(app->client, app->popup.subject);
}

static void toggle(App *app, int unused) {
    party_toggle(app->client, app->popup.subject);
}

static void grow(App *app, int unused) {
    if (subject_of(app)) {
        growth_offer(app->client, subject_of(app));
    }
}

static void release(App *app, int unused) {
    collection_release(app->client, app->popup.subject);
}

static void ask_to_release(App *app, int unused) {
    const CreatureView *creature = subject_of(app);
    if (creature) {
        popup_ask(app, confirm_release(creature->name), (Command){release});
    }
}

void collection_ask_what(App *app, int unused) {
    const CreatureView *creature = browser_row(&app->client->browser, app->client->browser.cursor);
    if (!creature) {
        return;
    }
    Popup *popup = popup_open(app, "%s", creature->name);
    popup->subject = creature->id;
    popup->keeps_left = true;
    if (creature->grows_into != 0) {
        popup_add(popup, 'g', (Command){grow}, "Let it grow…")->colour = COLOUR_GOOD;
    }
    popup_add(popup, 'r', (Command){ask_name}, "Rename…");
    popup_add(popup, 'l', (Command){lead}, "Lead the party");
    popup_add(popup, 'p', (Command){toggle},
              party_slot(app->client, creature->id) >= 0 ? "Send to the lodge" : "Add to the party");
    popup_add(popup, 'x', (Command){ask_to_release}, "Release…");
}
