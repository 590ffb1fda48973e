#include "common/model/roaming.h"

enum { CURIOUS_DISTANCE = 2, WANDER_PERCENT = 35, FLUTTER_PERCENT = 70 };

typedef enum Urge { URGE_STAY, URGE_WANDER, URGE_NEARER, URGE_FARTHER } Urge;

bool roaming_reaches(const Map *map, Point home, Point at) {
    const Tile *tile = map_tile(map, at);
    return tile && tile->ground == GROUND_WILD && points_apart(home, at) <= ROAMING_RANGE && !map_exit(map, at) &&
           !map_person_among(map, 0, at);
}

static Urge now_and_then(Rng *rng, int percent) {
    return rng_percent(rng, percent) ? URGE_WANDER : URGE_STAY;
}

static Urge urge_of(const Roaming *creature, Onlooker player, Rng *rng) {
    int distance = points_apart(creature->at, player.at);
    if (distance == 0) {
        return URGE_FARTHER; // a journey has passed over it
    }
    if (creature->manner == MANNER_ASLEEP) {
        return URGE_STAY;
    }
    if (creature->manner == MANNER_PROWLING) {
        return distance > 1 ? now_and_then(rng, FLUTTER_PERCENT) : URGE_STAY;
    }
    if (distance > NOTICES_WITHIN) {
        return now_and_then(rng, WANDER_PERCENT);
    }
    if (creature->manner == MANNER_SHY) {
        bool is_startled = player.has_stepped && distance <= SHY_WITHIN;
        return is_startled && creature->flights < SHY_FLIGHTS_MAX ? URGE_FARTHER : URGE_STAY;
    }
    return distance > (creature->manner == MANNER_CURIOUS ? CURIOUS_DISTANCE : 1) ? URGE_NEARER : URGE_STAY;
}

static bool is_free(const Roaming herd[], int count, Onlooker player, Point at) {
    Point ahead = point_toward(player.at, player.heading);
    bool is_taken =
        point_equal(at, player.at) || point_equal(at, ahead) || point_equal(at, point_toward(ahead, player.heading));
    for (int i = 0; i < count; i++) {
        is_taken |= point_equal(herd[i].at, at);
    }
    return !is_taken;
}

void roaming_move(const Map *map, Roaming herd[], int count, int mover, Onlooker player, Rng *rng) {
    Roaming *creature = &herd[mover];
    int distance = points_apart(creature->at, player.at);
    Urge urge = urge_of(creature, player, rng);
    creature->flights = distance > NOTICES_WITHIN ? 0 : creature->flights + (urge == URGE_FARTHER);
    int first = rng_between(rng, 0, DIRECTION_COUNT - 1);
    for (int i = 0; i < DIRECTION_COUNT && urge != URGE_STAY; i++) {
        Point to = point_toward(creature->at, (Direction)((first + i) % DIRECTION_COUNT));
        bool is_wanted = urge == URGE_WANDER || (points_apart(to, player.at) < distance) == (urge == URGE_NEARER);
        if (is_wanted && roaming_reaches(map, creature->home, to) && is_free(herd, count, player, to)) {
            creature->faces_west = faces_west_after(creature->at, to, creature->faces_west);
            creature->at = to;
            return;
        }
    }
    if (distance <= NOTICES_WITHIN && creature->manner != MANNER_ASLEEP) {
        creature->faces_west = faces_west_after(creature->at, player.at, creature->faces_west);
    }
}
