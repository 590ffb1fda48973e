// Runs the clocks of fights with several players. When a seat's time is up the computer covers for it (teammates.h), or
// else its team loses. Among friends against the computer, a seat's time runs only while a team-mate waits for it. No
// time passes while the server is down, frozen or out of disk.
#pragma once

#include "server/fights/live_fight.h"

enum { CLOCK_SCAN_GAP_MS = 50 }; // deadlines are far off and seldom met, so one scan of all serves in place of a heap

// While a clock runs the server wakes this often, so a pause shows that it was frozen.
enum { CLOCK_BEAT_MS = RUNTIME_PAUSE_MS / 2 };

enum { FRIENDLY_RETURN_S = 15 }; // how long friends wait for one who has dropped

typedef struct Clocks {
    LiveFight *running;     // every unfinished fight between players, and those of friends of whom one is connected
    int64_t due_ms;         // no clock runs out before this
    int64_t next_search_ms; // for fights that no server has
    bool is_disk_full;      // the disk was full when they last caught up
} Clocks;

Clocks *clocks_of(const Runtime *runtime);

// For a new fight with several players, and for a loaded one between players, which a restart must have cut short.
void clocks_start(Runtime *runtime, LiveFight *live);
void clocks_resume(Runtime *runtime, LiveFight *live);

// Each does nothing to a fight without a clock. Catch up before anything changes who is awaited.
void clocks_catch_up(Runtime *runtime, LiveFight *live);
void clocks_end_turn(Runtime *runtime, LiveFight *live);

// Call after a choice, once the players have their views.
void clocks_note_choice(Runtime *runtime, LiveFight *live);

// Call the first when a player has left an unfinished fight, and the second after that or any change of controller.
void clocks_note_leaving(Runtime *runtime, LiveFight *live, Player *leaver);
void clocks_note_seats(Runtime *runtime, LiveFight *live);

// Stops and saves the clock of a fight that is going to another server.
void clocks_suspend(Runtime *runtime, LiveFight *live);

// Call when a player has gone.
void clocks_note_presence(Runtime *runtime, Player *player);

// Sends battle.clock, but only between players: among friends it would show who has yet to choose.
void clocks_tell_watcher(Runtime *runtime, LiveFight *live, const Player *watcher);

void clocks_note_storage(Runtime *runtime);

void clocks_excuse_pause(Runtime *runtime, int64_t gap_ms);

void clocks_expire(Runtime *runtime);
int64_t clocks_due_ms(Runtime *runtime);
