// Which maps lead to which, as far as a traveller has found out. A map keeps its place in the chart, so whatever else
// is known of it can be kept in an array beside the chart. A zeroed Chart is empty.
#pragma once

#include "common/model/map.h"

enum { CHARTED_MAX = 128, OFF_CHART = -1 };

typedef struct ChartedMap {
    char key[KEY_SIZE];
    int leads_to[MAP_EXITS_MAX]; // places in the chart, each once
    int exit_count;
} ChartedMap;

typedef struct Chart {
    ChartedMap maps[CHARTED_MAX];
    int count;
} Chart;

// Adds the map if it is new. OFF_CHART if there is no room for it.
int chart_place(Chart *chart, const char *key);

// Notes that the map at `from` leads to that one, and returns its place as chart_place does.
int chart_add_exit(Chart *chart, int from, const char *to_key);

// The maps that can be reached from one, nearest first, beginning with itself. The last two arrays go by place.
typedef struct Roads {
    int order[CHARTED_MAX];
    int count;
    int first_leg[CHARTED_MAX]; // the neighbour that the way there begins with, or OFF_CHART if there is no way
    int exits_taken[CHARTED_MAX];
} Roads;

// No way enters `avoided`, which may be OFF_CHART.
Roads chart_roads(const Chart *chart, int from, int avoided);
