// Plays out the choices that battle.c has accepted: statuses, the trainers' moves, the creatures' attacks, and then
// whatever waits for the round's end.
#include "common/base/number.h"
#include "common/fight/battle/effects.h"
#include "common/fight/battle/strike.h"

enum { BANKED_SHARE = 5, BURN_SHARE = 16 };

static void apply_statuses(Round *round, SpotId spot) {
    BattleCreature *member = active_of(round, spot);
    SpotRound *state = &round->spots[spot];
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        state->in_force[status] = member->status_rounds[status] > 0;
        member->status_rounds[status] -= state->in_force[status];
    }
    if (state->in_force[STATUS_BURN]) {
        round_hurt(round, spot, spot,
                   (Happening){.kind = HAPPENED_BURN, .amount = divide_up(max_hp_of(round, spot), BURN_SHARE)});
    }
}

static void report_recoveries(Round *round, SpotId spot) {
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        if (round->spots[spot].in_force[status] && active_of(round, spot)->status_rounds[status] == 0 &&
            is_up(round, spot)) {
            tell(round, spot, (Happening){.kind = HAPPENED_RECOVER, .status = status});
        }
    }
}

// Lets the trait of the creature that is leaving act. Returns the glow that it passes on.
static int take_leave(Round *round, SpotId spot) {
    BattleCreature *member = active_of(round, spot);
    Trait trait = species_of(round, spot)->trait;
    member->has_been_out = true;
    if (trait == TRAIT_BANKED && is_up(round, spot) && member->trait_uses < BANKED_USES &&
        member->creature.hp < max_hp_of(round, spot)) {
        member->trait_uses++;
        round_heal(round, spot, place_of(round, spot)->active,
                   (Happening){.trait = trait, .amount = max_hp_of(round, spot) / BANKED_SHARE});
    }
    return has_trait(round, spot, TRAIT_HEIRLOOM) ? int_max(0, place_of(round, spot)->stint.glow) + !is_up(round, spot)
                                                  : 0;
}

static void send_out(Round *round, SpotId spot, int slot) {
    int inherited_glow = take_leave(round, spot);
    place_of(round, spot)->active = slot;
    place_of(round, spot)->stint = battle_fresh_stint(round->battle, spot);
    round->spots[spot] = (SpotRound){.action = ACTION_SWITCH, .exposure.is_switching_in = true};
    tell(round, spot, (Happening){.kind = HAPPENED_ENTER});
    if (inherited_glow > place_of(round, spot)->stint.glow && inherited_glow > 0) {
        round_set_glow(round, spot, spot, inherited_glow, (Happening){.trait = TRAIT_HEIRLOOM});
    }
}

static void use_item(Round *round, SpotId spot, Item item) {
    BattleCreature *member = active_of(round, spot);
    Happening happening = {.kind = HAPPENED_ITEM, .item = item, .status = item_cures(item)};
    party_of(round, spot)->item_used[battle_commander(round->battle, spot)][item] = true;
    if (item == ITEM_POTION) {
        int max_hp = max_hp_of(round, spot);
        happening.amount = int_min(potion_strength(max_hp), max_hp - member->creature.hp);
        member->creature.hp += happening.amount;
        round->spots[spot].exposure.drank_potion = true;
    } else {
        member->status_rounds[happening.status] = 0;
        round->spots[spot].in_force[happening.status] = false;
        round->spots[spot].action = ACTION_ATTACK; // an antidote leaves time for a normal attack
    }
    tell(round, spot, happening);
}

static void throw_lantern(Round *round, SpotId spot, Lantern lantern) {
    SpotId target = spot_first_foe(spot);
    tell_suffered(round, spot, target, (Happening){.kind = HAPPENED_THROW, .lantern = lantern});
    bool caught =
        catch_attempt(lantern, &active_of(round, target)->creature, species_of(round, target), round->dice.catch_draw);
    tell_suffered(round, spot, target,
                  (Happening){.kind = caught ? HAPPENED_CATCH : HAPPENED_BREAK_FREE, .lantern = lantern});
    if (caught) {
        round->battle->verdict = VERDICT_CAUGHT;
    }
}

static void make_trainer_move(Round *round, SpotId spot) {
    const Choice *choice = &place_of(round, spot)->choice;
    if (choice->action == ACTION_SWITCH) {
        send_out(round, spot, choice->target.slot);
    } else if (choice->action == ACTION_ITEM && is_up(round, spot)) {
        use_item(round, spot, choice->item);
    } else if (choice->action == ACTION_LANTERN) {
        throw_lantern(round, spot, choice->lantern);
    } else if (choice->action == ACTION_RUN) {
        tell(round, spot, (Happening){.kind = HAPPENED_RUN});
        round->battle->verdict = VERDICT_FLED;
    }
}

static TeamId healthier_team(const Round *round) {
    int hp[TEAM_COUNT] = {0};
    int max_hp[TEAM_COUNT] = {0};
    for (TeamId team = 0; team < TEAM_COUNT; team++) {
        const BattleParty *party = &round->battle->parties[team];
        for (const BattleCreature *member = party->members; member < party->members + party->count; member++) {
            hp[team] += member->creature.hp;
            max_hp[team] += battle_creature_max_hp(member, round->content);
        }
    }
    int lead = hp[TEAM_FIRST] * max_hp[TEAM_SECOND] - hp[TEAM_SECOND] * max_hp[TEAM_FIRST];
    if (lead == 0) {
        return spot_team(round->dice.wins_draw);
    }
    return lead > 0 ? TEAM_FIRST : TEAM_SECOND;
}

static bool is_beaten(const Round *round, SpotId spot) {
    return !is_up(round, spot) && party_standing(party_of(round, spot)) == 0;
}

// Ends the battle if a team has nobody left. True if it is over, for that or any other reason.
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
    const SpotRound *wild = &round->spots[SEAT_SECOND];
    Action action = round->spots[SEAT_FIRST].action;
    bool is_provoked =
        action == ACTION_LANTERN || (action == ACTION_HOLD_BACK && round->spots[SEAT_FIRST].has_attacked);
    if (!battle->is_wild || !is_provoked) {
        return;
    }
    if (battle->patience > 0) {
        battle->patience--;
    } else if (battle->temper == TEMPER_FIERCE) {
        round_set_glow(round, SEAT_SECOND, SEAT_SECOND, place_of(round, SEAT_SECOND)->stint.glow + 1, (Happening){0});
    } else if (!wild->in_force[STATUS_PARALYSIS] && !wild->was_tethered &&
               round->dice.bolt_draw < bolt_percent(battle->temper, active_of(round, SEAT_SECOND)->creature.hp,
                                                    max_hp_of(round, SEAT_SECOND))) {
        tell(round, SEAT_SECOND, (Happening){.kind = HAPPENED_BOLT});
        battle->has_bolted = true;
        battle->verdict = VERDICT_FLED;
    }
}

static void slip_away(Round *round, SpotId spot) {
    const BattlePlace *place = place_of(round, spot);
    if (round->spots[spot].action == ACTION_SLIP && round->spots[spot].has_hit && is_up(round, spot) &&
        place->stint.tether_rounds == 0) {
        tell(round, spot, (Happening){.kind = HAPPENED_EFFECT, .effect = EFFECT_SLIP});
        send_out(round, spot, place->choice.target.slot);
    }
}

static void send_first_reserve(Round *round, SpotId spot, bool may_borrow) {
    const BattleParty *party = party_of(round, spot);
    for (int slot = 0; slot < party->count && !is_up(round, spot); slot++) {
        if (party_is_reserve(round->battle, party, slot) &&
            (may_borrow || party_owner(party, slot) == battle_commander(round->battle, spot))) {
            send_out(round, spot, slot);
        }
    }
}

// There is nothing to choose when every reserve is needed, nor for friends, who have one each at most. A friend's
// reserve is borrowed only if its owner does not need it.
static void send_obvious_reserves(Round *round, SpotId first) {
    const Battle *battle = round->battle;
    const BattleParty *party = party_of(round, first);
    int vacancies = !is_up(round, first) + (battle->is_double && !battle_has_partner(battle, first));
    if (vacancies == 0 || (party->friends_from == 0 && party_reserve_count(battle, party) > vacancies)) {
        return;
    }
    for (int pass = 0; pass < 2; pass++) {
        for (SpotId spot = first; spot < battle_spot_count(battle); spot += TEAM_COUNT) {
            send_first_reserve(round, spot, pass > 0);
        }
    }
}

static void open_round(Round *round, SpotId spot) {
    BattlePlace *place = place_of(round, spot);
    if (!is_up(round, spot)) {
        place->fuse_rounds = place->fuse_damage = 0; // nobody will stand here again
        return;
    }
    Action action = place->choice.action;
    round->spots[spot].action = action;
    round->spots[spot].exposure.chose_special = action == ACTION_SPECIAL;
    place->defended_last = action == ACTION_DEFEND;
    if (action <= ACTION_DEFEND) {
        party_of(round, spot)->habits[action]++;
    }
    effects_open_round(round, spot);
    apply_statuses(round, spot);
}

static void close_round(Round *round) {
    Battle *battle = round->battle;
    if (battle->rounds_played == BATTLE_ROUNDS_MAX) {
        tell(round, SEAT_FIRST, (Happening){.kind = HAPPENED_TIME_UP});
        battle->verdict = verdict_for_winner(healthier_team(round));
        return;
    }
    provoke_wild(round);
    for (SpotId first = 0; first < TEAM_COUNT && battle->verdict == VERDICT_OPEN; first++) {
        for (SpotId spot = first; spot < battle_spot_count(battle); spot += TEAM_COUNT) {
            place_of(round, spot)->stint.has_just_defended = round->spots[spot].exposure.is_defending;
            report_recoveries(round, spot);
            slip_away(round, spot);
        }
        send_obvious_reserves(round, first);
    }
}

static void play_round(Round *round) {
    int count = battle_spot_count(round->battle);
    round->battle->rounds_played++;
    for (SpotId spot = 0; spot < count; spot++) {
        open_round(round, spot);
    }
    for (SpotId spot = 0; spot < count && !judge(round); spot++) {
        make_trainer_move(round, spot);
    }
    if (judge(round)) {
        return;
    }
    SpotId order[PLACES_MAX];
    strike_sort(round, order);
    for (int i = 0; i < count; i++) {
        strike_defend(round, order[i]);
    }
    for (int i = 0; i < count; i++) {
        strike_attack(round, order[i]);
    }
    if (judge(round)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        effects_close_round(round, order[i]);
    }
    if (!judge(round)) {
        close_round(round);
    }
}

static void replace_fainted(Round *round) {
    for (SpotId spot = 0; spot < battle_spot_count(round->battle); spot++) {
        if (place_of(round, spot)->has_choice) {
            send_out(round, spot, place_of(round, spot)->choice.target.slot);
        }
    }
}

static SpotId forfeiting_spot(const Battle *battle) {
    for (SpotId spot = 0; spot < battle_spot_count(battle); spot++) {
        if (PLACE_AT(battle, spot)->has_choice && PLACE_AT(battle, spot)->choice.action == ACTION_FORFEIT) {
            return spot;
        }
    }
    return SPOT_NONE;
}

// It is flattened so that the many small look-ups by spot are shared, which the search depends on for its speed.
__attribute__((flatten)) void battle_play_step(Battle *battle, const Content *content, Dice dice,
                                               Happenings *happenings) {
    Round round = {.battle = battle, .content = content, .dice = dice, .happenings = happenings};
    SpotId loser = forfeiting_spot(battle);
    if (loser != SPOT_NONE) {
        tell(&round, loser, (Happening){.kind = HAPPENED_FORFEIT});
        battle->verdict = verdict_for_winner(team_other(spot_team(loser)));
    } else if (battle_is_replacing(battle)) {
        replace_fainted(&round);
    } else {
        play_round(&round);
    }
    for (SpotId spot = 0; spot < battle_spot_count(battle); spot++) {
        PLACE_AT(battle, spot)->has_choice = false;
        PLACE_AT(battle, spot)->choice = (Choice){0};
    }
}

bool battle_settle(Battle *battle, const Content *content, Happenings *happenings) {
    bool is_waiting = false;
    for (SpotId spot = 0; spot < battle_spot_count(battle); spot++) {
        is_waiting |= battle_awaits_spot(battle, spot);
    }
    if (battle->verdict != VERDICT_OPEN || (is_waiting && forfeiting_spot(battle) == SPOT_NONE)) {
        return false;
    }
    battle_play_step(battle, content, battle_roll_dice(battle, &battle->rng), happenings);
    return true;
}
