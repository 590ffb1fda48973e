#include "common/fight/duel/exchange.h"

#include "common/base/number.h"

static Wound land(Duelist *struck, int loss, bool is_dodged) {
    Wound wound = is_dodged ? (Wound){.is_dodged = true} : basic_moves_of(struck)->suffer(struck, loss);
    struck->is_open = false;
    return wound;
}

static void play_attack(Exchange *exchange, Duelist *striker, Duelist *struck, Dodges dodges) {
    int loss = basic_moves_of(struck)->loss_from(struck, basic_moves_of(striker)->attack(striker));
    if (striker->is_drawn) {
        loss = int_max(1, loss * DRAWN_PERCENT / 100);
    }
    exchange->wound = land(struck, loss * (1 + striker->extra_blows), dodges.of_blow);
    exchange->is_read = exchange->stance == STANCE_PRESS && duelist_life(struck) != FALLEN;
    if (exchange->is_read) {
        exchange->answer = land(striker, PRESS_DAMAGE, dodges.of_answer);
    }
}

static void play_special(Exchange *exchange, Duelist *striker, Duelist *struck, Dodges dodges) {
    const SpecialMoves *specials = special_moves_of(striker);
    exchange->cost = specials->special_cost(striker);
    exchange->is_read = exchange->stance == STANCE_BRACE;
    Blow blow = specials->special(striker, duelist_dexterity(struck));
    blow.power /= exchange->is_read ? BRACED_POWER_DIVISOR : 1;
    exchange->wound = land(struck, basic_moves_of(struck)->loss_from(struck, blow), dodges.of_blow);
    if (special_moves_of(struck)) {
        exchange->drained = specials->follow_through(striker, !exchange->is_read && !dodges.of_blow);
    }
}

Exchange exchange_play(Duelist *striker, Duelist *struck, Action action, Dodges dodges) {
    Exchange exchange = {.stance = struck->stance};
    struck->stance = STANCE_NONE;
    (action == ACTION_SPECIAL ? play_special : play_attack)(&exchange, striker, struck, dodges);
    return exchange;
}
