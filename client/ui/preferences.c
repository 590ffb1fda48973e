#include "client/ui/preferences.h"

#include "common/base/ini.h"
#include "common/base/memory.h"
#include "common/base/words.h"

#include <strings.h>

static bool set_motion(Preferences *preferences, const char *value, Problem *problem) {
    static const char *const offs_and_ons[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    int index = words_find(&(Words){offs_and_ons, COUNT_OF(offs_and_ons)}, value, strlen(value));
    if (index == WORD_UNKNOWN) {
        return FAIL(problem, "motion is on or off, not '%s'.", value);
    }
    preferences->is_still = index % 2 == 0;
    return true;
}

static bool add_remap(Keymap *keymap, const char *pressed, const char *meant, Problem *problem) {
    Remap remap = {key_named(pressed), key_named(meant)};
    if (remap.pressed <= 0 || remap.meant == 0) {
        return FAIL(problem, "'%s' is not a key. Write one character, or a name such as up, enter or esc.",
                    remap.pressed <= 0 ? pressed : meant);
    }
    if (keymap_find(keymap, remap.pressed)) {
        return FAIL(problem, "'%s' is already set. The key that you press goes on the left.", pressed);
    }
    if (keymap->count == REMAPS_MAX) {
        return FAIL(problem, "At most %d keys can be set.", REMAPS_MAX);
    }
    keymap->remaps[keymap->count++] = remap;
    return true;
}

static bool read_entry(const IniReader *reader, Preferences *preferences, Problem *problem) {
    const char *name = reader->name.text;
    IniText value;
    if (!ini_word(reader, &value)) {
        return FAIL(problem, "Expected one value after '%s ='.", name);
    }
    if (strcasecmp(name, "motion") == 0) {
        return set_motion(preferences, value.text, problem);
    }
    return strcasecmp(reader->section.text, "keys") == 0
               ? add_remap(&preferences->keymap, name, value.text, problem)
               : FAIL(problem, "'%s' is not a setting. Keys go under [keys].", name);
}

static bool read_line(const IniReader *reader, Preferences *preferences, Problem *problem) {
    if (reader->kind == INI_NOT_UTF8) {
        return FAIL(problem, "This is not UTF-8 text: save the file as UTF-8.");
    }
    if (reader->kind == INI_ENTRY) {
        return read_entry(reader, preferences, problem);
    }
    if (reader->kind == INI_MALFORMED && reader->name.text[0] != '\0') {
        return FAIL(problem, "Expected name = value.");
    }
    return (reader->kind == INI_SECTION && strcasecmp(reader->section.text, "keys") == 0) ||
           FAIL(problem, "The only section is [keys], on a line of its own.");
}

bool preferences_parse(Bytes text, Preferences *preferences, Problem *problem) {
    bool is_right = true;
    for (IniReader reader = {.rest = text}; ini_next(&reader);) {
        Problem mistake;
        if (!read_line(&reader, preferences, &mistake) && is_right) {
            is_right = FAIL(problem, "line %d: %s", reader.line, mistake.text);
        }
    }
    return is_right;
}
