#include "client/screens/swap_view.h"

#include "client/model/catalog/catalog.h"
#include "client/screens/hour.h"
#include "client/screens/screen.h"
#include "client/screens/species_view.h"
#include "client/text/common.h"
#include "client/text/creatures.h"
#include "client/text/trades.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"

enum { HALF = SCREEN_WIDTH / 2, TEXT_WIDTH = HALF - 2, VALUES_Y = 3, BELOW_Y = 2 + FIGURE_ROWS };

static int talent_of(const CreatureView *creature) {
    return creature->talent.hp + creature->talent.attack + creature->talent.defense;
}

static void draw_values(Canvas *canvas, const CreatureView *left, const CreatureView *right) {
    const struct {
        const char *label;
        int left;
        int right;
    } rows[] = {
        {TEXT_LEVEL, left->level, right->level},
        {TEXT_EXP, left->experience, right->experience},
        {TEXT_CP, left->cp, right->cp},
        {TEXT_HP, left->max_hp, right->max_hp},
        {TEXT_ATTACK, left->attack, right->attack},
        {TEXT_DEFENSE, left->defense, right->defense},
        {TEXT_SPEED, left->speed, right->speed},
        {TEXT_FRIENDSHIP, left->friendship, right->friendship},
        {TEXT_TALENT, talent_of(left), talent_of(right)},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Style better = BOLD_INK(COLOUR_GOOD);
        Style other = INK(COLOUR_TEXT);
        int y = VALUES_Y + i;
        canvas_print(canvas, HALF - 11, y, 5, rows[i].left > rows[i].right ? better : other, "%5d", rows[i].left);
        draw_centred(canvas, (Rect){HALF - 5, y, 10, 1}, INK(COLOUR_DIM), rows[i].label);
        canvas_print(canvas, HALF + 6, y, 5, rows[i].right > rows[i].left ? better : other, "%d", rows[i].right);
    }
}

// There is no room for its sentence.
static void draw_attack_briefly(Canvas *canvas, int x, int y, bool is_special, AttackView attack) {
    attack.description = "";
    draw_attack(canvas, (Rect){x, y, TEXT_WIDTH + 1, 1}, is_special, &attack);
}

static void draw_side(const Client *client, Canvas *canvas, const CreatureView *creature, bool is_gained) {
    const KnownSpecies *known = catalog_species(client_catalog(client), creature->species);
    Rect stage = {is_gained ? SCREEN_WIDTH - FIGURE_WIDTH_MAX : 0, 2, FIGURE_WIDTH_MAX, FIGURE_ROWS};
    int x = is_gained ? HALF + 1 : 1;
    int title_x = is_gained ? SCREEN_WIDTH - 9 - text_columns(creature->name) : 1;
    title_x = canvas_text(canvas, title_x, 1, 8, INK(COLOUR_DIM), is_gained ? TEXT_YOU_GET : TEXT_YOU_GIVE);
    canvas_text(canvas, title_x + 1, 1, NAME_COLUMNS, BOLD_INK(COLOUR_LAMP), creature->name);
    draw_landscape(canvas, stage, 1, plain_landscape(client));
    if (!known) {
        return;
    }
    // The species is always named, because a creature may have been given another's name.
    const SpeciesView *species = &known->view;
    draw_figure(canvas, stage, known_figure(known, creature->moonlit), (Pose){.faces_left = is_gained});
    draw_moonlit_tag(canvas, stage, creature->moonlit);
    int end = canvas_print(canvas, x, BELOW_Y, TEXT_WIDTH, INK(COLOUR_TEXT), "%s, %s", species->name,
                           gender_label(creature->gender));
    draw_types(canvas, (Rect){x, BELOW_Y, TEXT_WIDTH + 1, 1}, end + 1 - x, species->types, species->types_count);
    draw_attack_briefly(canvas, x, BELOW_Y + 1, false, species->normal);
    draw_attack_briefly(canvas, x, BELOW_Y + 2, true, species->special);
    canvas_text(canvas, x, BELOW_Y + 3, TEXT_WIDTH, INK(COLOUR_DIM), TEXT_WEAK_TO);
    draw_types(canvas, (Rect){x, BELOW_Y + 3, TEXT_WIDTH, 2}, 8, species->weaknesses, species->weaknesses_count);
    if (creature->caught_by) {
        canvas_print(canvas, x, BELOW_Y + 5, TEXT_WIDTH, INK(COLOUR_MOON), TEXT_FIRST_CAUGHT_BY, creature->caught_by);
    }
}

void draw_swap(const Client *client, Canvas *canvas, Swap swap, const char *advice) {
    draw_side(client, canvas, swap.given, false);
    draw_side(client, canvas, swap.gained, true);
    draw_values(canvas, swap.given, swap.gained);
    draw_centred(canvas, (Rect){0, SCREEN_HEIGHT - 2, SCREEN_WIDTH, 1}, INK(COLOUR_LAMP), advice);
}
