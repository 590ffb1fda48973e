#include "client/model/trainers/bestiary.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "common/base/number.h"

#include <string.h>

void bestiary_move(Client *client, int index) {
    client_bestiary_cursor(client)->index =
        int_clamp(index, 0, int_max(0, client_catalog(client)->bestiary.species_count - 1));
}

int bestiary_count_moonlit(const Client *client) {
    const Bestiary *bestiary = &client_catalog(client)->bestiary;
    int count = 0;
    for (int i = 0; i < bestiary->species_count; i++) {
        count += bestiary->species[i].moonlit;
    }
    return count;
}

const SpeciesSummary *bestiary_find(const Client *client, const char *typed) {
    const Bestiary *bestiary = &client_catalog(client)->bestiary;
    char wanted[TYPED_BYTES_MAX + 1];
    int64_t number = 0;
    text_fold(wanted, sizeof wanted, typed);
    text_to_integer(wanted, 1, SPECIES_NUMBER_MAX, &number);
    for (int i = 0; i < bestiary->species_count; i++) {
        char name[NAME_SIZE];
        text_fold(name, sizeof name, bestiary->species[i].name);
        if (bestiary->species[i].number == number || strstr(name, wanted)) {
            return &bestiary->species[i];
        }
    }
    return NULL;
}

// The rows next to the cursor too, so that moving shows no blank.
static int64_t fetch(Client *client) {
    const Bestiary *bestiary = &client_catalog(client)->bestiary;
    int cursor = client_bestiary_cursor(client)->index;
    if (flow_stage(client) == STAGE_BESTIARY) {
        catalog_want_bestiary(client);
        for (int i = int_max(0, cursor - 1); i <= cursor + 2 && i < bestiary->species_count; i++) {
            catalog_want_species(client, bestiary->species[i].number);
        }
    }
    return NEVER;
}

const ClientFeature bestiary_client_feature = {
    .state_size = sizeof(BestiaryCursor),
    .fetch = fetch,
};
