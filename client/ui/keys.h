// Key tables. A row binds keys to something that the player can do, and says how the footer and the help show it, so
// neither can disagree with what the keys really do.
#pragma once

#include "client/ui/input.h"
#include "common/base/memory.h"

typedef struct App App;

// Something to do, by key or by click.
typedef struct Command {
    void (*run)(App *app, int argument);
    int argument;
} Command;

enum { BINDING_KEYS_MAX = 4, KEY_TABLE_ROWS_MAX = 40 };

typedef enum Prominence { IN_FOOTER, IN_HELP, UNLISTED } Prominence;

typedef struct Binding {
    Key keys[BINDING_KEYS_MAX];
    Command command;
    Prominence prominence; // a row is unlisted when another speaks for it, as one arrow does for all four
    char shown_keys[16];
    char label[48];
} Binding;

typedef struct KeyTable {
    Binding rows[KEY_TABLE_ROWS_MAX];
    int count;
} KeyTable;

KeyTable key_table(const Binding rows[], int count);
void keys_add(KeyTable *table, const Binding rows[], int count);

// For keys that always work, but are worth listing only at times.
void keys_add_listed_if(KeyTable *table, const Binding rows[], int count, bool is_listed);

#define KEY_TABLE(rows) key_table(rows, COUNT_OF(rows))

// Letters match in either case. A row bound to '1' with an argument of ANY_DIGIT takes 1 to 9, as 0 to 8.
// A row bound to ANY_KEY takes all that the rows above it leave.
enum { ANY_DIGIT = INT32_MIN, ANY_KEY = INT32_MAX };
bool keys_find(const KeyTable *table, Key key, Command *command);
Key key_without_case(Key key);
