// The map, as a list of where one can go.
#include "client/plain/stages.h"

#include "common/base/memory.h"
#include "common/base/number.h"

#include <stdlib.h>
#include <strings.h>

// A destination fits a choice's value.
static int64_t pack(Destination destination) {
    return ((int64_t)destination.person * CHARTED_MAX + destination.map) * (AIM_WILD + 1) + destination.aim;
}

static Destination unpack(int64_t value) {
    int64_t place = value / (AIM_WILD + 1);
    return (Destination){(Aim)(value % (AIM_WILD + 1)), (int)(place % CHARTED_MAX), (int)(place / CHARTED_MAX)};
}

static void set_out(Plain *plain, const Pick *pick) {
    travel_begin(&plain->travel, unpack(pick->value));
    text_copy(plain->destination_name, sizeof plain->destination_name, pick->name);
    plain->is_walking = plain->is_answered = plain->must_print = true;
    plain->submenu = NULL;
}

void walk_on(Plain *plain) {
    Travel *travel = &plain->travel;
    if (plain->told.map != travel->here + 1) {
        tell(plain, "You come to %s.", travel->maps[travel->here].name);
        plain->told.map = travel->here + 1;
    }
    bool is_searching = travel->destination.aim == AIM_WILD;
    Progress progress = travel_step(travel, plain->client);
    plain->is_walking = travel->destination.aim != AIM_NONE;
    if (progress == TRAVEL_TURNING_ASIDE) {
        tell(plain, "The straight way to %s is barred, so you look for a way round.", plain->destination_name);
    } else if (progress == TRAVEL_BARRED) {
        tell(plain, "The way to %s is barred.", plain->destination_name);
    } else if (progress == TRAVEL_NO_WAY) {
        tell(plain, "You find no way to %s from here.", plain->destination_name);
    } else if (progress == TRAVEL_GAVE_UP) {
        tell(plain, is_searching ? "Nothing stirs here." : "You stop, having walked a long way without arriving.");
    }
}

static const char *bearing(Point from, Point to) {
    static const char *const names[3][3] = {
        {"north-west", "north", "north-east"}, {"west", "here", "east"}, {"south-west", "south", "south-east"}};
    int east = to.x - from.x;
    int south = to.y - from.y;
    int column = 2 * abs(east) > abs(south) ? (east > 0) - (east < 0) : 0;
    int row = 2 * abs(south) > abs(east) ? (south > 0) - (south < 0) : 0;
    return names[row + 1][column + 1];
}

// From the middle of the map, so that it stays the same wherever the player stands.
static const char *side_of(const Map *map, Point at) {
    return bearing((Point){map->height * map->width / 2, map->width * map->height / 2},
                   (Point){at.x * map->height, at.y * map->width});
}

// NULL if there is no way there.
static Pick *add_place(Plain *plain, Menu *menu, Destination destination, const char *name, const char *note) {
    Way way;
    travel_find_way(&plain->travel, plain->client, destination, &way);
    const Person *person = destination.aim == AIM_PERSON ? &world_map(plain->client)->people[destination.person] : NULL;
    if (way.kind == WAY_NONE || (way.kind == WAY_BARRED && person && person->role == ROLE_FIND)) {
        return NULL;
    }
    Pick *pick = pick_about(menu_add(menu, set_out, pack(destination), "%s%s", name, note), name);
    if (way.kind == WAY_BARRED) {
        text_append(pick->label, sizeof pick->label, ", barred by %s",
                    world_map(plain->client)->people[way.route.person].name);
    }
    return pick;
}

static void add_people(Plain *plain, Menu *menu, Role role) {
    const WorldMirror *world = &plain->client->world;
    const Map *map = world_map(plain->client);
    for (int i = 0; i < map->person_count; i++) {
        const char *note = role == ROLE_FIND ? ", a find" : "";
        note = (world->eager & people_set_of(i)) != 0 ? ", who wants a fight" : note;
        note = role == ROLE_SIGN && note[0] == '\0' ? ", to look at" : note;
        if (map->people[i].role == role) {
            add_place(plain, menu, (Destination){AIM_PERSON, plain->travel.here, i},
                      role == ROLE_RIVAL ? plain->client->trainer.rival.name : map->people[i].name, note);
        }
    }
}

static void add_exits(Plain *plain, Menu *menu) {
    const Travel *travel = &plain->travel;
    const ChartedMap *here = &travel->maps[travel->here];
    const Map *map = world_map(plain->client);
    for (const int *to = here->leads_to; to < here->leads_to + here->exit_count; to++) {
        const Exit *exit = map->exits;
        while (!text_equal(exit->to.map, travel->maps[*to].key)) {
            exit++;
        }
        add_place(plain, menu, (Destination){AIM_MAP, *to}, travel->maps[*to].name,
                  say(", exit %s", side_of(map, exit->at)).text);
    }
}

static void add_places(Plain *plain, Menu *menu) {
    static const Role roles[] = {ROLE_LODGE,   ROLE_RIVAL, ROLE_TRAINER, ROLE_VILLAGER,
                                 ROLE_BARRIER, ROLE_FIND,  ROLE_SIGN};
    add_exits(plain, menu);
    Pick *search = add_place(plain, menu, (Destination){AIM_WILD, plain->travel.here}, "Search the wild ground", "");
    if (search) {
        pick_about(search, "the wild ground");
    }
    for (int i = 0; i < COUNT_OF(roles); i++) {
        add_people(plain, menu, roles[i]);
    }
}

// Adds what `go` also takes: the nearest lodge, and maps that are further off.
static void add_far_places(const Travel *travel, Menu *menu) {
    Destination lodge = travel_nearest_lodge(travel);
    if (lodge.aim != AIM_NONE) {
        pick_about(menu_add(menu, set_out, pack(lodge), "lodge"), "the lodge");
    }
    for (int i = 0; i < travel->map_count; i++) {
        const char *name = travel->maps[i].name;
        pick_about(menu_add(menu, set_out, pack((Destination){AIM_MAP, i}), "%s", name), name);
    }
}

bool go_by_name(Plain *plain, const char *typed) {
    Menu *places = &plain->fresh;
    const Pick *found = NULL;
    typed += strncasecmp(typed, "to ", 3) == 0 ? 3 : 0;
    menu_clear(places);
    add_places(plain, places);
    int count = menu_find(places, typed, &found);
    bool is_exact = false;
    for (int i = 0; i < plain->travel.map_count; i++) {
        is_exact |= name_fit(plain->travel.maps[i].name, typed) == FIT_WHOLE;
    }
    if (count == 0 || is_exact) {
        menu_clear(places);
        add_far_places(&plain->travel, places);
        count = menu_find(places, name_fit("the lodge", typed) == FIT_WHOLE ? "lodge" : typed, &found);
    }
    if (count == 0 && !plain->travel.charts_all) {
        plain->travel.charts_all = true;
        return travel_survey(&plain->travel, plain->client) && go_by_name(plain, typed);
    }
    if (count == 1) {
        set_out(plain, found);
    } else if (count == 0) {
        tell(plain, "Nobody here and no map has that name. Type look to hear what is here.");
    } else {
        tell(plain, "That fits %d places, such as %s. Type more of the name, or its number.", count, found->name);
    }
    return true;
}

static void open_game_menu(Plain *plain, const Pick *pick) {
    open_submenu(plain, game_menu, pick);
}

static void add_pages(Menu *menu) {
    static const struct {
        const char *label;
        Page page;
    } pages[] = {{"Collection", PAGE_COLLECTION}, {"Bestiary", PAGE_BESTIARY}, {"Trainer", PAGE_SHEET},
                 {"Journal", PAGE_JOURNAL},       {"Versus", PAGE_VERSUS},     {"Chat", PAGE_CHAT},
                 {"People", PAGE_PEOPLE},         {"Trades", PAGE_TRADES}};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        menu_add(menu, do_turn_to, pages[i].page, "%s", pages[i].label);
    }
    menu_add(menu, open_game_menu, 0, "Game");
}

static void pages_menu(Plain *plain, Menu *menu) {
    menu_line(menu, "Each of these also works by name on the map.");
    add_pages(menu);
    menu_add_back(menu, do_nothing, 0);
}

static void open_pages(Plain *plain, const Pick *pick) {
    open_submenu(plain, pages_menu, pick);
}

static void tell_company(const Client *client, Menu *menu) {
    enum { NEIGHBOURS_NAMED = 5 };
    const TrainerView *trainer = &client->trainer;
    Sentence party = {""};
    Sentence others = {""};
    for (const CreatureView *one = trainer->companions; one < trainer->companions + trainer->companions_count; one++) {
        text_append(party.text, sizeof party, "%s %d of %d HP; ", one->name, one->hp, one->max_hp);
    }
    menu_line(menu, "With you: %s%d lantern%s; %d coins.", party.text, trainer->lanterns_count,
              trainer->lanterns_count == 1 ? "" : "s", trainer->coins);
    for (int i = 0; i < int_min(client->world.neighbour_count, NEIGHBOURS_NAMED); i++) {
        text_append(others.text, sizeof others, "%s%s", i > 0 ? ", " : "", client->world.neighbours[i].name);
    }
    if (client->world.neighbour_count > 0) {
        menu_line(menu, "Players here: %s%s.", others.text,
                  client->world.neighbour_count > NEIGHBOURS_NAMED ? " and others" : "");
    }
    if (trades_received_count(client) > 0) {
        menu_line(menu, "Trade offers for you: %d. Type trades to answer.", trades_received_count(client));
    }
    if (client->ladder.is_queued) {
        menu_line(menu, "You are in the queue for a rated fight. Type versus to leave it.");
    }
}

static void stay(Plain *plain, const Pick *pick) {
    plain->travel.destination.aim = AIM_NONE;
}

void world_menu(Plain *plain, Menu *menu) {
    const Client *client = plain->client;
    Destination unfinished = plain->travel.destination;
    if (client->account.chore == CHORE_FRIENDS) {
        friends_menu(plain, menu);
        return;
    }
    if (challenge_menu(plain, menu)) {
        return;
    }
    plain->told.map = plain->travel.here + 1;
    menu_line(menu, "You are in %s.", world_map(client)->name);
    tell_company(client, menu);
    if (unfinished.aim == AIM_MAP || unfinished.aim == AIM_PERSON) {
        pick_about(menu_add(menu, set_out, pack(unfinished), "Go on to %s", plain->destination_name),
                   plain->destination_name);
        menu->back = *menu_add(menu, stay, 0, "Stay here");
    } else {
        menu_line(menu, "Goal: %s", goal_text(&client->trainer));
        menu->kind = MENU_FAMILIAR;
        add_places(plain, menu);
        pick_advise(menu_add(menu, open_pages, 0, "Menu"), "your creatures, the journal, other players and more");
    }
    int listed_count = menu->listed_count;
    add_pages(menu);
    menu->listed_count = listed_count;
}
