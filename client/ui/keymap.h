// The player's own keys: each stands in for one of the game's, on every screen. A zeroed Keymap changes nothing.
#pragma once

#include "client/text/sentence.h"
#include "client/ui/input.h"

enum { REMAPS_MAX = 64, KEY_NONE = -1, SHOWN_KEYS_SIZE = 64 };

typedef struct Remap {
    Key pressed;
    Key meant; // KEY_NONE turns the key off
} Remap;

typedef struct Keymap {
    Remap remaps[REMAPS_MAX];
    int count;
    bool spares_letters; // while letters are chat, they stand for nothing else
} Keymap;

typedef struct ShownKeys {
    char text[SHOWN_KEYS_SIZE];
} ShownKeys;

// One character, or a word such as "up", "PgDn" or "none", in either case. Gives 0 for anything else.
Key key_named(const char *name);

// NULL if the key is as the game made it.
const Remap *keymap_find(const Keymap *keymap, Key pressed);

// Remaps do not chain, so two keys can swap.
Key keymap_apply(const Keymap *keymap, Key pressed);

// Rewrites a key table's "←↑↓→", "wasd" or "PgUp PgDn" as what this player presses.
ShownKeys keymap_show(const Keymap *keymap, const char *shown_keys);

// Rewrites each key that is named in braces, as in "Press {m}." Only for the game's own words, never a player's.
Sentence keymap_spell(const Keymap *keymap, const char *words);
