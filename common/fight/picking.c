#include "common/fight/picking.h"

#include "common/base/number.h"
#include "common/fight/doubles.h"
#include "common/fight/engine.h"
#include "common/fight/matchup.h"

// The most that chance adds to the computer's liking for a pick, so that its lead cannot be worked out in advance.
enum { WHIM_MAX = 15 };

static const BattleParty *party_of(const Fight *fight, SeatId seat) {
    return &fight->engine_state.battle.parties[fight->seats[seat].team];
}

SpeciesList fight_shown_team(const Fight *fight, SeatId seat) {
    const ShownTeam *shown = &party_of(fight, seat)->shown;
    return species_list_of(shown->species, fight_kind_is_in_person(fight->kind) ? 0 : shown->count);
}

SpeciesList fight_seen_team(const Fight *fight, SeatId seat) {
    const BattleParty *party = party_of(fight, seat);
    SpeciesList seen = {0};
    bool has_any = fight_shown_team(fight, seat).count > 0 && !fight_is_picking(fight);
    for (int slot = 0; has_any && slot < party->count; slot++) {
        const BattleCreature *member = &party->members[slot];
        if (party_is_out(&fight->engine_state.battle, party, slot) || member->has_been_out ||
            member->creature.hp == 0) {
            seen.species[seen.count++] = member->creature.species;
        }
    }
    return seen;
}

Picks fight_picks(const Fight *fight, SeatId seat) {
    const uint8_t *stored = fight->match.seats[seat].picks;
    Picks picks = {0};
    for (; picks.count < PARTY_MAX && stored[picks.count] != 0; picks.count++) {
        picks.slots[picks.count] = stored[picks.count] - 1;
    }
    return picks;
}

static bool has_to_pick(const Fight *fight, SeatId seat) {
    return party_of(fight, seat)->shown.count > party_of(fight, seat)->count;
}

SpeciesList fight_brought_team(const Fight *fight, SeatId seat) {
    const BattleParty *party = party_of(fight, seat);
    SpeciesList team = {0};
    for (int slot = 0; !fight_kind_is_in_person(fight->kind) && slot < party->count; slot++) {
        if (fight_owns(fight, seat, slot) && party->members[slot].creature.id == 0) {
            team.species[team.count++] = party->members[slot].creature.species;
        }
    }
    return team.count > 0 && has_to_pick(fight, seat) ? fight_shown_team(fight, seat) : team;
}

static bool awaits(const Fight *fight, SeatId seat) {
    return !fight_is_over(fight) && has_to_pick(fight, seat) && fight_picks(fight, seat).count < fight->match.pick_step;
}

static bool can_pick(const Fight *fight, SeatId seat, int slot) {
    Picks picks = fight_picks(fight, seat);
    bool is_free = slot >= 0 && slot < party_of(fight, seat)->shown.count;
    for (int i = 0; i < picks.count; i++) {
        is_free &= picks.slots[i] != slot;
    }
    return is_free;
}

static void record_pick(Fight *fight, SeatId seat, int slot) {
    fight->match.seats[seat].picks[fight->match.pick_step - 1] = (uint8_t)(slot + 1);
}

static const Species *shown_species(const Fight *fight, const Content *content, SeatId seat, int slot) {
    return content_species(content, party_of(fight, seat)->shown.species[slot]);
}

// How it fares against the whole of the foe's team, and more so where it is a better answer than any picked so far.
static int liking(const Fight *fight, const Content *content, SeatId seat, int slot) {
    SeatId other = engine_other_seat(seat);
    Picks picks = fight_picks(fight, seat);
    int total = 0;
    for (int i = 0; i < party_of(fight, other)->shown.count; i++) {
        const Species *foe = shown_species(fight, content, other, i);
        int edge = matchup_edge(shown_species(fight, content, seat, slot), foe);
        int gain = picks.count > 0 ? INT32_MAX : 0;
        for (int j = 0; j < picks.count; j++) {
            gain = int_min(gain, edge - matchup_edge(shown_species(fight, content, seat, picks.slots[j]), foe));
        }
        total += edge + int_max(0, gain);
    }
    return total;
}

int fight_computers_pick(const Fight *fight, const Content *content, SeatId seat, Rng *rng) {
    int best = 0;
    int best_liking = INT32_MIN;
    for (int slot = 0; slot < TEAM_SPECIES_MAX; slot++) {
        if (can_pick(fight, seat, slot)) {
            int own = liking(fight, content, seat, slot) + rng_between(rng, 0, WHIM_MAX);
            best = own > best_liking ? slot : best;
            best_liking = int_max(best_liking, own);
        }
    }
    return best;
}

static Creature creature_in_slot(const Fight *fight, const Content *content, SeatId seat, int slot) {
    return levelled_creature(shown_species(fight, content, seat, slot),
                             party_of(fight, seat)->members[0].creature.level);
}

static Contender contender(const Fight *fight, const Content *content, SeatId seat, int slot) {
    const Species *species = shown_species(fight, content, seat, slot);
    Creature creature = creature_in_slot(fight, content, seat, slot);
    return (Contender){.name = species->name,
                       .species = species,
                       .normal = &species->normal,
                       .special = &species->special,
                       .level = creature.level,
                       .hp = creature.hp,
                       .max_hp = creature.hp};
}

static void begin(Fight *fight, const Content *content, Happenings *happenings) {
    (void)fight; // nobody comes out yet
    (void)content;
    (void)happenings;
}

static Choices choices(const Fight *fight, const Content *content, SeatId seat, const Pack *pack) {
    (void)content;
    (void)pack;
    Choices legal = {0};
    ContenderId actor = {seat, 0};
    if (!awaits(fight, seat)) {
        return legal;
    }
    for (int slot = 0; slot < TEAM_SPECIES_MAX; slot++) {
        if (can_pick(fight, seat, slot)) {
            choices_add(&legal, (Choice){.action = ACTION_PICK, .actor = actor, .target = {seat, slot}});
        }
    }
    choices_add(&legal, (Choice){.action = ACTION_FORFEIT, .actor = actor, .target = actor});
    return legal;
}

static Forecast forecast(const Fight *fight, const Content *content, Choice choice) {
    (void)fight;
    (void)content;
    (void)choice;
    return (Forecast){0};
}

static Refusal choose(Fight *fight, const Content *content, SeatId seat, Choice choice, const Pack *pack) {
    if (choice.action == ACTION_FORFEIT || fight_is_over(fight)) {
        return battle_engine.choose(fight, content, seat, choice, pack);
    }
    if (!awaits(fight, seat)) {
        return REFUSAL_WAITING;
    }
    if (choice.action != ACTION_PICK) {
        return REFUSAL_MUST_PICK;
    }
    if (!can_pick(fight, seat, choice.target.slot)) {
        return REFUSAL_BAD_PICK;
    }
    record_pick(fight, seat, choice.target.slot);
    return REFUSAL_NONE;
}

// No round can be settled yet, so the battle settles only a forfeit.
static bool settle_forfeit(Fight *fight, const Content *content, Happenings *happenings) {
    if (!battle_settle(&fight->engine_state.battle, content, happenings)) {
        return false;
    }
    Happening *forfeit = &happenings->list[happenings->count - 1];
    forfeit->hp = contender(fight, content, forfeit->target.seat, 0).hp; // and not the true lead's
    return true;
}

static void send_in_parties(Fight *fight, const Content *content, Happenings *happenings) {
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        Picks picks = fight_picks(fight, seat);
        for (int i = 0; i < picks.count; i++) {
            fight->engine_state.battle.parties[seat].members[i].creature =
                creature_in_slot(fight, content, seat, picks.slots[i]);
        }
    }
    fight->match.pick_step = 0;
    battle_engine.begin(fight, content, happenings);
}

static bool advance(Fight *fight, const Content *content, Happenings *happenings) {
    bool is_waiting = fight_is_over(fight);
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        is_waiting |= fight->seats[seat].controller == CONTROLLER_PLAYER && awaits(fight, seat);
    }
    if (settle_forfeit(fight, content, happenings)) {
        return true;
    }
    if (is_waiting) {
        return false;
    }
    bool is_last = true;
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        if (awaits(fight, seat)) {
            record_pick(fight, seat, fight_computers_pick(fight, content, seat, fight_rng(fight)));
        }
        is_last &= !has_to_pick(fight, seat) || fight->match.pick_step >= party_of(fight, seat)->count;
    }
    if (is_last) {
        send_in_parties(fight, content, happenings);
    } else {
        fight->match.pick_step++;
    }
    return true;
}

static void call_off(Fight *fight) {
    battle_engine.call_off(fight);
}

// Every shown species may yet be needed, and a damaged record must not index beyond the team.
static bool reconcile(Fight *fight, const Content *content, SeatId seat) {
    const BattleParty *party = party_of(fight, seat);
    Picks picks = fight_picks(fight, seat);
    bool is_whole = party->shown.count >= party->count && party->places[0].active == 0;
    for (int slot = 0; slot < party->shown.count; slot++) {
        is_whole &= shown_species(fight, content, seat, slot) != NULL;
    }
    for (int i = 0; i < picks.count; i++) {
        is_whole &= picks.slots[i] < party->shown.count;
    }
    return is_whole && battle_engine.reconcile(fight, content, seat);
}

static Rng *rng(Fight *fight) {
    return battle_engine.rng(fight);
}

static Verdict verdict(const Fight *fight) {
    return battle_engine.verdict(fight);
}

static Lineup lineup(const Fight *fight, SeatId seat) {
    return battle_engine.lineup(fight, seat);
}

const Engine picking_engine = {
    .begin = begin,
    .choices = choices,
    .forecast = forecast,
    .choose = choose,
    .advance = advance,
    .call_off = call_off,
    .reconcile = reconcile,
    .rng = rng,
    .awaits = awaits,
    .verdict = verdict,
    .lineup = lineup,
    .contender = contender,
};
