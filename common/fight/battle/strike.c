#include "common/fight/battle/strike.h"

#include "common/base/number.h"
#include "common/fight/battle/effects.h"

enum { BRISTLE_SHARE = 8 };

static const int status_durations[STATUS_COUNT] = {[STATUS_BURN] = 3, [STATUS_CONFUSION] = 3, [STATUS_PARALYSIS] = 1};

static bool is_attacking(const Round *round, SpotId spot) {
    Action action = round->spots[spot].action;
    return action == ACTION_ATTACK || action == ACTION_SPECIAL || action == ACTION_HOLD_BACK || action == ACTION_SLIP;
}

static int order_of(const Round *round, SpotId spot) {
    if (place_of(round, spot)->active >= party_of(round, spot)->count) {
        return 0; // a party of one leaves its second place empty
    }
    const Species *species = species_of(round, spot);
    return is_attacking(round, spot) ? strike_order(species, round->spots[spot].action == ACTION_SPECIAL)
                                     : species->speed;
}

static void swap_with_earlier(SpotId order[], int index) {
    SpotId spot = order[index];
    order[index] = order[index - 1];
    order[index - 1] = spot;
}

// The dice shuffle the spots, and the sort then leaves equals as they fell.
void strike_sort(const Round *round, SpotId order[static PLACES_MAX]) {
    int count = battle_spot_count(round->battle);
    int haste[PLACES_MAX];
    order[0] = round->dice.strikes_first;
    order[1] = spot_first_foe(order[0]);
    for (SpotId spot = TEAM_COUNT; spot < count; spot++) {
        order[spot] = spot;
        for (int moved = 0; moved < round->dice.cuts_in[spot_team(spot)]; moved++) {
            swap_with_earlier(order, spot - moved);
        }
    }
    for (int sorted = 0; sorted < count; sorted++) {
        haste[order[sorted]] = order_of(round, order[sorted]);
        for (int i = sorted; i > 0 && haste[order[i]] > haste[order[i - 1]]; i--) {
            swap_with_earlier(order, i);
        }
    }
}

// Whether a creature that is about to act really does.
static bool is_able(Round *round, SpotId spot) {
    if (is_up(round, spot) && round->spots[spot].in_force[STATUS_PARALYSIS]) {
        tell(round, spot, (Happening){.kind = HAPPENED_STUCK});
        return false;
    }
    return is_up(round, spot);
}

void strike_defend(Round *round, SpotId spot) {
    if (round->spots[spot].action == ACTION_DEFEND && is_able(round, spot)) {
        round->spots[spot].exposure.is_defending = true;
        tell(round, spot, (Happening){.kind = HAPPENED_DEFEND});
    }
}

// Reports an attack that the creature at the spot makes or misses.
static void tell_attack(Round *round, SpotId spot, SpotId target, Happening happening) {
    tell_between(round, spot, target, spot, happening);
}

// Reports a dart or a heave, but only when it has changed whether it strikes before its target.
static void tell_of_order(Round *round, SpotId spot, SpotId other) {
    Effect effect = species_attack(species_of(round, spot), round->spots[spot].action == ACTION_SPECIAL)->effect;
    int lead = species_of(round, spot)->speed - species_of(round, other)->speed;
    int order_lead = order_of(round, spot) - order_of(round, other);
    bool has_mattered = effect == EFFECT_DART ? lead <= 0 && order_lead > 0 : lead >= 0 && order_lead < 0;
    if ((effect == EFFECT_DART || effect == EFFECT_HEAVE) && has_mattered && is_attacking(round, other)) {
        tell(round, spot, (Happening){.kind = HAPPENED_EFFECT, .effect = effect});
    }
}

// Announces the attack and pays for a special. True if it is the special that is made.
static bool announce_attack(Round *round, SpotId spot, SpotId target) {
    Action action = round->spots[spot].action;
    if (action == ACTION_SPECIAL) {
        Creature *creature = &active_of(round, spot)->creature;
        int cost = battle_special_cost(round->battle, spot, species_of(round, spot));
        if (creature->hp > cost) {
            creature->hp -= cost;
            tell_attack(round, spot, target, (Happening){.kind = HAPPENED_SPECIAL, .amount = cost});
            return true;
        }
        tell(round, spot, (Happening){.kind = HAPPENED_TIRED});
    }
    tell_attack(round, spot, target,
                (Happening){.kind = action == ACTION_HOLD_BACK ? HAPPENED_HOLD_BACK : HAPPENED_ATTACK});
    return false;
}

static void tell_what_shaped(Round *round, SpotId spot, SpotId target, Effect effect, const Hit *hit) {
    if (hit->trait_boosted) {
        tell(
            round, spot,
            (Happening){.kind = HAPPENED_TRAIT, .trait = boosting_trait(round->battle, spot, species_of(round, spot))});
    }
    if (hit->effect_boosted) {
        tell(round, spot, (Happening){.kind = HAPPENED_EFFECT, .effect = effect});
    }
    if (hit->is_padded) {
        tell(round, target, (Happening){.kind = HAPPENED_TRAIT, .trait = TRAIT_PADDED});
    }
    if (hit->is_sheltered) {
        tell(round, target, (Happening){.kind = HAPPENED_EFFECT_END, .effect = EFFECT_AWNING});
    }
}

static void suffer_special(Round *round, SpotId spot, SpotId target) {
    BattleCreature *member = active_of(round, target);
    Status status = round->content->chart.inflicts[species_of(round, spot)->types[0]];
    if (is_up(round, target) && !member->has_had[status]) {
        member->has_had[status] = true;
        member->status_rounds[status] = status_durations[status];
        tell_suffered(round, spot, target, (Happening){.kind = HAPPENED_STATUS, .status = status});
    }
}

static void land_hit(Round *round, SpotId spot, SpotId target, bool is_special) {
    Effect effect = species_attack(species_of(round, spot), is_special)->effect;
    Hit hit = battle_hit(round->battle, round->content,
                         (Strike){spot, target, is_special, round->spots[target].exposure}, round->dice.rolls[spot]);
    if (round->spots[spot].action == ACTION_HOLD_BACK) {
        hit.damage = int_min(hit.damage, active_of(round, target)->creature.hp - 1);
    }
    tell_what_shaped(round, spot, target, effect, &hit);
    place_of(round, target)->has_awning = false;
    round->spots[spot].has_hit = true;
    int lost = round_deal_blow(round, spot, target,
                               (Happening){.kind = HAPPENED_DAMAGE,
                                           .amount = hit.damage,
                                           .advantage = hit.advantage,
                                           .defended = hit.is_defended,
                                           .is_glancing = hit.is_glancing});
    if (is_special) {
        suffer_special(round, spot, target);
    }
    effects_follow_hit(round, spot, target, effect, hit.damage, lost);
    if (is_special && has_trait(round, target, TRAIT_GRUDGE)) {
        round_set_glow(round, target, target, place_of(round, target)->stint.glow + 1,
                       (Happening){.trait = TRAIT_GRUDGE});
    }
}

static void prick(Round *round, SpotId bristler, SpotId attacker) {
    round_hurt(round, bristler, attacker,
               (Happening){.kind = HAPPENED_DAMAGE,
                           .trait = TRAIT_BRISTLE,
                           .amount = divide_up(max_hp_of(round, attacker), BRISTLE_SHARE)});
}

void strike_attack(Round *round, SpotId spot) {
    SpotId target = battle_target(round->battle, spot, place_of(round, spot)->choice.target_place);
    if (!is_attacking(round, spot) || !is_up(round, target) || !is_able(round, spot)) {
        return;
    }
    if (round->happenings) {
        tell_of_order(round, spot, target);
    }
    bool is_special = announce_attack(round, spot, target);
    bool misses = round->spots[spot].in_force[STATUS_CONFUSION] && round->dice.confusion_spoils[spot];
    bool is_defended = round->spots[target].exposure.is_defending;
    if (misses) {
        tell_attack(round, spot, target, (Happening){.kind = HAPPENED_MISS});
    } else if (is_special && is_defended) {
        tell_suffered(round, spot, target, (Happening){.kind = HAPPENED_BLOCK});
    } else {
        land_hit(round, spot, target, is_special);
    }
    round->spots[spot].has_attacked = place_of(round, spot)->stint.has_attacked = true;
    if (!misses && is_defended && is_up(round, target) && has_trait(round, target, TRAIT_BRISTLE)) {
        prick(round, target, spot);
    }
}
