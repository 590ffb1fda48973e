#include "common/model/archetypes.h"

DEFINE_WORDS(rider_words, "none", "splash", "mend", "draw", "delay");

const ArchetypeMoves *archetype_moves(Archetype archetype) {
    static const ArchetypeMoves moves[ARCHETYPE_COUNT] = {
        [ARCHETYPE_MAGE] =
            {
                .attack = {.name = "Staff Rap", .description = "The staff comes round in a smart arc."},
                .special = {.name = "Kindle",
                            .description = "A white flame blooms on the wrong side of the armour.",
                            .power = 15},
                .energy_cost = 5,
                .rider = RIDER_SPLASH,
                .advice = "Adds 15 that passes any defense. Its flame leaps from monster to monster.",
            },
        [ARCHETYPE_NECROMANCER] =
            {
                .attack = {.name = "Cold Hand", .description = "A touch like a key down the back."},
                .special = {.name = "Borrowed Light",
                            .description = "A thread of warmth is drawn out, and kept.",
                            .power = 14},
                .energy_cost = 5,
                .rider = RIDER_MEND,
                .advice = "Adds 14, and drains 3 life; from a monster, a tenth of your maximum.",
            },
        [ARCHETYPE_WARRIOR] =
            {
                .attack = {.name = "Hew", .description = "A plain, well-practised cut."},
                .special = {.name = "Bellringer",
                            .description = "Both hands, all the way from the heels.",
                            .power = 18},
                .energy_cost = 5,
                .rider = RIDER_DRAW,
                .advice = "Adds 18, but leaves you 3 defense short. It spoils a monster's next blow.",
            },
        [ARCHETYPE_RANGER] =
            {
                .attack = {.name = "Snap Shot", .description = "An arrow, loosed from the hip."},
                .special = {.name = "Wick Splitter",
                            .description = "One slow breath, and an arrow that could trim a candle.",
                            .power = 16},
                .energy_cost = 5,
                .rider = RIDER_DELAY,
                .advice = "Adds 12 to 20, more if you are the nimbler. It delays a monster's blow.",
            },
    };
    return &moves[archetype];
}

const Perk *perk_of(Race race) {
    static const Perk perks[RACE_COUNT] = {
        [RACE_DWARF] = {"Second wind", "Once a fight, on falling to a third of your life, you regain a fifth of it."},
        [RACE_ELF] = {"Long life", "No trick at all: an elf simply has the most life."},
        [RACE_HALFLING] = {"Light feet", "You slip aside from about three blows in ten."},
        [RACE_ORC] = {"Fury", "Once you are down to a third of your life, your specials cost nothing."},
    };
    return &perks[race];
}
