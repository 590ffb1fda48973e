// Between MessagePack and lines of JSON, for any value: nothing here knows the protocol's messages.
#pragma once

#include "proto/codec.h"

#include <jansson.h>

// Each gives a new reference, and never fails. Binary is read as text, in which a NUL or a byte that is not UTF-8
// becomes U+FFFD. A key that is not text is made so, and what JSON has no word for, such as NaN, becomes null.
json_t *wire_to_json(const Packed *packed);
json_t *wire_text_to_json(Bytes text);

void wire_from_json(Buffer *out, json_t *value);

// Appends the value as JSON, with whatever could drive a terminal escaped. NULL is written as null.
void wire_append_json(Buffer *out, const json_t *value);

// Writes that as one line, and releases the value. Gives 0 or an errno.
int wire_print_line(int fd, json_t *value);
