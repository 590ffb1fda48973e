// Writes a message as one line of JSON, by its field table. Fields that would not be sent are left out, and whatever
// in a text could drive a terminal is written as `?`.
#pragma once

#include "common/base/buffer.h"
#include "proto/field.h"

// For a message of messages.def, none of which holds raw bytes.
void json_line_append(Buffer *out, Message message);
