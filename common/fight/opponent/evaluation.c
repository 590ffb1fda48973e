#include "common/fight/opponent/evaluation.h"

#include "common/fight/battle/damage.h"

#include <math.h>

const Factors fitted_weights = {{
    [FACTOR_FIGHT_OUT] = 0.109F,      [FACTOR_HP] = 1.518F,
    [FACTOR_STANDING] = 0.192F,       [FACTOR_FORCE] = 0.182F,
    [FACTOR_MATCHUP] = 0.425F,        [FACTOR_TRAPPED] = -0.032F,
    [FACTOR_FASTER] = 0.214F,         [FACTOR_FINISHING] = 0.145F,
    [FACTOR_FINISHING_LATE] = 0.039F, [FACTOR_FINISHING_HARD] = 0.039F,
    [FACTOR_GLOW] = 0.057F,           [FACTOR_GLOW_LASTING] = 0.119F,
    [FACTOR_BOOSTED] = 0.703F,        [FACTOR_SPARE_LIVES] = 0.036F,
    [FACTOR_SPARE_RESTS] = 0.045F,    [FACTOR_BURN] = -0.115F,
    [FACTOR_CONFUSION] = -0.157F,     [FACTOR_PARALYSIS] = -0.385F,
    [FACTOR_CURABLE] = -0.203F,       [FACTOR_SEASONED] = 0.098F,
    [FACTOR_POTION] = 0.294F,         [FACTOR_ANTIDOTES] = 0.079F,
    [FACTOR_CANNOT_DEFEND] = -0.161F, [FACTOR_NO_SPECIAL] = -0.038F,
    [FACTOR_FUSE] = -0.542F,          [FACTOR_FUSE_DUE] = -0.578F,
    [FACTOR_AWNING] = 0.227F,         [FACTOR_FREE_ENTRY] = 0.063F,
}};

// A round's damage is about this much of each attack, once defending and switching are allowed for.
static const float NORMAL_SHARE = 0.5F;
static const float SPECIAL_SHARE = 0.3F;
static const float SPECIAL_COST_SHARE = 0.035F;

static float smaller(float a, float b) {
    return a < b ? a : b;
}

static void prepare_matchup(Evaluator *evaluator, const Battle *battle, SeatId seat, int slot, int foe_slot) {
    SeatId other = engine_other_seat(seat);
    const Species *species = evaluator->species[seat][slot];
    const Creature *own = &battle->parties[seat].members[slot].creature;
    const Creature *foe = &battle->parties[other].members[foe_slot].creature;
    float scale = evaluator->hp_scale[other][foe_slot];
    Matchup *matchup = &evaluator->matchups[seat][slot][foe_slot];
    matchup->normal = scale * (float)battle_damage(&species->normal, own, foe, evaluator->content, 100);
    matchup->special = scale * (float)battle_damage(&species->special, own, foe, evaluator->content, 100);
    matchup->pace = NORMAL_SHARE * matchup->normal + SPECIAL_SHARE * matchup->special + SPECIAL_COST_SHARE;
    matchup->is_faster = species->speed > evaluator->species[other][foe_slot]->speed;
}

void evaluator_prepare(Evaluator *evaluator, const Battle *battle, const Content *content) {
    *evaluator = (Evaluator){.content = content};
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        for (int slot = 0; slot < battle->parties[seat].count; slot++) {
            const BattleCreature *member = &battle->parties[seat].members[slot];
            evaluator->species[seat][slot] = battle_creature_species(member, content);
            evaluator->hp_scale[seat][slot] = 1 / (float)battle_creature_max_hp(member, content);
        }
    }
    for (int first = 0; first < battle->parties[SEAT_FIRST].count; first++) {
        for (int second = 0; second < battle->parties[SEAT_SECOND].count; second++) {
            Matchup *out = &evaluator->matchups[SEAT_FIRST][first][second];
            Matchup *back = &evaluator->matchups[SEAT_SECOND][second][first];
            prepare_matchup(evaluator, battle, SEAT_FIRST, first, second);
            prepare_matchup(evaluator, battle, SEAT_SECOND, second, first);
            out->edge = sqrtf(out->pace / back->pace);
            back->edge = 1 / out->edge;
        }
    }
}

// One seat's creatures, with HP as a share of the maximum.
typedef struct Troop {
    float hp[PARTY_MAX];
    float total_hp;
    int standing;
    int out;
    float strength; // of the one who is out, from its glow
} Troop;

static Troop troop_of(const Evaluator *evaluator, const BattleParty *party, SeatId seat) {
    Troop troop = {.out = party->places[0].active, .strength = 1 + 0.1F * (float)party->places[0].stint.glow};
    for (int slot = 0; slot < party->count; slot++) {
        troop.hp[slot] = (float)party->members[slot].creature.hp * evaluator->hp_scale[seat][slot];
        troop.total_hp += troop.hp[slot];
        troop.standing += troop.hp[slot] > 0;
    }
    return troop;
}

// Sends out the best match, if the one who is out has fallen. The troop must have someone standing.
static void replace_fallen(const Evaluator *evaluator, Troop *troop, SeatId seat, int foe_slot) {
    if (troop->hp[troop->out] > 0) {
        return;
    }
    float best = 0;
    troop->strength = 1;
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        float score = troop->hp[slot] > 0 ? evaluator->matchups[seat][slot][foe_slot].edge : 0;
        if (score > best) {
            best = score;
            troop->out = slot;
        }
    }
}

// Pairs trade blows until one falls. Positive if the first seat is left standing.
static float fight_out(const Evaluator *evaluator, Troop first, Troop second) {
    while (first.standing > 0 && second.standing > 0) {
        replace_fallen(evaluator, &first, SEAT_FIRST, second.out);
        replace_fallen(evaluator, &second, SEAT_SECOND, first.out);
        float out = first.strength * evaluator->matchups[SEAT_FIRST][first.out][second.out].pace;
        float back = second.strength * evaluator->matchups[SEAT_SECOND][second.out][first.out].pace;
        float lead = first.hp[first.out] * out - second.hp[second.out] * back;
        first.hp[first.out] = lead > 0 ? lead / out : 0;
        second.hp[second.out] = lead < 0 ? -lead / back : 0;
        first.standing -= first.hp[first.out] <= 0;
        second.standing -= second.hp[second.out] <= 0;
    }
    float left = 0;
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        left += first.hp[slot] - second.hp[slot];
    }
    return left;
}

static void add_party(const Evaluator *evaluator, const BattleParty *party, SeatId seat, const Troop *own,
                      const Troop *foes, float amounts[]) {
    amounts[FACTOR_HP] = own->total_hp;
    amounts[FACTOR_STANDING] = (float)own->standing;
    for (int slot = 0; slot < party->count; slot++) {
        if (own->hp[slot] <= 0) {
            continue;
        }
        float edges = 0;
        for (int foe = 0; foe < PARTY_MAX; foe++) {
            edges += foes->hp[foe] * evaluator->matchups[seat][slot][foe].edge;
        }
        Trait trait = evaluator->species[seat][slot]->trait;
        int uses = party->members[slot].trait_uses;
        amounts[FACTOR_FORCE] += own->hp[slot] * edges;
        amounts[FACTOR_SPARE_LIVES] += trait == TRAIT_STUBBORN && uses == 0 ? 1.0F : 0;
        amounts[FACTOR_SPARE_RESTS] += trait == TRAIT_BANKED && own->standing > 1 ? (float)(BANKED_USES - uses) : 0;
    }
    amounts[FACTOR_FORCE] = amounts[FACTOR_FORCE] / foes->total_hp - own->total_hp;
    amounts[FACTOR_POTION] = party->item_used[0][ITEM_POTION] ? 0 : 1;
    for (Item item = ITEM_POTION + 1; item < ITEM_COUNT; item++) {
        amounts[FACTOR_ANTIDOTES] += party->item_used[0][item] ? 0 : smaller(1, foes->total_hp / 2);
    }
    float fuse = (float)party->places[0].fuse_damage * evaluator->hp_scale[seat][party->places[0].active];
    amounts[party->places[0].fuse_rounds > 1 ? FACTOR_FUSE : FACTOR_FUSE_DUE] = fuse;
    amounts[FACTOR_CANNOT_DEFEND] = party->places[0].defended_last ? 1 : 0;
    amounts[FACTOR_AWNING] = party->places[0].has_awning ? 1 : 0;
    amounts[FACTOR_FREE_ENTRY] = own->out == party->places[0].active ? 0 : 1;
}

static void add_conditions(const BattleParty *party, float hp, float amounts[]) {
    static const Factor factors[ITEM_COUNT] = {[ITEM_BURN_ANTIDOTE] = FACTOR_BURN,
                                               [ITEM_CONFUSION_ANTIDOTE] = FACTOR_CONFUSION,
                                               [ITEM_PARALYSIS_ANTIDOTE] = FACTOR_PARALYSIS};
    float rounds_left = 1 + 4 * hp; // a status matters only for as long as its creature lasts
    for (Item item = ITEM_POTION + 1; item < ITEM_COUNT; item++) {
        int rounds = party->members[party->places[0].active].status_rounds[item_cures(item)];
        if (rounds > 0 && party->item_used[0][item]) {
            amounts[factors[item]] = smaller((float)rounds, rounds_left);
        } else if (rounds > 0) {
            amounts[FACTOR_CURABLE] = 1;
        }
    }
    amounts[FACTOR_GLOW] = (float)party->places[0].stint.glow;
    amounts[FACTOR_GLOW_LASTING] = hp * (float)party->places[0].stint.glow;
}

static void add_pair(const Evaluator *evaluator, const Battle *battle, SeatId seat, const Troop *own, const Troop *foes,
                     float amounts[]) {
    const BattleParty *party = &battle->parties[seat];
    const Species *species = evaluator->species[seat][own->out];
    const Species *foe_species = evaluator->species[engine_other_seat(seat)][foes->out];
    const Matchup *matchup = &evaluator->matchups[seat][own->out][foes->out];
    float hp = own->hp[own->out];
    float foe_hp = foes->hp[foes->out];
    float boost = 1;
    bool has_special = hp > 0.1F;
    if (own->out == party->places[0].active) {
        add_conditions(party, hp, amounts);
        boost = (float)trait_attack_percent(battle, seat, species) / 100;
        amounts[FACTOR_BOOSTED] = (boost - 1) * matchup->pace;
        boost *= 1 + (float)(GLOW_STEP_PERCENT * party->places[0].stint.glow) / 100;
        has_special &= party->places[0].stint.hush_rounds == 0;
        amounts[FACTOR_TRAPPED] = party->places[0].stint.tether_rounds > 0 && own->standing > 1 ? 1 / matchup->edge : 0;
    }
    Status threat = evaluator->content->chart.inflicts[foe_species->types[0]];
    amounts[FACTOR_SEASONED] = party->members[own->out].has_had[threat] ? hp : 0;
    amounts[FACTOR_MATCHUP] = matchup->edge * smaller(hp, foe_hp);
    amounts[FACTOR_FASTER] = matchup->is_faster ? 1 : 0;
    amounts[FACTOR_NO_SPECIAL] = has_special ? 0 : 1;
    if (matchup->normal * boost >= foe_hp) {
        amounts[matchup->is_faster || species->normal.effect == EFFECT_DART ? FACTOR_FINISHING
                                                                            : FACTOR_FINISHING_LATE] = 1;
    } else if (has_special && matchup->special * boost >= foe_hp) {
        amounts[FACTOR_FINISHING_HARD] = 1;
    }
}

Factors evaluator_factors(const Evaluator *evaluator, const Battle *battle) {
    Troop troops[ENGINE_SEAT_COUNT];
    Factors seats[ENGINE_SEAT_COUNT] = {0};
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        troops[seat] = troop_of(evaluator, &battle->parties[seat], seat);
    }
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        replace_fallen(evaluator, &troops[seat], seat, troops[engine_other_seat(seat)].out);
    }
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        const Troop *foes = &troops[engine_other_seat(seat)];
        add_party(evaluator, &battle->parties[seat], seat, &troops[seat], foes, seats[seat].amounts);
        add_pair(evaluator, battle, seat, &troops[seat], foes, seats[seat].amounts);
    }
    seats[SEAT_FIRST].amounts[FACTOR_FIGHT_OUT] = fight_out(evaluator, troops[SEAT_FIRST], troops[SEAT_SECOND]);
    // The same lead counts for more when less of the battle is left in which to undo it.
    float scale = 1 / sqrtf(0.25F + (troops[SEAT_FIRST].total_hp + troops[SEAT_SECOND].total_hp) / 4);
    Factors difference;
    for (Factor factor = 0; factor < FACTOR_COUNT; factor++) {
        difference.amounts[factor] = scale * (seats[SEAT_FIRST].amounts[factor] - seats[SEAT_SECOND].amounts[factor]);
    }
    return difference;
}

float factors_value(const Factors *factors, const Factors *weights) {
    float sum = 0;
    for (Factor factor = 0; factor < FACTOR_COUNT; factor++) {
        sum += factors->amounts[factor] * weights->amounts[factor];
    }
    return sum / sqrtf(1 + sum * sum);
}
