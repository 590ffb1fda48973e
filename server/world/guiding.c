#include "server/world/guiding.h"

#include "server/trainers/trainers.h"
#include "server/world/state.h"

static const char *name_of(const Person *person, const Trainer *trainer) {
    return person->role == ROLE_RIVAL ? trainer->rival.name : person->name;
}

Waypoint waypoint_of_exit(const Content *content, const Exit *exit) {
    return (Waypoint){.x = exit->at.x, .y = exit->at.y, .name = content_map(content, exit->to.map)->name};
}

// The way is sought once for each map and each step of the story, and not again after every fight.
static const Guide *guide_of(const Content *content, const Player *player) {
    const Trainer *trainer = trainer_of(player);
    const Map *map = content_map(content, trainer->place.map);
    Visitor *visitor = visitor_of(visitor_of(player)->player); // a cache may change though the player does not
    if (visitor->guided_on != map || visitor->guided_flag_count != trainer->flags.count) {
        visitor->guide = guide_to_goal(content, &trainer->flags, &trainer->place);
        visitor->guided_on = map;
        visitor->guided_flag_count = trainer->flags.count;
    }
    return &visitor->guide;
}

bool guiding_view(const Runtime *runtime, const Player *player, GuideView *view) {
    const Trainer *trainer = trainer_of(player);
    const Guide *guide = guide_of(runtime->content, player);
    const Person *met = guide->leg.person;
    if (!guide->map) {
        return false;
    }
    *view = (GuideView){.map = guide->map->key,
                        .place = guide->map->name,
                        .person = name_of(guide->person, trainer),
                        .errand = errand_at(guide->person, &trainer->flags),
                        .has_next = guide->leg.exit || met};
    if (guide->leg.exit) {
        view->next = waypoint_of_exit(runtime->content, guide->leg.exit);
    } else if (met) {
        view->next = (Waypoint){.x = met->at.x,
                                .y = met->at.y,
                                .name = name_of(met, trainer),
                                .has_errand = true,
                                .errand = errand_at(met, &trainer->flags)};
    }
    return true;
}

void guiding_forget(Player *player) {
    visitor_of(player)->guided_on = NULL;
}
