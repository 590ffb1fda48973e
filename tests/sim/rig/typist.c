#include "tests/sim/rig/typist.h"

#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WAKINGS_MAX = 20000, PAUSE_MS = 1000 };

static void echo(const char *text) {
    if (getenv("PLAIN_ECHO")) {
        (void)fputs(text, stdout);
    }
}

// False if nothing passed either way.
static bool exchange(Typist *typist) {
    Client *client = typist->client;
    if (link_take_order(&client->link) == ORDER_DIAL) {
        assert_int_equal(typist->connection, 0); // it never has cause to dial again
        typist->connection = bare_accept(typist->bare, &(Peer){.kind = PEER_LOOPBACK, .address = "127.0.0.1"});
        link_on_connected(&client->link);
    }
    Buffer *up = &client->link.calls.output;
    Buffer *down = &typist->bare->heard[typist->connection];
    bare_send(typist->bare, typist->connection, buffer_bytes(up));
    bool has_traffic = up->length > 0 || down->length > 0;
    up->length = 0;
    if (down->length > 0) {
        link_receive(&client->link, buffer_bytes(down));
    }
    down->length = 0;
    return has_traffic;
}

static void await_prompt(Typist *typist) {
    Buffer *output = plain_output(typist->plain);
    for (int wakings = 0;; wakings++) {
        assert_true(wakings < WAKINGS_MAX);
        typist->client->now_ms = typist->bare->now_ms;
        typist->due_ms = plain_advance(typist->plain);
        if (exchange(typist)) {
            continue;
        }
        if (plain_wanted_input(typist->plain) != WANTS_NOTHING) {
            break;
        }
        typist->bare->now_ms = sooner(typist->due_ms, typist->bare->now_ms + PAUSE_MS);
    }
    assert_in_range(output->length, 1, HEARD_SIZE - 1);
    text_format(typist->heard, sizeof typist->heard, "%.*s", (int)output->length, (const char *)output->data);
    output->length = 0;
    echo(typist->heard);
}

Typist *typist_connect(Bare *bare) {
    Typist *typist = NEW(Typist);
    typist->bare = bare;
    typist->client = client_create(rng_from_seed((uint64_t)bare->last_id));
    typist->client->now_ms = bare->now_ms;
    typist->plain = plain_create(typist->client, true);
    link_open(&typist->client->link, &(Target){0});
    await_prompt(typist);
    return typist;
}

Typist *typist_register(Bare *bare, const char *name) {
    Typist *typist = typist_connect(bare);
    type_lines(typist, "register\n%s\n%s\n%s\nelf\nmage\n2\n%s", name, TYPISTS_PASSWORD, TYPISTS_PASSWORD,
               TYPISTS_RIVAL);
    return typist;
}

Typist *typist_arrive(Bare *bare, const char *name) {
    Typist *typist = typist_register(bare, name);
    type_lines(typist, "forfeit\nyes");
    return typist;
}

void typist_leave(Typist *typist) {
    bare_leave(typist->bare, typist->connection);
    plain_free(typist->plain);
    client_free(typist->client);
    free(typist);
}

const char *type_lines(Typist *typist, const char *format, ...) {
    char lines[4 * TYPED_BYTES_MAX];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(lines, sizeof lines, format, arguments);
    va_end(arguments);
    for (char *rest = lines; rest;) {
        const char *line = strsep(&rest, "\n");
        echo(line);
        echo("\n");
        typist->bare->now_ms += PAUSE_MS;
        plain_take_line(typist->plain, (Bytes){(const uint8_t *)line, strlen(line)});
        await_prompt(typist);
    }
    return typist->heard;
}

bool has_heard(const Typist *typist, const char *text) {
    return strstr(typist->heard, text) != NULL;
}

const char *typist_listen(Typist *typist, int64_t duration_ms) {
    typist->bare->now_ms += duration_ms;
    await_prompt(typist);
    return typist->heard;
}
