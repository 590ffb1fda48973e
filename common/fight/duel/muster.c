#include "common/fight/duel/muster.h"

#include "common/base/number.h"
#include "common/fight/duel/duel.h"
#include "common/fight/duel/prey.h"
#include "common/fight/duel/teamwork.h"
#include "common/fight/duel/ward.h"

// A monster's life for each trainer, by their number, as a share of what it has against one. It grows because one
// warrior or ranger blunts the blows that are meant for all.
static const int LIFE_PERCENT[PLACES_MAX + 1] = {[2] = 100, [3] = 105, [4] = 110};

static Fighter even_out(Duel *duel) {
    DuelParty *trainers = &duel->parties[SEAT_FIRST];
    Fighter weakest = trainers->members[0].fighter;
    for (const Duelist *member = trainers->members; member < trainers->members + trainers->count; member++) {
        weakest = member->fighter.strength < weakest.strength ? member->fighter : weakest;
    }
    for (Duelist *member = trainers->members; member < trainers->members + trainers->count; member++) {
        member->fighter.strength =
            int_min(member->fighter.strength, divide_up(weakest.strength * VETERAN_PERCENT, 100));
    }
    return weakest;
}

static Duel softened(Duel duel, int percent) {
    const Fighter *trainer = &duel_member(&duel, group_trainer(0))->fighter;
    int most_life = monster_life_for(MONSTER_BLOWS_MAX * 2, trainer) * group_size(&duel);
    for (int slot = 0; slot < duel.parties[SEAT_SECOND].count; slot++) {
        Duelist *duelist = &duel.parties[SEAT_SECOND].members[slot];
        duelist->bite_percent = duelist->bite_percent * percent / 100;
        duelist->monster.life = duelist->monster.max_life =
            ward_life(int_min(duelist->monster.life, most_life), percent);
        prey_set(&duel, slot, duelist->prey);
    }
    return duel;
}

static bool yields_to_teamwork(Duel duel) {
    duel.is_luckless = true;
    return teamwork_fight_out(&duel);
}

static void soften(Duel *duel) {
    int percent = WARD_FIRST_PERCENT;
    while (percent > 0 && !yields_to_teamwork(softened(*duel, percent))) {
        percent -= WARD_STEP_PERCENT;
    }
    *duel = softened(*duel, percent);
    duel->is_warded = true;
}

void muster_monsters(Duel *duel, const MonsterGroup *monsters, bool is_warded) {
    Fighter weakest = even_out(duel);
    int size = group_size(duel);
    duel->is_together = monsters->is_together;
    for (int slot = 0; slot < monsters->count; slot++) {
        const MonsterPart *part = &monsters->parts[slot];
        Monster monster = monster_facing(monsters->kinds[slot], part, &weakest);
        monster.life = monster.max_life = monster.life * size * LIFE_PERCENT[size] / 100;
        Duelist duelist = duelist_of_monster(monster, part);
        duelist.bite_percent = monster_bite_percent(monsters->kinds[slot], part, &weakest);
        duel_add_duelist(duel, SEAT_SECOND, duelist);
        prey_set(duel, slot, slot % size);
    }
    if (is_warded) {
        soften(duel);
    }
}
