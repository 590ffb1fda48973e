#include "tests/support/ring.h"

#include <string.h>

Ring ring;
Fighter *const first = &ring.duel.parties[SEAT_FIRST].members[0].fighter;
Fighter *const second = &ring.duel.parties[SEAT_SECOND].members[0].fighter;

Duelist trainer_of(Race race, Archetype archetype, int dexterity) {
    return duelist_of_fighter((Fighter){.race = race,
                                        .archetype = archetype,
                                        .max_life = 60,
                                        .strength = 20,
                                        .defense = 10,
                                        .dexterity = dexterity,
                                        .energy = 10});
}

Duelist monster_of(int life, int strength) {
    return duelist_of_monster((Monster){.life = life, .max_life = life, .strength = strength}, &(MonsterPart){0});
}

void enlist(Duelist own, Duelist foe, int foes) {
    memset(&ring, 0, sizeof ring);
    ring.duel.rng = rng_from_seed(1);
    duel_add_duelist(&ring.duel, SEAT_FIRST, own);
    for (int i = 0; i < foes; i++) {
        duel_add_duelist(&ring.duel, SEAT_SECOND, foe);
    }
}

void square_up(Archetype archetype, Race foe) {
    enlist(trainer_of(RACE_ELF, archetype, 31), trainer_of(foe, ARCHETYPE_MAGE, 30), 1);
    duel_begin(&ring.duel, &ring.last);
}

void face(Duelist monster, int count, bool is_together) {
    enlist(trainer_of(RACE_ELF, ARCHETYPE_MAGE, 1), monster, count);
    ring.duel.is_together = is_together;
    duel_begin(&ring.duel, &ring.last);
}

void play(Choice choice) {
    ring.last.count = 0;
    assert_int_equal(duel_choose(&ring.duel, ring.duel.striker, choice), REFUSAL_NONE);
    assert_true(duel_step(&ring.duel, &ring.last));
}

int foe_life(int slot) {
    return duelist_life(&ring.duel.parties[SEAT_SECOND].members[slot]);
}

void check_refused(SeatId seat, Choice choice, Refusal refusal) {
    unsigned char before[sizeof(Duel)];
    memcpy(before, &ring.duel, sizeof before);
    assert_int_equal(duel_choose(&ring.duel, seat, choice), refusal);
    assert_false(duel_step(&ring.duel, &ring.last));
    assert_memory_equal(&ring.duel, before, sizeof before);
}
