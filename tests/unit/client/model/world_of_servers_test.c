// A link among several servers that the test plays: where it will go, what it sends there, and how soon it is back.
#include "tests/support/test.h"

#include "client/session/login.h"
#include "common/base/number.h"
#include "common/base/text.h"

#define KEY "aaaaaaaaaaaaaaaaaaaaaaaaaa"
#define OTHER_KEY "bbbbbbbbbbbbbbbbbbbbbbbbbb"

static Link link;
static int64_t now_ms;
static char told[512]; // the names of what the owner has heard

static void on_lost(void *context) {
    (void)context;
    text_append(told, sizeof told, "lost ");
}

static bool take_frame(void *context, const Rpc *rpc) {
    (void)context;
    if (rpc->kind == RPC_NOTIFICATION) {
        text_append(told, sizeof told, "%.*s ", (int)rpc->name.length, (const char *)rpc->name.data);
    }
    return false;
}

static int64_t advance(void) {
    int64_t deadline_ms = link_advance(&link);
    return sooner(deadline_ms, link_send(&link));
}

static void deliver(Buffer *frame) {
    link.calls.output.length = 0;
    link_receive(&link, buffer_bytes(frame));
    buffer_free(frame);
    advance();
}

static void send_event(const Event *event) {
    Buffer frame = {0};
    rpc_write_event(&frame, event);
    deliver(&frame);
}

static void move_to(const char *address) {
    send_event(EVENT_OF(session_closed, {CLOSE_MOVED, "Go.", address}));
}

static const PendingCall *first_sent(void) {
    advance();
    for (int i = 0; i < link.calls.count; i++) {
        if (link.calls.pending[i].is_sent) {
            return &link.calls.pending[i];
        }
    }
    return NULL;
}

static void answer_id(CallId id, Message result) {
    Buffer encoded = {0};
    Buffer frame = {0};
    encode_message(&encoded, result);
    rpc_write_result(&frame, id, buffer_bytes(&encoded));
    buffer_free(&encoded);
    deliver(&frame);
}

static void answer(MethodId method, const AnyResult *result) {
    assert_non_null(first_sent());
    assert_int_equal(first_sent()->method, method);
    answer_id(first_sent()->id, (Message){methods[method].result(), result});
}

static void refuse(const char *code, const char *address) {
    Buffer frame = {0};
    rpc_write_error(&frame, first_sent()->id, &(ErrorBody){.code = code, .message = "No.", .address = address});
    deliver(&frame);
}

static void greet(CaVerdict verdict) {
    Target destination = link_destination(&link);
    assert_int_equal(link_take_order(&link), ORDER_DIAL);
    target_uses_tls(&destination) ? link_on_secured(&link, KEY, verdict) : link_on_connected(&link);
    answer(METHOD_hello, &(AnyResult){.hello = {PROTOCOL_VERSION, "Test", "1", "hash", REGISTRATION_OPEN}});
}

static void let_in(MethodId method) {
    answer(method, &(AnyResult){.account_login = {"token", 1, "Ana", true}});
}

// `typed` is an address, which may follow "plain ", or "socket".
static void dial(const char *typed, LinkKind kind, uint64_t seed) {
    static const LinkHooks hooks = {.on_lost = on_lost, .take_frame = take_frame};
    Target target = {.socket = text_equal(typed, "socket") ? "game.sock" : NULL, .entrance = ENTER_ASKING};
    target.is_plain = strncmp(typed, "plain ", strlen("plain ")) == 0;
    assert_true(address_parse(typed + (target.is_plain ? strlen("plain ") : 0), &target.address, &(Problem){""}));
    now_ms = 1000000;
    told[0] = '\0';
    link_init(&link, (LinkOwner){kind, &hooks, NULL, &now_ms}, rng_from_seed(seed));
    link_open(&link, &target);
}

static void enter(const char *typed, CaVerdict verdict, uint64_t seed) {
    dial(typed, LINK_FOR_LIBRARY, seed);
    greet(verdict);
    login_set_token(&link, "token");
}

TEST(a_server_that_another_named_is_sent_nothing_unless_it_is_of_the_same_world) {
    typedef enum Fate { UNREAD, REFUSED, IN_PLAIN, BY_TLS } Fate;
    static const struct {
        const char *typed;
        const char *address;
        const char *key;
        const char *certified; // the name for which an authority is asked to vouch
        CaVerdict first_verdict;
        CaVerdict verdict;
        Fate fate;
    } cases[] = {
        {"fen", "moor:1", KEY, "fen", CA_VERDICT_NONE, CA_VERDICT_NONE, BY_TLS},
        {"fen", "moor:1", OTHER_KEY, "fen", CA_VERDICT_NONE, CA_VERDICT_VALID, REFUSED},
        {"fen", "moor:1#" OTHER_KEY, OTHER_KEY, "fen", CA_VERDICT_NONE, CA_VERDICT_NONE, REFUSED},
        {"fen", "moor:1", OTHER_KEY, "fen", CA_VERDICT_VALID, CA_VERDICT_VALID, BY_TLS},
        {"fen", "moor:1", OTHER_KEY, "fen", CA_VERDICT_VALID, CA_VERDICT_NONE, REFUSED},
        {"fen#" KEY, "moor:1", OTHER_KEY, "fen", CA_VERDICT_VALID, CA_VERDICT_VALID, REFUSED},
        {"fen", "127.0.0.1:22", OTHER_KEY, "fen", CA_VERDICT_NONE, CA_VERDICT_NONE, REFUSED},
        {"plain localhost", "[::1]:2", NULL, NULL, CA_VERDICT_NONE, CA_VERDICT_NONE, IN_PLAIN},
        {"socket", "127.0.0.2:2", NULL, NULL, CA_VERDICT_NONE, CA_VERDICT_NONE, IN_PLAIN},
        {"socket", "moor:1", KEY, "moor", CA_VERDICT_NONE, CA_VERDICT_NONE, REFUSED},
        {"socket", "127.0.0.1.moor:1", KEY, "127.0.0.1.moor", CA_VERDICT_NONE, CA_VERDICT_NONE, REFUSED},
        {"socket", "moor:1", KEY, "moor", CA_VERDICT_NONE, CA_VERDICT_VALID, BY_TLS},
        {"socket", "moor:1#" KEY, KEY, "moor", CA_VERDICT_NONE, CA_VERDICT_NONE, BY_TLS},
        {"socket", "moor:1#" KEY, OTHER_KEY, "moor", CA_VERDICT_NONE, CA_VERDICT_VALID, REFUSED},
        {"plain localhost#" KEY, "moor:1#" OTHER_KEY, OTHER_KEY, "moor", CA_VERDICT_NONE, CA_VERDICT_NONE, REFUSED},
        {"fen", NULL, .fate = UNREAD},
        {"fen", "", .fate = UNREAD},
        {"fen", "moor:0", .fate = UNREAD},
        {"fen", "moor:65536", .fate = UNREAD},
        {"fen", "/run/game.sock", .fate = UNREAD},
        {"fen", "moor/cccccccccccccccc", .fate = UNREAD},
        {"fen", "\033[2J:1", .fate = UNREAD},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        enter(cases[i].typed, cases[i].first_verdict, 1);
        Trust before = link.trust;
        move_to(cases[i].address);
        assert_string_equal(told, cases[i].fate == UNREAD ? "lost " : "");
        assert_int_equal(link.venues.current.is_elsewhere, cases[i].fate != UNREAD);
        if (cases[i].fate == REFUSED || cases[i].fate == BY_TLS) {
            assert_false(link_destination(&link).is_plain);
            assert_string_equal(link_certified_host(&link), cases[i].certified);
            link_on_secured(&link, cases[i].key, cases[i].verdict);
            advance();
            assert_int_equal(link.calls.output.length > 0, cases[i].fate == BY_TLS);
            assert_int_equal(link.venues.current.is_elsewhere, cases[i].fate == BY_TLS);
        } else if (cases[i].fate == IN_PLAIN) {
            assert_true(link_destination(&link).is_plain);
        }
        assert_int_equal(link.trust.mismatch, MISMATCH_NONE);
        assert_string_equal(address_join_text(&link.trust.known.address).text,
                            address_join_text(&before.known.address).text);
        link_close(&link, "");
    }
}

TEST(a_remote_server_cannot_point_back_to_plain_loopback_or_to_another_key) {
    enter("plain 127.0.0.1:1", CA_VERDICT_NONE, 1);
    move_to("moor:1#" KEY);
    greet(CA_VERDICT_NONE);
    move_to("127.0.0.1:1#" OTHER_KEY);
    assert_false(link_destination(&link).is_plain);
    link_on_secured(&link, OTHER_KEY, CA_VERDICT_VALID);
    assert_int_equal(link.state, LINK_WAITING);
    link_close(&link, "");
}

TEST(a_login_that_is_moved_is_made_there_and_remembered_under_the_typed_address) {
    dial("fen", LINK_FOR_PLAYER, 1);
    greet(CA_VERDICT_NONE);
    login_submit(&link, LOGIN_NEW, "Ana", "correct horse");
    CallId id = first_sent()->id;
    refuse("moved", "moor:1");
    greet(CA_VERDICT_NONE);
    assert_int_equal(first_sent()->id, id);
    let_in(METHOD_account_register);
    assert_string_equal(address_join_text(&link.trust.known.address).text, "fen:7451#" KEY);
    assert_string_equal(link.trust.known.token, "token");
    assert_string_equal(told, "");
    link_close(&link, "");
}

TEST(a_watcher_watches_again_and_is_not_told_again_what_is_pinned) {
    enter("fen", CA_VERDICT_NONE, 1);
    link.watched = 7;
    for (int has_ended = 0; has_ended <= 1; has_ended++) {
        link_call(&link, REQUEST(server_census, {0}), NULL, 0);
        move_to("moor:1");
        greet(CA_VERDICT_NONE);
        send_event(EVENT_OF(server_notice, {NOTICE_ANNOUNCEMENT, "Pinned.", true}));
        let_in(METHOD_account_resume);
        assert_int_equal(first_sent()->method, METHOD_watch_join);
        has_ended ? refuse("not_found", NULL) : answer_id(first_sent()->id, (Message){FightRef_type(), &(FightRef){7}});
    }
    assert_string_equal(told, "watch.update watch.ended ");
    link_close(&link, "");
}

TEST(endless_moves_slow_down_and_then_count_as_a_loss) {
    enter("fen", CA_VERDICT_NONE, 1);
    int64_t began_ms = now_ms;
    int moves = 1;
    for (move_to("moor:1"); told[0] == '\0'; moves++) {
        now_ms = link.state == LINK_WAITING ? link.due_ms : now_ms;
        assert_int_equal(now_ms == began_ms, moves <= MOVES_AT_ONCE);
        advance();
        greet(CA_VERDICT_NONE);
        refuse("moved", moves % 2 == 0 ? "moor:1" : "moor:2");
    }
    assert_int_equal(moves, MOVES_IN_A_ROW_MAX + 1);
    assert_contains(link.problem, "keep pointing");
    link_close(&link, "");
}

TEST(only_a_link_with_somewhere_else_to_go_pings) {
    enter("fen", CA_VERDICT_NONE, 1);
    assert_true(advance() == NEVER && link_silence_ends_ms(&link) == NEVER);
    send_event(EVENT_OF(server_list, {(const char *[]){"moor:1"}, 1}));
    now_ms = advance();
    advance();
    assert_true(link.calls.output.length > 0 && link.calls.count == 0);
    answer_id(0, (Message){Empty_type(), &(Empty){0}});
    assert_true(advance() == now_ms + PING_AFTER_MS && link_silence_ends_ms(&link) == NEVER);
    send_event(EVENT_OF(server_list, {0}));
    assert_true(advance() == NEVER);
    link_close(&link, "");
}

static void start_from_book(const char *typed) {
    static AddressBook book;
    book = (AddressBook){0};
    address_book_parse(&book,
                       bytes_of_text("lanternwild servers 3\nfen#" KEY " pinned others=moor:1,fen:7451,moor:2 token"));
    dial(typed, LINK_FOR_PLAYER, 1);
    link.target.entrance = ENTER_AS_BEFORE;
    link_recall(&link, &book);
}

TEST(a_start_tries_the_remembered_servers_and_keeps_their_list_current) {
    start_from_book("fen");
    now_ms += SHORT_DIAL_TIMEOUT_MS;
    advance();
    advance();
    assert_false(link_wants_recalling(&link));
    greet(CA_VERDICT_NONE);
    send_event(EVENT_OF(server_list, {(const char *[]){"fen:7451", "a,b:1", "moor:3"}, 3}));
    let_in(METHOD_account_resume);
    assert_true(link.trust.is_unrecorded);
    assert_string_equal(strchr(link.trust.known.others, ','), ",moor:3");
    link_close(&link, "");

    start_from_book("fen"); // which is now a world of one
    greet(CA_VERDICT_NONE);
    let_in(METHOD_account_resume);
    assert_string_equal(link.trust.known.others, "");
    assert_true(advance() == NEVER);
    link_close(&link, "");
}

TEST(a_start_gives_up_after_one_round_and_tries_none_for_another_key) {
    for (int has_other_key = 0; has_other_key <= 1; has_other_key++) {
        int dials = 0;
        for (start_from_book(has_other_key ? "fen#" OTHER_KEY : "fen"); link.state != LINK_CLOSED; dials++) {
            link_on_lost(&link, link_destination(&link).address.host);
            advance();
        }
        assert_int_equal(dials, has_other_key ? 1 : 5);
        assert_string_equal(link.problem, "fen");
    }
}

typedef enum Fault { KILLED, FROZEN, CUT_OFF } Fault;

// The player's server is fen:1, which the others name until its lease has lapsed. Each exchange takes a round trip.
static int64_t time_failing_over(Fault fault, bool holds_answer, int lease_ms) {
    enum { ROUND_TRIP_MS = 50 };
    const Event *pause = EVENT_OF(server_notice, {.kind = NOTICE_STORAGE_UNAVAILABLE, .message = "Away."});
    int64_t began_ms = now_ms;
    if (fault == KILLED) {
        link_on_lost(&link, "Lost.");
    } else if (fault == CUT_OFF) {
        now_ms += 2000;
        send_event(pause);
    }
    while ((link.state != LINK_READY || !link.venues.current.is_elsewhere) && now_ms < began_ms + HURRY_MS) {
        now_ms += ROUND_TRIP_MS;
        advance();
        bool is_at_fault = link_destination(&link).address.port == 1;
        if (link_silence_ends_ms(&link) <= now_ms || (link.state == LINK_DIALLING && is_at_fault && fault == KILLED)) {
            link_on_lost(&link, "Lost.");
        } else if (link.state == LINK_DIALLING && is_at_fault && fault == CUT_OFF) {
            link_on_secured(&link, KEY, CA_VERDICT_NONE);
            send_event(pause);
        } else if (link.state == LINK_DIALLING && !is_at_fault) {
            now_ms += INT64_C(2) * ROUND_TRIP_MS;
            greet(CA_VERDICT_NONE);
        } else if (link.state == LINK_OPEN && now_ms >= began_ms + lease_ms) {
            let_in(METHOD_account_resume);
        } else if (link.state == LINK_OPEN && !holds_answer) {
            refuse("moved", "fen:1");
        }
    }
    return now_ms - began_ms;
}

TEST(play_goes_on_within_ten_seconds_of_a_fault_and_the_players_spread) {
    enum { SEEDS = 200, OTHERS = 3 };
    for (Fault fault = KILLED; fault <= CUT_OFF; fault++) {
        int arrivals[OTHERS] = {0};
        int64_t longest_ms = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            enter("fen:1", CA_VERDICT_NONE, (uint64_t)seed);
            send_event(EVENT_OF(server_list, {(const char *[]){"fen:2", "fen:3", "fen:4"}, OTHERS}));
            int64_t took_ms = time_failing_over(fault, seed % 4 == 0, 5000 + seed * 10);
            longest_ms = took_ms > longest_ms ? took_ms : longest_ms;
            assert_in_range(link_destination(&link).address.port, 2, 4);
            arrivals[link_destination(&link).address.port - 2]++;
            link_close(&link, "");
        }
        assert_in_range(longest_ms, 7000, 10000);
        for (int i = 0; i < OTHERS; i++) {
            assert_in_range(arrivals[i], SEEDS / 5, SEEDS / 2);
        }
    }
}

RUN_TESTS(cmocka_unit_test(a_start_tries_the_remembered_servers_and_keeps_their_list_current),
          cmocka_unit_test(a_start_gives_up_after_one_round_and_tries_none_for_another_key),
          cmocka_unit_test(a_server_that_another_named_is_sent_nothing_unless_it_is_of_the_same_world),
          cmocka_unit_test(a_remote_server_cannot_point_back_to_plain_loopback_or_to_another_key),
          cmocka_unit_test(a_login_that_is_moved_is_made_there_and_remembered_under_the_typed_address),
          cmocka_unit_test(a_watcher_watches_again_and_is_not_told_again_what_is_pinned),
          cmocka_unit_test(endless_moves_slow_down_and_then_count_as_a_loss),
          cmocka_unit_test(only_a_link_with_somewhere_else_to_go_pings),
          cmocka_unit_test(play_goes_on_within_ten_seconds_of_a_fault_and_the_players_spread))
