#include "client/bot/pilgrim.h"

#include <string.h>

enum { PRACTICE_AFTER_DEFEAT = 2, SEARCHES_MAX = 12, STEPS_AHEAD = 8, REST_MS = 250 };

static const ChoiceView *first_choice(const Client *client, Action action) {
    const ChoiceView *variants[CHOICES_MAX];
    return fight_variants(client, action, variants) > 0 ? variants[0] : NULL;
}

// The best odds, keeping any star for a creature that deserves it.
static const ChoiceView *best_lantern(const Client *client) {
    const ChoiceView *variants[CHOICES_MAX];
    const ChoiceView *best = NULL;
    for (int i = fight_variants(client, ACTION_LANTERN, variants) - 1; i >= 0; i--) {
        best = variants[i]->lantern != LANTERN_STAR && (!best || variants[i]->odds > best->odds) ? variants[i] : best;
    }
    return best;
}

static const ChoiceView *pick_choice(Pilgrim *pilgrim, const Client *client) {
    const FightView *view = &client->fight.view;
    const ChoiceView *lantern = client->trainer.party_count < PARTY_MAX ? best_lantern(client) : NULL;
    const ChoiceView *item = first_choice(client, ACTION_ITEM);
    const ChoiceView *choice = first_choice(client, ACTION_AUTO);
    if (lantern) {
        choice = view->foe.hp * 2 > view->foe.max_hp ? first_choice(client, ACTION_HOLD_BACK) : lantern;
    } else if (item && (item->item != ITEM_POTION || view->you.hp * 2 < view->you.max_hp)) {
        choice = item;
    } else if (!choice && rng_percent(&pilgrim->rng, 50)) {
        choice = first_choice(client, ACTION_SPECIAL);
    }
    return choice ? choice : &view->choices[0]; // an attack, or after a faint a switch
}

static void count_fight(Pilgrim *pilgrim, const FightView *view) {
    Mileage *mileage = &pilgrim->mileage;
    bool is_lost = view->result == RESULT_LOST;
    mileage->defeats += is_lost;
    if (view->kind == FIGHT_WILD) {
        mileage->wild_battles++;
        pilgrim->practice_owed -= pilgrim->practice_owed > 0;
    } else if (fight_kind_is_in_person(view->kind)) {
        mileage->fights_in_person++;
    } else {
        mileage->trainer_battles++;
        pilgrim->practice_owed += is_lost && view->kind == FIGHT_TRAINER ? PRACTICE_AFTER_DEFEAT : 0;
    }
    if (is_lost) {
        atlas_note_progress(&pilgrim->atlas); // whoever won is still waiting, perhaps far from the lodge
    }
    if (is_lost && view->kind == FIGHT_DUEL) {
        pilgrim->shunned |= people_set_of(pilgrim->talking_to); // rolls are for life, so trying again is little use
    }
}

static void fight(Pilgrim *pilgrim, Client *client) {
    fight_hurry(client);
    if (fight_phase(client) == PHASE_CHOOSING) {
        fight_make_choice(client, *pick_choice(pilgrim, client));
    } else if (fight_phase(client) == PHASE_OVER) {
        count_fight(pilgrim, &client->fight.view);
        fight_leave(client);
    }
}

static void talk(Pilgrim *pilgrim, Client *client) {
    const Story *story = &client->flow.story;
    if (!story_is_offering(story) || !story->leads_on) {
        story_turn_page(client);
    } else if (strncmp(story->offers[0], "A wild", strlen("A wild")) == 0) {
        pilgrim->shunned |= people_set_of(pilgrim->talking_to);
        story_skip(client);
    } else {
        story_take_offer(client, story->offer_count - 1); // a ward, when there is one
    }
}

static bool is_on_route(const Pilgrim *pilgrim, const Client *client) {
    return pilgrim->steps_taken < pilgrim->route.length &&
           text_equal(pilgrim->expected.map, client->world.confirmed.map) &&
           point_equal(pilgrim->expected.at, world_position(client));
}

static bool plan(Pilgrim *pilgrim, Client *client) {
    const Map *map = world_map(client);
    if (!text_equal(pilgrim->shunned_map, map->key)) {
        text_copy(pilgrim->shunned_map, sizeof pilgrim->shunned_map, map->key);
        pilgrim->shunned = 0;
    }
    pilgrim->steps_taken = pilgrim->route.length = 0;
    pilgrim->expected = map_place(map, world_position(client));
    return atlas_plan(&pilgrim->atlas, client, pilgrim->practice_owed > 0, pilgrim->shunned, &pilgrim->route);
}

// Steps that the server refuses for their speed were not taken, and asking again at once would only flood it.
static bool is_resting(Pilgrim *pilgrim, const Client *client) {
    int refused = client->world.hasty_steps - pilgrim->hasty_steps;
    if (refused > 0) {
        pilgrim->hasty_steps += refused;
        pilgrim->mileage.steps -= refused;
        pilgrim->rests_until_ms = client->now_ms + REST_MS;
    }
    return client->now_ms < pilgrim->rests_until_ms;
}

static void walk(Pilgrim *pilgrim, Client *client) {
    const Route *route = &pilgrim->route;
    if (!world_map(client) || client->link.calls.count > 0 || is_resting(pilgrim, client)) {
        return;
    }
    while (!is_on_route(pilgrim, client) && pilgrim->atlas.searches <= SEARCHES_MAX) {
        plan(pilgrim, client);
    }
    for (int sent = 0; sent < STEPS_AHEAD && is_on_route(pilgrim, client); sent++) {
        bool talks = route->person >= 0 && pilgrim->steps_taken == route->length - 1;
        if (talks && sent > 0) {
            break; // only once the steps have arrived, in case one of them meets something
        }
        Direction direction = route->steps[pilgrim->steps_taken++];
        world_walk(client, direction);
        if (talks) {
            pilgrim->talking_to = route->person;
            atlas_note_heard(&pilgrim->atlas, pilgrim->expected.map, route->person);
            break;
        }
        pilgrim->expected.at = point_toward(pilgrim->expected.at, direction);
        pilgrim->mileage.steps++;
        if (map_tile(world_map(client), pilgrim->expected.at)->ground == GROUND_WILD) {
            break;
        }
    }
}

// It registers, or else carries on where an earlier run under its name left off.
static PilgrimState log_in(Pilgrim *pilgrim, Client *client) {
    const Itinerary *itinerary = &pilgrim->itinerary;
    Link *link = &client->link;
    if (login_is_pending(&client->link)) {
        return PILGRIM_WALKING;
    }
    switch (pilgrim->login_tries++) {
    case 0:
        login_register(&client->link, (Credentials){itinerary->name, itinerary->password, pilgrim->invitation});
        break;
    case 1:
        problem_set(&pilgrim->registering_refusal, "%s", link->problem);
        login_submit(&client->link, LOGIN_RETURNING, itinerary->name, itinerary->password);
        break;
    default:
        if (link->registration == REGISTRATION_CLOSED || invitation_is_wanted(&client->link)) {
            text_copy(link->problem, sizeof link->problem, pilgrim->registering_refusal.text);
        }
        return PILGRIM_STUCK;
    }
    return PILGRIM_WALKING;
}

static void open_game(const Itinerary *itinerary, Client *client) {
    const int answers[] = {[ASK_RACE] = (int)itinerary->race,
                           [ASK_ARCHETYPE] = (int)itinerary->archetype,
                           [ASK_STARTER] = (int)itinerary->starter};
    for (Question question = client->flow.opening.question; question < ASK_RIVAL; question++) {
        opening_pick(client, answers[question]);
        opening_go_on(client);
    }
    opening_name_rival(client, "Rook");
}

static void note_goal(Pilgrim *pilgrim, const TrainerView *trainer) {
    const char *goal = trainer->goal ? trainer->goal : "";
    if (!text_equal(goal, pilgrim->goal)) {
        text_copy(pilgrim->goal, sizeof pilgrim->goal, goal);
        pilgrim->goals_met++;
        atlas_note_progress(&pilgrim->atlas);
    }
}

PilgrimState pilgrim_act(Pilgrim *pilgrim, Client *client) {
    note_goal(pilgrim, &client->trainer);
    switch (flow_stage(client)) {
    case STAGE_TITLE: return PILGRIM_STUCK;
    case STAGE_LOGIN: return log_in(pilgrim, client);
    case STAGE_RACE:
    case STAGE_RIVAL: open_game(&pilgrim->itinerary, client); break;
    case STAGE_FIGHT: fight(pilgrim, client); break;
    case STAGE_TALK: talk(pilgrim, client); break;
    case STAGE_DIGEST: journal_close_digest(client); break;
    case STAGE_LEVEL_UP: flow_close_level_up(client); break;
    case STAGE_GROWTH: (client->flow.growth.has_grown ? growth_close : growth_accept)(client); break;
    case STAGE_WORLD:
        if (!client->trainer.goal) {
            return PILGRIM_FINISHED;
        }
        walk(pilgrim, client);
        break;
    default: break;
    }
    return pilgrim->atlas.searches > SEARCHES_MAX ? PILGRIM_STUCK : PILGRIM_WALKING;
}
