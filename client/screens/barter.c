// Making a trade offer: their collection, then yours, then both creatures side by side.
#include "client/screens/social.h"

#include "client/screens/collection.h"
#include "client/ui/question_wording.h"

static bool is_picking(const App *app) {
    return app->client->social.barter.step != BARTER_CONFIRM;
}

static void go_on(App *app, int unused) {
    barter_go_on(app->client);
    collection_show(app);
}

static void go_back(App *app, int unused) {
    barter_go_back(app->client);
    collection_show(app);
}

static void draw_barter(App *app, Canvas *canvas) {
    const Barter *barter = &app->client->social.barter;
    Sentence title = say("%d/3 %s", (int)(barter->step - BARTER_THEIRS) + 1, word_barter_step(barter).text);
    if (is_picking(app)) {
        collection_draw(app, canvas, title.text);
    } else {
        draw_heading(canvas, title.text, "");
        draw_swap(app->client, canvas, (Swap){barter->partner, &barter->offered, &barter->wanted}, ADVICE_ON_OFFERING);
    }
}

static KeyTable barter_keys(const App *app) {
    static const Binding picking[] = {
        {{PRESS_ENTER, ' '}, {go_on}, IN_FOOTER, "Enter", "pick"},
        BROWSING_KEYS,
        {{PRESS_ESCAPE, 'q'}, {go_back}, IN_FOOTER, "Esc", "back"},
    };
    static const Binding confirming[] = {
        {{'y'}, {go_on}, IN_FOOTER, "y", "send the offer"},
        {{PRESS_ESCAPE, 'q', 'n'}, {go_back}, IN_FOOTER, "Esc", "back"},
    };
    return is_picking(app) ? collection_keys_or(app, KEY_TABLE(picking)) : KEY_TABLE(confirming);
}

const Screen barter_screen = {
    .help =
        "Pick one of their creatures, then one of yours to give for it. You see both side by side before anything is "
        "sent. Search, filters and order work as in your collection.",
    .extent = EXTENT_TALL,
    .draw = draw_barter,
    .keys = barter_keys,
    .field = collection_field,
    .on_edit = collection_search,
    .on_show = collection_show,
};
