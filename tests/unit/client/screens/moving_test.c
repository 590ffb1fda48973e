// A world of several servers, as the player sees it: a move shows nothing, and a pause holds still.
#include "client/model/company/company.h"
#include "client/model/ladder/ladder.h"
#include "client/model/social/chat.h"
#include "client/model/world/world.h"
#include "tests/unit/client/screens/rig.h"

#define SECOND "127.0.0.1:2"
#define PAUSED "The database is away."

static void refuse_as_moved(MethodId method) {
    Buffer frame = {0};
    rpc_write_error(&frame, call_of(method), &(ErrorBody){.code = "moved", .message = "Go.", .address = SECOND});
    deliver(&frame);
}

static void answer_the_lists(void) {
    ANSWER(ladder_parties, {0});
    ANSWER(ladder_formats, {0});
    ANSWER(team_list, {0});
}

static void greet(void) {
    assert_int_equal(link_take_order(&client->link), ORDER_DIAL);
    link_on_connected(&client->link);
    ANSWER(hello, {PROTOCOL_VERSION, "Test", "1", "hash", REGISTRATION_OPEN});
}

static void resume(void) {
    const Content *content = test_content();
    send_event(
        EVENT_OF(world_entered, {.map = content->start.map, .x = content->start.at.x, .y = content->start.at.y}));
    ANSWER(account_resume, {"token", 1, "Ana", true});
}

TEST(a_move_keeps_the_screen_the_steps_and_the_chat) {
    answer_the_lists();
    world_walk(client, SOUTH);
    chat_set_draft(client, "Hello");
    chat_send(client);
    pass_ms(SLOW_AFTER_MS / 2);
    Point ahead = world_position(client);
    char *before = strdup(screen());
    refuse_as_moved(METHOD_world_step);
    assert_string_equal(screen(), before);
    assert_true(link_destination(&client->link).is_plain);
    greet();
    assert_string_equal(screen(), before);
    resume();
    assert_string_equal(screen(), before);
    free(before);
    assert_true(point_equal(world_position(client), ahead));
    assert_true(calls_find_sent(&client->link.calls, call_of(METHOD_world_step)));
    assert_true(calls_find_sent(&client->link.calls, call_of(METHOD_chat_say)));
    assert_int_equal(client_chat(client)->line_count, 0);
}

TEST(a_move_keeps_the_place_in_the_queue_unless_a_server_failed_on_the_way) {
    answer_the_lists();
    send_event(EVENT_OF(ladder_update, {.state = QUEUE_WAITING, .kind = MATCH_DUEL}));
    for (int fails = 0; fails <= 1; fails++) {
        send_event(EVENT_OF(session_closed, {CLOSE_MOVED, "Go.", SECOND}));
        if (fails) {
            link_on_lost(&client->link, "Refused.");
            pass_ms(SHORT_WAIT_MS_MAX);
            assert_lacks(screen(), "Refused.");
        }
        greet();
        resume();
        assert_int_equal(client_ladder(client)->is_queued, !fails);
        assert_int_equal(calls_await(&client->link.calls, METHOD_ladder_join), fails);
    }
}

TEST(the_company_stays_on_show_through_a_move_until_it_is_clear_that_it_has_ended) {
    MemberView members[] = {{.name = "Ana", .activity = ACTIVITY_OFFLINE},
                            {.name = "Benno", .activity = ACTIVITY_OFFLINE}};
    const Event *update = EVENT_OF(company_update, {.members = members, .members_count = COUNT_OF(members)});
    answer_the_lists();
    send_event(update);
    for (int has_ended = 0; has_ended <= 1; has_ended++) {
        send_event(EVENT_OF(session_closed, {CLOSE_MOVED, "Go.", SECOND}));
        greet();
        resume();
        pass_ms(SECOND_MS);
        assert_non_null(company_member(client, "Benno"));
        if (!has_ended) {
            send_event(update);
        }
        pass_ms(3 * SECOND_MS);
        assert_int_equal(company_member(client, "Benno") == NULL, has_ended);
    }
}

TEST(a_slow_move_says_only_that_it_is_waiting) {
    answer_the_lists();
    send_event(EVENT_OF(session_closed, {CLOSE_MOVED, "Go.", SECOND}));
    assert_lacks(screen(), "Waiting");
    pass_ms(SLOW_AFTER_MS);
    assert_contains(screen(), "Waiting");
}

TEST(a_pause_on_every_server_holds_still_and_ends_on_one_that_can_save) {
    const Event *pause = EVENT_OF(server_notice, {.kind = NOTICE_STORAGE_UNAVAILABLE, .message = PAUSED});
    answer_the_lists();
    send_event(EVENT_OF(server_list, {(const char *[]){SECOND}, 1}));
    send_event(pause);
    int dials = 0;
    for (int64_t end_ms = client->now_ms + INT64_C(60) * SECOND_MS; client->now_ms < end_ms; pass_ms(100)) {
        if (client->link.state == LINK_DIALLING) {
            dials++;
            link_on_connected(&client->link);
            assert_contains(screen(), PAUSED);
            send_event(pause);
        }
        assert_string_equal(client->link.pause, PAUSED);
    }
    assert_in_range(dials, 5, 9);
    while (client->link.state != LINK_DIALLING) {
        pass_ms(100);
    }
    greet();
    assert_contains(screen(), PAUSED);
    resume();
    assert_lacks(screen(), PAUSED);
}

RUN_TESTS(IN_GAME(a_move_keeps_the_screen_the_steps_and_the_chat),
          IN_GAME(a_move_keeps_the_place_in_the_queue_unless_a_server_failed_on_the_way),
          IN_GAME(the_company_stays_on_show_through_a_move_until_it_is_clear_that_it_has_ended),
          IN_GAME(a_slow_move_says_only_that_it_is_waiting),
          IN_GAME(a_pause_on_every_server_holds_still_and_ends_on_one_that_can_save))
