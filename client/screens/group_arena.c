#include "client/screens/group_arena.h"

#include "client/screens/effects.h"
#include "client/text/fights.h"
#include "client/text/group.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { PLATE_STEP = 20, PLATE_WIDTH = 18, NAME_WIDTH = 12, METER_WIDTH = 5 };

// What the trainer will do, as far as the viewer may know.
static void draw_intent(const Playback *fight, Canvas *canvas, Rect row, const ContenderView *trainer) {
    const FightView *view = &fight->view;
    if (trainer->by_computer) {
        draw_flush_right(canvas, row.x + row.width, row.y, INK(COLOUR_DIM), TEXT_AUTO_MARK);
        row.width -= text_columns(TEXT_AUTO_MARK) + 1;
    }
    if (!fight->shown_at[trainer->place].is_out) {
        canvas_print(canvas, row.x, row.y, row.width, (Style){COLOUR_NIGHT, COLOUR_DIM, HIGHLIGHT}, " %s ",
                     TEXT_FALLEN);
    } else if (!fight->is_playing && trainer->has_chosen) {
        canvas_text(canvas, row.x, row.y, row.width, INK(COLOUR_GOOD), word_order_briefly(view, trainer).text);
    } else if (!fight->is_playing && !view->has_result && !fight->is_watched) {
        canvas_text(canvas, row.x, row.y, row.width, INK(COLOUR_FAINT), TEXT_IS_CHOOSING);
    }
}

static void draw_plate(FightScene scene, Canvas *canvas, Rect plate, const ContenderView *trainer) {
    const Playback *fight = scene.fight;
    const ShownSide *shown = &fight->shown_at[trainer->place];
    bool is_own = trainer == &fight->view.you && !fight->is_watched;
    int right = plate.x + plate.width;
    int hp = between(shown->hp_before, shown->hp, part_of(beat_progress(scene), 100, 800));
    int due = fight->is_playing ? 0 : damage_due_at(&fight->view, trainer->place);
    canvas_text(canvas, plate.x, plate.y, NAME_WIDTH, BOLD_INK(is_own ? COLOUR_LAMP : COLOUR_TEXT), shown->name);
    draw_flush_right(canvas, right, plate.y, INK(COLOUR_MOON), say(TEXT_ENERGY_SHORT, shown->energy).text);
    draw_hp_meter(canvas, (Rect){plate.x, plate.y + 1, METER_WIDTH, 1}, hp, shown->max_hp);
    canvas_print(canvas, plate.x + METER_WIDTH + 1, plate.y + 1, 7, INK(COLOUR_TEXT), "%d/%d", int_max(0, hp),
                 shown->max_hp);
    if (due > 0) {
        draw_flush_right(canvas, right, plate.y + 1,
                         due >= hp ? (Style){COLOUR_NIGHT, COLOUR_BAD, HIGHLIGHT} : BOLD_INK(COLOUR_BAD),
                         say("-%d", due).text);
    }
    draw_intent(fight, canvas, (Rect){plate.x, plate.y + 2, plate.width, 1}, trainer);
}

void draw_group_plates(FightScene scene, Canvas *canvas, Rect rect) {
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, GROUP_PLATE_ROWS},
                (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
    for (int place = 1; place <= PLACES_MAX; place++) {
        const ContenderView *trainer = view_at_place(&scene.fight->view, place);
        if (trainer && scene.fight->shown_at[place].name[0] != '\0') {
            draw_plate(scene, canvas, (Rect){rect.x + 1 + (place - 1) * PLATE_STEP, rect.y, PLATE_WIDTH, 1}, trainer);
        }
        for (int row = 0; row < GROUP_PLATE_ROWS && trainer && place > 1; row++) {
            canvas_rune(canvas, rect.x + (place - 1) * PLATE_STEP, rect.y + row, U'│', INK(COLOUR_RULE));
        }
    }
}

void draw_friends(FightScene scene, Canvas *canvas, Rect front) {
    static const int offsets[PLACES_MAX - 1] = {-9, 9, 17};
    const Playback *fight = scene.fight;
    for (int place = 1, drawn = 0; place <= PLACES_MAX && drawn < PLACES_MAX - 1 && canvas_has_pixels(canvas);
         place++) {
        const ShownSide *friend = &fight->shown_at[place];
        if (place != fight->front_place && friend->is_out) {
            draw_figure(canvas, (Rect){front.x + offsets[drawn++], front.y, front.width, front.height - 1},
                        playback_figure(scene.client, fight, friend->figure), (Pose){false, COLOUR_NIGHT, 40});
        }
    }
}
