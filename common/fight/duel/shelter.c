#include "common/fight/duel/shelter.h"

#include "common/fight/duel/careful.h"
#include "common/fight/duel/duel.h"

static bool keeps_a_win(Duel duel, SeatId seat, Choice choice) {
    duel_play_round(&duel, seat, choice);
    Duel careful = duel;
    return careful_fight_out(&careful, seat) || duel_play_out(&duel, seat);
}

Choice shelter_choice(const Duel *duel, SeatId seat) {
    Duel trial = *duel;
    trial.is_luckless = true;
    trial.is_warded = false; // so that `auto` strikes blindly in it
    trial.parties[seat].is_auto = false;
    Choice by_rule = careful_choice_in(duel, seat);
    if (keeps_a_win(trial, seat, by_rule)) {
        return by_rule;
    }
    Choices choices = duel_choices(&trial, seat);
    for (int i = 0; i < choices.count && choices.list[i].action != ACTION_AUTO; i++) {
        if (keeps_a_win(trial, seat, choices.list[i])) {
            return choices.list[i];
        }
    }
    return by_rule;
}
