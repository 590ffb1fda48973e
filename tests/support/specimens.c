#include "tests/support/specimens.h"

#include <string.h>

typedef struct Row {
    const char *name;
    const char *types;
    const char *attack_type;
    Stats base;
    int speed;
    const char *female_percent;
    const char *more;
} Row;

static const Row rows[SPECIMEN_END - PLODDER] = {
    {"Plodder", "normal", "normal", {160, 50, 50}, 10, "50", ""},
    {"Ember", "fire", "fire", {160, 50, 50}, 90, "25", ""},
    {"Drip", "water", "water", {160, 50, 50}, 80, "100", ""},
    {"Sprig", "plant", "plant", {160, 50, 50}, 70, "0", ""},
    {"Mossfly", "plant bug", "plant", {160, 50, 50}, 60, "none", ""},
    {"Steam", "water fire", "fire", {160, 50, 50}, 50, "50", ""},
    {"Grub", "normal", "normal", {40, 45, 35}, 20, "50", "grows: test-pupa | level | 16"},
    {"Pupa", "bug", "bug", {65, 55, 85}, 30, "50", "grows: test-moth | friendship | 180"},
    {"Moth", "bug flying", "flying", {90, 110, 70}, 120, "50", ""},
};

static const char CHART[] = "type: fire | burn | plant bug\ntype: plant | paralysis | water\n"
                            "type: water | confusion | fire\ntype: ice | paralysis | bug\n"
                            "type: poison | burn\ntype: flying | confusion\ntype: normal | paralysis\n"
                            "type: bug | burn\ntype: electric | paralysis\ntype: ground | paralysis\n"
                            "type: fairy | confusion\ntype: fighting | confusion\ntype: psychic | confusion\n"
                            "type: rock | burn\ntype: metal | burn\ntype: ghost | confusion\ntype: dragon | burn\n";

#define TILE(ground) "tile: test-" ground "\nground: " ground "\nlooks: [..]\nascii: [..]\nink: 111111\npaper: 222222\n"

static const char MARSH[] = "name: Test Marsh\nlodge: 0 1\n"
                            "legend: . | test-open\nlegend: # | test-solid\nlegend: w | test-wild\n"
                            "exit: 3 0 | test-marsh | 0 0\n"
                            "encounter_percent: 25\nwild: test-ember | 2 4 | 3\nwild: test-drip | 9 9 | 1\n"
                            "person: 1 2 | villager | Wick\nsays: Mind the reeds.\n"
                            "grid:\n"
                            ".....#.\n"
                            ".#.#.##\n"
                            "..www..\n";

ContentFile text_file(const char *path, const char *text) {
    return (ContentFile){path, {(const uint8_t *)text, strlen(text)}};
}

static const Content *load_specimens(void) {
    struct {
        char species_path[64];
        char figure_path[64];
        char text[512];
    } made[COUNT_OF(rows)];
    ContentFile files[3 + 2 * COUNT_OF(rows)] = {
        text_file("types.txt", CHART),
        text_file("tiles/test.txt", TILE("open") TILE("solid") TILE("wild")),
        text_file("maps/test-marsh.txt", MARSH),
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Row *row = &rows[i];
        text_format(made[i].species_path, sizeof made[i].species_path, "species/test-%s.txt", row->name);
        text_format(made[i].figure_path, sizeof made[i].figure_path, "figures/test-%s.txt", row->name);
        text_format(made[i].text, sizeof made[i].text,
                    "number: %d\nname: Test%s\ntypes: %s\nbase_hp: %d\nbase_attack: %d\nbase_defense: %d\nspeed: %d\n"
                    "catch_rate: 190\nweight_kg: 6\nfemale_percent: %s\nnormal: Nudge | %s | 40 | It nudges.\n"
                    "special: Shove | %s | 80 | It shoves.\nlore: A specimen.\n%s",
                    PLODDER + i, row->name, row->types, row->base.hp, row->base.attack, row->base.defense, row->speed,
                    row->female_percent, row->attack_type, row->attack_type, row->more);
        files[3 + 2 * i] = text_file(made[i].species_path, made[i].text);
        files[4 + 2 * i] = text_file(made[i].figure_path, "colour: a | c8643c\ngrid:\naa\n");
    }
    Problem problem;
    const Content *content = content_load((ContentFiles){files, COUNT_OF(files)}, &problem);
    if (!content) {
        fail_msg("%s", problem.text);
        abort();
    }
    return content;
}

const Content *specimen_content(void) {
    static const Content *content;
    if (!content) {
        content = load_specimens();
    }
    return content;
}

const Species *specimen_species(int number) {
    return content_species(specimen_content(), number);
}

Creature specimen_creature(Specimen specimen, int level) {
    Creature creature = {.species = (int)specimen, .level = level, .friendship = FRIENDSHIP_START};
    creature_heal(&creature, specimen_species(creature.species));
    return creature;
}

Keeper keeper_of(Specimens party) {
    Rng rng = rng_from_seed(1);
    Fighter fighter = fighter_create(DEFAULT_RACE, DEFAULT_ARCHETYPE, &rng);
    Keeper keeper = {.trainer = trainer_create(7, fighter, "Rook", specimen_content(), &rng)};
    for (int i = 0; i < COUNT_OF(party.list) && party.list[i] != 0; i++) {
        Creature creature = specimen_creature(party.list[i], SPECIMEN_LEVEL);
        creature.id = i + 1;
        trainer_keep(&keeper.trainer, &keeper.collection, &creature);
    }
    return keeper;
}

Creature *keeper_creature(const Keeper *keeper, CreatureId id) {
    Creature *creature = collection_find(&keeper->collection, id);
    assert_non_null(creature);
    return creature;
}

Participant keeper_participant(const Keeper *keeper) {
    return (Participant){.name = "Ada", .trainer = &keeper->trainer, .collection = &keeper->collection};
}
