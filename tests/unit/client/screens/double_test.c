// Double battles on the screen, against the real rules.
#include "client/model/fights/outlook.h"
#include "client/ui/miniature.h"
#include "common/fight/doubles.h"
#include "tests/unit/client/screens/battle_rig.h"

static const char *const NAMES[] = {"Ana", "Bo", "Cy", "Di"};

static SeatId viewer;

static const FightView *view(void) {
    return &client_fight(client)->view;
}

static void show(const Fight *fight, const Happenings *happenings) {
    Arena arena = {0};
    FightView seen = view_fight(test_content(), &arena, fight, viewer, &PACK, happenings);
    send_fight(&seen);
    arena_free(&arena);
    answer_species();
}

// Each team has four creatures, nicknamed after their slots: Own0 to Own3 in the first, and Foe0 to Foe3.
static Fight open_double(int seat_count, SeatId seen_from) {
    Rng rng = rng_from_seed(1);
    Happenings happenings = {0};
    Fight fight = fight_create(FIGHT_BATTLE, &rng);
    fight.id = 1;
    fight_make_double(&fight);
    for (SeatId seat = 0; seat < seat_count; seat++) {
        TeamId team = seat < seat_count / 2 ? TEAM_FIRST : TEAM_SECOND;
        fight_seat_player(&fight, team, seat + 1, NAMES[seat]);
        for (int i = 0; i < 2 * PARTY_MAX / seat_count; i++) {
            Creature creature =
                creature_create(test_species(team == TEAM_FIRST ? "kilnip" : "thatchet"), BATTLE_LEVEL, &rng);
            text_format(creature.nickname, sizeof creature.nickname, "%s%d", team == TEAM_FIRST ? "Own" : "Foe",
                        fight.engine_state.battle.parties[team].count);
            fight_add_creature(&fight, seat, &creature);
        }
    }
    viewer = seen_from;
    fight_begin(&fight, test_content(), &happenings);
    show(&fight, &happenings);
    catch_up();
    return fight;
}

static void choose_for(Fight *fight, SeatId seat, ChoiceView chosen) {
    Happenings happenings = {0};
    Choice choice;
    assert_true(choice_from_view(&chosen, &choice, &(Problem){""}));
    assert_int_equal(fight_choose(fight, test_content(), seat, choice, &PACK, &happenings), REFUSAL_NONE);
    show(fight, &happenings);
}

static Creature *creature_in(Fight *fight, TeamId team, int slot) {
    return &fight->engine_state.battle.parties[team].members[slot].creature;
}

TEST(one_player_is_asked_for_each_place_in_turn_and_picks_targets) {
    Fight fight = open_double(2, 0);
    creature_in(&fight, TEAM_SECOND, 1)->hp = 1;
    show(&fight, NULL);
    const ForecastView *weak = outlook_against(client, ACTION_ATTACK, view_at_place(view(), 4)).forecast;
    assert_contains(screen(), say("%d-%d! ", weak->least, weak->most).text);
    assert_contains(screen(), "↑ choosing now      chooses next");
    press('1');
    assert_contains(screen(), "Own0 attacks whom?");
    assert_contains(screen(), "would fell it");
    press('2');
    ChoiceView sent = choice_sent();
    assert_int_equal(sent.actor, 1);
    assert_int_equal(sent.target, 4);
    choose_for(&fight, 0, sent);
    assert_contains(screen(), "Attack              ↑ choosing now");
    assert_contains(screen(), "at Foe1");
    press('3');
    sent = choice_sent();
    assert_int_equal(sent.action, ACTION_DEFEND);
    assert_int_equal(sent.actor, 2);
    choose_for(&fight, 0, sent);
    assert_contains(screen(), "Waiting for Bo to choose");
}

TEST(the_second_question_outlasts_a_late_reply_to_the_first) {
    Fight fight = open_double(2, 0);
    press('3');
    choose_for(&fight, 0, (ChoiceView){.action = ACTION_DEFEND});
    choice_sent();
    assert_int_equal(fight_phase(client), PHASE_CHOOSING);
}

TEST(a_friend_sees_the_others_choice_and_whom_they_wait_for) {
    Fight fight = open_double(4, 3);
    assert_contains(screen(), "Double battle with Ana and Bo");
    assert_contains(screen(), "Cy brings out Foe0.");
    assert_contains(screen(), "choosing…           ↑ choosing now");
    choose_for(&fight, 3, (ChoiceView){.action = ACTION_DEFEND});
    assert_contains(screen(), "Waiting for Cy to choose");
    choose_for(&fight, 2, (ChoiceView){.action = ACTION_SPECIAL, .target = 2});
    assert_contains(screen(), "at Own2");
    assert_contains(screen(), "Waiting for Ana and Bo to choose");
    fight_set_controller(&fight, 2, CONTROLLER_GREEDY);
    choose_for(&fight, 0, (ChoiceView){.action = ACTION_DEFEND});
    assert_contains(screen(), "Cy (auto)");
}

TEST(playback_takes_hp_from_the_one_that_was_struck) {
    Fight fight = open_double(2, 0);
    int whole = creature_in(&fight, TEAM_SECOND, 0)->hp;
    for (int place = 1; place <= PLACES_MAX; place++) {
        choose_for(&fight, place > 2,
                   place == 1 ? (ChoiceView){.action = ACTION_ATTACK, .target = 4}
                              : (ChoiceView){.action = ACTION_DEFEND});
    }
    const Playback *playback = client_fight(client);
    while (playback_beat(playback, 0)->happening.kind != HAPPENED_DAMAGE) {
        screen();
        pass_ms(100);
    }
    assert_int_equal(playback->shown_at[3].hp, whole);
    assert_int_equal(playback->shown_at[4].hp, creature_in(&fight, TEAM_SECOND, 1)->hp);
    assert_true(playback->shown_at[4].hp < playback->shown_at[4].hp_before);
}

TEST(the_party_opens_for_the_place_whose_creature_fainted) {
    Fight fight = open_double(2, 0);
    creature_in(&fight, TEAM_FIRST, 1)->hp = 1;
    for (int place = 1; place <= PLACES_MAX; place++) {
        choose_for(&fight, place > 2,
                   place == 3 ? (ChoiceView){.action = ACTION_ATTACK, .target = 2}
                              : (ChoiceView){.action = ACTION_DEFEND});
    }
    catch_up();
    assert_contains(screen(), "Send out whom in place of Own1?");
    press('2');
    ChoiceView sent = choice_sent();
    assert_int_equal(sent.actor, 2);
    assert_int_equal(sent.slot, 3);
}

TEST(the_kits_reach_all_four) {
    open_double(4, 0);
    press(PRESS_TAB);
    assert_contains(screen(), "Cy's Foe0");
    assert_contains(screen(), "Ana's Own0");
    press(PRESS_DOWN);
    press(PRESS_RIGHT);
    assert_contains(screen(), "Di's Foe2");
    assert_contains(screen(), "In reserve, Own1");
    press(PRESS_RIGHT);
    assert_contains(screen(), "Bo's Own2");
}

TEST(a_miniature_fits_its_column_and_keeps_a_lone_glint) {
    Figure figure = {0};
    assert_true(figure_add_colour(&figure, (Swatch){'a', 0x404040}, &(Problem){""}));
    assert_true(figure_add_colour(&figure, (Swatch){'W', RGB_MAX}, &(Problem){""}));
    for (int y = 0; y < FIGURE_HEIGHT_MAX; y++) {
        assert_true(figure_add_row(&figure, "aaaaaaaaaaaaaaaaaaaaaaaaaaaa", &(Problem){""}));
    }
    for (int at = 0; at < FIGURE_HEIGHT_MAX; at++) {
        figure.rows[at][at] = 'W';
        Figure small = miniature_of(&figure);
        int glints = 0;
        for (int i = 0; i < small.width * small.height; i++) {
            glints += figure_pixel(&small, i % small.width, i / small.width) == RGB_MAX;
        }
        assert_int_equal(glints, 1);
        assert_int_equal(small.width, MINIATURE_WIDTH_MAX);
        assert_int_equal(small.height, MINIATURE_HEIGHT_MAX);
        figure.rows[at][at] = 'a';
    }
}

RUN_TESTS(IN_GAME(one_player_is_asked_for_each_place_in_turn_and_picks_targets),
          IN_GAME(the_second_question_outlasts_a_late_reply_to_the_first),
          IN_GAME(a_friend_sees_the_others_choice_and_whom_they_wait_for),
          IN_GAME(playback_takes_hp_from_the_one_that_was_struck),
          IN_GAME(the_party_opens_for_the_place_whose_creature_fainted), IN_GAME(the_kits_reach_all_four),
          IN_GAME(a_miniature_fits_its_column_and_keeps_a_lone_glint))
