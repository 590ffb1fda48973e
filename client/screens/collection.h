// The parts of the collection screen, for others that browse creatures.
#pragma once

#include "client/screens/collection_popups.h"
#include "client/screens/screens.h"

void collection_draw(App *app, Canvas *canvas, const char *title);

// A Screen's `field`, `on_edit` and `on_show`.
TextField *collection_field(App *app);
void collection_search(App *app);
void collection_show(App *app);

// The given keys, unless a search is being typed.
KeyTable collection_keys_or(const App *app, KeyTable browsing);

void collection_move(App *app, int change);
void collection_set_typing(App *app, int is_typing);
void collection_show_all(App *app, int unused);

#define BROWSING_KEYS \
    {{'/'}, {collection_set_typing, true}, IN_FOOTER, "/", "find"}, \
        {{'s'}, {collection_ask_order}, IN_FOOTER, "s", "sort"}, \
        {{'t'}, {collection_ask_filter, FILTER_TYPE}, IN_FOOTER, "t", "type"}, \
        {{'w'}, {collection_ask_filter, FILTER_WEAKNESS}, IN_FOOTER, "w", "weak"}, \
        {{'g'}, {collection_ask_filter, FILTER_GENDER}, IN_FOOTER, "g", "gender"}, \
        {{'a'}, {collection_show_all}, IN_HELP, "a", "show all again"}, LIST_KEYS(collection_move)
