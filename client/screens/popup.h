// A small window over a screen, which takes the keys while it is open: a list to pick from, or a line to type.
// It closes before its answer is handled, so one popup may open the next.
#pragma once

#include "client/ui/keys.h"
#include "client/ui/question_wording.h"
#include "client/ui/text_field.h"

enum { POPUP_ITEMS_MAX = 18, POPUP_LABEL_SIZE = 160 };

typedef struct PopupItem {
    Key shortcut;
    char label[POPUP_LABEL_SIZE];
    Colour colour;
    Command command; // with nothing to run, the item only closes the popup
} PopupItem;

typedef struct Popup {
    bool is_open;
    char title[POPUP_LABEL_SIZE];
    PopupItem items[POPUP_ITEMS_MAX];
    int item_count;
    int cursor;
    bool keeps_left; // so that what is on the right stays in view
    TextField field;
    void (*on_submit)(App *app, const char *text); // set when it asks for text
    int64_t subject;                               // whatever the opener needs to remember
} Popup;

Popup *popup_open(App *app, const char *format, ...) __attribute__((format(printf, 2, 3)));

// A shortcut of 0 takes the item's number, or a letter after the ninth. A full popup replaces its last item.
PopupItem *popup_add(Popup *popup, Key shortcut, Command command, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// Adds "No", which is where the cursor starts, and the given way to say yes.
void popup_confirm(Popup *popup, Command command, const char *yes);
void popup_ask(App *app, Caution caution, Command command); // opens one, with those choices

KeyTable popup_keys(const Popup *popup);
bool popup_take_shortcut(App *app, Key key);
void popup_draw(App *app, Canvas *canvas);
