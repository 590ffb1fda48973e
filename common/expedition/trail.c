#include "common/expedition/trail.h"

#include "common/base/number.h"

#include <stdlib.h>
#include <string.h>

DEFINE_WORDS(stop_words, "wild", "trainer", "veteran", "hollow", "rest", "pedlar", "bargain", "keeper");

enum {
    FRIENDLY_GROWTH_LEVEL = 26,
    UNGROWING_LEVEL = 24, // a species that never grows is as strong as a final stage, so it is not met before this
    RARITY_STAGE = 8,
    RARITY_PERCENT = 8,
    GUISE_LEVEL = 10,
};

// What a stage's draws are for. Each of the last two is followed by one for each lane.
enum { FOR_KINDS, FOR_PATHS, FOR_ENTRIES, FOR_STOP, FOR_CHARMS = FOR_STOP + LANES };

// Each stage of a lap deals its three stops from one of these hands, in the initials of stop_words. The first two have
// no fight that cannot be run from, so that one unlucky throw does not end a run.
static const char *const HANDS[LAP_STAGES - 1] = {"www",  "wwwb", "rwt",  "tthb", "prtw", "tvh",
                                                  "rrwp", "wtvh", "wbrt", "tvhw", "ptbw", "rrp"};

bool trail_leads(const Seed *seed, int stage, int from_lane, int to_lane) {
    if (stage_has_keeper(stage + 1)) {
        return to_lane == MIDDLE_LANE;
    }
    if (stage % LAP_STAGES == 0 || from_lane == to_lane) {
        return true;
    }
    // Between two lanes there is a path down, a path up, or half of the time both.
    enum { ONLY_DOWN, ONLY_UP, CROSSINGS = 4 };
    Rng rng = seed_rng(seed, stage, FOR_PATHS);
    rng.draws = int_min(from_lane, to_lane);
    return abs(from_lane - to_lane) == 1 &&
           rng_between(&rng, 0, CROSSINGS - 1) != (to_lane > from_lane ? ONLY_UP : ONLY_DOWN);
}

// The card that comes at that place, from 0, when `count` cards are shuffled. Places wrap round.
static int shuffled(Rng rng, int count, int place) {
    int cards[WAYSIDE_ENTRIES_MAX] = {0};
    for (int i = 0; i < count; i++) {
        int other = rng_between(&rng, 0, i);
        cards[i] = cards[other];
        cards[other] = i;
    }
    return cards[int_wrap(place, count)];
}

StopKind trail_kind(const Seed *seed, int stage, int lane) {
    if (stage_has_keeper(stage)) {
        return STOP_KEEPER;
    }
    const char *hand = HANDS[(stage - 1) % LAP_STAGES];
    char initial = hand[shuffled(seed_rng(seed, stage, FOR_KINDS), (int)strlen(hand), lane)];
    StopKind kind = 0;
    while (words_at(&stop_words, (int)kind)[0] != initial) {
        kind++;
    }
    return kind;
}

const Species *species_grown_to(const Species *species, int level) {
    while (species->growth.into &&
           level >= (species->growth.cause == GROWS_BY_LEVEL ? species->growth.threshold : FRIENDLY_GROWTH_LEVEL)) {
        species = species->growth.into;
    }
    return species;
}

typedef struct Wanted {
    int level;
    TypeSet types; // it needs one of them
    bool is_rare;
    SpeciesSet taken;
} Wanted;

static TypeSet types_of(const Species *species) {
    return type_set_of(species->types[0]) | type_set_of(species->types[species->type_count - 1]);
}

// Each family is as likely as another. If content has none that fits, a starter stands in.
static const Species *draw_species(const Content *content, Wanted *wanted, Rng *rng) {
    const Species *fitting[SPECIES_NUMBER_MAX];
    int count = 0;
    for (int i = 0; i < content->species_count; i++) {
        const Species *first = content->species[i];
        const Species *grown = species_grown_to(first, wanted->level);
        if (!first->grows_from && first->is_rare == wanted->is_rare && (types_of(grown) & wanted->types) != 0 &&
            (first->growth.into || wanted->level >= UNGROWING_LEVEL) &&
            !species_set_has(&wanted->taken, grown->number)) {
            fitting[count++] = grown;
        }
    }
    const Species *drawn = count > 0 ? fitting[rng_between(rng, 0, count - 1)]
                                     : species_grown_to(content->starters[STARTER_FIRE], wanted->level);
    species_set_add(&wanted->taken, drawn->number);
    return drawn;
}

static void draw_creatures(const Content *content, Stop *stop, int count, bool is_rare, Rng *rng) {
    Wanted wanted = {.level = stop->level, .types = stop->types != 0 ? stop->types : ~(TypeSet)0, .is_rare = is_rare};
    while (stop->creature_count < count) {
        stop->creatures[stop->creature_count++] = draw_species(content, &wanted, rng);
    }
}

CharmDraw trail_charms(const Content *content, const Seed *seed, int stage, int lane) {
    const Wayside *wayside = &content->wayside;
    const Charm *left[WAYSIDE_ENTRIES_MAX];
    int count = 0;
    for (const Charm *charm = wayside->charms; charm < wayside->charms + wayside->charm_count; charm++) {
        left[count] = charm;
        count += !charm->is_burden;
    }
    Rng rng = seed_rng(seed, stage, FOR_CHARMS + lane);
    CharmDraw draw = {0};
    while (count > 0 && draw.count < CHARMS_DRAWN) {
        int index = rng_between(&rng, 0, count - 1);
        draw.list[draw.count++] = left[index];
        left[index] = left[--count];
    }
    return draw;
}

// The first that does something in battle, whatever the party.
static const Charm *charm_to_carry(const CharmDraw *draw) {
    for (int i = 0; i < draw->count; i++) {
        Boons boons = {0};
        boons_add_charm(&boons, draw->list[i]);
        if (boons.favoured == 0 && memcmp(&boons, &(Boons){0}, sizeof boons) != 0) {
            return draw->list[i];
        }
    }
    return NULL;
}

// Stops of a kind take their entries in turn from one shuffle, so that a run meets as few of them twice as it can.
static int entry_index(const Seed *seed, int stage, int lane, int count) {
    StopKind kind = trail_kind(seed, stage, lane);
    int lap_start = (stage - 1) / LAP_STAGES * LAP_STAGES;
    int place = stage / LAP_STAGES;
    for (int before = lap_start * LANES; kind != STOP_KEEPER && before < (stage - 1) * LANES + lane; before++) {
        StopKind other = trail_kind(seed, before / LANES + 1, before % LANES);
        place += other == kind || (other <= STOP_VETERAN && other != STOP_WILD && kind <= STOP_VETERAN);
    }
    return shuffled(seed_rng(seed, 0, FOR_ENTRIES), count, place);
}

static void meet_wanderer(const Content *content, const Seed *seed, int stage, int lane, Stop *stop, Rng *rng) {
    const Wayside *wayside = &content->wayside;
    bool is_keeper = stop->kind == STOP_KEEPER;
    int index = entry_index(seed, stage, lane, is_keeper ? wayside->keeper_count : wayside->trainer_count);
    const Wanderer *wanderer = is_keeper ? &wayside->keepers[index] : &wayside->trainers[index];
    stop->entry = &wanderer->entry;
    stop->types = wanderer->types;
    draw_creatures(content, stop, is_keeper ? PARTY_MAX : stage <= 3 ? 1 : stage <= 7 ? 2 : 3, false, rng);
    if (stop->kind != STOP_TRAINER) {
        CharmDraw draw = trail_charms(content, seed, stage, lane);
        stop->carried = charm_to_carry(&draw);
    }
}

static int level_at(int stage, StopKind kind) {
    static const int beyond[STOP_KIND_COUNT] = {
        [STOP_WILD] = 1, [STOP_BARGAIN] = 1, [STOP_VETERAN] = 2, [STOP_KEEPER] = 1};
    return 9 + 2 * stage + beyond[kind];
}

Stop trail_stop(const Content *content, const Seed *seed, int stage, int lane) {
    const Wayside *wayside = &content->wayside;
    Rng rng = seed_rng(seed, stage, FOR_STOP + lane);
    Stop stop = {.kind = trail_kind(seed, stage, lane)};
    stop.level = level_at(stage, stop.kind);
    if (stop.kind == STOP_WILD) {
        draw_creatures(content, &stop, 1, stage >= RARITY_STAGE && rng_percent(&rng, RARITY_PERCENT), &rng);
    } else if (stop.kind == STOP_HOLLOW) {
        const WaysideHollow *hollow = &wayside->hollows[entry_index(seed, stage, lane, wayside->hollow_count)];
        Race race = (Race)rng_between(&rng, 0, RACE_COUNT - 1);
        stop.entry = &hollow->entry;
        stop.monsters = &hollow->monsters;
        stop.guise = fighter_of_average_rolls(race, (Archetype)rng_between(&rng, 0, ARCHETYPE_COUNT - 1), GUISE_LEVEL);
    } else if (stop.kind == STOP_BARGAIN) {
        stop.bargain = &wayside->bargains[entry_index(seed, stage, lane, wayside->bargain_count)];
        stop.entry = &stop.bargain->entry;
        stop.level += stop.bargain->creature_levels;
        draw_creatures(content, &stop, stop.bargain->gives_creature, false, &rng);
    } else if (stop.kind != STOP_REST && stop.kind != STOP_PEDLAR) {
        meet_wanderer(content, seed, stage, lane, &stop, &rng);
    }
    return stop;
}

// Takes the first that is of some use to the species, or else the last.
static const Charm *take_charm_for(const Species *species, CharmDraw *draw) {
    TypeSet attacks = type_set_of(species->normal.type) | type_set_of(species->special.type);
    int index = 0;
    while (index < draw->count - 1 && draw->list[index]->favoured != 0 &&
           ((TypeSet)draw->list[index]->favoured & attacks) == 0) {
        index++;
    }
    const Charm *charm = draw->list[index];
    draw->list[index] = draw->list[--draw->count];
    return charm;
}

void trail_first_picks(const Content *content, const Seed *seed, FirstPick picks[static FIRST_PICKS]) {
    Rng rng = seed_rng(seed, 0, FOR_STOP);
    CharmDraw charms = trail_charms(content, seed, 0, 0);
    Wanted wanted = {.level = FIRST_LEVEL, .types = ~(TypeSet)0};
    for (int i = 0; i < FIRST_PICKS; i++) {
        picks[i].species = draw_species(content, &wanted, &rng);
        picks[i].charm = take_charm_for(picks[i].species, &charms);
        wanted.types &= ~types_of(picks[i].species);
    }
}
