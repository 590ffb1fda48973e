// The pieces that screens are built from. They draw, and keep no state.
#pragma once

#include "client/ui/canvas.h"

enum { WRAPPED_LINE_SIZE = 512 };

#define STYLE_SELECTED ((Style){COLOUR_NIGHT, COLOUR_LAMP, HIGHLIGHT})

// Copies the next line of at most `width` columns, broken at a space where there is one, and moves past it. False at
// the end of the text.
bool wrap_next(const char **text, int width, char line[static WRAPPED_LINE_SIZE]);

// Text that does not fit ends in an ellipsis. The first returns the rows that it took.
int draw_paragraph(Canvas *canvas, Rect rect, Style style, const char *text);
void draw_centred(Canvas *canvas, Rect rect, Style style, const char *text);

// What stands in the middle of a list that has no rows.
void draw_empty(Canvas *canvas, Rect rect, const char *text);

// Ends the text at column `right`, and returns the column where it starts.
int draw_flush_right(Canvas *canvas, int right, int y, Style style, const char *text);

// A filled panel with a border. `title` may be empty.
void draw_box(Canvas *canvas, Rect rect, Colour border, const char *title);

// The top row: the place on the left, and a remark on the right.
void draw_heading(Canvas *canvas, const char *title, const char *remark);

// A whole row in one colour, with the text in its middle.
void draw_strip(Canvas *canvas, int y, Colour colour, const char *text);

// The cells of a meter that are filled. It is empty only at nothing, and full only at the most.
int meter_fill(int width, int value, int most);
void draw_meter(Canvas *canvas, Rect rect, int value, int most, Colour colour);
void draw_hp_meter(Canvas *canvas, Rect rect, int hp, int max_hp);

// The types' words in their colours, wrapped within the rect from `indent` on its first row. Returns the
// rest of the row where they end.
Rect draw_types(Canvas *canvas, Rect rect, int indent, const Type types[], int count);

// The first row of a list to show, so that the cursor is in view and rows hold still while it moves among them.
int list_scroll(int first, int cursor, int count, int height);

// With nothing to scroll, it is a plain rule.
void draw_scrollbar(Canvas *canvas, Rect rect, int first, int count);
