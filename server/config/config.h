// The settings file, in INI form: reading one, and writing a changed copy that keeps the host's comments.
#pragma once

#include "server/settings/settings.h"

enum { CONFIG_BYTES_MAX = 64 * 1024, CONFIG_ENTRIES_MAX = 64, CONFIG_KEY_SIZE = 64 };

typedef struct ConfigEntry {
    char key[CONFIG_KEY_SIZE];  // "section.name"
    char value[STORE_URL_SIZE]; // the longest of any setting;
    int line;                   // 0 for one that is not from a file
} ConfigEntry;

// Each is a valid setting, and no key comes twice, so there is room for all. A zeroed value is empty.
typedef struct ConfigEntries {
    ConfigEntry items[CONFIG_ENTRIES_MAX];
    int count;
} ConfigEntries;

// NULL if the key is not there, in any letter case.
const ConfigEntry *config_find(const ConfigEntries *entries, const char *key);

// Adds a setting, or replaces the one with that key. It fails for an unknown key or a bad value.
bool config_put(ConfigEntries *entries, const char *key, const char *value, int line, Problem *problem);
void config_remove(ConfigEntries *entries, const char *key);
void config_apply(const ConfigEntries *entries, Settings *settings);

// Adds a file's settings to empty `entries`. A mistake is reported as "path:line: cause".
bool config_parse(const char *path, Bytes text, ConfigEntries *entries, Problem *problem);

// The same, after reading the file into an empty buffer, which the caller frees.
bool config_read(const char *path, Buffer *text, ConfigEntries *entries, Problem *problem);

// Appends a file that means `text`, whose settings are `own`, with `changes` laid over it. It has no
// password, not even in a comment, and store.url only if that is among the changes.
void config_amend(Bytes text, const ConfigEntries *own, const ConfigEntries *changes, Buffer *amended);

// Cuts any password out of a file's text, which need not be valid. Every other line stays as it is, byte for byte.
void config_cut_passwords(Buffer *text);
