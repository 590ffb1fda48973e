#include "client/screens/kits_view.h"

#include "client/model/catalog/catalog.h"
#include "client/screens/fight_parts.h"
#include "client/screens/fight_talk.h"
#include "client/screens/species_view.h"
#include "client/text/common.h"
#include "client/text/creatures.h"
#include "client/text/doubles.h"
#include "client/text/screens.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { BOX_HEIGHT = ARENA_BOTTOM / 2, INNER_WIDTH = SCREEN_WIDTH - 4, NOTES_Y = ARENA_BOTTOM + 1 };

static void draw_rule_row(Canvas *canvas, int x, int y, Sentence rule, const char *if_none) {
    bool has_rule = rule.text[0] != '\0';
    canvas_text(canvas, x, y, SCREEN_WIDTH - 2 - x, INK(has_rule ? COLOUR_TEXT : COLOUR_DIM),
                has_rule ? rule.text : if_none);
}

static void draw_kit_box(const Client *client, Canvas *canvas, int top, const char *title, int number) {
    const SpeciesView *species = catalog_species_view(client, number);
    draw_box(canvas, (Rect){0, top, SCREEN_WIDTH, BOX_HEIGHT}, COLOUR_RULE, title);
    if (!species) {
        return;
    }
    Rect rest = draw_types(canvas, (Rect){2, top + 1, INNER_WIDTH, 1}, 0, species->types, species->types_count);
    int x = canvas_print(canvas, rest.x + 1, top + 1, rest.width, INK(COLOUR_TEXT), TEXT_KIT_FACTS, species->speed);
    x = canvas_text(canvas, x + 2, top + 1, INNER_WIDTH, INK(COLOUR_DIM), TEXT_WEAK_TO);
    draw_types(canvas, (Rect){x + 1, top + 1, SCREEN_WIDTH - 2 - x, 1}, 0, species->weaknesses,
               species->weaknesses_count);
    for (int is_special = 0; is_special <= 1; is_special++) {
        const AttackView *attack = is_special ? &species->special : &species->normal;
        int y = top + 2 + 2 * is_special;
        x = canvas_text(canvas, 2, y, INNER_WIDTH, INK(colour_of_type(attack->type)),
                        word_attack_heading(attack, is_special).text);
        if (is_special && species->inflicts != STATUS_NONE) {
            canvas_print(canvas, x + 1, y, INNER_WIDTH - x, INK(COLOUR_DIM), TEXT_LEAVES_FOE,
                         status_label(species->inflicts));
        }
        draw_rule_row(canvas, 4, y + 1, word_effect(attack), TEXT_NO_EFFECT);
    }
    draw_rule_row(canvas, 2, top + 6, word_trait(species), TEXT_NO_TRAIT);
}

static void draw_notes(Canvas *canvas, const ShownSide *foe, const ShownSide *own) {
    const Sentence notes[] = {foe->marks.has_temper ? word_temper(foe->marks.temper) : (Sentence){""},
                              word_marks(foe->name, &foe->marks), word_marks(own->name, &own->marks)};
    Rect rest = {1, NOTES_Y, LOG_WIDTH, canvas->frame.height - 1 - NOTES_Y};
    for (int i = 0; i < COUNT_OF(notes); i++) {
        int rows = draw_paragraph(canvas, rest, INK(COLOUR_MOON), notes[i].text);
        rest.y += rows;
        rest.height -= rows;
    }
    if (rest.y == NOTES_Y) {
        canvas_text(canvas, 1, NOTES_Y, LOG_WIDTH, INK(COLOUR_DIM), TEXT_NOTHING_LASTS);
    }
}

static void show_kits(App *app, int is_shown) {
    app->state.shows_kits = is_shown != 0;
    app->state.focus = app->state.scroll = 0;
}

static const ShownSide *shown_of(const Playback *fight, Side side, const ContenderView *contender) {
    return view_is_double(&fight->view) ? &fight->shown_at[contender->place] : &fight->shown[side];
}

static const ContenderView *nth_out(const FightView *view, Side side, int index) {
    const ContenderView *out[PLACES_MAX + 1];
    int count = view_side(view, side, out);
    return out[int_wrap(index, count)];
}

// NULL if the one in that slot of the viewer's team is not out.
static const ContenderView *out_in_slot(const FightView *view, int slot) {
    const ContenderView *ally = view->allies_count > 0 && view->allies->slot == slot ? view->allies : NULL;
    return view->you.slot == slot ? &view->you : ally;
}

// The screen's `focus` counts from the creature that is asked, through the rest of the party. In a double battle its
// `scroll` counts the foes.
void draw_kits(App *app, Canvas *canvas, const Playback *fight) {
    const FightView *view = &fight->view;
    const ContenderView *foe_view = nth_out(view, SIDE_FOE, app->state.scroll);
    const ContenderView *own_view = nth_out(view, SIDE_YOU, app->state.focus);
    int slot = view->team_count > 0 ? int_wrap(view_actor(view)->slot + app->state.focus, view->team_count) : 0;
    own_view = view->team_count > 0 ? out_in_slot(view, slot) : own_view; // a watcher is sent no reserves
    const ShownSide *own = shown_of(fight, SIDE_YOU, own_view ? own_view : view_actor(view));
    const ShownSide *foe = shown_of(fight, SIDE_FOE, foe_view);
    canvas_fill(canvas, (Rect){0, ARENA_BOTTOM, SCREEN_WIDTH, canvas->frame.height - 1 - ARENA_BOTTOM},
                (Style){COLOUR_TEXT, COLOUR_NIGHT, PLAIN});
    draw_kit_box(app->client, canvas, 0, word_kit_title(foe_view->trainer, SIDE_FOE, foe->name, foe->level).text,
                 foe->species);
    if (own_view) {
        draw_kit_box(app->client, canvas, BOX_HEIGHT,
                     word_kit_title(own_view->trainer, SIDE_YOU, own->name, own->level).text, own->species);
    } else {
        draw_kit_box(app->client, canvas, BOX_HEIGHT, word_reserve_title(&view->team[slot]).text,
                     view->team[slot].species);
    }
    if (view->has_clock && !view->has_result) {
        draw_clocks((FightScene){app->client, fight}, canvas, ARENA_BOTTOM);
    }
    draw_notes(canvas, foe, own);
    draw_talk_over_row(app, canvas, canvas->frame.height - 2);
    app_add_hotspot(app, (Rect){0, 0, SCREEN_WIDTH, canvas->frame.height - 1}, (Command){show_kits, false});
}

static void turn_to_mate(App *app, int change) {
    app->state.focus += change;
}

static void turn_to_foe(App *app, int change) {
    app->state.scroll += change;
}

KeyTable kits_keys(const Playback *fight) {
    static const Binding rows[] = {
        {{PRESS_ESCAPE, PRESS_TAB, PRESS_ENTER}, {show_kits, false}, IN_FOOTER, "Esc", LEGEND_BACK},
        {{PRESS_RIGHT}, {turn_to_mate, 1}, IN_FOOTER, "←→", LEGEND_YOUR_OTHERS},
        {{PRESS_LEFT}, {turn_to_mate, -1}, UNLISTED},
        {{PRESS_DOWN}, {turn_to_foe, 1}, IN_FOOTER, "↑↓", LEGEND_OTHER_FOE},
        {{PRESS_UP}, {turn_to_foe, -1}, UNLISTED},
    };
    enum { FOE_ROWS = 2 };
    if (view_is_double(&fight->view)) {
        return KEY_TABLE(rows);
    }
    return key_table(rows, fight->view.team_count > 1 ? COUNT_OF(rows) - FOE_ROWS : 1);
}

KeyTable with_kits_key(KeyTable keys, const Playback *fight) {
    static const Binding row[] = {{{PRESS_TAB}, {show_kits, true}, IN_FOOTER, "Tab", LEGEND_KITS}};
    if (!fight->is_open || fight->view.pick > 0 || fight_kind_is_in_person(fight->view.kind)) {
        return keys;
    }
    KeyTable table = KEY_TABLE(row);
    keys_add(&table, keys.rows, keys.count);
    return table;
}
