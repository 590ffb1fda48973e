// Every link between the manual's pages leads to a file and a heading, in the source tree and once installed. Links to
// the web are not followed.
#include "common/base/text.h"
#include "tests/harness/outsider.h"

#include <ctype.h>
#include <glob.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SOURCE_FOLDER TESTS_FOLDER "/.."
#define BUILD_FOLDER PROGRAMS_FOLDER "/.."

typedef struct Tally {
    int links;
    int dead;
} Tally;

// A page, read without its fenced examples.
typedef struct Page {
    FILE *file;
    char *line;
    size_t capacity;
} Page;

static Page page_open(const char *path) {
    Page page = {.file = fopen(path, "r")};
    assert_non_null(page.file);
    return page;
}

static bool page_next_line(Page *page) {
    bool is_fenced = false;
    while (getline(&page->line, &page->capacity, page->file) > 0) {
        if (strncmp(page->line, "```", 3) == 0) {
            is_fenced = !is_fenced;
        } else if (!is_fenced) {
            return true;
        }
    }
    return false;
}

static void page_close(Page *page) {
    free(page->line);
    assert_int_equal(fclose(page->file), 0);
}

// A heading's anchor is its text in lower case, with hyphens for spaces and no other punctuation.
static bool heading_has_anchor(const char *heading, const char *anchor) {
    for (const char *at = heading + strspn(heading, "# "); *at != '\0'; at++) {
        int letter = *at == ' ' ? '-' : tolower((unsigned char)*at);
        if ((isalnum(letter) || letter == '-' || letter == '_') && letter != *anchor++) {
            return false;
        }
    }
    return *anchor == '\0';
}

static bool page_has_anchor(const char *path, const char *anchor) {
    Page page = page_open(path);
    bool has_it = false;
    while (!has_it && page_next_line(&page)) {
        has_it = page.line[0] == '#' && heading_has_anchor(page.line, anchor);
    }
    page_close(&page);
    return has_it;
}

static bool is_alive(const char *page, const char *link) {
    int file_length = (int)strcspn(link, "#");
    Path target;
    if (file_length == 0) {
        text_copy(target.text, sizeof target.text, page);
    } else {
        int folder_length = (int)(strrchr(page, '/') - page);
        text_format(target.text, sizeof target.text, "%.*s/%.*s", folder_length, page, file_length, link);
    }
    return access(target.text, R_OK) == 0 &&
           (link[file_length] == '\0' || page_has_anchor(target.text, link + file_length + 1));
}

static void check_page(const char *path, Tally *tally) {
    regex_t pattern;
    assert_int_equal(regcomp(&pattern, "(]\\(|src=\")([^)\"]*)", REG_EXTENDED), 0);
    Page page = page_open(path);
    while (page_next_line(&page)) {
        regmatch_t found[3];
        for (const char *rest = page.line; regexec(&pattern, rest, COUNT_OF(found), found, 0) == 0;
             rest += found[0].rm_eo) {
            Path link;
            text_format(link.text, sizeof link.text, "%.*s", found[2].rm_eo - found[2].rm_so, rest + found[2].rm_so);
            tally->links++;
            if (!strstr(link.text, "://") && !is_alive(path, link.text)) {
                print_message("%s: %s leads nowhere.\n", path, link.text);
                tally->dead++;
            }
        }
    }
    page_close(&page);
    regfree(&pattern);
}

static Tally check_folder(const char *folder) {
    Tally tally = {0};
    glob_t pages;
    assert_int_equal(glob(path_join(folder, "*.md").text, 0, NULL, &pages), 0);
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        check_page(pages.gl_pathv[i], &tally);
    }
    globfree(&pages);
    return tally;
}

static void expect_no_dead_link(const char *folder) {
    Tally tally = check_folder(folder);
    assert_true(tally.links > 0);
    assert_int_equal(tally.dead, 0);
}

TEST(the_links_work_in_the_source_tree) {
    expect_no_dead_link(SOURCE_FOLDER);
    expect_no_dead_link(SOURCE_FOLDER "/docs");
}

// DESTDIR is how a package is made, and keeps every file inside the test's folder.
FOLDER_TEST(the_links_work_once_installed) {
    const char *build = BUILD_FOLDER;
    assert_int_equal(setenv("DESTDIR", server->folder.text, 1), 0);
    Finished installed = process_run((Launch){
        .arguments = ARGS("/usr/bin/env", "cmake", "--install", build, "--component", "docs", "--prefix", "/usr")});
    assert_int_equal(installed.status, 0);
    Path folder = path_join(server->folder.text, "usr/share/doc/lanternwild");
    assert_int_equal(access(path_join(folder.text, "README.md").text, R_OK), 0);
    expect_no_dead_link(folder.text);
}

FOLDER_TEST(a_missing_file_or_heading_is_noticed) {
    write_file(&server->folder, "a.md", "# Keys, and `--flags`\n```\n# Fenced\n```\n");
    write_file(&server->folder, "b.md",
               "# Here\n[good](a.md) [good](a.md#keys-and---flags) [good](#here)\n"
               "[dead](c.md) [dead](a.md#keys) [dead](a.md#fenced) [dead](#there) <img src=\"dead.png\">\n");
    Tally tally = check_folder(server->folder.text);
    assert_int_equal(tally.links, 8);
    assert_int_equal(tally.dead, 5);
}

RUN_TESTS(cmocka_unit_test(the_links_work_in_the_source_tree), cmocka_unit_test(the_links_work_once_installed),
          cmocka_unit_test(a_missing_file_or_heading_is_noticed))
