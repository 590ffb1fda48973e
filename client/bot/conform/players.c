#include "client/bot/conform/players.h"

#include "common/model/route.h"
#include "proto/content_views.h"

#include <inttypes.h>

enum { ESCAPES_MAX = 120, STEPS_MAX = 600, MAPS_MAX = 6 };

// Ana leaves her race and archetype to the server.
static const NewTrainer beginnings[WHO_COUNT] = {
    [ANA] = {.starter = STARTER_FIRE, .rival = "Wick"},
    [BO] = {STARTER_WATER, "Wick", .has_race = true, RACE_DWARF, .has_archetype = true, ARCHETYPE_WARRIOR},
    [CY] = {STARTER_PLANT, "Wick", .has_race = true, RACE_HALFLING, .has_archetype = true, ARCHETYPE_NECROMANCER},
};

void players_invent(Exam *exam) {
    static const char *const names[WHO_COUNT] = {"Ana", "Bo", "Cy"};
    int run = rng_between(&exam->rng, 10000000, 99999999);
    for (Who who = 0; who < WHO_COUNT; who++) {
        TestAccount *account = &exam->accounts[who];
        text_format(account->name, sizeof account->name, "Check %s %d", names[who], run);
        text_format(account->password, sizeof account->password, "%016" PRIx64, rng_next(&exam->rng));
    }
}

static const Session *sign_up(Probe *probe, TestAccount *account) {
    Exam *exam = probe->exam;
    Credentials credentials = {account->name, account->password, exam_invitation(exam)};
    account->may_exist = true;
    const Response *reply = probe_ask(probe, REQUEST(account_register, credentials), NULL);
    if (reply->is_refused) {
        account->may_exist = false;
        exam_stop(exam, OUTCOME_ABORTED, "No account can be made (%s): %s", reply->error.code, reply->error.message);
    }
    return &reply->result.account_register;
}

static const Session *enter(Probe *probe, TestAccount *account) {
    const Session *session = NULL;
    if (account->token[0] != '\0') {
        session = CALL(probe, account_resume, {account->token});
    } else if (account->may_exist) {
        session = CALL(probe, account_login, {.name = account->name, .password = account->password});
    } else {
        session = sign_up(probe, account);
    }
    text_copy(account->token, sizeof account->token, session->token);
    probe->name = account->name;
    return session;
}

Probe *player_account(Exam *exam, Who who) {
    Probe *probe = probe_greet(exam);
    enter(probe, &exam->accounts[who]);
    return probe;
}

Probe *player_trainer(Exam *exam, Who who) {
    Probe *probe = probe_greet(exam);
    if (!enter(probe, &exam->accounts[who])->has_trainer) {
        CALL(probe, trainer_create, beginnings[who]);
    }
    player_leave_fight(probe);
    probe->heard_count = 0;
    return probe;
}

void player_delete(Exam *exam, Who who) {
    TestAccount *account = &exam->accounts[who];
    if (account->may_exist) {
        Probe *probe = player_account(exam, who);
        player_leave_fight(probe);
        CALL(probe, account_delete, {account->password});
        account->may_exist = false;
        account->token[0] = '\0';
    }
}

const ChoiceView *fight_offers(const FightView *fight, Action action) {
    for (int i = 0; i < fight->choices_count; i++) {
        if (fight->choices[i].action == action) {
            return &fight->choices[i];
        }
    }
    return NULL;
}

const FightView *player_choose(Probe *player, const FightView *fight, const ChoiceView *choice) {
    CALL(player, battle_choose, {fight->id, fight->turn, *choice});
    return CALL(player, battle_get, {0});
}

const FightView *player_act(Probe *player, const FightView *fight, Action action) {
    const ChoiceView *choice = fight_offers(fight, action);
    EXPECT(player->exam, choice, "At turn %d, %s is not among the choices.", fight->turn, action_words.list[action]);
    return player_choose(player, fight, choice);
}

void player_leave_fight(Probe *player) {
    const Response *reply = probe_ask(player, REQUEST(battle_get, {0}), NULL);
    const FightView *fight = &reply->result.battle_get;
    for (int tries = 0; !reply->is_refused && !fight->has_result; tries++) {
        EXPECT(player->exam, tries < ESCAPES_MAX, "A fight went on after %d tries to leave it.", tries);
        if (fight->kind == FIGHT_WILD) {
            fight = player_act(player, fight, fight_offers(fight, ACTION_RUN) ? ACTION_RUN : ACTION_SWITCH);
        } else {
            CALL(player, battle_forfeit, {fight->id});
            reply = probe_ask(player, REQUEST(battle_get, {0}), NULL); // one who leaves a team is then in no fight
            fight = &reply->result.battle_get;
        }
    }
}

const Map *player_map(Probe *player, const WorldView *world) {
    Exam *exam = player->exam;
    Problem problem;
    Map *map = ARENA_ARRAY(&exam->arena, Map, 1);
    EXPECT(exam, map_from_view(CALL(player, content_map, {world->map}), map, &problem), "In the map %s: %s", world->map,
           problem.text);
    EXPECT(exam, map_tile(map, (Point){world->x, world->y}), "The trainer stands outside the map %s.", world->map);
    for (int i = 0; i < map->person_count; i++) {
        map->people[i].comes_and_goes = false;
    }
    for (int i = 0; i < world->absent_count; i++) {
        map->people[world->absent[i]].comes_and_goes = true;
    }
    return map;
}

// The nearest wild tile other than `from`; or else an exit, other than back to the last map.
static bool find_goal(const Map *map, Point from, const char *last_map, Point *goal) {
    Distances distances;
    int nearest = INT32_MAX;
    walk_distances(map, from, &distances);
    for (Point at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            const Exit *exit = map_exit(map, at);
            int steps = distances.steps[at.y][at.x];
            int cost = exit ? steps + INT16_MAX : steps;
            bool is_wanted = exit ? !text_equal(exit->to.map, last_map) : map_tile(map, at)->ground == GROUND_WILD;
            if (is_wanted && steps > 0 && cost < nearest) {
                nearest = cost;
                *goal = at;
            }
        }
    }
    return nearest < INT32_MAX;
}

// Returns the battle that it met, or NULL on leaving the map or giving up on it.
static const FightView *roam(Probe *player, const WorldView *world, const char *last_map) {
    const Map *map = player_map(player, world);
    Point at = {world->x, world->y};
    Point goal;
    Direction way = NORTH;
    for (int steps = 0; steps < STEPS_MAX && find_goal(map, at, last_map, &goal) && walk_toward(map, at, goal, &way);
         steps++) {
        const Position *position = CALL(player, world_step, {.direction = way});
        const AnyEvent *update = probe_take(player, EVENT_battle_update);
        if (update || !text_equal(position->map, world->map)) {
            return update ? &update->battle_update : NULL;
        }
        at = (Point){position->x, position->y};
        EXPECT(player->exam, map_tile(map, at), "A step led outside the map %s.", world->map);
    }
    return NULL;
}

const FightView *player_meet_wild(Probe *player) {
    const char *last_map = "";
    for (int maps = 0; maps < MAPS_MAX; maps++) {
        const WorldView *world = CALL(player, world_get, {0});
        player->heard_count = 0;
        const FightView *fight = roam(player, world, last_map);
        if (fight && fight->kind == FIGHT_WILD) {
            return fight;
        }
        player_leave_fight(player);
        last_map = world->map;
    }
    exam_stop(player->exam, OUTCOME_SKIPPED, "no wild battle is within reach");
}
