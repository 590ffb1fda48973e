// What the screens of a fought, a watched and a replayed fight share, below the arena.
#pragma once

#include "client/screens/contender_view.h"
#include "client/screens/screen.h"
#include "client/text/fights.h"

enum { ARENA_BOTTOM = 16, LOG_WIDTH = SCREEN_WIDTH - 2, COLOUR_TRAY = 0x1B1E35 };

// The end of the log, or as far back as the screen's `scroll` says.
void draw_log(App *app, Canvas *canvas, const Playback *fight, int top, int bottom);
void command_scroll_log(App *app, int change);

// One row: each side's name and bank, and between them the turn's time or who has dropped.
void draw_clocks(FightScene scene, Canvas *canvas, int y);

#define LOG_KEYS \
    {{PRESS_UP, PRESS_PAGE_UP, PRESS_WHEEL_UP}, {command_scroll_log, 1}, IN_FOOTER, "↑↓", LEGEND_READ_BACK}, { \
        {PRESS_DOWN, PRESS_PAGE_DOWN, PRESS_WHEEL_DOWN}, {command_scroll_log, -1}, UNLISTED \
    }

// Of the player's own fight.
Landscape fight_landscape(const Client *client);
