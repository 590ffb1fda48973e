// Words the answer to an admin command, for a person or as JSON.
#pragma once

#include "server/cli/admin_words.h"

// Each appends whole lines.
void answer_describe(const AdminCommand *command, const AnyResult *result, bool is_json, Buffer *out);

// For a command that ends in this process, such as with a file written.
void answer_with_sentence(const char *sentence, bool is_json, Buffer *out);
