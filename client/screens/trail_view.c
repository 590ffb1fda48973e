#include "client/screens/trail_view.h"

#include "client/model/catalog/catalog.h"
#include "client/model/expedition/expedition.h"
#include "client/screens/species_view.h"
#include "client/text/creatures.h"
#include "client/text/expedition.h"
#include "client/ui/miniature.h"
#include "client/ui/pictures.h"
#include "client/ui/wayside_art.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { FIRST_X = 4, STAGE_COLUMNS = 6, MARK_COLUMNS = 3, COLOUR_BARGAIN = 0xD0A0F0 };

// How a stop or a path stands to the run, from the faintest.
typedef enum Light { LIGHT_OUT_OF_REACH, LIGHT_AHEAD, LIGHT_WALKED, LIGHT_CHOSEN } Light;

typedef struct TrailScene {
    Canvas *canvas;
    int top;
    const ExpeditionView *view;
    const StopView *chosen;
    bool is_ahead[LAP_STAGES][LANES]; // it can still be reached
} TrailScene;

static int column_of(const StopView *stop) {
    return (stop->stage - 1) % LAP_STAGES;
}

static Colour colour_of_stop(StopKind kind) {
    static const Colour colours[STOP_KIND_COUNT] = {
        [STOP_WILD] = COLOUR_GOOD,   [STOP_TRAINER] = COLOUR_MOON,   [STOP_VETERAN] = COLOUR_BAD,
        [STOP_HOLLOW] = COLOUR_DIM,  [STOP_REST] = COLOUR_LAMP,      [STOP_PEDLAR] = COLOUR_FLAME,
        [STOP_KEEPER] = COLOUR_TEXT, [STOP_BARGAIN] = COLOUR_BARGAIN};
    return colours[kind];
}

// Stops come in order of stage, so one pass is enough.
static void find_what_is_ahead(TrailScene *scene) {
    const ExpeditionView *view = scene->view;
    for (const StopView *stop = view->stops; stop < view->stops + view->stops_count && !view->has_result; stop++) {
        bool *is_ahead = &scene->is_ahead[column_of(stop)][stop->lane];
        bool is_here = stop->has_outcome && stop->stage == view->stage;
        *is_ahead |= scene->chosen ? stop == scene->chosen : is_here || (view->stage == 0 && stop->stage == 1);
        for (int i = 0; *is_ahead && column_of(stop) + 1 < LAP_STAGES && i < stop->leads_to_count; i++) {
            scene->is_ahead[column_of(stop) + 1][stop->leads_to[i]] = true;
        }
    }
}

// `from` is NULL for where the map begins.
static Light light_of_path(const TrailScene *scene, const StopView *from, const StopView *to) {
    bool is_from_trail = !from || from->has_outcome;
    if (is_from_trail && (to->has_outcome || to == scene->chosen)) {
        return to == scene->chosen ? LIGHT_CHOSEN : LIGHT_WALKED;
    }
    bool is_next = is_from_trail && to->stage == scene->view->stage + 1 && !scene->view->has_result;
    return is_next || (from && scene->is_ahead[column_of(from)][from->lane]) ? LIGHT_AHEAD : LIGHT_OUT_OF_REACH;
}

static Style style_of_path(Light light) {
    static const Colour colours[] = {0x3A3D60, COLOUR_DIM, COLOUR_LAMP, COLOUR_FLAME};
    return light >= LIGHT_WALKED ? BOLD_INK(colours[light]) : INK(colours[light]);
}

static bool leads_to(const StopView *from, int lane) {
    bool is_found = false;
    for (int i = 0; from && i < from->leads_to_count; i++) {
        is_found |= from->leads_to[i] == lane;
    }
    return is_found;
}

// Two paths that cross share a cell. It shows the brighter one alone, if they differ.
static void draw_path(const TrailScene *scene, const StopView *from, const StopView *to) {
    Light light = light_of_path(scene, from, to);
    int x = FIRST_X + column_of(to) * STAGE_COLUMNS - (STAGE_COLUMNS - MARK_COLUMNS);
    int from_lane = from ? from->lane : MIDDLE_LANE;
    int y = scene->top + from_lane + to->lane;
    if (from_lane == to->lane) {
        canvas_text(scene->canvas, x, y, MARK_COLUMNS, style_of_path(light), light >= LIGHT_WALKED ? "━━━" : "───");
        return;
    }
    const StopView *other_from = from ? view_stop_at(scene->view, from->stage, to->lane) : NULL;
    const StopView *other_to = view_stop_at(scene->view, to->stage, from_lane);
    bool is_crossed = other_to && leads_to(other_from, from_lane);
    if (is_crossed && light_of_path(scene, other_from, other_to) > light) {
        return;
    }
    is_crossed = is_crossed && light_of_path(scene, other_from, other_to) == light;
    canvas_rune(scene->canvas, x + 1, y, is_crossed ? L'╳' : to->lane > from_lane ? L'╲' : L'╱', style_of_path(light));
}

static void draw_mark(const TrailScene *scene, const StopView *stop) {
    const ExpeditionView *view = scene->view;
    Colour colour = colour_of_stop(stop->kind);
    bool is_open = scene->is_ahead[column_of(stop)][stop->lane] ||
                   (stop->stage == view->stage + 1 && !view->has_result &&
                    (column_of(stop) == 0 || leads_to(view_visit_at(view, view->stage), stop->lane)));
    Style style = INK(COLOUR_RULE);
    const char *ends = "  ";
    if (stop == scene->chosen) {
        style = (Style){COLOUR_NIGHT, COLOUR_FLAME, HIGHLIGHT};
        ends = "><";
    } else if (stop->has_outcome) {
        style = (Style){COLOUR_NIGHT, colour_mix(COLOUR_NIGHT, colour, 85), HIGHLIGHT};
    } else if (is_open) {
        style = BOLD_INK(colour);
        ends = "()";
    }
    canvas_print(scene->canvas, FIRST_X + column_of(stop) * STAGE_COLUMNS, scene->top + 2 * stop->lane, MARK_COLUMNS,
                 style, "%c%c%c", ends[0], stop_symbol(stop->kind), ends[1]);
}

static void draw_legend(Canvas *canvas, int y) {
    int x = 1;
    canvas_fill(canvas, (Rect){0, y, SCREEN_WIDTH, 1}, (Style){COLOUR_DIM, COLOUR_PANEL, PLAIN});
    for (StopKind kind = 0; kind < STOP_KIND_COUNT; kind++) {
        canvas_rune(canvas, x, y, stop_symbol(kind), BOLD_INK(colour_of_stop(kind)));
        x = canvas_text(canvas, x + 2, y, SCREEN_WIDTH, INK(COLOUR_DIM), stop_label(kind)) + 2;
    }
}

void draw_trail(Canvas *canvas, int top, const ExpeditionView *view, const StopView *chosen) {
    TrailScene scene = {.canvas = canvas, .top = top, .view = view, .chosen = chosen};
    find_what_is_ahead(&scene);
    canvas_rune(canvas, 0, top + 2 * MIDDLE_LANE, U'•', BOLD_INK(COLOUR_LAMP));
    for (const StopView *stop = view->stops; stop < view->stops + view->stops_count; stop++) {
        draw_mark(&scene, stop);
        if (column_of(stop) == 0) {
            draw_path(&scene, NULL, stop);
        }
        for (int i = 0; i < stop->leads_to_count; i++) {
            const StopView *next = view_stop_at(view, stop->stage + 1, stop->leads_to[i]);
            if (next) {
                draw_path(&scene, stop, next);
            }
        }
    }
    draw_legend(canvas, top + TRAIL_ROWS - 1);
}

// The meter gives way to long names of types.
static void draw_health_and_types(Canvas *canvas, Rect row, const BorrowedView *creature) {
    enum { METER_LEAST = 3, METER_MOST = 5 };
    int spare = row.width;
    for (int i = 0; i < creature->types_count; i++) {
        spare -= 1 + text_columns(type_label(creature->types[i]));
    }
    int x = row.x + int_clamp(spare, METER_LEAST, METER_MOST);
    draw_hp_meter(canvas, (Rect){row.x, row.y, x - row.x, 1}, creature->hp, creature->max_hp);
    for (int i = 0; i < creature->types_count; i++) {
        x = canvas_text(canvas, x + 1, row.y, row.x + row.width - x - 1, INK(colour_of_type(creature->types[i])),
                        type_label(creature->types[i]));
    }
}

void draw_run_party(const Client *client, Canvas *canvas, int top, const ExpeditionView *view, const StopView *next) {
    enum { WIDTH = SCREEN_WIDTH / PARTY_MAX };
    canvas_fill(canvas, (Rect){0, top, SCREEN_WIDTH, RUN_PARTY_ROWS}, (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        int x = 1 + slot * WIDTH;
        if (slot >= view->party_count) {
            canvas_text(canvas, x, top, WIDTH - 1, INK(COLOUR_FAINT), view->has_result ? "" : TEXT_EMPTY_PLACE);
            continue;
        }
        const BorrowedView *creature = &view->party[slot];
        int end = canvas_text(canvas, x, top, SPECIES_NAME_COLUMNS,
                              BOLD_INK(creature->hp > 0 ? COLOUR_TEXT : COLOUR_FAINT), creature->name);
        TypeEdge edge = expedition_edge(client, creature, next);
        end = canvas_print(canvas, end + 1, top, WIDTH, INK(COLOUR_DIM), "%d ", creature->level);
        end = canvas_text(canvas, end, top, 1, BOLD_INK(COLOUR_GOOD), edge.is_strong ? "↑" : "");
        canvas_text(canvas, end, top, 1, BOLD_INK(COLOUR_BAD), edge.is_weak ? "↓" : "");
        if (creature->hp == 0) {
            canvas_text(canvas, x, top + 1, WIDTH, INK(COLOUR_BAD), TEXT_FAINTED);
            continue;
        }
        draw_health_and_types(canvas, (Rect){x, top + 1, WIDTH - 1, 1}, creature);
    }
}

void draw_stop_picture(const Client *client, Canvas *canvas, Rect rect, const StopView *stop, int species) {
    static const Figure *const own[STOP_KIND_COUNT] = {
        [STOP_REST] = &camp_fire, [STOP_PEDLAR] = &pedlars_cart, [STOP_BARGAIN] = &bargain_stone};
    species = species == 0 && stop ? stop->species : species;
    const Figure *large = species != 0           ? species_figure(client, species, false)
                          : stop && stop->figure ? catalog_figure(client_catalog(client), stop->figure)
                                                 : NULL;
    if (large) {
        Figure small = miniature_of(large);
        draw_figure(canvas, rect, &small, (Pose){0});
    } else if (stop && species == 0) {
        draw_figure(canvas, rect, own[stop->kind], (Pose){0});
    }
}
