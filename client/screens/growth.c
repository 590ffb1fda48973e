// A creature that is ready to grow, and the player's say in it.
#include "client/model/trainers/growth.h"
#include "client/model/catalog/catalog.h"
#include "client/model/trainers/creature_menus.h"
#include "client/screens/effects.h"
#include "client/screens/species_view.h"
#include "client/text/common.h"
#include "client/text/creatures.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"

static void close_offer(App *app, int unused) {
    growth_close(app->client);
}

static const Rect SCENE = {0, 1, SCREEN_WIDTH, 15};
static const Rect BEFORE = {7, 2, FIGURE_WIDTH_MAX, FIGURE_ROWS};
static const Rect AFTER = {45, 2, FIGURE_WIDTH_MAX, FIGURE_ROWS};

// It walks into the light, wavers between its two shapes, and comes out in the new one.
static void draw_change(const Client *client, Canvas *canvas, int progress) {
    enum { ARRIVED = 200, CHANGED = 750, WAVERS = 5 };
    const GrowthOffer *offer = client_growth(client);
    int change = part_of(progress, ARRIVED, CHANGED);
    int waver = change * change / MOTION_END * WAVERS;
    int reveal = part_of(progress, CHANGED, MOTION_END);
    Rect rect = AFTER;
    rect.x = between(BEFORE.x, AFTER.x, part_of(progress, 0, ARRIVED));
    Point heart = {rect.x + rect.width / 2, 2 * rect.y + rect.height + 2};
    draw_glow(canvas, (Rect){rect.x - 8, SCENE.y, rect.width + 16, SCENE.height},
              between(25, 50, change) + arch(35, reveal));
    draw_figure(canvas, rect, species_figure(client, waver / MOTION_END % 2 == 0 ? offer->from : offer->into),
                (Pose){.tint = COLOUR_FLAME,
                       .tint_percent = between(0, 100, part_of(progress, 0, ARRIVED) - reveal),
                       .shrink_percent = arch(30, waver % MOTION_END)});
    draw_sparks(canvas, (Sparks){DRIFT_IN, heart, 14, COLOUR_LAMP}, change * 3 % MOTION_END);
    draw_sparks(canvas, (Sparks){DRIFT_OUT, heart, 15, COLOUR_LAMP}, reveal);
}

static void draw_button(App *app, Canvas *canvas, int x, const MenuRow *row) {
    Sentence label = with_keys(app, say(" {%c}  %s ", row->key, row->label).text);
    int end = canvas_text(canvas, x, SCREEN_HEIGHT - 3, SCREEN_WIDTH, STYLE_SELECTED, label.text);
    app_add_hotspot(app, (Rect){x, SCREEN_HEIGHT - 3, end - x, 1}, (Command){command_choose_key, row->key});
}

static void draw_growth(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const GrowthOffer *offer = client_growth(client);
    const KnownSpecies *into = catalog_species(client_catalog(client), offer->into);
    Rect headline = {0, 17, SCREEN_WIDTH, 1};
    draw_heading(canvas, TEXT_GROWING, "");
    draw_dusk(canvas, SCENE, 2);
    if (motion_is_on_show(client)) {
        draw_change(client, canvas, motion_progress(client, offer->motion));
        draw_centred(canvas, headline, INK(COLOUR_TEXT), say(TEXT_THE_LIGHT_GATHERS_ROUND, offer->name).text);
        add_skipping_hotspot(app, canvas);
        return;
    }
    draw_glow(canvas, (Rect){AFTER.x - 8, SCENE.y, AFTER.width + 16, SCENE.height}, offer->has_grown ? 50 : 25);
    draw_figure(canvas, BEFORE, species_figure(client, offer->from),
                (Pose){.tint = COLOUR_PANEL, .tint_percent = offer->has_grown ? 65 : 0});
    draw_figure(canvas, AFTER, species_figure(client, offer->into),
                (Pose){.tint = COLOUR_FLAME, .tint_percent = offer->has_grown ? 0 : 90});
    canvas_text(canvas, 39, 10, 2, BOLD_INK(COLOUR_LAMP), "→");
    if (!into) {
        return;
    }
    draw_centred(canvas, headline, BOLD_INK(COLOUR_LAMP),
                 word_growth(offer->name, into->view.name, offer->has_grown).text);
    if (offer->has_grown) {
        draw_centred(canvas, (Rect){3, 19, SCREEN_WIDTH - 6, 4}, INK(COLOUR_TEXT), into->view.lore);
        app_add_hotspot(app, (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, (Command){close_offer});
        return;
    }
    draw_centred(canvas, (Rect){3, 18, SCREEN_WIDTH - 6, 2}, INK(COLOUR_TEXT), TEXT_ADVICE_ON_GROWTH);
    Menu menu;
    screen_menu(app, &menu);
    draw_button(app, canvas, 22, &menu.rows[0]);
    draw_button(app, canvas, 43, &menu.rows[1]);
}

static KeyTable growth_keys(const App *app) {
    static const Binding asking[] = {
        {{'y'}, {command_choose_key, 'y'}, IN_FOOTER, "y", LEGEND_LET_IT_GROW},
        {{'n', PRESS_ESCAPE}, {command_choose_key, 'n'}, IN_FOOTER, "n", LEGEND_NOT_NOW},
    };
    static const Binding grown[] = {
        {{PRESS_ENTER, ' ', PRESS_ESCAPE}, {close_offer}, IN_FOOTER, "Enter", LEGEND_GO_ON}};
    if (motion_is_on_show(app->client)) {
        return skipping_keys();
    }
    return client_growth(app->client)->has_grown ? KEY_TABLE(grown) : KEY_TABLE(asking);
}

const Screen growth_screen = {
    .menu = growth_menu,
    .interrupts = true,
    .help = HELP_GROWTH,
    .draw = draw_growth,
    .keys = growth_keys,
};
