// A server whose key is not the expected one. No single key accepts it.
#include "client/screens/screen.h"
#include "client/text/accounts.h"
#include "client/text/common.h"
#include "client/ui/widgets.h"

#include <strings.h>

static void draw_key(Canvas *canvas, int y, const char *label, Colour colour, const char *fingerprint) {
    canvas_text(canvas, 2, y, SCREEN_WIDTH, INK(COLOUR_DIM), label);
    canvas_text(canvas, 13, y, SCREEN_WIDTH - 13, BOLD_INK(colour), fingerprint);
}

static void draw_key_mismatch(App *app, Canvas *canvas) {
    enum { WIDTH = SCREEN_WIDTH - 4 };
    const Trust *trust = &app->client->link.trust;
    draw_strip(canvas, 0, COLOUR_BAD, key_mismatch_summary(trust->mismatch));
    draw_paragraph(canvas, (Rect){2, 2, WIDTH, 2}, BOLD_INK(COLOUR_TEXT),
                   say(TEXT_NOTHING_HAS_BEEN_SENT, address_text(&app->client->link.target.address).text).text);
    draw_paragraph(canvas, (Rect){2, 4, WIDTH, 2}, INK(COLOUR_TEXT), key_mismatch_explanation(trust->mismatch));
    if (trust->mismatch == MISMATCH_BOOK_DAMAGED) {
        draw_paragraph(canvas, (Rect){2, 7, WIDTH, 3}, INK(COLOUR_LAMP), trust->damage.text);
    } else {
        draw_key(canvas, 8, TEXT_EXPECTED, COLOUR_TEXT, trust->expected);
    }
    draw_key(canvas, 10, TEXT_IT_SHOWS, COLOUR_LAMP, trust->offered);
    draw_paragraph(canvas, (Rect){2, 12, WIDTH, 4}, INK(COLOUR_TEXT), TEXT_ADVICE_ON_KEY);
    text_field_draw(&app->state.fields[0], canvas, (Rect){2, 17, 20, 1}, true);
    draw_paragraph(canvas, (Rect){2, 19, WIDTH, 2}, INK(COLOUR_BAD), app->state.problem);
}

static void submit(App *app, int unused) {
    if (strcasecmp(app->state.fields[0].text, TYPED_ACCEPT) == 0) {
        link_accept_key(&app->client->link);
    } else {
        text_copy(app->state.problem, sizeof app->state.problem, TEXT_HOW_TO_ACCEPT_KEY);
    }
}

static void stay_away(App *app, int unused) {
    trust_dismiss(&app->client->link.trust);
}

static KeyTable key_mismatch_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ESCAPE}, {stay_away}, IN_FOOTER, "Esc", LEGEND_STAY_AWAY},
        {{PRESS_ENTER}, {submit}, IN_FOOTER, "Enter", LEGEND_DONE},
    };
    return KEY_TABLE(rows);
}

static TextField *key_mismatch_field(App *app) {
    return &app->state.fields[0];
}

static bool has_mismatch(const Client *client) {
    return client->link.trust.mismatch != MISMATCH_NONE;
}

const Screen key_mismatch_screen = {
    .applies = has_mismatch,
    .help = HELP_KEY_MISMATCH,
    .draw = draw_key_mismatch,
    .keys = key_mismatch_keys,
    .field = key_mismatch_field,
};
