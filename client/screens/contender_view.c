#include "client/screens/contender_view.h"

#include "client/screens/effects.h"
#include "client/ui/attire.h"
#include "client/ui/bought_stages.h"
#include "client/ui/pictures.h"
#include "common/base/number.h"
#include "proto/attire_views.h"

enum { LUNGE = 14, WIND_UP = 3, CHEST = 9, LANDED = 330, DRAWN_IN = 520, FLICKERS = 3 };

// A side in one frame of a beat.
typedef struct Actor {
    const Figure *figure;
    Rect rect;
    Pose pose;
    int forward; // 1 or -1
    int gap;     // columns from its place to the other's
    Colour element;
    int progress;
    Sparks sparks; // none without a reach
    Finery glass;  // of a lantern that is thrown at it
} Actor;

Colour colour_of_status(Status status) {
    static const Colour colours[STATUS_COUNT] = {
        [STATUS_BURN] = 0xFF8A50, [STATUS_CONFUSION] = 0xE0A0F0, [STATUS_PARALYSIS] = 0xFFE24F};
    return colours[status];
}

Colour colour_of_mark(MarkKind mark, int glow) {
    static const Colour colours[MARK_COUNT] = {
        [MARK_GLOW] = COLOUR_FLAME,  [MARK_FUSE] = COLOUR_BAD,   [MARK_HUSH] = 0xB4A6F0,    [MARK_TETHER] = 0xD2B48C,
        [MARK_AWNING] = COLOUR_MOON, [MARK_TRAIT] = COLOUR_GOOD, [MARK_TEMPER] = COLOUR_DIM};
    return mark == MARK_GLOW && glow < 0 ? COLOUR_DIM : colours[mark];
}

Appearance appearance_of(FightScene scene, Side side) {
    const ShownSide *shown = &scene.fight->shown[side];
    return playback_appearance(scene.client, scene.fight, shown);
}

void draw_fight_stage(const Playback *fight, Canvas *canvas, Rect rect, int ground_rows) {
    const FightView *view = &fight->view;
    if (!view_is_on_bought_stage(view) ||
        !draw_bought_stages(canvas, rect, view->attire.stage, view->foe_attire.stage)) {
        draw_landscape(canvas, rect, ground_rows, landscape_of_fight(fight));
    }
}

int beat_progress(FightScene scene) {
    return motion_progress(scene.client, playback_motion(scene.fight));
}

static Point chest_of(Rect rect) {
    return (Point){rect.x + rect.width / 2, 2 * (rect.y + rect.height) - CHEST};
}

static void tint(Actor *actor, Colour colour, int percent) {
    actor->pose.tint = colour;
    actor->pose.tint_percent = percent;
}

static void shed(Actor *actor, Drift drift, int reach, Colour colour) {
    actor->sparks = (Sparks){drift, chest_of(actor->rect), reach, colour};
}

static void act_status(Actor *actor, Status status) {
    static const Drift drifts[STATUS_COUNT] = {[STATUS_BURN] = DRIFT_UP, [STATUS_CONFUSION] = DRIFT_ROUND};
    shed(actor, drifts[status], 10, colour_of_status(status));
    tint(actor, colour_of_status(status), arch(60, actor->progress));
    actor->sparks.centre.y -= status == STATUS_CONFUSION ? CHEST : 0;
    actor->rect.x += shiver(2, status == STATUS_PARALYSIS ? 5 : 1, actor->progress);
}

static void act_hit(Actor *actor, const HappeningView *hit) {
    bool is_burst = hit->effect == EFFECT_FUSE;
    shed(actor, DRIFT_OUT, hit->advantage || is_burst ? 16 : 11, is_burst ? COLOUR_BAD : COLOUR_LAMP);
    tint(actor, actor->progress < 150 ? COLOUR_FLASH : COLOUR_BAD, between(85, 0, actor->progress));
    actor->rect.x -= actor->forward * shiver(hit->advantage ? 5 : 3, 3, actor->progress);
}

static void act_lunge(Actor *actor) {
    if (actor->progress < MOTION_END) {
        actor->rect.x += actor->forward * (between(0, -WIND_UP, part_of(actor->progress, 300, 700)) +
                                           between(0, WIND_UP + LUNGE, part_of(actor->progress, 780, 950)));
    }
}

static void act_break_free(Actor *actor) {
    actor->pose.shrink_percent = between(80, 0, part_of(actor->progress, 0, 400));
    tint(actor, COLOUR_FLAME, between(100, 0, actor->progress));
    shed(actor, DRIFT_OUT, 15, COLOUR_DIM);
}

static void act_effect(Actor *actor, Effect effect) {
    int progress = actor->progress;
    switch (effect) {
    case EFFECT_DART: actor->rect.x += actor->forward * arch(8, progress); break;
    case EFFECT_HEAVE: actor->pose.shrink_percent = arch(15, progress); break;
    case EFFECT_SLIP: actor->rect.x -= actor->forward * arch(LUNGE, progress / 2) * (progress < MOTION_END); break;
    case EFFECT_FUSE: shed(actor, DRIFT_UP, 6, colour_of_mark(MARK_FUSE, 0)); break;
    case EFFECT_HUSH: shed(actor, DRIFT_IN, 12, colour_of_mark(MARK_HUSH, 0)); break;
    case EFFECT_TETHER: shed(actor, DRIFT_ROUND, 12, colour_of_mark(MARK_TETHER, 0)); break;
    case EFFECT_AWNING:
        shed(actor, DRIFT_ROUND, 13, colour_of_mark(MARK_AWNING, 0));
        actor->sparks.centre.y -= CHEST;
        break;
    default: tint(actor, COLOUR_FLAME, arch(70, progress)); break; // it adds to the blow
    }
}

static void act_glow(Actor *actor, const HappeningView *change) {
    bool dims = change->effect == EFFECT_SOOT || change->effect == EFFECT_SNUFF || change->glow <= 0;
    tint(actor, dims ? COLOUR_NIGHT : COLOUR_FLAME, arch(70, actor->progress));
    shed(actor, dims ? DRIFT_IN : DRIFT_UP, 11, dims ? COLOUR_FAINT : COLOUR_LAMP);
}

// At MOTION_END every one of these leaves the actor at rest.
static void act(Actor *actor, const HappeningView *beat) {
    int progress = actor->progress;
    switch (beat->kind) {
    case HAPPENED_ENTER:
        actor->rect.x -= actor->forward * between(LUNGE, 0, part_of(progress, 0, 700));
        tint(actor, COLOUR_NIGHT, between(100, 0, progress));
        break;
    case HAPPENED_ATTACK:
    case HAPPENED_HOLD_BACK: act_lunge(actor); break;
    case HAPPENED_SPECIAL:
        tint(actor, actor->element, arch(60, progress));
        shed(actor, DRIFT_IN, 16, actor->element);
        break;
    case HAPPENED_DAMAGE: act_hit(actor, beat); break;
    case HAPPENED_STATUS: act_status(actor, beat->status); break;
    case HAPPENED_BURN: act_status(actor, STATUS_BURN); break;
    case HAPPENED_STUCK: act_status(actor, STATUS_PARALYSIS); break;
    case HAPPENED_MISS: act_status(actor, STATUS_CONFUSION); break;
    case HAPPENED_DEFEND:
    case HAPPENED_BLOCK:
        tint(actor, COLOUR_MOON, arch(60, progress));
        shed(actor, beat->kind == HAPPENED_BLOCK ? DRIFT_OUT : DRIFT_ROUND, 13, COLOUR_MOON);
        break;
    case HAPPENED_SHARE_LIFE: shed(actor, DRIFT_OUT, 10, COLOUR_GOOD); break;
    case HAPPENED_PARRY: shed(actor, DRIFT_OUT, 13, COLOUR_MOON); break;
    case HAPPENED_STANCE: tint(actor, COLOUR_MOON, arch(beat->advantage ? 60 : 20, progress)); break;
    case HAPPENED_QUICKEN: shed(actor, DRIFT_UP, 14, COLOUR_BAD); break;
    case HAPPENED_DODGE: actor->rect.x -= actor->forward * arch(6, progress); break;
    case HAPPENED_ITEM:
    case HAPPENED_RECOVER:
    case HAPPENED_RALLY:
    case HAPPENED_HELP_UP:
    case HAPPENED_DRAIN: shed(actor, DRIFT_UP, 10, COLOUR_GOOD); break;
    case HAPPENED_HEAL: shed(actor, DRIFT_UP, beat->reserve ? 0 : 10, COLOUR_GOOD); break;
    case HAPPENED_EFFECT: act_effect(actor, beat->effect); break;
    case HAPPENED_EFFECT_END: shed(actor, DRIFT_OUT, 9, COLOUR_DIM); break;
    case HAPPENED_TRAIT: tint(actor, colour_of_mark(MARK_TRAIT, 0), arch(60, progress)); break;
    case HAPPENED_GLOW: act_glow(actor, beat); break;
    case HAPPENED_FURY: shed(actor, DRIFT_UP, 10, COLOUR_BAD); break;
    case HAPPENED_LEVEL_UP: shed(actor, DRIFT_UP, 12, COLOUR_LAMP); break;
    case HAPPENED_FAINT: actor->pose.tint_percent = between(0, actor->pose.tint_percent, progress); break;
    case HAPPENED_BREAK_FREE: act_break_free(actor); break;
    default: break;
    }
}

// A special crosses the arena as a comet, at the end of its beat.
static void draw_comet(Canvas *canvas, const Actor *actor) {
    enum { LENGTH = 12 };
    int flight = part_of(actor->progress, 650, MOTION_END);
    Point head = chest_of(actor->rect);
    head.x += between(actor->forward * LENGTH, actor->gap, flight);
    for (int back = 0; back < LENGTH && flight > 0 && flight < MOTION_END; back++) {
        int girth = back == 0 ? 1 : 2 - back / 4;
        for (int y = -girth; y <= girth; y++) {
            draw_spark(canvas, (Point){head.x - actor->forward * back, head.y + y},
                       colour_mix(actor->element, COLOUR_FLASH, int_max(0, 90 - 12 * back - 15 * y * y)));
        }
    }
}

static void draw_lantern(Canvas *canvas, Rect rect, Finery glass, int glow_percent) {
    Figure lantern = lantern_figure(glass);
    draw_light(canvas, (Rect){rect.x, rect.y + 3, rect.width, rect.height - 2}, colour_of_finery(glass, COLOUR_LAMP),
               glow_percent);
    draw_figure(canvas, rect, &lantern,
                (Pose){.tint = COLOUR_NIGHT, .tint_percent = int_max(0, 60 - 2 * glow_percent)});
}

// The lantern arcs over, the creature is drawn into it, and the flame falters while the catch is in doubt.
static void draw_throw(Canvas *canvas, Actor *actor) {
    int flight = part_of(actor->progress, 0, LANDED);
    int drawing_in = part_of(actor->progress, LANDED, DRAWN_IN);
    int flicker = part_of(actor->progress, DRAWN_IN, MOTION_END) * FLICKERS % MOTION_END;
    Rect lantern = actor->rect;
    lantern.x += between(actor->gap, 0, flight) + shiver(2, 2, flicker);
    lantern.y -= arch(7, flight);
    if (drawing_in < MOTION_END) {
        actor->pose.shrink_percent = between(0, 90, drawing_in);
        tint(actor, COLOUR_FLAME, between(0, 100, part_of(drawing_in, 0, 400)));
        draw_figure(canvas, actor->rect, actor->figure, actor->pose);
    }
    draw_lantern(canvas, lantern, actor->glass, 36 - arch(32, flicker));
    draw_sparks(canvas, (Sparks){DRIFT_IN, chest_of(actor->rect), 14, COLOUR_LAMP}, drawing_in);
}

static void draw_captive(Canvas *canvas, Actor *actor, const HappeningView *beat) {
    if (beat && beat->kind == HAPPENED_THROW) {
        draw_throw(canvas, actor);
        return;
    }
    int progress = beat && beat->kind == HAPPENED_CATCH ? actor->progress : MOTION_END;
    draw_lantern(canvas, actor->rect, actor->glass, between(36, 60, progress) + arch(40, progress));
    draw_sparks(canvas, (Sparks){DRIFT_OUT, chest_of(actor->rect), 17, COLOUR_LAMP}, progress);
}

// It turns tail, and is gone by the end of the beat.
static void draw_bolting(Canvas *canvas, Actor *actor, int progress) {
    int flight = part_of(progress, 250, MOTION_END);
    actor->pose.faces_left = flight == 0;
    actor->rect.x += shiver(2, 3, part_of(progress, 0, 250)) + between(0, actor->rect.width + LUNGE, flight);
    actor->rect.y -= arch(2, flight * 3 % MOTION_END);
    if (progress < MOTION_END) {
        draw_figure(canvas, actor->rect, actor->figure, actor->pose);
    }
}

// Glow is a pool of light round the figure.
static void draw_halo(Canvas *canvas, Rect place, int glow) {
    if (glow > 0) {
        draw_glow(canvas, (Rect){place.x - 3, place.y + 1, place.width + 6, place.height}, 10 + 12 * glow);
    }
}

// The number or the name that rises beside the figure.
static void draw_caption(Canvas *canvas, Part part, const Actor *actor, const HappeningView *beat) {
    Rect place = part.rect;
    Sentence caption = {""};
    Colour colour = COLOUR_MOON;
    if (beat->kind == HAPPENED_DAMAGE || beat->kind == HAPPENED_BURN) {
        caption = say(" -%d ", beat->amount);
        colour = COLOUR_BAD;
    } else if (beat->kind == HAPPENED_HEAL && !beat->reserve) {
        caption = say(" +%d ", beat->amount);
        colour = COLOUR_GOOD;
    } else if (beat->kind == HAPPENED_EFFECT || beat->kind == HAPPENED_TRAIT) {
        caption =
            say(" %s ", (beat->kind == HAPPENED_TRAIT ? trait_text(beat->trait) : effect_text(beat->effect))->name);
    }
    int columns = text_columns(caption.text);
    int beside = actor->forward > 0 ? place.x + place.width : place.x - columns;
    canvas_text(canvas, part.place > 0 ? place.x + (place.width - columns) / 2 : beside, // beside is a neighbour's
                place.y + between(5, 2, actor->progress), columns, (Style){COLOUR_NIGHT, colour, HIGHLIGHT},
                caption.text);
}

static const HappeningView *beat_about(const Playback *fight, int back, Part part) {
    const Beat *beat = playback_beat(fight, back);
    return beat && beat->happening.side == part.side && (part.place == 0 || beat->happening.place == part.place)
               ? &beat->happening
               : NULL;
}

void draw_part(FightScene scene, Canvas *canvas, Part part) {
    const ShownSide *shown = part.shown;
    const HappeningView *beat = beat_about(scene.fight, 0, part);
    const HappeningView *before = beat_about(scene.fight, 1, part);
    Appearance appearance = playback_appearance(scene.client, scene.fight, shown);
    Rect place = part.rect;
    Actor actor = {.figure = part.figure,
                   .rect = place,
                   .pose = {part.side == SIDE_FOE, COLOUR_PANEL, shown->is_out ? 0 : 75},
                   .forward = part.side == SIDE_YOU ? 1 : -1,
                   .gap = part.gap,
                   .element = appearance.types_count > 0 ? colour_of_type(appearance.types[0]) : COLOUR_MOON,
                   .progress = beat_progress(scene),
                   .glass = scene.fight->view.attire.lantern};
    if (shown->is_in_lantern) {
        draw_captive(canvas, &actor, beat);
        return;
    }
    if (shown->has_bolted) {
        draw_bolting(canvas, &actor, beat && beat->kind == HAPPENED_BOLT ? actor.progress : MOTION_END);
        return;
    }
    draw_halo(canvas, place, shown->marks.glow);
    if (shown->marks.glow < 0) {
        tint(&actor, COLOUR_NIGHT, -20 * shown->marks.glow);
    }
    if (before && (before->kind == HAPPENED_ATTACK || before->kind == HAPPENED_HOLD_BACK)) {
        actor.rect.x += actor.forward * between(LUNGE, 0, part_of(actor.progress, 100, 600));
    }
    if (beat) {
        act(&actor, beat);
    }
    draw_figure(canvas, actor.rect, actor.figure, actor.pose);
    if (beat && beat->kind == HAPPENED_ENTER && shown->is_moonlit) {
        shed(&actor, DRIFT_OUT, 18, COLOUR_MOON);
    }
    draw_sparks(canvas, actor.sparks, actor.sparks.reach > 0 ? actor.progress : MOTION_END);
    if (beat && beat->kind == HAPPENED_SPECIAL) {
        draw_comet(canvas, &actor);
    } else if (beat) {
        draw_caption(canvas, part, &actor, beat);
    }
}

void draw_contender(FightScene scene, Canvas *canvas, const Rect places[static SIDE_COUNT], Side side) {
    const FightView *view = &scene.fight->view;
    const Figure *figure = appearance_of(scene, side).figure;
    Figure cloaked;
    if (figure && fight_kind_is_in_person(view->kind) && !view_is_group(view)) {
        cloaked = cloaked_figure(figure, (side == SIDE_YOU ? view->attire : view->foe_attire).cloak);
        figure = &cloaked;
    }
    draw_part(scene, canvas,
              (Part){.shown = &scene.fight->shown[side],
                     .figure = figure,
                     .rect = places[side],
                     .side = side,
                     .gap = places[side == SIDE_YOU ? SIDE_FOE : SIDE_YOU].x - places[side].x});
}
