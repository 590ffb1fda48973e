// Chat, profiles, friends and blocking, at real clients.
#include "tests/terminal/rig/moves.h"

#include <signal.h>

#define TAB "\t"

SERVER_TEST(two_players_talk_on_all_three_channels) {
    Window *ana = arrive(server, "Ana");
    Window *tom = arrive(server, "Old Tom");
    type(ana, "tEvening." ENTER);
    see(ana, "map  Ana │ Evening.");
    see(tom, "map  Ana │ Evening.");
    type(ana, TAB "Anyone for a trade?" ENTER);
    see(tom, "all  Ana │ Anyone for a trade?");
    see(tom, "t  2 unread");

    type(tom, "c");
    see(tom, "Collection");
    type(ana, "/w \"old tom\" I meant you." ENTER);
    see(ana, "to   Old Tom │ I meant you.");
    see(tom, "A private message from Ana");
    type(tom, "ct/r Gladly." ENTER);
    see(ana, "from Old Tom │ Gladly.");
    window_close(ana, SIGTERM, 0);
    window_close(tom, SIGTERM, 0);
}

SERVER_TEST(a_half_typed_line_outlasts_a_message_a_challenge_and_a_fight) {
    Window *ana = arrive(server, "Ana");
    Outsider *bo = join(server, "Bo");
    type(ana, "tI was ju");
    see(ana, "To this map I was ju");
    call(bo, "chat.say", "{'to':'Ana','text':'Psst.'}");
    see(ana, "from Bo │ Psst.");
    type(ana, "st sa");
    call(bo, "challenge.send", "{'to':'Ana','kind':'duel'}");
    see(ana, "A challenge from Bo");
    type(ana, "yin");
    see(ana, "To this map I was just sayin");

    admin(server, "encounter Ana monster");
    assert_true(await_turn(ana));
    make_choice(ana, "4");
    assert_false(await_turn(ana));
    type(ana, ENTER);
    if (see_any(ana, ARGS("To this map I was just sayin", "Esc skip")) == 1) {
        type(ana, ESCAPE);
    }
    see(ana, "To this map I was just sayin");
    type(ana, "g" ENTER);
    see(ana, "│ I was just saying");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(a_refused_line_is_given_back) {
    Window *ana = arrive(server, "Ana");
    type(ana, "t/w Nobody Are you there" ENTER);
    see(ana, "Your line was not sent.");
    see(ana, "Only to Nobody /w Nobody Are you there");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(a_blocked_player_is_not_heard_and_can_be_reported) {
    Window *ana = arrive(server, "Ana");
    Outsider *eve = join(server, "Eve");
    Outsider *bo = join(server, "Bo");
    call(eve, "chat.say", "{'channel':'server','text':'Before.'}");
    see(ana, "Before.");
    type(ana, "o");
    see(ana, "3 online");
    click(ana, spot_of(ana, "● Eve"));
    see(ana, "b  block");
    type(ana, "b");
    see(ana, "b  unblock");
    type(ana, "rRude." ENTER);
    see(ana, "Reported.");
    type(ana, "q" TAB);
    see(ana, "1 of 100 contacts");
    see(ana, "blocked  ");

    type(ana, "t");
    call(eve, "chat.say", "{'channel':'server','text':'After.'}");
    call(bo, "chat.say", "{'channel':'server','text':'Quiet here.'}");
    see(ana, "Quiet here.");
    assert_lacks(screen_of(ana), "After.");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(a_friend_is_found_by_name_and_missed_when_they_leave) {
    Window *ana = arrive(server, "Ana");
    Outsider *bo = join(server, "Bo");
    call(bo, "player.relate", "{'name':'Ana','relation':'friend'}");
    type(ana, "o/bo" ENTER);
    see(ana, "Level 1 elf mage");
    see(ana, "Battles   1500");
    type(ana, "f");
    see(ana, "f  drop as a friend");
    type(ana, "cd");
    see(ana, "Your challenge is waiting");
    type(ana, "m");
    see(ana, "Only to Bo");
    hang_up(bo);
    see(ana, "• Your friend Bo has left.");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(escape_goes_back_to_where_a_page_was_opened) {
    Window *ana = arrive(server, "Ana");
    type(ana, "v");
    for (const char *key = "789"; *key != '\0'; key++) {
        see(ana, "Borrowed: ");
        type(ana, (char[]){*key, '\0'});
        see_no(ana, "Borrowed: ");
        type(ana, ESCAPE);
    }
    see(ana, "Borrowed: ");
    type(ana, "qo");
    see(ana, "1 online");
    type(ana, ESCAPE);
    see(ana, ON_THE_MAP);
    window_close(ana, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(escape_goes_back_to_where_a_page_was_opened),
          cmocka_unit_test(two_players_talk_on_all_three_channels),
          cmocka_unit_test(a_half_typed_line_outlasts_a_message_a_challenge_and_a_fight),
          cmocka_unit_test(a_refused_line_is_given_back),
          cmocka_unit_test(a_blocked_player_is_not_heard_and_can_be_reported),
          cmocka_unit_test(a_friend_is_found_by_name_and_missed_when_they_leave))
