// The parts of the collection screen, for others that browse creatures.
#pragma once

#include "client/model/trainers/creature_menus.h"
#include "client/screens/list.h"
#include "client/screens/species_view.h"
#include "client/text/creatures.h"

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
void collection_ask_order(App *app, int unused);
void collection_ask_filter(App *app, int filter);

#define BROWSING_KEYS \
    {{'/'}, {collection_set_typing, true}, IN_FOOTER, "/", LEGEND_FIND}, \
        {{'s'}, {collection_ask_order}, IN_FOOTER, "s", LEGEND_SORT}, \
        {{'t'}, {collection_ask_filter, FILTER_TYPE}, IN_FOOTER, "t", LEGEND_TYPE}, \
        {{'w'}, {collection_ask_filter, FILTER_WEAKNESS}, IN_FOOTER, "w", LEGEND_WEAK}, \
        {{'g'}, {collection_ask_filter, FILTER_GENDER}, IN_FOOTER, "g", LEGEND_GENDER}, \
        {{'a'}, {collection_show_all}, IN_HELP, "a", LEGEND_SHOW_ALL_AGAIN}, KIT_KEY(IN_HELP), \
        LIST_KEYS(collection_move)
