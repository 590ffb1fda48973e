#include "proto/folder/content_folder.h"

#include "common/base/lines.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "proto/folder/content_copies.h"
#include "proto/folder/reading.h"
#include "proto/net/platform.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct ContentScan {
    const char *root;
    Arena arena;
    ContentFile *files;
    int count;
    int unchanged_count; // of copies, which are left out
    Buffer *notes;
    Problem *problem;
} ContentScan;

typedef struct Subfolder {
    ContentScan *scan;
    const char *name; // empty for the root
} Subfolder;

static bool scan_file(ContentScan *scan, const char *name) {
    if (scan->count == CONTENT_FILES_MAX) {
        return FAIL(scan->problem, "%s holds more than %d files.", scan->root, CONTENT_FILES_MAX);
    }
    Buffer text = {0};
    Path path = path_join(scan->root, name);
    bool is_read = file_check_regular(path.text, scan->problem) &&
                   file_read(path.text, CONTENT_FILE_BYTES_MAX, &text, scan->problem);
    CopyState state = content_copy_state(&(ContentFile){name, buffer_bytes(&text)});
    if (state == COPY_OUTDATED && scan->notes) {
        buffer_print_line(scan->notes, "Note: the built-in %s has changed since you copied it, and yours hides that.",
                          name);
    }
    if (state == COPY_UNCHANGED) {
        scan->unchanged_count++;
    } else {
        scan->files[scan->count++] =
            (ContentFile){arena_text(&scan->arena, name, strlen(name)), arena_bytes(&scan->arena, buffer_bytes(&text))};
    }
    buffer_free(&text);
    return is_read;
}

static bool scan_folder(ContentScan *scan, const char *within);

// What editors, file managers and archivers leave behind, and the pictures that figures are drawn from.
static bool is_leftover(const char *name) {
    return platform_matches_any_case("[.#~]*", name) || platform_matches_any_case("*@(~|:Zone.Identifier)", name) ||
           platform_matches_any_case("@(Thumbs.db|ehthumbs.db|desktop.ini|Icon\r|__MACOSX|\\@eaDir|CVS)", name) ||
           platform_matches_any_case("*.@(bak|old|orig|rej|save|save.[0-9]|sw[a-p]|tmp|kate-swp|dpkg-*)", name) ||
           platform_matches_any_case("*.@(png|gif|jpg|jpeg|bmp|svg|xcf|psd|kra|ase|aseprite|zip|gz|tgz)", name);
}

// Every kind of content file has one of these keys at the start of a line.
static bool has_a_content_key(const char *path) {
    Buffer text = {0};
    Problem ignored;
    if (file_check_regular(path, &ignored)) {
        file_read(path, CONTENT_FILE_BYTES_MAX, &text, &ignored);
    }
    bool has_one = false;
    for (Bytes rest = lines_skip_byte_order_mark(buffer_bytes(&text)); rest.length > 0 && !has_one;) {
        Bytes line = lines_take(&rest);
        char start[PROBLEM_SIZE];
        text_format(start, sizeof start, "%.*s", (int)line.length, (const char *)line.data);
        has_one = platform_matches_any_case("*([ \t])@(name|grid|tile)*([ \t]):*", start);
    }
    buffer_free(&text);
    return has_one;
}

// A README may quote content, but a figure or a map could really be called "notes".
static bool is_documentation(const char *path, const char *name) {
    return platform_matches_any_case("readme?(.*)", name) ||
           (platform_matches_any_case("@(readme*|licen[cs]e|copying|notes|todo|changelog|authors|credits)?(.*)",
                                      name) &&
            !has_a_content_key(path));
}

// Any other file in a content folder is a mistake, since passing over it would leave out what the host meant to add.
static bool scan_entry(void *context, const char *name, Problem *problem) {
    ContentScan *scan = ((Subfolder *)context)->scan;
    const char *within = ((Subfolder *)context)->name;
    Path relative;
    text_format(relative.text, sizeof relative.text, "%s%s%s", within, within[0] != '\0' ? "/" : "", name);
    Path path = path_join(scan->root, relative.text);
    bool is_text = platform_matches_any_case("*.txt", name);
    struct stat status;
    if (is_leftover(name) || is_documentation(path.text, name)) {
        return true;
    }
    if (within[0] == '\0') {
        bool is_folder = stat(path.text, &status) == 0 && S_ISDIR(status.st_mode);
        bool is_misplaced = is_text && !platform_matches_any_case("readme*", name);
        return is_folder ? scan_folder(scan, name) : !is_misplaced || scan_file(scan, name);
    }
    return is_text ? scan_file(scan, relative.text)
                   : FAIL(problem, "%s:1: a content file's name ends in .txt.", path.text);
}

static bool scan_folder(ContentScan *scan, const char *within) {
    Subfolder subfolder = {scan, within};
    return folder_visit(path_join(scan->root, within).text, scan_entry, &subfolder, scan->problem);
}

// The loader names a file only by its path within the content, so this says which folder holds it.
static void add_folder_to_problem(const ContentScan *scan) {
    Problem *problem = scan->problem;
    for (int i = 0; i < scan->count; i++) {
        if (strncmp(problem->text, scan->files[i].path, strlen(scan->files[i].path)) == 0) {
            problem_set(problem, "%s/%s", scan->root, problem->text);
            return;
        }
    }
    problem_set(problem, "With %s added, the built-in %s", scan->root, problem->text);
}

Content *content_read(const char *folder, Buffer *notes, Problem *problem) {
    if (!folder) {
        return content_load((ContentFiles){0}, problem);
    }
    ContentScan scan = {
        .root = folder, .files = NEW_ARRAY(ContentFile, CONTENT_FILES_MAX), .notes = notes, .problem = problem};
    Content *content = NULL;
    if (scan_folder(&scan, "")) {
        content = content_load((ContentFiles){scan.files, scan.count}, problem);
        if (!content) {
            add_folder_to_problem(&scan);
        }
    }
    if (notes && scan.unchanged_count > 0) {
        buffer_print_line(notes, "Note: unchanged copies of built-in files are skipped. There are %d.",
                          scan.unchanged_count);
    }
    arena_free(&scan.arena);
    free(scan.files);
    return content;
}

Content *content_read_for(const char *data, Problem *problem) {
    Path added = path_join(data, CONTENT_FOLDER);
    return content_read(path_exists(added.text) ? added.text : NULL, NULL, problem);
}
