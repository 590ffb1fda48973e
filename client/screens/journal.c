// The beacons, with the next goal and the player's quests.
#include "client/model/world/journal.h"
#include "client/model/guards/guards.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/world.h"
#include "client/screens/list.h"
#include "client/text/guards.h"
#include "client/text/valley.h"
#include "client/text/world.h"
#include "client/ui/landscape.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { SCENE_ROWS = 10, GROUND_ROWS = 1, GUARD_Y = 13, QUESTS_Y = 17 };

static void move(App *app, int change) {
    journal_move(app->client, client_journal(app->client)->cursor + change);
}

static void travel(App *app, int unused) {
    journal_travel(app->client);
}

static void guard(App *app, int unused) {
    guards_post_or_challenge(app->client);
}

static void pick_or_travel(App *app, int index) {
    if (index == client_journal(app->client)->cursor) {
        travel(app, 0);
    }
    journal_move(app->client, index);
}

// Drawing keeps it in range, since only that knows how many rows there are.
static void scroll(App *app, int change) {
    app->state.scroll += change;
}

static Colour colour_of_hill(const Canvas *canvas, bool is_lit, bool is_morning) {
    if (!canvas_has_scenery(canvas)) { // where muted colours would be grey and black
        return is_lit ? COLOUR_GOOD : COLOUR_RULE;
    }
    Colour at_dusk = is_lit ? 0x3F5A3C : 0x26343F;
    return is_morning ? colour_by_day(at_dusk) : at_dusk;
}

// The road climbs from the fen to the fell, so each beacon stands a little higher than the last.
static void draw_beacon(Canvas *canvas, Rect column, int rise, bool is_lit, bool is_morning) {
    static const char *const tower[] = {"  ^  ", " ^*^ ", "#####", " ### ", " ### ", " ### ", "#####"};
    enum { HEIGHT = 7, WIDTH = 5, FLAME_ROWS = 2 };
    int left = column.x + (column.width - WIDTH) / 2;
    int foot = 2 * (column.y + column.height - GROUND_ROWS) - rise;
    if (!canvas_has_pixels(canvas)) {
        for (int row = is_lit ? 0 : FLAME_ROWS; row < HEIGHT; row++) {
            canvas_text(canvas, left, column.y + column.height - HEIGHT + row, WIDTH, INK(COLOUR_TEXT), tower[row]);
        }
        return;
    }
    draw_glow(canvas, (Rect){left - 8, (foot - HEIGHT) / 2 - 5, WIDTH + 16, 11}, is_lit && !is_morning ? 60 : 0);
    Colour hill = colour_of_hill(canvas, is_lit, is_morning);
    Colour lit_stone = is_morning ? 0x6E5A50 : 0xC9A98A;
    for (int y = foot; y < 2 * (column.y + column.height); y++) {
        for (int x = left - 1 - (y - foot); x <= left + WIDTH + (y - foot); x++) {
            canvas_pixel(canvas, x, y, hill);
        }
    }
    for (int i = is_lit ? 0 : FLAME_ROWS * WIDTH; i < HEIGHT * WIDTH; i++) {
        char pixel = tower[i / WIDTH][i % WIDTH];
        Colour stone = is_lit ? lit_stone : COLOUR_FAINT;
        if (pixel != ' ') {
            canvas_pixel(canvas, left + i % WIDTH, foot - HEIGHT + i / WIDTH,
                         pixel == '#' ? stone : colour_mix(0xFF8A30, COLOUR_FLAME, 100 * (pixel == '*')));
        }
    }
}

// Each region gets its name's width and an even share of the rest, or an even share of the whole if names are too long.
static void share_width(const Journal *journal, int widths[]) {
    int count = journal->regions_count;
    int spare = SCREEN_WIDTH;
    for (int i = 0; i < count; i++) {
        widths[i] = int_max(text_columns(journal->regions[i].name), text_columns(TEXT_YOU_ARE_HERE) - 2);
        spare -= widths[i];
    }
    for (int i = 0; i < count; i++) {
        widths[i] = spare >= 2 * count ? widths[i] + spare / count : SCREEN_WIDTH / count;
    }
}

static void draw_regions(App *app, Canvas *canvas) {
    const JournalMirror *mirror = client_journal(app->client);
    int count = mirror->journal.regions_count;
    bool is_morning = client_world(app->client)->is_morning;
    Rect scene = {0, 1, SCREEN_WIDTH, SCENE_ROWS};
    int widths[REGIONS_MAX];
    int spare = SCREEN_WIDTH;
    share_width(&mirror->journal, widths);
    for (int i = 0; i < count; i++) {
        spare -= widths[i];
    }
    if (is_morning) {
        draw_morning_sky(canvas, scene);
    } else {
        draw_dusk(canvas, scene, GROUND_ROWS);
    }
    for (int i = 0, x = spare / 2; i < count; x += widths[i++]) {
        const RegionView *region = &mirror->journal.regions[i];
        Rect column = {x, 1, widths[i], SCENE_ROWS};
        Rect plate = {x, 1 + SCENE_ROWS, widths[i], 1};
        Style style = i == mirror->cursor ? STYLE_SELECTED : INK(region->lit ? COLOUR_TEXT : COLOUR_DIM);
        const char *state = region->lit ? TEXT_LIT : TEXT_DARK;
        draw_beacon(canvas, column, 1 + i, region->lit, is_morning);
        canvas_fill(canvas, plate, style);
        draw_centred(canvas, plate, style, region->name);
        plate.y++;
        draw_centred(canvas, plate, INK(region->here ? COLOUR_MOON : COLOUR_FAINT),
                     region->here ? TEXT_YOU_ARE_HERE : state);
        column.height++;
        app_add_hotspot(app, column, (Command){pick_or_travel, i});
    }
}

static void draw_guard(const App *app, Canvas *canvas, const RegionView *region) {
    const char *own_name = client_trainer(app->client)->name;
    const char *keys = region->lit ? TEXT_HOW_TO_GUARD : "";
    if (region->guard) {
        keys = text_equal(region->guard, own_name) ? "" : TEXT_HOW_TO_CHALLENGE_GUARD;
    }
    Sentence line = word_guard(region, own_name);
    add_sentence(&line, with_keys(app, keys).text);
    canvas_text(canvas, 1, GUARD_Y, SCREEN_WIDTH - 2, INK(region->guard ? COLOUR_MOON : COLOUR_DIM), line.text);
    canvas_text(canvas, 1, GUARD_Y + 1, SCREEN_WIDTH - 2, INK(COLOUR_DIM), word_guard_record(region).text);
}

static void draw_quests(App *app, Canvas *canvas, const Journal *journal) {
    Rect rect = list_rect(canvas, QUESTS_Y, SCREEN_WIDTH);
    int first = app->state.scroll = int_clamp(app->state.scroll, 0, journal->quests_count - rect.height);
    if (journal->quests_count == 0) {
        draw_empty(canvas, rect, TEXT_NO_QUESTS_YET);
    }
    for (int i = first; i < int_min(journal->quests_count, first + rect.height); i++) {
        const QuestView *quest = &journal->quests[i];
        canvas_print(canvas, 1, rect.y + i - first, rect.width - 1, INK(quest->done ? COLOUR_FAINT : COLOUR_TEXT),
                     "%s %s", quest->done ? "●" : "○", quest->text);
    }
    if (journal->quests_count > rect.height) {
        draw_scrollbar(canvas, (Rect){rect.width, rect.y, 1, rect.height}, first, journal->quests_count);
    }
}

static void draw_journal(App *app, Canvas *canvas) {
    const Journal *journal = &client_journal(app->client)->journal;
    draw_regions(app, canvas);
    draw_heading(canvas, TEXT_JOURNAL, ""); // last, since the beacons' glow reaches its row
    if (journal->regions_count > 0) {
        draw_guard(app, canvas, &journal->regions[client_journal(app->client)->cursor]);
    }
    canvas_print(canvas, 1, QUESTS_Y - 1, SCREEN_WIDTH - 1, INK(COLOUR_LAMP), "→ %s",
                 goal_text(client_trainer(app->client)));
    draw_quests(app, canvas, journal);
}

static KeyTable journal_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_RIGHT, 'l', 'd'}, {move, 1}, IN_FOOTER, "←→", LEGEND_REGION},
        {{PRESS_LEFT, 'h', 'a'}, {move, -1}, UNLISTED},
        {{PRESS_ENTER}, {travel}, IN_FOOTER, "Enter", LEGEND_TRAVEL_THERE},
        {{'g'}, {guard}, IN_FOOTER, "g", LEGEND_GUARD},
        {{PRESS_DOWN, 'j', PRESS_WHEEL_DOWN}, {scroll, 1}, IN_HELP, "↑↓", LEGEND_MORE_QUESTS},
        {{PRESS_UP, 'k', PRESS_WHEEL_UP}, {scroll, -1}, UNLISTED},
        {{PRESS_TAB, PRESS_BACK_TAB}, {command_turn_to, STAGE_VALLEY}, IN_FOOTER, "Tab", LEGEND_MAP},
        {{PRESS_ESCAPE, 'q', 'm'}, {command_turn_to, STAGE_WORLD}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen journal_screen = {
    .help = HELP_JOURNAL,
    .extent = EXTENT_TALL,
    .draw = draw_journal,
    .keys = journal_keys,
};
