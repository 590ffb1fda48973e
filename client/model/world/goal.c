#include "client/model/world/goal.h"

#include "client/model/feature.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/roamers.h"
#include "client/model/world/world.h"
#include "client/text/valley.h"
#include "client/text/world.h"

#include <string.h>

typedef struct GoalMirror {
    bool has_guide;
    GuideView guide; // its text is in the arena
    Arena arena;
} GoalMirror;

static GoalMirror *mirror_of(const Client *client) {
    return client->states[CLIENT_FEATURE_goal];
}

const GuideView *goal_guide(const Client *client) {
    const WorldMirror *world = client_world(client);
    return mirror_of(client)->has_guide && text_equal(world->entered_map, world->confirmed.map)
               ? &mirror_of(client)->guide
               : NULL;
}

int goal_roamer(const Client *client) {
    const GuideView *guide = goal_guide(client);
    bool is_wanted =
        guide && guide->has_first && (guide->first.kind == PREPARE_CATCH || guide->first.kind == PREPARE_TRAIN);
    return is_wanted ? roamers_nearest(client, MAP_WIDTH_MAX + MAP_HEIGHT_MAX) : NO_ROAMER;
}

static bool is_goal_the_note(const Client *client) {
    const GuideView *guide = goal_guide(client);
    return guide && !guide->has_next && client_world(client)->note[0] != '\0'; // the light stands in the way
}

const char *note_beside_goal(const Client *client) {
    return is_goal_the_note(client) ? "" : client_world(client)->note;
}

Sentence goal_line(const Client *client) {
    const GuideView *guide = goal_guide(client);
    const Map *map = world_map(client);
    if (is_goal_the_note(client)) {
        return say("%s", client_world(client)->note);
    }
    if (!guide || !guide->has_next || !map) {
        return say("%s", goal_text(client_trainer(client)));
    }
    Point here = world_position(client);
    Point next = {guide->next.x, guide->next.y};
    return word_guide(guide, point_equal(here, next) ? TEXT_ONWARD : bearing_between(here, next),
                      text_equal(guide->map, map->key));
}

static const char *keep(GoalMirror *mirror, const char *text) {
    return text ? arena_text(&mirror->arena, text, strlen(text)) : NULL;
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    GoalMirror *mirror = mirror_of(client);
    GuideView *guide = &mirror->guide;
    if (event->id == EVENT_world_entered) {
        arena_free(&mirror->arena);
        mirror->has_guide = event->params.world_entered.has_guide;
        *guide = event->params.world_entered.guide;
        guide->map = keep(mirror, guide->map);
        guide->place = keep(mirror, guide->place);
        guide->person = keep(mirror, guide->person);
        guide->next.name = keep(mirror, guide->next.name);
        guide->first.person = keep(mirror, guide->first.person);
        guide->first.place = keep(mirror, guide->first.place);
    }
}

static void release(Client *client) {
    arena_free(&mirror_of(client)->arena);
}

const ClientFeature goal_client_feature = {
    .state_size = sizeof(GoalMirror),
    .release = release,
    .on_event = on_event,
};
