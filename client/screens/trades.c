// The open trade offers: a list, and one in full, which is the only place where it can be answered.
#include "client/screens/social.h"

#include "client/screens/list.h"
#include "client/screens/screens.h"
#include "client/ui/question_wording.h"
#include "client/ui/social_wording.h"
#include "common/base/number.h"

enum { LIST_Y = 3, GIVEN_X = 28, GAINED_X = 54, CREATURE_WIDTH = 25 };

static const Trades *offers_of(const App *app) {
    return &app->client->social.trades.list;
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

static void answer(App *app, int answer) {
    trades_answer(app->client, app->client->social.trades.examined_id, (TradeAnswer)answer);
}

static void ask_to_accept(App *app, int unused) {
    const TradeView *trade = trades_examined(app->client);
    if (trade) {
        popup_ask(app, confirm_trade(trade->want.name), (Command){answer, ANSWER_ACCEPT});
    }
}

static void begin_with(App *app, const char *name) {
    if (name[0] != '\0') {
        barter_begin(app->client, name);
    }
}

static void ask_partner(App *app, int unused) {
    popup_open(app, PROMPT_TRADE_PARTNER)->on_submit = begin_with;
}

static void draw_creature(Canvas *canvas, int x, int y, Style style, const CreatureView *creature) {
    canvas_print(canvas, x, y, CREATURE_WIDTH, style, "Lv%-2d %s", creature->level, creature->name);
}

static void draw_offer(App *app, Canvas *canvas, ListRow row, const void *unused) {
    const TradeView *offer = &offers_of(app)->trades[row.index];
    bool is_received = trade_is_received(app->client, offer);
    Swap swap = trade_swap(app->client, offer);
    Style style = row_style(row, INK(is_received ? COLOUR_MOON : COLOUR_TEXT));
    canvas_print(canvas, 1, row.rect.y, GIVEN_X - 2, style, "%-4s %s", is_received ? "from" : "to", swap.partner);
    draw_creature(canvas, GIVEN_X, row.rect.y, style, swap.given);
    draw_creature(canvas, GAINED_X, row.rect.y, style, swap.gained);
}

static void draw_offers(App *app, Canvas *canvas) {
    int count = offers_of(app)->trades_count;
    int received = trades_received_count(app->client);
    move(app, 0);
    draw_heading(canvas, "Trades",
                 say("%d received · %d of %d sent", received, count - received, TRADES_SENT_MAX).text);
    if (count > 0) {
        canvas_text(canvas, 1, LIST_Y - 1, GIVEN_X, INK(COLOUR_DIM), "Offer");
        canvas_text(canvas, GIVEN_X, LIST_Y - 1, CREATURE_WIDTH, INK(COLOUR_DIM), "You give");
        canvas_text(canvas, GAINED_X, LIST_Y - 1, CREATURE_WIDTH, INK(COLOUR_DIM), "You get");
    }
    draw_list(app, canvas,
              &(List){.rect = list_rect(canvas, LIST_Y, SCREEN_WIDTH),
                      .count = count,
                      .cursor = app->state.cursor,
                      .if_empty = "No offers are open.\nPress {o} to look through another player's creatures and offer "
                                  "one of yours. They need not be online.",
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
    Sentence title;
    Sentence remark;
    text_format(title.text, sizeof title.text, "%s %s", is_received ? "An offer from" : "Your offer to", swap.partner);
    text_format(remark.text, sizeof remark.text, "open until %s", word_date(trade->expires_s).text);
    draw_heading(canvas, title.text, remark.text);
    draw_swap(app->client, canvas, swap,
              is_received ? "Will you trade? Accepting swaps them at once." : "They have not answered yet.");
}

static KeyTable trades_keys(const App *app) {
    static const Binding listing[] = {
        {{PRESS_ENTER, ' '}, {examine_current}, IN_FOOTER, "Enter", "look and answer"},
        {{'o'}, {ask_partner}, IN_FOOTER, "o", "make an offer"},
        LIST_KEYS(move),
        {{PRESS_ESCAPE, 'q', 'r'}, {command_go_home}, IN_FOOTER, "Esc", "back"},
    };
    static const Binding received[] = {
        {{'y'}, {ask_to_accept}, IN_FOOTER, "y", "accept"},
        {{'n'}, {answer, ANSWER_DECLINE}, IN_FOOTER, "n", "decline"},
        {{PRESS_ESCAPE, 'q'}, {return_to_list}, IN_FOOTER, "Esc", "decide later"},
    };
    static const Binding sent[] = {
        {{'x'}, {answer, ANSWER_WITHDRAW}, IN_FOOTER, "x", "withdraw"},
        {{PRESS_ESCAPE, 'q'}, {return_to_list}, IN_FOOTER, "Esc", "back"},
    };
    const TradeView *trade = trades_examined(app->client);
    if (!trade) {
        return KEY_TABLE(listing);
    }
    return trade_is_received(app->client, trade) ? KEY_TABLE(received) : KEY_TABLE(sent);
}

const Screen trades_screen = {
    .help = "Offers of one creature for another, to you and from you. Each stays open for a week, and lapses if either "
            "creature changes hands, grows or enters a battle, so you get just what you see.\n"
            "The one that you get takes the other's place in your party.",
    .extent = EXTENT_TALL,
    .draw = draw_trades,
    .keys = trades_keys,
};
