#include "server/folder/files.h"

#include "common/base/lines.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "proto/net/platform.h"
#include "server/folder/data_folder.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Gathering {
    const char *root;
    Arena arena;
    ContentFile *files;
    int count;
    Problem *problem;
} Gathering;

static bool gather_file(Gathering *gathering, const char *name) {
    if (gathering->count == CONTENT_FILES_MAX) {
        return FAIL(gathering->problem, "%s holds more than %d files.", gathering->root, CONTENT_FILES_MAX);
    }
    Buffer text = {0};
    Path path = path_join(gathering->root, name);
    bool is_read = file_check_regular(path.text, gathering->problem) &&
                   file_read(path.text, CONTENT_FILE_BYTES_MAX, &text, gathering->problem);
    const char *copy = arena_text(&gathering->arena, (const char *)text.data, text.length);
    gathering->files[gathering->count++] =
        (ContentFile){arena_text(&gathering->arena, name, strlen(name)), {(const uint8_t *)copy, text.length}};
    buffer_free(&text);
    return is_read;
}

static bool gather_folder(Gathering *gathering, const char *within);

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
static bool is_for_people(const char *path, const char *name) {
    return platform_matches_any_case("readme?(.*)", name) ||
           (platform_matches_any_case("@(readme*|licen[cs]e|copying|notes|todo|changelog|authors|credits)?(.*)",
                                      name) &&
            !has_a_content_key(path));
}

// Any other file in a content folder is a mistake, since passing over it would leave out what the host meant to add.
static bool gather_entry(Gathering *gathering, const char *within, const char *name) {
    Path relative;
    text_format(relative.text, sizeof relative.text, "%s%s%s", within, within[0] != '\0' ? "/" : "", name);
    Path path = path_join(gathering->root, relative.text);
    bool is_text = platform_matches_any_case("*.txt", name);
    struct stat status;
    if (is_leftover(name) || is_for_people(path.text, name)) {
        return true;
    }
    if (within[0] == '\0') {
        bool is_folder = stat(path.text, &status) == 0 && S_ISDIR(status.st_mode);
        bool is_misplaced = is_text && !platform_matches_any_case("readme*", name);
        return is_folder ? gather_folder(gathering, name) : !is_misplaced || gather_file(gathering, name);
    }
    return is_text ? gather_file(gathering, relative.text)
                   : FAIL(gathering->problem, "%s:1: a content file's name ends in .txt.", path.text);
}

static bool gather_folder(Gathering *gathering, const char *within) {
    Path path = path_join(gathering->root, within);
    struct dirent **entries = NULL;
    int count = scandir(path.text, &entries, NULL, alphasort);
    bool is_read = count >= 0 || FAIL(gathering->problem, "Cannot read %s: %s.", path.text, strerror(errno));
    for (int i = 0; i < count; i++) {
        is_read = is_read && gather_entry(gathering, within, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return is_read;
}

// The loader knows paths only within the content, so it is told whose file is at fault.
static void locate(const Gathering *gathering) {
    Problem *problem = gathering->problem;
    for (int i = 0; i < gathering->count; i++) {
        if (strncmp(problem->text, gathering->files[i].path, strlen(gathering->files[i].path)) == 0) {
            problem_set(problem, "%s/%s", gathering->root, problem->text);
            return;
        }
    }
    problem_set(problem, "With %s added, the built-in %s", gathering->root, problem->text);
}

Content *content_read(const char *folder, Problem *problem) {
    if (!folder) {
        return content_load((ContentFiles){0}, problem);
    }
    Gathering gathering = {.root = folder, .files = NEW_ARRAY(ContentFile, CONTENT_FILES_MAX), .problem = problem};
    Content *content = NULL;
    if (gather_folder(&gathering, "")) {
        content = content_load((ContentFiles){gathering.files, gathering.count}, problem);
        if (!content) {
            locate(&gathering);
        }
    }
    arena_free(&gathering.arena);
    free(gathering.files);
    return content;
}

Content *content_read_for(const char *data, Problem *problem) {
    Path added = path_join(data, CONTENT_FOLDER);
    return content_read(path_exists(added.text) ? added.text : NULL, problem);
}
