// The game as lines of text with numbered choices. It does no I/O: the loop calls plain_advance in place of
// client_advance, writes out and empties plain_output, and gives it a line whenever it wants one.
#pragma once

#include "client/model/client.h"
#include "client/plain/wanted_input.h"

typedef struct Plain Plain;

// Borrows the client, and turns its motion off. Without a terminal, a line that comes while there is nothing to choose
// waits for the next menu.
Plain *plain_create(Client *client, bool has_terminal);
void plain_free(Plain *plain);

// Returns the next deadline, or NEVER.
int64_t plain_advance(Plain *plain);

// It holds no control character but the newline.
Buffer *plain_output(Plain *plain);
WantedInput plain_wanted_input(const Plain *plain);

// Any bytes, without their newline. Call plain_advance before the next.
void plain_take_line(Plain *plain, Bytes line);

// Finishes an open prompt's line.
void plain_end(Plain *plain);
