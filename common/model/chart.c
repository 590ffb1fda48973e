#include "common/model/chart.h"

#include "common/base/text.h"

int chart_place(Chart *chart, const char *key) {
    for (int i = 0; i < chart->count; i++) {
        if (text_equal(chart->maps[i].key, key)) {
            return i;
        }
    }
    if (chart->count == CHARTED_MAX) {
        return OFF_CHART;
    }
    chart->maps[chart->count] = (ChartedMap){0};
    text_copy(chart->maps[chart->count].key, KEY_SIZE, key);
    return chart->count++;
}

int chart_add_exit(Chart *chart, int from, const char *to_key) {
    ChartedMap *map = &chart->maps[from];
    int to = chart_place(chart, to_key);
    bool is_new = to != OFF_CHART && map->exit_count < MAP_EXITS_MAX;
    for (int i = 0; i < map->exit_count; i++) {
        is_new &= map->leads_to[i] != to;
    }
    if (is_new) {
        map->leads_to[map->exit_count++] = to;
    }
    return to;
}

Roads chart_roads(const Chart *chart, int from, int avoided) {
    Roads roads = {.order = {from}, .count = 1};
    for (int i = 0; i < CHARTED_MAX; i++) {
        roads.first_leg[i] = i == from ? i : OFF_CHART;
    }
    for (int next = 0; next < roads.count; next++) {
        int at = roads.order[next];
        const ChartedMap *map = &chart->maps[at];
        for (const int *to = map->leads_to; to < map->leads_to + map->exit_count; to++) {
            if (roads.first_leg[*to] == OFF_CHART && *to != avoided) {
                roads.first_leg[*to] = next == 0 ? *to : roads.first_leg[at];
                roads.exits_taken[*to] = roads.exits_taken[at] + 1;
                roads.order[roads.count++] = *to;
            }
        }
    }
    return roads;
}
