// Replays the exchanges in docs/protocol.md against a real server: every frame, in order.
#include "common/base/text.h"
#include "tests/harness/outsider.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 2048, ERROR_PART = 2, RESULT_PART = 3 };

typedef struct Conversation {
    const TestServer *server;
    Outsider *reader;
    const char *token; // NULL until the server has sent one
    int frames_received;
} Conversation;

static json_t *parse(const char *text, const char *token) {
    char filled[LINE_SIZE];
    const char *blank = strstr(text, "$token");
    if (blank) {
        text_format(filled, sizeof filled, "%.*s%s%s", (int)(blank - text), text, token ? token : "*",
                    blank + strlen("$token"));
    }
    return json_of("%s", blank ? filled : text);
}

static void send_frame(const Conversation *conversation, json_t *frame) {
    Buffer bytes = {0};
    json_to_msgpack(frame, &bytes);
    send_bytes(conversation->reader, buffer_bytes(&bytes));
    buffer_free(&bytes);
}

static void expect_frame(Conversation *conversation, json_t *shown) {
    json_t *frame = await_frame(conversation->reader, json_text(shown));
    // In a pattern null means absent, so a reply's nil half is compared here.
    for (size_t part = ERROR_PART; part <= RESULT_PART; part++) {
        if (json_is_null(json_array_get(shown, part)) && json_is_null(json_array_get(frame, part))) {
            json_array_set_new(shown, part, json_string("*"));
        }
    }
    check_fits(frame, shown, __FILE__, __LINE__);
    if (json_at(frame, "3.token")) {
        conversation->token = text_at(frame, "3.token");
    }
    conversation->frames_received++;
}

static void replay_line(Conversation *conversation, const char *line) {
    if (line[0] == '>') {
        send_frame(conversation, parse(line + 1, conversation->token));
    } else if (line[0] == '<') {
        expect_frame(conversation, parse(line + 1, conversation->token));
    } else {
        assert_string_equal(line, "# a new connection\n");
        hang_up(conversation->reader);
        conversation->reader = connect_tcp(conversation->server);
    }
}

SERVER_TEST(the_guides_exchanges_happen_as_shown) {
    Conversation conversation = {.server = server, .reader = connect_tcp(server)};
    FILE *guide = fopen(TESTS_FOLDER "/../docs/protocol.md", "r");
    assert_non_null(guide);
    bool is_in_exchange = false;
    for (char line[LINE_SIZE]; fgets(line, sizeof line, guide);) {
        if (line[0] == '`' && line[1] == '`') {
            is_in_exchange = text_equal(line, "```exchange\n");
        } else if (is_in_exchange) {
            replay_line(&conversation, line);
        }
    }
    assert_int_equal(fclose(guide), 0);
    assert_true(conversation.frames_received >= 10);
    assert_int_equal(json_array_size(take_events(conversation.reader)), 0);
}

RUN_TESTS(cmocka_unit_test(the_guides_exchanges_happen_as_shown))
