// Players who share a team. The computer covers for one who has dropped or stalled, so that the others can go on, but
// never for a team's last player.
#pragma once

#include "server/fights/live_fight.h"

// It differs from the controller of a player who has chosen `auto`, who is still in hand and can be kept waiting.
#define COVERING_CONTROLLER CONTROLLER_KEEN

// Whether the seat has a player, and the computer is choosing for them.
bool seat_is_covered(const LiveFight *live, SeatId seat);

// Whether the seat has a player who chooses for it, though they may have just dropped.
bool seat_is_in_hand(const LiveFight *live, SeatId seat);

// Whether another seat of its team has a player, and whether one of those is in hand.
bool seat_has_teammate(const LiveFight *live, SeatId seat);
bool seat_has_teammate_in_hand(const LiveFight *live, SeatId seat);

// Whether a team-mate is connected and in hand, and whether one such has nothing left to choose.
bool seat_has_teammate_at_work(const LiveFight *live, SeatId seat);
bool seat_keeps_teammate_waiting(const LiveFight *live, SeatId seat);
