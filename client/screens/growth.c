// A creature that is ready to grow, and the player's say in it.
#include "client/model/trainers/growth.h"
#include "client/model/catalog/catalog.h"
#include "client/model/trainers/creature_menus.h"
#include "client/screens/effects.h"
#include "client/screens/species_view.h"
#include "client/screens/surroundings.h"
#include "client/text/common.h"
#include "client/text/creatures.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"

static void close_offer(App *app, int unused) {
    growth_close(app->client);
}

enum { HEADLINE_Y = 16, BUTTONS_Y = SCREEN_HEIGHT - 2 };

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
    draw_figure(canvas, rect,
                species_figure(client, waver / MOTION_END % 2 == 0 ? offer->from : offer->into, offer->is_moonlit),
                (Pose){.tint = COLOUR_FLAME,
                       .tint_percent = between(0, 100, part_of(progress, 0, ARRIVED) - reveal),
                       .shrink_percent = arch(30, waver % MOTION_END)});
    draw_sparks(canvas, (Sparks){DRIFT_IN, heart, 14, COLOUR_LAMP}, change * 3 % MOTION_END);
    draw_sparks(canvas, (Sparks){DRIFT_OUT, heart, 15, COLOUR_LAMP}, reveal);
}

static void draw_button(App *app, Canvas *canvas, int x, const MenuRow *row) {
    Sentence label = with_keys(app, say(" {%c}  %s ", row->key, row->label).text);
    int end = canvas_text(canvas, x, BUTTONS_Y, SCREEN_WIDTH, STYLE_SELECTED, label.text);
    app_add_hotspot(app, (Rect){x, BUTTONS_Y, end - x, 1}, (Command){command_choose_key, row->key});
}

// The rules that it will have, with those that are new marked.
static void draw_rules(const Client *client, Canvas *canvas, int y, const SpeciesView *into) {
    const SpeciesView *from = catalog_species_view(client, client_growth(client)->from);
    KitRule rules[KIT_RULE_COUNT];
    word_grown_kit(from ? from : into, into, rules);
    for (const KitRule *rule = rules; rule < rules + KIT_RULE_COUNT; rule++) {
        if (rule->text.text[0] != '\0') {
            canvas_text(canvas, 1, y, SCREEN_WIDTH, BOLD_INK(COLOUR_GOOD), rule->is_new ? TEXT_NEW : "");
            int x = 2 + text_columns(TEXT_NEW);
            canvas_text(canvas, x, y++, SCREEN_WIDTH - x, INK(rule->is_new ? COLOUR_MOON : COLOUR_DIM),
                        rule->text.text);
        }
    }
}

static void draw_growth(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const GrowthOffer *offer = client_growth(client);
    const KnownSpecies *into = catalog_species(client_catalog(client), offer->into);
    Rect headline = {0, HEADLINE_Y, SCREEN_WIDTH, 1};
    draw_heading(canvas, TEXT_GROWING, "");
    draw_landscape(canvas, SCENE, 2, landscape_here(client));
    clear_landscape(canvas, (Rect){BEFORE.x, SCENE.y, AFTER.x + AFTER.width - BEFORE.x, SCENE.height - 1});
    if (motion_is_on_show(client)) {
        draw_change(client, canvas, motion_progress(client, offer->motion));
        draw_centred(canvas, headline, INK(COLOUR_TEXT), say(TEXT_THE_LIGHT_GATHERS_ROUND, offer->name).text);
        add_skipping_hotspot(app, canvas);
        return;
    }
    draw_glow(canvas, (Rect){AFTER.x - 8, SCENE.y, AFTER.width + 16, SCENE.height}, offer->has_grown ? 50 : 25);
    draw_figure(canvas, BEFORE, species_figure(client, offer->from, offer->is_moonlit),
                (Pose){.tint = COLOUR_PANEL, .tint_percent = offer->has_grown ? 65 : 0});
    draw_figure(canvas, AFTER, species_figure(client, offer->into, offer->is_moonlit),
                (Pose){.tint = COLOUR_FLAME, .tint_percent = offer->has_grown ? 0 : 90});
    canvas_text(canvas, 38, 10, 3, (Style){COLOUR_LAMP, COLOUR_PANEL, BOLD}, " → ");
    if (!into) {
        return;
    }
    draw_centred(canvas, headline, BOLD_INK(COLOUR_LAMP),
                 word_growth(offer->name, into->view.name, offer->has_grown).text);
    if (offer->has_grown) {
        draw_centred(canvas, (Rect){1, HEADLINE_Y + 1, SCREEN_WIDTH - 2, 3}, INK(COLOUR_TEXT), into->view.lore);
        draw_rules(client, canvas, HEADLINE_Y + 4, &into->view);
        app_add_hotspot(app, (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, (Command){close_offer});
        return;
    }
    draw_centred(canvas, (Rect){3, HEADLINE_Y + 1, SCREEN_WIDTH - 6, 2}, INK(COLOUR_TEXT), TEXT_ADVICE_ON_GROWTH);
    draw_rules(client, canvas, HEADLINE_Y + 3, &into->view);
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
    .landscape = landscape_here,
    .menu = growth_menu,
    .interrupts = true,
    .help = HELP_GROWTH,
    .draw = draw_growth,
    .keys = growth_keys,
};
