// A list in columns, under their titles.
#pragma once

#include "client/screens/screen.h"

enum { CELLS_MAX = 7 };

typedef struct Column {
    const char *title;
    int width;
} Column;

typedef struct Table {
    Column columns[CELLS_MAX];
    int titles_y;
    int count;
    int cursor;
    const char *if_empty; // NULL until the rows have arrived
    void (*fill_row)(const Client *client, int index, Sentence cells[static CELLS_MAX]);
    void (*open)(App *app, int index);
} Table;

void draw_table(App *app, Canvas *canvas, const Table *table);
