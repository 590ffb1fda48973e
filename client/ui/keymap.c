#include "client/ui/keymap.h"

#include "client/ui/keys.h"
#include "common/base/glyph.h"

#include <string.h>
#include <strings.h>

// A key's first row is how it is shown.
static const struct {
    const char *name;
    Key key;
} names[] = {
    {"↑", PRESS_UP},
    {"up", PRESS_UP},
    {"↓", PRESS_DOWN},
    {"down", PRESS_DOWN},
    {"←", PRESS_LEFT},
    {"left", PRESS_LEFT},
    {"→", PRESS_RIGHT},
    {"right", PRESS_RIGHT},
    {"PgUp", PRESS_PAGE_UP},
    {"pageup", PRESS_PAGE_UP},
    {"PgDn", PRESS_PAGE_DOWN},
    {"pagedown", PRESS_PAGE_DOWN},
    {"Enter", PRESS_ENTER},
    {"return", PRESS_ENTER},
    {"Esc", PRESS_ESCAPE},
    {"escape", PRESS_ESCAPE},
    {"Del", PRESS_DELETE},
    {"delete", PRESS_DELETE},
    {"Home", PRESS_HOME},
    {"End", PRESS_END},
    {"Tab", PRESS_TAB},
    {"Backspace", PRESS_BACKSPACE},
    {"Space", ' '},
    {"F1", PRESS_F1},
    {"F2", PRESS_F2},
    {"F3", PRESS_F3},
    {"F4", PRESS_F4},
    {"F5", PRESS_F5},
    {"none", KEY_NONE},
};

Key key_named(const char *name) {
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcasecmp(name, names[i].name) == 0) {
            return names[i].key;
        }
    }
    Rune rune = text_next(&name);
    return rune_is_safe(rune) && *name == '\0' ? key_without_case(rune) : 0;
}

// Some keyboards have accented letters on the row of digits.
static bool is_in_force(const Keymap *keymap, const Remap *remap) {
    bool is_letter = remap->pressed < PRESS_UP && rune_is_letter(remap->pressed);
    bool is_digit_key = remap->pressed >= 0x80 && remap->meant >= '0' && remap->meant <= '9';
    return !keymap->spares_letters || !is_letter || is_digit_key;
}

const Remap *keymap_find(const Keymap *keymap, Key pressed) {
    for (int i = 0; i < keymap->count; i++) {
        if (keymap->remaps[i].pressed == key_without_case(pressed) && is_in_force(keymap, &keymap->remaps[i])) {
            return &keymap->remaps[i];
        }
    }
    return NULL;
}

Key keymap_apply(const Keymap *keymap, Key pressed) {
    if (pressed == PRESS_CONTROL_LEFT || pressed == PRESS_CONTROL_RIGHT) {
        pressed = pressed == PRESS_CONTROL_LEFT ? PRESS_LEFT : PRESS_RIGHT; // only a text field has words to move by
    }
    const Remap *remap = keymap_find(keymap, pressed);
    return remap ? remap->meant : pressed;
}

static Key key_that_means(const Keymap *keymap, Key meant) {
    for (int i = 0; i < keymap->count; i++) {
        if (keymap->remaps[i].meant == meant && is_in_force(keymap, &keymap->remaps[i])) {
            return keymap->remaps[i].pressed;
        }
    }
    return keymap_find(keymap, meant) ? KEY_NONE : meant;
}

static void show_key(const Keymap *keymap, const char *name, ShownKeys *shown) {
    Key meant = key_named(name);
    Key key = key_that_means(keymap, meant);
    char character[RUNE_SIZE] = "·"; // for a key that nothing stands for any more
    if (key > 0 && key < PRESS_UP) {
        rune_encode(key, character);
    }
    const char *text = character;
    for (int i = COUNT_OF(names) - 1; i >= 0 && key != KEY_NONE; i--) {
        text = names[i].key == key ? names[i].name : text;
    }
    text_append(shown->text, sizeof shown->text, "%s", key == meant ? name : text);
}

static bool is_run_of_keys(const char *word) {
    bool is_arrows = word[strspn(word, "←↑↓→")] == '\0';
    return is_arrows || text_equal(word, "wasd") || text_equal(word, "hjkl");
}

static void show_word(const Keymap *keymap, const char *word, ShownKeys *shown) {
    if (!is_run_of_keys(word)) {
        show_key(keymap, word, shown);
        return;
    }
    while (*word != '\0') {
        char character[RUNE_SIZE];
        rune_encode(text_next(&word), character);
        show_key(keymap, character, shown);
    }
}

ShownKeys keymap_show(const Keymap *keymap, const char *shown_keys) {
    ShownKeys shown = {""};
    while (*shown_keys != '\0') {
        char word[SHOWN_KEYS_SIZE];
        size_t length = *shown_keys == ' ' ? 1 : strcspn(shown_keys, " ");
        text_format(word, sizeof word, "%.*s", (int)length, shown_keys);
        if (*shown_keys == ' ') {
            text_append(shown.text, sizeof shown.text, " ");
        } else {
            show_word(keymap, word, &shown);
        }
        shown_keys += length;
    }
    return shown;
}

Sentence keymap_spell(const Keymap *keymap, const char *words) {
    Sentence spelt = {""};
    for (bool is_key = false; *words != '\0'; is_key = !is_key) {
        size_t length = strcspn(words, is_key ? "}" : "{");
        Sentence part = say("%.*s", (int)length, words);
        text_append(spelt.text, sizeof spelt.text, "%s", is_key ? keymap_show(keymap, part.text).text : part.text);
        words += length + (words[length] != '\0');
    }
    return spelt;
}
