// A warning to the player, or word that they have been renamed.
#include "client/model/moderation/cautions.h"
#include "client/screens/screen.h"
#include "client/text/moderation.h"
#include "client/ui/widgets.h"

static void acknowledge(App *app, int unused) {
    cautions_close_next(app->client);
}

static void draw_caution(App *app, Canvas *canvas) {
    const KeptCaution *caution = cautions_next(app->client);
    Rect box = {8, 7, SCREEN_WIDTH - 16, 9};
    draw_heading(canvas, TEXT_A_WORD_FOR_YOU, app->client->link.player_name);
    draw_box(canvas, box, COLOUR_BAD, caution->title.text);
    draw_paragraph(canvas, (Rect){box.x + 3, box.y + 2, box.width - 6, box.height - 3}, BOLD_INK(COLOUR_TEXT),
                   caution->text.text);
    draw_centred(canvas, (Rect){0, box.y + box.height + 1, SCREEN_WIDTH, 1}, INK(COLOUR_DIM),
                 TEXT_ONLY_MODERATORS_SEND_THIS);
}

static KeyTable caution_keys(const App *app) {
    static const Binding rows[] = {{{PRESS_ENTER}, {acknowledge}, IN_FOOTER, "Enter", LEGEND_UNDERSTOOD}};
    return KEY_TABLE(rows);
}

const Screen caution_screen = {.interrupts = true, .help = HELP_CAUTION, .draw = draw_caution, .keys = caution_keys};
