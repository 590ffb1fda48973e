// What a few players must not be able to take from the rest: the board, logins from a shared address, and room for
// replays. All are behind one address.
#include "tests/sim/rig/club.h"

enum { DAY_MS = 86400000, SPARES = 10, PUPILS = 60 };

static Bare *bare;

static void join_many(const char *stem, ConnectionId players[], int count) {
    for (int i = 0; i < count; i++) {
        char name[NAME_SIZE];
        text_format(name, sizeof name, "%s %d", stem, i + 10);
        players[i] = club_join(bare, name);
    }
}

static int beat(ConnectionId winner, ConnectionId loser) {
    int fight = club_pair(bare, winner, loser);
    club_forfeit(bare, loser);
    club_news(bare, winner);
    club_news(bare, loser);
    return fight;
}

// Each of the first `winners` beats all the rest.
static void play_all(const ConnectionId players[], int count, int winners) {
    for (int winner = 0; winner < winners; winner++) {
        for (int loser = 0; loser < count; loser++) {
            if (winner != loser) {
                beat(players[winner], players[loser]);
            }
        }
    }
}

static void lose_thrice_each(const ConnectionId spares[static SPARES], ConnectionId cheat) {
    for (int i = 0; i < 3 * SPARES; i++) {
        beat(cheat, spares[i % SPARES]);
    }
}

static json_t *duel_of(ConnectionId id) {
    return json_at(club_call(bare, id, REQUEST(player_profile, {0})), "duel");
}

static int place_of(ConnectionId id) {
    json_t *leaders = json_at(club_call(bare, id, REQUEST(ladder_leaders, {BOARD_DUEL})), "leaders");
    int place = 0;
    while (!text_equal(text_at(json_array_get(leaders, (size_t)place), "name"), club_name(bare, id))) {
        place++;
    }
    return place + 1;
}

TEST(new_accounts_that_lose_earn_no_stars_and_a_small_class_has_a_board_at_once) {
    ConnectionId class[4];
    ConnectionId spares[SPARES];
    bare = bare_create(REGISTRATION_OPEN);
    join_many("Pupil", class, COUNT_OF(class));
    join_many("Spare", spares, SPARES);
    ConnectionId cheat = club_join(bare, "Cheat");
    play_all(class, COUNT_OF(class), 1);
    assert_int_equal(place_of(class[0]), 1);
    beat(class[1], class[0]);
    lose_thrice_each(spares, cheat);
    assert_true(number_at(duel_of(cheat), "rating") > number_at(duel_of(class[1]), "rating"));
    assert_fits(duel_of(class[1]), "{'stars':1}");
    assert_fits(duel_of(cheat), "{'stars':null}");
    assert_int_equal(place_of(class[1]), 1);
    bare_restart(bare, 0);
    assert_int_equal(place_of(club_log_in(bare, "Pupil 11")), 1);
    bare_free(bare);
}

TEST(spares_that_first_play_one_another_for_days_still_lift_nobody_past_a_win_over_the_established) {
    ConnectionId club[13];
    ConnectionId ring[SPARES + 1];
    bare = bare_create(REGISTRATION_OPEN);
    join_many("Member", club, COUNT_OF(club));
    join_many("Spare", ring, COUNT_OF(ring));
    ConnectionId cheat = ring[SPARES];
    ConnectionId honest = club_join(bare, "Honest");
    for (int day = 0; day < 3; day++) {
        play_all(club, COUNT_OF(club), 1);
        play_all(ring, COUNT_OF(ring), day == 0 ? COUNT_OF(ring) : 3);
        bare->now_ms += DAY_MS;
    }
    assert_fits(duel_of(club[0]), "{'grade':3}");
    assert_fits(duel_of(ring[0]), "{'grade':2}");
    beat(honest, club[0]);
    lose_thrice_each(ring, cheat);
    assert_int_equal(place_of(honest), 1);
    assert_fits(duel_of(cheat), "{'stars':2}");

    // Nor do they add to what one true win has earned.
    beat(cheat, club[0]);
    int score = number_at(duel_of(cheat), "score");
    bare->now_ms += DAY_MS;
    lose_thrice_each(ring, cheat);
    assert_fits(duel_of(cheat), "{'stars':3,'score':%d}", score);
    bare_free(bare);
}

TEST(a_pool_is_paired_only_with_itself) {
    ConnectionId players[3];
    bare = bare_create(REGISTRATION_OPEN);
    join_many("Player", players, COUNT_OF(players));
    for (int i = 0; i < COUNT_OF(players); i++) {
        club_call(bare, players[i], REQUEST(ladder_join, {.pool = i > 0 ? "ours" : NULL}));
    }
    assert_lacks(club_news(bare, players[0]), "paired");
    assert_contains(club_news(bare, players[1]), "paired");
    bare_free(bare);
}

// On a connection of its own. It gives the error's code, or "ok".
static const char *log_in(int pupil, const char *password) {
    char name[NAME_SIZE];
    text_format(name, sizeof name, "Pupil %d", pupil + 10);
    bare->now_ms += 10; // the gap between a crowd's commits
    ConnectionId id = club_visit(bare);
    json_t *error = json_at(bare_call(bare, id, REQUEST(account_login, {.name = name, .password = password})), "2");
    bare_leave(bare, id);
    return json_is_null(error) ? "ok" : text_at(error, "code");
}

static void enrol_class(void) {
    ConnectionId pupils[PUPILS];
    bare = bare_create(REGISTRATION_OPEN);
    join_many("Pupil", pupils, PUPILS);
    for (int i = 0; i < PUPILS; i++) {
        bare_leave(bare, pupils[i]);
    }
}

TEST(nobody_waits_for_a_neighbours_typo) {
    enrol_class();
    for (int lesson = 0; lesson < 3; lesson++) {
        for (int pupil = 0; pupil < PUPILS; pupil += 5) {
            assert_string_equal(log_in(pupil, "a typo"), "bad_login");
        }
        for (int pupil = 0; pupil < PUPILS; pupil++) {
            assert_string_equal(log_in(pupil, CLUB_PASSWORD), "ok");
        }
    }
    for (int try = 0; try < 40; try++) { // one has forgotten the password altogether
        bare->now_ms += 60000;
        assert_string_equal(log_in(0, "was it this"), "bad_login");
        assert_string_equal(log_in(1, CLUB_PASSWORD), "ok");
    }
    bare_free(bare);
}

TEST(guessing_at_many_accounts_is_slow) {
    enum { TRIES = 360, GAP_MS = 10000 }; // an hour of them
    enrol_class();
    for (int pupil = 0; pupil < 30; pupil++) {
        assert_string_equal(log_in(pupil, "password"), "bad_login");
    }
    assert_string_equal(log_in(30, "password"), "rate_limited");
    int judged = 0;
    for (int try = 0; try < TRIES; try++) {
        bare->now_ms += GAP_MS;
        judged += text_equal(log_in(try % PUPILS, "password"), "bad_login");
    }
    assert_in_range(judged, 60, 150);
    bare->server->settings.limits_enabled = false;
    for (int pupil = 0; pupil < 40; pupil++) {
        assert_string_equal(log_in(pupil, "password"), "bad_login");
    }
    bare_free(bare);
}

// The store is made small, so that filling it twice over is quick. The shares scale with it.
TEST(two_who_fight_all_day_push_out_only_their_own_replays) {
    enum { TURNS = 1000, FIGHTS = TURNS }; // of two frames each
    ConnectionId players[4];
    bare = bare_create(REGISTRATION_OPEN);
    bare->server->settings.replay_turns = TURNS;
    join_many("Player", players, COUNT_OF(players));
    int kept = beat(players[0], players[1]);
    int fights[FIGHTS];
    for (int i = 0; i < FIGHTS; i++) {
        fights[i] = club_challenge(bare, players[2], players[3]);
        club_forfeit(bare, players[2]);
        bare->heard[players[2]].length = bare->heard[players[3]].length = 0;
    }
    int with_another = beat(players[0], players[2]);
    club_call(bare, players[0], REQUEST(replay_get, {kept}));
    club_call(bare, players[0], REQUEST(replay_get, {with_another}));
    club_call(bare, players[0], REQUEST(replay_get, {fights[FIGHTS - 1]}));
    assert_fits(club_try(bare, players[0], REQUEST(replay_get, {fights[FIGHTS - 200]})), "{'code':'not_found'}");
    bare_free(bare);
}

RUN_TESTS(
    cmocka_unit_test(new_accounts_that_lose_earn_no_stars_and_a_small_class_has_a_board_at_once),
    cmocka_unit_test(spares_that_first_play_one_another_for_days_still_lift_nobody_past_a_win_over_the_established),
    cmocka_unit_test(a_pool_is_paired_only_with_itself), cmocka_unit_test(nobody_waits_for_a_neighbours_typo),
    cmocka_unit_test(guessing_at_many_accounts_is_slow),
    cmocka_unit_test(two_who_fight_all_day_push_out_only_their_own_replays))
