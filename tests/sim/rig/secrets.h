// Looks at all that leaves the server for what its reader must not know.
#pragma once

#include "tests/sim/rig/reader.h"
#include "tests/sim/rig/wires.h"

// Random players' private lines name their two parties, so that one is known wherever it turns up.
#define WHISPER_MARK "psst:"
#define WHISPER_FORMAT WHISPER_MARK "<%s><%s>;"

// In any message at all: another's token or private line, and any password or hash of one.
void secrets_check_bytes(Rig *rig, const Wire *wire, Bytes bytes);

// In the reader's frame: others' offers, private fights and replays, choices and reserves.
void secrets_check_result(Reader *reader, const Wire *wire, MethodId method);
void secrets_check_event(Reader *reader, Wire *wire, EventId event);
