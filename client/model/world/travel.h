// Walking to a named place by itself: to a person, to wild ground, or through exits to another map. A front end that
// travels owns a Travel, which is empty when zeroed, and calls it only on the map while no call is in flight. The way
// is worked out afresh at each step, so nothing goes stale when the player is moved or someone steps aside.
#pragma once

#include "client/model/client.h"
#include "common/model/chart.h"
#include "common/model/route.h"

enum { NOBODY = -1 };

// What is remembered of a map once the catalog has dropped it, beside its exits in the chart.
typedef struct MapNotes {
    char name[NAME_SIZE]; // empty until it has been fetched
    bool is_charted;

    int lodge; // among its characters, or NOBODY
} MapNotes;

typedef enum Aim { AIM_NONE, AIM_MAP, AIM_PERSON, AIM_ROAMER, AIM_WILD } Aim;

typedef struct Destination {
    Aim aim;
    int map;    // its place in the chart
    int person; // with AIM_PERSON; with AIM_ROAMER, the creature's place among those on this map
} Destination;

// A map may be in parts, so what can be reached on it depends on where it was entered.
enum { ENTRANCES_MAX = MAP_EXITS_MAX + 1 }; // one for each of `leads_to`, and one for any other
typedef struct Passage {
    bool is_tried;
    uint32_t open_exits; // a bit for each of `leads_to`
} Passage;

typedef struct Travel {
    Chart chart;
    MapNotes notes[CHARTED_MAX]; // by place in the chart
    int here;
    int came_from;
    bool charts_all; // not only the maps next to this one
    Destination destination;
    int steps_taken;
    bool is_detouring;
    Passage passages[CHARTED_MAX][ENTRANCES_MAX]; // as found on this journey
    int64_t next_step_ms;
    Place last_place;
    Reach reach; // shared by the ways that are sought between two surveys
    PeopleSet reach_absent;
} Travel;

typedef enum WayKind { WAY_NONE, WAY_OPEN, WAY_BARRED } WayKind;

typedef struct Way {
    WayKind kind;
    Route route; // when barred, as far as whoever bars it
} Way;

typedef enum Progress {
    TRAVEL_GOING,
    TRAVEL_TURNING_ASIDE,
    TRAVEL_ARRIVED,
    TRAVEL_BARRED,
    TRAVEL_NO_WAY,
    TRAVEL_GAVE_UP
} Progress;

// Charts what has arrived, and asks for the next map. True once all is known; the calls below need that.
bool travel_survey(Travel *travel, Client *client);

// As far as the edge of this map.
void travel_find_way(Travel *travel, const Client *client, Destination destination, Way *way);

// AIM_NONE if no charted map has one.
Destination travel_nearest_lodge(const Travel *travel);

// What an unfinished journey to the same place has learnt is kept.
void travel_begin(Travel *travel, Destination destination);

// Takes a step if `next_step_ms` has come. Reaching a person talks to them, and so does finding that they bar the way.
// A barred way is given up only when no way round is left to try.
// Anything but going and turning aside ends the journey.
Progress travel_step(Travel *travel, Client *client);
