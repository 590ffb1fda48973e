#include "client/screens/arena_view.h"

#include "client/screens/double_arena.h"
#include "client/screens/effects.h"
#include "client/screens/group_arena.h"
#include "client/screens/portrait_view.h"
#include "client/text/common.h"
#include "client/text/creatures.h"
#include "client/text/fights.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { PLATE_WIDTH = 37, METER_WIDTH = 20, FIGURE_MARGIN = 3 };

static int plate_x_of(Rect arena, Side side) {
    return side == SIDE_YOU ? arena.x + 1 : arena.x + arena.width - PLATE_WIDTH - 1;
}

Rect arena_meter(Rect arena, Side side) {
    return (Rect){plate_x_of(arena, side), arena.y + 1, METER_WIDTH, 1};
}

static void draw_team(Canvas *canvas, int right, int y, const ContenderView *view) {
    for (int i = 0; i < view->size && view->size > 1; i++) {
        bool is_up = i < view->standing;
        canvas_rune(canvas, right - view->size + i, y, is_up ? U'●' : U'○', INK(is_up ? COLOUR_LAMP : COLOUR_FAINT));
    }
}

static void draw_energy(Canvas *canvas, int x, int y, const ShownSide *shown) {
    if (shown->has_energy) {
        draw_meter(canvas, (Rect){x, y, 5, 1}, shown->energy / 2, ENERGY_MAX / 2, COLOUR_MOON);
        canvas_print(canvas, x + 6, y, 9, INK(COLOUR_MOON), TEXT_ENERGY_AMOUNT, shown->energy);
    }
}

static void draw_plate(FightScene scene, Canvas *canvas, int x, int y, Side side) {
    const ShownSide *shown = &scene.fight->shown[side];
    Appearance appearance = appearance_of(scene, side);
    if (shown->name[0] == '\0') {
        return;
    }
    int end = canvas_text(canvas, x, y, shown->species > 0 ? 14 : 15, BOLD_INK(COLOUR_TEXT), shown->name);
    if (shown->level > 0) {
        end = canvas_print(canvas, end + 1, y, 6, INK(COLOUR_DIM), TEXT_LEVEL_SHORT, shown->level) + 1;
    }
    draw_types(canvas, (Rect){end, y, x + PLATE_WIDTH + 1 - end, 1}, 0, appearance.types, appearance.types_count);
    int hp = between(shown->hp_before, shown->hp, part_of(beat_progress(scene), 100, 800));
    draw_hp_meter(canvas, (Rect){x, y + 1, METER_WIDTH, 1}, hp, shown->max_hp);
    canvas_print(canvas, x + METER_WIDTH + 1, y + 1, 12, INK(COLOUR_TEXT),
                 shown->species > 0 ? TEXT_HP_OUT_OF : TEXT_LIFE_OUT_OF, int_max(0, hp), shown->max_hp);
    draw_energy(canvas, x + PLATE_WIDTH - 15, y, shown);
    draw_team(canvas, x + PLATE_WIDTH, y + 1, side == SIDE_YOU ? &scene.fight->view.you : &scene.fight->view.foe);
}

// Adds a tag at `next`, going on to another row when the plate's width is used up.
static void draw_tag(Canvas *canvas, int left, Point *next, Colour colour, const char *text) {
    if (text[0] == '\0') {
        return;
    }
    if (next->x > left && next->x + text_columns(text) + 2 > left + PLATE_WIDTH) {
        *next = (Point){left, next->y + 1};
    }
    next->x =
        canvas_print(canvas, next->x, next->y, PLATE_WIDTH, (Style){COLOUR_NIGHT, colour, HIGHLIGHT}, " %s ", text) + 1;
}

static void draw_tags(const Playback *fight, Canvas *canvas, int x, int y, Side side) {
    const ShownSide *shown = &fight->shown[side];
    Point next = {x, y};
    bool is_own = side == SIDE_YOU && !fight->is_watched && shown->species > 0;
    if (is_own && text_equal(shown->name, fight->shown[SIDE_FOE].name)) {
        draw_tag(canvas, x, &next, COLOUR_LAMP, TEXT_YOURS_TAG);
    }
    if (!shown->is_out && shown->name[0] != '\0') {
        draw_tag(canvas, x, &next, COLOUR_DIM, shown->species > 0 ? TEXT_FAINTED : TEXT_FALLEN);
    }
    if (shown->has_bolted) {
        draw_tag(canvas, x, &next, COLOUR_DIM, TEXT_BOLTED);
        return;
    }
    draw_tag(canvas, x, &next, COLOUR_MOON, shown->is_moonlit ? TEXT_MOONLIT_TAG : "");
    for (Status status = STATUS_BURN; status < STATUS_COUNT && shown->is_out; status++) {
        draw_tag(canvas, x, &next, colour_of_status(status), shown->statuses[status] ? status_label(status) : "");
    }
    for (MarkKind mark = 0; mark < MARK_COUNT; mark++) {
        if (shown->is_out || mark == MARK_FUSE || mark == MARK_AWNING) {
            draw_tag(canvas, x, &next, colour_of_mark(mark, shown->marks.glow),
                     word_mark(&shown->marks, mark).tag.text);
        }
    }
}

// Monsters that are met together loom behind the one whose moment it is.
static void draw_others(FightScene scene, Canvas *canvas, Rect rect) {
    static const int offsets[] = {-13, 9, -20, 14};
    const Playback *fight = scene.fight;
    for (int slot = 0, drawn = 0;
         slot < fight->view.foes_count && drawn < COUNT_OF(offsets) && canvas_has_pixels(canvas); slot++) {
        const FoeView *foe = &fight->view.foes[slot];
        if (slot != fight->shown[SIDE_FOE].slot && foe->hp > 0) {
            draw_figure(canvas, (Rect){rect.x + offsets[drawn++], rect.y, rect.width, rect.height - 1},
                        playback_figure(scene.client, fight, foe->figure), (Pose){true, COLOUR_NIGHT, 55});
        }
    }
}

// Whoever acts is in front, and nothing that flies leaves the rect.
static void draw_contenders(FightScene scene, Canvas *canvas, Rect rect) {
    bool is_group = view_is_group(&scene.fight->view);
    const Rect places[SIDE_COUNT] = {
        [SIDE_YOU] = {FIGURE_MARGIN, 0, FIGURE_WIDTH_MAX, rect.height},
        [SIDE_FOE] = {rect.width - FIGURE_MARGIN - FIGURE_WIDTH_MAX, 0, FIGURE_WIDTH_MAX, rect.height}};
    const Beat *beat = playback_beat(scene.fight, 0);
    bool is_yours = beat && beat->happening.side == SIDE_YOU;
    Rect frame = canvas->frame;
    canvas->frame = (Rect){frame.x + rect.x, frame.y + rect.y, rect.width, rect.height};
    for (Side side = SIDE_YOU; side <= SIDE_FOE; side++) {
        clear_landscape_round(canvas, places[side], appearance_of(scene, side).figure);
    }
    draw_others(scene, canvas, places[SIDE_FOE]);
    if (is_group) {
        draw_friends(scene, canvas, places[SIDE_YOU]);
    }
    draw_contender(scene, canvas, places, is_yours ? SIDE_FOE : SIDE_YOU);
    draw_contender(scene, canvas, places, is_yours ? SIDE_YOU : SIDE_FOE);
    canvas->frame = frame;
}

// The trainers' plates take the top. The monster in front has a row at the foot, until the coming blows cover it.
static void draw_group_arena(FightScene scene, Canvas *canvas, Rect rect) {
    const ShownSide *foe = &scene.fight->shown[SIDE_FOE];
    Rect stage = {rect.x, rect.y + GROUP_PLATE_ROWS, rect.width, FIGURE_ROWS};
    Rect row = {plate_x_of(rect, SIDE_FOE), rect.y + rect.height - 1, PLATE_WIDTH, 1};
    draw_landscape(canvas, (Rect){stage.x, stage.y, stage.width, stage.height - 1}, 2, landscape_of_fight(scene.fight));
    draw_glow(canvas, (Rect){stage.x + 4, stage.y + FIGURE_ROWS - 8, stage.width - 8, 7}, 14);
    draw_contenders(scene, canvas, (Rect){stage.x, stage.y - 1, stage.width, stage.height});
    draw_group_plates(scene, canvas, rect);
    if (foe->name[0] != '\0') {
        int hp = between(foe->hp_before, foe->hp, part_of(beat_progress(scene), 100, 800));
        canvas_fill(canvas, (Rect){row.x - 1, row.y, row.width + 2, 1}, (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
        canvas_text(canvas, row.x, row.y, MONSTER_NAME_COLUMNS, BOLD_INK(COLOUR_TEXT), foe->name);
        draw_hp_meter(canvas, (Rect){row.x + MONSTER_NAME_COLUMNS + 1, row.y, METER_WIDTH / 2, 1}, hp, foe->max_hp);
        draw_flush_right(canvas, row.x + row.width, row.y, INK(COLOUR_TEXT),
                         say("%d/%d", int_max(0, hp), foe->max_hp).text);
    }
}

static void draw_single_arena(FightScene scene, Canvas *canvas, Rect rect) {
    int top = rect.y + 2;
    draw_fight_stage(scene.fight, canvas, (Rect){rect.x, top, rect.width, FIGURE_ROWS}, 2);
    draw_glow(canvas, (Rect){rect.x + 4, top + FIGURE_ROWS - 7, rect.width - 8, 7}, 14);
    draw_contenders(scene, canvas, (Rect){rect.x, top, rect.width, FIGURE_ROWS});
    for (Side side = SIDE_YOU; side <= SIDE_FOE; side++) {
        int plate_x = plate_x_of(rect, side);
        draw_plate(scene, canvas, plate_x, rect.y, side);
        draw_tags(scene.fight, canvas, plate_x, top, side);
    }
}

void draw_arena(FightScene scene, Canvas *canvas, Rect rect) {
    if (view_is_double(&scene.fight->view)) {
        draw_double_arena(scene, canvas, rect);
    } else if (view_is_group(&scene.fight->view)) {
        draw_group_arena(scene, canvas, rect);
    } else {
        draw_single_arena(scene, canvas, rect);
    }
    draw_opponent(scene, canvas, rect);
}
