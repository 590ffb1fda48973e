// Plays out the choices that battle.c has accepted: statuses, the trainers' moves, the creatures' attacks, and then
// whatever waits for the round's end.
#include "common/base/number.h"
#include "common/fight/battle/effects.h"
#include "common/fight/battle/strike.h"

enum { BANKED_SHARE = 5, BURN_SHARE = 16 };

static void apply_statuses(Round *round, SeatId seat) {
    BattleCreature *member = active_of(round, seat);
    SeatRound *state = &round->seats[seat];
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        state->in_force[status] = member->status_rounds[status] > 0;
        member->status_rounds[status] -= state->in_force[status];
    }
    if (state->in_force[STATUS_BURN]) {
        round_hurt(round, seat, seat,
                   (Happening){.kind = HAPPENED_BURN, .amount = divide_up(max_hp_of(round, seat), BURN_SHARE)});
    }
}

static void report_recoveries(Round *round, SeatId seat) {
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        if (round->seats[seat].in_force[status] && active_of(round, seat)->status_rounds[status] == 0 &&
            is_up(round, seat)) {
            tell(round, seat, (Happening){.kind = HAPPENED_RECOVER, .status = status});
        }
    }
}

// Lets the trait of the creature that is leaving act. Returns the glow that it passes on.
static int take_leave(Round *round, SeatId seat) {
    BattleCreature *member = active_of(round, seat);
    Trait trait = species_of(round, seat)->trait;
    member->has_been_out = true;
    if (trait == TRAIT_BANKED && is_up(round, seat) && member->trait_uses < BANKED_USES &&
        member->creature.hp < max_hp_of(round, seat)) {
        member->trait_uses++;
        round_heal(round, battle_active(round->battle, seat),
                   (Happening){.trait = trait, .amount = max_hp_of(round, seat) / BANKED_SHARE});
    }
    return trait == TRAIT_HEIRLOOM ? int_max(0, party_of(round, seat)->stint.glow) + !is_up(round, seat) : 0;
}

static void send_out(Round *round, SeatId seat, int slot) {
    int inherited_glow = take_leave(round, seat);
    party_of(round, seat)->active = slot;
    party_of(round, seat)->stint = (Stint){0};
    round->seats[seat] = (SeatRound){.action = ACTION_SWITCH, .exposure.is_switching_in = true};
    tell(round, seat, (Happening){.kind = HAPPENED_ENTER});
    round_set_glow(round, seat, seat, inherited_glow, (Happening){.trait = TRAIT_HEIRLOOM});
}

static void use_item(Round *round, SeatId seat, Item item) {
    BattleCreature *member = active_of(round, seat);
    Happening happening = {.kind = HAPPENED_ITEM, .item = item, .status = item_cures(item)};
    party_of(round, seat)->item_used[item] = true;
    if (item == ITEM_POTION) {
        int max_hp = max_hp_of(round, seat);
        happening.amount = int_min(potion_strength(max_hp), max_hp - member->creature.hp);
        member->creature.hp += happening.amount;
        round->seats[seat].exposure.drank_potion = true;
    } else {
        member->status_rounds[happening.status] = 0;
        round->seats[seat].in_force[happening.status] = false;
        round->seats[seat].action = ACTION_ATTACK; // an antidote leaves time for a normal attack
    }
    tell(round, seat, happening);
}

static void throw_lantern(Round *round, SeatId seat, Lantern lantern) {
    SeatId target = engine_other_seat(seat);
    tell_suffered(round, target, (Happening){.kind = HAPPENED_THROW, .lantern = lantern});
    bool caught =
        catch_attempt(lantern, &active_of(round, target)->creature, species_of(round, target), round->dice.catch_draw);
    tell_suffered(round, target,
                  (Happening){.kind = caught ? HAPPENED_CATCH : HAPPENED_BREAK_FREE, .lantern = lantern});
    if (caught) {
        round->battle->verdict = VERDICT_CAUGHT;
    }
}

static void make_trainer_move(Round *round, SeatId seat) {
    const Choice *choice = &party_of(round, seat)->choice;
    if (choice->action == ACTION_SWITCH) {
        send_out(round, seat, choice->target.slot);
    } else if (choice->action == ACTION_ITEM && is_up(round, seat)) {
        use_item(round, seat, choice->item);
    } else if (choice->action == ACTION_LANTERN) {
        throw_lantern(round, seat, choice->lantern);
    } else if (choice->action == ACTION_RUN) {
        tell(round, seat, (Happening){.kind = HAPPENED_RUN});
        round->battle->verdict = VERDICT_FLED;
    }
}

static TeamId healthier_team(const Round *round) {
    int hp[ENGINE_SEAT_COUNT] = {0};
    int max_hp[ENGINE_SEAT_COUNT] = {0};
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        const BattleParty *party = party_of(round, seat);
        for (const BattleCreature *member = party->members; member < party->members + party->count; member++) {
            hp[seat] += member->creature.hp;
            max_hp[seat] += battle_creature_max_hp(member, round->content);
        }
    }
    int lead = hp[SEAT_FIRST] * max_hp[SEAT_SECOND] - hp[SEAT_SECOND] * max_hp[SEAT_FIRST];
    if (lead == 0) {
        return engine_team_of(round->dice.wins_draw);
    }
    return lead > 0 ? TEAM_FIRST : TEAM_SECOND;
}

static bool is_beaten(const Round *round, SeatId seat) {
    return !is_up(round, seat) && party_standing(party_of(round, seat)) == 0;
}

// Ends the battle if a seat has nobody left. True if it is over, for that or any other reason.
static bool judge(Round *round) {
    Battle *battle = round->battle;
    if (battle->verdict == VERDICT_OPEN && (is_beaten(round, SEAT_FIRST) || is_beaten(round, SEAT_SECOND))) {
        battle->verdict = verdict_for_winner(healthier_team(round));
    }
    return battle->verdict != VERDICT_OPEN;
}

// The wild creature answers a held-back attack or a failed lantern, as its temper has it.
static void provoke_wild(Round *round) {
    Battle *battle = round->battle;
    const SeatRound *wild = &round->seats[SEAT_SECOND];
    Action action = round->seats[SEAT_FIRST].action;
    bool is_provoked =
        action == ACTION_LANTERN || (action == ACTION_HOLD_BACK && round->seats[SEAT_FIRST].has_attacked);
    if (!battle->is_wild || !is_provoked) {
        return;
    }
    if (battle->patience > 0) {
        battle->patience--;
    } else if (battle->temper == TEMPER_FIERCE) {
        round_set_glow(round, SEAT_SECOND, SEAT_SECOND, party_of(round, SEAT_SECOND)->stint.glow + 1, (Happening){0});
    } else if (!wild->in_force[STATUS_PARALYSIS] && !wild->was_tethered &&
               round->dice.bolt_draw < bolt_percent(battle->temper, active_of(round, SEAT_SECOND)->creature.hp,
                                                    max_hp_of(round, SEAT_SECOND))) {
        tell(round, SEAT_SECOND, (Happening){.kind = HAPPENED_BOLT});
        battle->has_bolted = true;
        battle->verdict = VERDICT_FLED;
    }
}

static void slip_away(Round *round, SeatId seat) {
    const BattleParty *party = party_of(round, seat);
    if (round->seats[seat].action == ACTION_SLIP && round->seats[seat].has_hit && is_up(round, seat) &&
        party->stint.tether_rounds == 0) {
        tell(round, seat, (Happening){.kind = HAPPENED_EFFECT, .effect = EFFECT_SLIP});
        send_out(round, seat, party->choice.target.slot);
    }
}

// With one creature left there is nothing to choose.
static void send_last_reserve(Round *round, SeatId seat) {
    const BattleParty *party = party_of(round, seat);
    for (int slot = 0; slot < party->count && !is_up(round, seat) && party_standing(party) == 1; slot++) {
        if (party->members[slot].creature.hp > 0) {
            send_out(round, seat, slot);
        }
    }
}

static void open_round(Round *round, SeatId seat) {
    BattleParty *party = party_of(round, seat);
    Action action = party->choice.action;
    round->seats[seat].action = action;
    round->seats[seat].exposure.chose_special = action == ACTION_SPECIAL;
    party->defended_last = action == ACTION_DEFEND;
    if (action <= ACTION_DEFEND) {
        party->habits[action]++;
    }
    effects_open_round(round, seat);
    apply_statuses(round, seat);
}

static void close_round(Round *round) {
    Battle *battle = round->battle;
    if (battle->rounds_played == BATTLE_ROUNDS_MAX) {
        tell(round, SEAT_FIRST, (Happening){.kind = HAPPENED_TIME_UP});
        battle->verdict = verdict_for_winner(healthier_team(round));
        return;
    }
    provoke_wild(round);
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT && battle->verdict == VERDICT_OPEN; seat++) {
        party_of(round, seat)->stint.has_just_defended = round->seats[seat].exposure.is_defending;
        report_recoveries(round, seat);
        slip_away(round, seat);
        send_last_reserve(round, seat);
    }
}

static void play_round(Round *round) {
    round->battle->rounds_played++;
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        open_round(round, seat);
    }
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT && !judge(round); seat++) {
        make_trainer_move(round, seat);
    }
    if (judge(round)) {
        return;
    }
    SeatId first = strike_first_seat(round);
    SeatId second = engine_other_seat(first);
    strike_defend(round, first);
    strike_defend(round, second);
    strike_attack(round, first);
    strike_attack(round, second);
    if (judge(round)) {
        return;
    }
    effects_close_round(round, first);
    effects_close_round(round, second);
    if (!judge(round)) {
        close_round(round);
    }
}

static void replace_fainted(Round *round) {
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        if (party_of(round, seat)->has_choice) {
            send_out(round, seat, party_of(round, seat)->choice.target.slot);
        }
    }
}

static bool has_forfeited(const BattleParty *party) {
    return party->has_choice && party->choice.action == ACTION_FORFEIT;
}

void battle_play_step(Battle *battle, const Content *content, Dice dice, Happenings *happenings) {
    Round round = {.battle = battle, .content = content, .dice = dice, .happenings = happenings};
    SeatId loser = has_forfeited(&battle->parties[SEAT_FIRST]) ? SEAT_FIRST : SEAT_SECOND;
    if (has_forfeited(&battle->parties[loser])) {
        tell(&round, loser, (Happening){.kind = HAPPENED_FORFEIT});
        battle->verdict = verdict_for_winner(team_other(engine_team_of(loser)));
    } else if (is_up(&round, SEAT_FIRST) && is_up(&round, SEAT_SECOND)) {
        play_round(&round);
    } else {
        replace_fainted(&round);
    }
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        battle->parties[seat].has_choice = false;
        battle->parties[seat].choice = (Choice){0};
    }
}

// Takes a number below `count` from a draw, and leaves the rest of it for the next.
static int take(uint64_t *draw, int count) {
    int taken = (int)(*draw % (uint64_t)count);
    *draw /= (uint64_t)count;
    return taken;
}

// A step needs under 30 bits of chance, so one draw serves for all of it.
static Dice roll_dice(Rng *rng) {
    uint64_t draw = rng_next(rng);
    Dice dice;
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        dice.rolls[seat] = DAMAGE_ROLL_LOWEST + take(&draw, DAMAGE_ROLL_HIGHEST - DAMAGE_ROLL_LOWEST + 1);
        dice.confusion_spoils[seat] = take(&draw, 2) == 1;
    }
    dice.strikes_first = take(&draw, ENGINE_SEAT_COUNT);
    dice.wins_draw = take(&draw, ENGINE_SEAT_COUNT);
    dice.catch_draw = take(&draw, CATCH_DRAWS);
    dice.bolt_draw = take(&draw, 100);
    return dice;
}

bool battle_settle(Battle *battle, const Content *content, Happenings *happenings) {
    bool is_forfeit = has_forfeited(&battle->parties[SEAT_FIRST]) || has_forfeited(&battle->parties[SEAT_SECOND]);
    bool is_waiting = battle_awaits(battle, SEAT_FIRST) || battle_awaits(battle, SEAT_SECOND);
    if (battle->verdict != VERDICT_OPEN || (is_waiting && !is_forfeit)) {
        return false;
    }
    battle_play_step(battle, content, roll_dice(&battle->rng), happenings);
    return true;
}
