// The mark of a moderator. A name or a line of chat can spell the same letters, so it is drawn only where no player's
// text can ever be, and in reverse where there is no colour.
#pragma once

#include "client/text/moderation.h"
#include "client/ui/canvas.h"

enum { MODERATOR_MARK_COLUMNS = sizeof TEXT_MODERATOR_MARK - 1 };

static inline void draw_moderator_mark(Canvas *canvas, int x, int y) {
    canvas_text(canvas, x, y, MODERATOR_MARK_COLUMNS, (Style){COLOUR_NIGHT, COLOUR_GOOD, HIGHLIGHT},
                TEXT_MODERATOR_MARK);
}
