#include "common/story/guide.h"

#include "common/story/progress.h"

DEFINE_WORDS(errand_words, "find", "talk", "battle", "face");
DEFINE_WORDS(preparation_words, "rest", "battle", "catch", "train");

static bool can_set(const Person *person, FlagId flag) {
    bool is_found = false;
    for (int i = 0; i < person->scene_count; i++) {
        is_found |= person->scenes[i].prize.flag == flag;
    }
    return is_found;
}

static bool is_ready_to_set(const Person *person, FlagId flag, const FlagSet *flags) {
    return condition_holds(&person->presence, flags) && scene_of(person, flags)->prize.flag == flag;
}

// Of several, one who is ready.
static Guide find_setter(const Content *content, FlagId flag, const FlagSet *flags) {
    Guide guide = {0};
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            if (can_set(person, flag) && (!guide.map || !is_ready_to_set(guide.person, flag, flags))) {
                guide = (Guide){.map = map, .person = person};
            }
        }
    }
    return guide;
}

Guide guide_to_goal(const Content *content, const FlagSet *flags, const Place *from) {
    const Task *goal = next_goal(content, flags);
    Guide guide = goal ? find_setter(content, goal->done_by.id, flags) : (Guide){0};
    for (Passing passing = PASS_NOBODY; guide.map && passing <= PASS_ANYONE; passing++) {
        Leg leg;
        if (ways_leg_to_person(content, flags, from, guide.map, guide.person, passing, &leg)) {
            bool is_of_use = leg.person == guide.person ? is_ready_to_set(guide.person, goal->done_by.id, flags)
                                                        : leg.exit || passing != PASS_ANYONE;
            guide.leg = is_of_use ? leg : (Leg){0};
            break;
        }
    }
    return guide;
}

ErrandKind errand_at(const Person *person, const FlagSet *flags) {
    const Scene *scene = scene_of(person, flags);
    if (scene->fight_count > 0) {
        return scene->fights[0].roster.count > 0 && !scene->fights[0].roster.is_wild ? ERRAND_BATTLE : ERRAND_FACE;
    }
    bool is_thing = person->role == ROLE_SIGN || person->role == ROLE_FIND || person->role == ROLE_BARRIER ||
                    person->role == ROLE_LODGE;
    return is_thing ? ERRAND_FIND : ERRAND_TALK;
}
