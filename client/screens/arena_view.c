// Both sides of a fight, as far as it has been played: their plates, their figures, and the beat that is on show.
#include "client/screens/screens.h"

#include "client/ui/art.h"
#include "common/base/memory.h"
#include "common/base/number.h"

enum { PLATE_WIDTH = 37, FIGURE_MARGIN = 5, LUNGE = 4 };

static void draw_team(Canvas *canvas, int right, int y, const ContenderView *view) {
    for (int i = 0; i < view->size && view->size > 1; i++) {
        bool is_up = i < view->standing;
        canvas_rune(canvas, right - view->size + i, y, is_up ? U'●' : U'○', INK(is_up ? COLOUR_LAMP : COLOUR_FAINT));
    }
}

static void draw_energy(Canvas *canvas, int x, int y, const ShownSide *shown) {
    if (shown->has_energy) {
        draw_meter(canvas, (Rect){x, y, 5, 1}, shown->energy / 2, ENERGY_MAX / 2, COLOUR_MOON);
        canvas_print(canvas, x + 6, y, 9, INK(COLOUR_MOON), "%d energy", shown->energy);
    }
}

static Appearance appearance_of(FightScene scene, Party party) {
    const ShownSide *shown = &scene.fight->shown[party];
    return telling_appearance(scene.client, scene.fight, shown->species, shown->figure);
}

static void draw_plate(FightScene scene, Canvas *canvas, int x, int y, Party party) {
    const ShownSide *shown = &scene.fight->shown[party];
    Appearance appearance = appearance_of(scene, party);
    if (shown->name[0] == '\0') {
        return;
    }
    int end = canvas_text(canvas, x, y, shown->species > 0 ? 14 : 15, BOLD_INK(COLOUR_TEXT), shown->name);
    if (shown->level > 0) {
        end = canvas_print(canvas, end + 1, y, 6, INK(COLOUR_DIM), "Lv %d", shown->level) + 1;
    }
    draw_types(canvas, (Rect){end, y, x + PLATE_WIDTH + 1 - end, 1}, 0, appearance.types, appearance.types_count);
    draw_hp_meter(canvas, (Rect){x, y + 1, 20, 1}, shown->hp, shown->max_hp);
    canvas_print(canvas, x + 21, y + 1, 12, INK(COLOUR_TEXT), "%d/%d %s", int_max(0, shown->hp), shown->max_hp,
                 shown->species > 0 ? "HP" : "life");
    draw_energy(canvas, x + PLATE_WIDTH - 15, y, shown);
    draw_team(canvas, x + PLATE_WIDTH, y + 1, party == PARTY_YOU ? &scene.fight->view.you : &scene.fight->view.foe);
}

static void draw_statuses(Canvas *canvas, int x, int y, const ShownSide *shown) {
    static const Colour colours[STATUS_COUNT] = {
        [STATUS_BURN] = 0xFF8A50, [STATUS_CONFUSION] = 0xE0A0F0, [STATUS_PARALYSIS] = 0xFFE24F};
    for (Status status = STATUS_BURN; status < STATUS_COUNT && shown->is_out; status++) {
        if (shown->statuses[status]) {
            x = canvas_print(canvas, x, y, 12, (Style){COLOUR_NIGHT, colours[status], HIGHLIGHT}, " %s ",
                             status_label(status)) +
                1;
        }
    }
}

// Monsters that are met together loom behind the one whose moment it is.
static void draw_others(FightScene scene, Canvas *canvas, Rect rect) {
    static const int offsets[] = {-13, 9, -20, 14};
    const FightMirror *fight = scene.fight;
    for (int slot = 0, drawn = 0;
         slot < fight->view.foes_count && drawn < COUNT_OF(offsets) && canvas_has_pixels(canvas); slot++) {
        const FoeView *foe = &fight->view.foes[slot];
        if (slot != fight->shown[PARTY_FOE].slot && foe->hp > 0) {
            draw_figure(canvas, (Rect){rect.x + offsets[drawn++], rect.y, rect.width, rect.height - 1},
                        telling_appearance(scene.client, fight, 0, foe->figure).figure, (Pose){true, COLOUR_NIGHT, 55});
        }
    }
}

// The beat that is on show, if it is about this side.
static const HappeningView *beat_about(const FightMirror *fight, Party party) {
    const HappeningView *happening =
        fight->is_playing && fight->played_count > 0 ? &fight->beats[fight->played_count - 1].happening : NULL;
    return happening && happening->side == party ? happening : NULL;
}

static void draw_contender(FightScene scene, Canvas *canvas, Rect rect, Party party) {
    const ShownSide *shown = &scene.fight->shown[party];
    const HappeningView *beat = beat_about(scene.fight, party);
    HappeningKind kind = beat ? beat->kind : HAPPENED_ENTER;
    int forward = party == PARTY_YOU ? 1 : -1;
    Pose pose = {.faces_left = party == PARTY_FOE};
    bool is_hurt = kind == HAPPENED_DAMAGE || kind == HAPPENED_BURN;
    if (shown->is_in_lantern) {
        draw_glow(canvas, (Rect){rect.x, rect.y + 3, rect.width, rect.height - 2}, kind == HAPPENED_THROW ? 30 : 60);
        draw_figure(canvas, rect, &thrown_lantern, (Pose){0});
        return;
    }
    if (kind == HAPPENED_ATTACK || kind == HAPPENED_SPECIAL || kind == HAPPENED_HOLD_BACK) {
        rect.x += forward * LUNGE;
    } else if (is_hurt) {
        rect.x -= forward;
        pose = (Pose){pose.faces_left, COLOUR_BAD, 45};
    } else if (kind == HAPPENED_DEFEND || kind == HAPPENED_BLOCK || kind == HAPPENED_DODGE) {
        pose = (Pose){pose.faces_left, COLOUR_MOON, 40};
    }
    if (!shown->is_out) {
        pose = (Pose){pose.faces_left, COLOUR_PANEL, 75};
    }
    draw_figure(canvas, rect, appearance_of(scene, party).figure, pose);
    if (is_hurt) {
        canvas_print(canvas, party == PARTY_YOU ? rect.x + rect.width : rect.x - 5, rect.y + 4, 6,
                     (Style){COLOUR_NIGHT, COLOUR_BAD, HIGHLIGHT}, " -%d ", beat->amount);
    }
}

void draw_arena(FightScene scene, Canvas *canvas, Rect rect) {
    int top = rect.y + 2;
    draw_dusk(canvas, (Rect){rect.x, top, rect.width, FIGURE_ROWS}, 2);
    draw_glow(canvas, (Rect){rect.x + 4, top + FIGURE_ROWS - 7, rect.width - 8, 7}, 14);
    for (Party party = PARTY_YOU; party <= PARTY_FOE; party++) {
        int plate_x = party == PARTY_YOU ? rect.x + 1 : rect.x + rect.width - PLATE_WIDTH - 1;
        int figure_x = party == PARTY_YOU ? FIGURE_MARGIN : rect.width - FIGURE_MARGIN - FIGURE_WIDTH_MAX;
        draw_plate(scene, canvas, plate_x, rect.y, party);
        Rect place = {rect.x + figure_x, top, FIGURE_WIDTH_MAX, FIGURE_ROWS};
        if (party == PARTY_FOE) {
            draw_others(scene, canvas, place);
        }
        draw_contender(scene, canvas, place, party);
        draw_statuses(canvas, plate_x, top, &scene.fight->shown[party]);
    }
}
