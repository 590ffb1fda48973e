#include "common/trainer/counsel.h"

#include "common/base/number.h"
#include "common/story/progress.h"
#include "common/trainer/danger.h"

typedef enum Fitness {
    FITNESS_FRESH,
    FITNESS_WEARY, // someone has half their HP or less
    FITNESS_SPENT, // half the party has fainted, or it has a third of its HP or less
} Fitness;

static Fitness fitness_of(Participant participant, const Content *content) {
    const Trainer *trainer = participant.trainer;
    int hp = 0;
    int max_hp = 0;
    int fainted = 0;
    bool is_weary = false;
    for (int slot = 0; slot < trainer->party_count; slot++) {
        const Creature *creature = collection_find(participant.collection, trainer->party[slot]);
        int full = creature_max_hp(creature, content_species(content, creature->species));
        hp += creature->hp;
        max_hp += full;
        fainted += creature->hp == 0;
        is_weary |= 2 * creature->hp <= full;
    }
    if (2 * fainted >= trainer->party_count || 3 * hp <= max_hp) {
        return FITNESS_SPENT;
    }
    return is_weary ? FITNESS_WEARY : FITNESS_FRESH;
}

static bool has_lanterns(Participant participant) {
    return participant.trainer->lantern_count > 0;
}

uint64_t counsel_grounds(Participant participant, const Content *content) {
    const Trainer *trainer = participant.trainer;
    uint64_t digest = 2 * (uint64_t)fitness_of(participant, content) + has_lanterns(participant);
    for (int slot = 0; slot < trainer->party_count; slot++) {
        const Creature *creature = collection_find(participant.collection, trainer->party[slot]);
        digest = digest * (SPECIES_NUMBER_MAX + 1) + (uint64_t)creature->species;
        digest = digest * (LEVEL_MAX + 1) + (uint64_t)creature->level;
    }
    return digest;
}

// The battle with creatures that the person offers for a flag that the trainer lacks, or NULL.
static const SceneFight *battle_owed(const Person *person, const FlagSet *flags) {
    FlagId flag = scene_of(person, flags)->prize.flag;
    bool is_owed = flag != 0 && !flags_have(flags, flag) && errand_at(person, flags) == ERRAND_BATTLE;
    return is_owed ? scene_of(person, flags)->fights : NULL;
}

typedef struct Sparring {
    Participant participant;
    const Content *content;
    const Guide *guide;
    Danger hardest;
} Sparring;

static bool is_sparring_partner(const Map *map, const Person *person, const void *context) {
    const Sparring *sparring = context;
    const SceneFight *battle = battle_owed(person, &sparring->participant.trainer->flags);
    return battle && person != sparring->guide->person && map->region == sparring->guide->map->region &&
           danger_of(sparring->participant, battle, false, sparring->content) <= sparring->hardest;
}

static Nearest nearest_partner(Sparring sparring) {
    const Trainer *trainer = sparring.participant.trainer;
    return ways_to_nearest(sparring.content, &trainer->flags, &trainer->place, is_sparring_partner, &sparring);
}

static Counsel counsel_to_grow(Participant participant, const Guide *guide, bool has_lost, const Content *content) {
    const Trainer *trainer = participant.trainer;
    const SceneFight *battle = battle_owed(guide->person, &trainer->flags);
    Danger danger = battle ? danger_of(participant, battle, false, content) : DANGER_EASY;
    if (danger < DANGER_HARD && !(battle && has_lost)) {
        return (Counsel){0};
    }
    const Map *here = content_map(content, trainer->place.map);
    bool has_wilds = here->wild_count > 0 && here->region == guide->map->region; // an earlier region's are too weak
    bool wants_more = trainer->party_count < (has_lost ? PARTY_MAX : battle->roster.count);
    if (has_wilds && wants_more && has_lanterns(participant)) {
        return (Counsel){.is_given = true,
                         .preparation = PREPARE_CATCH,
                         .outnumbered_by = int_max(0, battle->roster.count - trainer->party_count)};
    }
    Nearest partner = nearest_partner((Sparring){participant, content, guide, DANGER_FAIR});
    if (!partner.person && danger == DANGER_DIRE) {
        partner = nearest_partner((Sparring){participant, content, guide, DANGER_HARD});
    }
    if (partner.person) {
        return (Counsel){.is_given = true, .preparation = PREPARE_BATTLE, .detour = partner};
    }
    return (Counsel){.is_given = has_wilds && (has_lost || danger == DANGER_DIRE), .preparation = PREPARE_TRAIN};
}

static bool is_lodge(const Map *map, const Person *person, const void *context) {
    (void)map;
    (void)context;
    return person->role == ROLE_LODGE;
}

// Wounds count only in wild battles. So a spent party turns back unless what comes next is on this map or in a hollow.
static bool should_rest(Fitness fitness, const Map *here, const Guide *guide, const Counsel *otherwise) {
    if (here->has_lodge) {
        return fitness != FITNESS_FRESH;
    }
    const Map *next = otherwise->detour.person ? otherwise->detour.map : guide->map;
    bool is_for_the_wilds = otherwise->is_given && !otherwise->detour.person;
    return fitness == FITNESS_SPENT && (is_for_the_wilds || (next != here && !next->has_door && !here->has_door));
}

Counsel counsel_for(Participant participant, const Guide *guide, bool has_lost, const Content *content) {
    const Trainer *trainer = participant.trainer;
    if (!guide->map) {
        return (Counsel){0};
    }
    Counsel counsel = counsel_to_grow(participant, guide, has_lost, content);
    Nearest lodge = {0};
    if (should_rest(fitness_of(participant, content), content_map(content, trainer->place.map), guide, &counsel)) {
        lodge = ways_to_nearest(content, &trainer->flags, &trainer->place, is_lodge, NULL);
    }
    return lodge.person ? (Counsel){.is_given = true, .preparation = PREPARE_REST, .detour = lodge} : counsel;
}
