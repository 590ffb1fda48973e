// The game as lines of text with numbered choices. It does no I/O: the loop calls plain_advance in place of
// client_advance, writes out and empties plain_output, and gives it a line whenever it wants one.
#pragma once

#include "client/model/client.h"

typedef struct Plain Plain;

typedef enum Appetite {
    WANTS_NOTHING, // it is busy, so lines that were typed ahead keep until their menu has been printed
    WANTS_LINE,
    WANTS_SECRET, // a line that should not be echoed
    WANTS_TO_QUIT,
} Appetite;

// Borrows the client, and turns its motion off. Without a terminal, a line that comes while there is nothing to choose
// waits for the next menu.
Plain *plain_create(Client *client, bool has_terminal);
void plain_free(Plain *plain);

// Returns the next deadline, or NEVER.
int64_t plain_advance(Plain *plain);

// It holds no control character but the newline.
Buffer *plain_output(Plain *plain);
Appetite plain_appetite(const Plain *plain);

// Any bytes, without their newline. Call plain_advance before the next.
void plain_take_line(Plain *plain, Bytes line);

// Finishes an open prompt's line.
void plain_end(Plain *plain);
