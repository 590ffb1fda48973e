#include "client/screens/in_person_view.h"

#include "client/model/fights/person_menus.h"
#include "client/text/fights.h"
#include "client/text/group.h"
#include "client/ui/widgets.h"
#include "common/base/memory.h"
#include "common/fight/duel/careful.h"
#include "proto/view_places.h"

// The columns of a threat's row.
enum { NAME_X = 1, METER_X = 16, METER_WIDTH = 5, LIFE_RIGHT = 26, TARGET_X = 27, ROUNDS_X = 33, ROUND_WIDTH = 4 };
enum { NOTE_X = ROUNDS_X + FORESIGHT_ROUNDS * ROUND_WIDTH + 1, CARD_WIDTH = 23, GROUP_LIFE_RIGHT = 20 };

static int round_right(int round) {
    return ROUNDS_X + (round + 1) * ROUND_WIDTH;
}

static void draw_blows(Canvas *canvas, const FightView *view, const ThreatView *threat, int y) {
    const ContenderView *prey = view_at_place(view, threat->target_place);
    for (int round = 0; round < FORESIGHT_ROUNDS; round++) {
        draw_flush_right(canvas, round_right(round), y, INK(COLOUR_FAINT), "·");
    }
    for (int i = 0; i < threat->rounds_count && threat->rounds[i] < FORESIGHT_ROUNDS; i++) {
        int damage = i == 0 ? threat->damage : threat->later_damage;
        Colour colour = blow_is_heavy(damage, (prey ? prey : &view->you)->max_hp) ? COLOUR_BAD : COLOUR_LAMP;
        Style style = threat->rounds[i] == 0 ? (Style){COLOUR_NIGHT, colour, HIGHLIGHT} : INK(colour);
        draw_flush_right(canvas, round_right(threat->rounds[i]), y, style, say("%d", damage).text);
    }
}

static void draw_threat(Canvas *canvas, const FightView *view, const ThreatView *threat, int y) {
    bool is_at_you = threat->target_place == view->you.place && text_equal(threat->target, view->you.name);
    canvas_text(canvas, NAME_X, y, MONSTER_NAME_COLUMNS, BOLD_INK(COLOUR_TEXT), threat->name);
    if (view_is_group(view)) { // whom it will strike matters more than a meter
        draw_flush_right(canvas, GROUP_LIFE_RIGHT, y, INK(COLOUR_TEXT), say("%d", threat->hp).text);
        canvas_text(canvas, GROUP_LIFE_RIGHT + 1, y, ROUNDS_X - GROUP_LIFE_RIGHT,
                    INK(is_at_you ? COLOUR_LAMP : COLOUR_DIM),
                    is_at_you ? TEXT_TOWARD_YOU : say(TEXT_TOWARD, threat->target).text);
    } else {
        draw_hp_meter(canvas, (Rect){METER_X, y, METER_WIDTH, 1}, threat->hp, threat->max_hp);
        draw_flush_right(canvas, LIFE_RIGHT, y, INK(COLOUR_TEXT), say("%d", threat->hp).text);
        canvas_text(canvas, TARGET_X, y, ROUNDS_X + 1 - TARGET_X, INK(COLOUR_DIM), TEXT_MONSTERS_LIFE);
    }
    draw_blows(canvas, view, threat, y);
    canvas_text(canvas, NOTE_X, y, canvas->frame.width - NOTE_X, INK(COLOUR_MOON), word_threat_note(threat).text);
}

int draw_threats(Canvas *canvas, const FightView *view, int y) {
    if (view->threats_count == 0) {
        return 0;
    }
    canvas_fill(canvas, (Rect){0, y - 1, canvas->frame.width, view->threats_count + 1},
                (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
    canvas_text(canvas, NAME_X, y - 1, ROUNDS_X, INK(COLOUR_DIM),
                view_is_group(view) ? say(TEXT_COMING_FLURRIES, view->threats->blows).text : TEXT_COMING_BLOWS);
    draw_flush_right(canvas, round_right(0), y - 1, BOLD_INK(COLOUR_TEXT), TEXT_THIS_ROUND);
    for (int round = 1; round < FORESIGHT_ROUNDS; round++) {
        draw_flush_right(canvas, round_right(round), y - 1, INK(COLOUR_DIM), say(TEXT_ROUNDS_AHEAD, round).text);
    }
    for (int i = 0; i < view->threats_count; i++) {
        draw_threat(canvas, view, &view->threats[i], y + i);
    }
    return view->threats_count;
}

static void draw_move(Canvas *canvas, Rect card, const FightView *view, const ActionForecast *forecast,
                      bool is_current) {
    BriefWords words = word_in_brief(forecast);
    bool is_fatal = forecast->least_own_loss >= view->you.hp || forecast->first.if_pressed >= view->you.hp;
    canvas_fill(canvas, card, (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
    canvas_text(canvas, card.x + 1, card.y, card.width - 2, BOLD_INK(is_current ? COLOUR_LAMP : COLOUR_TEXT),
                action_label(forecast->action));
    draw_flush_right(canvas, card.x + card.width - 1, card.y, INK(COLOUR_TEXT), words.gain.text);
    draw_flush_right(canvas, card.x + card.width - 1, card.y + 1, is_fatal ? BOLD_INK(COLOUR_BAD) : INK(COLOUR_DIM),
                     words.risk.text);
}

void draw_moves(Canvas *canvas, const FightView *view, Rect arena, Action current) {
    static const Action actions[] = {ACTION_ATTACK, ACTION_SPECIAL, ACTION_PARRY, ACTION_HELP};
    for (int i = 0; i < COUNT_OF(actions); i++) {
        ActionForecast forecast = forecast_in_person(view, actions[i]);
        Rect card = {arena.x + (arena.width - CARD_WIDTH) / 2, arena.y + 3 + 2 * i, CARD_WIDTH, 2};
        if (forecast.count > 0) {
            draw_move(canvas, card, view, &forecast, actions[i] == current);
        }
    }
}

void draw_held_stance(Canvas *canvas, const FightView *view, Rect arena) {
    if (view->stance != STANCE_NONE) {
        canvas_print(canvas, arena.x + 1, arena.y + 2, arena.width / 2, (Style){COLOUR_NIGHT, COLOUR_MOON, HIGHLIGHT},
                     " %s ", word_held_stance(view->stance).text);
    }
}
