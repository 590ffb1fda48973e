#include "server/config/config.h"

#include "common/base/ini.h"
#include "common/base/lines.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/folder/files.h"

#include <string.h>
#include <strings.h>

const ConfigEntry *config_find(const ConfigEntries *entries, const char *key) {
    for (int i = 0; i < entries->count; i++) {
        if (strcasecmp(entries->items[i].key, key) == 0) {
            return &entries->items[i];
        }
    }
    return NULL;
}

bool config_put(ConfigEntries *entries, const char *key, const char *value, int line, Problem *problem) {
    if (!settings_set(&(Settings){0}, key, value, problem)) {
        return false;
    }
    const ConfigEntry *earlier = config_find(entries, key);
    assert(earlier || entries->count < CONFIG_ENTRIES_MAX);
    ConfigEntry *entry = &entries->items[earlier ? earlier - entries->items : entries->count++];
    text_copy(entry->key, sizeof entry->key, key);
    text_copy(entry->value, sizeof entry->value, value);
    entry->line = line;
    return true;
}

void config_remove(ConfigEntries *entries, const char *key) {
    const ConfigEntry *entry = config_find(entries, key);
    if (entry) {
        entries->items[entry - entries->items] = entries->items[--entries->count];
    }
}

void config_apply(const ConfigEntries *entries, Settings *settings) {
    for (int i = 0; i < entries->count; i++) {
        settings_set(settings, entries->items[i].key, entries->items[i].value, &(Problem){""});
    }
}

static bool read_line(const IniReader *reader, ConfigEntries *entries, Problem *problem) {
    switch (reader->kind) {
    case INI_SECTION: return true;
    case INI_SECTION_AND_MORE: return FAIL(problem, "A [section] needs a line of its own.");
    case INI_NOT_UTF8:
    case INI_MALFORMED: return FAIL(problem, "Expected [section] or key = value.");
    case INI_ENTRY: break;
    }
    const char *section = reader->section.text;
    char key[INI_LINE_SIZE];
    text_format(key, sizeof key, "%s%s%s", section, section[0] != '\0' ? "." : "", reader->name.text);
    const ConfigEntry *earlier = config_find(entries, key);
    return earlier ? FAIL(problem, "%s is given twice, here and on line %d: keep one.", key, earlier->line)
                   : config_put(entries, key, ini_value(reader).text, reader->line, problem);
}

bool config_parse(const char *path, Bytes text, ConfigEntries *entries, Problem *problem) {
    if (text.length > 0 && !text_is_valid((const char *)text.data, text.length)) {
        return FAIL(problem, "%s is not UTF-8 text: save it as UTF-8.", path);
    }
    for (IniReader reader = {.rest = text}; ini_next(&reader);) {
        if (!read_line(&reader, entries, problem)) {
            return FAIL(problem, "%s:%d: %s", path, reader.line, problem->text);
        }
    }
    return true;
}

bool config_read(const char *path, Buffer *text, ConfigEntries *entries, Problem *problem) {
    return file_read(path, CONFIG_BYTES_MAX, text, problem) && config_parse(path, buffer_bytes(text), entries, problem);
}

static bool differs(const ConfigEntry *entry, const ConfigEntry *other) {
    return !other || !text_equal(entry->value, other->value);
}

static bool is_changed(int line, const ConfigEntries *own, const ConfigEntries *changes) {
    for (int i = 0; i < changes->count; i++) {
        const ConfigEntry *old = config_find(own, changes->items[i].key);
        if (old && old->line == line) {
            return differs(&changes->items[i], old);
        }
    }
    return false;
}

static void write_entry(ConfigEntry entry, Buffer *text) {
    if (strcasecmp(entry.key, STORE_URL_KEY) == 0) {
        store_url_cut_passwords(entry.value);
    }
    int section_length = (int)strcspn(entry.key, ".");
    const char *quote = strchr(entry.value, '"') ? "'" : "\"";
    if (!strpbrk(entry.value, " \t#;\"'")) {
        quote = "";
    }
    buffer_print_line(text, "[%.*s]", section_length, entry.key);
    buffer_print_line(text, "%s = %s%s%s", entry.key + section_length + 1, quote, entry.value, quote);
}

static void append_without_passwords(Buffer *text, Bytes line) {
    char *copy = NEW_ARRAY(char, line.length + 1);
    memcpy(copy, line.data, line.length);
    size_t length = strlen(copy); // less than the line's if that holds a NUL
    store_url_cut_passwords(copy);
    buffer_append(text, bytes_of_text(copy));
    buffer_append(text, bytes_after(line, length));
    free(copy);
}

void config_cut_passwords(Buffer *text) {
    Buffer cut = {0};
    for (Bytes rest = buffer_bytes(text); rest.length > 0;) {
        Bytes from = rest;
        Bytes line = lines_take(&rest);
        append_without_passwords(&cut, line);
        buffer_append(&cut, (Bytes){from.data + line.length, from.length - rest.length - line.length});
    }
    buffer_free(text);
    *text = cut;
}

void config_amend(Bytes text, const ConfigEntries *own, const ConfigEntries *changes, Buffer *amended) {
    Bytes rest = lines_skip_byte_order_mark(text);
    const ConfigEntry *url = config_find(own, STORE_URL_KEY);
    for (int line = 1; rest.length > 0; line++) {
        Bytes bytes = lines_take(&rest);
        if (url && url->line == line) {
            continue;
        }
        buffer_append(amended, bytes_of_text(is_changed(line, own, changes) ? "; " : ""));
        append_without_passwords(amended, bytes);
        buffer_append(amended, bytes_of_text("\n"));
    }
    const char *heading = "\n; Also in effect when the backup was made, from flags or an earlier restore.\n";
    for (int i = 0; i < changes->count; i++) {
        if (differs(&changes->items[i], config_find(own, changes->items[i].key))) {
            buffer_append(amended, bytes_of_text(heading));
            heading = "";
            write_entry(changes->items[i], amended);
        }
    }
}
