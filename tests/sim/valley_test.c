// The map of the valley, the goal line and the offers, on a simulated server and in plain text.
#include "client/model/trainers/trainer.h"
#include "client/model/world/stroll.h"
#include "client/model/world/world.h"
#include "client/text/world.h"
#include "common/model/route.h"
#include "common/story/progress.h"
#include "server/fights/live_fight.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"
#include "server/world/arriving.h"
#include "server/world/offers.h"
#include "tests/sim/rig/club.h"
#include "tests/sim/rig/typist.h"

static Typist *arrive(void) {
    return typist_arrive(bare_create(REGISTRATION_OPEN), "Ana");
}

static void finish(Typist *typist) {
    Bare *bare = typist->bare;
    typist_leave(typist);
    bare_free(bare);
}

static Player *player_of(Bare *bare, ConnectionId id) {
    return players_find_id(bare->server, number_at(club_call(bare, id, REQUEST(trainer_get, {0})), "id"));
}

static Player *typists_player(const Typist *typist) {
    return players_find_id(typist->bare->server, client_trainer(typist->client)->id);
}

static json_t *place_in(json_t *atlas, const char *key) {
    return json_find(json_at(atlas, "places"), json_of("{'key':'%s'}", key));
}

TEST(the_goal_line_leads_on_and_the_map_walks_you_back) {
    Typist *ana = arrive();
    assert_contains(type_lines(ana, "look"), "Goal: Go east to Whisper Reeds, and battle Paddler Pim.");
    assert_contains(type_lines(ana, "go goal"), "Goal: Battle Paddler Pim, to the east.");
    assert_contains(type_lines(ana, "map"), "You are in Whisper Reeds.\nYour goal is in Whisper Reeds.");
    assert_contains(ana->heard, "1. Tallowmere: A settlement with a lodge, in Tallow Fen. Visited.");
    assert_contains(type_lines(ana, "ingleby"), "The way is barred.");
    assert_contains(type_lines(ana, "walk"), "The way to Ingleby is barred.");
    assert_contains(type_lines(ana, "tallowmere"), "east to Whisper Reeds");
    assert_contains(type_lines(ana, "walk"), "You are in Tallowmere.");
    assert_contains(type_lines(ana, "map\nfind\nvanehart"), "Vanehart is met in Sailcloth Hill, by a quest");
    finish(ana);
}

TEST(every_habitat_is_marked) {
    const Content *content = test_content();
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    int counts[SPECIES_NUMBER_MAX + 1] = {0};
    int commonest = 0;
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (int i = 0; i < map->wild_count; i++) {
            commonest = ++counts[map->wild[i].species] > counts[commonest] ? map->wild[i].species : commonest;
        }
    }
    json_t *atlas = club_call(bare, ana, REQUEST(world_atlas, {commonest}));
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        bool lives_there = map_offers_meeting(map, commonest);
        for (int i = 0; i < map->wild_count; i++) {
            lives_there |= map->wild[i].species == commonest;
        }
        assert_int_equal(json_at(place_in(atlas, map->key), "habitat") != NULL, lives_there);
    }
    bare_free(bare);
}

TEST(a_game_with_no_list_of_visits_has_been_where_its_story_shows) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    Trainer *trainer = trainer_of(player_of(bare, ana));
    trainer->visited_count = 0;
    flags_add(&trainer->flags, name_hash("wood-keeper"));
    json_t *atlas = club_call(bare, ana, REQUEST(world_atlas, {0}));
    assert_fits(place_in(atlas, "wood-yews"), "{'visited':true}");
    assert_fits(place_in(atlas, "fen-gate"), "{'visited':true}");
    assert_fits(place_in(atlas, "fen-chapel"), "{'open':null}"); // its exit from the reeds ends at a gate
    assert_fits(place_in(atlas, "shore-quay"), "{'visited':null}");
    bare_free(bare);
}

TEST(friends_and_the_company_are_shown_once_each_and_strangers_are_not) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = club_join(bare, "Bo");
    club_join(bare, "Cy");
    club_join(bare, "Di");
    club_call(bare, ana, REQUEST(player_relate, {"Bo", RELATION_FRIEND}));
    club_call(bare, ana, REQUEST(player_relate, {"Cy", RELATION_FRIEND}));
    club_call(bare, ana, REQUEST(company_invite, {"Bo"}));
    club_call(bare, bo, REQUEST(company_accept, {"Ana"}));
    assert_fits(json_at(club_call(bare, ana, REQUEST(world_atlas, {0})), "fellows"),
                "[{'name':'Bo','map':'tallowmere','in_company':true},{'name':'Cy','in_company':null}]");
    bare_free(bare);
}

static void check_offers(Bare *bare, Player *player, Offer meeting) {
    Offer offers[OFFERS_MAX];
    int count = offer_list(meeting, player, offers);
    for (int i = 0; i < count; i++) {
        OfferTerms terms = offer_terms(bare->server, &offers[i], player);
        const MonsterGroup *monsters = &offers[i].fight->monsters;
        if (monsters->count > 0 && text_equal(monsters->kinds[0]->key, "pall-king") &&
            meeting.map->region == bare->server->content->regions) {
            assert_string_equal(terms.home, "Rimefell");
        }
        assert_true(!offers[i].is_warded || terms.danger <= DANGER_FAIR);
        for (int j = 0; j < i; j++) {
            assert_string_not_equal(offer_describe(bare->server, &offers[i]), offer_describe(bare->server, &offers[j]));
        }
    }
}

TEST(no_two_offers_read_alike_and_a_foe_from_further_on_is_marked) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    const Content *content = bare->server->content;
    Player *ana = player_of(bare, club_join(bare, "Ana"));
    trainer_of(ana)->was_beaten_by_monsters = true;
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            for (int i = 0; i < person->scene_count; i++) {
                check_offers(bare, ana, (Offer){.map = map, .person = person, .scene = &person->scenes[i]});
            }
        }
    }
    bare_free(bare);
}

TEST(an_offer_is_read_out_with_how_hard_it_is) {
    Typist *ana = arrive();
    assert_contains(type_lines(ana, "go brannock"),
                    "3. A duel: level 12 dwarf warrior: It looks dire: expect to lose. You fight in person");
    finish(ana);
}

TEST(one_from_the_lodge_asks_whom_it_replaces) {
    static const char *const keys[] = {"bellowox", "vanehart", "sodkin", "peggit"};
    Typist *ana = arrive();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        bare_order(ana->bare,
                   REQUEST(admin_give_creature, {.name = "Ana", .species = test_species(keys[i])->number, .level = 7}));
    }
    assert_contains(type_lines(ana, "look\ncollection\npeggit\nadd"),
                    "Whom does Peggit replace?\n1. Ewerling, level 5");
    assert_contains(type_lines(ana, "bellowox"), "Peggit joins your party, and Bellowox goes to the lodge.");
    assert_contains(type_lines(ana, "back"), " HP; Peggit ");
    assert_contains(ana->heard, "With you: Ewerling ");
    assert_contains(type_lines(ana, "collection\nbellowox\nlead\newerling\nback"), "With you: Bellowox ");
    assert_lacks(ana->heard, "Ewerling");
    assert_contains(ana->heard, "Sodkin");
    finish(ana);
}

static void let_stroll(Typist *typist) {
    for (int i = 0; client_stroll(typist->client)->bound != BOUND_NOWHERE && !client_stroll(typist->client)->is_halted;
         i++) {
        assert_true(i < 1000);
        typist->bare->now_ms += 50;
        type_lines(typist, "look");
    }
}

TEST(a_stroll_goes_to_a_tile_or_a_map_and_says_if_the_way_is_barred) {
    Typist *ana = arrive();
    stroll_to_tile(ana->client, (Point){30, 11});
    let_stroll(ana);
    assert_true(point_equal(world_position(ana->client), (Point){30, 11}));
    stroll_to_map(ana->client, "whisper-reeds", "Whisper Reeds");
    let_stroll(ana);
    assert_string_equal(client_world(ana->client)->confirmed.map, "whisper-reeds");
    stroll_to_map(ana->client, "fell-gate", "The Summit");
    let_stroll(ana);
    assert_contains(ana->heard, "The way to The Summit is barred for now.");
    finish(ana);
}

static void tire_party(Typist *typist) {
    Player *player = typists_player(typist);
    collection_of(player)->entries[0].creature.hp = 1;
    trainers_send(typist->bare->server, player);
    type_lines(typist, "look");
    assert_true(is_party_weary(typist->client));
}

TEST(a_stroll_takes_a_weary_party_into_the_lodge_and_can_then_go_on) {
    Typist *ana = arrive();
    tire_party(ana);
    stroll_to_map(ana->client, "whisper-reeds", "Whisper Reeds");
    let_stroll(ana);
    assert_false(is_party_weary(ana->client));
    assert_string_equal(client_world(ana->client)->confirmed.map, "tallowmere");
    stroll_go_on(ana->client);
    let_stroll(ana);
    assert_string_equal(client_world(ana->client)->confirmed.map, "whisper-reeds");
    tire_party(ana);
    stroll_to_map(ana->client, "tallowmere", "Tallowmere");
    let_stroll(ana);
    assert_false(is_party_weary(ana->client));
    assert_int_equal(client_stroll(ana->client)->bound, BOUND_NOWHERE);
    finish(ana);
}

// It fails if the walk never arrives.
static int wild_steps_between(const Map *map, Point at, Point goal, bool skirts_wilds) {
    static Reach reach;
    static Route route;
    PeopleSet absent = map_conditional_people(map);
    int count = 0;
    for (int steps = 0; !point_equal(at, goal); steps++) {
        reach_spread(&reach, map, absent, at);
        assert_true(steps < ROUTE_STEPS_MAX && reach_trace(&reach, goal, -1, &route));
        at = point_toward(at, skirts_wilds ? reach_skirt_wilds(&reach, map, absent, goal) : route.steps[0]);
        count += map_tile(map, at)->ground == GROUND_WILD;
    }
    return count;
}

TEST(skirting_the_wilds_arrives_with_fewer_steps_on_wild_ground) {
    static Distances distances;
    const Content *content = test_content();
    int straight = 0;
    int skirting = 0;
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        if (map->wild_count == 0 || map->exit_count == 0) {
            continue;
        }
        Point from = map->exits[0].at;
        Point goal = map->exits[map->exit_count - 1].at;
        walk_distances(map, from, &distances);
        if (distances.steps[goal.y][goal.x] > 0) {
            straight += wild_steps_between(map, from, goal, false);
            skirting += wild_steps_between(map, from, goal, true);
        }
    }
    assert_true(skirting < straight);
}

TEST(a_trainer_who_is_too_strong_comes_with_advice) {
    OfferTerms terms = {.has_danger = true, .danger = DANGER_DIRE, .has_kind = true, .kind = FIGHT_TRAINER};
    assert_contains(word_offer_advice(&terms, "").text, "beat easier trainers first");
    terms.danger = DANGER_FAIR;
    assert_lacks(word_offer_advice(&terms, "").text, "easier");
}

TEST(a_map_is_described_on_arrival_and_when_asked) {
    Typist *ana = arrive();
    assert_contains(type_lines(ana, "go whisper reeds"), "You are in Whisper Reeds.\nBoardwalks wind");
    assert_lacks(type_lines(ana, "map\nback"), "Boardwalks wind");
    assert_contains(type_lines(ana, "look"), "Boardwalks wind");
    finish(ana);
}

// As if they had just walked in. Returns what they see there.
static const char *enter_from(Typist *typist, const char *from, const char *key) {
    const Exit *exit = content_map(test_content(), from)->exits;
    while (!text_equal(exit->to.map, key)) {
        exit++;
    }
    arriving_at(typist->bare->server, typists_player(typist), &exit->to);
    type_lines(typist, "look");
    return type_lines(typist, "look");
}

static void grant(Typist *typist, const char *flag) {
    flags_add(&trainer_of(typists_player(typist))->flags, name_hash(flag));
}

static void give(Typist *typist, const char *key, int level) {
    bare_order(typist->bare,
               REQUEST(admin_give_creature, {.name = "Ana", .species = test_species(key)->number, .level = level}));
}

TEST(the_goal_line_leads_to_trainers_and_catching_before_a_keeper_who_is_too_hard) {
    Typist *ana = arrive();
    Trainer *trainer = trainer_of(typists_player(ana));
    grant(ana, "fen-pim");
    assert_contains(enter_from(ana, "tallowmere", "whisper-reeds"),
                    "Keeper Sedge has 2 more creatures than you. Catch some here.");
    assert_contains(type_lines(ana, "go goal"), "a wild ");
    type_lines(ana, "run");
    give(ana, "sodkin", 2);
    give(ana, "peggit", 2);
    assert_contains(enter_from(ana, "tallowmere", "whisper-reeds"), "to get ready for Keeper Sedge.");
    const Content *content = test_content();
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            if (errand_at(person, &trainer->flags) == ERRAND_BATTLE && person->outfit != OUTFIT_KEEPER &&
                map->region == content->regions) {
                flags_add(&trainer->flags, scene_of(person, &trainer->flags)->prize.flag);
            }
        }
    }
    assert_contains(enter_from(ana, "fen-cuttings", "fen-chapel"), "Win some wild battles before");
    give(ana, "bellowox", 20);
    assert_contains(enter_from(ana, "fen-cuttings", "fen-chapel"), "Goal: Battle Keeper Sedge, to the");
    finish(ana);
}

TEST(the_goal_line_leads_a_spent_party_to_the_lodge_and_then_on) {
    Typist *ana = arrive();
    grant(ana, "fen-pim");
    tire_party(ana);
    assert_contains(enter_from(ana, "fen-cuttings", "fen-gate"),
                    "Goal: Your party is worn out. Go south-west to Peat Cuttings");
    assert_contains(enter_from(ana, "whisper-reeds", "tallowmere"), "Goal: Rest your party first");
    assert_contains(type_lines(ana, "go goal"), "Your creatures are rested");
    assert_contains(type_lines(ana, "look"), "Goal: Go east to Whisper Reeds");
    finish(ana);
}

TEST(a_keeper_who_wins_has_a_word_for_the_loser_who_is_told_what_to_do) {
    Typist *ana = arrive();
    grant(ana, "fen-pim");
    enter_from(ana, "fen-cuttings", "fen-chapel");
    Place place = {.map = "fen-chapel", .at = {28, 12}};
    arriving_at(ana->bare->server, typists_player(ana), &place);
    assert_contains(type_lines(ana, "look\ngo sedge\n1\nforfeit\nyes"), "Keeper Sedge: There, you've only gone out");
    assert_contains(ana->heard, "Keeper Sedge will battle again whenever you like. Keeper Sedge has 2 more");
    give(ana, "bellowox", 30);
    arriving_at(ana->bare->server, typists_player(ana), &place);
    assert_contains(type_lines(ana, "look\nlook"), "Goal: Battle Keeper Sedge");
    assert_contains(type_lines(ana, "go sedge\n1\nforfeit\nyes"),
                    "Goal: Keeper Sedge has 1 more creature than you. Catch one here.");
    finish(ana);
}

TEST(in_a_hollow_whose_light_bars_the_way_the_goal_line_says_what_to_try) {
    Typist *ana = arrive();
    grant(ana, "fen-keeper");
    grant(ana, "fen-hollow-1");
    grant(ana, "fen-hollow-2");
    const char *heard = enter_from(ana, "fen-chapel", "fen-hollow");
    assert_contains(heard, "Goal: It is dark past the stairs.");
    assert_lacks(heard, "\nIt is dark past the stairs.");
    finish(ana);
}

TEST(the_goal_line_asks_for_a_catch_only_in_the_goals_region) {
    Typist *ana = arrive();
    const Content *content = test_content();
    FlagSet *flags = &trainer_of(typists_player(ana))->flags;
    while (!flags_have(flags, name_hash("beacon-fen"))) {
        flags_add(flags, next_goal(content, flags)->done_by.id);
    }
    give(ana, "sodkin", 12);
    give(ana, "peggit", 12);
    assert_contains(enter_from(ana, "fen-cuttings", "fen-chapel"), "to Peat Cuttings, toward ");
    assert_contains(enter_from(ana, "fen-gate", "wood-entry"), "Keeper Hornbeam has 1 more creature than you.");
    finish(ana);
}

// A name is the last word of what someone is called.
TEST(no_two_people_share_a_name) {
    const Content *content = test_content();
    const char *called[1000];
    int count = 0;
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            if ((person->role == ROLE_VILLAGER || person->role == ROLE_TRAINER) && strchr(person->name, ' ')) {
                assert_true(count < COUNT_OF(called));
                called[count++] = person->name;
            }
        }
    }
    assert_true(count > 100);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            if (text_equal(strrchr(called[i], ' '), strrchr(called[j], ' '))) {
                assert_string_equal(called[i], called[j]);
            }
        }
    }
}

TEST(every_keeper_and_rival_consoles) {
    const Content *content = test_content();
    int count = 0;
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            if ((person->outfit == OUTFIT_KEEPER || person->role == ROLE_RIVAL) && person->scenes->fight_count > 0) {
                assert_non_null(person->scenes->consolation);
                count++;
            }
        }
    }
    assert_int_equal(count, 13);
}

TEST(walking_into_a_settlement_makes_its_lodge_the_place_to_wake) {
    Typist *ana = arrive();
    enter_from(ana, "wood-entry", "wood-spindlecombe");
    enter_from(ana, "wood-spindlecombe", "wood-entry");
    assert_string_equal(trainer_lodge(trainer_of(typists_player(ana)), test_content()).map, "wood-spindlecombe");
    finish(ana);
}

// Paces to and fro in the reeds, and returns whether anything rose.
static bool meets_something(Bare *bare, const char *name, int level, bool past_weak) {
    enum { STEPS = 300 };
    const Map *reeds = content_map(test_content(), "whisper-reeds");
    ConnectionId id = club_join(bare, name);
    Player *player = player_of(bare, id);
    Point at = {0};
    for (int i = 0; map_tile(reeds, at)->ground != GROUND_WILD || walk_step(reeds, at, EAST).to.x == at.x ||
                    map_tile(reeds, point_toward(at, EAST))->ground != GROUND_WILD;
         i++) {
        at = (Point){i % reeds->width, i / reeds->width};
    }
    collection_of(player)->entries[0].creature.level = level;
    for (int i = 0; i < reeds->wild_count; i++) {
        trainer_record_catch(trainer_of(player), reeds->wild[i].species);
    }
    Place place = map_place(reeds, at);
    arriving_at(bare->server, player, &place);
    for (int i = 0; i < STEPS && !live_fight_of(player); i++) {
        bare->now_ms += 50;
        club_call(bare, id, REQUEST(world_step, {i % 2 == 0 ? EAST : WEST, past_weak}));
    }
    return live_fight_of(player) != NULL;
}

TEST(weak_creatures_stay_hidden_only_from_a_strong_party_that_asks) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    assert_false(meets_something(bare, "Ana", 10, true));
    assert_true(meets_something(bare, "Bo", 10, false));
    assert_true(meets_something(bare, "Cy", 5, true));
    bare_free(bare);
}

TEST(a_ward_is_explained_where_it_is_offered) {
    assert_contains(word_offer_advice(&(OfferTerms){.warded = true}, "").text, "softer blows, but half the experience");
}

RUN_TESTS(cmocka_unit_test(the_goal_line_leads_to_trainers_and_catching_before_a_keeper_who_is_too_hard),
          cmocka_unit_test(the_goal_line_leads_a_spent_party_to_the_lodge_and_then_on),
          cmocka_unit_test(a_keeper_who_wins_has_a_word_for_the_loser_who_is_told_what_to_do),
          cmocka_unit_test(in_a_hollow_whose_light_bars_the_way_the_goal_line_says_what_to_try),
          cmocka_unit_test(the_goal_line_asks_for_a_catch_only_in_the_goals_region),
          cmocka_unit_test(no_two_people_share_a_name), cmocka_unit_test(every_keeper_and_rival_consoles),
          cmocka_unit_test(walking_into_a_settlement_makes_its_lodge_the_place_to_wake),
          cmocka_unit_test(weak_creatures_stay_hidden_only_from_a_strong_party_that_asks),
          cmocka_unit_test(a_ward_is_explained_where_it_is_offered),
          cmocka_unit_test(a_map_is_described_on_arrival_and_when_asked),
          cmocka_unit_test(a_stroll_takes_a_weary_party_into_the_lodge_and_can_then_go_on),
          cmocka_unit_test(skirting_the_wilds_arrives_with_fewer_steps_on_wild_ground),
          cmocka_unit_test(a_trainer_who_is_too_strong_comes_with_advice),
          cmocka_unit_test(the_goal_line_leads_on_and_the_map_walks_you_back),
          cmocka_unit_test(every_habitat_is_marked),
          cmocka_unit_test(a_game_with_no_list_of_visits_has_been_where_its_story_shows),
          cmocka_unit_test(friends_and_the_company_are_shown_once_each_and_strangers_are_not),
          cmocka_unit_test(no_two_offers_read_alike_and_a_foe_from_further_on_is_marked),
          cmocka_unit_test(an_offer_is_read_out_with_how_hard_it_is),
          cmocka_unit_test(one_from_the_lodge_asks_whom_it_replaces),
          cmocka_unit_test(a_stroll_goes_to_a_tile_or_a_map_and_says_if_the_way_is_barred))
