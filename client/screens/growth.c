// A creature that is ready to grow, and the player's say in it.
#include "client/screens/effects.h"
#include "client/ui/question_wording.h"

static void accept_offer(App *app, int unused) {
    growth_accept(app->client);
}

static void close_offer(App *app, int unused) {
    growth_close(app->client);
}

static const Rect SCENE = {0, 1, SCREEN_WIDTH, 15};
static const Rect BEFORE = {7, 2, FIGURE_WIDTH_MAX, FIGURE_ROWS};
static const Rect AFTER = {45, 2, FIGURE_WIDTH_MAX, FIGURE_ROWS};

// It walks into the light, wavers between its two shapes, and comes out in the new one.
static void draw_change(const Client *client, Canvas *canvas, int progress) {
    enum { ARRIVED = 200, CHANGED = 750, WAVERS = 5 };
    const GrowthOffer *offer = &client->flow.growth;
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

static void draw_button(App *app, Canvas *canvas, int x, const char *label, Command command) {
    int end = canvas_text(canvas, x, SCREEN_HEIGHT - 3, SCREEN_WIDTH, STYLE_SELECTED, with_keys(app, label).text);
    app_add_hotspot(app, (Rect){x, SCREEN_HEIGHT - 3, end - x, 1}, command);
}

static void draw_growth(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const GrowthOffer *offer = &client->flow.growth;
    const KnownSpecies *into = catalog_species(&client->catalog, offer->into);
    Rect headline = {0, 17, SCREEN_WIDTH, 1};
    draw_heading(canvas, "Growing", "");
    draw_dusk(canvas, SCENE, 2);
    if (motion_is_on_show(client)) {
        draw_change(client, canvas, motion_progress(client, offer->motion));
        draw_centred(canvas, headline, INK(COLOUR_TEXT), say("The light gathers round %s…", offer->name).text);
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
    draw_centred(canvas, headline, BOLD_INK(COLOUR_LAMP), word_growth(offer, into->view.name).text);
    if (offer->has_grown) {
        draw_centred(canvas, (Rect){3, 19, SCREEN_WIDTH - 6, 4}, INK(COLOUR_TEXT), into->view.lore);
        app_add_hotspot(app, (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, (Command){close_offer});
        return;
    }
    draw_centred(canvas, (Rect){3, 18, SCREEN_WIDTH - 6, 2}, INK(COLOUR_TEXT), ADVICE_ON_GROWTH);
    draw_button(app, canvas, 22, " {y}  Let it grow ", (Command){accept_offer});
    draw_button(app, canvas, 43, " {n}  Not now ", (Command){close_offer});
}

static KeyTable growth_keys(const App *app) {
    static const Binding asking[] = {
        {{'y'}, {accept_offer}, IN_FOOTER, "y", "let it grow"},
        {{'n', PRESS_ESCAPE}, {close_offer}, IN_FOOTER, "n", "not now"},
    };
    static const Binding grown[] = {{{PRESS_ENTER, ' ', PRESS_ESCAPE}, {close_offer}, IN_FOOTER, "Enter", "go on"}};
    if (motion_is_on_show(app->client)) {
        return skipping_keys();
    }
    return app->client->flow.growth.has_grown ? KEY_TABLE(grown) : KEY_TABLE(asking);
}

const Screen growth_screen = {
    .help = "Creatures grow into the next stage of their family at a certain level, or through friendship. It cannot "
            "be undone, and it never happens unless you say so.",
    .draw = draw_growth,
    .keys = growth_keys,
};
