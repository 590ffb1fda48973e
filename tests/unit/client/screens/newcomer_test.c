// What a newcomer meets: hints, menus and the map.
#include "client/model/flow.h"
#include "client/model/hints/hints.h"
#include "client/model/social/chat.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/dialogue.h"
#include "client/model/world/world.h"
#include "tests/unit/client/screens/rig.h"

#include <string.h>

static void set_trainer(TrainerView trainer) {
    trainer.name = "Ana";
    trainer.rival.name = "Bo";
    trainer.rival.species = 1;
    send_event(&(Event){EVENT_trainer_update, {.trainer_update = trainer}});
}

// As though the client had been started with this record.
static void log_in_with(TrainerView trainer) {
    client_trainer_mirror(client)->is_known = false;
    set_trainer(trainer);
    *client_dialogue(client) = (Dialogue){0};
}

static void meet(const char *name, PlayerId id, Point at) {
    Neighbour *neighbour = &client_world(client)->neighbours[client_world(client)->neighbour_count++];
    *neighbour = (Neighbour){.id = id, .at = at};
    text_copy(neighbour->name, sizeof neighbour->name, name);
}

TEST(a_newcomer_is_taught_to_walk_and_then_to_talk_but_not_after_a_restart) {
    TrainerView trainer = {.lanterns = &(Lantern){LANTERN_PLAIN}, .lanterns_count = 1, .caught = 1};
    log_in_with(trainer);
    trainer.rival.battled = true;
    set_trainer(trainer);
    meet("Wren", 2, test_content()->start.at); // whom there will be time to challenge later
    assert_contains(screen(), "walk with ←↑↓→, or click.");
    for (int i = 0; i < 3; i++) {
        press(PRESS_RIGHT);
    }
    assert_int_equal(hint_now(client), HINT_NONE); // nothing delays the first catch
    trainer.caught = 2;
    set_trainer(trainer);
    press('c');
    press(PRESS_ESCAPE);
    assert_contains(screen(), "Walk into an &");
    press(PRESS_UP);
    ANSWER(world_talk, {.name = "Orrin", .pages = (const char *[]){"Hello."}, .pages_count = 1});
    press(PRESS_ENTER);
    assert_int_equal(hint_now(client), HINT_NONE);
    log_in_with(trainer);
    assert_int_equal(hint_now(client), HINT_NONE);
}

TEST(a_hint_falls_due_when_the_record_passes_its_mark_and_goes_once_taken_up) {
    TrainerView trainer = {.rival.battled = true,
                           .caught = 1,
                           .record.battles_lost = 1,
                           .lanterns = &(Lantern){LANTERN_PLAIN},
                           .lanterns_count = 1};
    log_in_with(trainer);
    trainer.lanterns_count = 0;
    set_trainer(trainer);
    assert_contains(screen(), "Out of lanterns?");
    log_in_with(trainer);
    assert_int_equal(hint_now(client), HINT_NONE);
    trainer.lanterns_count = 1;
    trainer.caught = trainer.record.battles_won = 2;
    set_trainer(trainer);
    hints_learn(client, HINT_TALKING); // the test above takes that one up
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
    FightView perilous = view;
    ForecastView forecasts[COUNT_OF(choices)] = {{.threat = view.you.hp}};
    perilous.turn = ++view.turn;
    perilous.forecasts = forecasts;
    perilous.forecasts_count = COUNT_OF(forecasts);
    send_fight(&perilous);
    assert_contains(screen(), "could fell yours at a blow");
    view.turn++;
    view.foe.hp = 3;
    send_fight(&view);
    assert_contains(screen(), "a lantern. Press 7.");
    press(PRESS_ENTER);
    assert_contains(screen(), "the odds of a catch");
    assert_lacks(screen(), "Press 7."); // which here would throw the seventh lantern
    trainer.caught = 2;
    set_trainer(trainer);
    assert_int_equal(hint_now(client), HINT_NONE);
}

TEST(every_hint_fits_one_row) {
    for (Hint hint = HINT_NONE + 1; hint < HINT_COUNT; hint++) {
        HintWords words = word_hint(hint);
        int key_columns = words.keys[0] != '\0' ? 1 + text_columns(with_keys(app, words.keys).text) : 0;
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
    dialogue_tell_speech(client, &(Speech){"Dunnock", (const char *[]){"Buy!"}, 1, .wares = wares, .wares_count = 2},
                         NORTH);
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

TEST(the_game_menu_turns_motion_off_and_names_the_file) {
    click_on("Esc menu");
    click_on("Turn motion off");
    assert_true(client->is_still);
    assert_contains(screen(), "~/.config/lanternwild/preferences.ini");
}

TEST(the_game_menu_leads_to_the_bestiary_by_clicks) {
    click_on("Esc menu");
    click_on("Bestiary");
    assert_int_equal(flow_stage(client), STAGE_BESTIARY);
}

TEST(the_lodge_is_taught_at_the_first_catch_and_at_no_other_login) {
    CreatureView weary = {.id = 1, .name = "Dot", .species = 1, .level = 5, .hp = 1, .max_hp = 20};
    TrainerView trainer = {.rival.battled = true, .caught = 1, .companions = &weary, .companions_count = 1};
    log_in_with(trainer);
    assert_int_equal(hint_now(client), HINT_NONE);
    trainer.caught = 2;
    set_trainer(trainer);
    assert_int_equal(hint_now(client), HINT_RESTING);
    log_in_with(trainer);
    assert_int_equal(hint_now(client), HINT_NONE);
}

TEST(sentences_name_the_players_own_keys) {
    app->keymap = (Keymap){.remaps = {{'z', 'c'}, {'}', 'b'}, {' ', 't'}}, .count = 3};
    TrainerView trainer = {.rival.battled = true, .caught = 1};
    log_in_with(trainer);
    trainer.caught = 2;
    set_trainer(trainer);
    assert_contains(screen(), "z shows it; } is the bestiary.");
    assert_contains(screen_at(160, 48), "Press Space");
}

TEST(names_on_one_tile_do_not_run_together) {
    Point start = test_content()->start.at;
    meet("Old Tom", 2, start);
    meet("Wren", 3, start);
    meet("Cy", 4, start);
    assert_contains(screen(), "Old Tom");
    assert_contains(screen(), "Wren");
    assert_lacks(screen(), "Cy");
}

TEST(a_map_in_ascii_has_no_ink_too_dark_to_see) {
    app->canvas.look = (Look){.depth = DEPTH_TRUE, .has_unicode = false};
    screen();
    for (const Cell *cell = app->canvas.cells; cell < app->canvas.cells + (ptrdiff_t)SCREEN_WIDTH * SCREEN_HEIGHT;
         cell++) {
        int contrast = abs(colour_brightness(cell->style.ink) - colour_brightness(cell->style.paper));
        assert_true(cell->runes[0] == ' ' || contrast >= 60);
    }
}

TEST(the_wheel_scrolls_the_quests) {
    QuestView quests[12];
    for (int i = 0; i < COUNT_OF(quests); i++) {
        quests[i] = (QuestView){.text = i == 0 ? "The first" : "Another"};
    }
    quests[COUNT_OF(quests) - 1].text = "The last";
    press('m');
    press(PRESS_TAB);
    ANSWER(world_journal, {.quests = quests, .quests_count = COUNT_OF(quests)});
    assert_lacks(screen(), "The last");
    for (int i = 0; i < 2 * COUNT_OF(quests); i++) {
        press(PRESS_WHEEL_DOWN);
    }
    assert_contains(screen(), "The last");
    assert_lacks(screen(), "The first");
    press(PRESS_WHEEL_UP);
    assert_lacks(screen(), "The last");
}

TEST(every_page_has_a_border_on_a_large_terminal) {
    for (const char *key = "cbivor"; *key != '\0'; key++) {
        press(*key);
        assert_contains(screen_at(160, 48), "────────╯");
        assert_int_equal(app->canvas.cells[(app->canvas.frame.y - 1) * 160 + app->canvas.frame.x - 1].runes[0], U'╭');
        press(PRESS_ESCAPE);
    }
}

TEST(a_wide_terminal_keeps_old_chat_beside_the_map) {
    chat_on_message(client, &(ChatLine){.from = "Bo", .text = "Meet at the well"});
    pass_ms(CHAT_RECENT_MS + 1);
    assert_lacks(screen(), "Meet at the well");
    assert_contains(screen_at(160, 48), "Meet at the well");
}

TEST(the_maps_help_lists_keys_for_other_players_only_when_there_are_some) {
    screen();
    press('?');
    assert_contains(screen(), "bestiary");
    assert_lacks(screen(), "fight who is here");
    meet("Wren", 2, test_content()->start.at);
    assert_contains(screen(), "fight who is here");
}

static int stars_on_screen(void) {
    int count = 0;
    for (const char *at = strstr(screen_at(160, 48), "·"); at; at = strstr(at + 1, "·")) {
        count++;
    }
    return count;
}

TEST(the_stars_round_a_page_go_out_once_the_sun_is_up) {
    app_free(app);
    app = app_create(client, (Look){.depth = DEPTH_TRUE, .has_unicode = true});
    flow_turn_to(client, STAGE_BESTIARY);
    int at_dusk = stars_on_screen();
    client_world(client)->is_morning = true;
    assert_true(stars_on_screen() < at_dusk);
}

RUN_TESTS(IN_GAME(the_maps_help_lists_keys_for_other_players_only_when_there_are_some),
          IN_GAME(the_stars_round_a_page_go_out_once_the_sun_is_up), IN_GAME(a_map_in_ascii_has_no_ink_too_dark_to_see),
          IN_GAME(the_game_menu_leads_to_the_bestiary_by_clicks),
          IN_GAME(the_lodge_is_taught_at_the_first_catch_and_at_no_other_login),
          IN_GAME(sentences_name_the_players_own_keys), IN_GAME(names_on_one_tile_do_not_run_together),
          IN_GAME(the_wheel_scrolls_the_quests), IN_GAME(every_page_has_a_border_on_a_large_terminal),
          IN_GAME(a_newcomer_is_taught_to_walk_and_then_to_talk_but_not_after_a_restart),
          IN_GAME(a_hint_falls_due_when_the_record_passes_its_mark_and_goes_once_taken_up),
          IN_GAME(until_the_first_catch_the_cursor_starts_on_what_the_hint_asks_for), IN_GAME(every_hint_fits_one_row),
          IN_GAME(a_shop_takes_the_wheel_and_clicks_and_esc_leaves_it),
          IN_GAME(the_game_menu_turns_motion_off_and_names_the_file),
          IN_GAME(a_wide_terminal_keeps_old_chat_beside_the_map))
