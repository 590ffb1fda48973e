// What anyone may ask before logging in.
#include "server/core/call.h"

#include "proto/schema.h"

void handle_hello(Call *call, const Hello *params, Welcome *result) {
    if (params->protocol != PROTOCOL_VERSION) {
        call_refuse(call, ERROR_UNSUPPORTED_PROTOCOL, "This server speaks protocol %d, not %d.", PROTOCOL_VERSION,
                    params->protocol);
        return;
    }
    call->connection->is_greeted = true;
    *result = (Welcome){PROTOCOL_VERSION, call->server->settings.name, LANTERNWILD_VERSION, call->server->content->hash,
                        REGISTRATION_OPEN};
}

void handle_schema(Call *call, const Empty *params, Schema *result) {
    *result = schema_describe(&call->server->scratch);
}

void handle_ping(Call *call, const Empty *params, Empty *result) {
}

void handle_server_census(Call *call, const Empty *params, CensusView *result) {
    const int *races = call->server->tally.races;
    const int *archetypes = call->server->tally.archetypes;
    result->races = (RaceCounts){races[RACE_DWARF], races[RACE_ELF], races[RACE_HALFLING], races[RACE_ORC]};
    result->archetypes = (ArchetypeCounts){archetypes[ARCHETYPE_MAGE], archetypes[ARCHETYPE_NECROMANCER],
                                           archetypes[ARCHETYPE_WARRIOR], archetypes[ARCHETYPE_RANGER]};
}
