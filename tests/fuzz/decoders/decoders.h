// Fuzz targets for the decoders alone, with no server, client or content behind them, so that they are fast. Each takes
// any bytes, and aborts if its decoder misbehaves.
#pragma once

#include "common/base/buffer.h"

void fuzz_frame(Bytes input);        // a frame from a client or a server
void fuzz_message(Bytes input);      // a tape, which makes any message and then damages it
void fuzz_replay_file(Bytes input);  // a replay file
void fuzz_trainer_file(Bytes input); // an exported trainer's file
void fuzz_address(Bytes input);      // a join address
void fuzz_servers_file(Bytes input); // the client's list of servers
void fuzz_ini(Bytes input);          // a text file, as lines and as INI
void fuzz_json_line(Bytes input);    // a line for the simulator or --json
