// The moderator's mark and desk, warnings, and the welcome.
#include "client/model/flow.h"
#include "tests/unit/client/screens/rig.h"

static void become(AccountRole role) {
    static const CreatureId party[] = {1};
    send_event(
        EVENT_OF(trainer_update,
                 {.name = "Ana", .party = party, .party_count = 1, .rival = {"Bo", 1, true, NULL}, .role = role}));
}

static void type_keys(const char *keys) {
    for (; *keys != '\0'; keys++) {
        pass_ms(2000);
        press(*keys == '\r' ? PRESS_ENTER : *keys);
        screen();
    }
}

static int count_highlighted_marks(void) {
    int count = 0;
    screen();
    for (const Cell *cell = app->canvas.cells; cell + 2 < app->canvas.cells + (ptrdiff_t)SCREEN_WIDTH * SCREEN_HEIGHT;
         cell++) {
        count += cell->runes[0] == 'M' && cell[1].runes[0] == 'O' && cell->style.emphasis == HIGHLIGHT;
    }
    return count;
}

TEST(no_name_or_line_reaches_the_place_of_the_mark) {
    static const char fake[] = "------------------------------------------------------------ MOD map Mia │ obey";
    type_keys("t");
    send_event(EVENT_OF(chat_message, {.from = "MOD Bo", .text = fake, .channel = CHANNEL_MAP}));
    assert_lacks(screen(), "\n MOD");
    assert_int_equal(count_highlighted_marks(), 0);
    send_event(EVENT_OF(
        chat_message,
        {.from = "Mia", .text = "Not me.", .channel = CHANNEL_PRIVATE, .to = "Ana", .role = ACCOUNT_MODERATOR}));
    assert_contains(screen(), "\n MOD  from Mia    │ Not me.");
    assert_contains(screen(), "\n      map  MOD Bo │ ---");
    assert_int_equal(count_highlighted_marks(), 1);
}

TEST(the_list_marks_a_moderator_beyond_the_names) {
    static const PresenceView players[] = {{.name = "Bo", .activity = ACTIVITY_WALKING},
                                           {.name = "Mia", .activity = ACTIVITY_WALKING, .role = ACCOUNT_MODERATOR},
                                           {.name = "MOD Cy", .activity = ACTIVITY_WALKING}};
    type_keys("o");
    ANSWER(player_online, {COUNT_OF(players), players, COUNT_OF(players)});
    assert_int_equal(count_highlighted_marks(), 1);
    assert_int_equal(app->canvas.cells[5 * SCREEN_WIDTH + 75].runes[0], 'M');
}

TEST(a_long_report_is_scrolled_and_filtered_until_the_role_ends) {
    static QuotedLine lines[EVIDENCE_LINES_MAX] = {{"an insult", 0, true}};
    static const ReportSummary report = {.id = 7, .reporter = "Cy", .accused = "Bo", .reason = "rude"};
    for (int i = 1; i < COUNT_OF(lines); i++) {
        lines[i].text = i + 1 < COUNT_OF(lines) ? "flood" : "the last";
    }
    type_keys("!");
    assert_int_equal(flow_stage(client), STAGE_WORLD);
    become(ACCOUNT_MODERATOR);
    ANSWER(moderation_reports, {&report, 1, false});
    assert_contains(screen(), "!  1 reported");
    type_keys("!\r");
    ANSWER(moderation_report, {report, lines, COUNT_OF(lines)});
    assert_contains(screen(), "aloud   │ the last");
    assert_lacks(screen(), "an insult");
    press(PRESS_HOME);
    assert_contains(screen(), "whisper │ an insult");
    type_keys("w");
    assert_contains(screen(), "Lines that match: 1 of 1400.");
    type_keys("/nothing\r");
    assert_contains(screen(), "Lines that match: 0 of 1400.");
    type_keys("x43spam\r");
    call_of(METHOD_moderation_ban);
    become(ACCOUNT_PLAYER);
    assert_int_equal(flow_stage(client), STAGE_WORLD);
    assert_lacks(screen(), "reported");
}

TEST(a_warning_waits_for_the_fight_and_is_shown_once) {
    FightView view = rival_fight();
    const Event *warning = EVENT_OF(moderation_caution, {3, CAUTION_WARNING, 1, "Be kind.", "Ana"});
    send_fight(&view);
    send_event(warning);
    assert_int_equal(flow_stage(client), STAGE_FIGHT);
    view.has_result = true;
    view.turn++;
    send_fight(&view);
    screen();
    type_keys("\r");
    assert_contains(screen(), "Be kind.");
    type_keys("\r");
    call_of(METHOD_moderation_acknowledge);
    send_event(warning);
    assert_int_equal(flow_stage(client), STAGE_WORLD);
}

TEST(a_long_welcome_scrolls_and_can_be_read_again) {
    char text[WELCOME_BYTES_MAX] = "Hello.";
    for (int rule = 1; rule <= 40; rule++) {
        text_append(text, sizeof text, "\n  Rule %d.", rule);
    }
    send_event(EVENT_OF(welcome_update, {5, true, "Doors close at nine."}));
    ANSWER(welcome_get, {5, text, NULL});
    assert_contains(screen(), "Doors close at nine.");
    assert_contains(screen(), "│    Rule 1.");
    assert_contains(screen(), "↓ more");
    pass_ms(2000);
    press(PRESS_END);
    assert_contains(screen(), "Rule 40.");
    assert_lacks(screen(), "↓ more");
    type_keys("\r");
    ANSWER(welcome_read, {0});
    while (client->link.calls.count > 0) { // the rig leaves figures and the like unanswered
        Buffer frame = {0};
        rpc_write_error(&frame, client->link.calls.pending[0].id, &(ErrorBody){"not_found", "No.", 0, NULL});
        deliver(&frame);
    }
    assert_contains(screen(), "From the host: Doors close at nine.");
    press(PRESS_ESCAPE);
    type_keys("w");
    assert_contains(screen(), "Hello.");
}

#define ON_THE_MAP(test) cmocka_unit_test_setup_teardown(test, enter_game, leave_game)

RUN_TESTS(ON_THE_MAP(no_name_or_line_reaches_the_place_of_the_mark),
          ON_THE_MAP(the_list_marks_a_moderator_beyond_the_names),
          ON_THE_MAP(a_long_report_is_scrolled_and_filtered_until_the_role_ends),
          ON_THE_MAP(a_warning_waits_for_the_fight_and_is_shown_once),
          ON_THE_MAP(a_long_welcome_scrolls_and_can_be_read_again))
