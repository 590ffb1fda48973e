#include "client/screens/effects.h"

#include "client/model/motion.h"
#include "client/text/screens.h"
#include "client/ui/pictures.h"
#include "common/base/number.h"

#include <math.h>

enum { SPARK_COUNT = 28 };

static const float FULL_TURN = 6.2831853F;

int part_of(int progress, int from, int to) {
    return int_clamp((progress - from) * MOTION_END / (to - from), 0, MOTION_END);
}

int between(int from, int to, int progress) {
    return from + (int)((int64_t)(to - from) * progress / MOTION_END);
}

int arch(int height, int progress) {
    return 4 * height * progress * (MOTION_END - progress) / (MOTION_END * MOTION_END);
}

int shiver(int reach, int swings, int progress) {
    float time = (float)progress / MOTION_END;
    return (int)lroundf((float)reach * (1 - time) * sinf(time * (float)swings * FULL_TURN));
}

void draw_spark(Canvas *canvas, Point pixel, Colour colour) {
    if (canvas_has_pixels(canvas)) {
        canvas_pixel(canvas, pixel.x, pixel.y, colour);
    } else if (pixel.y >= 0) {
        canvas_rune(canvas, pixel.x, pixel.y / 2, pixel.y % 2 == 0 ? '*' : '.', INK(colour));
    }
}

// From the centre, in reaches.
typedef struct Offset {
    float x;
    float y;
} Offset;

static Offset spark_offset(Drift drift, int spark, float time) {
    float angle = FULL_TURN * (float)spark / SPARK_COUNT;
    float pace = 0.45F + (float)(scatter(spark, 7) % 56) / 100;
    float distance = pace * (drift == DRIFT_IN ? 1 - time : sqrtf(time));
    switch (drift) {
    case DRIFT_UP: return (Offset){cosf(angle) * pace, 1 - 2 * time * pace - (float)(scatter(spark, 3) % 60) / 100};
    case DRIFT_ROUND:
        return (Offset){cosf(angle / 2 + 2 * time * FULL_TURN), sinf(angle / 2 + 2 * time * FULL_TURN) / 3};
    default: return (Offset){cosf(angle) * distance, sinf(angle) * distance};
    }
}

void draw_sparks(Canvas *canvas, Sparks sparks, int progress) {
    int stride = canvas_has_pixels(canvas) ? 1 : 2;
    for (int i = 0; i < SPARK_COUNT && progress > 0; i += stride) {
        if (progress >= MOTION_END - (int)(scatter(i, 5) % 300)) {
            continue; // they go out one by one
        }
        Offset offset = spark_offset(sparks.drift, i, (float)progress / MOTION_END);
        Point pixel = {sparks.centre.x + (int)lroundf(offset.x * (float)sparks.reach),
                       sparks.centre.y + (int)lroundf(offset.y * (float)sparks.reach)};
        draw_spark(canvas, pixel, colour_mix(sparks.colour, COLOUR_FLASH, i % 3 * 30));
    }
}

static void skip(App *app, int unused) {
    motion_skip(app->client);
}

KeyTable skipping_keys(void) {
    static const Binding rows[] = {{{ANY_KEY}, {skip}, IN_FOOTER, "Enter", LEGEND_HURRY}};
    return KEY_TABLE(rows);
}

void add_skipping_hotspot(App *app, const Canvas *canvas) {
    app_add_hotspot(app, (Rect){0, 0, canvas->frame.width, canvas->frame.height}, (Command){skip});
}
