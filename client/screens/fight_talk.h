// Chat on the screens of a fight that is fought or watched. There a letter is never a command: it begins a line, which
// takes the footer's place and every key until it is said or dropped. Until then chat takes no key of the screen's.
#pragma once

#include "client/screens/screen.h"

// Whether a press would begin a line, given the keys that are in force.
bool begins_a_line(const App *app, Press press);
void begin_a_line(App *app);

// While a line is open.
TextField *line_field(App *app);
KeyTable line_keys(void);
void take_press_in_line(App *app, Press press);
void draw_line_being_written(App *app, Canvas *canvas);

// Puts the keys for a line and for emotes in front, where a row for any key cannot take them.
KeyTable with_talk_keys(KeyTable keys);

// What has lately been said, at the foot of a log's rect. Returns how many rows it took, which leaves the log one.
int draw_talk_under_log(App *app, Canvas *canvas, Rect log);

// For a screen without room in a log: the newest line, over one row. It does nothing if talk has been drawn already.
void draw_talk_over_row(App *app, Canvas *canvas, int y);
