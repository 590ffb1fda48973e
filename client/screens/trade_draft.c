// Making a trade offer: their collection, then yours, then both creatures side by side.
#include "client/screens/collection.h"
#include "client/screens/swap_view.h"
#include "client/text/trades.h"
#include "client/ui/widgets.h"

static bool is_picking(const App *app) {
    return client_trades(app->client)->draft.step != TRADE_DRAFT_CONFIRM;
}

static void go_on(App *app, int unused) {
    trade_draft_go_on(app->client);
    collection_show(app);
}

static void go_back(App *app, int unused) {
    trade_draft_go_back(app->client);
    collection_show(app);
}

static void draw_trade_draft(App *app, Canvas *canvas) {
    const TradeDraft *draft = &client_trades(app->client)->draft;
    Sentence title = say("%d/3 %s", (int)(draft->step - TRADE_DRAFT_THEIRS) + 1, word_trade_draft_step(draft).text);
    if (is_picking(app)) {
        collection_draw(app, canvas, title.text);
    } else {
        draw_heading(canvas, title.text, "");
        draw_swap(app->client, canvas, (Swap){draft->partner, &draft->offered, &draft->wanted},
                  TEXT_ADVICE_ON_OFFERING);
    }
}

static KeyTable trade_draft_keys(const App *app) {
    static const Binding picking[] = {
        {{PRESS_ENTER, ' '}, {go_on}, IN_FOOTER, "Enter", LEGEND_PICK},
        BROWSING_KEYS,
        {{PRESS_ESCAPE, 'q'}, {go_back}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    static const Binding confirming[] = {
        {{'y'}, {go_on}, IN_FOOTER, "y", LEGEND_SEND_THE_OFFER},
        {{PRESS_ESCAPE, 'q', 'n'}, {go_back}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return is_picking(app) ? collection_keys_or(app, KEY_TABLE(picking)) : KEY_TABLE(confirming);
}

const Screen trade_draft_screen = {
    .help = HELP_TRADE_DRAFT,
    .extent = EXTENT_TALL,
    .draw = draw_trade_draft,
    .keys = trade_draft_keys,
    .field = collection_field,
    .on_edit = collection_search,
    .on_show = collection_show,
};
