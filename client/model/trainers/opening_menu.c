#include "client/model/trainers/opening_menu.h"

#include "client/model/catalog/catalog.h"
#include "client/model/trainers/opening.h"
#include "client/text/trainers.h"
#include "common/model/archetypes.h"

static void answer(Client *client, const MenuRow *row) {
    opening_pick(client, (int)row->value);
    opening_go_on(client);
}

static void add_races(const Client *client, Menu *menu) {
    menu->title = say(client->is_plain ? TEXT_ASK_RACE_PLAIN : TEXT_ASK_RACE);
    for (Race race = 0; race < RACE_COUNT; race++) {
        row_advise(menu_add(menu, (MenuRow){.run = answer, .value = race}, "%s", race_label(race)), "%s %s",
                   race_advice(race), perk_of(race)->description);
    }
}

static void add_archetypes(Menu *menu) {
    menu->title = say(TEXT_ASK_ARCHETYPE);
    for (Archetype archetype = 0; archetype < ARCHETYPE_COUNT; archetype++) {
        row_advise(menu_add(menu, (MenuRow){.run = answer, .value = archetype}, "%s", archetype_label(archetype)), "%s",
                   archetype_advice(archetype));
    }
}

static void add_starters(const Client *client, Menu *menu) {
    menu->title = say(TEXT_CHOOSE_YOUR_FIRST_CREATURE(client->is_plain));
    for (Starter starter = STARTER_FIRE; starter <= STARTER_PLANT; starter++) {
        const SpeciesSummary *summary = catalog_starter(client_catalog(client), starter);
        const KnownSpecies *known = summary ? catalog_species(client_catalog(client), summary->number) : NULL;
        if (known) {
            row_advise(menu_add(menu, (MenuRow){.run = answer, .value = starter}, "%s, %s", known->view.name,
                                starter_label(starter)),
                       "%s", known->view.lore);
        }
    }
}

void opening_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    switch (client_opening(client)->question) {
    case ASK_RACE: add_races(client, menu); break;
    case ASK_ARCHETYPE: add_archetypes(menu); break;
    case ASK_STARTER: add_starters(client, menu); break;
    case ASK_RIVAL: break;
    }
}
