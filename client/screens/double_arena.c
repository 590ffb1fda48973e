#include "client/screens/double_arena.h"

#include "client/model/fights/fight.h"
#include "client/model/fights/outlook.h"
#include "client/screens/effects.h"
#include "client/screens/forecast_view.h"
#include "client/text/common.h"
#include "client/text/creatures.h"
#include "client/text/doubles.h"
#include "client/text/fights.h"
#include "client/ui/miniature.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { SIDE_PLACES = PLACES_MAX / 2, COLUMN_WIDTH = 20, PLATE_WIDTH = 18, METER_WIDTH = 10, CARD_ROWS = 2 };
enum { TAG_ROWS = 1 }; // kept clear; any more tags cover the top of the figure
enum { OWNER_ROW, NAME_ROW, METER_ROW, TYPES_ROW, PLATE_ROWS };

static Side side_of(const FightView *view, int place) {
    return (place > SIDE_PLACES) == (view->you.place > SIDE_PLACES) ? SIDE_YOU : SIDE_FOE;
}

// The viewer's team is on the left, whichever places it has.
static int column_x(const FightView *view, int place) {
    return COLUMN_WIDTH * (SIDE_PLACES * (side_of(view, place) == SIDE_FOE) + (place - 1) % SIDE_PLACES);
}

static Rect plate_row(const FightView *view, Rect arena, int place, int row) {
    return (Rect){arena.x + column_x(view, place) + 1, arena.y + row, PLATE_WIDTH, 1};
}

static Rect meter_of(const FightView *view, Rect arena, int place) {
    Rect row = plate_row(view, arena, place, METER_ROW);
    return (Rect){row.x, row.y, METER_WIDTH, 1};
}

// A side's lamps stand once, at its right. A trainer who commands both places is named once.
static void draw_owner(Canvas *canvas, const FightView *view, Rect row, int place) {
    Side side = side_of(view, place);
    const ContenderView *team = side == SIDE_YOU ? &view->you : &view->foe;
    const char *trainer = trainer_at(view, side, place);
    bool is_second = place % SIDE_PLACES == 0;
    for (int i = 0; i < team->size && is_second; i++) {
        bool is_up = i < team->standing;
        canvas_rune(canvas, row.x + row.width - team->size + i, row.y, is_up ? U'●' : U'○',
                    INK(is_up ? COLOUR_LAMP : COLOUR_FAINT));
    }
    if (!is_second || !text_equal(trainer, trainer_at(view, side, place - 1))) {
        const ContenderView *contender = view_at_place(view, place);
        int room = row.width - (is_second ? team->size : 0);
        int mark = contender && contender->by_computer ? text_columns(TEXT_BY_COMPUTER) : 0;
        int end = canvas_text(canvas, row.x, row.y, room - mark, INK(COLOUR_MOON), trainer);
        canvas_text(canvas, end, row.y, mark, INK(COLOUR_LAMP), mark > 0 ? TEXT_BY_COMPUTER : "");
    }
}

static void draw_name(Canvas *canvas, Rect row, const ShownSide *shown, Style style) {
    Sentence level = say(TEXT_LEVEL_SHORT, shown->level);
    int end = canvas_text(canvas, row.x, row.y, row.width - text_columns(level.text) - 1, style, shown->name);
    canvas_text(canvas, end, row.y, 1, INK(COLOUR_MOON), shown->is_moonlit ? MARK_OF_MOONLIT : "");
    canvas_text(canvas, end + 1, row.y, row.width, INK(COLOUR_DIM), level.text);
}

static void draw_tag(Canvas *canvas, Rect row, Point *next, Colour colour, const char *text) {
    if (text[0] == '\0') {
        return;
    }
    if (next->x > row.x && next->x + text_columns(text) > row.x + row.width + 1) {
        *next = (Point){row.x, next->y + 1};
    }
    next->x = canvas_text(canvas, next->x, next->y, row.width, (Style){COLOUR_NIGHT, colour, HIGHLIGHT}, text);
    canvas_rune(canvas, next->x++, next->y, ' ', (Style){COLOUR_TEXT, COLOUR_NIGHT, PLAIN});
}

static void draw_tags(Canvas *canvas, Rect row, const ShownSide *shown) {
    Point next = {row.x, row.y};
    draw_tag(canvas, row, &next, COLOUR_DIM, shown->is_out ? "" : TEXT_FAINTED);
    for (Status status = STATUS_BURN; status < STATUS_COUNT && shown->is_out; status++) {
        draw_tag(canvas, row, &next, colour_of_status(status), shown->statuses[status] ? status_label(status) : "");
    }
    for (MarkKind mark = 0; mark < MARK_COUNT; mark++) {
        if (shown->is_out || mark == MARK_FUSE || mark == MARK_AWNING) {
            draw_tag(canvas, row, &next, colour_of_mark(mark, shown->marks.glow),
                     word_mark(&shown->marks, mark).tag.text);
        }
    }
}

static void draw_plate(FightScene scene, Canvas *canvas, Rect arena, int place) {
    const FightView *view = &scene.fight->view;
    const ShownSide *shown = &scene.fight->shown_at[place];
    draw_owner(canvas, view, plate_row(view, arena, place, OWNER_ROW), place);
    if (shown->name[0] == '\0') {
        return;
    }
    Appearance appearance = playback_appearance(scene.client, scene.fight, shown);
    Rect meter = meter_of(view, arena, place);
    int hp = between(shown->hp_before, shown->hp, part_of(beat_progress(scene), 100, 800));
    draw_name(canvas, plate_row(view, arena, place, NAME_ROW), shown,
              BOLD_INK(shown->is_out ? COLOUR_TEXT : COLOUR_DIM));
    draw_hp_meter(canvas, meter, hp, shown->max_hp);
    canvas_print(canvas, meter.x + METER_WIDTH + 1, meter.y, PLATE_WIDTH - METER_WIDTH, INK(COLOUR_TEXT), "%d/%d",
                 int_max(0, hp), shown->max_hp);
    draw_types(canvas, plate_row(view, arena, place, TYPES_ROW), 0, appearance.types, appearance.types_count);
    draw_tags(canvas, plate_row(view, arena, place, PLATE_ROWS), shown);
}

static void draw_place(FightScene scene, Canvas *canvas, int place) {
    const FightView *view = &scene.fight->view;
    const ShownSide *shown = &scene.fight->shown_at[place];
    const Figure *figure = playback_appearance(scene.client, scene.fight, shown).figure;
    const Beat *beat = playback_beat(scene.fight, 0);
    if (figure) {
        Figure miniature = miniature_of(figure);
        int target = beat && beat->happening.other_place > 0 ? beat->happening.other_place : place;
        draw_part(scene, canvas,
                  (Part){.shown = shown,
                         .figure = &miniature,
                         .rect = {column_x(view, place), TAG_ROWS, COLUMN_WIDTH, MINIATURE_HEIGHT_MAX / 2},
                         .side = side_of(view, place),
                         .place = place,
                         .gap = column_x(view, target) - column_x(view, place)});
    }
}

// Whoever acts is in front, and nothing that flies leaves the rect.
static void draw_figures(FightScene scene, Canvas *canvas, Rect rect) {
    const Beat *beat = playback_beat(scene.fight, 0);
    int acting = beat ? beat->happening.place : 0;
    Rect frame = canvas->frame;
    canvas->frame = (Rect){frame.x + rect.x, frame.y + rect.y, rect.width, rect.height};
    clear_landscape(canvas, (Rect){1, TAG_ROWS + 1, rect.width - 2, MINIATURE_HEIGHT_MAX / 2 - 1});
    for (int i = 0; i < PLACES_MAX; i++) {
        draw_place(scene, canvas, (acting + i) % PLACES_MAX + 1);
    }
    canvas->frame = frame;
}

void draw_double_arena(FightScene scene, Canvas *canvas, Rect rect) {
    Rect ground = {rect.x, rect.y + PLATE_ROWS, rect.width, rect.height - PLATE_ROWS};
    draw_fight_stage(scene.fight, canvas, ground, CARD_ROWS + 1);
    draw_glow(canvas, (Rect){rect.x + 4, ground.y + 3, rect.width - 8, ground.height - 3}, 14);
    draw_figures(scene, canvas, ground);
    for (int row = 0; row < PLATE_ROWS; row++) {
        canvas_rune(canvas, rect.x + rect.width / 2, rect.y + row, U'│', INK(COLOUR_RULE));
    }
    for (int place = 1; place <= PLACES_MAX; place++) {
        draw_plate(scene, canvas, rect, place);
    }
}

static Rect card_row(const FightView *view, Rect arena, int place, int row) {
    return plate_row(view, arena, place, arena.height - CARD_ROWS + row);
}

static void draw_card_row(Canvas *canvas, Rect row, Style style, const char *left, const char *right) {
    if (left[0] != '\0') {
        style.paper = style.paper == STYLE_SELECTED.paper ? style.paper : COLOUR_PANEL;
        canvas_fill(canvas, row, style);
        canvas_text(canvas, row.x + 1, row.y, row.width - 1, style, left);
        draw_flush_right(canvas, row.x + row.width - 1, row.y, style, right);
    }
}

static void draw_asked_card(const Client *client, Canvas *canvas, Rect arena, const ContenderView *asked) {
    const Playback *fight = client_fight(client);
    const FightView *view = &fight->view;
    int threat = threat_to_actor(view);
    draw_name(canvas, plate_row(view, arena, asked->place, NAME_ROW), &fight->shown_at[asked->place], STYLE_SELECTED);
    draw_card_row(canvas, card_row(view, arena, asked->place, 0), STYLE_SELECTED, TEXT_CHOOSING_NOW, "");
    draw_card_row(canvas, card_row(view, arena, asked->place, 1),
                  threat >= asked->hp ? BOLD_INK(COLOUR_BAD) : INK(COLOUR_DIM), threat > 0 ? TEXT_A_FOE_CAN_DO : "",
                  say("%d", threat).text);
}

static void draw_mate_card(Canvas *canvas, const FightView *view, Rect arena, const ContenderView *mate) {
    RowWords words = {.label = {""}};
    bool is_own = is_own_place(view, mate->place);
    if (mate->has_chosen) {
        words = word_chosen_briefly(view, &mate->chosen);
    } else if (mate->hp > 0 && is_own && view->choices_count > 0) {
        words.label = say(TEXT_CHOOSES_NEXT);
    } else if (mate_is_awaited(view, mate)) {
        words.label = say(TEXT_IS_CHOOSING);
    }
    Style style = INK(mate->has_chosen ? COLOUR_GOOD : COLOUR_DIM);
    draw_card_row(canvas, card_row(view, arena, mate->place, 0), style, words.label.text, "");
    draw_card_row(canvas, card_row(view, arena, mate->place, 1), style, words.advice.text, "");
}

static void draw_foe_card(const Client *client, Canvas *canvas, Rect arena, const ContenderView *foe, Action current) {
    static const Action strikes[CARD_ROWS] = {ACTION_ATTACK, ACTION_SPECIAL};
    const FightView *view = &client_fight(client)->view;
    for (int row = 0; row < CARD_ROWS; row++) {
        Outlook outlook = outlook_against(client, strikes[row], foe);
        if (!outlook.forecast) {
            continue;
        }
        bool is_current = strikes[row] == current;
        Colour colour = outlook.forecast->advantage ? COLOUR_GOOD : (is_current ? COLOUR_TEXT : COLOUR_DIM);
        draw_card_row(canvas, card_row(view, arena, foe->place, row), is_current ? BOLD_INK(colour) : INK(colour),
                      action_label(strikes[row]), word_damage_at_a_glance(&outlook).text);
        if (is_current) {
            mark_loss(canvas, meter_of(view, arena, foe->place), foe, outlook.forecast->most);
            mark_loss(canvas, meter_of(view, arena, view_actor(view)->place), view_actor(view), outlook.forecast->cost);
        }
    }
}

void draw_double_cards(const Client *client, Canvas *canvas, Rect arena, Action current) {
    const FightView *view = &client_fight(client)->view;
    bool is_choosing = fight_phase(client) == PHASE_CHOOSING;
    for (int place = 1; place <= PLACES_MAX; place++) {
        const ContenderView *contender = view_at_place(view, place);
        if (contender && is_choosing && contender == view_actor(view)) {
            draw_asked_card(client, canvas, arena, contender);
        } else if (contender && side_of(view, place) == SIDE_YOU) {
            draw_mate_card(canvas, view, arena, contender);
        } else if (contender && is_choosing) {
            draw_foe_card(client, canvas, arena, contender, current);
        }
    }
}
