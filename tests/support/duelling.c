#include "tests/support/duelling.h"

#include "common/base/number.h"
#include "common/fight/duel/careful.h"
#include "common/fight/match.h"
#include "tests/support/solved_duel.h"

#include <math.h>

static Fighter roll_pairing(int pairing, int level, Rng *rng) {
    return fighter_at_level((Race)(pairing / ARCHETYPE_COUNT), (Archetype)(pairing % ARCHETYPE_COUNT), level, rng);
}

static Duel fought(Fighter first, Duelist second, Rng *rng) {
    Duel duel = {.rng = rng_split(rng)};
    duel_add_duelist(&duel, SEAT_FIRST, duelist_of_fighter(first));
    duel_add_duelist(&duel, SEAT_SECOND, second);
    duel_fight_out(&duel);
    return duel;
}

static Duel duel_between(int first, int first_level, int second, int second_level, Rng *rng) {
    Fighter fighter = roll_pairing(first, first_level, rng);
    return fought(fighter, duelist_of_fighter(roll_pairing(second, second_level, rng)), rng);
}

DuelFigures measure_duels(int level, int duels_each) {
    DuelFigures figures = {.lowest_percent = 100};
    Rng rng = rng_from_seed((uint64_t)level);
    int higher = int_min(level + LEVEL_LEAD, FIGHTER_LEVEL_MAX);
    double share = 100.0 / ((PAIRINGS - 1) * duels_each);
    for (int own = 0; own < PAIRINGS; own++) {
        double *percent = &figures.pairing_percent[own];
        for (int i = 0; i < (PAIRINGS - 1) * duels_each; i++) {
            int other = (own + 1 + i % (PAIRINGS - 1)) % PAIRINGS;
            Duel even = duel_between(own, level, other, level, &rng);
            Duel uneven = duel_between(own, higher, other, higher - LEVEL_LEAD, &rng);
            *percent += even.verdict == VERDICT_FIRST_WON ? share : 0;
            figures.short_percent += even.strikes <= SHORT_DUEL_STRIKES ? share / PAIRINGS : 0;
            figures.lead_percent += uneven.verdict == VERDICT_FIRST_WON ? share / PAIRINGS : 0;
        }
        figures.lowest_percent = *percent < figures.lowest_percent ? *percent : figures.lowest_percent;
        figures.highest_percent = *percent > figures.highest_percent ? *percent : figures.highest_percent;
    }
    return figures;
}

bool duels_are_balanced(const DuelFigures *figures) {
    return figures->lowest_percent >= 35 && figures->highest_percent <= 65 && figures->lead_percent >= 80 &&
           figures->short_percent >= 95;
}

static Fighter rated_pairing(int pairing) {
    return fighter_of_average_rolls((Race)(pairing / ARCHETYPE_COUNT), (Archetype)(pairing % ARCHETYPE_COUNT),
                                    LEVELLED_FIGHTER_LEVEL);
}

RatedFigures measure_rated_duels(void) {
    enum { MEETINGS = PAIRINGS * (PAIRINGS - 1) / 2 };
    RatedFigures figures = {.lowest_percent = 100};
    double mixed_strikes = 0;
    for (int own = 0; own < PAIRINGS; own++) {
        for (int other = own + 1; other < PAIRINGS; other++) {
            SolvedDuel solved = solve_duel(rated_pairing(own), rated_pairing(other));
            figures.pairing_percent[own] += 100 * solved.first_wins / (PAIRINGS - 1);
            figures.pairing_percent[other] += 100 * (1 - solved.first_wins) / (PAIRINGS - 1);
            figures.strikes += solved.strikes / MEETINGS;
            figures.positions += solved.positions;
            mixed_strikes += solved.mixed_strikes / MEETINGS;
        }
        figures.lowest_percent = fmin(figures.lowest_percent, figures.pairing_percent[own]);
        figures.highest_percent = fmax(figures.highest_percent, figures.pairing_percent[own]);
    }
    figures.mixed_percent = 100 * mixed_strikes / figures.strikes;
    return figures;
}

static Choice habitual_choice(Habit habit, const Duelist *own, Rng *rng) {
    static const Stance stances[HABIT_COUNT] = {
        [HABIT_ALWAYS_BRACE] = STANCE_BRACE, [HABIT_ALWAYS_PRESS] = STANCE_PRESS};
    bool is_special = duelist_can_pay_for_special(own) && (habit != HABIT_COIN || rng_coin(rng));
    Choice choice = {.action = is_special ? ACTION_SPECIAL : ACTION_ATTACK, .stance = stances[habit]};
    if (habit == HABIT_COIN) {
        choice.stance = rng_coin(rng) ? STANCE_BRACE : STANCE_PRESS;
    }
    return choice;
}

double percent_against_habit(Habit habit, int duels_each) {
    Rng rng = rng_from_seed(habit);
    int wins = 0;
    for (int i = 0; i < PAIRINGS * duels_each; i++) {
        Duel duel = {.rng = rng_split(&rng), .parties[SEAT_FIRST].is_auto = true};
        duel_add_duelist(&duel, SEAT_FIRST, duelist_of_fighter(rated_pairing(i % PAIRINGS)));
        duel_add_duelist(&duel, SEAT_SECOND, duelist_of_fighter(rated_pairing(i % PAIRINGS)));
        duel_begin(&duel, NULL);
        while (duel.verdict == VERDICT_OPEN) {
            if (!duel_step(&duel, NULL)) {
                duel_choose(&duel, SEAT_SECOND, habitual_choice(habit, &duel.parties[SEAT_SECOND].members[0], &rng));
            }
        }
        wins += duel.verdict == VERDICT_FIRST_WON;
    }
    return 100.0 * wins / (PAIRINGS * duels_each);
}

MonsterFigures measure_encounter(const Encounter *encounter, int level, bool is_warded, int fights_each) {
    MonsterFigures figures = {0};
    Rng rng = rng_from_seed((uint64_t)level);
    double share = 100.0 / (PAIRINGS * fights_each);
    for (int pairing = 0; pairing < PAIRINGS; pairing++) {
        Line line = {0};
        for (int i = 0; i < fights_each; i++) {
            Duel duel = encounter_duel(encounter, roll_pairing(pairing, level, &rng), is_warded, &rng);
            Duel automatic = duel;
            figures.by_search += find_line(&duel, VERDICT_FIRST_WON, &line) ? share : 0;
            figures.most_positions = line.positions > figures.most_positions ? line.positions : figures.most_positions;
            figures.on_auto += duel_fight_out(&automatic) > 0 ? share : 0;
            figures.by_rule += careful_fight_out(&duel, SEAT_FIRST) ? share : 0;
        }
    }
    return figures;
}
