// Words that a newer server has added. A tolerant decoder drops the list item or the optional field that holds one.
// Where that would lose too much, as with the kind of a fight, a client can first put a known word in its place.
#pragma once

#include "proto/rpc.h"

// The word that stands in for an unknown one in that field, or NULL.
const char *substitute_word(const MessageType *owner, const Field *field);

// Each rewrites the words within an unpacked value that has yet to be decoded. False if it still has an unknown word
// that it cannot be decoded without. Any other fault is left for the decoder to find.
bool substitute_in_message(const Packed *packed, const MessageType *type);
bool substitute_in_params(const Rpc *rpc, const MessageType *type);
