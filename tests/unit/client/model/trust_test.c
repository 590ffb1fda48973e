// Which keys are trusted, and the address book that remembers them.
#include "tests/support/test.h"

#include "client/model/client.h"
#include "client/model/social/chat.h"
#include "client/session/invitation.h"

#include <stdio.h>
#include <string.h>

#define OLD_KEY "aaaaaaaaaaaaaaaaaaaaaaaaaa"
#define NEW_KEY "bbbbbbbbbbbbbbbbbbbbbbbbbb"
#define SECRET "cccccccccccccccc"
#define HEADER "lanternwild servers 1\n"
#define PINNED HEADER "fen:7451#" OLD_KEY " pinned secret\n"
#define VOUCHED HEADER "fen:7451#" OLD_KEY " vouched secret\n"

static AddressBook book;

static void read_book(const char *text) {
    memset(&book, 0, sizeof book);
    address_book_parse(&book, (Bytes){(const uint8_t *)text, strlen(text)});
}

static Client *dial(const char *address) {
    Target target = {0};
    Problem problem;
    assert_true(address_parse(address, &target.address, &problem));
    Client *client = client_create(rng_from_seed(1));
    link_open(&client->link, &target);
    trust_recall(&client->link.trust, &client->link.target.address, &book);
    return client;
}

TEST(a_key_is_judged_by_the_address_and_then_by_the_book) {
    static const struct {
        const char *book;
        const char *address;
        const char *key;
        bool is_vouched;
        KeyMismatch mismatch;
        const char *token;
    } cases[] = {
        {HEADER, "fen", NEW_KEY, false, MISMATCH_NONE, ""},
        {HEADER, "fen#" OLD_KEY, NEW_KEY, true, MISMATCH_NOT_AS_ADDRESSED, NULL},
        {PINNED, "FEN", OLD_KEY, false, MISMATCH_NONE, "secret"},
        {PINNED, "fen.", OLD_KEY, false, MISMATCH_NONE, "secret"},
        {PINNED, "fen.", NEW_KEY, false, MISMATCH_CHANGED, NULL},
        {HEADER "xn--bcher-kva.test#" OLD_KEY " pinned", "BÜCHER.test.", NEW_KEY, false, MISMATCH_CHANGED, NULL},
        {PINNED, "fen:1", NEW_KEY, false, MISMATCH_NONE, ""},
        {PINNED, "fen", NEW_KEY, false, MISMATCH_CHANGED, NULL},
        {PINNED, "fen", NEW_KEY, true, MISMATCH_CHANGED, NULL},
        {PINNED, "fen#" NEW_KEY, NEW_KEY, false, MISMATCH_NONE, ""},
        {VOUCHED, "fen", NEW_KEY, true, MISMATCH_NONE, "secret"},
        {VOUCHED, "fen", NEW_KEY, false, MISMATCH_NO_LONGER_VOUCHED, NULL},
        {"", "fen", NEW_KEY, false, MISMATCH_BOOK_DAMAGED, NULL},
        {"lanternwild servers 4\n", "fen", NEW_KEY, false, MISMATCH_BOOK_DAMAGED, NULL},
        {HEADER "fen:7451#aaa", "fen", NEW_KEY, true, MISMATCH_BOOK_DAMAGED, NULL},
        {HEADER "fen:7451#aaa", "fen#" NEW_KEY, NEW_KEY, false, MISMATCH_NONE, ""},
        {PINNED "nonsense", "fen", OLD_KEY, false, MISMATCH_NONE, "secret"},
        {"lanternwild servers 1\r# mine\rfen#" OLD_KEY " pinned\r", "fen", NEW_KEY, false, MISMATCH_CHANGED, NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        read_book(cases[i].book);
        Client *client = dial(cases[i].address);
        link_on_secured(&client->link, cases[i].key, cases[i].is_vouched ? CA_VERDICT_VALID : CA_VERDICT_NONE);
        client_advance(client);
        assert_int_equal(client->link.trust.mismatch, cases[i].mismatch);
        assert_int_equal(client->link.calls.output.length > 0, cases[i].mismatch == MISMATCH_NONE);
        assert_int_equal(client->link.trust.is_unrecorded, cases[i].mismatch == MISMATCH_NONE);
        if (cases[i].token) {
            assert_string_equal(client->link.trust.known.token, cases[i].token);
        }
        client_free(client);
    }
}

TEST(a_book_from_another_editor_is_read) {
    read_book("\xEF\xBB\xBF# mine\r\nLanternwild  servers 1\r\n\r\n\t[::1]:9#" OLD_KEY "  Pinned secret # home\r\n");
    assert_string_equal(book.damage.text, "");
    assert_int_equal(book.count, 1);
    assert_string_equal(book.servers[0].address.host, "::1");
    assert_string_equal(book.servers[0].token, "secret");
}

TEST(a_token_cannot_add_a_line_and_a_full_book_drops_its_oldest) {
    Buffer text = {0};
    read_book(HEADER);
    for (int port = 0; port <= BOOK_SERVERS_MAX; port++) {
        address_book_put(&book, &(KnownServer){{"fen", port, "", OLD_KEY}, false, "x\nwood#" NEW_KEY " pinned", ""});
    }
    address_book_format(&book, &text);
    buffer_append(&text, (Bytes){(const uint8_t *)"", 1});
    assert_lacks((const char *)text.data, "wood");
    read_book((const char *)text.data);
    buffer_free(&text);
    assert_string_equal(book.damage.text, "");
    assert_int_equal(book.servers[0].address.port, BOOK_SERVERS_MAX);
    assert_int_equal(book.servers[BOOK_SERVERS_MAX - 1].address.port, 1);
}

TEST(forgetting_a_stale_token_spares_another_windows_new_one) {
    read_book(PINNED);
    Client *client = dial("fen");
    link_on_secured(&client->link, OLD_KEY, CA_VERDICT_NONE);
    trust_keep_token(&client->link.trust, "");
    read_book(HEADER "fen#" OLD_KEY " pinned newer\n");
    trust_record(&client->link.trust, &book);
    assert_string_equal(book.servers[0].token, "newer");
    client_free(client);
}

static void receive(Client *client, const Event *event) {
    Buffer frame = {0};
    rpc_write_event(&frame, event);
    link_receive(&client->link, buffer_bytes(&frame));
    buffer_free(&frame);
}

TEST(an_announcement_does_not_lift_a_pause) {
    Client *client = client_create(rng_from_seed(1));
    link_on_connected(&client->link);
    receive(client, EVENT_OF(server_notice, {.kind = NOTICE_STORAGE_UNAVAILABLE, .message = "The disk is full."}));
    receive(client, EVENT_OF(server_notice, {.kind = NOTICE_ANNOUNCEMENT, .message = "Soon mended."}));
    assert_string_equal(client->link.pause, "The disk is full.");
    assert_string_equal(chat_line(client_chat(client), 0)->text, "Soon mended.");
    client_free(client);
}

TEST(only_a_gateway_gives_up_when_logging_in_takes_too_long) {
    for (int is_gateway = 0; is_gateway <= 1; is_gateway++) {
        Client *client = client_create(rng_from_seed(1));
        link_open(&client->link, &(Target){.socket = "game.sock", .forwarded_for = is_gateway ? "192.0.2.1" : NULL});
        client->link.was_greeted = true;
        link_on_connected(&client->link);
        receive(client, EVENT_OF(session_closed, {CLOSE_TOO_SLOW, "Logging in took too long.", NULL}));
        assert_int_equal(client->link.state, is_gateway ? LINK_CLOSED : LINK_WAITING);
        client_free(client);
    }
}

static const char *read_sample(const char *path) {
    static char text[1024];
    FILE *file = fopen(path, "re");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    assert_int_equal(fclose(file), 0);
    read_book(text);
    assert_string_equal(book.damage.text, "");
    return text;
}

static void expect_book(const char *expected) {
    Buffer text = {0};
    address_book_format(&book, &text);
    buffer_append(&text, (Bytes){(const uint8_t *)"", 1});
    assert_string_equal((const char *)text.data, expected);
    buffer_free(&text);
}

TEST(a_book_of_each_format_opens_whole) {
    char newest[1024];
    expect_book(read_sample(TESTS_FOLDER "/samples/servers-3.txt"));
    assert_string_equal(book.servers[0].others, "moor.example:7451,[2001:db8::7]:7452");
    assert_string_equal(book.servers[0].token, "first-token");
    text_copy(newest, sizeof newest, read_sample(TESTS_FOLDER "/samples/servers-2.txt"));
    expect_book(newest);
    read_sample(TESTS_FOLDER "/samples/servers-1.txt");
    text_copy(book.servers[0].address.secret, JOIN_SECRET_SIZE, "abcdefghijklm237");
    text_copy(book.servers[3].address.secret, JOIN_SECRET_SIZE, "zzzzzzzzzzzzzzzz");
    expect_book(newest);
    assert_string_equal(address_book_find(&book, &(Address){.host = "fen.example.", .port = 7451})->token,
                        "second-token");
}

#define WITH_SECRET "lanternwild servers 2\nfen/" SECRET "#" OLD_KEY " pinned\n"

TEST(a_secret_is_only_for_the_server_that_it_came_from) {
    static const struct {
        const char *book;
        const char *address;
        const char *key;
        CaVerdict ca_verdict;
        bool is_sendable;
    } cases[] = {
        {HEADER, "fen/" SECRET "#" OLD_KEY, OLD_KEY, CA_VERDICT_NONE, true},
        {HEADER, "fen/" SECRET, OLD_KEY, CA_VERDICT_VALID, true},
        {WITH_SECRET, "fen", OLD_KEY, CA_VERDICT_NONE, true},
        {HEADER, "fen/" SECRET, OLD_KEY, CA_VERDICT_NONE, false},
        {HEADER, "fen/" SECRET, OLD_KEY, CA_VERDICT_EXPIRED, false},
        {HEADER, "fen/" SECRET "#" OLD_KEY, NEW_KEY, CA_VERDICT_VALID, false},
        {WITH_SECRET, "fen", NEW_KEY, CA_VERDICT_NONE, false},
        {WITH_SECRET, "fen#" NEW_KEY, NEW_KEY, CA_VERDICT_NONE, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        read_book(cases[i].book);
        Client *client = dial(cases[i].address);
        link_on_secured(&client->link, cases[i].key, cases[i].ca_verdict);
        if (client->link.trust.mismatch != MISMATCH_NONE) { // accepting another key does not hand it the secret either
            link_accept_key(&client->link);
            trust_recall(&client->link.trust, &client->link.target.address, &book);
            link_on_secured(&client->link, cases[i].key, cases[i].ca_verdict);
        }
        assert_int_equal(invitation_join_secret(&client->link) != NULL, cases[i].is_sendable);
        client_free(client);
    }
}

TEST(a_pasted_address_gives_its_secret_only_if_its_key_is_the_servers) {
    const char *invitation = NULL;
    Problem problem;
    read_book(PINNED);
    Client *client = dial("fen");
    link_on_secured(&client->link, OLD_KEY, CA_VERDICT_NONE);
    client->link.registration = REGISTRATION_INVITE;
    assert_false(invitation_choose(&client->link, "fen/" SECRET "#" NEW_KEY, &invitation, &problem));
    assert_contains(problem.text, "another key");
    assert_false(invitation_choose(&client->link, "fen/" SECRET, &invitation, &problem));
    assert_contains(problem.text, "after #");
    assert_false(invitation_choose(&client->link, "fen#" OLD_KEY, &invitation, &problem));
    assert_contains(problem.text, "after /");
    assert_true(invitation_is_wanted(&client->link));
    assert_true(
        invitation_choose(&client->link, "players join: lanternwild wood/" SECRET "#" OLD_KEY, &invitation, &problem));
    assert_string_equal(invitation, SECRET);
    client_free(client);
}

TEST(a_failed_lookup_does_not_end_reconnecting) {
    read_book(PINNED);
    Client *client = dial("fen");
    client->link.was_greeted = true;
    for (int tries = 0; tries < 20; tries++) {
        link_on_lost(&client->link, "Its name cannot be looked up at the moment.");
        client->now_ms += RETRY_LONGEST_MS;
        client_advance(client);
        assert_int_equal(link_take_order(&client->link), ORDER_DIAL);
    }
    client_free(client);
}

RUN_TESTS(cmocka_unit_test(a_book_of_each_format_opens_whole),
          cmocka_unit_test(a_secret_is_only_for_the_server_that_it_came_from),
          cmocka_unit_test(a_pasted_address_gives_its_secret_only_if_its_key_is_the_servers),
          cmocka_unit_test(a_failed_lookup_does_not_end_reconnecting),
          cmocka_unit_test(only_a_gateway_gives_up_when_logging_in_takes_too_long),
          cmocka_unit_test(a_key_is_judged_by_the_address_and_then_by_the_book),
          cmocka_unit_test(a_book_from_another_editor_is_read),
          cmocka_unit_test(a_token_cannot_add_a_line_and_a_full_book_drops_its_oldest),
          cmocka_unit_test(forgetting_a_stale_token_spares_another_windows_new_one),
          cmocka_unit_test(an_announcement_does_not_lift_a_pause))
