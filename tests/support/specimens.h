// Species, a type chart and a map whose values never change, for tests that need exact numbers.
//
// At level 20 without talents, a specimen has 100 HP, 25 attack and 25 defense. Between two of them a normal attack
// does 10 and a special 20 before the roll, a special costs 10, a burn takes 7 and a potion gives 30.
// In their chart fire beats plant and bug, plant beats water, water beats fire, and ice beats bug.
#pragma once

#include "common/trainer/fight_setup.h"
#include "tests/support/test.h"

typedef enum Specimen {
    PLODDER = 900, // normal, speed 10
    EMBER,         // fire, speed 90
    DRIP,          // water, speed 80
    SPRIG,         // plant, speed 70
    MOSSFLY,       // plant and bug, speed 60, no gender
    STEAM,         // water and fire with fire attacks, speed 50
    GRUB,          // normal, base values 40, 45 and 35; grows into PUPA at level 16
    PUPA,          // bug, base values 65, 55 and 85; grows into MOTH at friendship 180
    MOTH,          // bug and flying, base values 90, 110 and 70
    SPECIMEN_END
} Specimen;

enum { SPECIMEN_LEVEL = 20 };

// The built-in content with the specimens, their chart and the map "test-marsh" (drawn in specimens.c).
const Content *specimen_content(void);
const Species *specimen_species(int number);

// At full HP and without talents.
Creature specimen_creature(Specimen specimen, int level);

// A list of specimens that ends at the first 0.
typedef struct Specimens {
    Specimen list[PARTY_MAX + 1];
} Specimens;
#define SPECIMENS(...) ((Specimens){{__VA_ARGS__}})

// A new trainer who has kept creatures of SPECIMEN_LEVEL, with ids from 1. Free the collection.
typedef struct Keeper {
    Trainer trainer;
    Collection collection;
} Keeper;

Keeper keeper_of(Specimens party);
Creature *keeper_creature(const Keeper *keeper, CreatureId id);
Participant keeper_participant(const Keeper *keeper);

ContentFile text_file(const char *path, const char *text);
