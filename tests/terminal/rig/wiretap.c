#include "tests/terminal/rig/wiretap.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

Wiretap wiretap_open(const TestServer *server) {
    Wiretap tap = {.path = write_file(&server->folder, "trace", ""),
                   .changes = inotify_init1(IN_CLOEXEC | IN_NONBLOCK)};
    tap.file = open(tap.path.text, O_RDONLY | O_CLOEXEC);
    assert_true(tap.file >= 0 && inotify_add_watch(tap.changes, tap.path.text, IN_MODIFY) >= 0);
    return tap;
}

void wiretap_close(Wiretap *tap) {
    close(tap->file);
    close(tap->changes);
    buffer_free(&tap->unread);
    buffer_free(&tap->fight);
}

static bool is_text(const json_t *value, const char *text) {
    return json_is_string(value) && text_equal(json_string_value(value), text);
}

static void note_place(Wiretap *tap, json_t *body) {
    if (json_at(body, "map") && json_at(body, "x")) {
        text_copy(tap->place.map, sizeof tap->place.map, text_at(body, "map"));
        tap->place.at = (Point){number_at(body, "x"), number_at(body, "y")};
    }
}

static void note_fight(Wiretap *tap, json_t *body) {
    if (json_at(body, "foe") && json_at(body, "turn")) {
        tap->fight.length = 0;
        json_to_msgpack(body, &tap->fight);
    }
}

static void note_lighting(Wiretap *tap, json_t *body) {
    json_t *guises = json_at(body, "guises");
    Lighting *lighting = &tap->lighting;
    *lighting = (Lighting){.sight = (int)json_integer_value(json_at(body, "sight"))};
    for (size_t i = 0; i < json_array_size(guises); i++) {
        memcpy(lighting->guises[lighting->guise_count++], json_string_value(json_array_get(guises, i)),
               sizeof lighting->guises[0]);
    }
    text_copy(tap->note, sizeof tap->note, json_at(body, "note") ? text_at(body, "note") : "");
}

static void note_event(Wiretap *tap, const json_t *name, json_t *body) {
    if (is_text(name, "world.entered")) {
        json_t *absent = json_at(body, "absent");
        note_place(tap, body);
        note_lighting(tap, body);
        tap->absent = 0;
        for (size_t i = 0; i < json_array_size(absent); i++) {
            tap->absent |= people_set_of((int)json_integer_value(json_array_get(absent, i)));
        }
    } else if (is_text(name, "battle.update")) {
        note_fight(tap, body);
        tap->foe_species = (int)json_integer_value(json_at(body, "foe.species"));
    } else if (json_at(body, "goal")) {
        text_copy(tap->goal, sizeof tap->goal, text_at(body, "goal"));
    }
}

// Frames are [0, id, method, params], [1, id, error, result] and [2, event, [params]].
static void note_line(Wiretap *tap, json_t *line) {
    json_t *method = json_at(line, "sent.2");
    if (method) {
        tap->calls_in_flight++;
        tap->moves_sent +=
            is_text(method, "world.step") || is_text(method, "world.meet") || is_text(method, "world.talk");
    } else if (number_at(line, "received.0") == 1) {
        tap->calls_in_flight--;
        note_place(tap, json_at(line, "received.3"));
        note_fight(tap, json_at(line, "received.3"));
    } else {
        json_t *params = json_at(line, "received.2");
        note_event(tap, json_at(line, "received.1"), json_is_array(params) ? json_array_get(params, 0) : params);
    }
}

void wiretap_read(Wiretap *tap) {
    uint8_t bytes[4096];
    while (read(tap->changes, bytes, sizeof bytes) > 0) {
    }
    for (ssize_t length = 0; (length = read(tap->file, bytes, sizeof bytes)) > 0;) {
        buffer_append(&tap->unread, (Bytes){bytes, (size_t)length});
    }
    for (const uint8_t *end = NULL;
         tap->unread.length > 0 && (end = memchr(tap->unread.data, '\n', tap->unread.length));) {
        size_t length = (size_t)(end - tap->unread.data) + 1;
        json_t *line = json_loadb((const char *)tap->unread.data, length, 0, NULL);
        assert_non_null(line);
        note_line(tap, line);
        json_decref(line);
        buffer_consume(&tap->unread, length);
    }
}

void wiretap_await(Wiretap *tap, Window *window, Wait wait) {
    struct pollfd polled[] = {{.fd = window->fd, .events = POLLIN}, {.fd = tap->changes, .events = POLLIN}};
    int left_ms = (int)(wait.deadline_ms - now_ms());
    if (left_ms <= 0 || poll(polled, COUNT_OF(polled), left_ms) <= 0 || polled[0].revents != 0) {
        await_drawing(window, wait); // which also reports a wait that was in vain
    }
    wiretap_read(tap);
}
