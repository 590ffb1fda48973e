#include "server/io/files.h"

#include "common/base/memory.h"
#include "proto/net/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_read(const char *path, size_t bytes_max, Buffer *contents, Problem *problem) {
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    uint8_t chunk[4096];
    ssize_t length = fd < 0 ? -1 : 1;
    while (length > 0 && contents->length <= bytes_max && (length = read(fd, chunk, sizeof chunk)) > 0) {
        buffer_append(contents, (Bytes){chunk, (size_t)length});
    }
    int cause = errno;
    if (fd >= 0) {
        close(fd);
    }
    if (length < 0) {
        return FAIL(problem, "Cannot read %s: %s.", path, strerror(cause));
    }
    return contents->length <= bytes_max || FAIL(problem, "%s is larger than %zu KiB.", path, bytes_max / 1024);
}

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
    bool is_read = file_read(path.text, CONTENT_FILE_BYTES_MAX, &text, gathering->problem);
    const char *copy = arena_text(&gathering->arena, (const char *)text.data, text.length);
    gathering->files[gathering->count++] =
        (ContentFile){arena_text(&gathering->arena, name, strlen(name)), {(const uint8_t *)copy, text.length}};
    buffer_free(&text);
    return is_read;
}

static bool gather_folder(Gathering *gathering, const char *within);

// Hidden files and editors' backups are passed over, as are a README and the like beside the folders.
static bool gather_entry(Gathering *gathering, const char *within, const char *name) {
    Path relative;
    text_format(relative.text, sizeof relative.text, "%s%s%s", within, within[0] != '\0' ? "/" : "", name);
    Path path = path_join(gathering->root, relative.text);
    const char *ending = strrchr(name, '.');
    struct stat status;
    if (name[0] == '.' || name[0] == '#' || name[strlen(name) - 1] == '~') {
        return true;
    }
    if (within[0] == '\0') {
        bool is_folder = stat(path.text, &status) == 0 && S_ISDIR(status.st_mode);
        bool is_misplaced = ending && strcasecmp(ending, ".txt") == 0 && strncasecmp(name, "readme", 6) != 0;
        return is_folder ? gather_folder(gathering, name) : !is_misplaced || gather_file(gathering, name);
    }
    if (!ending || strcasecmp(ending, ".txt") != 0) {
        return FAIL(gathering->problem, "%s:1: a content file's name ends in .txt.", path.text);
    }
    return gather_file(gathering, relative.text);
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

void content_forget_builtin_text(void) {
    const uint8_t *first = builtin_content.files[0].text.data;
    const uint8_t *last = first;
    for (int i = 0; i < builtin_content.count; i++) {
        const uint8_t *text = builtin_content.files[i].text.data;
        first = (uintptr_t)text < (uintptr_t)first ? text : first;
        last = (uintptr_t)text > (uintptr_t)last ? text : last;
    }
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    first += page - (uintptr_t)first % page;
    madvise((void *)first, ((uintptr_t)last - (uintptr_t)first) / page * page, MADV_DONTNEED);
}
