#include "common/fight/opponent/evaluation.h"

#include "common/fight/battle/damage.h"

#include <math.h>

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
    for (int bag = 0; bag <= (party->friends_from > 0); bag++) {
        amounts[FACTOR_POTION] += party->item_used[bag][ITEM_POTION] ? 0 : 1;
        for (Item item = ITEM_POTION + 1; item < ITEM_COUNT; item++) {
            amounts[FACTOR_ANTIDOTES] += party->item_used[bag][item] ? 0 : smaller(1, foes->total_hp / 2);
        }
    }
}

// `own->out` is who will fight there.
static void add_place(const Evaluator *evaluator, const Battle *battle, SpotId spot, const Troop *own,
                      float amounts[]) {
    const BattlePlace *place = PLACE_AT(battle, spot);
    float fuse = (float)place->fuse_damage * evaluator->hp_scale[spot_team(spot)][place->active];
    amounts[place->fuse_rounds > 1 ? FACTOR_FUSE : FACTOR_FUSE_DUE] += fuse;
    amounts[FACTOR_CANNOT_DEFEND] += place->defended_last ? 1 : 0;
    amounts[FACTOR_AWNING] += place->has_awning ? 1 : 0;
    amounts[FACTOR_FREE_ENTRY] += own->out == place->active ? 0 : 1;
}

static void add_conditions(const Battle *battle, SpotId spot, float hp, float amounts[]) {
    static const Factor factors[ITEM_COUNT] = {[ITEM_BURN_ANTIDOTE] = FACTOR_BURN,
                                               [ITEM_CONFUSION_ANTIDOTE] = FACTOR_CONFUSION,
                                               [ITEM_PARALYSIS_ANTIDOTE] = FACTOR_PARALYSIS};
    float rounds_left = 1 + 4 * hp; // a status matters only for as long as its creature lasts
    bool is_curable = false;
    for (Item item = ITEM_POTION + 1; item < ITEM_COUNT; item++) {
        int rounds = CREATURE_AT(battle, spot)->status_rounds[item_cures(item)];
        if (rounds > 0 && PARTY_AT(battle, spot)->item_used[battle_commander(battle, spot)][item]) {
            amounts[factors[item]] += smaller((float)rounds, rounds_left);
        } else {
            is_curable |= rounds > 0;
        }
    }
    amounts[FACTOR_CURABLE] += is_curable ? 1 : 0;
    amounts[FACTOR_GLOW] += (float)PLACE_AT(battle, spot)->stint.glow;
    amounts[FACTOR_GLOW_LASTING] += hp * (float)PLACE_AT(battle, spot)->stint.glow;
}

// How `own->out` fares against `foes->out`. Where it faces two foes, each counts for a `share` of a half.
static void add_pair(const Evaluator *evaluator, const Battle *battle, SpotId spot, const Troop *own, const Troop *foes,
                     float share, float amounts[]) {
    TeamId team = spot_team(spot);
    const BattlePlace *place = PLACE_AT(battle, spot);
    const Species *species = evaluator->species[team][own->out];
    const Species *foe_species = evaluator->species[team_other(team)][foes->out];
    const Matchup *matchup = &evaluator->matchups[team][own->out][foes->out];
    float hp = own->hp[own->out];
    float foe_hp = foes->hp[foes->out];
    float boost = 1;
    bool has_special = hp > 0.1F;
    if (own->out == place->active) {
        boost = (float)trait_attack_percent(battle, spot, species) / 100;
        amounts[FACTOR_BOOSTED] += share * (boost - 1) * matchup->pace;
        boost *= 1 + (float)(GLOW_STEP_PERCENT * place->stint.glow) / 100;
        has_special &= place->stint.hush_rounds == 0;
        amounts[FACTOR_TRAPPED] += place->stint.tether_rounds > 0 && own->standing > 1 ? share / matchup->edge : 0;
    }
    Status threat = evaluator->content->chart.inflicts[foe_species->types[0]];
    amounts[FACTOR_SEASONED] += battle->parties[team].members[own->out].has_had[threat] ? share * hp : 0;
    amounts[FACTOR_MATCHUP] += share * matchup->edge * smaller(hp, foe_hp);
    amounts[FACTOR_FASTER] += matchup->is_faster ? share : 0;
    amounts[FACTOR_NO_SPECIAL] += has_special ? 0 : share;
    if (matchup->normal * boost >= foe_hp) {
        bool is_first = matchup->is_faster || species->normal.effect == EFFECT_DART;
        amounts[is_first ? FACTOR_FINISHING : FACTOR_FINISHING_LATE] += share;
    } else if (has_special && matchup->special * boost >= foe_hp) {
        amounts[FACTOR_FINISHING_HARD] += share;
    }
}

static void add_single(const Evaluator *evaluator, const Battle *battle, Troop troops[], Factors teams[]) {
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        replace_fallen(evaluator, &troops[seat], seat, troops[engine_other_seat(seat)].out);
    }
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        const Troop *own = &troops[seat];
        add_place(evaluator, battle, seat, own, teams[seat].amounts);
        add_pair(evaluator, battle, seat, own, &troops[engine_other_seat(seat)], 1, teams[seat].amounts);
        if (battle_is_up(battle, seat)) {
            add_conditions(battle, seat, own->hp[own->out], teams[seat].amounts);
        }
    }
    teams[TEAM_FIRST].amounts[FACTOR_FIGHT_OUT] = fight_out(evaluator, troops[TEAM_FIRST], troops[TEAM_SECOND]);
}

// Who will fight in a place of a double battle, or -1 if nobody can. Of two reserves, it supposes the first.
static int slot_to_fight(const Battle *battle, SpotId spot) {
    for (int slot = 0; !battle_is_up(battle, spot) && slot < PARTY_MAX; slot++) {
        if (party_is_reserve(battle, PARTY_AT(battle, spot), slot)) {
            return slot;
        }
    }
    return battle_is_up(battle, spot) ? PLACE_AT(battle, spot)->active : -1;
}

static void add_double(const Evaluator *evaluator, const Battle *battle, Troop troops[], Factors teams[]) {
    int slots[PLACES_MAX];
    for (SpotId spot = 0; spot < PLACES_MAX; spot++) {
        slots[spot] = slot_to_fight(battle, spot);
    }
    for (SpotId spot = 0; spot < PLACES_MAX; spot++) {
        if (slots[spot] < 0) {
            continue;
        }
        TeamId team = spot_team(spot);
        Troop *own = &troops[team];
        Troop *foes = &troops[team_other(team)];
        float *amounts = teams[team].amounts;
        own->out = slots[spot];
        add_place(evaluator, battle, spot, own, amounts);
        if (battle_is_up(battle, spot)) {
            add_conditions(battle, spot, own->hp[own->out], amounts);
        }
        for (SpotId foe = spot_first_foe(spot); foe < PLACES_MAX; foe += TEAM_COUNT) {
            if (slots[foe] >= 0) {
                float share = slots[spot_partner(foe)] >= 0 ? 0.5F : 1;
                foes->out = slots[foe];
                add_pair(evaluator, battle, spot, own, foes, share, amounts);
                amounts[FACTOR_FIGHT_OUT] +=
                    share * own->total_hp * evaluator->matchups[team][own->out][foes->out].pace;
            }
        }
    }
}

Factors evaluator_factors(const Evaluator *evaluator, const Battle *battle) {
    Troop troops[TEAM_COUNT];
    Factors teams[TEAM_COUNT] = {0};
    for (SpotId team = 0; team < TEAM_COUNT; team++) {
        troops[team] = troop_of(evaluator, &battle->parties[team], team);
    }
    for (SpotId team = 0; team < TEAM_COUNT; team++) {
        add_party(evaluator, &battle->parties[team], team, &troops[team], &troops[engine_other_seat(team)],
                  teams[team].amounts);
    }
    (battle->is_double ? add_double : add_single)(evaluator, battle, troops, teams);
    // The same lead counts for more when less of the battle is left in which to undo it.
    float scale = 1 / sqrtf(0.25F + (troops[TEAM_FIRST].total_hp + troops[TEAM_SECOND].total_hp) / 4);
    Factors difference;
    for (Factor factor = 0; factor < FACTOR_COUNT; factor++) {
        difference.amounts[factor] = scale * (teams[TEAM_FIRST].amounts[factor] - teams[TEAM_SECOND].amounts[factor]);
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

float evaluator_value(const Evaluator *evaluator, const Battle *battle, const Factors *weights) {
    if (battle->verdict != VERDICT_OPEN) {
        return battle->verdict == VERDICT_FIRST_WON ? 1 : -1;
    }
    Factors factors = evaluator_factors(evaluator, battle);
    return factors_value(&factors, weights);
}
