#include "server/io/port.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/config/configure.h"
#include "server/io/listeners.h"

static void free_listener(uv_handle_t *listener) {
    free(listener);
}

static void stop_listening(Port *port) {
    if (port->listener) {
        uv_close((uv_handle_t *)port->listener, free_listener);
        port->listener = NULL;
    }
}

bool port_open(Port *port, uv_loop_t *loop, const char *address, uv_connection_cb on_connection, Problem *problem) {
    if (!address_parse(address, &port->address, problem)) {
        return false;
    }
    port->listener = NEW(uv_tcp_t);
    if (!listen_on_tcp(loop, port->listener, &port->address, on_connection, problem)) {
        stop_listening(port);
        return false;
    }
    identity_set_address(port->identity, &port->address, port->public_host.text);
    return true;
}

bool port_load_identity(Port *port, const Options *options, const Settings *settings, Problem *problem) {
    Path certificate = configure_path(options, settings->tls_certificate);
    Path key = configure_path(options, settings->tls_key);
    Identity *identity = identity_open((IdentityFiles){options->data.text, certificate.text, key.text}, problem);
    if (!identity) {
        return false;
    }
    identity_free(port->identity);
    port->identity = identity;
    text_copy(port->public_host.text, sizeof port->public_host.text, settings->public_host);
    if (port->listener) {
        identity_set_address(identity, &port->address, port->public_host.text);
    }
    return true;
}

void port_close(Port *port) {
    stop_listening(port);
    if (port->identity) {
        identity_free(port->identity);
        port->identity = NULL;
    }
}

AddressText port_join_address(const Port *port, const Settings *settings) {
    return port->listener ? identity_join_address(port->identity, &port->address, settings->public_host)
                          : (AddressText){""};
}

Problem port_warning(const Port *port) {
    return port->listener ? identity_warning(port->identity) : (Problem){""};
}
