// The screens, with no terminal and with the test playing the server, which lets it be a bad one too.
#include "tests/support/test.h"

#include "client/screens/app.h"
#include "client/ui/hint_wording.h"
#include "proto/content_views.h"

#include <stdio.h>
#include <string.h>

static Client *client;
static App *app;
static Buffer shown;

static void deliver(Buffer *frame) {
    client_receive(client, buffer_bytes(frame));
    buffer_free(frame);
    client_advance(client);
}

static void send_event(const Event *event) {
    Buffer frame = {0};
    rpc_write_event(&frame, event);
    deliver(&frame);
}

static CallId call_of(MethodId method) {
    client_advance(client);
    for (int i = 0; i < client->calls.count; i++) {
        if (client->calls.pending[i].method == method) {
            return client->calls.pending[i].id;
        }
    }
    fail_msg("The client has not called %s", methods[method].name);
    return 0;
}

static void answer(MethodId method, const AnyResult *result) {
    Buffer encoded = {0};
    Buffer frame = {0};
    encode_message(&encoded, (Message){methods[method].result(), result});
    rpc_write_result(&frame, call_of(method), buffer_bytes(&encoded));
    buffer_free(&encoded);
    deliver(&frame);
}

#define ANSWER(name, ...) answer(METHOD_##name, &(AnyResult){.name = __VA_ARGS__})

static const char *screen_at(int width, int height) {
    app_draw(app, width, height);
    shown.length = 0;
    for (int y = 0; y < height; y++) {
        canvas_read_row(&app->canvas, y, &shown);
        shown.data[shown.length - 1] = y < height - 1 ? '\n' : '\0';
    }
    return (const char *)shown.data;
}

static const char *screen(void) {
    return screen_at(SCREEN_WIDTH, SCREEN_HEIGHT);
}

static void press(Key key) {
    app_press(app, (Press){.key = key});
    client_advance(client);
}

static int enter_game(void **state) {
    (void)state;
    static const CreatureId party[] = {1};
    const Content *content = test_content();
    Arena arena = {0};
    client = client_create(rng_from_seed(1));
    client->now_ms = 1000;
    app = app_create(client, (Look){DEPTH_NONE, true});
    link_open(client, &(Target){.is_local = true});
    link_on_connected(client);
    ANSWER(hello, {PROTOCOL_VERSION, "Test", "1", "hash", REGISTRATION_OPEN});
    ANSWER(account_list_local, {(const char *[]){"Ana"}, 1});
    ANSWER(account_local, {"token", 1, "Ana", true});
    ANSWER(trainer_get, {.name = "Ana", .party = party, .party_count = 1, .rival = {"Bo", 1, true}});
    send_event(
        EVENT_OF(world_entered, {.map = content->start.map, .x = content->start.at.x, .y = content->start.at.y}));
    answer(METHOD_content_map,
           &(AnyResult){.content_map = map_to_view(content_map(content, content->start.map), &arena)});
    arena_free(&arena);
    return 0;
}

static int leave_game(void **state) {
    (void)state;
    app_free(app);
    client_free(client);
    buffer_free(&shown);
    return 0;
}

static FightView rival_fight(void) {
    static const ChoiceView choices[] = {{.action = ACTION_ATTACK}, {.action = ACTION_FORFEIT}};
    return (FightView){
        .id = 7,
        .kind = FIGHT_RIVAL,
        .turn = 2,
        .you = {.name = "Kilnip", .hp = 2, .max_hp = 24, .level = 5, .species = 1, .size = 1, .standing = 1},
        .foe = {.name = "Thatchet", .hp = 9, .max_hp = 20, .level = 5, .species = 7, .trainer = "Bo", .size = 1},
        .choices = choices,
        .choices_count = COUNT_OF(choices),
    };
}

static void send_fight(const FightView *view) {
    send_event(&(Event){EVENT_battle_update, {.battle_update = *view}});
}

TEST(an_attack_is_told_with_its_sentence_before_the_choices_open) {
    static const HappeningView told[] = {
        {.kind = HAPPENED_ATTACK, .name = "Kilnip", .hp = 2, .attack = "Cinder Cough", .text = "It hiccups."},
        {.kind = HAPPENED_DAMAGE, .side = PARTY_FOE, .name = "Thatchet", .hp = 9, .amount = 6, .advantage = true},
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
    assert_false(calls_await(&client->calls, METHOD_battle_choose));
}

TEST(an_enter_that_just_misses_the_telling_spends_no_turn) {
    FightView view = rival_fight();
    view.events = &(HappeningView){.kind = HAPPENED_DEFEND, .name = "Kilnip", .hp = 2};
    view.events_count = 1;
    send_fight(&view);
    client->now_ms = client->fight.next_beat_ms + 50;
    client_advance(client);
    press(PRESS_ENTER);
    assert_false(calls_await(&client->calls, METHOD_battle_choose));
    client->now_ms += 1000;
    press(PRESS_ENTER);
    assert_true(calls_await(&client->calls, METHOD_battle_choose));
}

TEST(keys_do_nothing_while_the_window_is_too_small) {
    FightView view = rival_fight();
    send_fight(&view);
    app_draw(app, 60, 20);
    press('1');
    assert_false(calls_await(&client->calls, METHOD_battle_choose));
    screen();
    press('1');
    assert_true(calls_await(&client->calls, METHOD_battle_choose));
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
    rpc_write_error(&frame, call_of(METHOD_collection_list), &(ErrorBody){"not_allowed", "Not today.", 0});
    deliver(&frame);
    assert_contains(screen(), "Not today.");
    assert_false(calls_await(&client->calls, METHOD_collection_list));
}

TEST(a_refused_special_shows_why_and_the_player_chooses_again) {
    FightView view = rival_fight();
    Buffer frame = {0};
    send_fight(&view);
    press('2');
    rpc_write_error(&frame, call_of(METHOD_battle_choose), &(ErrorBody){"not_enough_hp", "Too little HP.", 0});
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
    app = app_create(client, (Look){DEPTH_TRUE, true});
    press('m');
    ANSWER(world_journal, {.regions = regions, .regions_count = 6});
    assert_memory_equal(screen(), " The valley", strlen(" The valley"));
}

TEST(a_servers_escape_sequences_are_shown_as_text) {
    Point at = test_content()->start.at;
    send_event(EVENT_OF(world_arrived, {2, "\033[2JEve", at.x + 3, at.y}));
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
    client_receive(client, (Bytes){(const uint8_t *)"\xDD\x01\x00\x00\x00", 5});
    assert_int_equal(link_take_order(client), ORDER_HANG_UP);
    assert_int_equal(flow_stage(client), STAGE_TITLE);
}

TEST(a_lost_connection_shows_and_is_tried_again) {
    link_on_lost(client, "It broke.");
    assert_contains(screen(), "Reconnecting… It broke.");
    client->now_ms = client_advance(client);
    client_advance(client);
    assert_int_equal(link_take_order(client), ORDER_DIAL);
}

static void pass_ms(int span_ms) {
    client->now_ms += span_ms;
    client_advance(client);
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
    assert_false(calls_await(&client->calls, METHOD_battle_choose));
    assert_contains(screen(), "Get ready!");
    pass_ms(1000);
    press('1');
    assert_true(calls_await(&client->calls, METHOD_battle_choose));
}

TEST(a_yes_is_not_given_to_a_challenge_that_has_just_replaced_another) {
    send_event(EVENT_OF(challenge_update, {.from = "Bo", .to = "Ana", .kind = MATCH_BATTLE, .state = CHALLENGE_OPEN}));
    send_event(EVENT_OF(challenge_update, {.from = "Eve", .to = "Ana", .kind = MATCH_DUEL, .state = CHALLENGE_OPEN}));
    send_event(
        EVENT_OF(challenge_update, {.from = "Bo", .to = "Ana", .kind = MATCH_BATTLE, .state = CHALLENGE_WITHDRAWN}));
    press('y');
    assert_false(calls_await(&client->calls, METHOD_challenge_accept));
    pass_ms(1000);
    assert_contains(screen(), "Eve challenges you to a duel!");
    press('y');
    assert_true(calls_await(&client->calls, METHOD_challenge_accept));
}

TEST(the_turns_time_runs_and_then_the_banks_until_a_side_drops) {
    FightView view = rated_fight();
    send_fight(&view);
    pass_ms(12000);
    assert_contains(screen(), "0:18 this turn");
    pass_ms(23000);
    assert_contains(screen(), "Ana 1:55 bank");
    assert_contains(screen(), "Bo 0:55 bank");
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
    view.events = &(HappeningView){.kind = HAPPENED_FORFEIT, .side = PARTY_FOE, .name = "Thatchet", .hp = 9};
    view.events_count = 1;
    view.has_result = view.has_rating_change = view.rematch = true;
    view.ending = ENDING_CLOCK;
    view.rating_change = 14;
    send_fight(&view);
    pass_ms(1000);
    assert_contains(screen(), "Bo ran out of time.");
    assert_contains(screen(), "Victory! You beat Bo. Rating +14.");
    press('r');
    assert_true(calls_await(&client->calls, METHOD_challenge_rematch));
}

TEST(a_clock_that_comes_before_the_watched_fight_still_counts) {
    FightView view = rated_fight();
    view.choices_count = 0;
    watch_join(client, view.id);
    send_event(EVENT_OF(battle_clock, {.id = 7, .turn = 2, .elapsed_ms = 25000}));
    answer(METHOD_watch_join, &(AnyResult){.watch_join = view});
    assert_contains(screen(), "0:05 this turn");
    press(PRESS_ESCAPE);
    assert_true(calls_await(&client->calls, METHOD_watch_leave));
}

TEST(a_replay_is_drawn_from_its_cast_and_asks_for_no_content) {
    Arena arena = {0};
    FightView view = rated_fight();
    Likeness member = {1, NULL, &(Type){TYPE_WATER}, 1, figure_to_view(&(Figure){1, 1, {{'a', 0}}, 1, {"a"}}, &arena)};
    press('v');
    press('5');
    ANSWER(replay_list, {&(MatchView){.id = 7, .first = "Ana", .second = "Bo"}, 1});
    press(PRESS_ENTER);
    ANSWER(replay_get, {REPLAY_FORMAT, {.id = 7, .first = "../Zoë", .second = "小明"}, &member, 1, &view, 1});
    arena_free(&arena);
    assert_contains(screen(), "Kilnip Lv 5 water");
    assert_false(calls_await(&client->calls, METHOD_bestiary_get));
    assert_lacks(screen(), "s save");

    Buffer contents = {0};
    char name[REPLAY_NAME_SIZE];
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
        if (replay_open_file(client, (Bytes){bytes, (size_t)length}, &problem)) {
            opened++;
            press(PRESS_END);
            assert_contains(screen(), "Replay · Turn");
        }
        *byte = right;
    }
    assert_in_range(opened, 1, 399);
}

static void stand_at(int x, int y, bool is_lit) {
    send_event(EVENT_OF(world_entered, {.map = test_content()->start.map, .x = x, .y = y, .lit = is_lit}));
}

static void set_trainer(TrainerView trainer) {
    trainer.name = "Ana";
    trainer.rival.name = "Bo";
    trainer.rival.species = 1;
    send_event(&(Event){EVENT_trainer_update, {.trainer_update = trainer}});
}

// As though the client had been started with this record.
static void log_in_with(TrainerView trainer) {
    client->has_trainer = false;
    set_trainer(trainer);
    client->flow.story = (Story){0};
}

TEST(a_newcomer_is_taught_to_walk_and_then_to_talk_but_not_after_a_restart) {
    TrainerView trainer = {.lanterns = &(Lantern){LANTERN_PLAIN}, .lanterns_count = 1, .caught = 1};
    log_in_with(trainer);
    trainer.rival.battled = true;
    set_trainer(trainer);
    assert_contains(screen(), "walk with the arrow keys");
    for (int i = 0; i < 3; i++) {
        press(PRESS_RIGHT);
    }
    assert_contains(screen(), "Walk into an &");
    press(PRESS_UP);
    ANSWER(world_talk, {"Orrin", (const char *[]){"Hello."}, 1});
    press(PRESS_ENTER);
    assert_int_equal(hint_now(client), HINT_NONE);
    log_in_with(trainer);
    assert_int_equal(hint_now(client), HINT_NONE);
}

TEST(a_hint_falls_due_when_the_record_passes_its_mark_and_goes_once_taken_up) {
    TrainerView trainer = {.rival.battled = true, .caught = 1, .record.battles_lost = 1};
    log_in_with(trainer);
    assert_contains(screen(), "Out of lanterns?");
    trainer.lanterns = &(Lantern){LANTERN_PLAIN};
    trainer.lanterns_count = 1;
    trainer.caught = trainer.record.battles_won = 2;
    set_trainer(trainer);
    static const struct {
        Hint hint;
        Key key;
    } lessons[] = {{HINT_COLLECTION, 'c'}, {HINT_JOURNAL, 'm'}, {HINT_OTHERS, 'v'}};
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        assert_int_equal(hint_now(client), lessons[i].hint);
        press(lessons[i].key);
        press(PRESS_ESCAPE);
    }
    assert_int_equal(hint_now(client), HINT_NONE);
    log_in_with(trainer);
    assert_int_equal(hint_now(client), HINT_NONE);
}

TEST(until_the_first_catch_the_cursor_starts_on_what_the_hint_asks_for) {
    static const ChoiceView choices[] = {
        {.action = ACTION_ATTACK}, {.action = ACTION_HOLD_BACK}, {.action = ACTION_LANTERN, .has_lantern = true}};
    TrainerView trainer = {.lanterns = &(Lantern){LANTERN_PLAIN}, .lanterns_count = 1, .caught = 1};
    FightView view = rival_fight();
    view.kind = FIGHT_WILD;
    view.you.hp = view.you.max_hp;
    view.choices = choices;
    view.choices_count = COUNT_OF(choices);
    set_trainer(trainer);
    send_fight(&view);
    assert_contains(screen(), "tire it first");
    assert_contains(screen(), "always leaves 1 HP");
    view.turn++;
    view.foe.hp = 3;
    send_fight(&view);
    assert_contains(screen(), "Now try a lantern");
    press(PRESS_ENTER);
    assert_contains(screen(), "the odds of a catch");
    trainer.caught = 2;
    set_trainer(trainer);
    assert_int_equal(hint_now(client), HINT_NONE);
}

TEST(every_hint_fits_one_row) {
    for (Hint hint = HINT_NONE + 1; hint < HINT_COUNT; hint++) {
        HintWords words = word_hint(hint);
        int key_columns = words.keys[0] != '\0' ? 1 + text_columns(words.keys) : 0;
        assert_in_range(text_columns(words.idea) + key_columns, 1, SCREEN_WIDTH - 2);
    }
}

static void click_on(const char *text) {
    const char *found = strstr(screen(), text);
    assert_non_null(found);
    Press click = {.key = PRESS_CLICK};
    for (const char *next = (const char *)shown.data; next < found;) {
        bool is_break = text_next(&next) == '\n';
        click.x = is_break ? 0 : click.x + 1;
        click.y += is_break;
    }
    app_press(app, click);
    client_advance(client);
}

TEST(a_shop_takes_the_wheel_and_clicks_and_esc_leaves_it) {
    static const Ware wares[] = {{LANTERN_PLAIN, 10}, {LANTERN_BRIGHT, 30}};
    story_tell_speech(client, &(Speech){"Dunnock", (const char *[]){"Buy!"}, 1, .wares = wares, .wares_count = 2},
                      NORTH);
    press(PRESS_ENTER);
    press(PRESS_WHEEL_DOWN);
    press(PRESS_ENTER);
    ANSWER(world_buy, {0});
    assert_contains(screen(), "One plain lantern is yours");
    click_on("Bright");
    ANSWER(world_buy, {0});
    assert_contains(screen(), "One bright lantern is yours");
    press(PRESS_ESCAPE);
    assert_int_equal(flow_stage(client), STAGE_WORLD);
}

TEST(a_relit_beacon_is_shown_after_the_speech_and_a_key_only_skips_it) {
    Point at = test_content()->start.at;
    world_talk(client, NORTH);
    stand_at(at.x, at.y, true);
    ANSWER(world_talk, {"The Ember", (const char *[]){"It catches."}, 1});
    pass_ms(2 * BEACON_MOTION_MS);
    press(PRESS_ENTER);
    assert_int_equal(client_advance(client), client->now_ms + FRAME_MS);
    assert_lacks(screen(), "burns again");
    press(PRESS_RIGHT);
    assert_int_equal(world_position(client).x, at.x);
    assert_contains(screen(), "The beacon burns again!");
    press(PRESS_ENTER);
    stand_at(at.x, at.y, true);
    assert_contains(screen(), "c collection");
}

TEST(coming_to_a_region_that_was_already_lit_shows_no_beacon) {
    send_event(EVENT_OF(world_entered, {.map = "elsewhere", .lit = true}));
    assert_int_equal(client->world.kindling, KINDLING_NONE);
}

TEST(the_game_menu_turns_motion_off_and_names_the_file) {
    click_on("Esc menu");
    click_on("Turn motion off");
    assert_true(client->is_still);
    assert_contains(screen(), "~/.config/lanternwild/preferences.ini");
}

TEST(a_wide_terminal_keeps_old_chat_beside_the_map) {
    chat_on_message(client, &(ChatLine){.from = "Bo", .text = "Meet at the well"});
    pass_ms(CHAT_RECENT_MS + 1);
    assert_lacks(screen(), "Meet at the well");
    assert_contains(screen_at(160, 48), "Meet at the well");
}

static void send_beats(const HappeningView told[], int count) {
    FightView view = rival_fight();
    view.events = told;
    view.events_count = count;
    send_fight(&view);
}

// Wakes only when the model asks, until nothing moves. Returns how many of those wakings changed the picture.
static int count_pictures(void) {
    static char last[8 * SCREEN_WIDTH * SCREEN_HEIGHT];
    int count = 0;
    last[0] = '\0';
    for (; motion_is_on_show(client); client_advance(client)) {
        count += !text_equal(last, screen());
        text_copy(last, sizeof last, screen());
        client->now_ms = client_advance(client);
    }
    return count;
}

static const HappeningView A_HIT = {
    .kind = HAPPENED_DAMAGE, .side = PARTY_FOE, .name = "Thatchet", .hp = 9, .amount = 11};

static void take_a_hit(void) {
    FightView view = rival_fight();
    view.foe.hp = view.foe.max_hp;
    send_fight(&view);
    send_beats(&A_HIT, 1);
}

TEST(a_hit_drains_the_meter_over_several_frames_and_then_the_client_sleeps) {
    take_a_hit();
    assert_contains(screen(), "20/20 HP");
    pass_ms(250);
    assert_contains(screen(), "15/20 HP");
    assert_in_range(count_pictures(), 4, 300 / FRAME_MS + 1);
    assert_contains(screen(), "9/20 HP");
    assert_int_equal(motion_advance(client), NEVER);
}

TEST(without_motion_a_hit_says_the_same_and_asks_for_no_frames) {
    client->is_still = true;
    take_a_hit();
    assert_contains(screen(), "9/20 HP");
    assert_contains(screen(), " -11 ");
    assert_contains(screen(), "loses 11 HP");
    assert_int_equal(client_advance(client), client->fight.next_beat_ms);
}

TEST(any_key_skips_a_beat_and_does_nothing_else) {
    static const Key keys[] = {'1', '6', 'q', 'Z', '~', ' ', PRESS_ENTER, PRESS_LEFT, PRESS_ESCAPE, PRESS_TAB};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        take_a_hit();
        press(keys[i]);
        assert_int_equal(fight_phase(client), PHASE_CHOOSING);
        assert_false(app->popup.is_open);
    }
}

TEST(a_throw_and_a_status_move_even_in_ascii) {
    send_beats(&(HappeningView){.kind = HAPPENED_THROW, .side = PARTY_FOE, .name = "Thatchet", .hp = 9}, 1);
    assert_in_range(count_pictures(), 20, 46);
    send_beats(&(HappeningView){.kind = HAPPENED_STATUS, .name = "Kilnip", .hp = 2, .status = STATUS_BURN}, 1);
    assert_in_range(count_pictures(), 8, 14);
}

TEST(one_who_has_fainted_is_labelled_and_not_only_dimmed) {
    FightView view = rival_fight();
    send_fight(&view);
    assert_lacks(screen(), "fainted");
    view.foe.hp = 0;
    send_fight(&view);
    assert_contains(screen(), "fainted");
}

TEST(a_key_skips_growth_without_closing_it) {
    growth_offer(client, &(CreatureView){.id = 1, .name = "Dot", .species = 1, .grows_into = 2});
    press('y');
    ANSWER(collection_grow, {.id = 1, .species = 2, .name = "Dot", .level = 16});
    assert_contains(screen(), "The light gathers round Dot");
    press(PRESS_ENTER);
    assert_false(motion_is_on_show(client));
    assert_int_equal(flow_stage(client), STAGE_GROWTH);
}

#define IN_GAME(name) cmocka_unit_test_setup_teardown(name, enter_game, leave_game)

RUN_TESTS(IN_GAME(a_newcomer_is_taught_to_walk_and_then_to_talk_but_not_after_a_restart),
          IN_GAME(a_hint_falls_due_when_the_record_passes_its_mark_and_goes_once_taken_up),
          IN_GAME(until_the_first_catch_the_cursor_starts_on_what_the_hint_asks_for), IN_GAME(every_hint_fits_one_row),
          IN_GAME(a_shop_takes_the_wheel_and_clicks_and_esc_leaves_it),
          IN_GAME(a_relit_beacon_is_shown_after_the_speech_and_a_key_only_skips_it),
          IN_GAME(coming_to_a_region_that_was_already_lit_shows_no_beacon),
          IN_GAME(the_game_menu_turns_motion_off_and_names_the_file),
          IN_GAME(a_wide_terminal_keeps_old_chat_beside_the_map),
          IN_GAME(a_hit_drains_the_meter_over_several_frames_and_then_the_client_sleeps),
          IN_GAME(without_motion_a_hit_says_the_same_and_asks_for_no_frames),
          IN_GAME(any_key_skips_a_beat_and_does_nothing_else), IN_GAME(a_throw_and_a_status_move_even_in_ascii),
          IN_GAME(one_who_has_fainted_is_labelled_and_not_only_dimmed), IN_GAME(a_key_skips_growth_without_closing_it),
          IN_GAME(a_replay_with_a_wrong_byte_is_refused_or_plays_safely),
          IN_GAME(keys_in_flight_do_nothing_to_a_fight_that_opens_unasked),
          IN_GAME(a_yes_is_not_given_to_a_challenge_that_has_just_replaced_another),
          IN_GAME(the_turns_time_runs_and_then_the_banks_until_a_side_drops),
          IN_GAME(a_timeout_is_told_as_one_with_what_it_did_to_the_rating),
          IN_GAME(a_clock_that_comes_before_the_watched_fight_still_counts),
          IN_GAME(a_replay_is_drawn_from_its_cast_and_asks_for_no_content),
          IN_GAME(an_attack_is_told_with_its_sentence_before_the_choices_open),
          IN_GAME(an_enter_that_just_misses_the_telling_spends_no_turn),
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
