#include "server/io/bus_link.h"

static void wake_loop(void *has_news) {
    uv_async_send(has_news);
}

static void on_news(uv_async_t *has_news) {
    BusLink *bus = has_news->data;
    postgres_bus_take(bus->transport, &bus->listener);
}

void bus_link_open(BusLink *bus, uv_loop_t *loop, Store *store, BusListener listener) {
    if (store->lease.id != 0) {
        bus->listener = listener;
        uv_async_init(loop, &bus->has_news, on_news);
        bus->has_news.data = bus;
        bus->transport = postgres_bus_open(store, wake_loop, &bus->has_news);
    }
}

void bus_link_send(BusLink *bus, Bytes packet) {
    if (bus->transport) {
        postgres_bus_send(bus->transport, packet);
    }
}

void bus_link_close(BusLink *bus) {
    if (bus->transport) {
        postgres_bus_close(bus->transport);
        bus->transport = NULL;
        uv_close((uv_handle_t *)&bus->has_news, NULL);
    }
}
