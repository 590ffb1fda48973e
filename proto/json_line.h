// Writes a message as JSON, by its field table. Fields that would not be sent are left out. It is for the messages of
// messages.def, none of which holds raw bytes.
#pragma once

#include "common/base/buffer.h"
#include "common/base/text.h"
#include "proto/field.h"

// One line for a host to read: a tuple keeps its fields' names, and whatever could drive a terminal is written as `?`.
void json_line_append(Buffer *out, Message message);

// The value that `lanternwild --json` would print: a tuple is an array, and such characters are escaped.
void json_append_as_sent(Buffer *out, Message message);

// A string in that second manner. Each byte that is not UTF-8 becomes U+FFFD.
void json_append_string(Buffer *out, const char *text);
void json_append_escape(Buffer *out, Rune rune);
void json_append_integer(Buffer *out, int64_t number);
