#include "client/screens/surroundings.h"

#include "client/model/flow.h"
#include "client/model/hints/hints.h"
#include "client/model/social/chat.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/goal.h"
#include "client/model/world/world.h"
#include "client/screens/map_view.h"
#include "client/screens/species_view.h"
#include "client/text/common.h"
#include "client/text/trainers.h"
#include "client/text/world.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum {
    STATUS_ROWS = 2, // the party, and the goal
    PANEL_WIDTH = 40,
    PANEL_FROM_WIDTH = 140,
    PORTRAIT_FROM_HEIGHT = 30,
    COLOUR_HINT = 0x3A3050,
};

static void draw_party(const TrainerView *trainer, Canvas *canvas, int y) {
    enum { METER_WIDTH = 4, SLOT_WIDTH_MAX = 30 };
    int width = int_min(canvas->frame.width / PARTY_MAX, SLOT_WIDTH_MAX);
    for (int slot = 0; slot < trainer->companions_count; slot++) {
        const CreatureView *creature = &trainer->companions[slot];
        int x = canvas_text(canvas, 1 + slot * width, y, width - METER_WIDTH - 5,
                            BOLD_INK(creature->hp > 0 ? COLOUR_TEXT : COLOUR_FAINT), creature->name);
        x = canvas_print(canvas, x + 1, y, 2, INK(COLOUR_DIM), "%d", creature->level);
        draw_hp_meter(canvas, (Rect){x + 1, y, METER_WIDTH, 1}, creature->hp, creature->max_hp);
    }
}

void draw_goal(const Client *client, Canvas *canvas, int y) {
    canvas_print(canvas, 1, y, canvas->frame.width - 1, INK(COLOUR_LAMP), "→ %s", goal_line(client).text);
}

bool draw_hint(const App *app, Canvas *canvas, int y) {
    HintWords words = word_hint(hint_now(app->client));
    int width = canvas->frame.width;
    if (words.idea[0] == '\0') {
        return false;
    }
    canvas_fill(canvas, (Rect){0, y, width, 1}, (Style){COLOUR_TEXT, COLOUR_HINT, PLAIN});
    canvas_rune(canvas, 0, y, '!', STYLE_SELECTED);
    int x = canvas_text(canvas, 2, y, width - 2, BOLD_INK(COLOUR_TEXT), words.idea);
    if (!app->popup.is_open) { // there the same keys pick other things
        canvas_text(canvas, x + 1, y, width - x - 1, BOLD_INK(COLOUR_LAMP), with_keys(app, words.keys).text);
    }
    return true;
}

Landscape landscape_here(const Client *client) {
    const Map *map = world_map(client);
    return landscape_of(map ? map_scenery(map) : SCENERY_DUSK, client_world(client)->is_morning);
}

// Returns the rows that it took.
static int draw_leader(const Client *client, Canvas *canvas, Rect rect) {
    const CreatureView *leader = client_trainer(client)->companions;
    if (client_trainer(client)->companions_count == 0 || rect.height < PORTRAIT_FROM_HEIGHT) {
        return 0;
    }
    Rect scene = {rect.x + 1, rect.y + 1, rect.width - 2, FIGURE_ROWS + 1};
    int y = scene.y + scene.height;
    draw_box(canvas, (Rect){rect.x, rect.y, rect.width, scene.height + 3}, COLOUR_RULE, leader->name);
    draw_landscape(canvas, scene, 2, landscape_here(client));
    draw_glow(canvas, scene, 30);
    scene.height--;
    const Figure *figure = species_figure(client, leader->species, leader->moonlit);
    clear_landscape_round(canvas, scene, figure);
    draw_figure(canvas, scene, figure, (Pose){.faces_left = true});
    canvas_print(canvas, rect.x + 2, y, 6, INK(COLOUR_DIM), TEXT_LEVEL_SHORT, leader->level);
    draw_hp_meter(canvas, (Rect){rect.x + 8, y, 18, 1}, leader->hp, leader->max_hp);
    canvas_print(canvas, rect.x + 27, y, 12, INK(COLOUR_TEXT), TEXT_HP_OUT_OF, leader->hp, leader->max_hp);
    return y + 2 - rect.y;
}

// Ends above row `bottom`, and returns its first row. The words are indented under the speaker, so that they cannot
// pass for another's line.
static int draw_heard(Canvas *canvas, Rect rect, int bottom, const HeardLine *line) {
    enum { INDENT = 2 };
    bool is_note = line->kind == LINE_NOTE;
    const char *text = is_note ? without_field_name(line->text) : line->text;
    char row[WRAPPED_LINE_SIZE];
    int rows = 0;
    for (const char *rest = text; wrap_next(&rest, rect.width - INDENT, row);) {
        rows++;
    }
    int top = bottom - rows - !is_note;
    if (top >= rect.y) {
        int x = canvas_text(canvas, rect.x, top, rect.width, INK(COLOUR_DIM), line_label(line->kind));
        canvas_text(canvas, x + 1, top, NAME_COLUMNS, BOLD_INK(COLOUR_MOON), line->name);
        draw_paragraph(canvas, (Rect){rect.x + INDENT, bottom - rows, rect.width - INDENT, rows},
                       INK(is_note ? COLOUR_GOOD : COLOUR_TEXT), text);
    }
    return top;
}

static void draw_chat_panel(const App *app, Canvas *canvas, Rect box) {
    const Chat *chat = client_chat(app->client);
    Rect rect = {box.x + 2, box.y + 1, box.width - 4, box.height - 2};
    int bottom = rect.y + rect.height;
    draw_box(canvas, box, COLOUR_RULE, TEXT_CHAT);
    if (chat->line_count == 0) {
        draw_paragraph(canvas, rect, INK(COLOUR_DIM), with_keys(app, TEXT_CHAT_PANEL_IS_EMPTY).text);
    }
    for (int64_t number = chat->line_count - 1; chat_line(chat, number) && bottom > rect.y; number--) {
        bottom = draw_heard(canvas, rect, bottom, chat_line(chat, number));
    }
}

// Along the top of the view. Returns the rows that it took.
static int draw_note(const Client *client, Canvas *canvas, Rect view) {
    const char *note = note_beside_goal(client);
    if (note[0] != '\0') {
        view.height = 1;
        canvas_fill(canvas, view, (Style){COLOUR_TEXT, COLOUR_NIGHT, PLAIN});
        draw_centred(canvas, view, INK(COLOUR_MOON), note);
    }
    return note[0] != '\0';
}

Rect draw_surroundings(App *app, Canvas *canvas, int covered_from_y) {
    const Client *client = app->client;
    const TrainerView *trainer = client_trainer(client);
    const Map *map = world_map(client);
    Rect view = {0, 1, canvas->frame.width, canvas->frame.height - 2 - STATUS_ROWS};
    draw_heading(canvas, map ? map->name : "", word_trainer_heading(trainer).text);
    if (view.width >= PANEL_FROM_WIDTH) {
        view.width -= PANEL_WIDTH;
        Rect panel = {view.width, view.y, PANEL_WIDTH, view.height - 1}; // the last row is for hints and challenges
        int taken = draw_leader(client, canvas, panel);
        panel.y += taken;
        panel.height -= taken;
        draw_chat_panel(app, canvas, panel);
        if (flow_stage(client) == STAGE_WORLD) {
            app_add_hotspot(app, panel, (Command){command_turn_to, STAGE_CHAT});
        }
    }
    int note_rows = draw_note(client, canvas, view);
    view.y += note_rows;
    view.height -= note_rows;
    app->grid = draw_map(client, canvas, view, covered_from_y - view.y);
    draw_party(trainer, canvas, view.y + view.height);
    draw_goal(client, canvas, view.y + view.height + 1);
    return view;
}
