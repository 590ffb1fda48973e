// The list of live fights between players, strongest first. Each server sends the others its own best when they have
// changed, at most twice a second.
#pragma once

#include "server/runtime/feature.h"

extern const Topic LiveList_topic;

// Those that the viewer may watch, on any server. The list lives in the scratch arena.
Matches live_list_view(Runtime *runtime, const Player *viewer);

void live_list_note_change(Runtime *runtime);

// These are hooks.
void live_list_send(Runtime *runtime, ServerId to);
void live_list_forget_server(Runtime *runtime, ServerId server);
void live_list_advance(Runtime *runtime);
int64_t live_list_due_ms(Runtime *runtime);
void live_list_free(Runtime *runtime);
