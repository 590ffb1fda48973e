// The formats, the survey and a player's progress, on a story of two maps with one edit at a time.
#include "common/story/progress.h"
#include "common/story/survey.h"
#include "tests/support/specimens.h"

#include <string.h>

typedef enum File { YARD, LOFT, REGION, TILES, FILE_COUNT } File;

#define TILE(ground) "tile: test-" ground "\nground: " ground "\nlooks: [..]\nascii: [..]\nink: 111111\npaper: 222222\n"

static const char *const paths[] = {"maps/yard.txt", "maps/loft.txt", "story/farm.txt", "tiles/test.txt"};

static const char *const sound[] = {
    [YARD] = "name: Yard\n"
             "lodge: 1 0\n"
             "legend: . | test-open\n"
             "exit: 4 0 | loft | 1 0\n"
             "person: 0 0 | trainer | Ann\n"
             "scene: !key\n"
             "says: Fight me.\n"
             "battle: keen | kilnip 5 rival 6\n"
             "sets: key\n"
             "scene: key lit\n"
             "says: How bright.\n"
             "scene:\n"
             "says: Go up.\n"
             "person: 2 0 | barrier | Gloom\n"
             "when: !key\n"
             "says: No way.\n"
             "grid:\n"
             ".....\n",
    [LOFT] = "name: Loft\n"
             "region: farm\n"
             "legend: . | test-open\n"
             "legend: # | test-solid\n"
             "exit: 0 0 | yard | 3 0\n"
             "person: 3 0 | villager | Bo\n"
             "says: Look.\n"
             "meet: ewerling 4\n"
             "sets: lit\n"
             "grid:\n"
             "....#.\n",
    [REGION] = "order: 7\n"
               "name: Farm\n"
               "home: yard\n"
               "beacon: lit\n"
               "goal: key | Beat Ann.\n"
               "quest: key lit | Look about.\n"
               "goal: lit | Find Bo.\n",
    [TILES] = TILE("open") TILE("solid"),
};

typedef struct Edit {
    File file;
    const char *from;
    const char *to;
    const char *complaint;
} Edit;

static const Edit no_edit = {YARD, "", "", ""};

// Added maps and regions come last, so the built-in ones can be cut away.
static Content *load(Edit edit, Problem *problem) {
    const char *text = sound[edit.file];
    const char *at = strstr(text, edit.from);
    assert_non_null(at);
    char edited[1024];
    text_format(edited, sizeof edited, "%.*s%s%s", (int)(at - text), text, edit.to, at + strlen(edit.from));
    ContentFile files[FILE_COUNT];
    for (File file = 0; file < FILE_COUNT; file++) {
        files[file] = text_file(paths[file], file == edit.file ? edited : sound[file]);
    }
    Content *content = content_load((ContentFiles){files, FILE_COUNT}, problem);
    if (content) {
        content->maps += content->map_count - 2;
        content->map_count = 2;
        content->regions[0] = content->regions[content->region_count - 1];
        content->region_count = 1;
        content->start = map_place(&content->maps[YARD], (Point){1, 0});
    }
    return content;
}

static Content *must_load(Edit edit) {
    Problem problem;
    Content *content = load(edit, &problem);
    if (!content) {
        fail_msg("%s", problem.text);
        abort();
    }
    return content;
}

static const FlagSet *flags_of(const char *const names[]) {
    static FlagSet flags;
    flags.count = 0;
    for (; *names; names++) {
        flags_add(&flags, name_hash(*names));
    }
    return &flags;
}
#define FLAGS(...) flags_of((const char *const[]){__VA_ARGS__, NULL})

TEST(a_sound_story_passes_and_yields_what_is_met_but_not_what_is_battled) {
    Content *content = must_load(no_edit);
    SpeciesSet obtainable;
    assert_true(survey_content(content, &obtainable, &(Problem){0}));
    assert_true(species_set_has(&obtainable, test_species("ewerling")->number));
    assert_true(species_set_has(&obtainable, test_species("ewerling")->growth.into->number));
    assert_false(species_set_has(&obtainable, test_species("kilnip")->number));
    content_free(content);
}

TEST(the_survey_names_what_could_never_be_reached_or_finished) {
    static const Edit edits[] = {
        {YARD, "exit: 4 0 | loft | 1 0\n", "person: 4 0 | sign | Lamp\nsays: Lit.\nsets: lit\n",
         "maps/loft.txt: no player can ever reach this map."},
        {LOFT,
         "grid:", "person: 5 0 | villager | Cy\nsays: Help.\ngrid:", "maps/loft.txt: no player can ever reach Cy."},
        {LOFT, "exit: 0 0 | yard | 3 0\n", "", "maps/loft.txt: there is no way back from here to the start."},
        {YARD, "scene: key lit", "scene: key lost", "maps/yard.txt: Ann tests the flag lost, which nothing sets."},
        {YARD, "when: !key", "when: !lost", "maps/yard.txt: Gloom tests the flag lost, which nothing sets."},
        {YARD, "when: !key", "when: !lit", "story/farm.txt: no player can ever get the flag lit."},
        {YARD,
         "grid:", "sight: 2 | Dark. | lost\ngrid:", "maps/yard.txt: a sight tests the flag lost, which nothing sets."},
        {LOFT,
         "grid:", "guise: . | # | lost\ngrid:", "maps/loft.txt: a guise tests the flag lost, which nothing sets."},
        {REGION, "goal: key", "goal: lost", "story/farm.txt: no player can ever get the flag lost."},
        {REGION, "quest: key", "quest: lost", "story/farm.txt: no player can ever get the flag lost."},
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        Content *content = must_load(edits[i]);
        Problem problem;
        assert_false(survey_content(content, &(SpeciesSet){0}, &problem));
        assert_string_equal(problem.text, edits[i].complaint);
        content_free(content);
    }
}

TEST(a_mistake_names_its_file_and_line) {
    static const Edit edits[] = {
        {YARD, "scene: !key", "scene: a b c d e", "maps/yard.txt:6: there are at most 4 flags"},
        {YARD, "scene: !key", "scene: k_y", "maps/yard.txt:6: a flag must be"},
        {YARD, "keen", "sly", "maps/yard.txt:8: how they play must be random, greedy, gentle, keen or master"},
        {YARD, "kilnip", "nobody", "maps/yard.txt:8: there is no species/nobody.txt"},
        {YARD, "rival 6", "rival 0", "maps/yard.txt:8: its level must be"},
        {YARD, "rival 6", "rival 6 rival 6 rival 6 rival 6", "maps/yard.txt:8: there are at most 4 creatures"},
        {YARD, "sets: key", "sets: key\nsets: lit", "maps/yard.txt:10: a scene sets one flag"},
        {YARD, "scene: key lit", "scene:", "maps/yard.txt:12: this scene would never play"},
        {YARD, "scene:\n", "scene: key\n", "maps/yard.txt:5: this person's last scene must have no condition"},
        {YARD, "says: How bright.\n", "", "maps/yard.txt:5: each of this person's scenes needs a 'says'"},
        {YARD, "Go up.", "Go up.\ncoins: 5", "maps/yard.txt:5: this person's gift needs a 'sets'"},
        {YARD, "Go up.", "Go up.\nsells: dew star", "maps/yard.txt:14: a star lantern is earned, never sold"},
        {YARD, "Go up.", "Go up.\ncurio: Nail | Bent.",
         "maps/yard.txt:5: this person's curio needs a scene with a 'sets'"},
        {YARD, "sets: key", "sets: key\ncurio: Nail | Bent.", "maps/yard.txt:5: this person's curio needs"},
        {YARD, "sets: key", "shares: key", "maps/yard.txt:5: a scene that 'shares' a flag can offer no fight"},
        {YARD, "grid:", "sight: 13 | Dark.\ngrid:", "maps/yard.txt:17: how far one sees must be"},
        {YARD, "grid:", "sight: 2 | Dark.\nsight: 3 | Dim.\ngrid:", "maps/yard.txt:18: this sight would never hold"},
        {YARD, "grid:", "guise: . | #\ngrid:", "maps/yard.txt:17: a guise takes two symbols from the legend"},
        {LOFT, "ewerling", "rival", "maps/loft.txt:8: there is no species/rival.txt"},
        {LOFT, "farm", "town", "maps/loft.txt:2: there is no story/town.txt"},
        {REGION, "order: 7", "order: 9", "story/farm.txt:1: order must be a whole number from 1 to 8"},
        {REGION, "order: 7", "order: 1", "story/farm.txt:7: story/fen.txt already has order 1"},
        {REGION, " | Beat Ann.", "", "story/farm.txt:5: its line is missing"},
        {REGION, "home: yard", "home: loft", "story/farm.txt: its home, loft, is not a map with a lodge"},
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        Problem problem;
        assert_null(load(edits[i], &problem));
        assert_contains(problem.text, edits[i].complaint);
    }
}

TEST(flags_decide_the_scene_who_is_there_and_who_wants_a_fight) {
    Content *content = must_load(no_edit);
    const Map *yard = &content->maps[YARD];
    assert_string_equal(scene_of(yard->people, FLAGS("lit"))->pages[0], "Fight me.");
    assert_string_equal(scene_of(yard->people, FLAGS("key"))->pages[0], "Go up.");
    assert_string_equal(scene_of(yard->people, FLAGS("lit", "key"))->pages[0], "How bright.");
    assert_int_equal(people_absent(yard, FLAGS("lit")), 0);
    assert_int_equal(people_absent(yard, FLAGS("key")), people_set_of(1));
    assert_int_equal(people_eager(yard, FLAGS("lit")), people_set_of(0));
    assert_int_equal(people_eager(yard, FLAGS("key")), 0);
    content_free(content);
}

TEST(the_next_goal_follows_the_last_one_met_and_is_never_a_quest) {
    Content *content = must_load(no_edit);
    assert_string_equal(next_goal(content, &(FlagSet){0})->text, "Beat Ann.");
    assert_string_equal(next_goal(content, FLAGS("key"))->text, "Find Bo.");
    assert_null(next_goal(content, FLAGS("key", "lit")));
    content_free(content);
    const Content *valley = test_content();
    assert_string_equal(next_goal(valley, FLAGS("fen-keeper"))->done_by.name, "fen-hollow-1");
    assert_ptr_equal(next_goal(valley, FLAGS("beacon-fen")), &valley->regions[1].tasks[0]);
}

TEST(a_flags_stored_form_never_changes) {
    assert_int_equal(name_hash("foobar"), 0xbf9cf968U >> 1U); // FNV-1a's published value
}

RUN_TESTS(cmocka_unit_test(a_sound_story_passes_and_yields_what_is_met_but_not_what_is_battled),
          cmocka_unit_test(the_survey_names_what_could_never_be_reached_or_finished),
          cmocka_unit_test(a_mistake_names_its_file_and_line),
          cmocka_unit_test(flags_decide_the_scene_who_is_there_and_who_wants_a_fight),
          cmocka_unit_test(the_next_goal_follows_the_last_one_met_and_is_never_a_quest),
          cmocka_unit_test(a_flags_stored_form_never_changes))
