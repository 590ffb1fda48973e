// Plays out the choices that battle.c has accepted: statuses, then the trainers' moves, then the creatures' attacks.
#include "common/fight/battle/battle.h"

#include "common/base/number.h"

static const int status_durations[STATUS_COUNT] = {[STATUS_BURN] = 3, [STATUS_CONFUSION] = 3, [STATUS_PARALYSIS] = 1};

// What is true of one seat for this round only.
typedef struct RoundState {
    Action action;
    bool in_force[STATUS_COUNT]; // fixed as the round opens, which is why a new status waits for the next
    bool is_defending;
} RoundState;

typedef struct Round {
    Battle *battle;
    const Content *content;
    Happenings *happenings;
    RoundState states[ENGINE_SEAT_COUNT];
} Round;

static BattleCreature *active_of(const Round *round, SeatId seat) {
    BattleParty *party = &round->battle->parties[seat];
    return &party->members[party->active];
}

static const Species *species_of(const Round *round, SeatId seat) {
    return battle_creature_species(active_of(round, seat), round->content);
}

static int max_hp_of(const Round *round, SeatId seat) {
    return creature_max_hp(&active_of(round, seat)->creature, species_of(round, seat));
}

static bool is_up(const Round *round, SeatId seat) {
    return active_of(round, seat)->creature.hp > 0;
}

// Adds a happening between two seats' active creatures. `subject` is one of the two, as happening_subject has it.
static inline void add_happening(Round *round, SeatId actor, SeatId target, SeatId subject, Happening happening) {
    happening.actor = battle_active(round->battle, actor);
    happening.target = battle_active(round->battle, target);
    happening.hp = active_of(round, subject)->creature.hp;
    happenings_add(round->happenings, happening);
}

// Reports something that involves only the seat's own creature.
static void tell(Round *round, SeatId seat, Happening happening) {
    add_happening(round, seat, seat, seat, happening);
}

// Reports an attack that the seat's creature makes or misses.
static void tell_attack(Round *round, SeatId seat, Happening happening) {
    add_happening(round, seat, engine_other_seat(seat), seat, happening);
}

// Reports what the actor's creature did to the target's.
static void tell_effect(Round *round, SeatId actor, SeatId target, Happening happening) {
    add_happening(round, actor, target, target, happening);
}

static void hurt(Round *round, SeatId actor, SeatId target, Happening happening) {
    BattleCreature *member = active_of(round, target);
    happening.amount = int_min(happening.amount, member->creature.hp);
    member->creature.hp -= happening.amount;
    tell_effect(round, actor, target, happening);
    if (member->creature.hp == 0) {
        for (Status status = 0; status < STATUS_COUNT; status++) {
            member->status_rounds[status] = 0;
        }
        tell_effect(round, actor, target, (Happening){.kind = HAPPENED_FAINT});
    }
}

static void apply_statuses(Round *round, SeatId seat) {
    BattleCreature *member = active_of(round, seat);
    RoundState *state = &round->states[seat];
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        state->in_force[status] = member->status_rounds[status] > 0;
        member->status_rounds[status] -= state->in_force[status];
    }
    if (state->in_force[STATUS_BURN]) {
        hurt(round, seat, seat, (Happening){.kind = HAPPENED_BURN, .amount = divide_up(max_hp_of(round, seat), 16)});
    }
}

static void report_recoveries(Round *round, SeatId seat) {
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        if (round->states[seat].in_force[status] && active_of(round, seat)->status_rounds[status] == 0 &&
            is_up(round, seat)) {
            tell(round, seat, (Happening){.kind = HAPPENED_RECOVER, .status = status});
        }
    }
}

static void send_out(Round *round, SeatId seat, int slot) {
    round->battle->parties[seat].active = slot;
    round->states[seat] = (RoundState){.action = ACTION_SWITCH};
    tell(round, seat, (Happening){.kind = HAPPENED_ENTER});
}

static void use_item(Round *round, SeatId seat, Item item) {
    BattleCreature *member = active_of(round, seat);
    Happening happening = {.kind = HAPPENED_ITEM, .item = item, .status = item_cures(item)};
    round->battle->parties[seat].item_used[item] = true;
    if (item == ITEM_POTION) {
        int max_hp = max_hp_of(round, seat);
        happening.amount = int_min(potion_strength(max_hp), max_hp - member->creature.hp);
        member->creature.hp += happening.amount;
    } else {
        member->status_rounds[happening.status] = 0;
        round->states[seat].in_force[happening.status] = false;
        round->states[seat].action = ACTION_ATTACK; // an antidote leaves time for a normal attack
    }
    tell(round, seat, happening);
}

static void throw_lantern(Round *round, SeatId seat, Lantern lantern) {
    SeatId target = engine_other_seat(seat);
    tell_effect(round, seat, target, (Happening){.kind = HAPPENED_THROW, .lantern = lantern});
    int draw = rng_between(&round->battle->rng, 0, CATCH_DRAWS - 1);
    bool caught = catch_attempt(lantern, &active_of(round, target)->creature, species_of(round, target), draw);
    tell_effect(round, seat, target,
                (Happening){.kind = caught ? HAPPENED_CATCH : HAPPENED_BREAK_FREE, .lantern = lantern});
    if (caught) {
        round->battle->verdict = VERDICT_CAUGHT;
    }
}

static void make_trainer_move(Round *round, SeatId seat) {
    Choice choice = round->battle->parties[seat].choice;
    if (choice.action == ACTION_SWITCH) {
        send_out(round, seat, choice.target.slot);
    } else if (choice.action == ACTION_ITEM && is_up(round, seat)) {
        use_item(round, seat, choice.item);
    } else if (choice.action == ACTION_LANTERN) {
        throw_lantern(round, seat, choice.lantern);
    } else if (choice.action == ACTION_RUN) {
        tell(round, seat, (Happening){.kind = HAPPENED_RUN});
        round->battle->verdict = VERDICT_FLED;
    }
}

// Whether a creature that is about to act really does.
static bool is_able(Round *round, SeatId seat) {
    if (is_up(round, seat) && round->states[seat].in_force[STATUS_PARALYSIS]) {
        tell(round, seat, (Happening){.kind = HAPPENED_STUCK});
        return false;
    }
    return is_up(round, seat);
}

static void start_defending(Round *round, SeatId seat) {
    if (round->states[seat].action == ACTION_DEFEND && is_able(round, seat)) {
        round->states[seat].is_defending = true;
        tell(round, seat, (Happening){.kind = HAPPENED_DEFEND});
    }
}

int battle_damage(const Attack *attack, const Creature *attacker, const Creature *target, const Content *content,
                  int roll_percent) {
    const Species *target_species = content_species(content, target->species);
    // Kept as one fraction and rounded once, or the roll and the advantage would vanish from small hits.
    int64_t denominator = INT64_C(100) * creature_stats(target, target_species).defense;
    int64_t numerator = (int64_t)attack->power * (attacker->level + 5) *
                        creature_stats(attacker, content_species(content, attacker->species)).attack;
    numerator = numerator > denominator ? numerator : denominator;
    numerator *= (int64_t)roll_percent * (type_set_has(target_species->weaknesses, attack->type) ? 3 : 2);
    denominator *= 200;
    return (int)((2 * numerator + denominator) / (2 * denominator));
}

static void inflict_status(Round *round, SeatId attacker) {
    SeatId seat = engine_other_seat(attacker);
    BattleCreature *target = active_of(round, seat);
    Status status = round->content->chart.inflicts[species_of(round, attacker)->types[0]];
    if (is_up(round, seat) && !target->has_had[status]) {
        target->has_had[status] = true;
        target->status_rounds[status] = status_durations[status];
        tell_effect(round, attacker, seat, (Happening){.kind = HAPPENED_STATUS, .status = status});
    }
}

static void land_hit(Round *round, SeatId seat, Action action) {
    SeatId other = engine_other_seat(seat);
    const Creature *target = &active_of(round, other)->creature;
    const Attack *attack =
        action == ACTION_SPECIAL ? &species_of(round, seat)->special : &species_of(round, seat)->normal;
    int roll = rng_between(&round->battle->rng, DAMAGE_ROLL_LOWEST, DAMAGE_ROLL_HIGHEST);
    Happening hit = {
        .kind = HAPPENED_DAMAGE,
        .amount = battle_damage(attack, &active_of(round, seat)->creature, target, round->content, roll),
        .advantage = type_set_has(species_of(round, other)->weaknesses, attack->type),
        .defended = round->states[other].is_defending,
    };
    if (hit.defended) {
        hit.amount = int_max(1, hit.amount / 2);
    }
    if (action == ACTION_HOLD_BACK) {
        hit.amount = int_min(hit.amount, target->hp - 1);
    }
    hurt(round, seat, other, hit);
    if (action == ACTION_SPECIAL) {
        inflict_status(round, seat);
    }
}

// Announces the attack and pays for a special. Returns the attack that is really made.
static Action announce_attack(Round *round, SeatId seat, Action action) {
    Creature *creature = &active_of(round, seat)->creature;
    int cost = special_cost(max_hp_of(round, seat));
    if (action == ACTION_SPECIAL && creature->hp > cost) {
        creature->hp -= cost;
        tell_attack(round, seat, (Happening){.kind = HAPPENED_SPECIAL, .amount = cost});
        return action;
    }
    if (action == ACTION_SPECIAL) {
        tell(round, seat, (Happening){.kind = HAPPENED_TIRED});
        action = ACTION_ATTACK;
    }
    tell_attack(round, seat, (Happening){.kind = action == ACTION_HOLD_BACK ? HAPPENED_HOLD_BACK : HAPPENED_ATTACK});
    return action;
}

static void strike(Round *round, SeatId seat) {
    Action action = round->states[seat].action;
    bool attacks = action == ACTION_ATTACK || action == ACTION_SPECIAL || action == ACTION_HOLD_BACK;
    if (!attacks || !is_up(round, engine_other_seat(seat)) || !is_able(round, seat)) {
        return;
    }
    action = announce_attack(round, seat, action);
    if (round->states[seat].in_force[STATUS_CONFUSION] && rng_coin(&round->battle->rng)) {
        tell_attack(round, seat, (Happening){.kind = HAPPENED_MISS});
    } else if (action == ACTION_SPECIAL && round->states[engine_other_seat(seat)].is_defending) {
        tell_effect(round, seat, engine_other_seat(seat), (Happening){.kind = HAPPENED_BLOCK});
    } else {
        land_hit(round, seat, action);
    }
}

// The seat with the greater value. A coin settles a tie.
static SeatId greater_seat(Round *round, int first, int second) {
    if (first == second) {
        return rng_coin(&round->battle->rng) ? SEAT_FIRST : SEAT_SECOND;
    }
    return first > second ? SEAT_FIRST : SEAT_SECOND;
}

static TeamId healthier_team(Round *round) {
    int hp[ENGINE_SEAT_COUNT] = {0};
    int max_hp[ENGINE_SEAT_COUNT] = {0};
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        const BattleParty *party = &round->battle->parties[seat];
        for (const BattleCreature *member = party->members; member < party->members + party->count; member++) {
            hp[seat] += member->creature.hp;
            max_hp[seat] += creature_max_hp(&member->creature, battle_creature_species(member, round->content));
        }
    }
    return engine_team_of(
        greater_seat(round, hp[SEAT_FIRST] * max_hp[SEAT_SECOND], hp[SEAT_SECOND] * max_hp[SEAT_FIRST]));
}

static bool is_beaten(const Round *round, SeatId seat) {
    return !is_up(round, seat) && party_standing(&round->battle->parties[seat]) == 0;
}

// Ends the battle if a seat has nobody left. True if it is over, for that or any other reason.
static bool judge(Round *round) {
    Battle *battle = round->battle;
    if (battle->verdict == VERDICT_OPEN && (is_beaten(round, SEAT_FIRST) || is_beaten(round, SEAT_SECOND))) {
        battle->verdict = verdict_for_winner(healthier_team(round));
    }
    return battle->verdict != VERDICT_OPEN;
}

// With one creature left there is nothing to choose.
static void send_last_reserve(Round *round, SeatId seat) {
    const BattleParty *party = &round->battle->parties[seat];
    for (int slot = 0; slot < party->count && !is_up(round, seat) && party_standing(party) == 1; slot++) {
        if (party->members[slot].creature.hp > 0) {
            send_out(round, seat, slot);
        }
    }
}

static void play_round(Round *round) {
    Battle *battle = round->battle;
    battle->rounds_played++;
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        round->states[seat].action = battle->parties[seat].choice.action;
        battle->parties[seat].defended_last = round->states[seat].action == ACTION_DEFEND;
        if (round->states[seat].action <= ACTION_DEFEND) {
            battle->parties[seat].habits[round->states[seat].action]++;
        }
        apply_statuses(round, seat);
    }
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT && !judge(round); seat++) {
        make_trainer_move(round, seat);
    }
    if (judge(round)) {
        return;
    }
    SeatId faster = greater_seat(round, species_of(round, SEAT_FIRST)->speed, species_of(round, SEAT_SECOND)->speed);
    start_defending(round, faster);
    start_defending(round, engine_other_seat(faster));
    strike(round, faster);
    strike(round, engine_other_seat(faster));
    if (judge(round)) {
        return;
    }
    if (battle->rounds_played == BATTLE_ROUNDS_MAX) {
        tell(round, SEAT_FIRST, (Happening){.kind = HAPPENED_TIME_UP});
        battle->verdict = verdict_for_winner(healthier_team(round));
        return;
    }
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        report_recoveries(round, seat);
        send_last_reserve(round, seat);
    }
}

static bool settle_forfeit(Round *round) {
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        const BattleParty *party = &round->battle->parties[seat];
        if (party->has_choice && party->choice.action == ACTION_FORFEIT) {
            tell(round, seat, (Happening){.kind = HAPPENED_FORFEIT});
            round->battle->verdict = verdict_for_winner(team_other(engine_team_of(seat)));
            return true;
        }
    }
    return false;
}

static bool settle_choices(Round *round) {
    Battle *battle = round->battle;
    if (battle_awaits(battle, SEAT_FIRST) || battle_awaits(battle, SEAT_SECOND)) {
        return false;
    }
    if (is_up(round, SEAT_FIRST) && is_up(round, SEAT_SECOND)) {
        play_round(round);
        return true;
    }
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        if (battle->parties[seat].has_choice) {
            send_out(round, seat, battle->parties[seat].choice.target.slot);
        }
    }
    return true;
}

bool battle_settle(Battle *battle, const Content *content, Happenings *happenings) {
    Round round = {.battle = battle, .content = content, .happenings = happenings};
    if (battle->verdict != VERDICT_OPEN || !(settle_forfeit(&round) || settle_choices(&round))) {
        return false;
    }
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        battle->parties[seat].has_choice = false;
        battle->parties[seat].choice = (Choice){0};
    }
    return true;
}
