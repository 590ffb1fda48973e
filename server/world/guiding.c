#include "server/world/guiding.h"

#include "common/story/progress.h"
#include "server/trainers/trainers.h"
#include "server/world/state.h"

static const char *name_of(const Person *person, const Trainer *trainer) {
    return person->role == ROLE_RIVAL ? trainer->rival.name : person->name;
}

Waypoint waypoint_of_exit(const Content *content, const Exit *exit) {
    return (Waypoint){.x = exit->at.x, .y = exit->at.y, .name = content_map(content, exit->to.map)->name};
}

// The way is sought once for each map, each step of the story and each change in the party, and not after every fight.
static const Visitor *guided(const Content *content, const Player *player) {
    const Trainer *trainer = trainer_of(player);
    const Map *map = content_map(content, trainer->place.map);
    Visitor *visitor = visitor_of(visitor_of(player)->player); // a cache may change though the player does not
    uint64_t grounds = counsel_grounds(trainers_participant(player), content);
    if (visitor->guided_on != map || visitor->guided_flag_count != trainer->flags.count ||
        visitor->counsel_grounds != grounds) {
        visitor->guide = guide_to_goal(content, &trainer->flags, &trainer->place);
        visitor->counsel =
            counsel_for(trainers_participant(player), &visitor->guide, grounds == visitor->beaten_grounds, content);
        visitor->guided_on = map;
        visitor->guided_flag_count = trainer->flags.count;
        visitor->counsel_grounds = grounds;
    }
    return visitor;
}

static Waypoint waypoint_of_person(const Person *person, const Trainer *trainer) {
    return (Waypoint){.x = person->at.x,
                      .y = person->at.y,
                      .name = name_of(person, trainer),
                      .has_errand = true,
                      .errand = errand_at(person, &trainer->flags)};
}

bool guiding_view(const Runtime *runtime, const Player *player, GuideView *view) {
    const Trainer *trainer = trainer_of(player);
    const Visitor *visitor = guided(runtime->content, player);
    const Guide *guide = &visitor->guide;
    const Nearest *detour = &visitor->counsel.detour;
    Leg leg = detour->person ? detour->leg : guide->leg;
    if (!guide->map) {
        return false;
    }
    *view = (GuideView){.map = guide->map->key,
                        .place = guide->map->name,
                        .person = name_of(guide->person, trainer),
                        .errand = errand_at(guide->person, &trainer->flags),
                        .has_next = leg.exit || leg.person,
                        .has_first = visitor->counsel.is_given,
                        .first.kind = visitor->counsel.preparation,
                        .first.outnumbered_by = visitor->counsel.outnumbered_by};
    if (detour->person) {
        view->first.person = name_of(detour->person, trainer);
        view->first.place = detour->map->name;
    }
    if (leg.exit) {
        view->next = waypoint_of_exit(runtime->content, leg.exit);
    } else if (leg.person) {
        view->next = waypoint_of_person(leg.person, trainer);
    }
    return true;
}

bool guiding_leads_to_rest(const Player *player) {
    const Counsel *counsel = &visitor_of(player)->counsel;
    return counsel->is_given && counsel->preparation == PREPARE_REST;
}

void guiding_note_result(const Content *content, Player *player, FlagId prize, bool is_lost) {
    const Task *goal = next_goal(content, &trainer_of(player)->flags);
    if (goal && goal->done_by.id == prize) {
        visitor_of(player)->beaten_grounds = is_lost ? counsel_grounds(trainers_participant(player), content) : 0;
        guiding_forget(player);
    }
}

void guiding_forget(Player *player) {
    visitor_of(player)->guided_on = NULL;
}
