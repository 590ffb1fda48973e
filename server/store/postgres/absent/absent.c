// Takes the place of the folder above in a game that is built without libpq's header.
#include "server/store/postgres/bus.h"
#include "server/store/postgres/postgres_tables.h"

#include <stdlib.h>

static bool refuse(Problem *problem) {
    return FAIL(problem, "store.url is set, but this server was built without PostgreSQL: install libpq-dev, and "
                         "build it again.");
}

Store *postgres_store_open(const Joining *joining, Problem *problem) {
    refuse(problem);
    return NULL;
}

Store *postgres_store_open_to_read(const char *url, Problem *problem) {
    refuse(problem);
    return NULL;
}

bool postgres_store_would_open(const Joining *joining, bool *is_readable, Problem *problem) {
    *is_readable = false;
    return refuse(problem);
}

Tables *postgres_tables_create(const char *url, WorldExtras *extras, Problem *problem) {
    refuse(problem);
    return NULL;
}

Tables *postgres_tables_snapshot(const char *url, WorldName expected, WorldExtras *extras, Problem *problem) {
    refuse(problem);
    return NULL;
}

Tables *postgres_tables_hold(const Joining *joining, WorldExtras *extras, Problem *problem) {
    refuse(problem);
    return NULL;
}

// The rest need an open store.

bool postgres_store_replace_key(Store *store, Bytes key, Problem *problem) {
    abort();
}

Membership postgres_store_membership(const Store *store) {
    abort();
}

void postgres_store_set_address(Store *store, const char *address) {
    abort();
}

bool postgres_store_share_key(Store *store, Bytes offered, Buffer *key, Problem *problem) {
    abort();
}

PostgresBus *postgres_bus_open(Store *store, void (*wake)(void *context), void *context) {
    abort();
}

void postgres_bus_close(PostgresBus *bus) {
    abort();
}

void postgres_bus_send(PostgresBus *bus, Bytes packet) {
    abort();
}

void postgres_bus_take(PostgresBus *bus, const BusListener *listener) {
    abort();
}
