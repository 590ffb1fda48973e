// What tells a player where to go and who is there: the goal line, help, and the map behind a conversation.
#include "client/model/flow.h"
#include "client/model/world/dialogue.h"
#include "client/model/world/goal.h"
#include "client/model/world/stroll.h"
#include "client/model/world/world.h"
#include "client/screens/screens.h"
#include "tests/unit/client/screens/rig.h"

static const Waypoint road = {.x = 39, .y = 10, .name = "The Road"};

static void stand_at(Point at, GuideView guide, const char *note) {
    send_event(EVENT_OF(
        world_entered,
        {.map = test_content()->start.map, .x = at.x, .y = at.y, .has_guide = true, .guide = guide, .note = note}));
}

static GuideView guide_to(const char *map, const char *person) {
    return (GuideView){.map = map, .place = "Far Meadow", .person = person, .has_next = true, .next = road};
}

static int times_shown(const char *words) {
    int count = 0;
    for (const char *at = strstr(screen(), words); at; at = strstr(at + 1, words)) {
        count++;
    }
    return count;
}

TEST(the_goal_line_names_a_key_that_walks_there) {
    Point start = test_content()->start.at;
    stand_at(start, guide_to("far", "The Ember"), NULL);
    assert_contains(screen(), "Go east to The Road, toward the Ember in Far Meadow.");
    assert_contains(screen(), "Tab walks there");
    press(PRESS_TAB);
    assert_int_equal(world_position(client).x, start.x + 1);
    assert_lacks(screen(), "Tab walks there");
}

TEST(the_goal_line_says_where_a_partner_is_and_why_it_leads_away) {
    GuideView guide = guide_to("far", "Keeper Al");
    guide.has_first = true;
    guide.first = (PreparationView){.kind = PREPARE_BATTLE, .person = "Tib", .place = "The Ride"};
    stand_at(test_content()->start.at, guide, NULL);
    assert_contains(screen(), "Go east to The Road, toward Tib in The Ride.");
    stand_at((Point){road.x, road.y}, guide, NULL);
    assert_contains(screen(), "Go on to The Road");
    guide.map = test_content()->start.map;
    stand_at(test_content()->start.at, guide, NULL);
    assert_contains(screen(), "Keeper Al looks hard. Go east, to practise on Tib.");
}

TEST(a_riddle_is_told_once_and_the_map_gives_way_to_it) {
    GuideView guide = guide_to("far", "The Ember");
    stand_at(test_content()->start.at, guide, "It is dark.");
    assert_int_equal(times_shown("It is dark."), 1);
    guide.has_next = false;
    stand_at(test_content()->start.at, guide, "It is dark.");
    assert_int_equal(times_shown("It is dark."), 1);
    flow_turn_to(client, STAGE_VALLEY);
    stroll_to_goal(client);
    assert_int_equal(flow_stage(client), STAGE_WORLD);
}

TEST(talk_hides_name_tags_and_never_the_player) {
    const Map *map = world_map(client);
    Text offers[] = {"One", "Two", "Three"};
    const Speech speech = {.name = "Eir", .pages = offers, .pages_count = 1, .offers = offers, .offers_count = 3};
    assert_contains(screen(), "Lamplighter Orrin");
    dialogue_tell_speech(client, &speech, NORTH);
    assert_lacks(screen(), "Lamplighter Orrin");
    for (int y = 0; y < map->height; y++) {
        dialogue_skip(client);
        stand_at((Point){test_content()->start.at.x, y}, guide_to("far", "Al"), NULL);
        screen();
        dialogue_tell_speech(client, &speech, NORTH);
        assert_contains(screen(), "@");
        press(PRESS_ENTER);
        assert_contains(screen(), "Take it on?");
        assert_contains(screen(), "@");
    }
}

TEST(a_monsters_life_does_not_pass_for_its_blow) {
    const ThreatView threat = {.name = "Imp", .target = "Ana", .hp = 181, .max_hp = 252};
    FightView view = rival_fight();
    view.kind = FIGHT_MONSTER;
    view.threats = &threat;
    view.threats_count = 1;
    send_fight(&view);
    assert_contains(screen(), "181 life");
}

TEST(no_screens_help_is_cut_short) {
    static const Screen *const screens[] = {
#define SCREEN(stage, name) &(name),
#include "client/screens/screens.def"
#undef SCREEN
    };
    for (int i = 0; i < COUNT_OF(screens); i++) {
        const char *help = screens[i]->help;
        if (help && strlen(with_keys(app, help).text) + 1 >= sizeof(Sentence)) {
            fail_msg("This help is too long: %s", help);
        }
    }
}

RUN_TESTS(IN_GAME(a_monsters_life_does_not_pass_for_its_blow), IN_GAME(the_goal_line_names_a_key_that_walks_there),
          IN_GAME(the_goal_line_says_where_a_partner_is_and_why_it_leads_away),
          IN_GAME(a_riddle_is_told_once_and_the_map_gives_way_to_it),
          IN_GAME(talk_hides_name_tags_and_never_the_player), IN_GAME(no_screens_help_is_cut_short))
