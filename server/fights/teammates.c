#include "server/fights/teammates.h"

typedef bool SeatTest(const LiveFight *live, SeatId seat);

static bool has_player(const LiveFight *live, SeatId seat) {
    return live->players[seat] != NULL;
}

bool seat_is_covered(const LiveFight *live, SeatId seat) {
    return has_player(live, seat) && live->fight.seats[seat].controller == COVERING_CONTROLLER;
}

bool seat_is_in_hand(const LiveFight *live, SeatId seat) {
    return has_player(live, seat) && !seat_is_covered(live, seat);
}

static bool is_at_work(const LiveFight *live, SeatId seat) {
    return seat_is_in_hand(live, seat) && live->players[seat]->connection;
}

static bool is_waiting(const LiveFight *live, SeatId seat) {
    return is_at_work(live, seat) && !fight_awaited(&live->fight).seats[seat];
}

static bool any_teammate(const LiveFight *live, SeatId seat, SeatTest *test) {
    for (SeatId other = 0; other < live->fight.seat_count; other++) {
        if (other != seat && fight_are_allies(&live->fight, seat, other) && test(live, other)) {
            return true;
        }
    }
    return false;
}

bool seat_has_teammate(const LiveFight *live, SeatId seat) {
    return any_teammate(live, seat, has_player);
}

bool seat_has_teammate_in_hand(const LiveFight *live, SeatId seat) {
    return any_teammate(live, seat, seat_is_in_hand);
}

bool seat_has_teammate_at_work(const LiveFight *live, SeatId seat) {
    return any_teammate(live, seat, is_at_work);
}

bool seat_keeps_teammate_waiting(const LiveFight *live, SeatId seat) {
    return any_teammate(live, seat, is_waiting);
}
