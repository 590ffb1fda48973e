// An lw_value is JSON text, which is parsed only when a part of it is asked for. A program with a JSON library of its
// own takes the text whole, and so never pays for that.
#pragma once

#include "client/library/lanternwild.h"
#include "common/base/buffer.h"

#include <jansson.h>

// Takes over the buffer, which holds JSON whose control characters are all escaped.
lw_value *value_of_text(Buffer json);

// Takes over the reference.
lw_value *value_of_tree(json_t *tree);

// The memory that its text takes.
size_t value_bytes(const lw_value *value);
