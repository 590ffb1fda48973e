// The ending: the player and their party watch the sun rise from the summit, and the credits follow.
#include "client/model/world/sunrise.h"
#include "client/model/catalog/catalog.h"
#include "client/model/trainers/trainer.h"
#include "client/screens/portrait_view.h"
#include "client/screens/screen.h"
#include "client/screens/species_view.h"
#include "client/screens/title_scene.h"
#include "client/text/common.h"
#include "client/text/sunrise.h"
#include "client/text/world.h"
#include "client/ui/art.h"
#include "client/ui/miniature.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { WORDS_ROWS = 6, WATCHERS_WIDTH = 20, CREDIT_WIDTH = 26, DARKEST_PERCENT = 55 };

static void turn_page(App *app, int unused) {
    sunrise_turn_page(app->client);
}

static void leave(App *app, int unused) {
    sunrise_close(app->client);
}

// Where a creature of the party sits: the leader next to the player, and the others by turns to either side.
static Rect seat_of(Rect row, int slot) {
    static const int seats[PARTY_MAX] = {-1, 0, -2, 1};
    int width = int_min(FIGURE_WIDTH_MAX + 1, (row.width - WATCHERS_WIDTH) / PARTY_MAX);
    int edge = (row.width + (seats[slot] < 0 ? -WATCHERS_WIDTH : WATCHERS_WIDTH)) / 2;
    return (Rect){row.x + edge + seats[slot] * width, row.y, width, row.height};
}

// Each creature comes out of its lantern when there is light enough, and faces the sun.
static void draw_watchers(const Client *client, Canvas *canvas, Rect ground, int daylight_percent) {
    enum { FIRST_OUT_PERCENT = 18, NEXT_OUT_PERCENT = 3, EMERGING_PERCENT = 5 };
    const TrainerView *trainer = client_trainer(client);
    Pose pose = {.tint = COLOUR_NIGHT, .tint_percent = DARKEST_PERCENT * int_max(0, 50 - daylight_percent) / 50};
    for (int slot = trainer->companions_count - 1; slot >= 0; slot--) {
        const Figure *figure =
            species_figure(client, trainer->companions[slot].species, trainer->companions[slot].moonlit);
        int out = daylight_percent - FIRST_OUT_PERCENT - NEXT_OUT_PERCENT * slot;
        Rect seat = seat_of(ground, slot);
        if (figure && out > 0) {
            Figure shown = seat.width < FIGURE_WIDTH_MAX ? miniature_of(figure) : *figure;
            int shrink_percent = 100 * int_max(0, EMERGING_PERCENT - out) / EMERGING_PERCENT;
            draw_figure(canvas, seat, &shown,
                        (Pose){seat.x > ground.width / 2, pose.tint, pose.tint_percent, shrink_percent});
        }
    }
    draw_figure(canvas, ground, &sunrise_watchers, pose);
}

// Without pixels there is no landscape, so the sun rises over a line.
static void draw_plain_sky(Canvas *canvas, int skyline_y, int daylight_percent) {
    static const char *const sun[] = {"\\   |   /", " \\ .-. / ", "--(   )--", " / '-' \\ ", "/   |   \\"};
    int top = skyline_y - COUNT_OF(sun) * daylight_percent / 100;
    for (int row = 0; top + row < skyline_y; row++) {
        int width = text_columns(sun[row]);
        canvas_text(canvas, (canvas->frame.width - width) / 2, top + row, width, BOLD_INK(COLOUR_LAMP), sun[row]);
    }
    for (int x = 0; x < canvas->frame.width; x++) {
        canvas_rune(canvas, x, skyline_y, '~', INK(COLOUR_DIM));
    }
}

// A name, and under it a few rows about its bearer.
static void draw_caption(Canvas *canvas, Rect rect, const char *name, const char *text) {
    draw_centred(canvas, (Rect){rect.x, rect.y, rect.width, 1}, BOLD_INK(COLOUR_LAMP), name);
    draw_centred(canvas, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 1}, INK(COLOUR_TEXT), text);
}

static void draw_credits(const Client *client, Canvas *canvas, Rect words) {
    const CreditView *credits = NULL;
    int count = sunrise_credits(client_sunrise(client), &credits);
    for (int i = 0; i < count; i++) {
        int x = words.x + (words.width - count * CREDIT_WIDTH) / 2 + i * CREDIT_WIDTH;
        Rect portrait = portrait_size(client, credits[i].portrait);
        portrait.x = x + (CREDIT_WIDTH - portrait.width) / 2;
        portrait.y = words.y - 1 - portrait.height;
        if (portrait.width > 0) {
            draw_portrait(client, canvas, portrait, credits[i].portrait, 2 * i >= count);
        }
        draw_caption(canvas, (Rect){x + 1, words.y, CREDIT_WIDTH - 2, words.height}, credits[i].name, credits[i].text);
    }
}

static void draw_party(const Client *client, Canvas *canvas, Rect words) {
    const TrainerView *trainer = client_trainer(client);
    for (int slot = 0; slot < trainer->companions_count; slot++) {
        const CreatureView *creature = &trainer->companions[slot];
        RowWords about = word_companion(creature, catalog_species_view(client, creature->species));
        draw_caption(canvas, seat_of((Rect){words.x, words.y + 1, words.width, words.height - 1}, slot),
                     about.label.text, about.advice.text);
    }
}

static void draw_farewell(const Client *client, Canvas *canvas, Rect words) {
    const TrainerView *trainer = client_trainer(client);
    if (canvas_has_pixels(canvas)) {
        draw_wordmark(canvas, (canvas->frame.width - WORDMARK_WIDTH) / 2, canvas->frame.height / 16);
    }
    draw_caption(canvas, words, say(TEXT_AND_YOU, trainer->name).text, word_journey(trainer).text);
    draw_centred(canvas, (Rect){words.x, words.y + 3, words.width, 1}, INK(COLOUR_DIM), TEXT_THANK_YOU);
}

static void draw_sunrise(App *app, Canvas *canvas) {
    static const char *const titles[] = {[SUNRISE_STORY] = "",
                                         [SUNRISE_CREDITS] = TEXT_THE_PEOPLE_OF_THE_VALLEY,
                                         [SUNRISE_PARTY] = TEXT_THOSE_WHO_WALKED_WITH_YOU,
                                         [SUNRISE_FAREWELL] = ""};
    const Client *client = app->client;
    const Sunrise *sunrise = client_sunrise(client);
    int daylight_percent = sunrise_daylight_percent(client);
    Rect whole = {0, 0, canvas->frame.width, canvas->frame.height - 1};
    Rect box = {(whole.width - SCREEN_WIDTH) / 2, whole.height - WORDS_ROWS, SCREEN_WIDTH, WORDS_ROWS};
    Rect words = {box.x + 1, box.y + 1, box.width - 2, box.height - 2};
    draw_landscape(canvas, whole, WORDS_ROWS + box.y / 5, (Landscape){SCENERY_DAWN, daylight_percent});
    if (!canvas_has_pixels(canvas)) {
        draw_plain_sky(canvas, box.y * 2 / 5, daylight_percent);
    }
    draw_box(canvas, box, COLOUR_LAMP, titles[sunrise->part]);
    if (sunrise->part != SUNRISE_CREDITS) {
        draw_watchers(client, canvas, (Rect){0, 0, whole.width, box.y - box.y / 20}, daylight_percent);
    }
    switch (sunrise->part) {
    case SUNRISE_STORY:
        draw_paragraph(canvas, (Rect){words.x + 2, words.y, words.width - 4, words.height}, INK(COLOUR_TEXT),
                       sunrise->pages[sunrise->page]);
        break;
    case SUNRISE_CREDITS: draw_credits(client, canvas, words); break;
    case SUNRISE_PARTY: draw_party(client, canvas, words); break;
    case SUNRISE_FAREWELL: draw_farewell(client, canvas, words); break;
    }
    app_add_hotspot(app, whole, (Command){turn_page});
}

static KeyTable sunrise_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {turn_page}, IN_FOOTER, "Enter", LEGEND_GO_ON},
        {{PRESS_ESCAPE}, {leave}, IN_FOOTER, "Esc", LEGEND_SKIP},
    };
    return KEY_TABLE(rows);
}

const Screen sunrise_screen = {
    .interrupts = true, .help = HELP_SUNRISE, .extent = EXTENT_WHOLE, .draw = draw_sunrise, .keys = sunrise_keys};
