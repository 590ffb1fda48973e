// Walking, seeing others, talking and meeting wild creatures, on whatever maps the server has.
#include "tests/harness/play.h"

#include "common/model/map.h"

#include <string.h>

SERVER_TEST(players_see_one_another_arrive_walk_and_leave) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    int id = number_at(call(bo, "trainer.get", "{}"), "id");
    assert_fits(await_event(ana, "world.arrived"), "{'id':%d,'name':'Bo'}", id);
    assert_fits(await_event(bo, "world.entered"), "{'players':[{'name':'Ana'}]}");

    json_t *there = step_aside(bo);
    int x = number_at(there, "x");
    int y = number_at(there, "y");
    assert_fits(await_event(ana, "world.moved"), "{'moves':[[%d,%d,%d]]}", id, x, y);
    assert_fits(call(ana, "world.get", "{}"), "{'players':[{'id':%d,'x':%d,'y':%d}]}", id, x, y);
    hang_up(bo);
    assert_fits(await_event(ana, "world.left"), "{'id':%d}", id);
}

SERVER_TEST(a_crowd_opens_another_copy_of_the_map) {
    Outsider *first = join(server, "First");
    for (int i = 1; i < ROOM_PLAYERS_MAX; i++) {
        join(server, text_at(json_of("'Walker %d'", i), ""));
    }
    assert_fits(call(join(server, "Last"), "world.get", "{}"), "{'players':[]}");
    assert_int_equal(count_at(call(first, "world.get", "{}"), "players"), ROOM_PLAYERS_MAX - 1);
}

SERVER_TEST(stopping_says_goodbye_and_saves_the_last_step) {
    Outsider *ana = join(server, "Ana");
    json_t *there = step_aside(ana);
    test_server_stop(server);
    assert_fits(await_farewell(ana), "{'reason':'stopping'}");
    test_server_start(server, NULL);
    assert_fits(call(rejoin(server, ana), "world.get", "{}"), "%s", json_text(there));
}

SERVER_TEST(a_step_is_saved_with_the_next_change) {
    Outsider *ana = join(server, "Ana");
    json_t *there = step_aside(ana);
    call(ana, "collection.rename", "{'id':1,'name':'Pip'}");
    test_server_crash_and_restart(server);
    assert_fits(call(rejoin(server, ana), "world.get", "{}"), "%s", json_text(there));
}

FOLDER_TEST(the_lodge_blocks_the_way_heals_and_restocks) {
    add_test_species(server);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    admin(server, "encounter Ana %d 5", PUFFLING);
    choose(ana, "{'action':'special'}");
    choose(ana, "{'action':'lantern','lantern':'star'}");
    json_t *weary = call(ana, "trainer.get", "{}");

    json_t *lodge = json_find(json_at(current_map(ana), "people"), json_of("{'role':'lodge'}"));
    const char *direction = walk_up_to(ana, lodge);
    json_t *door = call(ana, "world.get", "{}");
    assert_fits(door, "%s", json_text(call(ana, "world.step", "{'direction':'%s'}", direction)));
    assert_fits(call(ana, "world.talk", "{'direction':'%s'}", direction), "{'name':'*','pages':'*','rested':true}");

    test_server_crash_and_restart(server);
    json_t *rested = call(rejoin(server, ana), "trainer.get", "{}");
    assert_true(number_at(weary, "companions.0.hp") < number_at(weary, "companions.0.max_hp"));
    assert_int_equal(number_at(rested, "companions.0.hp"), number_at(rested, "companions.0.max_hp"));
    assert_int_equal(count_at(rested, "lanterns"), count_at(weary, "lanterns") + 1);
    assert_fits(rested, "{'lanterns':['plain','plain','bright','radiant','swift','iron','hearth','dew']}");
}

SERVER_TEST(walking_speed_is_bounded) {
    Outsider *ana = join(server, "Ana");
    test_server_stop(server);
    test_server_start(server, ARGS("--set", "limits.enabled=true", "--set", "limits.call_burst=100", "--set",
                                   "limits.calls_per_second=1"));
    ana = rejoin(server, ana);
    int steps = -1;
    json_t *error = NULL;
    for (; steps < 100 && !json_is_object(error); steps++) {
        json_t *heading = json_of("{'direction':'%s'}", steps % 2 == 0 ? "east" : "west");
        error = json_at(await_reply(ana, send_call(ana, "world.step", heading)), "2");
    }
    assert_fits(error, "{'code':'rate_limited'}");
    // Logging in leaves 89 of the allowance and a step costs 5. A slow machine earns a little back meanwhile.
    assert_in_range(steps, 17, 20);
}

static json_t *wild_tile_of(json_t *map) {
    int width = (int)strlen(text_at(map, "rows.0"));
    for (int x = 0; x < width; x++) {
        for (int y = 0; y < count_at(map, "rows"); y++) {
            if (text_equal(ground_at(map, x, y), "wild") && text_equal(ground_at(map, x - 1, y), "open")) {
                return json_of("{'x':%d,'y':%d}", x, y);
            }
        }
    }
    return NULL;
}

static json_t *exit_to_the_wild(Outsider *player) {
    json_t *exits = json_at(current_map(player), "exits");
    for (size_t i = 0; i < json_array_size(exits); i++) {
        if (wild_tile_of(call(player, "content.map", "{'key':'%s'}", text_at(json_array_get(exits, i), "map")))) {
            return json_array_get(exits, i);
        }
    }
    fail_msg("No exit of the first map leads to wild ground.");
    return NULL;
}

SERVER_TEST(an_exit_leads_to_wild_ground_where_creatures_are_met) {
    enum { STEPS_MAX = 400 };
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    assert_refused("not_found", ana, "content.map", "{'key':'no-such'}");
    json_t *exit = exit_to_the_wild(ana);
    assert_fits(call(ana, "world.step", "{'direction':'%s'}", walk_up_to(ana, exit)), "{'map':'%s'}",
                text_at(exit, "map"));
    await_event(bo, "world.left");

    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    assert_fits(await_event(ana, "world.entered"), "{'map':'%s'}", text_at(exit, "map"));
    json_t *reeds = wild_tile_of(current_map(ana));
    walk_up_to(ana, json_of("{'x':%d,'y':%d}", number_at(reeds, "x") - 1, number_at(reeds, "y")));
    const char *direction = walk_up_to(ana, reeds);
    const char *back = text_equal(direction, "east")    ? "west"
                       : text_equal(direction, "west")  ? "east"
                       : text_equal(direction, "north") ? "south"
                                                        : "north";
    json_t *error = NULL;
    for (int step = 0; step < STEPS_MAX && !json_is_object(error); step++) {
        json_t *heading = json_of("{'direction':'%s'}", step % 2 == 0 ? direction : back);
        error = json_at(await_reply(ana, send_call(ana, "world.step", heading)), "2");
    }
    assert_fits(error, "{'code':'in_fight'}");
    assert_fits(await_event(ana, "battle.update"), "{'kind':'wild','turn':1,'foe':{'trainer':null}}");
}

SERVER_TEST(the_atlas_and_the_way_lead_out_of_the_first_map) {
    Outsider *ana = join(server, "Ana");
    json_t *atlas = call(ana, "world.atlas", "{}");
    assert_fits(json_at(atlas, "places.0"), "{'kind':'settlement','visited':true,'open':true}");
    json_t *next = json_at(atlas, "places.1");
    assert_fits(next, "{'visited':null,'open':true}");
    assert_fits(call(ana, "world.way", "{'key':'%s'}", text_at(next, "key")), "{'name':'%s'}", text_at(next, "name"));
    assert_fits(call(ana, "world.get", "{}"), "{'guide':{'next':{'name':'%s'}}}", text_at(next, "name"));
    assert_refused("not_allowed", ana, "world.way", "{'key':'%s'}", text_at(atlas, "places.0.key"));
    assert_refused("not_found", ana, "world.way", "{'key':'nowhere'}");
    assert_refused("not_found", ana, "world.atlas", "{'species':999}");
}

static Outsider *join_in_the_wild(const TestServer *server, const char *name) {
    Outsider *player = join(server, name);
    call(player, "world.step", "{'direction':'%s'}", walk_up_to(player, exit_to_the_wild(player)));
    return player;
}

static json_t *roamers_of(Outsider *player) {
    return json_at(call(player, "world.get", "{}"), "roamers");
}

SERVER_TEST(a_creature_in_sight_is_yours_alone_and_a_crash_does_not_draw_it_again) {
    Outsider *ana = join_in_the_wild(server, "Ana");
    json_t *seen = roamers_of(ana);
    assert_int_equal(json_array_size(seen), ROAMERS_MAX);
    test_server_kill(server);
    test_server_start(server, ARGS("--seed", "2"));
    ana = rejoin(server, ana);
    assert_true(json_equal(json_at(await_event(ana, "world.entered"), "roamers"), seen));

    Outsider *bo = join_in_the_wild(server, "Bo");
    json_t *chosen = json_array_get(roamers_of(bo), 0);
    assert_false(json_equal(roamers_of(bo), seen));
    const char *direction = walk_up_to(bo, chosen);
    int id = number_at(chosen, "id");
    take_events(bo);
    assert_fits(call(bo, "world.meet", "{'direction':'%s','id':%d}", direction, id), "{'x':%d,'y':%d}",
                number_at(chosen, "x"), number_at(chosen, "y"));
    assert_fits(await_event(bo, "battle.update"), "{'kind':'wild','foe':{'species':%d,'level':%d}}",
                number_at(chosen, "species"), number_at(chosen, "level"));
    assert_true(json_equal(roamers_of(ana), seen));

    json_t *after = roamers_of(bo);
    assert_int_equal(json_array_size(after), ROAMERS_MAX);
    assert_null(json_find(after, json_of("{'id':%d}", id)));
    test_server_crash_and_restart(server);
    bo = rejoin(server, bo);
    assert_true(json_equal(roamers_of(bo), after));
    assert_refused("in_fight", bo, "world.meet", "{'direction':'north','id':%d}", number_at(after, "0.id"));
}

SERVER_TEST(a_creature_is_met_only_where_it_roams) {
    Outsider *ana = join(server, "Ana");
    assert_null(roamers_of(ana));
    assert_refused("not_found", ana, "world.meet", "{'direction':'east','id':1}");
    Outsider *bo = join_in_the_wild(server, "Bo");
    json_t *before = call(bo, "world.get", "{}");
    int farthest = (int)json_integer_value(json_at(json_array_get(roamers_of(bo), ROAMERS_MAX - 1), "id"));
    assert_refused("not_allowed", bo, "world.meet", "{'direction':'east','id':%d}", farthest);
    assert_refused("not_found", bo, "world.meet", "{'direction':'east','id':%d}", farthest + ROAMERS_MAX);
    assert_true(json_equal(call(bo, "world.get", "{}"), before));
}

RUN_TESTS(cmocka_unit_test(a_creature_in_sight_is_yours_alone_and_a_crash_does_not_draw_it_again),
          cmocka_unit_test(a_creature_is_met_only_where_it_roams),
          cmocka_unit_test(the_atlas_and_the_way_lead_out_of_the_first_map),
          cmocka_unit_test(players_see_one_another_arrive_walk_and_leave),
          cmocka_unit_test(a_crowd_opens_another_copy_of_the_map),
          cmocka_unit_test(stopping_says_goodbye_and_saves_the_last_step),
          cmocka_unit_test(a_step_is_saved_with_the_next_change),
          cmocka_unit_test(the_lodge_blocks_the_way_heals_and_restocks), cmocka_unit_test(walking_speed_is_bounded),
          cmocka_unit_test(an_exit_leads_to_wild_ground_where_creatures_are_met))
