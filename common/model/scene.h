// What the valley's people say, offer and give, and the regions that order it (docs/story.md). The Content owns these.
#pragma once

#include "common/model/catching.h"
#include "common/model/controller.h"
#include "common/model/flags.h"
#include "common/model/monster.h"
#include "common/model/scenery.h"

enum {
    PAGES_MAX = 6,
    PAGE_COLUMNS = 200,
    SCENE_FIGHTS_MAX = 6,
    SCENE_ALLIES_MAX = 3,
    ALLY_NAME_COLUMNS = 12,
    SCENES_MAX = 8,
    REGIONS_MAX = 8,
    TASKS_MAX = 12, // of one region
    KEEPSAKE_COLUMNS = 18,
    TASK_COLUMNS = 76,
    CREDITS_MAX = 6, // of one region
    CREDIT_COLUMNS = 60,
    CURIOS_MAX = 96,
    CURIO_NAME_COLUMNS = 24,
    CURIO_ABOUT_COLUMNS = 150,
    RIVALS_STARTER = 0, // in a roster, in place of a species
};

// The creatures that a person in the story fights with.
typedef struct Roster {
    int species[PARTY_MAX];
    int levels[PARTY_MAX];
    int count;
    Controller controller;
    bool is_wild; // one creature, to be caught
} Roster;

// One of the valley's people, who stands beside a lone trainer against a great monster.
typedef struct SceneAlly {
    const char *name;
    Race race;
    Archetype archetype;
} SceneAlly;

// A fight on offer: against creatures if it has a roster, against monsters if it has those, and otherwise a duel.
typedef struct SceneFight {
    Race race;
    Archetype archetype;
    int level;
    bool is_great; // its monsters are meant for a company, and it has at least one ally
    MonsterGroup monsters;
    Roster roster;
    int ally_count;
    SceneAlly allies[SCENE_ALLIES_MAX];
} SceneFight;

// What a scene gives. It holds no pointer, because a fight's origin stores a copy.
typedef struct Prize {
    FlagId flag;
    int coins;
    bool has_lantern;
    Lantern lantern;
} Prize;

// Something to keep and look at. Whoever has the flag has it.
typedef struct Curio {
    const char *name;
    const char *about;
    FlagId flag;
    const struct Region *region; // where it is found, or NULL
} Curio;

typedef struct Scene {
    Condition condition;
    const char *pages[PAGES_MAX];
    int page_count;
    const char *consolation; // said to one who loses a fight of this scene, or NULL
    SceneFight *fights;
    int fight_count;
    bool sells[LANTERN_COUNT];
    bool shows_sunrise;
    Prize prize;
    const char *flag_name; // of the prize
    bool is_shared;        // the player's company gets the flag too
    Curio *curio;          // or NULL
} Scene;

// A line of the journal: a goal on the main road, or a quest, which has a beginning too.
typedef struct Task {
    Flag begun_by;
    Flag done_by;
    const char *text;
} Task;

// One of the valley's people, as the credits remember them.
typedef struct Credit {
    const char *name;
    const char *text;
} Credit;

typedef struct Region {
    const char *key;
    const char *name;
    const char *home; // a map's key
    Scenery scenery;  // of its maps, unless they name their own
    Flag beacon;
    Flag morning;         // that brings the sun up over the whole valley, or none
    Flag keepsake_flag;   // that beating its great monster sets
    const char *keepsake; // or NULL
    Task tasks[TASKS_MAX];
    int task_count;
    Credit credits[CREDITS_MAX];
    int credit_count;
} Region;

static inline bool task_is_quest(const Task *task) {
    return task->begun_by.id != 0;
}
