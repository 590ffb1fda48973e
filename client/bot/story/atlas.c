#include "client/bot/story/atlas.h"

#include "client/model/world/world.h"

#include <string.h>

// The place of a map that the bot is on. If the chart has no room for it, the bot starts a new one.
static int place_of(Atlas *atlas, const char *key) {
    if (chart_place(&atlas->chart, key) == OFF_CHART) {
        *atlas = (Atlas){0};
    }
    return chart_place(&atlas->chart, key);
}

void atlas_note_heard(Atlas *atlas, const char *map, int person) {
    int place = place_of(atlas, map);
    atlas->pages[place].heard |= people_set_of(person);
    for (int i = 0; i < atlas->chart.count; i++) {
        atlas->pages[i].crossings = 0;
    }
}

// The story lies among the maps that were found last, wherever the bot has wandered since.
static void reopen_recent(Atlas *atlas, int count, bool forgets_words) {
    for (int place = atlas->chart.count - 1; place >= 0 && count > 0; place--) {
        AtlasPage *page = &atlas->pages[place];
        count -= page->is_visited;
        memset(page->is_done_from, 0, sizeof page->is_done_from);
        page->heard = forgets_words ? 0 : page->heard;
    }
}

void atlas_note_progress(Atlas *atlas) {
    atlas->searches = 0;
    reopen_recent(atlas, RECENT_PAGES, false);
}

// How many maps are entered on the way to the nearest with work, going first to `next` and never back through `here`.
// An unseen map counts as none, so that it comes before one that only needs another look. A map may be in parts that
// the chart takes for joined, so a way seems longer each time that it has led nowhere.
static int distance_to_work(const Atlas *atlas, int here, int next) {
    if (next == OFF_CHART || !atlas->pages[next].is_visited) {
        return 0;
    }
    if (!atlas->pages[next].is_done_from[here]) {
        return 1 + atlas->pages[next].crossings;
    }
    Roads roads = chart_roads(&atlas->chart, next, here);
    for (const int *place = roads.order; place < roads.order + roads.count; place++) {
        const ChartedMap *map = &atlas->chart.maps[*place];
        for (const int *to = map->leads_to; to < map->leads_to + map->exit_count; to++) {
            if (!atlas->pages[*to].is_done_from[*place]) {
                return roads.exits_taken[*place] + 2 + atlas->pages[next].crossings;
            }
        }
    }
    return INT32_MAX;
}

static bool plan_exit(Atlas *atlas, int here, const Map *map, const Reach *reach, Route *route) {
    int best = INT32_MAX;
    for (int i = 1; i < reach->count; i++) {
        const Exit *exit = map_exit(map, reach->order[i]);
        int distance = exit ? distance_to_work(atlas, here, chart_place(&atlas->chart, exit->to.map)) : INT32_MAX;
        if (distance < best) {
            best = distance;
            reach_trace(reach, reach->order[i], -1, route);
        }
    }
    return best < INT32_MAX;
}

static void note_done(Atlas *atlas, const Map *map, const Reach *reach) {
    AtlasPage *page = &atlas->pages[atlas->here];
    page->is_done_from[atlas->came_from] = true;
    page->crossings++;
    for (int i = 1; i < reach->count; i++) {
        const Exit *exit = map_exit(map, reach->order[i]);
        int beyond = exit ? chart_place(&atlas->chart, exit->to.map) : OFF_CHART;
        if (beyond != OFF_CHART) {
            page->is_done_from[beyond] = true;
        }
    }
}

bool atlas_plan(Atlas *atlas, const Client *client, bool wants_practice, PeopleSet avoided, Route *route) {
    Reach reach;
    const Map *map = world_map(client);
    int here = place_of(atlas, map->key);
    AtlasPage *page = &atlas->pages[here];
    int note_hash = name_hash(client_world(client)->note);
    page->heard = page->note_hash == note_hash ? page->heard : 0;
    page->note_hash = note_hash;
    PeopleSet wanted = (~page->heard | client_world(client)->eager) & ~avoided;
    page->is_visited = true;
    atlas->came_from = here == atlas->here ? atlas->came_from : atlas->here;
    atlas->here = here;
    reach_spread(&reach, map, client_world(client)->absent, world_position(client));
    for (int i = 1; i < reach.count; i++) {
        const Exit *exit = map_exit(map, reach.order[i]);
        if (exit) {
            chart_add_exit(&atlas->chart, here, exit->to.map);
        }
    }
    for (int i = 1; i < reach.count && wants_practice; i++) {
        Point at = reach.order[i];
        if (map_tile(map, at)->ground == GROUND_WILD && reach.distances.steps[at.y][at.x] >= 4 &&
            !map_person_among(map, client_world(client)->absent, at)) {
            return reach_trace(&reach, at, -1, route);
        }
    }
    for (int i = 1; i < reach.count; i++) {
        const Person *person = map_person_among(map, client_world(client)->absent, reach.order[i]);
        if (person && (wanted & people_set_of((int)(person - map->people))) != 0) {
            return reach_trace(&reach, reach.order[i], (int)(person - map->people), route);
        }
    }
    note_done(atlas, map, &reach);
    if (plan_exit(atlas, here, map, &reach, route)) {
        return true;
    }
    // Someone must have something new to say. Each fruitless search looks further back.
    reopen_recent(atlas, RECENT_PAGES * ++atlas->searches, true);
    return false;
}
