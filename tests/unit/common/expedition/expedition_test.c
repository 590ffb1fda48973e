// The rules of an expedition: seeds and trails, charms, whole runs, and the content that they are made from.
#include "common/fight/battle/damage.h"
#include "common/fight/matchup.h"
#include "common/fight/seating.h"
#include "tests/support/test.h"
#include "tests/support/wayfaring.h"

#include <string.h>

static const Charm *charm_called(const char *key) {
    return wayside_charm(&test_content()->wayside, name_hash(key));
}

// Just arrived at the first stop of that kind, with a party of two.
static Expedition arrive_at(StopKind kind, const char *seed_text) {
    Seed seed;
    Rng rng = rng_from_seed(1);
    assert_true(seed_parse(seed_text, &seed, &(Problem){""}));
    Expedition run = expedition_begin(&seed, false, &rng);
    int place = 0;
    while (trail_kind(&seed, place / LANES + 1, place % LANES) != kind) {
        assert_true(++place < LANES * LAP_STAGES);
    }
    run.party[run.party_count++] = levelled_creature(test_species("kilnip"), 14);
    run.party[run.party_count++] = levelled_creature(test_species("sodkin"), 10);
    run.stage = place / LANES;
    expedition_take(&run, test_content(), &(RunOption){.action = RUN_ACTION_GO, .index = place % LANES});
    return run;
}

static void take(Expedition *run, RunAction action, int index) {
    RunOptions options = expedition_options(run, test_content());
    const RunOption *option = options.list;
    while (option->action != action || option->index != index) {
        assert_true(++option < options.list + options.count);
    }
    assert_false(option->is_out_of_reach);
    expedition_take(run, test_content(), option);
}

static Fight begin_fight(Expedition *run) {
    Fight fight = encounter_set_up(run, test_content(), &(Wayfarer){1, "Ana"}, 1);
    fight_begin(&fight, test_content(), &(Happenings){0});
    return fight;
}

static Refusal choose(Fight *fight, Choice choice) {
    return fight_choose(fight, test_content(), 0, choice, &(Pack){0}, &(Happenings){0});
}

TEST(a_seed_is_read_as_people_type_it_and_a_date_names_its_day) {
    Seed seed;
    Problem problem;
    int day = 0;
    assert_true(seed_parse("  Damp  HÉRON-42 ", &seed, &problem));
    assert_string_equal(seed.text, "damp-heron-42");
    assert_false(seed_names_day(&seed, &day));
    assert_false(seed_parse(" ", &seed, &problem) || seed_parse("a/b", &seed, &problem) ||
                 seed_parse("twenty-five-letters-long-", &seed, &problem));
    assert_string_equal(seed_of_day(day_of_time(1800000000)).text, "2027-01-15");
    assert_true(seed_names_day(&(Seed){"2028-02-29"}, &day));
    assert_string_equal(seed_of_day(day_starting_week(day)).text, "2028-02-28");
    assert_false(seed_names_day(&(Seed){"2027-02-29"}, &day) || seed_names_day(&(Seed){"2027-1-5"}, &day));
}

// If this changes, two versions of the game disagree about a day's paths.
TEST(a_days_paths_are_the_same_on_every_machine) {
    char kinds[LANES * LAP_STAGES + 1] = "";
    for (int place = 0; place < LANES * LAP_STAGES; place++) {
        kinds[place] =
            words_at(&stop_words, (int)trail_kind(&(Seed){"2027-01-15"}, place / LANES + 1, place % LANES))[0];
    }
    assert_string_equal(kinds, "wwwwwwwrtbhtrwphvtprrwvtwrbhwtwtbrprkkk");
}

TEST(the_keepers_share_out_the_year) {
    const Wayside *wayside = &test_content()->wayside;
    for (int i = 0; i < wayside->keeper_count; i++) {
        int days = 0;
        for (int day = 0; day < 365; day++) {
            Seed seed = seed_of_day(day);
            days += trail_stop(test_content(), &seed, LAP_STAGES, MIDDLE_LANE).entry == &wayside->keepers[i].entry;
        }
        assert_in_range(days * wayside->keeper_count, 365 * 2 / 3, 365 * 4 / 3);
    }
}

TEST(wounds_carry_over_a_lantern_is_spent_and_a_catch_joins) {
    Expedition run = arrive_at(STOP_WILD, "wounds");
    run.party[0].hp = 0;
    run.party[1].hp -= 7;
    Fight fight = begin_fight(&run);
    assert_int_equal(fight_lineup(&fight, 0).size, 1);
    assert_int_equal(choose(&fight, (Choice){.action = ACTION_LANTERN, .lantern = LANTERN_STAR}), REFUSAL_NONE);
    encounter_conclude(&run, test_content(), &fight);
    assert_int_equal(run.party_count, 3);
    assert_int_equal(run.party[0].hp, 0);
    assert_int_equal(run.party[0].species,
                     test_species("glazehob")->number); // a level for the win, and one for the stage
    assert_int_equal(run.party[1].hp, creature_max_hp(&run.party[1], test_species("sodkin")) - 7);
    assert_int_equal(run.score, 60);

    Expedition next = arrive_at(STOP_WILD, "wounds");
    next.lanterns = run.lanterns;
    fight = begin_fight(&next);
    assert_int_equal(choose(&fight, (Choice){.action = ACTION_LANTERN, .lantern = LANTERN_STAR}), REFUSAL_NO_LANTERN);
}

TEST(a_lost_hollow_hurts_but_a_lost_battle_ends_the_run) {
    for (int is_hollow = 0; is_hollow <= 1; is_hollow++) {
        Expedition run = arrive_at(is_hollow ? STOP_HOLLOW : STOP_TRAINER, "losses");
        run.party[1].hp = 2;
        Fight fight = begin_fight(&run);
        choose(&fight, (Choice){.action = ACTION_FORFEIT});
        encounter_conclude(&run, test_content(), &fight);
        assert_int_equal(run.phase, is_hollow ? RUN_AT_FORK : RUN_OVER);
        assert_true(run.party[1].hp > 0);
        assert_int_equal(run.party[0].hp < creature_max_hp(run.party, test_species("kilnip")), is_hollow);
    }
}

TEST(a_pedlar_sells_each_ware_once_to_those_who_can_pay) {
    Expedition run = arrive_at(STOP_PEDLAR, "wares");
    run.coins = 30;
    RunOptions before = expedition_options(&run, test_content());
    assert_true(before.list[0].is_out_of_reach);
    take(&run, RUN_ACTION_SELL, 4);
    assert_false(lanterns_have(run.lanterns, LANTERN_STAR));
    take(&run, RUN_ACTION_BUY, 0);
    RunOptions after = expedition_options(&run, test_content());
    assert_int_equal(run.charms[0], before.list[0].deal.charm->id);
    assert_int_equal(run.coins, 5);
    assert_int_equal(after.count, before.count - 2);
    assert_ptr_equal(after.list[0].deal.charm, before.list[1].deal.charm);
}

static Fight sparring_with(const char *charm, TeamId owner) {
    Rng rng = rng_from_seed(1);
    Fight fight = fight_create(FIGHT_BATTLE, &rng);
    Boons boons = {0};
    for (TeamId team = 0; team < TEAM_COUNT; team++) {
        Creature creature = levelled_creature(test_species("kilnip"), LEVEL_MAX);
        fight_add_creature(&fight, fight_seat_player(&fight, team, 1 + team, "Ana"), &creature);
    }
    if (charm) {
        boons_add_charm(&boons, charm_called(charm));
    }
    fight_set_boons(&fight, owner, &boons);
    fight_begin(&fight, test_content(), &(Happenings){0});
    return fight;
}

static int special_damage(const char *charm, TeamId owner) {
    Fight fight = sparring_with(charm, owner);
    return battle_hit(&fight.engine_state.battle, test_content(), (Strike){0, 1, true, {0}}, 1000).damage;
}

TEST(a_charm_bends_the_rules_for_its_own_team_alone) {
    static const struct {
        const char *charm;
        TeamId owner;
        int percent;
    } rows[] = {{"whetstone", TEAM_FIRST, 100},  {"glass-wick", TEAM_FIRST, 145},   {"glass-wick", TEAM_SECOND, 120},
                {"forge-nail", TEAM_FIRST, 140}, {"rain-gauge", TEAM_FIRST, 100},   {"morning-spur", TEAM_FIRST, 150},
                {"tinderbox", TEAM_FIRST, 120},  {"morning-spur", TEAM_SECOND, 100}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int expected = special_damage(NULL, TEAM_FIRST) * rows[i].percent / 100;
        assert_in_range(special_damage(rows[i].charm, rows[i].owner), expected - 2, expected + 2);
    }
    Fight fight = sparring_with("holed-pebble", TEAM_SECOND);
    fight.engine_state.battle.parties[TEAM_SECOND].members[0].creature.hp = 2;
    int reprieves = fight.engine_state.battle.parties[TEAM_SECOND].boons.reprieves;
    while (!fight_is_over(&fight)) {
        choose(&fight, (Choice){.action = ACTION_ATTACK});
        fight_choose(&fight, test_content(), 1, (Choice){.action = ACTION_ATTACK}, &(Pack){0}, &(Happenings){0});
    }
    assert_int_equal(fight.engine_state.battle.rounds_played, reprieves + 1);
}

static void check_is_sound(const Expedition *run, const Expedition *before) {
    assert_true(run->step > before->step && run->score >= before->score && run->stage - before->stage <= 1);
    assert_int_equal(run->lanterns & ~before->lanterns, 0);
    assert_true(run->phase == RUN_OVER || expedition_lead(run) >= 0);
    for (int i = 0; i < run->charm_count * run->charm_count; i++) {
        assert_true(run->charms[i / run->charm_count] != run->charms[i % run->charm_count] ||
                    i / run->charm_count == i % run->charm_count);
    }
    Expedition reconciled = *run;
    expedition_reconcile(&reconciled, test_content());
    assert_memory_equal(reconciled.party, run->party, sizeof run->party);
    assert_int_equal(reconciled.phase, run->phase);
}

// Half take any option, and have their foes weakened so that they see all of a long run.
TEST(runs_keep_their_invariants_to_the_end) {
    int farthest = 0;
    int won = 0;
    for (int i = 0; i < 24; i++) {
        Rng rng = rng_from_seed((uint64_t)i);
        Seed seed = seed_invent(&rng);
        Expedition run = expedition_begin(&seed, i % 4 == 1, &rng);
        Wayfaring player = {.content = test_content(), .wit = WIT_GLANCE, .rng = &rng};
        while (run.phase != RUN_OVER) {
            Expedition before = run;
            RunOptions options = expedition_options(&run, test_content());
            const RunOption *any = &options.list[rng_between(&rng, 0, options.count > 0 ? options.count - 1 : 0)];
            if (i % 2 == 1 && options.count > 0 && !any->is_out_of_reach) {
                expedition_take(&run, test_content(), any);
                run.party[0] = levelled_creature(content_species(test_content(), run.party[0].species), LEVEL_MAX);
            } else {
                wayfare_step(&player, &run);
            }
            check_is_sound(&run, &before);
        }
        assert_true(run.is_endless ? run.result == RUN_LOST : run.stage <= LAP_STAGES);
        farthest = run.stage > farthest ? run.stage : farthest;
        won += run.result == RUN_WON;
    }
    assert_true(farthest > LAP_STAGES && won >= 6);
}

static Content *load_with(const char *path, const char *text, Problem *problem) {
    return content_load((ContentFiles){&(ContentFile){path, {(const uint8_t *)text, strlen(text)}}, 1}, problem);
}

TEST(a_run_outlives_a_charm_that_the_host_removes) {
    Problem problem;
    Content *content =
        load_with("expedition/more.txt", "CHARM: Acorn | Acorn | Luck.\r\nBends: Attack 5 | harm -5\r\n", &problem);
    assert_non_null(content);
    const Charm *acorn = &content->wayside.charms[0];
    assert_int_equal(acorn->amounts[CHARM_HARM], -5);
    Expedition run = arrive_at(STOP_REST, "removal");
    run.charms[run.charm_count++] = acorn->id;
    run.charms[run.charm_count++] = charm_called("whetstone")->id;
    run.party[0].species = SPECIES_NUMBER_MAX;
    expedition_reconcile(&run, test_content());
    assert_true(run.charm_count == 1 && run.party_count == 1 && run.phase == RUN_AT_STOP);
    assert_int_equal(expedition_bend(&run, test_content(), CHARM_HARM), 0);
    content_free(content);
}

TEST(a_mistake_in_a_file_is_named) {
    static const char *const rows[][3] = {
        {"expedition/a.txt", "charm: whetstone | A | B.", "a.txt:1: there is already one of these called 'whetstone'"},
        {"expedition/a.txt", "charm: a | A | B.\nbends: glow 9", "a.txt:2: glow"},
        {"expedition/a.txt", "charm: a | A | B.\ntraits: stubborn", "cannot lend the trait 'stubborn'"},
        {"expedition/a.txt", "keeper: a | A | B.\ngives: charm", "'gives' line does not belong"},
        {"expedition/a.txt", "keeper: a | A | B.", "'a' needs a 'types' line"},
        {"expedition/a.txt", "hollow: a | A | B.", "'a' needs exactly one 'monsters' line"},
        {"expedition/a.txt", "bargain: a | A | B.\ntakes: burden whetstone", "there is no burden 'whetstone'"},
        {"expedition/people.txt", "# Nobody.", "people.txt:1: expeditions need at least one trainer"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Problem problem;
        assert_null(load_with(rows[i][0], rows[i][1], &problem));
        assert_contains(problem.text, rows[i][2]);
    }
}

RUN_TESTS(cmocka_unit_test(a_seed_is_read_as_people_type_it_and_a_date_names_its_day),
          cmocka_unit_test(a_days_paths_are_the_same_on_every_machine),
          cmocka_unit_test(the_keepers_share_out_the_year),
          cmocka_unit_test(wounds_carry_over_a_lantern_is_spent_and_a_catch_joins),
          cmocka_unit_test(a_lost_hollow_hurts_but_a_lost_battle_ends_the_run),
          cmocka_unit_test(a_pedlar_sells_each_ware_once_to_those_who_can_pay),
          cmocka_unit_test(a_charm_bends_the_rules_for_its_own_team_alone),
          cmocka_unit_test(runs_keep_their_invariants_to_the_end),
          cmocka_unit_test(a_run_outlives_a_charm_that_the_host_removes),
          cmocka_unit_test(a_mistake_in_a_file_is_named))
