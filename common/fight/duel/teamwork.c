#include "common/fight/duel/teamwork.h"

#include "common/fight/duel/careful.h"
#include "common/fight/duel/exchange.h"
#include "common/fight/duel/group.h"

enum { NOBODY = -1, HELPER_LEAST_PERCENT = 20 };

static int orders_to(const Duel *duel, Action action, int slot) {
    int count = 0;
    for (int trainer = 0; trainer < group_size(duel); trainer++) {
        const Duelist *ally = duel_member(duel, group_trainer(trainer));
        count += ally->has_order && ally->order.action == action && ally->order.slot == slot;
    }
    return count;
}

// A monster's life once the strikes that are already ordered have landed.
static int life_left(const Duel *duel, int slot) {
    Duelist monster = *duel_member(duel, group_monster(slot));
    for (int trainer = 0; trainer < group_size(duel); trainer++) {
        Duelist ally = *duel_member(duel, group_trainer(trainer));
        bool strikes = ally.order.action == ACTION_ATTACK || ally.order.action == ACTION_SPECIAL;
        if (ally.has_order && strikes && ally.order.slot == slot) {
            exchange_play(&ally, &monster, ally.order.action, (Dodges){0});
        }
    }
    return duelist_life(&monster);
}

// The monster with the heaviest blows that are due in so many rounds and are worth a parry.
static int most_dangerous(const Duel *duel, int rounds_ahead) {
    int worst = NOBODY;
    for (int slot = 0; slot < MONSTER_GROUP_MAX; slot++) {
        const Duelist *monster = duel_member(duel, group_monster(slot));
        Rhythm rhythm = monster->rhythm;
        for (int round = 0; round < rounds_ahead; round++) {
            rhythm_advance(&rhythm);
        }
        if (!duel_takes_part(duel, group_monster(slot)) || !rhythm_is_due(&rhythm) || life_left(duel, slot) == FALLEN) {
            continue;
        }
        const Fighter *prey = &duel_member(duel, duel_prey_of(duel, group_monster(slot)))->fighter;
        bool is_heavy = blow_is_heavy(monster->monster.strength - prey->defense, prey->max_life);
        if (is_heavy &&
            (worst == NOBODY || monster->bite_percent > duel_member(duel, group_monster(worst))->bite_percent)) {
            worst = slot;
        }
    }
    return worst;
}

static int unhelped_friend(const Duel *duel) {
    for (int slot = 0; slot < group_size(duel); slot++) {
        if (!duel_stands(duel, group_trainer(slot)) && orders_to(duel, ACTION_HELP, slot) == 0) {
            return slot;
        }
    }
    return NOBODY;
}

static int weakest_monster(const Duel *duel) {
    int weakest = duel->parties[SEAT_SECOND].front;
    int least = FALLEN;
    for (int slot = 0; slot < MONSTER_GROUP_MAX; slot++) {
        int life = duel_takes_part(duel, group_monster(slot)) ? life_left(duel, slot) : FALLEN;
        if (life != FALLEN && (least == FALLEN || life < least)) {
            weakest = slot;
            least = life;
        }
    }
    return weakest;
}

Choice teamwork_choice(const Duel *duel, int trainer) {
    const Duelist *own = duel_member(duel, group_trainer(trainer));
    int due = own->has_parried || duelist_energy(own) < PARRY_COST ? NOBODY : most_dangerous(duel, 0);
    if (due != NOBODY) {
        return (Choice){.action = ACTION_PARRY, .target = group_monster(due), .is_aimed = true};
    }
    int fallen = unhelped_friend(duel);
    if (fallen != NOBODY && duelist_life(own) > 1 && duelist_life_percent(own) >= HELPER_LEAST_PERCENT) {
        return (Choice){.action = ACTION_HELP, .target = group_trainer(fallen)};
    }
    int kept = most_dangerous(duel, 1) == NOBODY ? 0 : PARRY_COST;
    bool is_special = duelist_energy(own) - special_moves_of(own)->special_cost(own) >= kept;
    return (Choice){.action = is_special ? ACTION_SPECIAL : ACTION_ATTACK,
                    .target = group_monster(weakest_monster(duel)),
                    .is_aimed = true};
}

void teamwork_play_round(Duel *duel) {
    for (int trainer = 0; trainer < group_size(duel); trainer++) {
        if (group_awaits(duel, trainer)) {
            group_choose(duel, trainer, teamwork_choice(duel, trainer));
        }
    }
    group_play_round(duel, NULL);
}

bool teamwork_fight_out(Duel *duel) {
    while (duel->verdict == VERDICT_OPEN) {
        teamwork_play_round(duel);
    }
    return duel->verdict == VERDICT_FIRST_WON;
}
