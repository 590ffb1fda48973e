// Tournaments as a player is shown them. A view borrows from the tournament and from the scratch arena.
#pragma once

#include "server/tournaments/state.h"

// Without its standings and matches.
TournamentView view_tournament(const Runtime *runtime, const Tournament *tournament, const Player *viewer);

// `round` is as in tournament.get.
TournamentView view_whole_tournament(Runtime *runtime, const Tournament *tournament, const Player *viewer, int round);

extern const Topic TournamentNews_topic;

// Sends tournament.update, if that player is online on any server.
void tournament_tell(Runtime *runtime, const Tournament *tournament, PlayerId id);

// Tells those whose entries have news. The timers do this, so a game's result comes before what follows from it.
void tournament_send_news(Runtime *runtime, Tournament *tournament);
