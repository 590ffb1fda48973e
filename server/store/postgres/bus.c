// A payload is text of under 8,000 bytes, so a packet travels in base64, in parts: "SENDER SERIAL PART PARTS TEXT". The
// serial keeps equal payloads from being merged. A transaction's payloads arrive together, so parts never interleave.
//
// Any user who can connect to the database may listen and notify, and PostgreSQL may log a payload. Packets hold
// private chat and the host's commands, so each is sealed with a secret that only the world's own user can read.
#include "server/store/postgres/bus.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/store/postgres/database.h"

#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <sodium.h>
#include <time.h>
#include <unistd.h>
#include <utlist.h>

enum {
    PART_LENGTH = 7900,
    ENCODING = sodium_base64_VARIANT_ORIGINAL,
    NONCE_BYTES = crypto_secretbox_NONCEBYTES,
    SEAL_BYTES = NONCE_BYTES + crypto_secretbox_MACBYTES, // which come before the packet's own
    RETRY_MS = 250,
    PING_GAP_MS = 2000, // only a question shows that a quiet database has frozen
};

typedef struct Packet {
    struct Packet *prev, *next;
    ServerId sender; // 0 for the news that the bus is connected
    int64_t queued_ms;
    size_t length;
    uint8_t data[];
} Packet;

typedef struct Queue {
    Packet *packets;
    size_t bytes;
} Queue;

struct PostgresBus {
    void (*wake)(void *context);
    void *context;
    pthread_t thread;
    int bell[2]; // a pipe, which wakes the thread

    // The thread's own.
    Pipeline pipeline;
    ServerId id;
    char channel[PIPELINE_NAME_SIZE];
    uint8_t key[crypto_secretbox_KEYBYTES]; // set while it is connected
    int64_t serial;
    Buffer parts; // of the packet that is coming in
    int64_t next_part;

    pthread_mutex_t lock; // guards all below
    Queue outgoing;
    Queue incoming;
    bool has_dropped;
    bool must_stop;
};

static int64_t monotonic_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000) + now.tv_nsec / 1000000;
}

static Packet *packet_create(ServerId sender, size_t length) {
    Packet *packet = memory_zeroed(1, sizeof(Packet) + length);
    packet->sender = sender;
    packet->queued_ms = monotonic_ms();
    packet->length = length;
    return packet;
}

static void packets_free(Packet *packets) {
    for (Packet *packet = packets, *next = NULL; packet; packet = next) {
        next = packet->next;
        free(packet);
    }
}

// Takes the packet. Returns whether the queue was empty, so that its reader needs waking.
static bool enqueue(PostgresBus *bus, Queue *queue, Packet *packet) {
    size_t size = sizeof *packet + packet->length;
    pthread_mutex_lock(&bus->lock);
    bool was_empty = !queue->packets;
    if (queue->bytes + size <= BUS_QUEUE_BYTES_MAX) {
        DL_APPEND(queue->packets, packet);
        queue->bytes += size;
    } else {
        free(packet);
        bus->has_dropped = true;
    }
    pthread_mutex_unlock(&bus->lock);
    return was_empty;
}

static Packet *take_all(PostgresBus *bus, Queue *queue) {
    pthread_mutex_lock(&bus->lock);
    Packet *packets = queue->packets;
    *queue = (Queue){0};
    pthread_mutex_unlock(&bus->lock);
    return packets;
}

static void deliver(PostgresBus *bus, Packet *packet) {
    if (enqueue(bus, &bus->incoming, packet)) {
        bus->wake(bus->context);
    }
}

static void seal(const PostgresBus *bus, const Packet *packet, uint8_t *sealed) {
    randombytes_buf(sealed, NONCE_BYTES);
    crypto_secretbox_easy(sealed + NONCE_BYTES, packet->data, packet->length, sealed, bus->key);
}

// NULL unless the parts are a packet that a server of this world has sealed.
static Packet *unseal_parts(const PostgresBus *bus, ServerId sender) {
    size_t length = bus->parts.length / 4 * 3;
    if (length < SEAL_BYTES) {
        return NULL;
    }
    uint8_t *sealed = memory_zeroed(length, 1);
    bool is_decoded = sodium_base642bin(sealed, length, (const char *)bus->parts.data, bus->parts.length, NULL, &length,
                                        NULL, ENCODING) == 0;
    Packet *packet = is_decoded && length >= SEAL_BYTES ? packet_create(sender, length - SEAL_BYTES) : NULL;
    if (packet &&
        crypto_secretbox_open_easy(packet->data, sealed + NONCE_BYTES, length - NONCE_BYTES, sealed, bus->key) != 0) {
        free(packet);
        packet = NULL;
    }
    free(sealed);
    return packet;
}

static void receive_part(PostgresBus *bus, char *payload) {
    enum { SENDER, SERIAL, PART, PARTS, NUMBER_COUNT };
    int64_t numbers[NUMBER_COUNT];
    for (int i = 0; i < NUMBER_COUNT; i++) {
        numbers[i] = strtoll(payload, &payload, 10);
    }
    if (numbers[PART] == 0) {
        bus->parts.length = 0;
        bus->next_part = 0;
    }
    if (numbers[SENDER] <= 0 || numbers[SENDER] == bus->id || numbers[PART] != bus->next_part || payload[0] != ' ' ||
        bus->parts.length > sodium_base64_ENCODED_LEN((size_t)PACKET_BYTES_MAX + SEAL_BYTES, ENCODING)) {
        return;
    }
    buffer_append(&bus->parts, bytes_of_text(payload + 1));
    Packet *packet = ++bus->next_part == numbers[PARTS] ? unseal_parts(bus, numbers[SENDER]) : NULL;
    if (packet) {
        deliver(bus, packet);
    }
}

static void receive(PostgresBus *bus) {
    for (PGnotify *notice = NULL; bus->pipeline.connection && (notice = pq.notifies(bus->pipeline.connection));) {
        receive_part(bus, notice->extra);
        pq.freemem(notice);
    }
}

static void add_parts(PostgresBus *bus, Buffer *payloads, const Packet *packet) {
    size_t length = SEAL_BYTES + packet->length;
    uint8_t *sealed = memory_zeroed(length, 1);
    seal(bus, packet, sealed);
    size_t size = sodium_base64_ENCODED_LEN(length, ENCODING);
    char *text = sodium_bin2base64(memory_zeroed(size, 1), size, sealed, length, ENCODING);
    size_t count = (size - 1 + PART_LENGTH - 1) / PART_LENGTH;
    free(sealed);
    bus->serial++;
    for (size_t part = 0; part < count; part++) {
        char payload[PART_LENGTH + 96];
        text_format(payload, sizeof payload, "%" PRId64 " %" PRId64 " %zu %zu %.*s", bus->id, bus->serial, part, count,
                    PART_LENGTH, text + part * PART_LENGTH);
        array_add(payloads, cell_text(payload));
    }
    free(text);
}

// What fails here is not sent again, since it may have arrived. Returns whether there was anything.
static bool send_waiting(PostgresBus *bus) {
    Packet *packets = take_all(bus, &bus->outgoing);
    if (!packets) {
        return false;
    }
    Buffer payloads = {0};
    array_begin(&payloads, CELL_TEXT);
    for (const Packet *packet = packets; packet; packet = packet->next) {
        add_parts(bus, &payloads, packet);
    }
    pipeline_queue_kept(&bus->pipeline, "SELECT count(pg_notify($1, payload)) FROM unnest($2::text[]) AS payload",
                        WITH(cell_text(bus->channel), cell_blob(buffer_bytes(&payloads))));
    pipeline_run(&bus->pipeline);
    buffer_free(&payloads);
    packets_free(packets);
    return true;
}

static void drop_stale(PostgresBus *bus) {
    pthread_mutex_lock(&bus->lock);
    Queue *queue = &bus->outgoing;
    while (queue->packets && queue->packets->queued_ms + BUS_WAIT_MS < monotonic_ms()) {
        Packet *packet = queue->packets;
        DL_DELETE(queue->packets, packet);
        queue->bytes -= sizeof *packet + packet->length;
        free(packet);
    }
    pthread_mutex_unlock(&bus->lock);
}

static bool read_key(PostgresBus *bus) {
    Pipeline *pipeline = &bus->pipeline;
    if (!pipeline_ask(pipeline, "SELECT bus_secret FROM world", WITH_NONE) || pipeline_row_count(pipeline) != 1) {
        pipeline_close(pipeline);
        return false;
    }
    Bytes secret = bytes_of_text(pipeline_text(pipeline, 0, 0));
    crypto_generichash(bus->key, sizeof bus->key, secret.data, secret.length, NULL, 0);
    return true;
}

// A packet is worth no wait for a disk or a standby.
static void connect_and_listen(PostgresBus *bus) {
    char sql[2 * PIPELINE_NAME_SIZE];
    text_format(sql, sizeof sql, "SET synchronous_commit = off; LISTEN %s", bus->channel);
    bool is_listening = pipeline_connect(&bus->pipeline) && read_key(bus) && pipeline_run_script(&bus->pipeline, sql);
    drop_stale(bus);
    if (is_listening) {
        deliver(bus, packet_create(0, 0));
    }
}

static void wait_for_work(PostgresBus *bus) {
    Pipeline *pipeline = &bus->pipeline;
    struct pollfd sources[] = {{bus->bell[0], POLLIN, 0},
                               {pipeline->connection ? pq.socket(pipeline->connection) : -1, POLLIN, 0}};
    uint8_t rings[64];
    if (poll(sources, COUNT_OF(sources), pipeline->connection ? PING_GAP_MS : RETRY_MS) == 0) {
        pipeline_ask(pipeline, "SELECT", WITH_NONE);
    } else if (sources[1].revents != 0 && !pq.consumeInput(pipeline->connection)) {
        pipeline_close(pipeline);
    }
    while (sources[0].revents != 0 && read(bus->bell[0], rings, sizeof rings) == sizeof rings) {
    }
}

static void *work(void *argument) {
    PostgresBus *bus = argument;
    for (;;) {
        pthread_mutex_lock(&bus->lock);
        bool must_stop = bus->must_stop;
        pthread_mutex_unlock(&bus->lock);
        if (!bus->pipeline.connection && !must_stop) {
            connect_and_listen(bus);
        }
        bool has_sent = bus->pipeline.connection && send_waiting(bus);
        if (must_stop) {
            return NULL;
        }
        receive(bus);
        if (!has_sent) {
            wait_for_work(bus);
            receive(bus);
        }
    }
}

// A pipe that is full has rung already.
static void ring(const PostgresBus *bus) {
    ssize_t written = write(bus->bell[1], "", 1);
    (void)written;
}

PostgresBus *postgres_bus_open(Store *store, void (*wake)(void *context), void *context) {
    Membership membership = postgres_store_membership(store);
    PostgresBus *bus = NEW(PostgresBus);
    *bus = (PostgresBus){.wake = wake,
                         .context = context,
                         .pipeline.url = database_of(store)->url,
                         .id = membership.server,
                         .lock = PTHREAD_MUTEX_INITIALIZER};
    pipeline_name_for(bus->pipeline.name, membership, "listens");
    text_format(bus->channel, sizeof bus->channel, "lanternwild_%s", membership.world.text);
    if (pipe2(bus->bell, O_CLOEXEC | O_NONBLOCK) != 0 || pthread_create(&bus->thread, NULL, work, bus) != 0) {
        abort();
    }
    return bus;
}

void postgres_bus_close(PostgresBus *bus) {
    pthread_mutex_lock(&bus->lock);
    bus->must_stop = true;
    pthread_mutex_unlock(&bus->lock);
    ring(bus);
    pthread_join(bus->thread, NULL);
    pipeline_close(&bus->pipeline);
    close(bus->bell[0]);
    close(bus->bell[1]);
    packets_free(bus->outgoing.packets);
    packets_free(bus->incoming.packets);
    buffer_free(&bus->parts);
    pthread_mutex_destroy(&bus->lock);
    free(bus);
}

void postgres_bus_send(PostgresBus *bus, Bytes packet) {
    assert(packet.length <= PACKET_BYTES_MAX);
    Packet *copy = packet_create(bus->id, packet.length);
    if (packet.length > 0) {
        memcpy(copy->data, packet.data, packet.length);
    }
    if (enqueue(bus, &bus->outgoing, copy)) {
        ring(bus);
    }
}

void postgres_bus_take(PostgresBus *bus, const BusListener *listener) {
    Packet *packets = take_all(bus, &bus->incoming);
    for (const Packet *packet = packets; packet; packet = packet->next) {
        if (packet->sender == 0) {
            listener->connected(listener->context);
        } else {
            listener->received(listener->context, packet->sender, (Bytes){packet->data, packet->length});
        }
    }
    packets_free(packets);
    pthread_mutex_lock(&bus->lock);
    bool has_dropped = bus->has_dropped;
    bus->has_dropped = false;
    pthread_mutex_unlock(&bus->lock);
    if (has_dropped) {
        listener->connected(listener->context);
    }
}
