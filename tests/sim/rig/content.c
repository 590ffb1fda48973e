#include "tests/sim/rig/content.h"

#include "tests/support/test.h"

#include <string.h>

static const char GROWER[] = "species/kilnip.txt";
static const char GROWTH[] = "grows: glazehob | friendship | 71\n#"; // its own line becomes a comment
static const char TOWN[] = "maps/tallowmere.txt";

#define STEP(from, to, fight) "scene:" from "\nsays: Next.\n" fight "\nsets: " to "\ncoins: 40\n"
#define BATTLE "battle: random | sodkin 2"
#define HOLLOW "monsters: in-turn | smudge-imp"

// The steps of a short story, last first, after which the fights pay every time.
// clang-format off
static const char PATRON[] = "person: 25 12 | trainer | Patron\n"
                             "scene: patron-5\nsays: Again?\n" BATTLE "\n" HOLLOW "\ncoins: 40\n"
                             STEP(" patron-4", "patron-5", BATTLE)
                             STEP(" patron-3", "patron-4", HOLLOW)
                             STEP(" patron-2", "patron-3", BATTLE)
                             STEP(" patron-1", "patron-2", HOLLOW)
                             STEP("", "patron-1", BATTLE) "\n";
// clang-format on

// A built-in file, with more text ahead of the first line that starts with `key`, or else at its end.
static Buffer extend(const char *path, const char *key, const char *more) {
    Bytes own = {0};
    for (int i = 0; i < builtin_content.count; i++) {
        own = text_equal(builtin_content.files[i].path, path) ? builtin_content.files[i].text : own;
    }
    const uint8_t *line = own.data ? memmem(own.data, own.length, key, strlen(key)) : NULL;
    size_t before = line ? (size_t)(line - own.data) : own.length;
    Buffer text = {0};
    buffer_append(&text, (Bytes){own.data, before});
    buffer_append(&text, (Bytes){(const uint8_t *)more, strlen(more)});
    buffer_append(&text, bytes_after(own, before));
    return text;
}

static Content *load(void) {
    Buffer grower = extend(GROWER, "grows:", GROWTH);
    Buffer town = extend(TOWN, "legend:", PATRON);
    ContentFile files[] = {{GROWER, buffer_bytes(&grower)}, {TOWN, buffer_bytes(&town)}};
    Problem problem;
    Content *loaded = content_load((ContentFiles){files, COUNT_OF(files)}, &problem);
    buffer_free(&grower);
    buffer_free(&town);
    if (!loaded) {
        fail_msg("%s", problem.text);
    }
    return loaded;
}

static const Content *content;

void sim_content_keep_builtin(void) {
    content = test_content();
}

const Content *sim_content(void) {
    if (!content) {
        content = load();
    }
    return content;
}
