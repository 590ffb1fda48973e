// Plays out the choices that battle.c has accepted: statuses, then the trainers' moves, then the creatures' attacks.
#include "common/fight/battle/battle.h"

#include "common/base/number.h"

static const int status_durations[STATUS_COUNT] = {[STATUS_BURN] = 3, [STATUS_CONFUSION] = 3, [STATUS_PARALYSIS] = 1};

// What is true of one side for this round only.
typedef struct Stance {
    Action action;
    bool in_force[STATUS_COUNT]; // fixed as the round opens, which is why a new status waits for the next
    bool is_defending;
} Stance;

typedef struct Round {
    Battle *battle;
    const Content *content;
    Happenings *happenings;
    Stance stances[SIDE_COUNT];
} Round;

static Combatant *active_of(const Round *round, Side side) {
    Team *team = &round->battle->teams[side];
    return &team->members[team->active];
}

static const Species *species_of(const Round *round, Side side) {
    return combatant_species(active_of(round, side), round->content);
}

static int max_hp_of(const Round *round, Side side) {
    return creature_max_hp(&active_of(round, side)->creature, species_of(round, side));
}

static bool is_up(const Round *round, Side side) {
    return active_of(round, side)->creature.hp > 0;
}

// Reports something about the side's active creature.
static void tell(Round *round, Side side, Happening happening) {
    happening.side = side;
    happening.slot = round->battle->teams[side].active;
    happening.hp = active_of(round, side)->creature.hp;
    happenings_add(round->happenings, happening);
}

static void hurt(Round *round, Side side, Happening happening) {
    Combatant *combatant = active_of(round, side);
    happening.amount = int_min(happening.amount, combatant->creature.hp);
    combatant->creature.hp -= happening.amount;
    tell(round, side, happening);
    if (combatant->creature.hp == 0) {
        for (Status status = 0; status < STATUS_COUNT; status++) {
            combatant->status_rounds[status] = 0;
        }
        tell(round, side, (Happening){.kind = HAPPENED_FAINT});
    }
}

static void apply_statuses(Round *round, Side side) {
    Combatant *combatant = active_of(round, side);
    Stance *stance = &round->stances[side];
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        stance->in_force[status] = combatant->status_rounds[status] > 0;
        combatant->status_rounds[status] -= stance->in_force[status];
    }
    if (stance->in_force[STATUS_BURN]) {
        hurt(round, side, (Happening){.kind = HAPPENED_BURN, .amount = divide_up(max_hp_of(round, side), 16)});
    }
}

static void report_recoveries(Round *round, Side side) {
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        if (round->stances[side].in_force[status] && active_of(round, side)->status_rounds[status] == 0 &&
            is_up(round, side)) {
            tell(round, side, (Happening){.kind = HAPPENED_RECOVER, .status = status});
        }
    }
}

static void send_out(Round *round, Side side, int slot) {
    round->battle->teams[side].active = slot;
    round->stances[side] = (Stance){.action = ACTION_SWITCH};
    tell(round, side, (Happening){.kind = HAPPENED_ENTER});
}

static void use_item(Round *round, Side side, Item item) {
    Combatant *combatant = active_of(round, side);
    Happening happening = {.kind = HAPPENED_ITEM, .item = item, .status = item_cures(item)};
    round->battle->teams[side].item_used[item] = true;
    if (item == ITEM_POTION) {
        int max_hp = max_hp_of(round, side);
        happening.amount = int_min(potion_strength(max_hp), max_hp - combatant->creature.hp);
        combatant->creature.hp += happening.amount;
    } else {
        combatant->status_rounds[happening.status] = 0;
        round->stances[side].in_force[happening.status] = false;
        round->stances[side].action = ACTION_ATTACK; // an antidote is quick
    }
    tell(round, side, happening);
}

static void throw_lantern(Round *round, Side target, Lantern lantern) {
    tell(round, target, (Happening){.kind = HAPPENED_THROW, .lantern = lantern});
    int draw = rng_between(&round->battle->rng, 0, CATCH_DRAWS - 1);
    bool caught = catch_attempt(lantern, &active_of(round, target)->creature, species_of(round, target), draw);
    tell(round, target, (Happening){.kind = caught ? HAPPENED_CATCH : HAPPENED_BREAK_FREE, .lantern = lantern});
    if (caught) {
        round->battle->verdict = VERDICT_CAUGHT;
    }
}

static void make_trainer_move(Round *round, Side side) {
    Choice choice = round->battle->teams[side].choice;
    if (choice.action == ACTION_SWITCH) {
        send_out(round, side, choice.slot);
    } else if (choice.action == ACTION_ITEM && is_up(round, side)) {
        use_item(round, side, choice.item);
    } else if (choice.action == ACTION_LANTERN) {
        throw_lantern(round, side_other(side), choice.lantern);
    } else if (choice.action == ACTION_RUN) {
        tell(round, side, (Happening){.kind = HAPPENED_RUN});
        round->battle->verdict = VERDICT_FLED;
    }
}

// Whether a creature that is about to act really does.
static bool is_able(Round *round, Side side) {
    if (is_up(round, side) && round->stances[side].in_force[STATUS_PARALYSIS]) {
        tell(round, side, (Happening){.kind = HAPPENED_STUCK});
        return false;
    }
    return is_up(round, side);
}

static void raise_guard(Round *round, Side side) {
    if (round->stances[side].action == ACTION_DEFEND && is_able(round, side)) {
        round->stances[side].is_defending = true;
        tell(round, side, (Happening){.kind = HAPPENED_DEFEND});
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

static void inflict_status(Round *round, Side attacker) {
    Side side = side_other(attacker);
    Combatant *target = active_of(round, side);
    Status status = round->content->chart.inflicts[species_of(round, attacker)->types[0]];
    if (is_up(round, side) && !target->has_had[status]) {
        target->has_had[status] = true;
        target->status_rounds[status] = status_durations[status];
        tell(round, side, (Happening){.kind = HAPPENED_STATUS, .status = status});
    }
}

static void land_hit(Round *round, Side side, Action action) {
    Side other = side_other(side);
    const Creature *target = &active_of(round, other)->creature;
    const Attack *attack =
        action == ACTION_SPECIAL ? &species_of(round, side)->special : &species_of(round, side)->normal;
    int roll = rng_between(&round->battle->rng, DAMAGE_ROLL_LOWEST, DAMAGE_ROLL_HIGHEST);
    Happening hit = {
        .kind = HAPPENED_DAMAGE,
        .amount = battle_damage(attack, &active_of(round, side)->creature, target, round->content, roll),
        .advantage = type_set_has(species_of(round, other)->weaknesses, attack->type),
        .guarded = round->stances[other].is_defending,
    };
    if (hit.guarded) {
        hit.amount = int_max(1, hit.amount / 2);
    }
    if (action == ACTION_HOLD_BACK) {
        hit.amount = int_min(hit.amount, target->hp - 1);
    }
    hurt(round, other, hit);
    if (action == ACTION_SPECIAL) {
        inflict_status(round, side);
    }
}

// Announces the attack and pays for a special. Returns the attack that is really made.
static Action wind_up(Round *round, Side side, Action action) {
    Creature *creature = &active_of(round, side)->creature;
    int cost = special_cost(max_hp_of(round, side));
    if (action == ACTION_SPECIAL && creature->hp > cost) {
        creature->hp -= cost;
        tell(round, side, (Happening){.kind = HAPPENED_SPECIAL, .amount = cost});
        return action;
    }
    if (action == ACTION_SPECIAL) {
        tell(round, side, (Happening){.kind = HAPPENED_TIRED});
        action = ACTION_ATTACK;
    }
    tell(round, side, (Happening){.kind = action == ACTION_HOLD_BACK ? HAPPENED_HOLD_BACK : HAPPENED_ATTACK});
    return action;
}

static void strike(Round *round, Side side) {
    Action action = round->stances[side].action;
    bool attacks = action == ACTION_ATTACK || action == ACTION_SPECIAL || action == ACTION_HOLD_BACK;
    if (!attacks || !is_up(round, side_other(side)) || !is_able(round, side)) {
        return;
    }
    action = wind_up(round, side, action);
    if (round->stances[side].in_force[STATUS_CONFUSION] && rng_coin(&round->battle->rng)) {
        tell(round, side, (Happening){.kind = HAPPENED_MISS});
    } else if (action == ACTION_SPECIAL && round->stances[side_other(side)].is_defending) {
        tell(round, side_other(side), (Happening){.kind = HAPPENED_BLOCK});
    } else {
        land_hit(round, side, action);
    }
}

// The side with the greater figure, or a coin's pick.
static Side greater_side(Round *round, int first, int second) {
    if (first == second) {
        return rng_coin(&round->battle->rng) ? SIDE_FIRST : SIDE_SECOND;
    }
    return first > second ? SIDE_FIRST : SIDE_SECOND;
}

static Side healthier_side(Round *round) {
    int hp[SIDE_COUNT] = {0};
    int max_hp[SIDE_COUNT] = {0};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Team *team = &round->battle->teams[side];
        for (const Combatant *member = team->members; member < team->members + team->count; member++) {
            hp[side] += member->creature.hp;
            max_hp[side] += creature_max_hp(&member->creature, combatant_species(member, round->content));
        }
    }
    return greater_side(round, hp[SIDE_FIRST] * max_hp[SIDE_SECOND], hp[SIDE_SECOND] * max_hp[SIDE_FIRST]);
}

// Ends the battle if a side has nobody left. True if it is over, for that or any other reason.
static bool judge(Round *round) {
    Battle *battle = round->battle;
    if (battle->verdict == VERDICT_OPEN &&
        (team_standing(&battle->teams[SIDE_FIRST]) == 0 || team_standing(&battle->teams[SIDE_SECOND]) == 0)) {
        battle->verdict = verdict_for_winner(healthier_side(round));
    }
    return battle->verdict != VERDICT_OPEN;
}

// With one creature left there is nothing to choose.
static void send_last_reserve(Round *round, Side side) {
    const Team *team = &round->battle->teams[side];
    for (int slot = 0; slot < team->count && !is_up(round, side) && team_standing(team) == 1; slot++) {
        if (team->members[slot].creature.hp > 0) {
            send_out(round, side, slot);
        }
    }
}

static void play_round(Round *round) {
    Battle *battle = round->battle;
    battle->rounds_played++;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        round->stances[side].action = battle->teams[side].choice.action;
        battle->teams[side].defended_last = round->stances[side].action == ACTION_DEFEND;
        if (round->stances[side].action <= ACTION_DEFEND) {
            battle->teams[side].habits[round->stances[side].action]++;
        }
        apply_statuses(round, side);
    }
    for (Side side = 0; side < SIDE_COUNT && !judge(round); side++) {
        make_trainer_move(round, side);
    }
    if (judge(round)) {
        return;
    }
    Side faster = greater_side(round, species_of(round, SIDE_FIRST)->speed, species_of(round, SIDE_SECOND)->speed);
    raise_guard(round, faster);
    raise_guard(round, side_other(faster));
    strike(round, faster);
    strike(round, side_other(faster));
    if (judge(round)) {
        return;
    }
    if (battle->rounds_played == BATTLE_ROUNDS_MAX) {
        tell(round, SIDE_FIRST, (Happening){.kind = HAPPENED_TIME_UP});
        battle->verdict = verdict_for_winner(healthier_side(round));
        return;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        report_recoveries(round, side);
        send_last_reserve(round, side);
    }
}

static bool settle_forfeit(Round *round) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Team *team = &round->battle->teams[side];
        if (team->has_choice && team->choice.action == ACTION_FORFEIT) {
            tell(round, side, (Happening){.kind = HAPPENED_FORFEIT});
            round->battle->verdict = verdict_for_winner(side_other(side));
            return true;
        }
    }
    return false;
}

static bool settle_choices(Round *round) {
    Battle *battle = round->battle;
    if (battle_awaits(battle, SIDE_FIRST) || battle_awaits(battle, SIDE_SECOND)) {
        return false;
    }
    if (is_up(round, SIDE_FIRST) && is_up(round, SIDE_SECOND)) {
        play_round(round);
        return true;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (battle->teams[side].has_choice) {
            send_out(round, side, battle->teams[side].choice.slot);
        }
    }
    return true;
}

bool battle_settle(Battle *battle, const Content *content, Happenings *happenings) {
    Round round = {.battle = battle, .content = content, .happenings = happenings};
    if (battle->verdict != VERDICT_OPEN || !(settle_forfeit(&round) || settle_choices(&round))) {
        return false;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        battle->teams[side].has_choice = false;
        battle->teams[side].choice = (Choice){0};
    }
    return true;
}
