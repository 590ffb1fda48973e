// The screens, with no terminal and with the test playing the server, which lets it be a bad one too.
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/watching/replay.h"
#include "client/model/watching/watch.h"
#include "client/model/world/world.h"
#include "tests/unit/client/screens/rig.h"

#include <stdio.h>
#include <string.h>

TEST(an_attack_is_told_with_its_sentence_before_the_choices_open) {
    static const HappeningView told[] = {
        {.kind = HAPPENED_ATTACK, .name = "Kilnip", .hp = 2, .attack = "Cinder Cough", .text = "It hiccups."},
        {.kind = HAPPENED_DAMAGE, .side = SIDE_FOE, .name = "Thatchet", .hp = 9, .amount = 6, .advantage = true},
    };
    FightView view = rival_fight();
    view.events = told;
    view.events_count = COUNT_OF(told);
    send_fight(&view);
    assert_contains(screen(), "Kilnip uses Cinder Cough. It hiccups.");
    assert_lacks(screen(), "loses 6 HP");
    assert_lacks(screen(), "1 Attack");
    press(PRESS_ENTER);
    assert_contains(screen(), "A weak spot! Bo's Thatchet loses 6 HP.");
    assert_contains(screen(), "9/20 HP");
    assert_contains(screen(), "1 Attack");
    press(PRESS_ENTER); // a second press, too quick to have been meant as a choice
    assert_false(calls_await(&client->link.calls, METHOD_battle_choose));
}

TEST(an_enter_that_just_misses_the_playback_spends_no_turn) {
    FightView view = rival_fight();
    view.events = &(HappeningView){.kind = HAPPENED_DEFEND, .name = "Kilnip", .hp = 2};
    view.events_count = 1;
    send_fight(&view);
    client->now_ms = client_fight(client)->next_beat_ms + 50;
    client_advance(client);
    press(PRESS_ENTER);
    assert_false(calls_await(&client->link.calls, METHOD_battle_choose));
    client->now_ms += 1000;
    press(PRESS_ENTER);
    assert_true(calls_await(&client->link.calls, METHOD_battle_choose));
}

TEST(keys_do_nothing_while_the_window_is_too_small) {
    FightView view = rival_fight();
    send_fight(&view);
    app_draw(app, 60, 20);
    press('1');
    assert_false(calls_await(&client->link.calls, METHOD_battle_choose));
    screen();
    press('1');
    assert_true(calls_await(&client->link.calls, METHOD_battle_choose));
}

TEST(the_wrong_map_ends_the_game_rather_than_being_asked_for_again) {
    Arena arena = {0};
    send_event(EVENT_OF(world_entered, {.map = "elsewhere"}));
    answer(METHOD_content_map, &(AnyResult){.content_map = map_to_view(&test_content()->maps[0], &arena)});
    arena_free(&arena);
    assert_contains(client->link.problem, "not the one that was asked for");
}

TEST(a_refused_page_is_not_asked_for_again) {
    Buffer frame = {0};
    press('c');
    rpc_write_error(&frame, call_of(METHOD_collection_list), &(ErrorBody){"not_allowed", "Not today.", 0, NULL});
    deliver(&frame);
    assert_contains(screen(), "Not today.");
    assert_false(calls_await(&client->link.calls, METHOD_collection_list));
}

TEST(a_refused_special_shows_why_and_the_player_chooses_again) {
    FightView view = rival_fight();
    Buffer frame = {0};
    send_fight(&view);
    press('2');
    rpc_write_error(&frame, call_of(METHOD_battle_choose), &(ErrorBody){"not_enough_hp", "Too little HP.", 0, NULL});
    deliver(&frame);
    assert_contains(screen(), "Too little HP.");
    assert_contains(screen(), "1 Attack");
}

TEST(a_battle_ends_with_victory_or_defeat) {
    FightView view = rival_fight();
    view.has_result = true;
    send_fight(&view);
    assert_contains(screen(), "Victory! You beat Bo.");
    view.result = RESULT_LOST;
    send_fight(&view);
    assert_contains(screen(), "Defeat. Bo wins this one.");
    press(PRESS_ENTER);
    assert_int_equal(flow_stage(client), STAGE_WORLD);
}

TEST(a_step_shows_before_the_server_answers_and_yields_to_its_word) {
    Place start = test_content()->start;
    press(PRESS_RIGHT);
    assert_int_equal(world_position(client).x, start.at.x + 1);
    ANSWER(world_step, {start.map, start.at.x, start.at.y});
    assert_int_equal(world_position(client).x, start.at.x);
}

TEST(every_page_shows_its_keys_and_has_help) {
    static const Key openers[] = {'x', 'c', 'b', 'v', '4'};
    for (int i = 0; i < COUNT_OF(openers); i++) {
        press(openers[i]);
        assert_contains(strrchr(screen(), '\n'), "  ? help");
        assert_contains(strrchr(screen(), '\n'), i == 0 ? "q quit" : "Esc back");
        press('?');
        assert_contains(screen(), "Any key closes this.");
        assert_lacks(screen(), "…");
        press(' ');
    }
}

TEST(pasted_text_is_never_a_command) {
    app_press(app, (Press){.key = 'c', .is_pasted = true});
    assert_int_equal(flow_stage(client), STAGE_WORLD);
}

TEST(the_journal_offers_a_challenge_to_every_guard_but_your_own) {
    static const RegionView regions[] = {{.key = "fen", .name = "Fen", .guard = "Ana", .guard_level = 9},
                                         {.key = "wood", .name = "Wood", .guard = "Eve", .guard_level = 9}};
    press('m');
    press(PRESS_TAB);
    ANSWER(world_journal, {.regions = regions, .regions_count = 2});
    assert_contains(screen(), "Your guard has stood here");
    assert_lacks(screen(), "g challenges");
    press('l');
    assert_contains(screen(), "Guarded by Eve");
    assert_contains(screen(), "g challenges");
}

TEST(the_beacons_glow_leaves_the_journals_heading_whole) {
    static const RegionView lit = {.key = "fen", .name = "Fen", .lit = true};
    const RegionView regions[] = {lit, lit, lit, lit, lit, lit};
    app_free(app);
    app = app_create(client, (Look){.depth = DEPTH_TRUE, .has_unicode = true});
    press('m');
    press(PRESS_TAB);
    ANSWER(world_journal, {.regions = regions, .regions_count = 6});
    assert_memory_equal(screen(), " Journal", strlen(" Journal"));
}

TEST(a_servers_escape_sequences_are_shown_as_text) {
    Point at = test_content()->start.at;
    send_event(EVENT_OF(world_arrived, {2, "\033[2JEve", at.x + 3, at.y, {.title = "\033[2JKing"}}));
    assert_contains(screen(), "?[2JEve");
}

TEST(a_value_out_of_range_ends_the_game_with_its_name) {
    FightView view = rival_fight();
    view.you.slot = 40;
    send_fight(&view);
    assert_int_equal(flow_stage(client), STAGE_TITLE);
    assert_contains(client->link.problem, "'you.slot'");
    assert_contains(screen(), "The server sent something that this client cannot read.");
}

TEST(a_frame_that_asks_for_too_much_ends_the_game) {
    link_receive(&client->link, (Bytes){(const uint8_t *)"\xDD\x01\x00\x00\x00", 5});
    assert_int_equal(link_take_order(&client->link), ORDER_HANG_UP);
    assert_int_equal(flow_stage(client), STAGE_TITLE);
}

TEST(a_lost_connection_shows_and_is_tried_again) {
    link_on_lost(&client->link, "It broke.");
    assert_contains(screen(), "Reconnecting… It broke.");
    client->now_ms = client_advance(client);
    client_advance(client);
    assert_int_equal(link_take_order(&client->link), ORDER_DIAL);
}

static FightView rated_fight(void) {
    FightView view = rival_fight();
    view.kind = FIGHT_BATTLE;
    view.you.trainer = "Ana";
    view.rated = view.has_clock = true;
    view.clock = (ClockView){30000, 120000, 60000};
    return view;
}

TEST(keys_in_flight_do_nothing_to_a_fight_that_opens_unasked) {
    FightView view = rated_fight();
    send_fight(&view);
    for (int i = 0; i < 10; i++) {
        press('2'); // still walking south
        pass_ms(300);
    }
    assert_false(calls_await(&client->link.calls, METHOD_battle_choose));
    assert_contains(screen(), "Get ready!");
    pass_ms(1000);
    press('1');
    assert_true(calls_await(&client->link.calls, METHOD_battle_choose));
}

TEST(a_yes_is_not_given_to_a_challenge_that_has_just_replaced_another) {
    send_event(EVENT_OF(challenge_update, {.from = "Bo", .to = "Ana", .kind = MATCH_BATTLE, .state = CHALLENGE_OPEN}));
    send_event(EVENT_OF(challenge_update, {.from = "Eve", .to = "Ana", .kind = MATCH_DUEL, .state = CHALLENGE_OPEN}));
    send_event(
        EVENT_OF(challenge_update, {.from = "Bo", .to = "Ana", .kind = MATCH_BATTLE, .state = CHALLENGE_WITHDRAWN}));
    press('y');
    assert_false(calls_await(&client->link.calls, METHOD_challenge_accept));
    pass_ms(1000);
    assert_contains(screen(), "Eve challenges you to a duel!");
    press('y');
    assert_true(calls_await(&client->link.calls, METHOD_challenge_accept));
}

TEST(the_turns_time_runs_and_then_the_banks_until_a_side_drops) {
    FightView view = rated_fight();
    send_fight(&view);
    pass_ms(12000);
    assert_contains(screen(), "0:18 this turn");
    pass_ms(23000);
    assert_contains(screen(), "Ana 1:55 bank");
    assert_contains(screen(), "Bo 1:00 bank"); // they may have chosen
    press('1');
    ANSWER(battle_choose, {0});
    pass_ms(5000);
    assert_contains(screen(), "Ana 1:55 bank");
    assert_contains(screen(), "Bo 0:50 bank");
    send_event(EVENT_OF(battle_clock, {7, 2, 40000, true, .has_foe_away_ms = true, .foe_away_ms = 60000}));
    pass_ms(18000);
    assert_contains(screen(), "Bo dropped: 42 s to return");
    send_event(EVENT_OF(battle_clock, {.id = 7, .turn = 2, .elapsed_ms = 40000}));
    assert_contains(screen(), "Bo 0:50 bank");
}

TEST(a_timeout_is_told_as_one_with_what_it_did_to_the_rating) {
    FightView view = rated_fight();
    view.events = &(HappeningView){.kind = HAPPENED_FORFEIT, .side = SIDE_FOE, .name = "Thatchet", .hp = 9};
    view.events_count = 1;
    view.has_result = view.has_rating_change = view.rematch = true;
    view.ending = ENDING_CLOCK;
    view.rating_change = 14;
    send_fight(&view);
    pass_ms(1000);
    assert_contains(screen(), "Bo ran out of time.");
    assert_contains(screen(), "Victory! You beat Bo. Rating +14.");
    press(PRESS_F5);
    assert_true(calls_await(&client->link.calls, METHOD_challenge_rematch));
}

TEST(a_clock_that_comes_before_the_watched_fight_still_counts) {
    FightView view = rated_fight();
    view.choices_count = 0;
    watch_join(client, view.id);
    send_event(EVENT_OF(battle_clock, {.id = 7, .turn = 2, .elapsed_ms = 25000}));
    answer(METHOD_watch_join, &(AnyResult){.watch_join = view});
    assert_contains(screen(), "0:05 this turn");
    press(PRESS_ESCAPE);
    assert_true(calls_await(&client->link.calls, METHOD_watch_leave));
}

TEST(a_replay_is_drawn_from_its_cast_and_asks_for_no_content) {
    Arena arena = {0};
    FightView view = rated_fight();
    Likeness member = {
        1, NULL, &(Type){TYPE_WATER}, 1, figure_to_view(&(Figure){1, 1, {{'a', 0}}, 1, {"a"}}, &arena), false};
    press('v');
    press('5');
    ANSWER(replay_list, {&(MatchView){.id = 7, .first = "Ana", .second = "Bo"}, 1});
    press(PRESS_ENTER);
    ANSWER(replay_get, {REPLAY_FORMAT, {.id = 7, .first = "../Zoë", .second = "小明"}, &member, 1, &view, 1});
    arena_free(&arena);
    assert_contains(screen(), "Kilnip Lv 5 water");
    assert_false(calls_await(&client->link.calls, METHOD_bestiary_get));
    assert_lacks(screen(), "s save");

    Buffer contents = {0};
    char name[FILE_NAME_SIZE];
    client->can_save_files = true;
    press('s');
    assert_true(replay_take_save(client, &contents, name));
    assert_string_equal(name, "zoe-player-7");
    buffer_free(&contents);
}

TEST(a_replay_with_a_wrong_byte_is_refused_or_plays_safely) {
    static uint8_t bytes[16 * 1024];
    FILE *file = fopen(TESTS_FOLDER "/samples/format-1.lwreplay", "rbe");
    assert_non_null(file);
    int length = (int)fread(bytes, 1, sizeof bytes, file);
    assert_int_equal(fclose(file), 0);
    Rng rng = rng_from_seed(1);
    int opened = 0;
    for (int trial = 0; trial < 400; trial++) {
        Problem problem;
        uint8_t *byte = &bytes[rng_between(&rng, 0, length - 1)];
        uint8_t right = *byte;
        *byte = (uint8_t)rng_between(&rng, 0, UINT8_MAX);
        if (replay_open_file(client, "The file", (Bytes){bytes, (size_t)length}, &problem)) {
            opened++;
            press(PRESS_END);
            assert_contains(screen(), "Replay · Turn");
        }
        *byte = right;
    }
    assert_in_range(opened, 1, 399);
}

RUN_TESTS(IN_GAME(a_replay_with_a_wrong_byte_is_refused_or_plays_safely),
          IN_GAME(keys_in_flight_do_nothing_to_a_fight_that_opens_unasked),
          IN_GAME(a_yes_is_not_given_to_a_challenge_that_has_just_replaced_another),
          IN_GAME(the_turns_time_runs_and_then_the_banks_until_a_side_drops),
          IN_GAME(a_timeout_is_told_as_one_with_what_it_did_to_the_rating),
          IN_GAME(a_clock_that_comes_before_the_watched_fight_still_counts),
          IN_GAME(a_replay_is_drawn_from_its_cast_and_asks_for_no_content),
          IN_GAME(an_attack_is_told_with_its_sentence_before_the_choices_open),
          IN_GAME(an_enter_that_just_misses_the_playback_spends_no_turn),
          IN_GAME(a_refused_special_shows_why_and_the_player_chooses_again),
          IN_GAME(keys_do_nothing_while_the_window_is_too_small),
          IN_GAME(the_wrong_map_ends_the_game_rather_than_being_asked_for_again),
          IN_GAME(a_refused_page_is_not_asked_for_again), IN_GAME(a_battle_ends_with_victory_or_defeat),
          IN_GAME(a_step_shows_before_the_server_answers_and_yields_to_its_word),
          IN_GAME(every_page_shows_its_keys_and_has_help), IN_GAME(pasted_text_is_never_a_command),
          IN_GAME(the_journal_offers_a_challenge_to_every_guard_but_your_own),
          IN_GAME(the_beacons_glow_leaves_the_journals_heading_whole),
          IN_GAME(a_servers_escape_sequences_are_shown_as_text),
          IN_GAME(a_value_out_of_range_ends_the_game_with_its_name),
          IN_GAME(a_frame_that_asks_for_too_much_ends_the_game), IN_GAME(a_lost_connection_shows_and_is_tried_again))
