#include "common/trainer/milestones.h"

#include "common/base/number.h"
#include "common/story/progress.h"

static bool has_owned(const Career *career, const Species *species) {
    return species && species_set_has(&career->trainer->caught, species->number);
}

static bool has_flag(const Career *career, FlagId flag) {
    return flags_have(&career->trainer->flags, flag);
}

static bool any_owned(const Career *career, bool (*holds)(const Career *career, const Species *species)) {
    for (int i = 0; i < career->content->species_count; i++) {
        if (has_owned(career, career->content->species[i]) && holds(career, career->content->species[i])) {
            return true;
        }
    }
    return false;
}

static int count_regions(const Career *career, bool (*holds)(const Career *career, const Region *region)) {
    int count = 0;
    for (int i = 0; i < career->content->region_count; i++) {
        count += holds(career, &career->content->regions[i]);
    }
    return count;
}

static bool is_rarity(const Career *career, const Species *species) {
    (void)career;
    return species->is_rare;
}

static bool ends_owned_family(const Career *career, const Species *species) {
    return has_owned(career, species->grows_from) && has_owned(career, species->grows_from->grows_from);
}

static bool comes_of_friendship(const Career *career, const Species *species) {
    (void)career;
    return species->grows_from && species->grows_from->growth.cause == GROWS_BY_FRIENDSHIP;
}

static bool has_every_type(const Career *career) {
    TypeSet types = 0;
    for (int i = 0; i < career->content->species_count; i++) {
        const Species *species = career->content->species[i];
        for (int k = 0; k < species->type_count && has_owned(career, species); k++) {
            types |= type_set_of(species->types[k]);
        }
    }
    return __builtin_popcount(types) == TYPE_COUNT;
}

static bool has_all_of(const Career *career, const Species *const species[], int count) {
    int owned = 0;
    while (owned < count && has_owned(career, species[owned])) {
        owned++;
    }
    return owned == count;
}

static bool is_lit(const Career *career, const Region *region) {
    return region_is_lit(region, &career->trainer->flags);
}

static bool has_given_keepsake(const Career *career, const Region *region) {
    return region->keepsake && has_flag(career, region->keepsake_flag.id);
}

static bool has_quests(const Career *career, const Region *region) {
    (void)career;
    bool has_any = false;
    for (int i = 0; i < region->task_count; i++) {
        has_any |= task_is_quest(&region->tasks[i]);
    }
    return has_any;
}

static bool has_quests_done(const Career *career, const Region *region) {
    for (const Task *task = region->tasks; task < region->tasks + region->task_count; task++) {
        if (task_is_quest(task) && !has_flag(career, task->done_by.id)) {
            return false;
        }
    }
    return has_quests(career, region);
}

// A find may have several scenes, of which only one can be had.
static bool is_left_lying(const Career *career, const Person *find) {
    bool gives = false;
    for (const Scene *scene = find->scenes; scene < find->scenes + find->scene_count; scene++) {
        if (scene->prize.flag != 0 && has_flag(career, scene->prize.flag)) {
            return false;
        }
        gives |= scene->prize.flag != 0;
    }
    return gives;
}

static bool is_picked_clean(const Career *career, const Region *region) {
    const Content *content = career->content;
    int finds = 0;
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (int i = 0; map->region == region && i < map->person_count; i++) {
            if (map->people[i].role == ROLE_FIND && is_left_lying(career, &map->people[i])) {
                return false;
            }
            finds += map->people[i].role == ROLE_FIND;
        }
    }
    return finds > 0;
}

// In that region, or with NULL in the whole valley.
static bool has_every_curio(const Career *career, const Region *region) {
    int found = 0;
    for (int i = 0; i < career->content->curio_count; i++) {
        const Curio *curio = career->content->curios[i];
        bool counts = !region || curio->region == region;
        if (counts && !has_flag(career, curio->flag)) {
            return false;
        }
        found += counts;
    }
    return found > 0;
}

// A trainer's record of maps has a limit, which a host's valley may pass.
static bool has_been_everywhere(const Career *career) {
    return career->trainer->visited_count >= int_min(career->content->map_count, MAPS_VISITED_MAX);
}

static bool travels_with_traded(const Career *career) {
    bool is_found = false;
    for (int slot = 0; slot < career->trainer->party_count; slot++) {
        is_found |= collection_history(career->collection, career->trainer->party[slot])->times_traded > 0;
    }
    return is_found;
}

static bool is_reached(const Career *career, Deed deed) {
    const Content *content = career->content;
    const Standing *ladders = career->standings->ladders;
    switch (deed) {
    case DEED_moongazer: return species_set_count(&career->trainer->moonlit) > 0;
    case DEED_myth_keeper: return any_owned(career, is_rarity);
    case DEED_naturalist: return has_every_type(career);
    case DEED_genealogist: return any_owned(career, ends_owned_family);
    case DEED_fast_friend: return any_owned(career, comes_of_friendship);
    case DEED_foster_parent: return has_all_of(career, content->starters, STARTER_COUNT);
    case DEED_curator: return has_all_of(career, content->species, content->species_count);
    case DEED_giant_feller: return count_regions(career, has_given_keepsake) > 0;
    case DEED_lamplighter: return count_regions(career, is_lit) > 0;
    case DEED_dawnbringer: return count_regions(career, is_lit) == content->region_count;
    case DEED_good_neighbour: return count_regions(career, has_quests_done) > 0;
    case DEED_tale_bearer:
        return count_regions(career, has_quests_done) >= int_max(1, count_regions(career, has_quests));
    case DEED_wayfarer: return has_been_everywhere(career);
    case DEED_magpie: return count_regions(career, is_picked_clean) > 0;
    case DEED_antiquary: return count_regions(career, has_every_curio) > 0;
    case DEED_cabinet_keeper: return has_every_curio(career, NULL);
    case DEED_fair_trader: return travels_with_traded(career);
    case DEED_all_rounder: return ladders[MATCH_BATTLE].won > 0 && ladders[MATCH_DUEL].won > 0;
    default: return false; // it must be seen being done
    }
}

DeedSet milestones_reached(const Career *career) {
    DeedSet reached = {0};
    for (Deed deed = 0; deed < DEED_COUNT; deed++) {
        if (!deed_set_has(&career->trainer->deeds, deed) && is_reached(career, deed)) {
            deed_set_add(&reached, deed);
        }
    }
    return reached;
}
