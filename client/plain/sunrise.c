// The ending, told from its first page to its last.
#include "client/model/world/sunrise.h"
#include "client/model/catalog/catalog.h"
#include "client/model/trainers/trainer.h"
#include "client/plain/stages.h"
#include "client/text/sunrise.h"

static void tell_story(Plain *plain, const Sunrise *sunrise) {
    const TrainerView *trainer = client_trainer(plain->client);
    if (sunrise->page == 0) {
        Sentence party = {""};
        for (int i = 0; i < trainer->companions_count; i++) {
            add_to_list(&party, trainer->companions[i].name);
        }
        tell(plain, TEXT_SUNRISE_PLAIN " " TEXT_PARTY_WATCHES, party.text);
    }
    tell(plain, "%s", sunrise->pages[sunrise->page]);
}

static void tell_credits(Plain *plain, const Sunrise *sunrise) {
    const CreditView *credits = NULL;
    int count = sunrise_credits(sunrise, &credits);
    if (sunrise->page == 0) {
        tell(plain, "%s:", TEXT_THE_PEOPLE_OF_THE_VALLEY);
    }
    for (int i = 0; i < count; i++) {
        tell(plain, "%s, %s", credits[i].name, credits[i].text);
    }
}

static void tell_party(Plain *plain) {
    const TrainerView *trainer = client_trainer(plain->client);
    tell(plain, "%s:", TEXT_THOSE_WHO_WALKED_WITH_YOU);
    for (int i = 0; i < trainer->companions_count; i++) {
        const CreatureView *creature = &trainer->companions[i];
        RowWords words = word_companion(creature, catalog_species_view(plain->client, creature->species));
        add_to_list(&words.label, words.advice.text);
        tell(plain, "%s.", words.label.text);
    }
}

static bool read_out_page(Plain *plain) {
    const Sunrise *sunrise = client_sunrise(plain->client);
    const TrainerView *trainer = client_trainer(plain->client);
    switch (sunrise->part) {
    case SUNRISE_STORY: tell_story(plain, sunrise); break;
    case SUNRISE_CREDITS: tell_credits(plain, sunrise); break;
    case SUNRISE_PARTY: tell_party(plain); break;
    case SUNRISE_FAREWELL:
        tell(plain, TEXT_AND_YOU " %s", trainer->name, word_journey(trainer).text);
        tell(plain, TEXT_THANK_YOU);
        break;
    }
    sunrise_turn_page(plain->client);
    return true;
}

const PlainStage plain_sunrise = {.read_out = read_out_page};
