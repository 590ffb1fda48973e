// The fuzz targets. Each takes any bytes, and aborts if the program misbehaves. One input always does the same thing.
#pragma once

#include "common/base/buffer.h"

void fuzz_server(Bytes input);   // clients' frames into the dispatcher
void fuzz_client(Bytes input);   // a server's frames into the client and its screens
void fuzz_content(Bytes input);  // a content file, after a byte that says which kind
void fuzz_replay(Bytes input);   // a replay file
void fuzz_trainer(Bytes input);  // an exported trainer's file
void fuzz_terminal(Bytes input); // a terminal's bytes into a client that plays on a real server
