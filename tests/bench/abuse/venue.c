#include "tests/bench/abuse/venue.h"

#include "common/model/walk.h"
#include "common/story/progress.h"
#include "server/contacts/contacts.h"
#include "server/watching/records.h"
#include "tests/bench/abuse/flood.h"
#include "tests/bench/stock.h"
#include "tests/harness/play.h"

#include <string.h>
#include <sys/socket.h>
#include <time.h>

enum { HOARD = 5000, FEW = 8, REPLAYS = 50000, COINS = 50000, IDLERS_PER_ADDRESS = 50 };

typedef struct Stand {
    Place place;
    Direction way;
    int offer;
} Stand;

// What dress needs, since it takes no argument of its own.
static struct {
    FlagSet flags;
    Stand stands[SITE_COUNT];
    const Site *casts;
    int divisor;
} stocking;

static const Direction opposite[] = {[NORTH] = SOUTH, [SOUTH] = NORTH, [EAST] = WEST, [WEST] = EAST};

// All that can be won but the last goal and the great monsters. So every road is open, and the guide has far to look.
static FlagSet nearly_all_flags(const Content *content) {
    FlagSet goals = {0};
    FlagSet flags = {0};
    FlagId last = 0;
    for (const Task *goal = NULL; (goal = next_goal(content, &goals)); flags_add(&goals, last)) {
        last = goal->done_by.id;
    }
    flags_free(&goals);
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            for (const Scene *scene = person->scenes; scene < person->scenes + person->scene_count; scene++) {
                if (scene->prize.flag != 0 && scene->prize.flag != last &&
                    !(scene->fight_count > 0 && scene->fights[0].is_great)) {
                    flags_add(&flags, scene->prize.flag);
                }
            }
        }
    }
    return flags;
}

static void stand_by(Site site, const Map *map, Point at, int offer) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Point from = point_toward(at, opposite[way]);
        if (map_can_stand(map, from) && !map_exit(map, from)) {
            stocking.stands[site] = (Stand){map_place(map, from), way, offer};
        }
    }
}

static void find_stands_on(const Map *map) {
    for (int i = 0; i < map->person_count; i++) {
        const Scene *scene = scene_of(&map->people[i], &stocking.flags);
        bool is_there = (people_absent(map, &stocking.flags) & people_set_of(i)) == 0;
        if (is_there && scene->sells[LANTERN_BRIGHT]) {
            stand_by(BY_SELLER, map, map->people[i].at, 0);
        }
        for (int offer = 0; is_there && offer < scene->fight_count; offer++) {
            if (scene->fights[offer].is_great) {
                stand_by(BY_GREAT_MONSTER, map, map->people[i].at, offer);
            }
        }
    }
    if (map->roamer_count > 1) {
        stocking.stands[IN_WILDS].place = map_place(map, map->homes[map->home_count / 2]);
    }
}

static void find_stands(const Content *content) {
    const Map *start = content_map(content, content->start.map);
    stocking.stands[AT_START].place = content->start;
    stand_by(BY_EXIT, start, start->exits[0].at, 0);
    for (int i = 0; i < content->map_count; i++) {
        find_stands_on(&content->maps[i]);
    }
    for (Site site = 0; site < SITE_COUNT; site++) {
        assert_non_null(content_map(content, stocking.stands[site].place.map));
    }
}

static void add_replays(const Stocking *keeper) {
    for (int i = 0; i < REPLAYS / stocking.divisor; i++) {
        Frame frame = {.id = ++keeper->ids->last[ID_FRAME], .at_s = time(NULL), .view = bytes_of_text("-")};
        ReplayHead head = {.id = ++keeper->ids->last[ID_FIGHT],
                           .first = {keeper->account->id, "Veteran", 0},
                           .second = {1 + FIRST_IDLER + i % IDLERS, "Opponent", 0},
                           .ended_s = frame.at_s,
                           .first_frame = frame.id,
                           .last_frame = frame.id};
        batch_put(keeper->batch, RECORD_OF(Frame, &frame));
        batch_put(keeper->batch, RECORD_OF(ReplayHead, &head));
    }
}

static void add_friends(const Stocking *keeper) {
    for (int i = 0; i < CONTACTS_MAX - 1; i++) {
        Contact contact = {.id = ++keeper->ids->last[ID_OTHER],
                           .owner = keeper->account->id,
                           .other = 1 + FIRST_IDLER + i,
                           .relation = RELATION_FRIEND};
        text_copy(contact.name, sizeof contact.name, keeper_name(FIRST_IDLER + i));
        batch_put(keeper->batch, RECORD_OF(Contact, &contact));
    }
}

static void dress(Stocking *keeper) {
    int in_casts = keeper->number - FIRST_OF_CASTS;
    bool is_abuser = in_casts >= 0 && in_casts % CAST_PLAYERS == ABUSER;
    keeper->creatures = is_abuser || keeper->number == VETERAN ? HOARD / stocking.divisor : FEW;
    keeper->account->is_moderator = is_abuser || keeper->number == FIRST_IDLER;
    keeper->trainer->flags = stocking.flags;
    keeper->trainer->coins = COINS;
    if (in_casts >= 0) {
        keeper->trainer->place = stocking.stands[stocking.casts[in_casts / CAST_PLAYERS]].place;
    }
    if (keeper->number == VETERAN) {
        add_replays(keeper);
    } else if (is_abuser) {
        add_friends(keeper);
    }
}

// Both switch at every turn, until the rules end it.
static int play_long_fight(Outsider *first, Outsider *second) {
    json_t *view = begin_battle(first, second);
    while (!json_at(view, "result")) {
        for (int side = 0; side < 2; side++) {
            Outsider *player = side == 0 ? first : second;
            json_t *choices = json_at(call(player, "battle.get", "{}"), "choices");
            view = choose(player, json_text(json_find(choices, json_of("{'action':'switch'}"))));
        }
    }
    return number_at(view, "id");
}

static Outsider *bring_idler(const TestServer *server, int number) {
    const char *from = json_string_value(json_of("'127.0.1.%d'", 1 + number / IDLERS_PER_ADDRESS));
    Outsider *idler = connect_to(server, "127.0.0.1", from);
    call(idler, "hello", "{'protocol':1}");
    call(idler, "account.login", "{'name':'%s','password':'" TEST_PASSWORD "'}", keeper_name(FIRST_IDLER + number));
    return idler;
}

Venue venue_open(const Plan *plan, const Site casts[], int cast_count) {
    stocking.flags = nearly_all_flags(test_content());
    stocking.casts = casts;
    stocking.divisor = plan->divisor;
    find_stands(test_content());
    Venue venue = {.server = dressed_server(FIRST_OF_CASTS + cast_count * CAST_PLAYERS, FEW, dress)};
    flags_free(&stocking.flags);
    venue.server->is_bare = true;
    write_file(&venue.server->data, "lanternwild.ini", "[backups]\nevery_h = 0\n");
    write_file(&venue.server->data, "welcome.txt", "Be kind.\n");
    start_pinned(venue.server);
    venue.bystander = bystander_start(venue.server);
    venue.host = connect_unix(venue.server, ADMIN_SOCKET);
    for (int i = 0; i < IDLERS; i++) {
        venue.idlers[i] = bring_idler(venue.server, i);
    }
    venue.replay = play_long_fight(venue.idlers[1], venue.idlers[2]);
    return venue;
}

void venue_close(Venue *venue) {
    bystander_free(venue->bystander);
    test_server_free(venue->server);
}

const char *cast_name(int cast, Actor actor) {
    return keeper_name(FIRST_OF_CASTS + cast * CAST_PLAYERS + (int)actor);
}

json_t *venue_values(const Venue *venue, int cast, Site site) {
    const Content *content = test_content();
    const Stand *stand = &stocking.stands[site];
    return json_of("{'abuser':'%s','second':'%s','third':'%s','unused':'Newcomer%d','veteran':'%s','replay':%d,"
                   "'way':'%s','back':'%s','offer':%d,'first_region':'%s','far_map':'%s'}",
                   cast_name(cast, ABUSER), cast_name(cast, SECOND), cast_name(cast, THIRD), cast, keeper_name(VETERAN),
                   venue->replay, words_at(&direction_words, (int)stand->way),
                   words_at(&direction_words, (int)opposite[stand->way]), stand->offer, content->regions[0].key,
                   content->regions[content->region_count - 1].home);
}

void venue_tidy(const Venue *venue) {
    static char unread[64 * 1024];
    take_events(venue->idlers[0]);
    for (int i = 1; i < IDLERS; i++) {
        while (recv(venue->idlers[i]->fd, unread, sizeof unread, MSG_DONTWAIT) > 0) {
        }
    }
}

double venue_counted_us(const Venue *venue) {
    static const char LABEL[] = "\nlanternwild_call_work_seconds_total ";
    const char *line = strstr(text_at(call(venue->host, "admin.metrics", "{}"), "text"), LABEL);
    assert_non_null(line);
    return 1e6 * strtod(line + strlen(LABEL), NULL);
}
