#include "client/screens/table.h"

#include "client/screens/list.h"

enum { GAP = 2 };

static void draw_cells(App *app, Canvas *canvas, ListRow row, const void *context) {
    const Table *table = context;
    Sentence cells[CELLS_MAX] = {0};
    table->fill_row(app->client, row.index, cells);
    for (int i = 0, x = 1; i < CELLS_MAX && table->columns[i].title; x += table->columns[i++].width + GAP) {
        canvas_text(canvas, x, row.rect.y, table->columns[i].width, row_style(row, INK(COLOUR_TEXT)), cells[i].text);
    }
}

void draw_table(App *app, Canvas *canvas, const Table *table) {
    for (int i = 0, x = 1; table->count > 0 && i < CELLS_MAX && table->columns[i].title;
         x += table->columns[i++].width + GAP) {
        canvas_text(canvas, x, table->titles_y, table->columns[i].width, INK(COLOUR_DIM), table->columns[i].title);
    }
    draw_list(app, canvas,
              &(List){.rect = list_rect(canvas, table->titles_y + 1, SCREEN_WIDTH),
                      .count = table->count,
                      .cursor = table->cursor,
                      .if_empty = table->if_empty,
                      .draw_row = draw_cells,
                      .context = table,
                      .on_click = table->open});
}
