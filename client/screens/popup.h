// A small window that shows one of the model's menus over a screen, and takes the keys while it is open. It closes
// before its answer is handled, so one popup may open the next.
#pragma once

#include "client/model/menu.h"
#include "client/ui/keys.h"
#include "client/ui/text_field.h"

typedef struct Popup {
    bool is_open;
    Menu menu; // as it was when it opened, with a key for every row
    TextField field;
} Popup;

// `subject` may be NULL. A menu with no rows is not shown.
void popup_show(App *app, MenuBuilder builder, const MenuRow *subject);

KeyTable popup_keys(const Popup *popup);
bool popup_take_shortcut(App *app, Key key);
void popup_draw(App *app, Canvas *canvas);
