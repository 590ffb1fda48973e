// A creature that is ready to grow.
#include "client/model/trainers/growth.h"
#include "client/model/catalog/catalog.h"
#include "client/model/trainers/creature_menus.h"
#include "client/plain/stages.h"
#include "client/text/creatures.h"
#include "client/text/kits.h"

static bool read_out_growth(Plain *plain) {
    const GrowthOffer *offer = client_growth(plain->client);
    const KnownSpecies *grown = catalog_species(client_catalog(plain->client), offer->into);
    if (!offer->has_grown || !grown) {
        return false;
    }
    tell(plain, "%s %s", word_growth(offer->name, grown->view.name, true).text, grown->view.lore);
    growth_close(plain->client);
    return true;
}

static void growth_prompt(Plain *plain, Prompt *prompt) {
    const GrowthOffer *offer = client_growth(plain->client);
    const KnownSpecies *into = catalog_species(client_catalog(plain->client), offer->into);
    prompt_line(prompt, "%s " TEXT_ADVICE_ON_GROWTH,
                word_growth(offer->name, into ? into->view.name : TEXT_ITS_NEXT_STAGE, offer->has_grown).text);
    const SpeciesView *from = catalog_species_view(plain->client, offer->from);
    KitRule rules[KIT_RULE_COUNT] = {0};
    if (from && into) {
        word_grown_kit(from, &into->view, rules);
    }
    for (int i = 0; i < KIT_RULE_COUNT; i++) {
        prompt_line(prompt, rules[i].is_new ? TEXT_NEW " %s" : "%s", rules[i].text.text);
    }
    prompt_add_menu(plain, prompt, growth_menu, choose_row);
}

const PlainStage plain_growth = {.build = growth_prompt, .read_out = read_out_growth};
