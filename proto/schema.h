// Describes the public protocol from its own tables, for the `schema` method.
#pragma once

#include "common/base/arena.h"
#include "proto/methods.h"

// The lists live in `arena`.
Schema schema_describe(Arena *arena);

// What the schema calls a kind of field. The kinds that only the store uses have no name.
const char *schema_kind_name(FieldKind kind);
