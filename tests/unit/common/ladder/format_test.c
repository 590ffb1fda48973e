// Formats as content, the teams that they deal, and how well the computer picks. It prints the rate that it measures.
#include "common/fight/matchup.h"
#include "common/fight/seating.h"
#include "tests/support/test.h"

#include <stdlib.h>

#define HEAD "name: Cup\nabout: A cup.\nteam: 4\nparty: 3\n"

static Content *load_with(const char *path, const char *text, Problem *problem) {
    return content_load((ContentFiles){&(ContentFile){path, bytes_of_text(text)}, 1}, problem);
}

static void expect_mistake(const char *path, const char *text, const char *cause) {
    Problem problem;
    assert_null(load_with(path, text, &problem));
    assert_contains(problem.text, path);
    assert_contains(problem.text, cause);
}

// Empty if the format takes the team.
static Problem verdict_on(const Format *format, const char *first, const char *second) {
    const Species *species[] = {test_species(first), test_species(second)};
    Problem problem = {""};
    format_check_team(format, (TeamMember[]){{species[0], species[0]->name}, {species[1], species[1]->name}}, 2,
                      &problem);
    return problem;
}

TEST(a_hosts_format_can_narrow_or_widen_the_rules) {
    Problem problem;
    Content *content =
        load_with("formats/cup.txt", HEAD "STAGES: First\r\ntypes: fire water\nbanned: ewerling\n", &problem);
    const Format *cup = content_format(content, "cup");
    assert_contains(verdict_on(cup, "kilnip", "kilnarch").text, "Kilnarch has grown");
    assert_contains(verdict_on(cup, "kilnip", "thatchet").text, "Thatchet has none of the types");
    assert_contains(verdict_on(cup, "kilnip", "ewerling").text, "Ewerling is banned");
    content_free(content);
    content = load_with("formats/cup.txt", HEAD "rarities: 1\nrepeats: yes\n", &problem);
    cup = content_format(content, "cup");
    assert_string_equal(verdict_on(cup, "kilnip", "kilnip").text, "");
    assert_string_equal(verdict_on(cup, "kilnip", "orrowl").text, "");
    assert_contains(verdict_on(cup, "knellow", "orrowl").text, "Orrowl is one rarity more");
    content_free(content);
}

TEST(a_mistake_in_a_format_or_its_reserves_is_named) {
    expect_mistake("formats/cup.txt", "name: Cup\nabout: A cup.\nteam: 2\nparty: 3\n",
                   "cannot be picked from a team of 2");
    expect_mistake("formats/cup.txt", HEAD "banned: nobody\n", "there is no species 'nobody'");
    expect_mistake("formats/cup.txt", HEAD "types: fire\nstages: final\n", "and needs 8");
    expect_mistake("parties/big.txt",
                   "name: Big\nadvice: Big.\nspecies: kilnip kilnip kilnip kilnip\nreserves: kilnip kilnip ewerling\n",
                   "'ewerling' is more than this line takes");
}

TEST(every_ready_made_team_may_enter_the_ladder) {
    const Content *content = test_content();
    for (const PresetParty *preset = content->presets; preset < content->presets + content->preset_count; preset++) {
        TeamMember members[TEAM_SPECIES_MAX];
        Problem problem;
        for (int i = 0; i < PARTY_MAX + preset->reserve_count; i++) {
            members[i] = (TeamMember){content_species(content, preset->species[i]), preset->name};
        }
        if (!format_check_team(content_format(content, LADDER_FORMAT), members, PARTY_MAX + preset->reserve_count,
                               &problem)) {
            fail_msg("%s", problem.text);
        }
    }
}

TEST(dealt_teams_are_final_stages_without_a_type_or_species_twice) {
    const Content *content = test_content();
    Rng rng = rng_from_seed(1);
    SpeciesSet ever = {0};
    for (int deal = 0; deal < 200; deal++) {
        SpeciesList teams[2];
        SpeciesSet dealt = {0};
        deal_teams(content, content_format(content, "quick"), &rng, teams);
        for (const SpeciesList *team = teams; team < teams + 2; team++) {
            TypeSet held = 0;
            for (int i = 0; i < team->count; i++) {
                const Species *species = content_species(content, team->species[i]);
                TypeSet types = type_set_of(species->types[0]) | type_set_of(species->types[species->type_count - 1]);
                assert_false(species->is_rare || species->growth.into || (held & types) != 0);
                held |= types;
                species_set_add(&dealt, species->number);
                species_set_add(&ever, species->number);
            }
        }
        assert_int_equal(species_set_count(&dealt), 2 * PARTY_MAX);
    }
    assert_true(species_set_count(&ever) >= 65);
}

static SpeciesList any_final_stages(int count, Rng *rng) {
    const Content *content = test_content();
    SpeciesList team = {0};
    while (team.count < count) {
        const Species *species = content->species[rng_between(rng, 0, content->species_count - 1)];
        if (!species->is_rare && !species->growth.into && !species_list_has(&team, species->number)) {
            team.species[team.count++] = species->number;
        }
    }
    return team;
}

// The second side picks at random.
static bool first_wins(const SpeciesList teams[static 2], Rng *rng) {
    const Content *content = test_content();
    Fight fight = fight_create(FIGHT_BATTLE, rng);
    Happenings happenings = {0};
    for (TeamId team = 0; team < TEAM_COUNT; team++) {
        SeatId seat = fight_seat_computer(&fight, team, CONTROLLER_GREEDY, "");
        fight_show_team(&fight, seat, &teams[team], content_format(content, LADDER_FORMAT), content);
    }
    fight.seats[SEAT_SECOND].controller = CONTROLLER_PLAYER;
    fight_begin(&fight, content, &happenings);
    while (fight.match.pick_step > 0) {
        Choices choices = fight_choices(&fight, content, SEAT_SECOND, &(Pack){0});
        Choice pick = choices.list[rng_between(rng, 0, choices.count - 2)]; // the last is to forfeit
        assert_int_equal(fight_choose(&fight, content, SEAT_SECOND, pick, &(Pack){0}, &happenings), REFUSAL_NONE);
    }
    fight.seats[SEAT_SECOND].controller = CONTROLLER_GREEDY;
    do {
        happenings.count = 0;
    } while (fight_continue(&fight, content, &happenings));
    return fight_verdict(&fight) == VERDICT_FIRST_WON;
}

TEST(the_computers_picks_beat_blind_ones) {
    enum { BATTLES = 1000 };
    Rng rng = rng_from_seed(1);
    int won = 0;
    for (int i = 0; i < BATTLES; i++) {
        SpeciesList teams[2];
        teams[0] = any_final_stages(TEAM_SPECIES_MAX, &rng);
        teams[1] = any_final_stages(TEAM_SPECIES_MAX, &rng);
        won += first_wins(teams, &rng);
    }
    print_message("The computer's picks beat blind ones in %d of %d.\n", won, BATTLES);
    assert_true(won > BATTLES * 54 / 100);
}

static int type_lead(const SpeciesList teams[static 2]) {
    int total = 0;
    for (int i = 0; i < teams[0].count; i++) {
        for (int j = 0; j < teams[1].count; j++) {
            total += matchup_edge(content_species(test_content(), teams[0].species[i]),
                                  content_species(test_content(), teams[1].species[j]));
        }
    }
    return abs(total);
}

TEST(dealt_teams_are_far_more_even_by_type_than_random_ones) {
    Rng rng = rng_from_seed(2);
    int dealt = 0;
    int drawn = 0;
    for (int pair = 0; pair < 200; pair++) {
        SpeciesList teams[2];
        teams[0] = any_final_stages(PARTY_MAX, &rng);
        teams[1] = any_final_stages(PARTY_MAX, &rng);
        drawn += type_lead(teams);
        deal_teams(test_content(), content_format(test_content(), "quick"), &rng, teams);
        dealt += type_lead(teams);
    }
    assert_true(4 * dealt < drawn);
}

RUN_TESTS(cmocka_unit_test(a_hosts_format_can_narrow_or_widen_the_rules),
          cmocka_unit_test(a_mistake_in_a_format_or_its_reserves_is_named),
          cmocka_unit_test(every_ready_made_team_may_enter_the_ladder),
          cmocka_unit_test(dealt_teams_are_final_stages_without_a_type_or_species_twice),
          cmocka_unit_test(the_computers_picks_beat_blind_ones),
          cmocka_unit_test(dealt_teams_are_far_more_even_by_type_than_random_ones))
