#include "tests/harness/play.h"

#include "common/base/text.h"

#include <string.h>

enum { TURNS_MAX = 300, TRIES_MAX = 1000 };

static const struct {
    const char *name;
    int x;
    int y;
} ways[] = {{"north", 0, -1}, {"south", 0, 1}, {"east", 1, 0}, {"west", -1, 0}};

void add_test_species(const TestServer *server) {
#define PUFF \
    "types: normal\nbase_hp: 255\nbase_attack: 1\nbase_defense: 255\nspeed: 1\ncatch_rate: 255\nweight_kg: 0.5\n" \
    "female_percent: none\nnormal: Nudge | normal | 1 | It nudges.\nspecial: Sigh | normal | 1 | It sighs.\n" \
    "lore: It is only here for tests.\n"
    static const char FIGURE[] = "colour: o | ffffff\ngrid:\noo\noo\n";
    write_file(&server->data, "content/species/puffling.txt",
               "number: 900\nname: Puffling\ngrows: puffball | level | 10\n" PUFF);
    write_file(&server->data, "content/species/puffball.txt", "number: 901\nname: Puffball\n" PUFF);
    write_file(&server->data, "content/figures/puffling.txt", FIGURE);
    write_file(&server->data, "content/figures/puffball.txt", FIGURE);
}

static const char *name_of(Outsider *player) {
    return text_at(call(player, "trainer.get", "{}"), "name");
}

void add_to_the_village(const TestServer *server, const char *people) {
    const ContentFile *village = builtin_content.files;
    while (!text_equal(village->path, "maps/tallowmere.txt")) {
        village++;
    }
    const char *own = (const char *)village->text.data;
    int length = (int)village->text.length;
    int before = (int)((const char *)memmem(own, village->text.length, "\nperson:", strlen("\nperson:")) - own);
    char *changed = NULL;
    assert_true(asprintf(&changed, "%.*s\n%s%.*s", before, own, people, length - before, own + before) > 0);
    write_file(&server->data, "content/maps/tallowmere.txt", changed);
    free(changed);
}

int give_creature_to(const TestServer *server, Outsider *player, int species, int level) {
    Outsider *host = connect_unix(server, ADMIN_SOCKET);
    call(host, "admin.give_creature", "{'name':'%s','species':%d,'level':%d}", name_of(player), species, level);
    hang_up(host);
    return number_at(call(player, "collection.list", "{'sort':'newest','limit':1}"), "creatures.0.id");
}

const char *answer_to(json_t *view, const char *choice) {
    return json_text(
        json_of("{'id':%d,'turn':%d,'choice':%s}", number_at(view, "id"), number_at(view, "turn"), choice));
}

json_t *choose(Outsider *player, const char *choice) {
    call(player, "battle.choose", "%s", answer_to(call(player, "battle.get", "{}"), choice));
    return call(player, "battle.get", "{}");
}

json_t *begin_battle(Outsider *challenger, Outsider *challenged) {
    call(challenger, "challenge.send", "{'to':'%s','kind':'battle'}", name_of(challenged));
    call(challenged, "challenge.accept", "{'from':'%s'}", name_of(challenger));
    take_events(challenged);
    take_events(challenger);
    return call(challenger, "battle.get", "{}");
}

static void choose_first(Outsider *player) {
    json_t *choice = json_at(call(player, "battle.get", "{}"), "choices.0");
    if (choice) {
        choose(player, json_text(choice));
    }
}

json_t *play_out(Outsider *first, Outsider *second) {
    json_t *view = call(first, "battle.get", "{}");
    for (int turn = 0; !json_at(view, "result"); turn++) {
        assert_true(turn < TURNS_MAX);
        choose_first(first);
        if (second) {
            choose_first(second);
        }
        view = call(first, "battle.get", "{}");
    }
    return view;
}

json_t *play_until(Outsider *player, int turn) {
    for (;;) {
        json_t *view = await_event(player, "battle.update");
        if (json_at(view, "result") || number_at(view, "turn") == turn) {
            return view;
        }
        if (count_at(view, "choices") > 0) {
            call(player, "battle.choose", "%s", answer_to(view, json_text(json_at(view, "choices.0"))));
        }
    }
}

json_t *current_map(Outsider *player) {
    return call(player, "content.map", "{'key':'%s'}", text_at(call(player, "world.get", "{}"), "map"));
}

static bool is_listed_at(json_t *list, int x, int y) {
    json_t *place = json_pack("{sisi}", "x", x, "y", y);
    bool is_listed = json_find(list, place) != NULL;
    json_decref(place);
    return is_listed;
}

static bool leads_elsewhere(json_t *map, int x, int y) {
    return is_listed_at(json_at(map, "exits"), x, y) || is_listed_at(json_object_get(map, "doors"), x, y);
}

const char *ground_at(json_t *map, int x, int y) {
    const char *row = y < 0 ? NULL : json_string_value(json_array_get(json_at(map, "rows"), (size_t)y));
    json_t *legend = json_at(map, "legend");
    if (!row || x < 0 || x >= (int)strlen(row) || is_listed_at(json_at(map, "people"), x, y)) {
        return "solid";
    }
    size_t tile = 0;
    while (text_at(json_array_get(legend, tile), "symbol")[0] != row[x]) {
        tile++;
    }
    return text_at(json_array_get(legend, tile), "ground");
}

// For each tile, one more than the index of the way that leads to the goal; 0 where none does.
typedef struct Signposts {
    int8_t at[MAP_HEIGHT_MAX][MAP_WIDTH_MAX];
} Signposts;

static void post_signs(json_t *map, Point goal, Signposts *signs) {
    Point queue[MAP_HEIGHT_MAX * MAP_WIDTH_MAX + 1] = {goal};
    for (int next = 0, queued = 1; next < queued; next++) {
        for (int way = 0; way < COUNT_OF(ways); way++) {
            Point from = {queue[next].x - ways[way].x, queue[next].y - ways[way].y};
            if (!text_equal(ground_at(map, from.x, from.y), "solid") && signs->at[from.y][from.x] == 0 &&
                !leads_elsewhere(map, from.x, from.y)) {
                signs->at[from.y][from.x] = (int8_t)(way + 1);
                queue[queued++] = from;
            }
        }
    }
}

const char *walk_up_to(Outsider *player, json_t *goal) {
    Signposts signs = {0};
    Point end = {number_at(goal, "x"), number_at(goal, "y")};
    post_signs(current_map(player), end, &signs);
    for (int tries = 0; tries < TRIES_MAX; tries++) {
        json_t *here = call(player, "world.get", "{}");
        Point at = {number_at(here, "x"), number_at(here, "y")};
        int way = signs.at[at.y][at.x] - 1;
        assert_true(way >= 0);
        if (at.x + ways[way].x == end.x && at.y + ways[way].y == end.y) {
            return ways[way].name;
        }
        json_t *step = json_of("{'direction':'%s'}", ways[way].name);
        if (json_at(await_reply(player, send_call(player, "world.step", step)), "2.code")) {
            choose(player, "{'action':'run'}");
        }
    }
    fail_msg("Never reached %s.", json_text(goal));
    return NULL;
}

json_t *step_aside(Outsider *player) {
    json_t *map = current_map(player);
    json_t *here = call(player, "world.get", "{}");
    for (int way = 0; way < COUNT_OF(ways); way++) {
        int x = number_at(here, "x") + ways[way].x;
        int y = number_at(here, "y") + ways[way].y;
        if (text_equal(ground_at(map, x, y), "open") && !leads_elsewhere(map, x, y)) {
            json_t *there = call(player, "world.step", "{'direction':'%s'}", ways[way].name);
            assert_fits(there, "{'map':'%s','x':%d,'y':%d}", text_at(map, "key"), x, y);
            return there;
        }
    }
    fail_msg("There is no open ground beside %s.", json_text(here));
    return NULL;
}

json_t *begin_rated(Outsider *first, Outsider *second, const char *entry) {
    take_events(first);
    call(first, "ladder.join", "%s", entry);
    call(second, "ladder.join", "%s", entry);
    json_t *view = await_event(first, "battle.update");
    take_events(second);
    take_events(first);
    return view;
}

json_t *forfeit(Outsider *player) {
    call(player, "battle.forfeit", "{'id':%d}", number_at(call(player, "battle.get", "{}"), "id"));
    return call(player, "battle.get", "{}");
}

int leader_of(Outsider *player) {
    return number_at(call(player, "trainer.get", "{}"), "party.0");
}
