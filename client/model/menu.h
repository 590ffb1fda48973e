// Menus. Each is built here in the model, as rows of label, advice and action, and a front end only shows it: the full
// screen as a popup or as part of a screen, and --plain as numbered lines. A row carries all that its action needs, so
// it means the same when it is chosen as when it was shown.
#pragma once

#include "client/model/client.h"
#include "client/text/sentence.h"

enum { MENU_ROWS_MAX = 22, ROW_LABEL_SIZE = 200, ROW_ADVICE_SIZE = 400 };

typedef struct Menu Menu;
typedef struct MenuRow MenuRow;

typedef void (*RowAction)(Client *client, const MenuRow *row);

// `subject` is the row that led to the menu.
typedef void (*MenuBuilder)(const Client *client, const MenuRow *subject, Menu *menu);

// For a front end that has colour. TONE_TYPE is that of the Type in the row's `value`.
typedef enum RowTone { TONE_USUAL, TONE_QUIET, TONE_GOOD, TONE_PLAYER, TONE_TYPE } RowTone;

struct MenuRow {
    // Choosing the row does whichever of these it has, in this order. With none, it only closes the menu.
    RowAction run;
    MenuBuilder opens;
    bool quits;

    int64_t value;
    char name[TYPED_BYTES_MAX + 1]; // of the player or the creature that it is about, or what was typed

    char label[ROW_LABEL_SIZE];
    char advice[ROW_ADVICE_SIZE]; // may change without making it another row
    char outcome[ROW_LABEL_SIZE]; // what --plain says once the server has agreed; may be empty
    char key;                     // that chooses it on the full screen; 0 for its number
    RowTone tone;
    bool is_unavailable; // it can still be chosen, to hear why
    bool is_back;        // it is the way out of the menu
    bool names_keys;     // the label has keys in braces, and none of a player's text
};

struct Menu {
    Sentence title;
    Sentence advice; // for --plain, after the title
    MenuRow rows[MENU_ROWS_MAX];
    int count;
    int cursor;         // the row to start on
    bool is_aside;      // the full screen puts it on the left, so that what it is about stays in view
    bool is_unnumbered; // in --plain its rows are chosen by name, so that a number meant for the next menu does nothing

    // A menu with a `field` asks for a line of text. That goes in the `name` of its one row, which is then chosen.
    const char *field;
    bool may_be_empty;
};

// `subject` may be NULL for a menu that needs none.
void menu_build(Menu *menu, const Client *client, MenuBuilder builder, const MenuRow *subject);

// Each gives the menu's own copy of the row. In a full menu it takes the last one's place, so that a way out is kept.
MenuRow *menu_add(Menu *menu, MenuRow row, const char *format, ...) __attribute__((format(printf, 3, 4)));
MenuRow *menu_add_worded(Menu *menu, MenuRow row, RowWords words);

// Makes it a question for a line of text. `field` names that in a word, and is borrowed.
MenuRow *menu_ask(Menu *menu, const char *field, MenuRow row);

// Makes it a question whose first row, where a hasty answer lands, is no.
void menu_confirm(Menu *menu, ConfirmWords words, MenuRow yes);

// NULL if no row has that key.
const MenuRow *menu_row_with_key(const Menu *menu, int key);

MenuRow *row_about(MenuRow *row, const char *name);
void row_advise(MenuRow *row, const char *format, ...) __attribute__((format(printf, 2, 3)));

// An action that many rows have. The row's value is the page.
void row_turn_to(Client *client, const MenuRow *row);
