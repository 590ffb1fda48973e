#include "common/fight/duel/foresight.h"

#include "common/fight/duel/exchange.h"
#include "common/fight/duel/group.h"
#include "common/fight/duel/turns.h"

static Exchange imagine(Duelist striker, Duelist struck, Action action, Stance stance) {
    struck.stance = stance;
    return exchange_play(&striker, &struck, action, (Dodges){0});
}

static Threat threat_of(const Duel *duel, ContenderId id) {
    Duelist monster = *duel_member(duel, id);
    Threat threat = {.monster = id,
                     .target = duel_prey_of(duel, id),
                     .life = monster.monster.life,
                     .blows = duel_is_group(duel) ? group_size(duel) : 0,
                     .leads = monster.leads,
                     .spur = monster.rhythm.spur,
                     .spur_life = monster.rhythm.spur == SPUR_WOUNDED ? monster.monster.max_life / 2 : 0};
    const Duelist *prey = duel_member(duel, threat.target);
    threat.damage = imagine(monster, *prey, ACTION_ATTACK, STANCE_NONE).wound.loss;
    monster.is_drawn = false;
    threat.later_damage = imagine(monster, *prey, ACTION_ATTACK, STANCE_NONE).wound.loss;
    // Its next blow may lie beyond the rounds that are shown, but no further than this.
    int horizon = FORESIGHT_ROUNDS + monster.rhythm.waits + PACE_ROUNDS_MAX;
    for (int round = 0; round < (threat.round_count > 0 ? FORESIGHT_ROUNDS : horizon); round++) {
        if (rhythm_is_due(&monster.rhythm)) {
            threat.rounds[threat.round_count++] = round;
        }
        rhythm_advance(&monster.rhythm);
    }
    return threat;
}

Threats duel_threats(const Duel *duel, SeatId seat) {
    Threats threats;
    threats.count = 0;
    for (ContenderId id = {seat, 0}; id.slot < MONSTER_GROUP_MAX && duel->verdict == VERDICT_OPEN; id.slot++) {
        if (duel_has_monsters(duel, seat) && duel_takes_part(duel, id)) {
            threats.list[threats.count++] = threat_of(duel, id);
        }
    }
    return threats;
}

static Forecast forecast_strike(Duelist striker, Duelist struck, Action action) {
    int energy = duelist_energy(&striker);
    struck.stance = STANCE_NONE;
    Exchange exchange = exchange_play(&striker, &struck, action, (Dodges){0});
    return (Forecast){.cost = exchange.cost,
                      .heals = exchange.drained,
                      .has_damage = true,
                      .damage_least = exchange.wound.loss,
                      .damage_most = exchange.wound.loss,
                      .restores = duelist_energy(&striker) + exchange.cost - energy,
                      .fells = duelist_life(&struck) == FALLEN};
}

static void add_stances(Forecast *forecast, Duelist own, Duelist foe, Choice choice) {
    if (choice.action == ACTION_SPECIAL) {
        forecast->damage_if_braced = imagine(own, foe, ACTION_SPECIAL, STANCE_BRACE).wound.loss;
    } else {
        forecast->loss_if_pressed = imagine(own, foe, ACTION_ATTACK, STANCE_PRESS).answer.loss;
    }
    foe.stance = STANCE_NONE;
    bool could_pay = duelist_can_pay_for_special(&foe);
    exchange_play(&own, &foe, choice.action, (Dodges){0}); // which may leave an opening, or make an orc furious
    if (choice.stance == STANCE_PRESS) {
        forecast->answers = PRESS_DAMAGE;
    } else if (choice.stance == STANCE_BRACE && (could_pay || duelist_can_pay_for_special(&foe))) {
        forecast->stops = imagine(foe, own, ACTION_SPECIAL, STANCE_NONE).wound.loss -
                          imagine(foe, own, ACTION_SPECIAL, STANCE_BRACE).wound.loss;
    }
}

// A rider is forecast only where it would do something.
static void add_round(Forecast *forecast, Duel duel, Choice choice) {
    Happenings happenings;
    happenings.count = 0;
    duel.is_luckless = true;
    turn_of_trainer(&duel, choice, &happenings);
    turn_of_monsters(&duel, choice.target.seat, &happenings);
    for (const Happening *told = happenings.list; told < happenings.list + happenings.count; told++) {
        if (told->kind == HAPPENED_DAMAGE && told->target.seat == choice.actor.seat) {
            forecast->suffers += told->amount;
        } else if (told->kind == HAPPENED_DAMAGE && told->target.slot != choice.target.slot) {
            forecast->rider = RIDER_SPLASH;
            forecast->splash = told->amount;
        } else if (told->kind == HAPPENED_DRAIN) {
            forecast->rider = RIDER_MEND;
            forecast->heals = told->amount;
        } else if (told->kind == HAPPENED_DRAW || told->kind == HAPPENED_DELAY) {
            forecast->rider = told->kind == HAPPENED_DRAW ? RIDER_DRAW : RIDER_DELAY;
        }
    }
}

Forecast duel_forecast(const Duel *duel, Choice choice) {
    if (choice.action == ACTION_AUTO || choice.action == ACTION_FORFEIT) {
        return (Forecast){0};
    }
    const Duelist *own = duel_member(duel, choice.actor);
    const Duelist *foe = duel_member(duel, choice.target);
    Forecast forecast = choice.action == ACTION_PARRY
                            ? (Forecast){.cost = PARRY_COST, .stops = threat_of(duel, choice.target).damage}
                            : forecast_strike(*own, *foe, choice.action);
    if (foe->is_monster) {
        add_round(&forecast, *duel, choice);
    } else {
        add_stances(&forecast, *own, *foe, choice);
    }
    return forecast;
}

// What the choice itself does, as if it came first.
static Forecast forecast_order(Duel duel, Choice choice) {
    if (choice.action != ACTION_HELP) {
        return duel_forecast(&duel, choice);
    }
    int life = duelist_life(duel_member(&duel, choice.actor));
    turn_of_trainer(&duel, choice, NULL);
    return (Forecast){.cost = life - duelist_life(duel_member(&duel, choice.actor)),
                      .heals = duelist_life(duel_member(&duel, choice.target))};
}

Forecast group_forecast(const Duel *duel, Choice choice) {
    if (choice.action == ACTION_AUTO || choice.action == ACTION_FORFEIT) {
        return (Forecast){0};
    }
    Forecast forecast = forecast_order(*duel, choice);
    Duel ahead = *duel;
    Happenings happenings;
    happenings.count = 0;
    ahead.is_luckless = true;
    group_choose(&ahead, choice.actor.slot, choice);
    group_play_round(&ahead, &happenings);
    forecast.suffers = 0;
    for (const Happening *told = happenings.list; told < happenings.list + happenings.count; told++) {
        if (told->kind == HAPPENED_DAMAGE && told->target.seat == SEAT_FIRST) {
            *(told->target.slot == choice.actor.slot ? &forecast.suffers : &forecast.allies_suffer) += told->amount;
        }
    }
    return forecast;
}
