#include "client/screens/team_parts.h"

#include "client/screens/fight_parts.h"
#include "client/text/creatures.h"
#include "client/text/picking.h"
#include "client/text/teams.h"
#include "client/ui/landscape.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"

enum { TYPES_X = 12, TYPE_STRIDE = 4, MANY = 3 };

static void draw_count(Canvas *canvas, Point at, int count, bool is_added, Colour colour) {
    Style style = count >= MANY ? (Style){COLOUR_NIGHT, colour, HIGHLIGHT} : BOLD_INK(colour);
    if (count == 0) {
        canvas_text(canvas, at.x + 1, at.y, 1, INK(COLOUR_FAINT), "·");
    } else {
        canvas_print(canvas, at.x, at.y, 3, style, " %d ", count);
    }
    if (is_added) {
        canvas_text(canvas, at.x + 2, at.y, 1, count >= MANY ? style : BOLD_INK(COLOUR_LAMP), "+");
    }
}

void draw_coverage(Canvas *canvas, int y, const Coverage *coverage, const Coverage *added, const char *fault) {
    canvas_fill(canvas, (Rect){0, y, SCREEN_WIDTH, COVERAGE_ROWS}, (Style){COLOUR_TEXT, COLOUR_TRAY, PLAIN});
    canvas_text(canvas, 1, y + 1, TYPES_X - 2, INK(COLOUR_DIM), TEXT_WEAK_ROW);
    canvas_text(canvas, 1, y + 2, TYPES_X - 2, INK(COLOUR_DIM), TEXT_STRONG_ROW);
    for (Type type = 0; type < TYPE_COUNT; type++) {
        int x = TYPES_X + TYPE_STRIDE * (int)type;
        canvas_text(canvas, x, y, TYPE_STRIDE - 1, INK(colour_of_type(type)), word_type_briefly(type).text);
        draw_count(canvas, (Point){x, y + 1}, coverage->weak[type], added && added->weak[type] > 0, COLOUR_BAD);
        draw_count(canvas, (Point){x, y + 2}, coverage->strong[type], added && added->strong[type] > 0, COLOUR_GOOD);
    }
    bool has_fault = fault[0] != '\0';
    canvas_text(canvas, 1, y + 3, SCREEN_WIDTH - 2, has_fault ? BOLD_INK(COLOUR_BAD) : INK(COLOUR_TEXT),
                has_fault ? fault : word_coverage(coverage, false).text);
}

void draw_attack_briefly(Canvas *canvas, Rect row, const AttackView *attack) {
    int x = canvas_print(canvas, row.x, row.y, row.width, INK(colour_of_type(attack->type)), TEXT_ATTACK_IN_BRIEF,
                         type_label(attack->type), attack->power);
    canvas_text(canvas, x + 1, row.y, row.x + row.width - x - 1, INK(COLOUR_MOON), effect_text(attack->effect)->name);
}

void draw_kit_rules(Canvas *canvas, int y, const SpeciesView *species) {
    enum { RULE_X = 13 };
    const KitText rules[KIT_RULE_ROWS] = {
        {effect_text(species->normal.effect)->name, species->normal.effect_description},
        {effect_text(species->special.effect)->name, species->special.effect_description},
        {species->trait.name, species->trait.description},
    };
    int row = y;
    for (const KitText *rule = rules; rule < rules + KIT_RULE_ROWS; rule++) {
        if (rule->description) {
            canvas_text(canvas, 1, row, RULE_X - 2, INK(COLOUR_MOON), rule->name);
            canvas_text(canvas, RULE_X, row++, SCREEN_WIDTH - RULE_X - 1, INK(COLOUR_DIM), rule->description);
        }
    }
    if (row == y) {
        canvas_text(canvas, 1, y, SCREEN_WIDTH - 2, INK(COLOUR_DIM), TEXT_NO_KIT);
    }
}

void draw_shown_teams(const Client *client, Canvas *canvas, Rect rect, const FightView *view,
                      const FightView *opening) {
    enum { WIDTH = 35, MARGIN = 3, TYPES_AT = SPECIES_NAME_COLUMNS + 4 };
    draw_landscape(canvas, rect, 2, landscape_of(view->stage, view->morning));
    for (Side side = SIDE_YOU; side <= SIDE_FOE; side++) {
        const int *shown = side == SIDE_YOU ? view->shown : view->foe_shown;
        int count = side == SIDE_YOU ? view->shown_count : view->foe_shown_count;
        Rect box = {side == SIDE_YOU ? MARGIN : rect.width - MARGIN - WIDTH, rect.y + 2, WIDTH, TEAM_SPECIES_MAX + 4};
        draw_box(canvas, box, COLOUR_RULE, say(TEXT_TEAM_OF, side_name(view, side)).text);
        for (int i = 0; i < count; i++) {
            ShownSpecies species = shown_species(client_catalog(client), opening, shown[i]);
            canvas_text(canvas, box.x + 2, box.y + 2 + i, SPECIES_NAME_COLUMNS, BOLD_INK(COLOUR_TEXT), species.name);
            draw_types(canvas, (Rect){box.x + TYPES_AT, box.y + 2 + i, WIDTH - TYPES_AT - 1, 1}, 0, species.types,
                       species.types_count);
        }
    }
    if (view_is_picking(view)) {
        draw_strip(canvas, rect.y + rect.height - 1, COLOUR_MOON, TEXT_THEY_ARE_PICKING);
    }
}

KeyTable with_teams_key(KeyTable keys, const FightView *view, Command show) {
    if (view->foe_shown_count == 0 || view_is_picking(view)) {
        return keys;
    }
    KeyTable table = key_table(&(Binding){{PRESS_F2}, show, IN_FOOTER, "F2", LEGEND_TEAMS}, 1);
    keys_add(&table, keys.rows, keys.count);
    return table;
}
