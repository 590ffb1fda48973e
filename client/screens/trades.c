// The open trade offers: a list, and one in full, which is the only place where it can be answered.
#include "client/text/trades.h"
#include "client/model/trades/menus.h"
#include "client/screens/list.h"
#include "client/screens/swap_view.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { LIST_Y = 3, GIVEN_X = 28, GAINED_X = 54, CREATURE_WIDTH = 25 };

static const Trades *offers_of(const App *app) {
    return &client_trades(app->client)->list;
}

static void move(App *app, int change) {
    app->state.cursor = int_clamp(app->state.cursor + change, 0, offers_of(app)->trades_count - 1);
}

static void examine(App *app, int index) {
    if (index < offers_of(app)->trades_count) {
        app->state.cursor = index;
        trades_examine(app->client, offers_of(app)->trades[index].id);
    }
}

static void examine_current(App *app, int unused) {
    examine(app, app->state.cursor);
}

static void return_to_list(App *app, int unused) {
    trades_examine(app->client, 0);
}

static void ask_partner(App *app, int unused) {
    popup_show(app, trade_partner_menu, NULL);
}

static void draw_creature(Canvas *canvas, int x, int y, Style style, const CreatureView *creature) {
    canvas_print(canvas, x, y, CREATURE_WIDTH, style, TEXT_LEVEL_AND_NAME, creature->level, creature->name);
}

static void draw_offer(App *app, Canvas *canvas, ListRow row, const void *unused) {
    const TradeView *offer = &offers_of(app)->trades[row.index];
    bool is_received = trade_is_received(app->client, offer);
    Swap swap = trade_swap(app->client, offer);
    Style style = row_style(row, INK(is_received ? COLOUR_MOON : COLOUR_TEXT));
    canvas_print(canvas, 1, row.rect.y, GIVEN_X - 2, style, is_received ? TEXT_OFFER_ROW_FROM : TEXT_OFFER_ROW_TO,
                 swap.partner);
    draw_creature(canvas, GIVEN_X, row.rect.y, style, swap.given);
    draw_creature(canvas, GAINED_X, row.rect.y, style, swap.gained);
}

static void draw_offers(App *app, Canvas *canvas) {
    int count = offers_of(app)->trades_count;
    int received = trades_received_count(app->client);
    move(app, 0);
    draw_heading(canvas, TEXT_TRADES, say(TEXT_OFFER_COUNTS, received, count - received, TRADES_SENT_MAX).text);
    if (count > 0) {
        canvas_text(canvas, 1, LIST_Y - 1, GIVEN_X, INK(COLOUR_DIM), TEXT_OFFER);
        canvas_text(canvas, GIVEN_X, LIST_Y - 1, CREATURE_WIDTH, INK(COLOUR_DIM), TEXT_YOU_GIVE);
        canvas_text(canvas, GAINED_X, LIST_Y - 1, CREATURE_WIDTH, INK(COLOUR_DIM), TEXT_YOU_GET);
    }
    draw_list(app, canvas,
              &(List){.rect = list_rect(canvas, LIST_Y, SCREEN_WIDTH),
                      .count = count,
                      .cursor = app->state.cursor,
                      .if_empty = TEXT_NO_OFFERS_ARE_OPEN,
                      .draw_row = draw_offer,
                      .on_click = examine});
}

static void draw_trades(App *app, Canvas *canvas) {
    const TradeView *trade = trades_examined(app->client);
    if (!trade) {
        draw_offers(app, canvas);
        return;
    }
    bool is_received = trade_is_received(app->client, trade);
    Swap swap = trade_swap(app->client, trade);
    Sentence title = say(is_received ? TEXT_AN_OFFER_FROM : TEXT_YOUR_OFFER_TO, swap.partner);
    Sentence remark = say(TEXT_OPEN_UNTIL, word_date(trade->expires_s).text);
    draw_heading(canvas, title.text, remark.text);
    draw_swap(app->client, canvas, swap, is_received ? TEXT_WILL_YOU_TRADE : TEXT_THEY_HAVE_NOT_ANSWERED_YET);
}

static KeyTable trades_keys(const App *app) {
    static const Binding listing[] = {
        {{PRESS_ENTER, ' '}, {examine_current}, IN_FOOTER, "Enter", LEGEND_LOOK_AND_ANSWER},
        {{'o'}, {ask_partner}, IN_FOOTER, "o", LEGEND_MAKE_AN_OFFER},
        LIST_KEYS(move),
        {{PRESS_ESCAPE, 'q', 'r'}, {command_go_home}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    static const Binding later = {{PRESS_ESCAPE, 'q'}, {return_to_list}, IN_FOOTER, "Esc", LEGEND_DECIDE_LATER};
    static const Binding back = {{PRESS_ESCAPE, 'q'}, {return_to_list}, IN_FOOTER, "Esc", LEGEND_BACK};
    const TradeView *trade = trades_examined(app->client);
    if (!trade) {
        return KEY_TABLE(listing);
    }
    KeyTable table = {0};
    keys_add_menu(&table, app, IN_FOOTER);
    keys_add(&table, trade_is_received(app->client, trade) ? &later : &back, 1);
    return table;
}

static Sentence offers_badge(const App *app) {
    int count = trades_received_count(app->client);
    if (count == 0) {
        return (Sentence){""};
    }
    return say(count == 1 ? TEXT_ONE_OFFER_BADGE : TEXT_OFFERS_BADGE, with_keys(app, "{r}").text, count);
}

const Screen trades_screen = {
    .menu = trade_answers_menu,
    .shortcut = {{'r'}, {command_turn_to, STAGE_TRADES}, IN_HELP, "r", LEGEND_TRADES},
    .badge = offers_badge,
    .help = HELP_TRADES,
    .extent = EXTENT_TALL,
    .draw = draw_trades,
    .keys = trades_keys,
};
