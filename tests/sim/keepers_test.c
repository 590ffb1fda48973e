// The keepers are no wall to a player who heeds types and effects, and are one to a player who presses only special.
// Whole games are too slow to show a rate, so the bot's tactics meet the keepers here without the walking.
#include "client/model/catalog/catalog.h"
#include "client/model/fights/fight.h"
#include "common/fight/seating.h"
#include "proto/fight_views.h"
#include "tests/sim/rig/content.h"
#include "tests/sim/rig/journey.h"
#include "tests/sim/rig/player.h"

enum { VISITS = 48, THIRD_REGION = 2 };

// What the bot had caught in twelve whole games, and its level when it came to each keeper.
static const char *const parties[][PARTY_MAX] = {
    {"ewerling", "snuffshrew", "sodkin", "phialeech"},   {"thatchet", "coracub", "phialeech", "sodkin"},
    {"kilnip", "sodkin", "snuffshrew", "quernback"},     {"ewerling", "inkcowl", "sodkin", "wheezecalf"},
    {"thatchet", "snuffshrew", "rushpip", "bobbinymph"}, {"kilnip", "bobbinymph", "snuffshrew", "rushpip"},
    {"ewerling", "lilyeft", "snuffshrew", "bobbinymph"}, {"thatchet", "rushpip", "bobbinymph", "sodkin"},
    {"kilnip", "snuffshrew", "rushpip", "sodkin"},       {"ewerling", "sodkin", "snuffshrew", "wheezecalf"},
    {"thatchet", "sodkin", "snuffshrew", "bobbinymph"},  {"kilnip", "bobbinymph", "inkcowl", "rushpip"},
};
static const int arrival_levels[] = {10, 18, 25, 32, 39, 46};

typedef struct Visitor {
    Rig *rig;
    Client *client; // it has fetched every species, and from then on is shown battles that no server plays
    BotStyle style;
} Visitor;

static Visitor visitor_create(BotStyle style) {
    sim_content_keep_builtin();
    Rig *rig = rig_create(1);
    Device *device = rig_add_device(rig, "Pilgrim");
    players_reach(rig, AIM_ARRIVE);
    for (int number = 1; number <= sim_content()->species_count; number++) {
        catalog_want_species(rig_touch(rig, device), number);
        rig_run(rig, SECOND_MS);
        assert_non_null(catalog_species(client_catalog(device->client), number));
    }
    return (Visitor){rig, device->client, style};
}

static const Roster *keepers_roster(int region) {
    const Content *content = sim_content();
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (int i = 0; i < map->person_count; i++) {
            if (is_keeper_of(&map->people[i], &content->regions[region])) {
                return &map->people[i].scenes[0].fights[0].roster;
            }
        }
    }
    fail_msg("%s has no keeper.", content->regions[region].name);
    return NULL;
}

static Creature raise_creature(const char *key, int level, Rng *rng) {
    const Species *species = content_species(sim_content(), 1);
    while (!text_equal(species->key, key)) {
        species = content_species(sim_content(), species->number + 1);
    }
    while (species->growth.into && species->growth.cause == GROWS_BY_LEVEL && level >= species->growth.threshold) {
        species = species->growth.into;
    }
    return creature_create(species, level, rng);
}

static bool wins_battle(Visitor visitor, const Creature party[static PARTY_MAX], const Roster *roster) {
    const Content *content = sim_content();
    Rng *rng = &visitor.rig->rng;
    Fight fight = fight_create(FIGHT_TRAINER, rng);
    SeatId own = fight_seat_player(&fight, TEAM_FIRST, 1, "Pilgrim");
    SeatId keeper = fight_seat_computer(&fight, TEAM_SECOND, roster->controller, "Keeper");
    for (int i = 0; i < PARTY_MAX; i++) {
        fight_add_creature(&fight, own, &party[i]);
    }
    for (int i = 0; i < roster->count; i++) {
        Creature creature = creature_create(content_species(content, roster->species[i]), roster->levels[i], rng);
        fight_add_creature(&fight, keeper, &creature);
    }
    Happenings happenings = {0};
    Playback *shown = client_fight(visitor.client);
    Arena arena = {0};
    fight_begin(&fight, content, &happenings);
    while (!fight_is_over(&fight)) {
        FightView view = view_fight(content, &arena, &fight, own, &(Pack){0}, &happenings);
        playback_add(shown, &view, 0);
        playback_hurry(shown, 0);
        ptrdiff_t index = tactics_choose(visitor.client, visitor.style, rng) - shown->view.choices;
        Choices legal = fight_choices(&fight, content, own, &(Pack){0});
        happenings.count = 0;
        fight_choose(&fight, content, own, legal.list[index], &(Pack){0}, &happenings);
    }
    playback_clear(shown);
    arena_free(&arena);
    return fight_result(&fight, own) == RESULT_WON;
}

static int percent_through(Visitor visitor, int region) {
    int through = 0;
    for (int visit = 0; visit < VISITS; visit++) {
        Creature party[PARTY_MAX];
        for (int i = 0; i < PARTY_MAX; i++) {
            party[i] = raise_creature(parties[visit % COUNT_OF(parties)][i], arrival_levels[region], &visitor.rig->rng);
        }
        bool has_won = false;
        for (int tries = 0; tries < FAIR_TRIES && !has_won; tries++) {
            has_won = wins_battle(visitor, party, keepers_roster(region));
        }
        through += has_won;
    }
    return through * 100 / VISITS;
}

TEST(heeding_types_and_effects_beats_each_keeper_within_three_tries_nine_times_in_ten) {
    Visitor visitor = visitor_create(STYLE_HEEDFUL);
    assert_int_equal(sim_content()->region_count, COUNT_OF(arrival_levels));
    for (int region = 0; region < COUNT_OF(arrival_levels); region++) {
        int percent = percent_through(visitor, region);
        if (percent < 90) {
            fail_msg("Only %d%% got past the keeper of %s.", percent, sim_content()->regions[region].name);
        }
    }
    rig_free(visitor.rig);
}

TEST(pressing_only_special_beats_the_first_keeper_but_seldom_the_third) {
    Visitor visitor = visitor_create(STYLE_SPECIAL);
    assert_in_range(percent_through(visitor, 0), 75, 100);
    assert_in_range(percent_through(visitor, THIRD_REGION), 0, 35);
    rig_free(visitor.rig);
}

TEST(the_keepers_play_better_along_the_road) {
    static const Controller grades[] = {CONTROLLER_GENTLE, CONTROLLER_KEEN,   CONTROLLER_KEEN,
                                        CONTROLLER_KEEN,   CONTROLLER_MASTER, CONTROLLER_MASTER};
    sim_content_keep_builtin();
    for (int region = 0; region < COUNT_OF(grades); region++) {
        assert_int_equal(keepers_roster(region)->controller, grades[region]);
    }
}

RUN_TESTS(cmocka_unit_test(heeding_types_and_effects_beats_each_keeper_within_three_tries_nine_times_in_ten),
          cmocka_unit_test(pressing_only_special_beats_the_first_keeper_but_seldom_the_third),
          cmocka_unit_test(the_keepers_play_better_along_the_road))
