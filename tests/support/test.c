#include "tests/support/test.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

void check_contains(const char *text, const char *part, bool expected, const char *file, int line) {
    if ((text && strstr(text, part)) != expected) {
        print_error("Expected %s\"%s\" in:\n%s\n", expected ? "" : "no ", part, text ? text : "(null)");
        _fail(file, line);
    }
}

const Content *test_content(void) {
    static const Content *content;
    Problem problem;
    if (!content && !(content = content_load((ContentFiles){0}, &problem))) {
        fail_msg("%s", problem.text);
        abort();
    }
    return content;
}

const Species *test_species(const char *key) {
    const Content *content = test_content();
    for (int i = 0; i < content->species_count; i++) {
        if (text_equal(content->species[i]->key, key)) {
            return content->species[i];
        }
    }
    fail_msg("There is no species %s", key);
    abort();
}

int64_t test_setting(const char *name, int64_t fallback) {
    const char *text = getenv(name);
    int64_t value = fallback;
    if (text && !text_to_integer(text, 1, INT32_MAX, &value)) {
        fail_msg("%s must be a positive whole number.", name);
    }
    return value;
}
