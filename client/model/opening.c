#include "client/model/client.h"

#include "common/base/number.h"

static void on_census(Client *client, const Reply *reply) {
    if (reply->result) {
        client->flow.opening.census = reply->result->server_census;
    }
}

void opening_begin(Client *client) {
    Opening *opening = &client->flow.opening;
    if (!opening->has_begun) {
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
    Opening *opening = &client->flow.opening;
    option = int_wrap(option, opening_option_count(opening));
    switch (opening->question) {
    case ASK_RACE: opening->race = (Race)option; break;
    case ASK_ARCHETYPE: opening->archetype = (Archetype)option; break;
    case ASK_STARTER: opening->starter = (Starter)option; break;
    case ASK_RIVAL: break;
    }
}

void opening_go_on(Client *client) {
    Opening *opening = &client->flow.opening;
    opening->question += opening->question < ASK_RIVAL;
}

void opening_go_back(Client *client) {
    Opening *opening = &client->flow.opening;
    opening->question -= opening->question > 0;
    opening->problem[0] = '\0';
}

static void on_created(Client *client, const Reply *reply) {
    if (reply->result) {
        client_set_trainer(client, &reply->result->trainer_create, reply->arena);
    } else {
        text_copy(client->flow.opening.problem, PROBLEM_SIZE, reply->message);
    }
}

void opening_name_rival(Client *client, const char *name) {
    const Opening *opening = &client->flow.opening;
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
