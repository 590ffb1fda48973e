// News of the player's guards.
#include "client/model/guards/guards.h"
#include "client/model/motion.h"
#include "client/model/trainers/trainer.h"
#include "client/screens/beacon_scene.h"
#include "client/text/common.h"
#include "client/text/guards.h"
#include "client/ui/widgets.h"

static void close_digest(App *app, int unused) {
    guards_close_digest(app->client);
}

static void draw_digest(App *app, Canvas *canvas) {
    const GuardDigest *mirror = client_guard_digest(app->client);
    Rect box = {1, SCREEN_HEIGHT - mirror->report_count - 3, SCREEN_WIDTH - 2, mirror->report_count + 2};
    draw_beacon(app->client, canvas, MOTION_END);
    draw_heading(canvas, TEXT_NEWS_FROM_THE_BEACONS, client_trainer(app->client)->name);
    draw_box(canvas, box, COLOUR_LAMP, "");
    for (int i = 0; i < mirror->report_count; i++) {
        canvas_text(canvas, box.x + 2, box.y + 1 + i, box.width - 4, INK(COLOUR_TEXT),
                    word_guard_report(&mirror->reports[i]).text);
    }
}

static KeyTable digest_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' ', PRESS_ESCAPE}, {close_digest}, IN_FOOTER, "Enter", LEGEND_GO_ON}};
    return KEY_TABLE(rows);
}

const Screen digest_screen = {.interrupts = true, .help = HELP_DIGEST, .draw = draw_digest, .keys = digest_keys};
