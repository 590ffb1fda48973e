// The server itself: mostly what anyone may ask before logging in.
#include "server/core/call.h"

#include "proto/schema.h"
#include "server/core/logins.h"

static bool check_forwarding(Call *call, const char *address) {
    Connection *connection = call->connection;
    if (address && !connection->is_gateway) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Only the user named in server.gateway_user may forward an address.");
    } else if (connection->is_gateway && !address) {
        call_refuse(call, ERROR_BAD_PARAMS,
                    "Your Unix user is this server's gateway_user, which must give a player's address in "
                    "'forwarded_for'. Join with --gateway, or as another user.");
    } else if (connection->is_gateway && !address_key_parse(address, &(AddressKey){""})) {
        call_refuse(call, ERROR_BAD_PARAMS, "'forwarded_for' must be the player's IP address.");
    } else if (connection->is_gateway && !connection->is_greeted) {
        connection_forward(call->server, connection, address);
    }
    return !call->is_refused;
}

void handle_hello(Call *call, const Hello *params, Welcome *result) {
    if (params->protocol != PROTOCOL_VERSION) {
        call_refuse(call, ERROR_UNSUPPORTED_PROTOCOL, "This server speaks protocol %d, not %d.", PROTOCOL_VERSION,
                    params->protocol);
        return;
    }
    if (!check_forwarding(call, params->forwarded_for)) {
        return;
    }
    call->connection->is_greeted = true;
    if (call->server->commits.is_stalled) {
        call->delivery = AT_ONCE; // it tells of nothing stored, and lets a newcomer go on to hear why they must wait
    }
    *result = (Welcome){PROTOCOL_VERSION, call->server->settings.name, LANTERNWILD_VERSION, call->server->content->hash,
                        logins_registration(call)};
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

void handle_server_open(Call *call, const Doorway *params, Invitation *result) {
    result->address = params->open ? call_keep_text(call, server_join_address(call->server).text) : NULL;
}
