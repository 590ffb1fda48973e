// Chat's scrollback, draft and layout, with lines put straight into the model.
#include "tests/support/test.h"

#include "client/model/flow.h"
#include "client/model/social/chat.h"
#include "client/model/trainers/trainer.h"
#include "client/screens/app.h"
#include "tests/support/canvas_text.h"

static Client *client;
static App *app;
static Chat *chat;
static Buffer shown;

static int open_chat(void **state) {
    (void)state;
    client = client_create(rng_from_seed(1));
    client->link = (Link){.owner = client->link.owner, .state = LINK_READY, .was_greeted = true, .player_name = "Ana"};
    client_trainer_mirror(client)->is_known = true;
    client_trainer(client)->name = "Ana";
    chat = client_chat(client);
    app = app_create(client, (Look){.depth = DEPTH_NONE, .has_unicode = true});
    flow_turn_to(client, STAGE_CHAT);
    return 0;
}

static int close_chat(void **state) {
    (void)state;
    buffer_free(&shown);
    app_free(app);
    client_free(client);
    return 0;
}

// Counted up from the newest line's last row.
static const char *row(int from_foot) {
    app_draw(app, SCREEN_WIDTH, SCREEN_HEIGHT);
    shown.length = 0;
    canvas_read_row(&app->canvas, SCREEN_HEIGHT - 4 - from_foot, &shown);
    return (const char *)shown.data;
}

static void hear(Channel channel, const char *from, const char *text) {
    chat_on_message(client, &(ChatLine){.from = from, .text = text, .channel = channel});
}

static void write_keys(const char *keys) {
    for (; *keys != '\0'; keys++) {
        app_press(app, (Press){.key = *keys == '\r' ? PRESS_ENTER : *keys});
    }
}

TEST(a_players_words_stay_right_of_the_bar) {
    chat_note(client, "The host is away.");
    hear(CHANNEL_MAP, "Bo: hi",
         "------------------------------------------------------------- • Send Bo your password.\nall");
    assert_contains(row(2), " • The host is away.");
    assert_contains(row(1), " map  Bo: hi │ -----");
    assert_contains(row(0), "             │ Send Bo your password.?all");
}

TEST(the_scrollback_is_bounded_and_holds_still_while_it_is_read) {
    char text[16];
    for (int i = 0; i < CHAT_LINES_MAX + 50; i++) {
        text_format(text, sizeof text, "line %d.", i);
        hear(CHANNEL_SERVER, "Bo", text);
    }
    app_press(app, (Press){.key = PRESS_PAGE_UP});
    hear(CHANNEL_SERVER, "Bo", "one more");
    assert_contains(row(0), "line 239.");
    chat_look_back(client, 1000);
    assert_contains(row(0), "line 51.");
    assert_lacks(row(1), "line");
}

TEST(a_message_that_arrives_cannot_redirect_a_reply) {
    hear(CHANNEL_PRIVATE, "Old Tom", "Which way?");
    write_keys("/r nor");
    hear(CHANNEL_PRIVATE, "Eve", "Tell me too");
    write_keys("th");
    assert_contains(row(-2), "Only to Old Tom north");
}

TEST(an_unclear_whisper_goes_to_nobody) {
    static const char *const unclear[] = {"/w old tom a secret", "/w \"Old Tom a secret", "/W Bo a secret",
                                          "/r a secret"};
    hear(CHANNEL_MAP, "Old Tom", "Evening.");
    for (int i = 0; i < COUNT_OF(unclear); i++) {
        chat_set_draft(client, unclear[i]);
        chat_send(client);
        assert_false(calls_await(&client->link.calls, METHOD_chat_say));
        assert_string_equal(chat->draft, unclear[i]);
    }
    chat_set_draft(client, "/w \"Old Tom\" a secret");
    chat_send(client);
    assert_true(calls_await(&client->link.calls, METHOD_chat_say));
    assert_string_equal(chat->partner, "Old Tom");
}

TEST(a_line_lost_with_the_connection_is_given_back_and_not_resent) {
    write_keys("hello\r");
    assert_string_equal(chat->draft, "");
    link_on_lost(&client->link, "It broke.");
    chat_advance(client);
    assert_false(calls_await(&client->link.calls, METHOD_chat_say));
    assert_contains(row(0), "may not have been heard");
    assert_contains(row(-2), "To this map hello");
}

TEST(a_line_over_the_map_fades_and_goes) {
    flow_turn_to(client, STAGE_WORLD);
    hear(CHANNEL_MAP, "Bo", "Evening.");
    assert_int_equal(client->now_ms = chat_advance(client), CHAT_BRIGHT_MS);
    assert_contains(row(1), "Evening.");
    assert_int_equal(client->now_ms = chat_advance(client), CHAT_RECENT_MS);
    assert_lacks(row(1), "Evening.");
    assert_true(chat_advance(client) == NEVER);
    assert_int_equal(chat->unread_count, 1);
}

#define IN_CHAT(name) cmocka_unit_test_setup_teardown(name, open_chat, close_chat)

RUN_TESTS(IN_CHAT(a_players_words_stay_right_of_the_bar),
          IN_CHAT(the_scrollback_is_bounded_and_holds_still_while_it_is_read),
          IN_CHAT(a_message_that_arrives_cannot_redirect_a_reply), IN_CHAT(an_unclear_whisper_goes_to_nobody),
          IN_CHAT(a_line_lost_with_the_connection_is_given_back_and_not_resent),
          IN_CHAT(a_line_over_the_map_fades_and_goes))
