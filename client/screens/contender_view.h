// One side's figure in the arena, acting out the beat that is on show.
#pragma once

#include "client/model/fights/playback.h"
#include "client/ui/canvas.h"
#include "client/ui/landscape.h"

// A fight that is fought, watched or replayed.
typedef struct FightScene {
    const Client *client;
    const Playback *fight;
} FightScene;

static inline Landscape landscape_of_fight(const Playback *fight) {
    return landscape_of(fight->view.stage, fight->view.morning);
}

// The players' own stages, or else that landscape.
void draw_fight_stage(const Playback *fight, Canvas *canvas, Rect rect, int ground_rows);

Colour colour_of_status(Status status);
Colour colour_of_mark(MarkKind mark, int glow);
Appearance appearance_of(FightScene scene, Side side);

// Through the beat on show; MOTION_END when there is none.
int beat_progress(FightScene scene);

// `places` are where the two sides stand, by Side.
void draw_contender(FightScene scene, Canvas *canvas, const Rect places[static SIDE_COUNT], Side side);

// One figure's part in a scene.
typedef struct Part {
    const ShownSide *shown;
    const Figure *figure;
    Rect rect;
    Side side;
    int place; // it acts out the beats of this place; with 0, all those of its side
    int gap;   // columns to the one whom it strikes
} Part;

void draw_part(FightScene scene, Canvas *canvas, Part part);
