// Keys that were meant for another screen, and keys from other keyboard layouts.
#include "client/model/flow.h"
#include "client/model/trainers/level_ups.h"
#include "tests/unit/client/screens/rig.h"

static void meet_wild_creature(void) {
    static const ChoiceView choices[] = {{.action = ACTION_ATTACK}, {.action = ACTION_SPECIAL}, {.action = ACTION_RUN}};
    FightView view = rival_fight();
    view.kind = FIGHT_WILD;
    view.choices = choices;
    view.choices_count = COUNT_OF(choices);
    send_fight(&view);
    screen();
}

static bool has_chosen(void) {
    return calls_await(&client->link.calls, METHOD_battle_choose);
}

static void tap(Key key, int times, int gap_ms) {
    for (int i = 0; i < times; i++) {
        pass_ms(gap_ms);
        press(key);
    }
}

static void type_text(const char *text) {
    while (*text != '\0') {
        press(text_next(&text));
    }
}

TEST(steps_tapped_as_a_wild_battle_opens_choose_nothing) {
    press('8');
    meet_wild_creature();
    tap('8', 2, 300);
    tap('2', 3, 600);
    assert_false(has_chosen());
    assert_contains(screen(), "Get ready!");
    assert_int_equal(app_deadline(app), client->now_ms + 800);
    pass_ms(800);
    assert_contains(screen(), "8 Run");
    press('8');
    assert_true(has_chosen());
}

TEST(a_key_held_down_never_gets_through_but_patient_tapping_does) {
    press('2');
    meet_wild_creature();
    tap('2', 300, 35);
    assert_false(has_chosen());
    tap('2', 3, 400);
    assert_true(has_chosen());
}

TEST(a_key_that_can_only_be_for_the_new_screen_acts_at_once) {
    press(PRESS_UP);
    meet_wild_creature();
    press('1');
    assert_true(has_chosen());
}

TEST(a_player_whose_hands_were_still_is_not_kept_waiting) {
    press('8');
    pass_ms(2000);
    meet_wild_creature();
    press('8');
    assert_true(has_chosen());
}

TEST(typing_does_not_go_on_into_a_fight) {
    type_text("tmeet at ");
    meet_wild_creature();
    type_text("18:21");
    press(PRESS_ENTER);
    assert_false(has_chosen());
}

TEST(the_answer_to_a_popup_does_not_go_to_what_replaced_it) {
    press('q');
    screen();
    pass_ms(5000);
    meet_wild_creature();
    press(PRESS_ENTER);
    press('q');
    assert_false(has_chosen());
    assert_false(app->popup.is_open);
}

TEST(a_second_enter_does_not_dismiss_a_new_level_unseen) {
    FightView view = rival_fight();
    view.has_result = true;
    send_fight(&view);
    level_ups_add(client, &(LevelUpView){.level = 2});
    press(PRESS_ENTER);
    tap(PRESS_ENTER, 2, 150);
    assert_contains(screen(), "You reach level 2!");
    assert_lacks(screen(), "Enter go on");
    tap(PRESS_ENTER, 1, 300);
    assert_int_equal(flow_stage(client), STAGE_WORLD);
}

TEST(a_late_key_to_hurry_does_not_dismiss_the_result) {
    FightView view = rival_fight();
    view.has_result = true;
    view.events = &(HappeningView){.kind = HAPPENED_FAINT, .name = "Thatchet"};
    view.events_count = 1;
    send_fight(&view);
    assert_contains(screen(), "hurry");
    pass_ms(600);
    press(PRESS_ENTER);
    assert_int_equal(flow_stage(client), STAGE_FIGHT);
    tap(PRESS_ENTER, 1, 400);
    assert_int_equal(flow_stage(client), STAGE_WORLD);
}

TEST(letters_act_by_their_place_on_the_keyboard) {
    // The keys of m, which opens the map, and q, which closes it.
    static const char *const layouts[][2] = {{"ь", "й"}, {"Ь", "Й"}, {"μ", ";"}, {"\u05E6", "/"}, {"ㅡ", "ㅂ"}};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        type_text(layouts[i][0]);
        assert_int_equal(flow_stage(client), STAGE_VALLEY);
        type_text(layouts[i][1]);
        assert_int_equal(flow_stage(client), STAGE_WORLD);
    }
    type_text("m;/");
    assert_int_equal(flow_stage(client), STAGE_VALLEY);
}

TEST(a_korean_syllable_is_the_keys_that_typed_it) {
    assert_string_equal(layout_keystrokes(LAYOUT_KOREAN, U'한').keys, "gks");
    assert_string_equal(layout_keystrokes(LAYOUT_KOREAN, U'뷁').keys, "qnpfr");
    assert_string_equal(layout_keystrokes(LAYOUT_KOREAN, U'힣').keys, "glg");
    type_text("사"); // t and k
    assert_contains(screen(), "Korean input holds each key");
    assert_int_equal(flow_stage(client), STAGE_CHAT);
    assert_string_equal(app->state.fields[0].text, "");
}

TEST(a_field_takes_letters_as_they_are) {
    type_text("ейцу.ς;'한");
    assert_contains(screen(), "йцу.ς;'한");
}

TEST(the_players_own_keys_hold_in_any_layout) {
    app->keymap = (Keymap){.remaps = {{U'ь', 'b'}, {'z', 'm'}}, .count = 2};
    type_text("ь");
    assert_int_equal(flow_stage(client), STAGE_BESTIARY);
    type_text("йя");
    assert_int_equal(flow_stage(client), STAGE_VALLEY);
}

TEST(a_letter_with_no_known_place_says_why_it_does_nothing) {
    type_text("ก");
    assert_contains(screen(), "'ก' is not one of the game's keys. Switch to a Latin keyboard layout.");
}

RUN_TESTS(IN_GAME(steps_tapped_as_a_wild_battle_opens_choose_nothing),
          IN_GAME(a_key_held_down_never_gets_through_but_patient_tapping_does),
          IN_GAME(a_key_that_can_only_be_for_the_new_screen_acts_at_once),
          IN_GAME(a_player_whose_hands_were_still_is_not_kept_waiting), IN_GAME(typing_does_not_go_on_into_a_fight),
          IN_GAME(the_answer_to_a_popup_does_not_go_to_what_replaced_it),
          IN_GAME(a_second_enter_does_not_dismiss_a_new_level_unseen),
          IN_GAME(a_late_key_to_hurry_does_not_dismiss_the_result), IN_GAME(letters_act_by_their_place_on_the_keyboard),
          IN_GAME(a_korean_syllable_is_the_keys_that_typed_it), IN_GAME(a_field_takes_letters_as_they_are),
          IN_GAME(the_players_own_keys_hold_in_any_layout),
          IN_GAME(a_letter_with_no_known_place_says_why_it_does_nothing))
