#include "client/model/trainers/opening.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/trainers/trainer.h"
#include "common/base/number.h"
#include "common/trainer/trainer.h"

static void on_census(Client *client, const Reply *reply) {
    if (reply->result) {
        client_opening(client)->census = reply->result->server_census;
    }
}

// Picks the usual answers and asks for the census, once.
static void on_login(Client *client) {
    Opening *opening = client_opening(client);
    if (client->link.lacks_trainer && !opening->has_begun) {
        *opening = (Opening){.has_begun = true, .race = DEFAULT_RACE, .archetype = DEFAULT_ARCHETYPE};
        calls_make(client, REQUEST(server_census, {0}), on_census, 0);
    }
}

int opening_takers(const Opening *opening, int option) {
    const RaceCounts *race = &opening->census.races;
    const ArchetypeCounts *archetype = &opening->census.archetypes;
    const int races[RACE_COUNT] = {race->dwarf, race->elf, race->halfling, race->orc};
    const int archetypes[ARCHETYPE_COUNT] = {archetype->mage, archetype->necromancer, archetype->warrior,
                                             archetype->ranger};
    return (opening->question == ASK_RACE ? races : archetypes)[option];
}

int opening_option_count(const Opening *opening) {
    static const int counts[] = {
        [ASK_RACE] = RACE_COUNT, [ASK_ARCHETYPE] = ARCHETYPE_COUNT, [ASK_STARTER] = STARTER_COUNT, [ASK_RIVAL] = 0};
    return counts[opening->question];
}

int opening_picked(const Opening *opening) {
    if (opening->question == ASK_STARTER) {
        return (int)opening->starter;
    }
    return opening->question == ASK_RACE ? (int)opening->race : (int)opening->archetype;
}

void opening_pick(Client *client, int option) {
    Opening *opening = client_opening(client);
    option = int_wrap(option, opening_option_count(opening));
    switch (opening->question) {
    case ASK_RACE: opening->race = (Race)option; break;
    case ASK_ARCHETYPE: opening->archetype = (Archetype)option; break;
    case ASK_STARTER: opening->starter = (Starter)option; break;
    case ASK_RIVAL: break;
    }
}

void opening_go_on(Client *client) {
    Opening *opening = client_opening(client);
    opening->question += opening->question < ASK_RIVAL;
}

void opening_go_back(Client *client) {
    Opening *opening = client_opening(client);
    opening->question -= opening->question > 0;
    opening->problem[0] = '\0';
}

static void on_created(Client *client, const Reply *reply) {
    if (reply->result) {
        client_set_trainer(client, &reply->result->trainer_create, reply->arena);
    } else {
        text_copy(client_opening(client)->problem, PROBLEM_SIZE, reply->message);
    }
}

void opening_name_rival(Client *client, const char *name) {
    const Opening *opening = client_opening(client);
    if (!calls_await(&client->link.calls, METHOD_trainer_create)) {
        calls_make(client,
                   REQUEST(trainer_create, {.starter = opening->starter,
                                            .rival = name,
                                            .has_race = true,
                                            .race = opening->race,
                                            .has_archetype = true,
                                            .archetype = opening->archetype}),
                   on_created, 0);
    }
}

static int64_t fetch(Client *client) {
    if (client_has_trainer(client) || !client->link.lacks_trainer) {
        return NEVER;
    }
    for (int i = 0; i < RACE_COUNT * ARCHETYPE_COUNT; i++) {
        catalog_want_figure(client, portrait_key((Race)(i % RACE_COUNT), (Archetype)(i / RACE_COUNT)));
    }
    catalog_want_bestiary(client);
    for (Starter starter = STARTER_FIRE; starter <= STARTER_PLANT; starter++) {
        const SpeciesSummary *summary = catalog_starter(client_catalog(client), starter);
        catalog_want_species(client, summary ? summary->number : 0);
    }
    return NEVER;
}

static Stage claim_stage(const Client *client) {
    static const Stage stages[] = {[ASK_RACE] = STAGE_RACE,
                                   [ASK_ARCHETYPE] = STAGE_ARCHETYPE,
                                   [ASK_STARTER] = STAGE_STARTER,
                                   [ASK_RIVAL] = STAGE_RIVAL};
    if (client_has_trainer(client)) {
        return STAGE_NONE;
    }
    return client->link.lacks_trainer ? stages[client_opening(client)->question] : STAGE_CONNECTING;
}

const ClientFeature opening_client_feature = {
    .state_size = sizeof(Opening),
    .logged_in = on_login,
    .fetch = fetch,
    .claim_stage = claim_stage,
};
