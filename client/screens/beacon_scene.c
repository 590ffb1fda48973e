#include "client/screens/beacon_scene.h"

#include "client/model/world/world.h"
#include "client/screens/effects.h"
#include "client/screens/hour.h"
#include "client/text/common.h"
#include "client/text/world.h"
#include "client/ui/art.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"

enum { TAKES = 330, BLAZES = 600, GROUND_ROWS = 5 };

static void close_beacon_scene(App *app, int unused) {
    world_close_beacon_scene(app->client);
}

static void draw_tower(Canvas *canvas, int ground_y, int progress) {
    int blaze = part_of(progress, TAKES, BLAZES);
    int light = part_of(progress, TAKES, MOTION_END);
    int middle = canvas->frame.width / 2;
    int bowl_y = ground_y - beacon_tower.height / 2;
    int reach = between(6, middle + 10, light);
    draw_glow(canvas, (Rect){middle - reach, bowl_y - 2 - reach / 3, 2 * reach, 2 * reach / 3},
              between(0, 55, blaze) + arch(25, light));
    if (blaze > 0) {
        draw_figure(canvas, (Rect){0, 0, canvas->frame.width, bowl_y}, &beacon_fire,
                    (Pose){.faces_left = progress / 60 % 2 == 1, .shrink_percent = between(90, 0, blaze)});
    }
    draw_figure(canvas, (Rect){0, 0, canvas->frame.width, ground_y}, &beacon_tower,
                (Pose){.tint = COLOUR_NIGHT, .tint_percent = between(55, 0, blaze)});
    if (blaze == 0) {
        int ember_y = between(2 * ground_y - 2, 2 * bowl_y, part_of(progress, 0, TAKES));
        draw_glow(canvas, (Rect){middle - 6, ember_y / 2 - 2, 12, 5}, 70);
        draw_spark(canvas, (Point){middle - 1, ember_y}, COLOUR_FLAME);
        draw_spark(canvas, (Point){middle, ember_y}, COLOUR_FLAME);
    }
    draw_sparks(canvas, (Sparks){DRIFT_OUT, {middle, 2 * bowl_y - 4}, 30, COLOUR_LAMP}, light);
}

int draw_beacon(const Client *client, Canvas *canvas, int progress) {
    int height = canvas->frame.height - 1;
    int ground_y = height - GROUND_ROWS - (height - SCREEN_HEIGHT + 1) / 3;
    draw_landscape(canvas, (Rect){0, 0, canvas->frame.width, height}, height - ground_y + 1, plain_landscape(client));
    draw_tower(canvas, ground_y, progress);
    return ground_y;
}

void draw_beacon_scene(App *app, Canvas *canvas) {
    int progress = motion_progress(app->client, client_world(app->client)->beacon_scene_motion);
    int width = canvas->frame.width;
    int height = canvas->frame.height - 1;
    int ground_y = draw_beacon(app->client, canvas, progress);
    if (progress < MOTION_END) {
        add_skipping_hotspot(app, canvas);
        return;
    }
    Rect box = {(width - 70) / 2, ground_y + 1, 70, 4};
    draw_box(canvas, box, COLOUR_LAMP, "");
    draw_centred(canvas, (Rect){box.x, box.y + 1, box.width, 1}, BOLD_INK(COLOUR_LAMP), TEXT_THE_BEACON_BURNS_AGAIN);
    draw_centred(canvas, (Rect){box.x, box.y + 2, box.width, 1}, INK(COLOUR_TEXT),
                 with_keys(app, TEXT_ADVICE_ON_LIT_BEACON).text);
    app_add_hotspot(app, (Rect){0, 0, width, height}, (Command){close_beacon_scene});
}

KeyTable beacon_scene_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' ', PRESS_ESCAPE}, {close_beacon_scene}, IN_FOOTER, "Enter", LEGEND_GO_ON}};
    return motion_is_on_show(app->client) ? skipping_keys() : KEY_TABLE(rows);
}
