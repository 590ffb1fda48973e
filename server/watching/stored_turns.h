// Reading back the turns of a fight, which are stored as watchers were sent them.
#pragma once

#include "proto/codec.h"
#include "proto/frame.h"
#include "proto/messages.h"
#include "server/store/store.h"

// Decodes a stored message into the job's arena. False if it is damaged, which only makes its replay count as gone.
bool stored_unpack(StoreReader *reader, Unpacker *unpacker, Bytes bytes, MessageSlot slot);

// A turn holds the names of its day. This gives one side's player the name that they have now.
void stored_use_present_name(Arena *arena, FightView *turn, Side side, const char *name);
