// A tournament's page, and the times that a player types and is shown.
#include "client/model/tournaments/draft.h"
#include "client/model/tournaments/tournaments.h"
#include "client/text/tournaments.h"
#include "tests/unit/client/screens/rig.h"

#include <time.h>

static void open_on(TournamentView view) {
    view.name = "Cup";
    view.best_of = 1;
    view.state = TOURNAMENT_RUNNING;
    tournament_open(client, 1);
    ANSWER(tournament_get, view);
}

TEST(the_largest_bracket_opens_at_your_match_and_can_be_walked_to_its_final) {
    static PairingView matches[ENTRANTS_MAX / 2];
    static char names[ENTRANTS_MAX / 2][NAME_SIZE];
    for (int slot = 0; slot < COUNT_OF(matches); slot++) {
        text_format(names[slot], NAME_SIZE, "Foe %03d", slot);
        matches[slot] =
            (PairingView){.round = 1, .slot = slot, .first = slot == 77 ? "Ana" : "Bo", .second = names[slot]};
    }
    matches[127].live = 9;
    open_on((TournamentView){.round = 1, .rounds = 8, .matches = matches, .matches_count = COUNT_OF(matches)});
    assert_contains(screen(), "Foe 077");
    press(PRESS_HOME);
    for (int slot = 0; slot < COUNT_OF(matches); slot++, press(PRESS_DOWN)) {
        assert_contains(screen(), names[slot]);
    }
    press(PRESS_ENTER);
    assert_contains(screen(), "Watch game 1, live");
    press(PRESS_ESCAPE);
    for (int round = 1; round < 10; round++) {
        press(PRESS_RIGHT);
    }
    assert_contains(screen(), "Winner");
    assert_true(client_tournaments(client)->round == 8 && client_tournaments(client)->slot == 0);
}

TEST(a_bracket_that_is_too_large_to_be_true_is_not_opened) {
    open_on((TournamentView){.round = 1, .rounds = ROUNDS_MAX});
    assert_int_equal(client->page, STAGE_TOURNAMENTS);
}

static const char *start_for(const char *typed) {
    enum { FRIDAY_S = 1806084000 }; // 2027-03-26 19:00 there, two days before the clocks go forward
    static Sentence moment;
    int64_t starts_s = 0;
    moment = start_time_read(typed, FRIDAY_S, &starts_s) ? word_moment(starts_s) : say("refused");
    return moment.text;
}

TEST(times_are_read_and_shown_in_the_players_zone) {
    setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
    tzset();
    assert_string_equal(start_for("15"), "Fri 26 Mar 19:15 CET");
    assert_string_equal(start_for("19:30"), "Fri 26 Mar 19:30 CET");
    assert_string_equal(start_for("18:30"), "Sat 27 Mar 18:30 CET");
    assert_string_equal(start_for("Fri 18:30"), "Fri 02 Apr 18:30 CEST");
    assert_string_equal(start_for("2027-03-28 9:00"), "Sun 28 Mar 09:00 CEST");
    assert_string_equal(start_for("2027-04-31 9:00"), "refused");
    assert_string_equal(start_for("soon"), "refused");
}

RUN_TESTS(IN_GAME(the_largest_bracket_opens_at_your_match_and_can_be_walked_to_its_final),
          IN_GAME(a_bracket_that_is_too_large_to_be_true_is_not_opened),
          cmocka_unit_test(times_are_read_and_shown_in_the_players_zone))
