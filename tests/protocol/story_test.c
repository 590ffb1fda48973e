// Flags, prizes, shops, the journal, travel and guards, in a small story of the tests' own.
#include "tests/harness/upkeep.h"

#define NORTHWARD "{'direction':'north'}"
#define EASTWARD "{'direction':'east'}"

// The lane's people stand along its north side, each at this x. The gloom lies across the lane itself.
enum { LODGE, GRAN, TAM, NEST, PEDLAR, BEACON, GLOOM };

// The lane's region takes the place of the first, so that its goals come first.
static const char *region_key(void) {
    return test_content()->regions[0].key;
}

static void write_lane(const TestServer *server, const char *last_row) {
    char text[2048];
    text_format(text, sizeof text,
                "name: Lane\nregion: %s\nlodge: 0 1\n"
                "person: 0 0 | lodge | Lodge\nsays: Rest.\n"
                "person: 1 0 | villager | Gran\n"
                "scene: !lane-gift\nsays: Take these.\nsets: lane-gift\ncoins: 40\nlantern: bright\n"
                "curio: Thimble | It was her own.\n"
                "scene:\nsays: That was all.\n"
                "person: 2 0 | trainer | Tam\n"
                "scene: !lane-tam\nsays: A battle?\nbattle: random | thatchet 1\nsets: lane-tam\ncoins: 30\n"
                "scene:\nsays: Well won.\n"
                "person: 3 0 | sign | Nest\n"
                "scene: !lane-nest\nsays: It stirs.\nmeet: ewerling 3\nsets: lane-nest\n"
                "scene:\nsays: It is empty.\n"
                "person: 4 0 | villager | Pedlar\nsays: Lanterns!\nsells: plain bright\n"
                "person: 5 0 | sign | Beacon\n"
                "scene: !lane-beacon\nsays: It catches.\nsets: lane-beacon\n"
                "scene:\nsays: It burns.\n"
                "person: 6 1 | barrier | Gloom\nwhen: !lane-beacon\nsays: Too dark.\n"
                "legend: . | grass\nlegend: T | wall\ngrid:\n........\n........\n%s\n",
                region_key(), last_row);
    write_file(&server->data, "content/maps/lane.txt", text);
}

// Ana and Bo both stand at the lodge, and Bo is away.
static Outsider *start_in_the_lane(TestServer *server) {
    char path[64];
    text_format(path, sizeof path, "content/story/%s.txt", region_key());
    write_file(&server->data, path,
               "order: 1\nname: The Lane\nhome: lane\nbeacon: lane-beacon\n"
               "goal: lane-gift | See Gran.\ngoal: lane-beacon | Light the beacon.\n"
               "quest: lane-gift lane-tam | Beat Tam.\nquest: lane-gift lane-nest | Try the nest.\n");
    write_lane(server, "........");
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    join(server, "Bo");
    restart_after(server, "UPDATE trainers SET map = 'lane', lodge_map = 'lane', x = 0, y = 1");
    return rejoin(server, ana);
}

static json_t *sheet_of(Outsider *player) {
    return call(player, "trainer.get", "{}");
}

static json_t *view_of(Outsider *player) {
    return call(player, "world.get", "{}");
}

static void walk_to(Outsider *player, int x) {
    for (int at = number_at(view_of(player), "x"); at != x;) {
        const char *direction = at < x ? "east" : "west";
        at += at < x ? 1 : -1;
        assert_fits(call(player, "world.step", "{'direction':'%s'}", direction), "{'x':%d,'y':1}", at);
    }
}

static json_t *talk_to(Outsider *player, int x) {
    walk_to(player, x);
    return call(player, "world.talk", NORTHWARD);
}

static Outsider *after_a_crash(TestServer *server, const Outsider *player) {
    test_server_crash_and_restart(server);
    return rejoin(server, player);
}

FOLDER_TEST(a_barrier_lifts_only_for_the_player_with_its_flag) {
    Outsider *ana = start_in_the_lane(server);
    Outsider *bo = log_in(server, "Bo");
    walk_to(ana, BEACON);
    walk_to(bo, BEACON);
    assert_fits(call(ana, "world.step", EASTWARD), "{'x':%d}", BEACON);
    assert_fits(call(ana, "world.talk", EASTWARD), "{'pages':['Too dark.']}");

    talk_to(ana, BEACON);
    assert_fits(view_of(ana), "{'absent':[%d],'lit':true}", GLOOM);
    assert_refused("not_found", ana, "world.talk", EASTWARD);
    walk_to(ana, GLOOM + 1);
    assert_fits(view_of(bo), "{'absent':null,'lit':null}");
    assert_fits(call(bo, "world.step", EASTWARD), "{'x':%d}", BEACON);
}

// The lane's comes after those of its region's built-in maps.
static json_t *grans_curio(Outsider *player) {
    const Content *content = test_content();
    size_t index = 0;
    while (content->curios[index]->region == content->regions) {
        index++;
    }
    return json_array_get(json_at(call(player, "world.curios", "{}"), "curios"), index);
}

FOLDER_TEST(a_curio_has_no_name_until_it_is_found_and_is_then_kept) {
    Outsider *ana = start_in_the_lane(server);
    assert_fits(grans_curio(ana), "{'region':'The Lane','name':null,'about':null}");
    assert_fits(talk_to(ana, GRAN), "{'curio':'Thimble'}");
    assert_fits(grans_curio(after_a_crash(server, ana)), "{'name':'Thimble','about':'It was her own.'}");
    assert_fits(grans_curio(log_in(server, "Bo")), "{'name':null}");
}

FOLDER_TEST(a_gift_comes_exactly_once) {
    Outsider *ana = start_in_the_lane(server);
    walk_to(ana, GRAN);
    json_t *speech = call(ana, "world.talk", "{'direction':'north','op':'gift'}");
    assert_fits(speech, "{'name':'Gran','pages':['Take these.'],'coins':40,'lantern':'bright'}");
    json_t *sheet = sheet_of(ana);
    assert_fits(sheet, "{'coins':40,'spare_lanterns':null,"
                       "'lanterns':['bright','bright','radiant','star','swift','iron','hearth','dew']}");

    ana = after_a_crash(server, ana);
    assert_same(call(ana, "world.talk", "{'direction':'north','op':'gift'}"), speech);
    assert_fits(talk_to(ana, GRAN), "{'pages':['That was all.'],'coins':null,'lantern':null}");
    assert_same(sheet_of(ana), sheet);
    assert_fits(talk_to(log_in(server, "Bo"), GRAN), "{'coins':40}");
}

FOLDER_TEST(a_battles_prize_is_for_winning_and_comes_exactly_once) {
    Outsider *ana = start_in_the_lane(server);
    assert_fits(talk_to(ana, TAM), "{'offers':['A battle: one creature, level 1'],'leads_on':true,'coins':null}");
    assert_refused("not_found", ana, "world.fight", "{'direction':'north','offer':1}");
    call(ana, "world.fight", NORTHWARD);
    call(ana, "battle.forfeit", "{'id':%d}", number_at(call(ana, "battle.get", "{}"), "id"));
    assert_fits(sheet_of(ana), "{'coins':0}");
    assert_fits(view_of(ana), "{'eager':[%d,%d]}", TAM, NEST);

    walk_to(ana, TAM);
    call(ana, "world.fight", NORTHWARD);
    ana = after_a_crash(server, ana);
    json_t *view = call(ana, "battle.get", "{}");
    json_t *last = NULL;
    while (!json_at(view, "result")) {
        last = json_of("{'id':%d,'turn':%d,'choice':" ATTACK ",'op':'turn-%d'}", number_at(view, "id"),
                       number_at(view, "turn"), number_at(view, "turn"));
        call(ana, "battle.choose", "%s", json_text(last));
        view = call(ana, "battle.get", "{}");
    }
    assert_fits(view, "{'result':'won','foe':{'trainer':'Tam'}}");

    ana = after_a_crash(server, ana);
    call(ana, "battle.choose", "%s", json_text(last));
    assert_fits(talk_to(ana, TAM), "{'pages':['Well won.'],'offers':null}");
    assert_refused("not_found", ana, "world.fight", NORTHWARD);
    assert_fits(sheet_of(ana), "{'coins':30}");
    assert_fits(view_of(ana), "{'eager':[%d]}", NEST);
}

static void catch_at_the_nest(Outsider *player) {
    assert_fits(talk_to(player, NEST), "{'offers':['A wild Ewerling, level 3']}");
    call(player, "world.fight", NORTHWARD);
    assert_fits(choose(player, "{'action':'lantern','lantern':'star'}"), "{'result':'caught'}");
}

FOLDER_TEST(a_creature_can_be_met_again_until_it_is_caught) {
    Outsider *ana = start_in_the_lane(server);
    walk_to(ana, NEST);
    call(ana, "world.fight", NORTHWARD);
    assert_fits(choose(ana, "{'action':'run'}"), "{'kind':'wild','result':'fled'}");
    call(ana, "trainer.arrange", "{'party':[%d]}", give_creature_to(server, ana, 7, 40));
    call(ana, "world.fight", NORTHWARD);
    assert_fits(play_out(ana, NULL), "{'result':'won'}");
    catch_at_the_nest(ana);
    assert_fits(talk_to(ana, NEST), "{'pages':['It is empty.'],'offers':null}");
    assert_refused("not_found", ana, "world.fight", NORTHWARD);
}

FOLDER_TEST(a_shop_takes_its_price_and_the_lodge_keeps_what_does_not_fit) {
    Outsider *ana = start_in_the_lane(server);
    talk_to(ana, GRAN);
    assert_refused("not_found", ana, "world.buy", "{'direction':'north','lantern':'plain'}");
    assert_fits(talk_to(ana, PEDLAR), "{'wares':[{'lantern':'plain','price':5},{'lantern':'bright','price':15}]}");
    assert_refused("not_found", ana, "world.buy", "{'direction':'north','lantern':'dew'}");
    assert_refused("not_found", ana, "world.buy", "{'direction':'south','lantern':'plain'}");
    call(ana, "world.buy", "{'direction':'north','lantern':'bright','op':'first'}");
    ana = after_a_crash(server, ana);
    call(ana, "world.buy", "{'direction':'north','lantern':'bright','op':'first'}");
    assert_fits(sheet_of(ana), "{'coins':25,'spare_lanterns':1}");

    call(ana, "world.buy", "{'direction':'north','lantern':'bright'}");
    assert_fits(refused(ana, "world.buy", "{'direction':'north','lantern':'bright'}"),
                "{'code':'not_allowed','message':'That costs 15 coins, and you have 10.'}");
    call(ana, "world.buy", "{'direction':'north','lantern':'plain'}");
    call(ana, "world.buy", "{'direction':'north','lantern':'plain'}");
    assert_fits(sheet_of(ana), "{'coins':0,'spare_lanterns':4}");

    catch_at_the_nest(ana);
    talk_to(ana, LODGE);
    assert_fits(sheet_of(ana),
                "{'spare_lanterns':3,'lanterns':['bright','bright','bright','radiant','swift','iron','hearth','dew']}");
}

FOLDER_TEST(the_goal_and_the_journal_follow_the_flags) {
    Outsider *ana = start_in_the_lane(server);
    json_t *journal = call(ana, "world.journal", "{}");
    assert_fits(journal, "{'quests':[]}");
    assert_int_equal(count_at(journal, "regions"), test_content()->region_count);
    assert_fits(json_at(journal, "regions.0"), "{'key':'%s','name':'The Lane','lit':false,'here':true}", region_key());
    assert_fits(sheet_of(ana), "{'goal':'See Gran.'}");

    talk_to(ana, GRAN);
    assert_fits(sheet_of(ana), "{'goal':'Light the beacon.'}");
    assert_fits(call(ana, "world.journal", "{}"),
                "{'quests':[{'text':'Beat Tam.','done':false},{'text':'Try the nest.','done':false}]}");
    walk_to(ana, TAM);
    call(ana, "world.fight", NORTHWARD);
    play_out(ana, NULL);
    talk_to(ana, BEACON);
    journal = call(ana, "world.journal", "{}");
    assert_fits(journal, "{'quests':[{'text':'Try the nest.','done':false},{'text':'Beat Tam.','done':true}]}");
    assert_fits(json_at(journal, "regions.0"), "{'lit':true}");
    assert_fits(json_at(journal, "regions.1"), "{'lit':false,'here':false}");
    assert_string_equal(text_at(sheet_of(ana), "goal"), test_content()->regions[1].tasks[0].text);
}

FOLDER_TEST(travel_leads_only_to_a_lit_beacons_lodge) {
    Outsider *ana = start_in_the_lane(server);
    walk_to(ana, BEACON);
    assert_refused("not_allowed", ana, "world.travel", "{'key':'%s'}", region_key());
    assert_refused("not_found", ana, "world.travel", "{'key':'no-such'}");
    assert_fits(view_of(ana), "{'x':%d}", BEACON);
    talk_to(ana, BEACON);
    assert_refused("not_allowed", ana, "world.travel", "{'key':'%s'}", test_content()->regions[1].key);
    take_events(ana);
    call(ana, "world.travel", "{'key':'%s'}", region_key());
    assert_fits(await_event(ana, "world.entered"), "{'map':'lane','x':0,'y':1}");
    assert_fits(view_of(after_a_crash(server, ana)), "{'map':'lane','x':0,'y':1}");
}

FOLDER_TEST(a_place_that_became_solid_gives_way_to_the_lodge) {
    Outsider *ana = start_in_the_lane(server);
    Outsider *bo = log_in(server, "Bo");
    walk_to(ana, NEST);
    walk_to(bo, TAM);
    assert_fits(call(ana, "world.step", "{'direction':'south'}"), "{'x':%d,'y':2}", NEST);
    assert_fits(call(bo, "world.step", "{'direction':'south'}"), "{'x':%d,'y':2}", TAM);
    test_server_stop(server);
    write_lane(server, "...T....");
    test_server_start(server, NULL);
    assert_fits(view_of(rejoin(server, ana)), "{'map':'lane','x':0,'y':1}");
    assert_fits(view_of(rejoin(server, bo)), "{'map':'lane','x':%d,'y':2}", TAM);
}

static json_t *post_of(Outsider *player) {
    return json_at(call(player, "world.journal", "{}"), "regions.0");
}

static json_t *digest_of(Outsider *player) {
    return json_find(take_events(player), json_of("['guard.digest','*']"));
}

static void post_guard(const TestServer *server, Outsider *owner, int level) {
    call(owner, "trainer.arrange", "{'party':[%d]}", give_creature_to(server, owner, 4, level));
    talk_to(owner, BEACON);
    call(owner, "guard.post", "{}");
}

FOLDER_TEST(a_guard_needs_a_lit_beacon_and_an_empty_post) {
    Outsider *ana = start_in_the_lane(server);
    Outsider *bo = log_in(server, "Bo");
    assert_refused("not_allowed", ana, "guard.post", "{}");
    assert_refused("not_found", bo, "guard.challenge", "{}");
    assert_fits(post_of(bo), "{'guard':null,'record_holder':null}");
    post_guard(server, ana, 30);
    assert_refused("not_allowed", ana, "guard.challenge", "{}");

    bo = after_a_crash(server, bo);
    talk_to(bo, BEACON);
    assert_fits(refused(bo, "guard.post", "{}"), "{'code':'not_allowed','message':'Ana already guards this beacon.'}");
    assert_fits(post_of(bo), "{'guard':'Ana','guard_level':30,'record_holder':'Ana'}");
}

FOLDER_TEST(a_guard_leaves_with_its_owners_account_even_in_a_fight) {
    Outsider *ana = start_in_the_lane(server);
    Outsider *bo = log_in(server, "Bo");
    post_guard(server, ana, 20);
    call(bo, "guard.challenge", "{}");
    call(ana, "account.delete", "{'password':'" TEST_PASSWORD "'}");
    assert_fits(play_out(bo, NULL), "{'result':'lost'}");
    assert_fits(post_of(bo), "{'guard':null}");
    assert_refused("not_found", after_a_crash(server, bo), "guard.challenge", "{}");
    assert_null(digest_of(join(server, "Ana")));
}

FOLDER_TEST(an_absent_owner_hears_once_how_the_guard_fared) {
    Outsider *ana = start_in_the_lane(server);
    post_guard(server, ana, 20);
    call(ana, "trainer.arrange", "{'party':[1]}");
    test_server_crash_and_restart(server);
    Outsider *bo = log_in(server, "Bo");
    call(bo, "guard.challenge", "{}");
    assert_fits(play_out(bo, NULL), "{'result':'lost','foe':{'level':20}}");
    assert_fits(post_of(bo), "{'guard':'Ana'}");

    call(bo, "trainer.arrange", "{'party':[%d]}", give_creature_to(server, bo, 7, 50));
    call(bo, "guard.challenge", "{}");
    bo = after_a_crash(server, bo);
    assert_fits(play_out(bo, NULL), "{'result':'won'}");
    assert_null(digest_of(bo));
    bo = after_a_crash(server, bo);
    assert_fits(post_of(bo), "{'guard':null,'guard_level':null,'record_holder':'Ana'}");
    assert_refused("not_found", bo, "guard.challenge", "{}");

    ana = log_in(server, "Ana");
    assert_fits(await_event(ana, "guard.digest"), "{'news':[{'region':'The Lane','challenger':'Bo','kind':'held'},"
                                                  "{'region':'The Lane','challenger':'Bo','kind':'beaten'}]}");
    assert_null(digest_of(after_a_crash(server, ana)));
}

FOLDER_TEST(an_owner_who_is_online_hears_at_once_and_not_again) {
    Outsider *ana = start_in_the_lane(server);
    Outsider *bo = log_in(server, "Bo");
    post_guard(server, ana, 20);
    call(bo, "guard.challenge", "{}");
    call(bo, "battle.forfeit", "{'id':%d}", number_at(call(bo, "battle.get", "{}"), "id"));
    assert_fits(await_event(ana, "guard.digest"), "{'news':[{'challenger':'Bo','kind':'held'}]}");
    assert_null(digest_of(log_in(server, "Ana")));
}

FOLDER_TEST(a_guard_retires_after_two_weeks) {
    enum { TWO_WEEKS_S = 14 * 24 * 60 * 60 };
    post_guard(server, start_in_the_lane(server), 20);
    restart_after(server, "UPDATE posts SET since_s = since_s - 13 * 24 * 60 * 60");
    assert_fits(post_of(log_in(server, "Bo")), "{'guard':'Ana'}");
    restart_after(server, "UPDATE posts SET since_s = since_s - 2 * 24 * 60 * 60");
    Outsider *ana = log_in(server, "Ana");
    assert_fits(await_event(ana, "guard.digest"), "{'news':[{'kind':'retired','held_s':%d}]}", TWO_WEEKS_S);
    assert_fits(post_of(ana), "{'guard':null,'record_holder':'Ana','record_s':%d}", TWO_WEEKS_S);
}

FOLDER_TEST(a_player_joins_a_friends_copy_of_the_same_map_if_it_has_room) {
    Outsider *ana = start_in_the_lane(server);
    Outsider *first = join(server, "First");
    for (int i = 1; i < ROOM_PLAYERS_MAX; i++) {
        join(server, text_at(json_of("'Walker %d'", i), ""));
    }
    Outsider *last = join(server, "Last");
    assert_refused("not_found", last, "world.join", "{'name':'Bo'}");
    assert_contains(text_at(refused(ana, "world.join", "{'name':'Last'}"), "message"), "Go there first");
    assert_contains(text_at(refused(last, "world.join", "{'name':'First'}"), "message"), "is full");
    assert_fits(view_of(last), "{'players':[]}");

    take_events(first);
    call(first, "world.join", "{'name':'last'}");
    assert_fits(await_event(first, "world.entered"), "{'players':[{'name':'Last'}]}");
    assert_fits(await_event(last, "world.arrived"), "{'name':'First'}");
    call(last, "world.join", "{'name':'Walker 1'}");
    assert_int_equal(count_at(view_of(last), "players"), ROOM_PLAYERS_MAX - 1);
    assert_fits(view_of(first), "{'players':[]}");
}

// The lane again, with a stage, a face for Tam, and an ending in place of its beacon's words.
static Outsider *start_in_the_painted_lane(TestServer *server) {
    write_file(&server->data, "content/figures/tam.txt",
               "portrait: TAM | Tam is a dot.\ncolour: a | ffffff\ngrid:\na\n");
    write_file(&server->data, "content/story/lane.txt",
               "order: 8\nname: The Lane\nhome: lane\nbeacon: lane-sun\nstage: orchard\nmorning: lane-sun\n"
               "credit: Tam | who lost.\n");
    write_file(&server->data, "content/maps/lane.txt",
               "name: Lane\nregion: lane\nlodge: 0 1\n"
               "person: 1 0 | sign | Cellar\nsays: Squeak.\nmonsters: in-turn | wick-rat\n"
               "person: 2 0 | trainer | Tam\nsays: A battle?\nbattle: random | thatchet 1\n"
               "person: 3 0 | sign | Bench\nsays: It rises.\nshows: sunrise\nsets: lane-sun\n"
               "legend: . | grass\ngrid:\n....\n....\n");
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    restart_after(server, "UPDATE trainers SET map = 'lane', lodge_map = 'lane', x = 0, y = 1");
    return rejoin(server, ana);
}

static json_t *fight_at(Outsider *player, int x) {
    walk_to(player, x);
    call(player, "world.fight", NORTHWARD);
    return call(player, "battle.get", "{}");
}

static void give_up(Outsider *player) {
    json_t *view = call(player, "battle.get", "{}");
    call(player, "battle.choose", "{'id':%d,'turn':%d,'choice':{'action':'forfeit'}}", number_at(view, "id"),
         number_at(view, "turn"));
}

FOLDER_TEST(a_fight_keeps_its_stage_and_portrait_through_a_crash_and_shows_them_to_a_watcher) {
    Outsider *ana = start_in_the_painted_lane(server);
    assert_fits(call(ana, "content.map", "{'key':'lane'}"), "{'stage':'orchard'}");
    assert_fits(talk_to(ana, TAM), "{'portrait':'tam'}");
    assert_fits(call(ana, "content.figure", "{'key':'tam'}"), "{'description':'Tam is a dot.'}");
    assert_fits(fight_at(ana, TAM), "{'stage':'orchard','morning':null,'portrait':'tam'}");
    ana = after_a_crash(server, ana);
    assert_fits(call(ana, "battle.get", "{}"), "{'stage':'orchard','portrait':'tam'}");
    Outsider *bo = join(server, "Bo");
    call(ana, "company.invite", "{'to':'Bo'}");
    call(bo, "company.accept", "{'from':'Ana'}");
    assert_fits(call(bo, "watch.player", "{'name':'Ana'}"), "{'stage':'orchard','portrait':'tam'}");
}

FOLDER_TEST(the_sunrise_has_credits_and_brings_morning_wherever_there_is_sky) {
    enum { CELLAR = 1, BENCH = 3 };
    Outsider *ana = start_in_the_painted_lane(server);
    assert_fits(view_of(ana), "{'morning':null}");
    json_t *speech = talk_to(ana, BENCH);
    json_t *credits = json_object_get(speech, "credits");
    assert_fits(speech, "{'sunrise':true,'pages':['It rises.']}");
    assert_fits(json_array_get(credits, json_array_size(credits) - 1),
                "{'name':'Tam','text':'who lost.','portrait':'tam'}");
    assert_same(json_object_get(json_array_get(credits, json_array_size(credits) - 2), "name"),
                json_object_get(json_object_get(sheet_of(ana), "rival"), "name"));
    assert_fits(view_of(ana), "{'morning':true}");
    assert_fits(fight_at(ana, TAM), "{'stage':'orchard','morning':true}");
    give_up(ana);
    assert_fits(fight_at(ana, CELLAR), "{'stage':'hollow','morning':null,'portrait':null}");
}

RUN_TESTS(cmocka_unit_test(a_fight_keeps_its_stage_and_portrait_through_a_crash_and_shows_them_to_a_watcher),
          cmocka_unit_test(the_sunrise_has_credits_and_brings_morning_wherever_there_is_sky),
          cmocka_unit_test(a_barrier_lifts_only_for_the_player_with_its_flag),
          cmocka_unit_test(a_gift_comes_exactly_once),
          cmocka_unit_test(a_curio_has_no_name_until_it_is_found_and_is_then_kept),
          cmocka_unit_test(a_battles_prize_is_for_winning_and_comes_exactly_once),
          cmocka_unit_test(a_creature_can_be_met_again_until_it_is_caught),
          cmocka_unit_test(a_shop_takes_its_price_and_the_lodge_keeps_what_does_not_fit),
          cmocka_unit_test(the_goal_and_the_journal_follow_the_flags),
          cmocka_unit_test(travel_leads_only_to_a_lit_beacons_lodge),
          cmocka_unit_test(a_place_that_became_solid_gives_way_to_the_lodge),
          cmocka_unit_test(a_guard_needs_a_lit_beacon_and_an_empty_post),
          cmocka_unit_test(a_guard_leaves_with_its_owners_account_even_in_a_fight),
          cmocka_unit_test(an_absent_owner_hears_once_how_the_guard_fared),
          cmocka_unit_test(an_owner_who_is_online_hears_at_once_and_not_again),
          cmocka_unit_test(a_guard_retires_after_two_weeks),
          cmocka_unit_test(a_player_joins_a_friends_copy_of_the_same_map_if_it_has_room))
