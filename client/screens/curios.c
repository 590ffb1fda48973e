// The shelf of curios, with a gap for each that is still to find.
#include "client/model/world/curios.h"
#include "client/screens/list.h"
#include "client/text/curios.h"
#include "client/text/sentence.h"
#include "client/ui/widgets.h"

enum { LIST_WIDTH = 44, REGION_WIDTH = 14, CARD_HEIGHT = 10 };

static void move(App *app, int change) {
    curios_move(app->client, client_curios(app->client)->cursor + change);
}

static void pick(App *app, int index) {
    curios_move(app->client, index);
}

static void draw_row(App *app, Canvas *canvas, ListRow row, const void *context) {
    const CurioView *curio = (const CurioView *)context + row.index;
    if (row.index == 0 || row.is_current || !text_equal(curio_region(curio), curio_region(curio - 1))) {
        canvas_text(canvas, 1, row.rect.y, REGION_WIDTH, row_style(row, INK(COLOUR_DIM)), curio_region(curio));
    }
    canvas_print(canvas, REGION_WIDTH + 2, row.rect.y, CURIO_NAME_COLUMNS + 2,
                 row_style(row, INK(curio->name ? COLOUR_TEXT : COLOUR_FAINT)), "%s %s", curio->name ? "●" : "○",
                 curio->name ? curio->name : TEXT_CURIO_NOT_FOUND);
}

static void draw_card(Canvas *canvas, const CurioView *curio) {
    Rect box = {LIST_WIDTH + 1, 2, SCREEN_WIDTH - LIST_WIDTH - 2, CARD_HEIGHT};
    draw_box(canvas, box, curio->name ? COLOUR_LAMP : COLOUR_RULE, curio->name ? curio->name : TEXT_CURIO_NOT_FOUND);
    draw_paragraph(canvas, (Rect){box.x + 2, box.y + 2, box.width - 4, box.height - 3},
                   INK(curio->name ? COLOUR_TEXT : COLOUR_DIM), curio->about ? curio->about : TEXT_WHERE_CURIOS_ARE);
}

static void draw_curios(App *app, Canvas *canvas) {
    const CuriosMirror *mirror = client_curios(app->client);
    const Curios *view = &mirror->view;
    draw_heading(canvas, TEXT_CURIOS, say(TEXT_CURIOS_FOUND, curios_found(view), view->curios_count).text);
    draw_list(app, canvas,
              &(List){.rect = list_rect(canvas, 2, LIST_WIDTH),
                      .count = view->curios_count,
                      .cursor = mirror->cursor,
                      .if_empty = mirror->has_arrived ? TEXT_NO_CURIOS : NULL,
                      .draw_row = draw_row,
                      .context = view->curios,
                      .on_click = pick});
    if (view->curios_count > 0) {
        draw_card(canvas, &view->curios[mirror->cursor]);
    }
}

static KeyTable curios_keys(const App *app) {
    static const Binding rows[] = {
        LIST_KEYS(move),
        {{PRESS_ESCAPE, 'q', 'c'}, {command_turn_to, STAGE_SHEET}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen curios_screen = {
    .help = HELP_CURIOS,
    .extent = EXTENT_TALL,
    .draw = draw_curios,
    .keys = curios_keys,
};
