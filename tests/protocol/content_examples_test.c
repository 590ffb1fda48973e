// The examples in docs/content.md and docs/story.md pass `lanternwild-server check`, by section and all together.
//
// An example is an indented block. Its first line is "# PATH" if it is a whole file, or "# Add to PATH" if it goes
// above the grid in a copy of a built-in map.
#include "common/base/text.h"
#include "tests/harness/outsider.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define INDENT "    "
#define WHOLE_FILE "# "
#define ADDITION "# Add to "

enum { EXAMPLES_MAX = 32, EXAMPLE_SIZE = 2048 };

typedef struct Example {
    int section;
    char text[EXAMPLE_SIZE];
} Example;

typedef struct Examples {
    Example items[EXAMPLES_MAX];
    int count;
    int sections;
} Examples;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void gather(Examples *examples, const char *path) {
    FILE *page = fopen(path, "r");
    assert_non_null(page);
    Example *example = NULL;
    char line[EXAMPLE_SIZE];
    while (fgets(line, sizeof line, page)) {
        assert_false(starts_with(line, "```")); // a fenced example would go unchecked
        examples->sections += starts_with(line, "## ");
        if (!starts_with(line, INDENT)) {
            example = NULL;
            continue;
        }
        if (!example) {
            assert_true(examples->count < EXAMPLES_MAX);
            example = &examples->items[examples->count++];
            example->section = examples->sections;
        }
        size_t used = strlen(example->text);
        assert_true(used + strlen(line) < sizeof example->text);
        text_copy(example->text + used, sizeof example->text - used, line + strlen(INDENT));
    }
    assert_int_equal(fclose(page), 0);
}

static const Examples *manuals_examples(void) {
    static Examples examples;
    if (examples.count == 0) {
        gather(&examples, TESTS_FOLDER "/../docs/content.md");
        gather(&examples, TESTS_FOLDER "/../docs/story.md");
    }
    assert_true(examples.count > 0);
    return &examples;
}

static void add_to_map(const Path *content, const char *name, const char *lines) {
    Path copy = path_join(content->text, name);
    Path source = access(copy.text, F_OK) == 0 ? copy : path_join(TESTS_FOLDER "/../common/data", name);
    FILE *file = fopen(source.text, "r");
    assert_non_null(file);
    char *map = NULL;
    size_t capacity = 0;
    assert_true(getdelim(&map, &capacity, '\0', file) > 0);
    assert_int_equal(fclose(file), 0);

    const char *grid = strstr(map, "\ngrid:");
    assert_non_null(grid);
    char *joined = NULL;
    assert_true(asprintf(&joined, "%.*s\n%s%s", (int)(grid - map), map, lines, grid) > 0);
    write_file(content, name, joined);
    free(joined);
    free(map);
}

static void place(const Path *content, const Example *example) {
    if (!starts_with(example->text, WHOLE_FILE)) {
        fail_msg("This example does not name its file:\n%s", example->text);
    }
    bool is_addition = starts_with(example->text, ADDITION);
    const char *start = example->text + strlen(is_addition ? ADDITION : WHOLE_FILE);
    Path name;
    text_format(name.text, sizeof name.text, "%.*s", (int)strcspn(start, "\n"), start);
    if (is_addition) {
        add_to_map(content, name.text, example->text);
    } else {
        write_file(content, name.text, example->text);
    }
}

static Captured expect_check_to_pass(const Path *content) {
    Finished checked = process_run((Launch){.arguments = ARGS(SERVER_PROGRAM, "check", content->text)});
    if (checked.status != 0) {
        fail_msg("%s%s", checked.out.text, checked.err.text);
    }
    return checked.out;
}

FOLDER_TEST(each_sections_examples_pass_by_themselves) {
    const Examples *examples = manuals_examples();
    for (int i = 0; i < examples->count; i++) {
        const Example *example = &examples->items[i];
        Path content;
        text_format(content.text, sizeof content.text, "%s/section-%d", server->folder.text, example->section);
        place(&content, example);
        if (i + 1 == examples->count || examples->items[i + 1].section != example->section) {
            expect_check_to_pass(&content);
        }
    }
}

FOLDER_TEST(all_the_examples_pass_together) {
    const Examples *examples = manuals_examples();
    Path content = path_join(server->folder.text, "content");
    for (int i = 0; i < examples->count; i++) {
        place(&content, &examples->items[i]);
    }
    char counted[32];
    text_format(counted, sizeof counted, " %d species", test_content()->species_count + 1);
    assert_contains(expect_check_to_pass(&content).text, counted);
}

RUN_TESTS(cmocka_unit_test(each_sections_examples_pass_by_themselves), cmocka_unit_test(all_the_examples_pass_together))
