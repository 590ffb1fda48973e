// Runs the clocks of fights between players, and ends a fight whose time is up. No time passes while the server is
// down, frozen or out of disk.
#pragma once

#include "server/core/players.h"

enum { CLOCK_SCAN_GAP_MS = 50 }; // deadlines are far off and seldom met, so one scan of all serves in place of a heap

// While a clock runs the server wakes this often, so a gap of twice that shows that it was frozen.
enum { CLOCK_BEAT_MS = 500 };

typedef struct Clocks {
    LiveFight *running; // every unfinished fight between players that is in memory
    int64_t due_ms;     // no clock runs out before this
} Clocks;

// For a new fight, and for one that has been loaded, which can only have been cut short by a restart.
void clocks_start(Server *server, LiveFight *live);
void clocks_resume(Server *server, LiveFight *live);

// Each does nothing to a fight without a clock. Catch up before anything changes who is awaited.
void clocks_catch_up(Server *server, LiveFight *live);
void clocks_end_turn(Server *server, LiveFight *live);

// Call when a player has connected or gone.
void clocks_note_presence(Server *server, Player *player);

// Sends battle.clock to one who sees the fight from that side.
void clocks_tell(Server *server, LiveFight *live, const Player *listener, Side side);

// Call the first before the disk's state changes, and the second after.
void clocks_catch_up_all(Server *server);
void clocks_announce_all(Server *server);

// Call whenever the server's time is set, with the time before.
void clocks_excuse_pause(Server *server, int64_t before_ms);

void clocks_expire(Server *server);
int64_t clocks_due_ms(const Server *server);
