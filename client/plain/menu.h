// What the player is asked: some lines, then choices. A menu is built afresh from the model whenever that may have
// changed, and a choice carries all that it needs, so it means the same when it is picked as when it was printed.
#pragma once

#include "client/plain/plain.h"
#include "client/ui/wording.h"

enum { MENU_CHOICES_MAX = 2 * LISTED_MAX, LABEL_SIZE = 200, ADVICE_SIZE = 400, MENU_LINES_SIZE = 8192 };

typedef struct Pick Pick;
typedef void (*Deed)(Plain *plain, const Pick *pick);

struct Pick {
    Deed deed;
    int64_t value;
    char name[NAME_SIZE];     // of a player or a place that it is about
    char label[LABEL_SIZE];   // by which it can also be picked
    char advice[ADVICE_SIZE]; // follows the label, and may change without changing the choice
};

typedef enum MenuKind {
    MENU_ORDINARY,
    MENU_FAMILIAR, // its choices are not read out again while they stay the same
    MENU_TERSE,    // its advice is given only on request
    MENU_STALLED,  // the server is not answering, so answers wait
} MenuKind;

typedef struct Menu {
    MenuKind kind;
    char lines[MENU_LINES_SIZE];
    Pick picks[MENU_CHOICES_MAX];
    int count;
    int listed_count; // the rest have no number, and are picked by name
    Pick back;        // what `back` does; without a deed, it does nothing
} Menu;

typedef void (*MenuBuilder)(Plain *plain, Menu *menu);

void menu_clear(Menu *menu);
void menu_line(Menu *menu, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The result is the menu's, for a name or advice to be added.
Pick *menu_add(Menu *menu, Deed deed, int64_t value, const char *format, ...) __attribute__((format(printf, 4, 5)));
Pick *pick_about(Pick *pick, const char *name);
void pick_advise(Pick *pick, const char *format, ...) __attribute__((format(printf, 2, 3)));

// A last choice, which the word `back` also picks.
void menu_add_back(Menu *menu, Deed deed, int64_t value);

bool picks_agree(const Pick *a, const Pick *b);
bool menus_agree(const Menu *a, const Menu *b);

// How well typed words name something, whatever the case and accents.
typedef enum Fit { FIT_NONE, FIT_WITHIN, FIT_START, FIT_WHOLE } Fit;
Fit name_fit(const char *name, const char *typed);

// Counts the labels that fit best, and gives the first.
int menu_find(const Menu *menu, const char *typed, const Pick **found);
