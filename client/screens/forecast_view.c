#include "client/screens/forecast_view.h"

#include "client/model/fights/fight.h"
#include "client/model/fights/fight_advice.h"
#include "client/model/fights/outlook.h"
#include "client/screens/arena_view.h"
#include "client/text/fights.h"
#include "client/ui/widgets.h"
#include "common/base/memory.h"
#include "common/base/number.h"

enum { CARD_WIDTH = 18, CARD_ROWS_MAX = 6, TAG_GAP = 2, CARDS_Y = 4, COLOUR_CURRENT_CARD = 0x343859 };

static Style style_of(RemarkTone tone, const AttackView *attack) {
    switch (tone) {
    case REMARK_ELEMENT: return INK(attack ? colour_of_type(attack->type) : COLOUR_TEXT);
    case REMARK_KIT: return INK(COLOUR_MOON);
    case REMARK_GOOD: return BOLD_INK(COLOUR_GOOD);
    case REMARK_URGENT: return BOLD_INK(COLOUR_LAMP);
    case REMARK_USUAL: break;
    }
    return INK(COLOUR_DIM);
}

// Returns the rows that the tags took.
static int draw_tags(Canvas *canvas, Rect card, Style paper, const Remarks *tags) {
    int right = card.x + card.width - 1;
    int x = right;
    int rows = 0;
    for (const Remark *tag = tags->list; tag < tags->list + tags->count; tag++) {
        if (x + text_columns(tag->text) > right) {
            if (rows == card.height) {
                break;
            }
            canvas_fill(canvas, (Rect){card.x, card.y + rows++, card.width, 1}, paper);
            x = card.x + 1;
        }
        x = canvas_text(canvas, x, card.y + rows - 1, right - x, style_of(tag->tone, NULL), tag->text) + TAG_GAP;
    }
    return rows;
}

// Returns the rows that it took.
static int draw_card(const Client *client, Canvas *canvas, Rect room, Action strike, bool is_current) {
    Outlook outlook = outlook_of(client, strike);
    Style paper = {COLOUR_TEXT, is_current ? COLOUR_CURRENT_CARD : COLOUR_NIGHT, PLAIN};
    Remarks tags = {0};
    canvas_fill(canvas, (Rect){room.x, room.y, room.width, 1}, paper);
    canvas_text(canvas, room.x + 1, room.y, room.width - 2,
                outlook.forecast ? BOLD_INK(is_current ? COLOUR_LAMP : COLOUR_TEXT) : INK(COLOUR_DIM),
                action_label(strike));
    if (outlook.forecast) {
        draw_flush_right(canvas, room.x + room.width - 1, room.y,
                         BOLD_INK(outlook.forecast->advantage ? COLOUR_GOOD : COLOUR_TEXT),
                         word_damage_range(outlook.forecast, false).text);
        tags = word_outlook_tags(&outlook, strike);
    } else {
        remarks_add(&tags, REMARK_URGENT, word_hindrance(&client_fight(client)->view.you, strike).label.text);
    }
    return 1 + draw_tags(canvas, (Rect){room.x, room.y + 1, room.width, room.height - 1}, paper, &tags);
}

void draw_forecasts(const Client *client, Canvas *canvas, Rect arena, Action current) {
    static const Action strikes[] = {ACTION_ATTACK, ACTION_SPECIAL, ACTION_HOLD_BACK};
    const FightView *view = &client_fight(client)->view;
    if (fight_kind_is_in_person(view->kind) || is_first_battle(client) || !forecast_of_action(view, ACTION_ATTACK)) {
        return;
    }
    int count = COUNT_OF(strikes) - !forecast_of_action(view, ACTION_HOLD_BACK);
    int bottom = arena.y + arena.height;
    for (int i = 0, y = arena.y + CARDS_Y; i < count && y < bottom; i++) {
        Rect room = {arena.x + (arena.width - CARD_WIDTH) / 2, y, CARD_WIDTH, int_min(CARD_ROWS_MAX, bottom - y)};
        y += draw_card(client, canvas, room, strikes[i], strikes[i] == current);
        y += bottom - y > 2 * (count - 1 - i) + (i == 0 ? 2 : 0); // a gap, if the rest can spare it
    }
}

static void mark_loss(Canvas *canvas, Rect meter, const ContenderView *contender, int loss) {
    if (loss > 0 && contender->max_hp > 0) {
        int from = meter_fill(meter.width, contender->hp - loss, contender->max_hp);
        for (int x = from; x < meter_fill(meter.width, contender->hp, contender->max_hp); x++) {
            canvas_rune(canvas, meter.x + x, meter.y, U'▒', INK(COLOUR_BAD));
        }
    }
}

void draw_stakes(const Client *client, Canvas *canvas, Rect arena, Action current) {
    const FightView *view = &client_fight(client)->view;
    const ForecastView *forecast = forecast_of_action(view, current == ACTION_SLIP ? ACTION_ATTACK : current);
    if (forecast && !fight_kind_is_in_person(view->kind) && !is_first_battle(client)) {
        mark_loss(canvas, arena_meter(arena, SIDE_FOE), &view->foe, forecast->most);
        mark_loss(canvas, arena_meter(arena, SIDE_YOU), &view->you, forecast->cost);
    }
}

void draw_advice(const Client *client, Canvas *canvas, Rect row, Action action) {
    Remarks advice = fight_advice(client, action);
    const AttackView *attack = outlook_of(client, action).attack;
    int x = row.x;
    for (const Remark *remark = advice.list; remark < advice.list + advice.count; remark++) {
        int room = row.x + row.width - x;
        if (remark == advice.list || text_columns(remark->text) <= room) {
            x = canvas_text(canvas, x, row.y, room, style_of(remark->tone, attack), remark->text) + 1;
        }
    }
}
