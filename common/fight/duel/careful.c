#include "common/fight/duel/careful.h"

#include "common/fight/duel/duel.h"
#include "common/fight/duel/foresight.h"

#include <stddef.h>

// The heaviest of the heavy blows that are next due in this round, or NULL.
static const Threat *heaviest_in(const Prospect *prospect, int round) {
    const Threat *heaviest = NULL;
    for (const Threat *threat = prospect->threats.list; threat < prospect->threats.list + prospect->threats.count;
         threat++) {
        if (threat->round_count > 0 && threat->rounds[0] == round &&
            blow_is_heavy(threat->damage, prospect->max_life) && (!heaviest || threat->damage > heaviest->damage)) {
            heaviest = threat;
        }
    }
    return heaviest;
}

Choice careful_choice(const Prospect *prospect) {
    const Threat *due = heaviest_in(prospect, 0);
    if (due && prospect->can_parry) {
        return (Choice){.action = ACTION_PARRY, .target = due->monster, .is_aimed = true};
    }
    const Threat *weakest = prospect->threats.list;
    for (int i = 1; i < prospect->threats.count; i++) {
        weakest = prospect->threats.list[i].life < weakest->life ? &prospect->threats.list[i] : weakest;
    }
    int kept = heaviest_in(prospect, 1) ? PARRY_COST : 0;
    bool is_special = prospect->can_pay_for_special && prospect->energy - prospect->special_cost >= kept;
    return (Choice){
        .action = is_special ? ACTION_SPECIAL : ACTION_ATTACK, .target = weakest->monster, .is_aimed = true};
}

Choice careful_choice_in(const Duel *duel, SeatId seat) {
    const Duelist *trainer = duel_member(duel, duel_front(duel, seat));
    return careful_choice(&(Prospect){.max_life = trainer->fighter.max_life,
                                      .energy = duelist_energy(trainer),
                                      .can_pay_for_special = duelist_can_pay_for_special(trainer),
                                      .special_cost = special_moves_of(trainer)->special_cost(trainer),
                                      .can_parry = !trainer->has_parried && duelist_energy(trainer) >= PARRY_COST,
                                      .threats = duel_threats(duel, engine_other_seat(seat))});
}

bool careful_fight_out(Duel *duel, SeatId seat) {
    while (duel->verdict == VERDICT_OPEN) {
        duel_play_round(duel, seat, careful_choice_in(duel, seat));
    }
    return duel->verdict == verdict_for_winner(engine_team_of(seat));
}
