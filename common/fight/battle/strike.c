#include "common/fight/battle/strike.h"

#include "common/base/number.h"
#include "common/fight/battle/effects.h"

enum { BRISTLE_SHARE = 8 };

static const int status_durations[STATUS_COUNT] = {[STATUS_BURN] = 3, [STATUS_CONFUSION] = 3, [STATUS_PARALYSIS] = 1};

static bool is_attacking(const Round *round, SeatId seat) {
    Action action = round->seats[seat].action;
    return action == ACTION_ATTACK || action == ACTION_SPECIAL || action == ACTION_HOLD_BACK || action == ACTION_SLIP;
}

static int order_of(const Round *round, SeatId seat) {
    const Species *species = species_of(round, seat);
    return is_attacking(round, seat) ? strike_order(species, round->seats[seat].action == ACTION_SPECIAL)
                                     : species->speed;
}

SeatId strike_first_seat(const Round *round) {
    int first = order_of(round, SEAT_FIRST);
    int second = order_of(round, SEAT_SECOND);
    if (first == second) {
        return round->dice.strikes_first;
    }
    return first > second ? SEAT_FIRST : SEAT_SECOND;
}

// Whether a creature that is about to act really does.
static bool is_able(Round *round, SeatId seat) {
    if (is_up(round, seat) && round->seats[seat].in_force[STATUS_PARALYSIS]) {
        tell(round, seat, (Happening){.kind = HAPPENED_STUCK});
        return false;
    }
    return is_up(round, seat);
}

void strike_defend(Round *round, SeatId seat) {
    if (round->seats[seat].action == ACTION_DEFEND && is_able(round, seat)) {
        round->seats[seat].exposure.is_defending = true;
        tell(round, seat, (Happening){.kind = HAPPENED_DEFEND});
    }
}

// Reports an attack that the seat's creature makes or misses.
static void tell_attack(Round *round, SeatId seat, Happening happening) {
    tell_between(round, seat, engine_other_seat(seat), seat, happening);
}

// Reports a dart or a heave, but only when it has changed who strikes first.
static void tell_of_order(Round *round, SeatId seat) {
    SeatId other = engine_other_seat(seat);
    Effect effect = species_attack(species_of(round, seat), round->seats[seat].action == ACTION_SPECIAL)->effect;
    int lead = species_of(round, seat)->speed - species_of(round, other)->speed;
    int order_lead = order_of(round, seat) - order_of(round, other);
    bool has_mattered = effect == EFFECT_DART ? lead <= 0 && order_lead > 0 : lead >= 0 && order_lead < 0;
    if ((effect == EFFECT_DART || effect == EFFECT_HEAVE) && has_mattered && is_attacking(round, other)) {
        tell(round, seat, (Happening){.kind = HAPPENED_EFFECT, .effect = effect});
    }
}

// Announces the attack and pays for a special. True if it is the special that is made.
static bool announce_attack(Round *round, SeatId seat) {
    Action action = round->seats[seat].action;
    if (action == ACTION_SPECIAL) {
        Creature *creature = &active_of(round, seat)->creature;
        int cost = special_cost(max_hp_of(round, seat), species_of(round, seat)->trait);
        if (creature->hp > cost) {
            creature->hp -= cost;
            tell_attack(round, seat, (Happening){.kind = HAPPENED_SPECIAL, .amount = cost});
            return true;
        }
        tell(round, seat, (Happening){.kind = HAPPENED_TIRED});
    }
    tell_attack(round, seat, (Happening){.kind = action == ACTION_HOLD_BACK ? HAPPENED_HOLD_BACK : HAPPENED_ATTACK});
    return false;
}

static void tell_what_shaped(Round *round, SeatId seat, Effect effect, const Hit *hit) {
    SeatId target = engine_other_seat(seat);
    if (hit->trait_boosted) {
        tell(round, seat, (Happening){.kind = HAPPENED_TRAIT, .trait = species_of(round, seat)->trait});
    }
    if (hit->effect_boosted) {
        tell(round, seat, (Happening){.kind = HAPPENED_EFFECT, .effect = effect});
    }
    if (hit->is_padded) {
        tell(round, target, (Happening){.kind = HAPPENED_TRAIT, .trait = TRAIT_PADDED});
    }
    if (hit->is_sheltered) {
        tell(round, target, (Happening){.kind = HAPPENED_EFFECT_END, .effect = EFFECT_AWNING});
    }
}

static void suffer_special(Round *round, SeatId target) {
    BattleCreature *member = active_of(round, target);
    Status status = round->content->chart.inflicts[species_of(round, engine_other_seat(target))->types[0]];
    if (is_up(round, target) && !member->has_had[status]) {
        member->has_had[status] = true;
        member->status_rounds[status] = status_durations[status];
        tell_suffered(round, target, (Happening){.kind = HAPPENED_STATUS, .status = status});
    }
}

static void land_hit(Round *round, SeatId seat, bool is_special) {
    SeatId target = engine_other_seat(seat);
    Effect effect = species_attack(species_of(round, seat), is_special)->effect;
    Hit hit = battle_hit(round->battle, round->content, (Strike){seat, is_special, round->seats[target].exposure},
                         round->dice.rolls[seat]);
    if (round->seats[seat].action == ACTION_HOLD_BACK) {
        hit.damage = int_min(hit.damage, active_of(round, target)->creature.hp - 1);
    }
    tell_what_shaped(round, seat, effect, &hit);
    party_of(round, target)->has_awning = false;
    round->seats[seat].has_hit = true;
    int lost = round_deal_blow(round, target,
                               (Happening){.kind = HAPPENED_DAMAGE,
                                           .amount = hit.damage,
                                           .advantage = hit.advantage,
                                           .defended = hit.is_defended,
                                           .is_glancing = hit.is_glancing});
    if (is_special) {
        suffer_special(round, target);
    }
    effects_follow_hit(round, seat, effect, hit.damage, lost);
    if (is_special && species_of(round, target)->trait == TRAIT_GRUDGE) {
        round_set_glow(round, target, target, party_of(round, target)->stint.glow + 1,
                       (Happening){.trait = TRAIT_GRUDGE});
    }
}

void strike_attack(Round *round, SeatId seat) {
    SeatId target = engine_other_seat(seat);
    if (!is_attacking(round, seat) || !is_up(round, target) || !is_able(round, seat)) {
        return;
    }
    if (round->happenings) {
        tell_of_order(round, seat);
    }
    bool is_special = announce_attack(round, seat);
    bool misses = round->seats[seat].in_force[STATUS_CONFUSION] && round->dice.confusion_spoils[seat];
    bool is_defended = round->seats[target].exposure.is_defending;
    if (misses) {
        tell_attack(round, seat, (Happening){.kind = HAPPENED_MISS});
    } else if (is_special && is_defended) {
        tell_suffered(round, target, (Happening){.kind = HAPPENED_BLOCK});
    } else {
        land_hit(round, seat, is_special);
    }
    round->seats[seat].has_attacked = party_of(round, seat)->stint.has_attacked = true;
    if (!misses && is_defended && is_up(round, target) && species_of(round, target)->trait == TRAIT_BRISTLE) {
        round_hurt(round, target, seat,
                   (Happening){.kind = HAPPENED_DAMAGE,
                               .trait = TRAIT_BRISTLE,
                               .amount = divide_up(max_hp_of(round, seat), BRISTLE_SHARE)});
    }
}
