#include "common/fight/duel/instinct.h"

#include "common/fight/duel/exchange.h"

#include <math.h>

// In points of life, as is each point of energy.
enum { FALL_WORTH = -12, OPENING_WORTH = -4 };

static double least(double a, double b) {
    return a < b ? a : b;
}

static double most(double a, double b) {
    return a > b ? a : b;
}

Mix guess_solve(Guess guess) {
    double attack_floor = least(guess.attack_braced, guess.attack_pressed);
    double special_floor = least(guess.special_braced, guess.special_pressed);
    double brace_ceiling = most(guess.attack_braced, guess.special_braced);
    double press_ceiling = most(guess.attack_pressed, guess.special_pressed);
    double assured = most(attack_floor, special_floor);
    if (assured >= least(brace_ceiling, press_ceiling)) { // neither gains by hiding its choice
        return (Mix){.special = special_floor > attack_floor, .brace = brace_ceiling < press_ceiling, .gain = assured};
    }
    // Each mixes so that the other's two moves do equally well.
    double attack_swing = guess.attack_braced - guess.attack_pressed;
    double swing = attack_swing + guess.special_pressed - guess.special_braced;
    double brace = (guess.special_pressed - guess.attack_pressed) / swing;
    return (Mix){.special = attack_swing / swing, .brace = brace, .gain = guess.attack_pressed + brace * attack_swing};
}

static int worth_of(const Duelist *trainer) {
    const Fighter *fighter = &trainer->fighter;
    if (fighter->life == FALLEN) {
        return FALL_WORTH;
    }
    bool has_wind = fighter->race == RACE_DWARF && !trainer->has_rallied;
    int energy = special_moves_of(trainer)->special_cost(trainer) == 0 ? ENERGY_MAX : fighter->energy;
    return fighter->life + energy + (has_wind ? fighter->max_life * RALLY_PERCENT / 100 : 0) +
           (trainer->is_open ? OPENING_WORTH : 0);
}

static double gain_from(Duelist striker, Duelist struck, Action action, Stance stance) {
    struck.stance = stance;
    exchange_play(&striker, &struck, action, (Dodges){0});
    return worth_of(&striker) - worth_of(&struck);
}

static Mix mix_for(const Duelist *striker, const Duelist *struck) {
    if (!duelist_can_pay_for_special(striker)) {
        return (Mix){0}; // it must attack, and be pressed
    }
    return guess_solve((Guess){gain_from(*striker, *struck, ACTION_ATTACK, STANCE_BRACE),
                               gain_from(*striker, *struck, ACTION_ATTACK, STANCE_PRESS),
                               gain_from(*striker, *struck, ACTION_SPECIAL, STANCE_BRACE),
                               gain_from(*striker, *struck, ACTION_SPECIAL, STANCE_PRESS)});
}

static bool draw(double share, Rng *rng) {
    return rng_percent(rng, (int)lround(100 * share));
}

Choice instinct_choice(const Duelist *own, const Duelist *foe, Rng *rng) {
    Mix now = mix_for(own, foe);
    Choice choice = {.action = draw(now.special, rng) ? ACTION_SPECIAL : ACTION_ATTACK};

    // The stance is taken before the strike's outcome is known, so it is chosen for a likely one.
    Duelist own_after = *own;
    Duelist foe_after = *foe;
    foe_after.stance = draw(now.brace, rng) ? STANCE_BRACE : STANCE_PRESS;
    exchange_play(&own_after, &foe_after, choice.action, (Dodges){0});
    bool goes_on = duelist_life(&own_after) != FALLEN && duelist_life(&foe_after) != FALLEN;
    Mix next = goes_on ? mix_for(&foe_after, &own_after) : mix_for(foe, own);
    choice.stance = draw(next.brace, rng) ? STANCE_BRACE : STANCE_PRESS;
    return choice;
}
