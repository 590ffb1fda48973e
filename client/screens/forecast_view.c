#include "client/screens/forecast_view.h"

#include "client/model/fights/fight.h"
#include "client/model/fights/fight_advice.h"
#include "client/model/fights/outlook.h"
#include "client/screens/arena_view.h"
#include "client/text/fights.h"
#include "client/ui/widgets.h"
#include "common/base/memory.h"
#include "common/base/number.h"

enum { CARD_WIDTH = 18, TAG_GAP = 2, CARDS_Y = 4, COLOUR_CURRENT_CARD = 0x343859 };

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

typedef struct Card {
    Action strike;
    const ForecastView *forecast; // NULL if the strike is shut
    Remarks tags;
    Point places[REMARKS_MAX]; // of the tags, from the card's corner
    int height;
} Card;

static Card make_card(const Client *client, Action strike) {
    Outlook outlook = outlook_of(client, strike);
    Card card = {.strike = strike, .forecast = outlook.forecast, .height = 1};
    if (outlook.forecast) {
        card.tags = word_outlook_tags(&outlook, strike);
    } else {
        remarks_add(&card.tags, REMARK_URGENT, word_hindrance(&client_fight(client)->view.you, strike).label.text);
    }
    for (int i = 0, x = CARD_WIDTH; i < card.tags.count; i++) {
        int columns = text_columns(card.tags.list[i].text);
        if (x + columns >= CARD_WIDTH) {
            x = 1;
            card.height++;
        }
        card.places[i] = (Point){x, card.height - 1};
        x += columns + TAG_GAP;
    }
    return card;
}

static void draw_card(Canvas *canvas, Point corner, const Card *card, bool is_current) {
    // With few colours it would be a grey on which green cannot be read.
    bool is_tinted = is_current && canvas->look.depth >= DEPTH_256;
    canvas_fill(canvas, (Rect){corner.x, corner.y, CARD_WIDTH, card->height},
                (Style){COLOUR_TEXT, is_tinted ? COLOUR_CURRENT_CARD : COLOUR_NIGHT, PLAIN});
    if (!is_current) { // cards may touch, so each has a band at its head
        canvas_fill(canvas, (Rect){corner.x, corner.y, CARD_WIDTH, 1}, (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
    }
    canvas_text(canvas, corner.x + 1, corner.y, CARD_WIDTH - 2,
                card->forecast ? BOLD_INK(is_current ? COLOUR_LAMP : COLOUR_TEXT) : INK(COLOUR_DIM),
                action_label(card->strike));
    if (card->forecast) {
        draw_flush_right(canvas, corner.x + CARD_WIDTH - 1, corner.y,
                         BOLD_INK(card->forecast->advantage ? COLOUR_GOOD : COLOUR_TEXT),
                         word_damage_range(card->forecast, false).text);
    }
    for (int i = 0; i < card->tags.count; i++) {
        Point place = card->places[i];
        canvas_text(canvas, corner.x + place.x, corner.y + place.y, CARD_WIDTH - 1 - place.x,
                    style_of(card->tags.list[i].tone, NULL), card->tags.list[i].text);
    }
}

static void draw_threat(Canvas *canvas, Point corner, int threat, int hp) {
    Style style = threat >= hp ? BOLD_INK(COLOUR_BAD) : INK(COLOUR_DIM);
    canvas_fill(canvas, (Rect){corner.x, corner.y, CARD_WIDTH, 1}, (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
    canvas_text(canvas, corner.x + 1, corner.y, CARD_WIDTH - 2, style, TEXT_FOE_CAN_DO);
    draw_flush_right(canvas, corner.x + CARD_WIDTH - 1, corner.y, style, say("%d", threat).text);
}

void draw_forecasts(const Client *client, Canvas *canvas, Rect arena, Action current) {
    static const Action strikes[] = {ACTION_ATTACK, ACTION_SPECIAL, ACTION_HOLD_BACK};
    const FightView *view = &client_fight(client)->view;
    if (is_first_battle(client) || !forecast_of_action(view, ACTION_ATTACK)) {
        return;
    }
    Card cards[COUNT_OF(strikes)];
    int count = COUNT_OF(strikes) - !forecast_of_action(view, ACTION_HOLD_BACK);
    int threat = forecast_of_action(view, ACTION_ATTACK)->threat;
    int spare = arena.height - CARDS_Y - (threat > 0);
    for (int i = 0; i < count; i++) {
        cards[i] = make_card(client, strikes[i]);
        spare -= cards[i].height;
    }
    int gap = spare >= count;
    Point corner = {arena.x + (arena.width - CARD_WIDTH) / 2, arena.y + CARDS_Y + int_min(0, spare)};
    int ground_rows = threat > 0 ? 0 : 2; // which stay, unless the threat is written on them
    clear_landscape(canvas, (Rect){corner.x, corner.y, CARD_WIDTH, arena.y + arena.height - ground_rows - corner.y});
    for (int i = 0; i < count; i++) {
        draw_card(canvas, corner, &cards[i], strikes[i] == current);
        corner.y += cards[i].height + gap;
    }
    if (threat > 0) {
        draw_threat(canvas, corner, threat, view->you.hp);
    }
}

void mark_loss(Canvas *canvas, Rect meter, const ContenderView *contender, int loss) {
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
    if (forecast && !is_first_battle(client)) {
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
