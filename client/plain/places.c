#include "client/plain/places.h"

#include "client/model/accounts/menus.h"
#include "client/model/flow.h"
#include "client/model/ladder/ladder.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/goal.h"
#include "client/model/world/roamers.h"
#include "client/model/world/world.h"
#include "client/plain/account.h"
#include "client/plain/company.h"
#include "client/plain/stages.h"
#include "client/plain/versus.h"
#include "client/text/attire.h"
#include "client/text/roamers.h"
#include "client/text/trainers.h"
#include "client/text/valley.h"
#include "client/text/world.h"
#include "common/base/memory.h"
#include "common/base/number.h"

#include <strings.h>

// A destination as one number, for a row's value.
static int64_t pack(Destination destination) {
    return ((int64_t)destination.person * CHARTED_MAX + destination.map) * (AIM_WILD + 1) + destination.aim;
}

static Destination unpack(int64_t value) {
    int64_t place = value / (AIM_WILD + 1);
    return (Destination){(Aim)(value % (AIM_WILD + 1)), (int)(place % CHARTED_MAX), (int)(place / CHARTED_MAX)};
}

static void set_out(Plain *plain, const MenuRow *row) {
    travel_begin(&plain->travel, unpack(row->value));
    text_copy(plain->destination_name, sizeof plain->destination_name, row->name);
    plain->is_walking = plain->is_answered = plain->must_print = true;
    plain->subprompt = NULL;
}

void walk_on(Plain *plain) {
    Travel *travel = &plain->travel;
    if (plain->told.map != travel->here + 1) {
        tell(plain, TEXT_YOU_COME_TO, travel->notes[travel->here].name);
        plain->told.map = travel->here + 1;
    }
    bool is_searching = travel->destination.aim == AIM_WILD;
    Progress progress = travel_step(travel, plain->client);
    plain->is_walking = travel->destination.aim != AIM_NONE;
    if (progress == TRAVEL_TURNING_ASIDE) {
        tell(plain, TEXT_LOOKING_FOR_DETOUR, plain->destination_name);
    } else if (progress == TRAVEL_BARRED) {
        tell(plain, TEXT_WAY_IS_BARRED, plain->destination_name);
    } else if (progress == TRAVEL_NO_WAY) {
        tell(plain, TEXT_NO_WAY, plain->destination_name);
    } else if (progress == TRAVEL_GAVE_UP) {
        tell(plain, is_searching ? TEXT_NOTHING_STIRS_HERE : TEXT_WALK_GIVEN_UP);
    }
}

// From the middle of the map, so that it stays the same wherever the player stands.
static const char *side_of(const Map *map, Point at) {
    return bearing_between((Point){map->height * map->width / 2, map->width * map->height / 2},
                           (Point){at.x * map->height, at.y * map->width});
}

// Adds nothing if there is no way there.
static void add_place(Plain *plain, Prompt *prompt, Destination destination, const char *name, Sentence label) {
    Way way;
    travel_find_way(&plain->travel, plain->client, destination, &way);
    const Person *person = destination.aim == AIM_PERSON ? &world_map(plain->client)->people[destination.person] : NULL;
    if (way.kind == WAY_NONE || (way.kind == WAY_BARRED && person && person->role == ROLE_FIND)) {
        return;
    }
    if (way.kind == WAY_BARRED) {
        add_to_list(&label, say(TEXT_BARRED_BY, world_map(plain->client)->people[way.route.person].name).text);
    }
    row_about(prompt_add(prompt, set_out, pack(destination), "%s", label.text), name);
}

static void add_characters(Plain *plain, Prompt *prompt, Role role) {
    const WorldMirror *world = client_world(plain->client);
    const Map *map = world_map(plain->client);
    for (int i = 0; i < map->person_count; i++) {
        if (map->people[i].role == role) {
            const char *name = world_person_name(plain->client, &map->people[i]);
            add_place(plain, prompt, (Destination){AIM_PERSON, plain->travel.here, i}, name,
                      word_character(name, &map->people[i], (world->eager & people_set_of(i)) != 0));
        }
    }
}

static void add_exits(Plain *plain, Prompt *prompt) {
    const Travel *travel = &plain->travel;
    const ChartedMap *here = &travel->chart.maps[travel->here];
    const Map *map = world_map(plain->client);
    for (const int *to = here->leads_to; to < here->leads_to + here->exit_count; to++) {
        const Exit *exit = map->exits;
        while (!text_equal(exit->to.map, travel->chart.maps[*to].key)) {
            exit++;
        }
        add_place(plain, prompt, (Destination){AIM_MAP, *to}, travel->notes[*to].name,
                  say(TEXT_EXIT, travel->notes[*to].name, side_of(map, exit->at)));
    }
}

static void roamers_prompt(Plain *plain, Prompt *prompt) {
    const Roamers *roamers = client_roamers(plain->client);
    prompt_line(prompt, TEXT_CREATURES_IN_SIGHT);
    for (int i = 0; i < roamers_count(plain->client); i++) {
        RowWords words = word_roamer_row(&roamers->views[i], world_position(plain->client), roamers->herd[i].at);
        MenuRow *row =
            prompt_add(prompt, set_out, pack((Destination){AIM_ROAMER, plain->travel.here, i}), "%s", words.label.text);
        row_advise(row_about(row, roamers->names[i]), "%s", words.advice.text);
    }
    prompt_add_back(prompt, choose_nothing, 0);
}

// They have a list of their own, because they change with each meeting and the map's is read out whenever it changes.
static void open_roamers(Plain *plain, const MenuRow *row) {
    open_subprompt(plain, roamers_prompt, row);
}

static void add_places(Plain *plain, Prompt *prompt) {
    static const Role roles[] = {ROLE_LODGE,   ROLE_RIVAL, ROLE_TRAINER, ROLE_VILLAGER,
                                 ROLE_BARRIER, ROLE_FIND,  ROLE_SIGN};
    add_exits(plain, prompt);
    add_place(plain, prompt, (Destination){AIM_WILD, plain->travel.here}, TEXT_THE_WILD_GROUND,
              say(TEXT_SEARCH_THE_WILD_GROUND));
    for (int i = 0; i < COUNT_OF(roles); i++) {
        add_characters(plain, prompt, roles[i]);
    }
}

// Adds what `go` also takes: the nearest lodge, and maps that are further off.
static void add_far_places(const Travel *travel, Prompt *prompt) {
    Destination lodge = travel_nearest_lodge(travel);
    if (lodge.aim != AIM_NONE) {
        row_about(prompt_add(prompt, set_out, pack(lodge), TYPED_LODGE), TEXT_THE_LODGE);
    }
    for (int i = 0; i < travel->chart.count; i++) {
        const char *name = travel->notes[i].name;
        row_about(prompt_add(prompt, set_out, pack((Destination){AIM_MAP, i}), "%s", name), name);
    }
}

void go_to_map(Plain *plain, const char *key, const char *name) {
    int place = chart_place(&plain->travel.chart, key);
    if (place == OFF_CHART) {
        tell(plain, TEXT_NO_WAY, name);
        return;
    }
    flow_turn_to(plain->client, STAGE_WORLD);
    plain->stage = STAGE_WORLD; // or the change of stage would end the walk
    set_out(plain, row_about(&(MenuRow){.value = pack((Destination){AIM_MAP, place})}, name));
}

void go_toward_goal(Plain *plain, const MenuRow *unused) {
    const GuideView *guide = goal_guide(plain->client);
    const Map *map = world_map(plain->client);
    if (!guide || !guide->has_next || !map) {
        tell(plain, TEXT_GOAL, goal_line(plain->client).text);
        return;
    }
    Point at = {guide->next.x, guide->next.y};
    const Person *person = map_person_among(map, client_world(plain->client)->absent, at);
    int roamer = goal_roamer(plain->client);
    if (roamer != NO_ROAMER) {
        go_to_map(plain, map->key, client_roamers(plain->client)->names[roamer]);
        travel_begin(&plain->travel, (Destination){AIM_ROAMER, chart_place(&plain->travel.chart, map->key), roamer});
    } else if (person) {
        go_to_map(plain, map->key, guide->next.name);
        travel_begin(&plain->travel, (Destination){AIM_PERSON, chart_place(&plain->travel.chart, map->key),
                                                   (int)(person - map->people)});
    } else if (map_exit(map, at)) {
        go_to_map(plain, map_exit(map, at)->to.map, guide->next.name);
    }
}

bool go_by_name(Plain *plain, const char *typed) {
    Prompt *places = &plain->fresh;
    const Option *found = NULL;
    typed += strncasecmp(typed, TYPED_TO, 3) == 0 ? 3 : 0;
    if (name_fit(TYPED_GOAL, typed) == FIT_WHOLE) {
        go_toward_goal(plain, NULL);
        return true;
    }
    prompt_clear(places);
    add_places(plain, places);
    int count = prompt_find(places, typed, &found);
    bool is_exact = false;
    for (int i = 0; i < plain->travel.chart.count; i++) {
        is_exact |= name_fit(plain->travel.notes[i].name, typed) == FIT_WHOLE;
    }
    if (count == 0 || is_exact) {
        prompt_clear(places);
        add_far_places(&plain->travel, places);
        count = prompt_find(places, name_fit(TEXT_THE_LODGE, typed) == FIT_WHOLE ? TYPED_LODGE : typed, &found);
    }
    if (count == 0 && !plain->travel.charts_all) {
        plain->travel.charts_all = true;
        return travel_survey(&plain->travel, plain->client) && go_by_name(plain, typed);
    }
    if (count == 1) {
        set_out(plain, &found->row);
    } else if (count == 0) {
        tell(plain, TEXT_NO_SUCH_PLACE);
    } else {
        tell(plain, TEXT_SEVERAL_PLACES_FIT, count, found->row.name);
    }
    return true;
}

static void add_pages(const Client *client, Prompt *prompt) {
    for (const PlainStageRow *page = plain_stage_rows; page < plain_stage_rows + plain_stage_row_count; page++) {
        if (page->does->name && (!page->does->is_offered || page->does->is_offered(client))) {
            prompt_add(prompt, choose_turn_to, page->stage, "%s", page->does->name);
        }
    }
    prompt_add(prompt, choose_row, 0, TEXT_GAME)->opens = game_menu;
}

static void pages_prompt(Plain *plain, Prompt *prompt) {
    prompt_line(prompt, TEXT_PAGES_INTRODUCTION);
    add_pages(plain->client, prompt);
    prompt_add_back(prompt, choose_nothing, 0);
}

static void open_pages(Plain *plain, const MenuRow *row) {
    open_subprompt(plain, pages_prompt, row);
}

static void add_status_lines(const Client *client, Prompt *prompt) {
    enum { NEIGHBOURS_NAMED = 5 };
    Sentence others = {""};
    prompt_line(prompt, "%s", word_party_and_purse(client_trainer(client)).text);
    for (int i = 0; i < int_min(client_world(client)->neighbour_count, NEIGHBOURS_NAMED); i++) {
        const Neighbour *other = &client_world(client)->neighbours[i];
        add_to_list(&others, word_titled(other->name, other->title).text);
    }
    if (client_world(client)->neighbour_count > 0) {
        prompt_line(prompt,
                    client_world(client)->neighbour_count > NEIGHBOURS_NAMED ? TEXT_MANY_PLAYERS_HERE
                                                                             : TEXT_PLAYERS_HERE,
                    others.text);
    }
    for (const PlainStageRow *page = plain_stage_rows; page < plain_stage_rows + plain_stage_row_count; page++) {
        if (page->does->remind) {
            page->does->remind(client, prompt);
        }
    }
    for (int i = 0; i < roamers_count(client); i++) {
        if (client_roamers(client)->views[i].rare) {
            prompt_line(prompt, "%s", word_plain_rare_sight(&client_roamers(client)->views[i]).text);
        }
    }
    if (client_ladder(client)->is_queued) {
        prompt_line(prompt, TEXT_QUEUE_REMINDER);
    }
}

static void stay(Plain *plain, const MenuRow *row) {
    plain->travel.destination.aim = AIM_NONE;
}

static void world_prompt(Plain *plain, Prompt *prompt) {
    const Client *client = plain->client;
    Destination unfinished = plain->travel.destination;
    if (account_prompt(plain, prompt) || challenge_prompt(plain, prompt) || company_prompt(plain, prompt)) {
        return;
    }
    plain->told.map = plain->travel.here + 1;
    prompt_line(prompt, world_is_in_daylight(client) ? TEXT_YOU_ARE_IN_BY_DAY : TEXT_YOU_ARE_IN,
                world_map(client)->name);
    if (world_map(client)->description && (plain->told.described_map != plain->told.map || plain->wants_detail)) {
        prompt_line(prompt, "%s", world_map(client)->description);
    }
    plain->told.described_map = plain->told.map;
    bool is_on_the_way = unfinished.aim == AIM_MAP || unfinished.aim == AIM_PERSON;
    const char *note = is_on_the_way ? client_world(client)->note : note_beside_goal(client);
    if (note[0] != '\0') {
        prompt_line(prompt, "%s", note);
    }
    add_status_lines(client, prompt);
    if (is_on_the_way) {
        row_about(prompt_add(prompt, set_out, pack(unfinished), TEXT_GO_ON_TO, plain->destination_name),
                  plain->destination_name);
        prompt_add(prompt, stay, 0, TEXT_STAY_HERE);
        prompt_mark_back(prompt);
    } else {
        prompt_line(prompt, TEXT_GOAL, goal_line(client).text);
        prompt->kind = PROMPT_FAMILIAR;
        add_places(plain, prompt);
        if (roamers_count(client) > 0) {
            row_advise(prompt_add(prompt, open_roamers, 0, TEXT_APPROACH_A_CREATURE), TEXT_ADVICE_ON_APPROACHING);
        }
        row_advise(prompt_add(prompt, open_pages, 0, TEXT_MENU), TEXT_ADVICE_ON_MENU);
    }
    int listed_count = prompt->listed_count;
    add_pages(plain->client, prompt);
    prompt->listed_count = listed_count;
}

const PlainStage plain_world = {.build = world_prompt};
