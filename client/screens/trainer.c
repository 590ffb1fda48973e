// The trainer's own page, and the rolls of a level-up.
#include "client/model/trainers/trainer.h"
#include "client/model/catalog/catalog.h"
#include "client/model/trainers/level_ups.h"
#include "client/screens/hour.h"
#include "client/screens/screen.h"
#include "client/screens/surroundings.h"
#include "client/text/attire.h"
#include "client/text/common.h"
#include "client/text/curios.h"
#include "client/text/trainers.h"
#include "client/ui/attire.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"

enum { TEXT_X = 28, TEXT_WIDTH = SCREEN_WIDTH - TEXT_X - 1 };

static void draw_portrait(const Client *client, Canvas *canvas, Rect rect, int glow_percent) {
    const TrainerView *trainer = client_trainer(client);
    draw_glow(canvas, (Rect){rect.x - 4, rect.y, rect.width + 8, rect.height + 1}, glow_percent);
    draw_figure(canvas, rect, catalog_figure(client_catalog(client), portrait_key(trainer->race, trainer->archetype)),
                (Pose){0});
}

static void draw_value(Canvas *canvas, int column, int y, const char *label, int value) {
    int x = TEXT_X + column * TEXT_WIDTH / 2;
    canvas_text(canvas, x, y, 11, INK(COLOUR_DIM), label);
    canvas_print(canvas, x + 11, y, 8, BOLD_INK(COLOUR_TEXT), "%d", value);
}

static void draw_trait(Canvas *canvas, int y, const TraitView *trait) {
    char text[NAME_SIZE + SENTENCE_BYTES_MAX + 4];
    text_format(text, sizeof text, "%s. %s", trait->name, trait->description);
    draw_paragraph(canvas, (Rect){TEXT_X, y, TEXT_WIDTH, 2}, INK(COLOUR_DIM), text);
    canvas_print(canvas, TEXT_X, y, TEXT_WIDTH, INK(COLOUR_LAMP), "%s.", trait->name);
}

static void draw_record(Canvas *canvas, int y, const ScoreView *record) {
    Style style = INK(COLOUR_TEXT);
    canvas_text(canvas, 2, y, 24, INK(COLOUR_DIM), TEXT_RECORD_WON_LOST);
    canvas_print(canvas, 2, y + 1, 24, style, TEXT_BATTLES_RECORD, record->battles_won, record->battles_lost);
    canvas_print(canvas, 2, y + 2, 24, style, TEXT_DUELS_RECORD, record->duels_won, record->duels_lost);
    canvas_print(canvas, 2, y + 3, 24, style, TEXT_MONSTERS_RECORD, record->monsters_beaten);
}

static void draw_lanterns(Canvas *canvas, int y, const TrainerView *trainer) {
    canvas_print(canvas, TEXT_X, y, TEXT_WIDTH, INK(COLOUR_DIM), TEXT_LANTERN_COUNTS, trainer->lanterns_count,
                 LANTERNS_MAX, trainer->spare_lanterns);
    for (int i = 0; i < trainer->lanterns_count; i++) {
        canvas_text(canvas, TEXT_X, y + 1 + i, 8, INK(COLOUR_TEXT), lantern_label(trainer->lanterns[i]));
        canvas_text(canvas, TEXT_X + 11, y + 1 + i, 30, INK(COLOUR_DIM), lantern_advice(trainer->lanterns[i]));
    }
}

static void draw_sheet(App *app, Canvas *canvas) {
    const TrainerView *trainer = client_trainer(app->client);
    char ancestry[64];
    text_format(ancestry, sizeof ancestry, "%s %s", race_label(trainer->race), archetype_label(trainer->archetype));
    draw_heading(canvas, word_titled(trainer->name, trainer->attire.title).text, ancestry);
    draw_dressed_portrait(canvas, (Rect){0, 1, TEXT_X - 2, FIGURE_ROWS + 2}, plain_landscape(app->client),
                          catalog_figure(client_catalog(app->client), portrait_key(trainer->race, trainer->archetype)),
                          &trainer->attire);
    draw_value(canvas, 0, 2, TEXT_LEVEL, trainer->level);
    if (trainer->experience_needed > 0) {
        draw_meter(canvas, (Rect){TEXT_X + 15, 2, 14, 1}, trainer->experience, trainer->experience_needed, COLOUR_LAMP);
        canvas_print(canvas, TEXT_X + 30, 2, 21, INK(COLOUR_DIM), TEXT_EXPERIENCE, trainer->experience,
                     trainer->experience_needed);
    }
    draw_value(canvas, 0, 4, TEXT_LIFE, trainer->max_life);
    canvas_print(canvas, TEXT_X + 15, 4, 10, INK(COLOUR_FAINT), TEXT_MOST_LIFE, race_most_life(trainer->race));
    draw_value(canvas, 1, 4, TEXT_ENERGY, trainer->energy.amount);
    canvas_text(canvas, TEXT_X + TEXT_WIDTH / 2 + 14, 4, 8, INK(COLOUR_FAINT), energy_label(trainer->energy.type));
    draw_value(canvas, 0, 5, TEXT_STRENGTH, trainer->strength);
    draw_value(canvas, 1, 5, TEXT_DEFENSE, trainer->defense);
    draw_value(canvas, 0, 6, TEXT_DEXTERITY, trainer->dexterity);
    draw_trait(canvas, 8, &trainer->special);
    draw_trait(canvas, 10, &trainer->perk);
    draw_lanterns(canvas, 13, trainer);
    draw_paragraph(canvas, (Rect){TEXT_X, 20, TEXT_WIDTH, 3}, INK(COLOUR_LAMP),
                   word_keepsakes(trainer->keepsakes, trainer->keepsakes_count).text);
    draw_record(canvas, 17, &trainer->record);
}

static KeyTable sheet_keys(const App *app) {
    static const Binding rows[] = {
        {{'c'}, {command_turn_to, STAGE_CURIOS}, IN_FOOTER, "c", LEGEND_CURIOS},
        {{'d'}, {command_turn_to, STAGE_DEEDS}, IN_FOOTER, "d", LEGEND_DEEDS},
        {{'w'}, {command_turn_to, STAGE_WARDROBE}, IN_FOOTER, "w", LEGEND_WARDROBE},
        {{PRESS_ESCAPE, 'q', 'i', PRESS_ENTER}, {command_turn_to, STAGE_WORLD}, IN_FOOTER, "Esc", LEGEND_BACK}};
    return KEY_TABLE(rows);
}

const Screen sheet_screen = {
    .help = HELP_SHEET,
    .draw = draw_sheet,
    .keys = sheet_keys,
};

static void close_level_up(App *app, int unused) {
    level_ups_close_oldest(app->client);
}

static void draw_roll(Canvas *canvas, Rect row, const char *label, int roll, int now, bool is_at_limit) {
    canvas_text(canvas, row.x, row.y, 10, INK(COLOUR_TEXT), label);
    draw_meter(canvas, (Rect){row.x + 11, row.y, 10, 1}, roll, 10, COLOUR_LAMP);
    canvas_print(canvas, row.x + 22, row.y, 4, BOLD_INK(COLOUR_GOOD), "%+3d", roll);
    canvas_print(canvas, row.x + 27, row.y, row.width - 27, INK(COLOUR_TEXT), is_at_limit ? TEXT_ROLL_AT_LIMIT : "→ %d",
                 now);
}

static void draw_level_up(App *app, Canvas *canvas) {
    const TrainerView *trainer = client_trainer(app->client);
    const LevelUpView *level = &client_level_ups(app->client)->unseen[0];
    Rect box = {30, 4, 47, 14};
    Rect row = {box.x + 3, box.y + 4, box.width - 5, 1};
    draw_heading(canvas, TEXT_A_NEW_LEVEL, trainer->name);
    draw_landscape(canvas, (Rect){0, 1, SCREEN_WIDTH, SCREEN_HEIGHT - 2}, 6, landscape_here(app->client));
    clear_landscape(canvas, (Rect){2, 5, 26, FIGURE_ROWS});
    draw_portrait(app->client, canvas, (Rect){2, 5, 26, FIGURE_ROWS}, 55);
    draw_box(canvas, box, COLOUR_LAMP, "");
    canvas_print(canvas, row.x, box.y + 2, row.width, BOLD_INK(COLOUR_LAMP), TEXT_YOU_REACH_LEVEL, level->level);
    draw_roll(canvas, row, TEXT_LIFE, level->life_roll, level->max_life,
              level->max_life == race_most_life(trainer->race));
    row.y++;
    draw_roll(canvas, row, TEXT_STRENGTH, level->strength_roll, level->strength, false);
    row.y++;
    draw_roll(canvas, row, TEXT_DEFENSE, level->defense_roll, level->defense, false);
    row.y++;
    draw_roll(canvas, row, TEXT_DEXTERITY, level->dexterity_roll, level->dexterity, false);
    draw_paragraph(canvas, (Rect){row.x, row.y + 2, row.width, 3}, INK(COLOUR_DIM), TEXT_ADVICE_ON_ROLLS);
    app_add_hotspot(app, box, (Command){close_level_up});
}

static KeyTable level_up_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' ', PRESS_ESCAPE}, {close_level_up}, IN_FOOTER, "Enter", LEGEND_GO_ON}};
    return KEY_TABLE(rows);
}

const Screen level_up_screen = {
    .landscape = landscape_here,
    .interrupts = true,
    .help = HELP_LEVEL_UP,
    .draw = draw_level_up,
    .keys = level_up_keys,
};
