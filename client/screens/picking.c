// Both teams against each other: for picking a party, and for a look during the battle.
#include "client/model/fights/picking.h"
#include "client/model/fights/fight.h"
#include "client/screens/fight_exits.h"
#include "client/screens/fight_parts.h"
#include "client/screens/list.h"
#include "client/screens/species_view.h"
#include "client/screens/team_parts.h"
#include "client/text/creatures.h"
#include "client/text/picking.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum {
    HEAD_Y = 1 + FIGURE_ROWS, // the foes' names take two rows, since each is wider than its column
    ROWS_Y = HEAD_Y + 2,
    CLOCK_Y = ROWS_Y + TEAM_SPECIES_MAX,
    TYPES_X = 16,
    PLACE_X = 33,
    GRID_X = 38,
    STRIDE = 7,
    PLATE_X = FIGURE_WIDTH_MAX,
    PLATE_WIDTH = SCREEN_WIDTH - 2 * FIGURE_WIDTH_MAX,
};

// The screen's `cursor` is a row of the player's team, and its `focus` a column of the foe's.
static const FightView *view_of(const App *app) {
    return &client_fight(app->client)->view;
}

static void move_row(App *app, int change) {
    app->state.cursor = int_wrap(app->state.cursor + change, view_of(app)->shown_count);
}

static void move_column(App *app, int change) {
    app->state.focus = int_wrap(app->state.focus + change, view_of(app)->foe_shown_count);
}

static void look_at_foe(App *app, int column) {
    app->state.focus = column;
}

static void toggle(App *app, int slot) {
    if (slot < view_of(app)->shown_count) {
        command_choose_index(app, slot);
    }
}

static void toggle_current(App *app, int unused) {
    toggle(app, app->state.cursor);
}

static void undo(App *app, int unused) {
    picking_undo(app->client);
}

static void confirm(App *app, int unused) {
    picking_confirm(app->client);
}

static void go_back(App *app, int unused) {
    picking_ask_for_teams(app->client, false);
}

// NULL while it is being fetched.
static const KnownSpecies *under_cursor(const App *app, Side side) {
    const FightView *view = view_of(app);
    int index = side == SIDE_YOU ? app->state.cursor : app->state.focus;
    if (index >= (side == SIDE_YOU ? view->shown_count : view->foe_shown_count)) {
        return NULL;
    }
    return catalog_species(client_catalog(app->client), (side == SIDE_YOU ? view->shown : view->foe_shown)[index]);
}

static void draw_plate(Canvas *canvas, int y, Side side, const SpeciesView *species) {
    Rect row = {PLATE_X + 2, y, PLATE_WIDTH - 4, 1};
    canvas_print(canvas, row.x, y, row.width, BOLD_INK(side == SIDE_YOU ? COLOUR_LAMP : COLOUR_MOON),
                 side == SIDE_YOU ? "← %s" : "%s →", species->name);
    draw_types(canvas, (Rect){row.x, y + 1, row.width, 1}, 0, species->types, species->types_count);
    draw_attack_briefly(canvas, (Rect){row.x, y + 2, row.width, 1}, &species->normal);
    draw_attack_briefly(canvas, (Rect){row.x, y + 3, row.width, 1}, &species->special);
    canvas_print(canvas, row.x, y + 4, row.width, INK(COLOUR_DIM), TEXT_SPEED_OF, species->speed);
    draw_flush_right(canvas, row.x + row.width, y + 4, INK(COLOUR_MOON), species->has_trait ? species->trait.name : "");
}

static void draw_pair(const App *app, Canvas *canvas) {
    draw_landscape(canvas, (Rect){0, 1, SCREEN_WIDTH, FIGURE_ROWS}, 2, fight_landscape(app->client));
    clear_landscape(canvas, (Rect){0, 1, SCREEN_WIDTH, FIGURE_ROWS - 1});
    draw_box(canvas, (Rect){PLATE_X, 1, PLATE_WIDTH, FIGURE_ROWS}, COLOUR_RULE, "");
    for (Side side = SIDE_YOU; side <= SIDE_FOE; side++) {
        const KnownSpecies *known = under_cursor(app, side);
        if (known) {
            draw_figure(canvas, (Rect){side == SIDE_YOU ? 0 : PLATE_X + PLATE_WIDTH, 1, FIGURE_WIDTH_MAX, FIGURE_ROWS},
                        &known->figure, (Pose){.faces_left = side == SIDE_FOE});
            draw_plate(canvas, side == SIDE_YOU ? 2 : 8, side, &known->view);
        }
    }
}

static void draw_rules(const App *app, Canvas *canvas) {
    for (Side side = SIDE_YOU; side <= SIDE_FOE; side++) {
        const KnownSpecies *known = under_cursor(app, side);
        int y = side == SIDE_YOU ? 1 : 8;
        if (known) {
            const SpeciesView *species = &known->view;
            Sentence name = side == SIDE_YOU
                                ? say(TEXT_YOUR_CREATURE, species->name)
                                : say(TEXT_PLAYERS_CREATURE, side_name(view_of(app), SIDE_FOE), species->name);
            canvas_text(canvas, 1, y, SCREEN_WIDTH - 2, BOLD_INK(COLOUR_LAMP), name.text);
            draw_flush_right(
                canvas, SCREEN_WIDTH - 1, y, INK(COLOUR_DIM),
                say(TEXT_BASE_VALUES, species->base.hp, species->base.attack, species->base.defense, species->speed)
                    .text);
            draw_kit(canvas, (Rect){1, y + 1, SCREEN_WIDTH - 2, 5}, species, false);
        }
    }
}

// Over its column, but ending by column `right`. Returns where it starts.
static int draw_foe_name(App *app, Canvas *canvas, int column, int right) {
    const FightView *view = view_of(app);
    SpeciesList seen = species_list_of(view->foe_seen, view->foe_seen_count);
    ShownSpecies foe = shown_species(client_catalog(app->client), view, view->foe_shown[column]);
    Sentence name = say(species_list_has(&seen, foe.number) ? "●%s" : "%s", foe.name);
    int width = int_min(text_columns(name.text), SPECIES_NAME_COLUMNS + 1);
    int x = int_min(GRID_X + column * STRIDE + (STRIDE - width) / 2, right - width);
    Colour colour = foe.types_count > 0 ? colour_of_type(foe.types[0]) : COLOUR_TEXT;
    Style style = column == app->state.focus ? (Style){COLOUR_NIGHT, COLOUR_MOON, HIGHLIGHT} : INK(colour);
    canvas_text(canvas, x, HEAD_Y + column % 2, width, style, name.text);
    app_add_hotspot(app, (Rect){x, HEAD_Y + column % 2, width, 1}, (Command){look_at_foe, column});
    app_add_hotspot(app, (Rect){GRID_X + column * STRIDE, ROWS_Y, STRIDE, TEAM_SPECIES_MAX},
                    (Command){look_at_foe, column});
    return x;
}

static void draw_cell(const App *app, Canvas *canvas, int slot, int column) {
    enum { TINT_PERCENT = 22 };
    const FightView *view = view_of(app);
    bool is_strong = species_is_strong_against(client_catalog(app->client), view->shown[slot], view->foe_shown[column]);
    bool is_weak = species_is_strong_against(client_catalog(app->client), view->foe_shown[column], view->shown[slot]);
    Colour paper = column == app->state.focus || slot == app->state.cursor ? COLOUR_PANEL : COLOUR_NIGHT;
    if (is_strong != is_weak) {
        paper = colour_mix(paper, is_strong ? COLOUR_GOOD : COLOUR_BAD, TINT_PERCENT);
    }
    Rect cell = {GRID_X + column * STRIDE, ROWS_Y + slot, STRIDE, 1};
    int middle = cell.x + STRIDE / 2;
    canvas_fill(canvas, cell, (Style){COLOUR_TEXT, paper, PLAIN});
    canvas_text(canvas, middle, cell.y, 1, is_strong ? BOLD_INK(COLOUR_GOOD) : INK(COLOUR_FAINT),
                is_strong ? "↑" : "·");
    canvas_text(canvas, middle + is_strong, cell.y, 1, BOLD_INK(COLOUR_BAD), is_weak ? "↓" : "");
}

static void draw_row(App *app, Canvas *canvas, int slot) {
    const FightView *view = view_of(app);
    ShownSpecies own = shown_species(client_catalog(app->client), view, view->shown[slot]);
    int place = picking_place(app->client, slot);
    int y = ROWS_Y + slot;
    bool is_open = picking_phase(app->client) <= PICKS_COMPLETE;
    bool is_left_out = place < 0 && client_picking(app->client)->picks.count == view->you.size;
    Style style = slot == app->state.cursor ? STYLE_SELECTED : INK(is_left_out ? COLOUR_FAINT : COLOUR_TEXT);
    canvas_fill(canvas, (Rect){0, y, TYPES_X - 1, 1}, style);
    canvas_text(canvas, 1, y, 1, slot == app->state.cursor ? style : BOLD_INK(COLOUR_LAMP),
                is_open ? keymap_show(&app->keymap, say("%d", slot + 1).text).text : "");
    canvas_text(canvas, 3, y, SPECIES_NAME_COLUMNS, style, own.name);
    draw_types(canvas, (Rect){TYPES_X, y, PLACE_X - TYPES_X, 1}, 0, own.types, own.types_count);
    if (place >= 0) {
        canvas_print(canvas, PLACE_X, y, 4, (Style){COLOUR_NIGHT, COLOUR_GOOD, HIGHLIGHT}, "%-4s", pick_label(place));
    }
    for (int column = 0; column < view->foe_shown_count; column++) {
        draw_cell(app, canvas, slot, column);
    }
    app_add_hotspot(app, (Rect){0, y, GRID_X, 1}, (Command){toggle, slot});
}

// Picks are not asked for while a key for one of them might be dropped.
static bool is_getting_ready(const App *app) {
    return fight_is_held(app->client) ||
           (view_is_picking(view_of(app)) && key_filter_is_up(&app->key_filter, app->client->now_ms));
}

static void draw_instruction(App *app, Canvas *canvas) {
    enum { WIDTH = GRID_X - 4 };
    PickPhase phase = picking_phase(app->client);
    Sentence words = picking_instruction(app->client);
    if (phase == PICKS_COMPLETE) {
        words = with_keys(app, words.text);
        app_add_hotspot(app, (Rect){0, HEAD_Y, WIDTH, 1}, (Command){confirm});
    } else if (phase == PICKS_OVER) {
        words = say(TEXT_SEEN_ARE_MARKED);
    }
    canvas_text(canvas, 1, HEAD_Y, WIDTH, phase <= PICKS_COMPLETE ? BOLD_INK(COLOUR_LAMP) : INK(COLOUR_MOON),
                is_getting_ready(app) ? TEXT_GET_READY : words.text);
    int x = canvas_text(canvas, 1, HEAD_Y + 1, WIDTH, INK(COLOUR_GOOD), TEXT_KEY_TO_STRONG);
    canvas_text(canvas, x + 2, HEAD_Y + 1, WIDTH, INK(COLOUR_BAD), TEXT_KEY_TO_WEAK);
}

static void draw_picking(App *app, Canvas *canvas) {
    const FightView *view = view_of(app);
    draw_heading(canvas, word_fight_title(view).text, view_is_picking(view) ? TEXT_PICKING : TEXT_BOTH_TEAMS);
    if (app->state.shows_kits) {
        draw_rules(app, canvas);
    } else {
        draw_pair(app, canvas);
    }
    canvas_fill(canvas, (Rect){0, HEAD_Y, SCREEN_WIDTH, 2}, (Style){COLOUR_TEXT, COLOUR_TRAY, PLAIN});
    draw_instruction(app, canvas);
    int rights[] = {SCREEN_WIDTH, SCREEN_WIDTH};
    for (int column = view->foe_shown_count - 1; column >= 0; column--) {
        rights[column % 2] = draw_foe_name(app, canvas, column, rights[column % 2]) - 1;
    }
    for (int slot = 0; slot < view->shown_count; slot++) {
        draw_row(app, canvas, slot);
    }
    if (fight_is_timed(app->client)) {
        draw_clocks((FightScene){app->client, client_fight(app->client)}, canvas, CLOCK_Y);
    }
}

// During the battle it opens on the two who are out.
static void start_on_those_out(App *app) {
    const FightView *view = view_of(app);
    for (int i = 0; view->pick == 0 && i < TEAM_SPECIES_MAX; i++) {
        app->state.cursor = i < view->shown_count && view->shown[i] == view->you.species ? i : app->state.cursor;
        app->state.focus = i < view->foe_shown_count && view->foe_shown[i] == view->foe.species ? i : app->state.focus;
    }
}

static KeyTable picking_keys(const App *app) {
    static const Binding wanted[] = {{{PRESS_ENTER}, {toggle_current}, IN_FOOTER, "Enter", LEGEND_PICK_ONE}};
    static const Binding complete[] = {{{PRESS_ENTER}, {confirm}, IN_FOOTER, "Enter", LEGEND_SEND_IN}};
    static const Binding drafting[] = {
        {{'1'}, {toggle, ANY_DIGIT}, IN_HELP, "1 2 3…", LEGEND_PICK_OR_TAKE_OUT},
        {{' '}, {toggle_current}, IN_HELP, "Space", LEGEND_PICK_OR_TAKE_OUT},
        {{PRESS_BACKSPACE, PRESS_DELETE}, {undo}, IN_FOOTER, "Backspace", LEGEND_UNDO},
    };
    static const Binding looking[] = {
        {{PRESS_ESCAPE, PRESS_F2, PRESS_ENTER}, {go_back}, IN_FOOTER, "Esc", LEGEND_BACK}};
    static const Binding always[] = {
        {{PRESS_DOWN, PRESS_WHEEL_DOWN}, {move_row, 1}, IN_FOOTER, "↑↓←→", LEGEND_COMPARE},
        {{PRESS_UP, PRESS_WHEEL_UP}, {move_row, -1}, UNLISTED},
        {{PRESS_RIGHT}, {move_column, 1}, UNLISTED},
        {{PRESS_LEFT}, {move_column, -1}, UNLISTED},
        {{PRESS_TAB}, {command_turn_card}, IN_FOOTER, "Tab", LEGEND_KITS},
    };
    PickPhase phase = picking_phase(app->client);
    KeyTable table = {0};
    if (is_getting_ready(app)) {
        return table;
    }
    if (phase <= PICKS_COMPLETE) {
        keys_add(&table, phase == PICKS_WANTED ? wanted : complete, 1);
        keys_add(&table, drafting, COUNT_OF(drafting));
    } else if (phase == PICKS_OVER) {
        keys_add(&table, looking, COUNT_OF(looking));
    }
    keys_add(&table, always, COUNT_OF(always));
    return phase == PICKS_OVER ? table : with_exits_key(table, IN_FOOTER);
}

const Screen picking_screen = {
    .applies = picking_shows_teams,
    .landscape = fight_landscape,
    .menu = picking_menu,
    .interrupts = true,
    .has_talk = true,
    .help = HELP_PICKING,
    .draw = draw_picking,
    .keys = picking_keys,
    .on_show = start_on_those_out,
};
