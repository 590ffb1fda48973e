#include "client/ui/layouts.h"

#include "common/base/glyph.h"
#include "common/base/memory.h"

#include <wchar.h>

// Each character is typed by the key at the same index.
static const struct {
    Layout layout;
    const wchar_t *characters;
    const char *keys;
} rows[] = {
    {LAYOUT_CYRILLIC, L"йцукенгшщзхъфывапролджэячсмитьбюё.", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`/"},
    {LAYOUT_CYRILLIC, L"іїєў", "s]'o"}, // Ukrainian and Belarusian
    {LAYOUT_GREEK, L";ςερτυθιοπασδφγηξκλζχψωβνμ", "qwertyuiopasdfghjklzxcvbnm"},
    // By number, because an editor would show these from right to left.
    {LAYOUT_HEBREW, L"/'\u05E7\u05E8\u05D0\u05D8\u05D5\u05DF\u05DD\u05E4", "qwertyuiop"},
    {LAYOUT_HEBREW, L"\u05E9\u05D3\u05D2\u05DB\u05E2\u05D9\u05D7\u05DC\u05DA\u05E3\u05F3", "asdfghjkl;w"},
    {LAYOUT_HEBREW, L"\u05D6\u05E1\u05D1\u05D4\u05E0\u05DE\u05E6\u05EA\u05E5.", "zxcvbnm,./"},
};

enum {
    FIRST_CONSONANT = 0x3131,
    FIRST_VOWEL = 0x314F,
    VOWEL_COUNT = 21,
    FIRST_SYLLABLE = 0xAC00,
    LAST_SYLLABLE = 0xD7A3
};

// On the standard two-set keyboard, in Unicode's order.
static const char *const consonant_keys[FIRST_VOWEL - FIRST_CONSONANT] = {
    "r",  "r", "rt", "s", "sw", "sg", "e", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv",
    "fg", "a", "q",  "q", "qt", "t",  "t", "d", "w", "w",  "c",  "z",  "x",  "v",  "g"};
static const char *const vowel_keys[VOWEL_COUNT] = {"k",  "o", "i", "o",  "j",  "p",  "u", "p", "h",  "hk", "ho",
                                                    "hl", "y", "n", "nj", "np", "nl", "b", "m", "ml", "l"};

static bool is_korean(Key key) {
    return (key >= FIRST_CONSONANT && key < FIRST_VOWEL + VOWEL_COUNT) ||
           (key >= FIRST_SYLLABLE && key <= LAST_SYLLABLE);
}

// Syllables are numbered by their first consonant, then their vowel, and then their last consonant, if any.
static Keystrokes korean_keystrokes(Key key) {
    static const wchar_t firsts[] = L"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    static const wchar_t lasts[] = L" ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
    enum { LAST_COUNT = COUNT_OF(lasts) - 1 };
    Keystrokes typed;
    if (key < FIRST_SYLLABLE) {
        text_copy(typed.keys, sizeof typed.keys,
                  key < FIRST_VOWEL ? consonant_keys[key - FIRST_CONSONANT] : vowel_keys[key - FIRST_VOWEL]);
        return typed;
    }
    int number = key - FIRST_SYLLABLE;
    int last = number % LAST_COUNT;
    text_format(typed.keys, sizeof typed.keys, "%s%s%s",
                consonant_keys[firsts[number / LAST_COUNT / VOWEL_COUNT] - FIRST_CONSONANT],
                vowel_keys[number / LAST_COUNT % VOWEL_COUNT],
                last > 0 ? consonant_keys[lasts[last] - FIRST_CONSONANT] : "");
    return typed;
}

Layout layout_after(Layout layout, Key key) {
    if (key >= PRESS_UP || !rune_is_letter(key)) {
        return layout;
    }
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (wcschr(rows[i].characters, rune_lower_case(key))) {
            return rows[i].layout;
        }
    }
    return is_korean(key) ? LAYOUT_KOREAN : LAYOUT_LATIN;
}

Keystrokes layout_keystrokes(Layout layout, Key key) {
    if (is_korean(key)) {
        return korean_keystrokes(key);
    }
    // Hebrew's W is often the first key pressed, before any letter has shown the layout, and the game has no other use
    // for an apostrophe.
    layout = key == '\'' ? LAYOUT_HEBREW : layout;
    for (int i = 0; i < COUNT_OF(rows) && key > 0 && key < PRESS_UP; i++) {
        const wchar_t *found = wcschr(rows[i].characters, rune_lower_case(key));
        if (found && rows[i].layout == layout) {
            return (Keystrokes){{rows[i].keys[found - rows[i].characters]}};
        }
    }
    return (Keystrokes){""};
}
