// The parsers, given one sound file of each kind with one edit at a time.
#include "tests/support/specimens.h"

#include <stdlib.h>
#include <string.h>

typedef enum Kind { SPECIES, FIGURE, TILES, MAP, MONSTER, KIND_COUNT } Kind;
enum { TEXT_SIZE = 2048 };

static const char *const paths[] = {"species/test-newt.txt", "figures/test-newt.txt", "tiles/test.txt",
                                    "maps/test-fen.txt", "monsters/test-newt.txt"};

static const char *const sound[] = {
    [SPECIES] = "number: 950\n"
                "name: Test Newt\n"
                "types: water ghost\n"
                "base_hp: 31\n"
                "base_attack: 32\n"
                "base_defense: 33\n"
                "speed: 34\n"
                "catch_rate: 35\n"
                "weight_kg: 99.9\n"
                "female_percent: none\n"
                "normal: Drip | water | 40 | It drips: slowly.\n"
                "special: Wail | ghost | 70 | It wails.\n"
                "# A comment.\n"
                "lore: Damp.\n",
    [FIGURE] = "colour: a | c8643c\n"
               "colour: A | 0000ff\n"
               "grid:\n"
               ".aA\n"
               "a\n",
    [TILES] = "tile: test-moss\n"
              "ground: wild\n"
              "looks: [╿ ] [|]]\n"
              "ascii: [ |]\n"
              "ink: 7fa868\n"
              "paper: 1c3028\n"
              "light: 3\n"
              "tile: test-wall\n"
              "ground: solid\n"
              "looks: [##]\n"
              "ascii: [##]\n"
              "ink: 000001\n"
              "paper: 000002\n",
    [MAP] = "name: Test Fen\n"
            "lodge: 1 0\n"
            "legend: . | test-moss\n"
            "legend: # | test-wall\n"
            "exit: 3 1 | test-fen | 2 0\n"
            "encounter_percent: 12\n"
            "wild: test-newt | 2 4 | 40\n"
            "person: 0 1 | sign | Post\n"
            "says: Keep out.\n"
            "grid:\n"
            "#...\n"
            "....\n",
    [MONSTER] = "name: Dire Newt\n"
                "life: 41\n"
                "bite_percent: 42\n"
                "attack: Nip | It nips.\n",
};

typedef struct Folder {
    char texts[KIND_COUNT][TEXT_SIZE];
} Folder;

static Folder sound_folder(void) {
    Folder folder;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        text_copy(folder.texts[kind], TEXT_SIZE, sound[kind]);
    }
    return folder;
}

// Replaces every `from`, and counts them.
static int replace(char *text, const char *from, const char *to) {
    int count = 0;
    for (char *at = strstr(text, from); at; at = strstr(at + strlen(to), from), count++) {
        char rest[TEXT_SIZE];
        text_copy(rest, sizeof rest, at + strlen(from));
        text_format(at, TEXT_SIZE - (size_t)(at - text), "%s%s", to, rest);
    }
    return count;
}

static Content *load(const Folder *folder, Problem *problem) {
    ContentFile files[KIND_COUNT];
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        files[kind] = text_file(paths[kind], folder->texts[kind]);
    }
    return content_load((ContentFiles){files, KIND_COUNT}, problem);
}

static void check_species(const Species *newt) {
    assert_string_equal(newt->name, "Test Newt");
    assert_int_equal(newt->type_count, 2);
    assert_true(newt->types[0] == TYPE_WATER && newt->types[1] == TYPE_GHOST);
    const int values[] = {newt->base.hp,    newt->base.attack, newt->base.defense, newt->speed,
                          newt->catch_rate, newt->weight_hg,   newt->normal.power, newt->special.power};
    assert_memory_equal(values, ((int[]){31, 32, 33, 34, 35, 999, 40, 70}), sizeof values);
    assert_int_equal(newt->female_percent, GENDERLESS);
    assert_string_equal(newt->normal.description, "It drips: slowly.");
    assert_string_equal(newt->special.name, "Wail");
    assert_string_equal(newt->lore, "Damp.");
    static const int pixels[2][3] = {{TRANSPARENT, 0xC8643C, 0x0000FF}, {0xC8643C, TRANSPARENT, TRANSPARENT}};
    for (int i = 0; i < 6; i++) {
        assert_int_equal(figure_pixel(newt->figure, i % 3, i / 3), pixels[i / 3][i % 3]);
    }
}

static void check_map(const Map *fen) {
    assert_string_equal(fen->name, "Test Fen");
    assert_true(fen->width == 4 && fen->height == 2 && fen->encounter_percent == 12);
    assert_int_equal(map_tile(fen, (Point){0, 0})->ground, GROUND_SOLID);
    const Tile *moss = map_tile(fen, (Point){1, 0});
    assert_true(moss->ground == GROUND_WILD && moss->ink == 0x7FA868 && moss->paper == 0x1C3028 && moss->light == 3);
    assert_string_equal(moss->looks[0], "╿ ");
    assert_string_equal(moss->looks[1], "|]");
    assert_string_equal(moss->ascii, " |");
    assert_true(point_equal(map_exit(fen, (Point){3, 1})->to.at, (Point){2, 0}));
    assert_memory_equal(fen->wild, (&(WildEntry){950, 2, 4, 40}), sizeof(WildEntry));
    assert_int_equal(map_person(fen, (Point){0, 1})->role, ROLE_SIGN);
    assert_string_equal(fen->people[0].scenes[0].pages[0], "Keep out.");
}

static void check_sound(const Folder *folder) {
    Problem problem;
    Content *content = load(folder, &problem);
    if (!content) {
        fail_msg("%s", problem.text);
        abort(); // cmocka does not declare that fail never returns
    }
    check_species(content_species(content, 950));
    check_map(content_map(content, "test-fen"));
    const MonsterKind *newt = content_monster(content, "test-newt");
    assert_true(newt->life == 41 && newt->blows == 0 && newt->strength == 0 && newt->bite_percent == 42);
    assert_string_equal(newt->attack.description, "It nips.");
    content_free(content);
}

TEST(sound_files_give_their_values) {
    Folder folder = sound_folder();
    check_sound(&folder);
}

TEST(line_endings_spacing_case_and_local_spellings_make_no_difference) {
    static const char *const edits[][2] = {
        {"\n", "\r\n"},     {"\n", "\r"},          {"\n", " \t\n\n\t  "}, {"\n", "\u00A0\n\u00A0"},
        {" | ", "\t|\t"},   {" | ", "|"},          {"e: ", "e\t:\t"},     {"water ghost", "Water,\tGHOST"},
        {"test-", "TEST-"}, {"name:", "NAME:"},    {"grid:", "Grid:"},    {"none", "None"},
        {"99.9", "99,9"},   {"c8643c", "#C8643C"}, {"colour", "color"},   {"Damp.\n", "Damp."},
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        Folder folder = sound_folder();
        int made = 0;
        for (Kind kind = 0; kind < KIND_COUNT; kind++) {
            made += replace(folder.texts[kind], edits[i][0], edits[i][1]);
        }
        assert_true(made > 0);
        check_sound(&folder);
    }
}

TEST(a_byte_order_mark_makes_no_difference) {
    Folder folder;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        text_format(folder.texts[kind], TEXT_SIZE, "\uFEFF%s", sound[kind]);
    }
    check_sound(&folder);
}

static void check_refusal(Content *content, const Problem *problem, const char *path, int line, const char *cause) {
    if (content) {
        content_free(content);
        fail_msg("Loaded, despite: %s", cause);
    }
    char place[96];
    text_format(place, sizeof place, "%s:%d: ", path, line);
    assert_contains(problem->text, place);
    assert_contains(problem->text, cause);
}

typedef struct Mistake {
    const char *from;
    const char *to;
    int line;
    const char *cause;
} Mistake;

// The files are given CRLF too, which must not disturb the count of lines.
static void check_mistakes(Kind kind, const Mistake *mistakes, int count) {
    for (const Mistake *mistake = mistakes; mistake < mistakes + count; mistake++) {
        Folder folder = sound_folder();
        assert_int_equal(replace(folder.texts[kind], mistake->from, mistake->to), 1);
        replace(folder.texts[kind], "\n", "\r\n");
        Problem problem;
        check_refusal(load(&folder, &problem), &problem, paths[kind], mistake->line, mistake->cause);
    }
}

TEST(a_mistake_in_a_species_names_file_line_and_cause) {
    static const Mistake mistakes[] = {
        {"speed: 34", "speed 34", 7, "expected 'key: value'"},
        {"speed:", "sped:", 7, "'sped' is not a key here"},
        {"speed:", "sp\033d:", 7, "'sp?d' is not a key here"},
        {"speed: 34", "base_hp: 34", 7, "'base_hp' is given twice"},
        {"speed: 34\n", "", 13, "'speed' is missing"},
        {"speed: 34", "speed:", 7, "speed is missing"},
        {"speed: 34", "speed: 34 35", 7, "'35' is more than this line takes"},
        {"rate: 35", "rate: 0", 8, "from 1 to 255, not '0'"},
        {"rate: 35", "rate: 256", 8, "from 1 to 255, not '256'"},
        {"950", "1", 1, "number 1 already belongs to"},
        {"Test Newt", "KILNIP", 2, "already called Kilnip"},
        {"Test Newt", "Thirteen wide", 2, "the limit is 12 columns"},
        {"Test Newt", "Caf\xE9", 2, "not UTF-8"},
        {"water ghost", "wter", 3, "ghost or dragon, not 'wter'"},
        {"water ghost", "water water", 3, "one type, or two different ones"},
        {"water ghost", "water ghost ice", 3, "one type, or two different ones"},
        {"99.9", "1,000", 9, "at most one decimal, not '1,000'"},
        {"99.9", "0", 9, "from 0.1 to 9999.9"},
        {"none", "101", 10, "0 to 100, or none"},
        {"| 70 | It wails.", "| 70", 12, "the attack's sentence is missing"},
        {"| 70", "| 201", 12, "from 1 to 200"},
        {"Damp.", "Damp.\nstarter: yes", 15, "one starter each"},
        {"# A comment.", "grows: test-none | level | 16", 13, "no species/test-none.txt"},
        {"# A comment.", "grows: test-newt | level | 16", 13, "does not go round"},
        {"# A comment.", "grows: kilnip | age | 16", 13, "level or friendship, not 'age'"},
        {"# A comment.", "grows: kilnip | level | 51", 13, "from 2 to 50"},
    };
    check_mistakes(SPECIES, mistakes, COUNT_OF(mistakes));
}

TEST(a_mistake_in_a_figure_names_file_line_and_cause) {
    static const Mistake mistakes[] = {
        {"c8643c", "c8643", 1, "six hexadecimal digits"},
        {"A |", "a |", 2, "already has 'a'"},
        {"A |", "* |", 2, "one letter or digit"},
        {"A |", "AB |", 2, "one ASCII character"},
        {".aA", ".aB", 4, "x = 2 is neither"},
        {".aA", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaa", 4, "at most 28 pixels wide"},
        {".aA\na\n", "", 3, "no rows"},
        {"grid:\n", "grid: ", 3, "'.aA' is more than this line takes"},
    };
    check_mistakes(FIGURE, mistakes, COUNT_OF(mistakes));
}

TEST(a_mistake_in_a_tile_names_file_line_and_cause) {
    static const Mistake mistakes[] = {
        {"tile: test-moss\n", "", 1, "begins with 'tile: NAME'"},
        {"test-wall", "test-moss", 8, "already a tile called test-moss"},
        {"test-wall", "test_wall", 8, "letters, digits and hyphens"},
        {"wild", "soft", 2, "open, solid or wild"},
        {"[╿ ]", "[火 ]", 3, "two one-column characters"},
        {"looks: [##]", "looks: [#", 10, "two one-column characters"},
        {"[ |]", "[ ╿]", 4, "ASCII characters only"},
        {"light: 3", "light: 9", 7, "from 0 to 8"},
        {"ink: 7fa868\n", "", 7, "'ink' is missing"},
        {"paper: 000002\n", "", 12, "'paper' is missing"},
    };
    check_mistakes(TILES, mistakes, COUNT_OF(mistakes));
}

TEST(manners_outfits_and_roamers_have_defaults_that_a_line_overrides) {
    static const struct {
        const char *from;
        const char *to;
        Kind kind;
        Manner manner;
        Outfit outfit;
        int roamers;
    } cases[] = {
        {"sign | Post", "sign | Old Post", MAP, MANNER_DRAWN, OUTFIT_PLAIN, 1},
        {"sign | Post", "villager | Old Post", MAP, MANNER_DRAWN, OUTFIT_ELDER, 1},
        {"sign | Post", "villager | Old Post\nsells: plain", MAP, MANNER_DRAWN, OUTFIT_SELLER, 1},
        {"sign | Post", "trainer | Keeper Post", MAP, MANNER_DRAWN, OUTFIT_KEEPER, 1},
        {"sign | Post", "trainer | Keeper Post\nOutfit: Plain", MAP, MANNER_DRAWN, OUTFIT_PLAIN, 1},
        {"percent: 12", "percent: 0", MAP, MANNER_DRAWN, OUTFIT_PLAIN, 0},
        {"percent: 12", "percent: 0\nroamers: 2", MAP, MANNER_DRAWN, OUTFIT_PLAIN, 2},
        {"percent: 12", "percent: 12\nroamers: 0", MAP, MANNER_DRAWN, OUTFIT_PLAIN, 0},
        {"percent: 12", "percent: 12\nroamers: 8", MAP, MANNER_DRAWN, OUTFIT_PLAIN, 4}, // all that there is room for
        {"lore:", "manner: curious\nlore:", SPECIES, MANNER_CURIOUS, OUTFIT_PLAIN, 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Folder folder = sound_folder();
        Problem problem;
        assert_int_equal(replace(folder.texts[cases[i].kind], cases[i].from, cases[i].to), 1);
        Content *content = load(&folder, &problem);
        assert_non_null(content);
        assert_int_equal(content_species(content, 950)->manner, cases[i].manner);
        assert_int_equal(content_map(content, "test-fen")->people[0].outfit, cases[i].outfit);
        assert_int_equal(content_map(content, "test-fen")->roamer_count, cases[i].roamers);
        content_free(content);
    }
}

TEST(a_mistake_in_a_map_names_file_line_and_cause) {
    static const Mistake mistakes[] = {
        {"lodge: 1 0", "start: 1 0", 2, "the start is already on"},
        {"lodge: 1 0", "lodge: 0 0", 2, "off the map, solid"},
        {"test-wall", "test-none", 4, "no tile called test-none"},
        {"legend: #", "legend: .", 4, "already has '.'"},
        {"exit: 3 1", "exit: 0 0", 5, "nobody can stand on this exit"},
        {"test-fen", "test-none", 5, "no maps/test-none.txt"},
        {"| 2 0", "| 0 1", 5, "0 1 on test-fen is off the map, solid, an exit or taken"},
        {"encounter_percent: 12", "exit: 3 1 | test-fen | 1 1", 6, "already an exit there"},
        {"encounter_percent: 12", "roamers: 9", 6, "roamers must be a whole number from 0 to 8"},
        {"encounter_percent: 12", "outfit: keeper", 6, "'outfit' follows a 'person'"},
        {"says: Keep out.", "outfit: hat", 9, "plain, keeper, seller, child or elder"},
        {"test-newt", "test-none", 7, "no species/test-none.txt"},
        {"| 2 4", "| 4 2", 7, "the highest level must be a whole number from 4 to 50"},
        {"person: 0 1", "person: 9 1", 8, "this person is off the map"},
        {"says: Keep out.\n", "", 8, "needs a 'says' line"},
        {"person: 0 1 | sign | Post\n", "", 8, "'says' follows a 'person'"},
        {"says: Keep out.", "person: 0 1 | sign | Twin", 9, "Post already stands there"},
        {"grid:\n", "grid: ", 10, "'#...' is more than this line takes"},
        {"\n....", "\n...", 12, "this row has 3 tiles, but the first has 4"},
        {"\n....", "\n.?..", 12, "x = 1 is not in the legend"},
    };
    check_mistakes(MAP, mistakes, COUNT_OF(mistakes));
}

TEST(a_mistake_in_a_monster_names_file_line_and_cause) {
    static const Mistake mistakes[] = {
        {"Dire Newt", "Fifteen columns", 1, "the limit is 14 columns"},
        {"41", "0", 2, "from 1 to 999"},
        {"life: 41", "blows: 21", 2, "from 1 to 20"},
        {"42", "101", 3, "from 1 to 100"},
        {"life: 41\n", "", 3, "either 'life' or 'blows'"},
        {"41", "41\nblows: 2", 5, "either 'life' or 'blows'"},
        {"bite_percent: 42\n", "", 3, "either 'strength' or 'bite_percent'"},
        {"42", "42\nstrength: 2", 5, "either 'strength' or 'bite_percent'"},
        {" | It nips.", "", 4, "the attack's sentence is missing"},
    };
    check_mistakes(MONSTER, mistakes, COUNT_OF(mistakes));
}

#define DUEL "\nduel: orc | mage | 1"

TEST(a_mistake_in_a_contest_names_file_line_and_cause) {
    static const Mistake mistakes[] = {
        {"encounter_percent: 12", DUEL, 7, "'duel' follows a 'person'"},
        {"out.", "out.\nduel: gnome | mage | 1", 10, "halfling or orc, not 'gnome'"},
        {"out.", "out.\nduel: orc | bard | 1", 10, "warrior or ranger, not 'bard'"},
        {"out.", "out.\nduel: orc | mage | 21", 10, "from 1 to 20"},
        {"out.", "out." DUEL DUEL DUEL DUEL DUEL DUEL DUEL, 16, "at most 6 fights"},
        {"out.", "out.\nmonsters: abreast | test-newt", 10, "in-turn or together"},
        {"out.", "out.\npart: 1 | leads", 10, "must follow a 'monsters' line"},
        {"out.", "out.\nmonsters: in-turn | wick-rat\npart: 2 | leads", 11, "from 1 to 1, not '2'"},
        {"out.", "out.\nmonsters: in-turn | wick-rat\npart: 1", 11, "each term is missing"},
        {"out.", "out.\nmonsters: in-turn | wick-rat\npart: 1 | tempo .!", 11, "not 'tempo'"},
        {"out.", "out.\nmonsters: in-turn | wick-rat\npart: 1 | pace ...", 11, "'!' for a blow"},
        {"out.", "out.\nmonsters: in-turn | wick-rat\npart: 1 | pace ........!", 11, "up to 8 rounds"},
        {"out.", "out.\nmonsters: in-turn | wick-rat\npart: 1 | pace .! | alone ..!", 11, "must be faster"},
        {"out.", "out.\nmonsters: in-turn | wick-rat\npart: 1 | alone ! | wounded !", 11, "quickens once"},
        {"out.", "out.\nally: orc mage | Tam", 10, "must follow a 'monsters' line"},
        {"out.", "out.\nmonsters: in-turn | wick-rat\nally: orc mage", 11, "the ally's name is missing"},
        {"out.", "out.\nstage: moon", 10, "not 'moon'"},
        {"out.", "out.\nshows: sunset", 10, "not 'sunset'"},
        {"out.", "out.\nshows: sunrise" DUEL, 8, "cannot also offer a fight"},
        {"out.", "out.\nmonsters: together", 10, "a monster is missing"},
        {"out.", "out.\nmonsters: in-turn | test-none", 10, "no monsters/test-none.txt"},
        {"out.", "out.\nmonsters: in-turn | wick-rat wick-rat wick-rat wick-rat wick-rat", 10, "at most 4 monsters"},
    };
    check_mistakes(MAP, mistakes, COUNT_OF(mistakes));
}

TEST(a_mistake_in_a_whole_file_or_the_chart_names_file_line_and_cause) {
    const struct {
        ContentFile file;
        int line;
        const char *cause;
    } cases[] = {
        {text_file("notes/test.txt", ""), 1, "content goes in species/"},
        {text_file("maps/test fen.txt", sound[MAP]), 1, "the file's name must be"},
        {{"maps/test.txt", {(const uint8_t *)"\xFF\xFEn\0a\0", 6}}, 1, "UTF-16"},
        {{"maps/test.txt", {0}}, 1, "'name' is missing"},
        {text_file(paths[SPECIES], sound[SPECIES]), 14, "figures/test-newt.txt, is missing"},
        {text_file(paths[MONSTER], sound[MONSTER]), 4, "figures/test-newt.txt, is missing"},
        {text_file("types.txt", "type: ice | burn\ntype: ice | burn"), 2, "ice is given twice"},
        {text_file("types.txt", "type: water | burn"), 1, "poison needs a line"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Problem problem;
        Content *content = content_load((ContentFiles){&cases[i].file, 1}, &problem);
        check_refusal(content, &problem, cases[i].file.path, cases[i].line, cases[i].cause);
    }
}

TEST(an_added_file_replaces_the_built_in_one_with_its_path_and_changes_the_hash) {
    ContentFile file = text_file("Figures/Kilnip.txt", sound[FIGURE]);
    Problem problem;
    Content *content = content_load((ContentFiles){&file, 1}, &problem);
    assert_non_null(content);
    assert_int_equal(content->starters[STARTER_FIRE]->figure->width, 3);
    assert_int_equal(content->figure_count, test_content()->figure_count);
    assert_string_not_equal(content->hash, test_content()->hash);
    content_free(content);
}

RUN_TESTS(cmocka_unit_test(manners_outfits_and_roamers_have_defaults_that_a_line_overrides),
          cmocka_unit_test(sound_files_give_their_values),
          cmocka_unit_test(line_endings_spacing_case_and_local_spellings_make_no_difference),
          cmocka_unit_test(a_byte_order_mark_makes_no_difference),
          cmocka_unit_test(a_mistake_in_a_species_names_file_line_and_cause),
          cmocka_unit_test(a_mistake_in_a_figure_names_file_line_and_cause),
          cmocka_unit_test(a_mistake_in_a_tile_names_file_line_and_cause),
          cmocka_unit_test(a_mistake_in_a_map_names_file_line_and_cause),
          cmocka_unit_test(a_mistake_in_a_monster_names_file_line_and_cause),
          cmocka_unit_test(a_mistake_in_a_contest_names_file_line_and_cause),
          cmocka_unit_test(a_mistake_in_a_whole_file_or_the_chart_names_file_line_and_cause),
          cmocka_unit_test(an_added_file_replaces_the_built_in_one_with_its_path_and_changes_the_hash))
