// The server itself: mostly what anyone may ask before logging in.
#include "proto/schema.h"
#include "server/accounts/admission.h"
#include "server/accounts/registration.h"
#include "server/accounts/state.h"
#include "server/runtime/connections.h"
#include "server/runtime/handlers.h"
#include "server/runtime/needs.h"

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
        connection_forward(call->runtime, connection, address);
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
    if (call->runtime->is_disk_full) {
        call->delivery = AT_ONCE; // the reply reveals nothing stored, and the client needs it to show the notice
    }
    *result = (Welcome){PROTOCOL_VERSION, call->runtime->settings.name, LANTERNWILD_VERSION,
                        call->runtime->content->hash, registration_for(call)};
}

void handle_schema(Call *call, const Empty *params, Schema *result) {
    Buffer *encoded = &accounts_of(call->runtime)->schema;
    if (encoded->length == 0) {
        Schema schema = schema_describe(&call->runtime->scratch);
        encode_message(encoded, MESSAGE_OF(Schema, &schema));
    }
    call->encoded_result = buffer_bytes(encoded);
}

void handle_ping(Call *call, const Empty *params, Empty *result) {
}

void handle_server_open(Call *call, const Doorway *params, Invitation *result) {
    if (!call_is_from_own_user(call)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Only the server's own user can do that, on its Unix socket.");
    } else if (need_io(call, params->open ? IO_OPEN : IO_CLOSE) && params->open) {
        result->address = call_keep_text(call, admission_join_address(call->runtime).text);
    }
}
