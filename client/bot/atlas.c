#include "client/bot/atlas.h"

// When the atlas is full, new maps share its last page.
static AtlasPage *page_of(Atlas *atlas, const char *key) {
    for (int i = 0; i < atlas->page_count; i++) {
        if (text_equal(atlas->pages[i].key, key)) {
            return &atlas->pages[i];
        }
    }
    atlas->page_count += atlas->page_count < ATLAS_PAGES_MAX;
    AtlasPage *page = &atlas->pages[atlas->page_count - 1];
    *page = (AtlasPage){.has_work = true};
    text_copy(page->key, sizeof page->key, key);
    return page;
}

void atlas_note_heard(Atlas *atlas, const char *map, int person) {
    page_of(atlas, map)->heard |= people_set_of(person);
}

static void reopen_recent(Atlas *atlas, int count, bool forgets_words) {
    for (AtlasPage *page = atlas->pages; page < atlas->pages + atlas->page_count; page++) {
        int more_recent = 0;
        for (int i = 0; i < atlas->page_count; i++) {
            more_recent += atlas->pages[i].last_visit > page->last_visit;
        }
        page->has_work |= more_recent < count;
        page->heard = forgets_words && more_recent < count ? 0 : page->heard;
    }
}

void atlas_note_progress(Atlas *atlas) {
    atlas->searches = 0;
    reopen_recent(atlas, RECENT_PAGES, false);
}

// How many maps lie between this page and the nearest with work, not going through `avoided`.
static int distance_to_work(const Atlas *atlas, const AtlasPage *from, const AtlasPage *avoided) {
    int distances[ATLAS_PAGES_MAX] = {0};
    const AtlasPage *queue[ATLAS_PAGES_MAX + 1] = {from};
    distances[avoided - atlas->pages] = distances[from - atlas->pages] = 1;
    for (int next = 0, count = 1; next < count; next++) {
        const AtlasPage *page = queue[next];
        if (page->has_work) {
            return distances[page - atlas->pages];
        }
        for (int i = 0; i < MAP_EXITS_MAX; i++) {
            if (page->leads_to[i] > 0 && distances[page->leads_to[i] - 1] == 0) {
                distances[page->leads_to[i] - 1] = distances[page - atlas->pages] + 1;
                queue[count++] = &atlas->pages[page->leads_to[i] - 1];
            }
        }
    }
    return INT32_MAX;
}

// Unseen maps come before those that only need another look.
static bool plan_exit(Atlas *atlas, AtlasPage *page, const Map *map, const Reach *reach, Route *route) {
    int best = INT32_MAX;
    for (int i = 1; i < reach->count; i++) {
        const Exit *exit = map_exit(map, reach->order[i]);
        const AtlasPage *next = exit ? &atlas->pages[page->leads_to[exit - map->exits] - 1] : NULL;
        int distance = next ? distance_to_work(atlas, next, page) - (next->last_visit == 0) : INT32_MAX;
        if (distance < best) {
            best = distance;
            reach_trace(reach, reach->order[i], -1, route);
        }
    }
    return best < INT32_MAX;
}

bool atlas_plan(Atlas *atlas, const Client *client, bool wants_practice, PeopleSet shunned, Route *route) {
    static _Thread_local Reach reach; // too large for the stack
    const Map *map = world_map(client);
    AtlasPage *page = page_of(atlas, map->key);
    PeopleSet wanted = (~page->heard | client->world.eager) & ~shunned;
    page->last_visit = ++atlas->visits;
    reach_spread(&reach, map, client->world.absent, world_position(client));
    for (int i = 1; i < reach.count; i++) {
        const Exit *exit = map_exit(map, reach.order[i]);
        if (exit) {
            page->leads_to[exit - map->exits] = (int)(page_of(atlas, exit->to.map) - atlas->pages) + 1;
        }
    }
    for (int i = 1; i < reach.count && wants_practice; i++) {
        Point at = reach.order[i];
        if (map_tile(map, at)->ground == GROUND_WILD && reach.distances.steps[at.y][at.x] >= 4 &&
            !map_person_among(map, client->world.absent, at)) {
            return reach_trace(&reach, at, -1, route);
        }
    }
    for (int i = 1; i < reach.count; i++) {
        const Person *person = map_person_among(map, client->world.absent, reach.order[i]);
        if (person && (wanted & people_set_of((int)(person - map->people))) != 0) {
            return reach_trace(&reach, reach.order[i], (int)(person - map->people), route);
        }
    }
    page->has_work = false;
    if (plan_exit(atlas, page, map, &reach, route)) {
        return true;
    }
    // Someone must have something new to say. Each fruitless search looks further back.
    reopen_recent(atlas, RECENT_PAGES * ++atlas->searches, true);
    return false;
}
