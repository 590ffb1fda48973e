// A kind of message from one server of a world to another. It travels on the bus (bus.h), or as a letter (letters.h).
// A feature lists its topics in its row.
#pragma once

#include "server/runtime/runtime.h"
#include "server/store/sharing.h"

enum { EVERY_SERVER = 0 };

typedef struct Topic {
    const char *name;
    const MessageType *(*fields)(void);
    void (*receive)(Runtime *runtime, const void *value, ServerId from); // the value lasts for the call
} Topic;

typedef struct Note {
    const Topic *topic;
    const void *value;
} Note;

// Pairs a pointer with Name_topic, and compiles only when the pointer has that type.
#define NOTE_OF(Name, ...) ((Note){&Name##_topic, (const Name *){__VA_ARGS__}})

// Appends it as one MessagePack value.
void note_pack(Buffer *out, ServerId to, Note note);

// Hands one such value to its topic, unless it is for another server than `to`. Servers of two versions share a world
// during an upgrade, so an unknown topic is passed over.
void note_deliver(Runtime *runtime, Bytes packed, ServerId from, ServerId to);
