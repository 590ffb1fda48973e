// One side's figure in the arena, acting out the beat that is on show.
#pragma once

#include "client/model/fights/playback.h"
#include "client/ui/canvas.h"

// A fight that is fought, watched or replayed.
typedef struct FightScene {
    const Client *client;
    const Playback *fight;
} FightScene;

Colour colour_of_status(Status status);
Colour colour_of_mark(MarkKind mark, int glow);
Appearance appearance_of(FightScene scene, Side side);

// Through the beat on show; MOTION_END when there is none.
int beat_progress(FightScene scene);

// `places` are where the two sides stand, by Side.
void draw_contender(FightScene scene, Canvas *canvas, const Rect places[static SIDE_COUNT], Side side);
