// The frame of the full screen: help, banners, and the keys of lists and popups.
#pragma once

#define TEXT_KOREAN_INPUT_IS_DELAYED "Korean input holds each key until the next. In English, keys act at once."
#define TEXT_NOT_A_GAME_KEY "'%s' is not one of the game's keys. Switch to a Latin keyboard layout."
#define TEXT_HELP_LEGEND "help"
#define TEXT_RECONNECTING "Reconnecting… %s"
#define TEXT_WAITING_FOR_THE_SERVER "Waiting for the server…"
#define TEXT_QUEUED " Queued %s "
#define TEXT_HELP "Help"
#define TEXT_HELP_FOOT_IN_FIGHT "Any key closes this. The clock is running, and quitting is a loss."
#define TEXT_HELP_FOOT "Any key closes this. Ctrl-C quits; the game is always saved."
#define TEXT_TOO_SMALL "Too small: the game needs %dx%d, and this is %dx%d. Nothing is lost."

#define LEGEND_HURRY "hurry"
#define LEGEND_PAGE_AT_TIME "a page at a time"
