// The queue across the servers of a world. Each server pairs only its own players. It tells the others of those who
// are left waiting, and of two who suit each other one is moved, with their place, to the other's server. A pairing
// is never made from afar, so a lost or late message costs at most a needless move.
#pragma once

#include "server/runtime/feature.h"

extern const Topic QueueAdvert_topic;
extern const Topic CarriedPlace_topic;

// These are hooks.
void distant_send_place(Runtime *runtime, Player *player);
void distant_restore_place(Runtime *runtime, Player *player);
void distant_advertise(Runtime *runtime);
int64_t distant_due_ms(const Runtime *runtime);
void distant_free(Runtime *runtime);
