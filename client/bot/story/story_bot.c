#include "client/bot/story/story_bot.h"

#include "client/bot/story/in_person.h"
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/guards/guards.h"
#include "client/model/moderation/cautions.h"
#include "client/model/trainers/growth.h"
#include "client/model/trainers/level_ups.h"
#include "client/model/trainers/opening.h"
#include "client/model/trainers/trainer.h"
#include "client/model/welcome/welcome.h"
#include "client/model/world/dialogue.h"
#include "client/model/world/roamers.h"
#include "client/model/world/sunrise.h"
#include "client/model/world/world.h"
#include "client/session/invitation.h"
#include "client/session/login.h"

// It practises once it has lost TRIES_UNPRACTISED battles in a row, and gives up at TRIES_MAX.
enum { TRIES_UNPRACTISED = 3, TRIES_MAX = 30, PRACTICE_AFTER_DEFEAT = 2 };
enum { SEARCHES_MAX = 12, STEPS_AHEAD = 8, REST_MS = 250, WILD_STEPS_PER_MEETING = 10 };

static const ChoiceView *pick_choice(StoryBot *bot, Client *client) {
    const FightView *view = &client_fight(client)->view;
    if (!fight_kind_is_in_person(view->kind)) {
        return tactics_choose(client, bot->style, &bot->rng);
    }
    return choose_in_person(view);
}

static void count_fight(StoryBot *bot, const FightView *view) {
    PlayCounts *counts = &bot->counts;
    bool is_lost = view->result == RESULT_LOST;
    counts->defeats += is_lost;
    counts->shared_fights += view->allies_count > 0;
    if (view->kind == FIGHT_WILD) {
        counts->wild_battles++;
        bot->practice_owed -= bot->practice_owed > 0;
    } else if (fight_kind_is_in_person(view->kind)) {
        counts->fights_in_person++;
    } else {
        counts->trainer_battles++;
        bot->failed_tries = is_lost && view->kind == FIGHT_TRAINER ? bot->failed_tries + 1 : 0;
        bot->practice_owed += bot->failed_tries >= TRIES_UNPRACTISED ? PRACTICE_AFTER_DEFEAT : 0;
    }
    if (is_lost) {
        atlas_note_progress(&bot->atlas); // whoever won is still waiting, perhaps far from the lodge
    }
    if (is_lost && view->kind == FIGHT_DUEL) {
        bot->avoided |= people_set_of(bot->talking_to); // rolls are for life, so trying again is little use
    }
}

static void fight(StoryBot *bot, Client *client) {
    fight_hurry(client);
    if (fight_phase(client) == PHASE_CHOOSING) {
        const ChoiceView *choice = pick_choice(bot, client);
        if (choice) {
            fight_make_choice(client, *choice);
        }
    } else if (fight_phase(client) == PHASE_OVER) {
        count_fight(bot, &client_fight(client)->view);
        fight_leave(client);
    }
}

// A fight that is offered by something found, and not by a person or a barrier, is with a rare creature.
static bool faces_rare_creature(const Client *client) {
    const Map *map = world_map(client);
    Point at = point_toward(world_position(client), client_dialogue(client)->toward);
    const Person *speaker = map ? map_person_among(map, client_world(client)->absent, at) : NULL;
    return speaker && speaker->role == ROLE_FIND;
}

static void talk(StoryBot *bot, Client *client) {
    const Dialogue *dialogue = client_dialogue(client);
    if (!dialogue_is_offering(dialogue) || !dialogue->leads_on) {
        dialogue_turn_page(client);
    } else if (faces_rare_creature(client)) {
        bot->avoided |= people_set_of(bot->talking_to);
        dialogue_skip(client);
    } else if (!dialogue->terms[dialogue->offer_count - 1].together ||
               !fellowship_should_wait(&bot->fellowship, client)) {
        dialogue_take_offer(client, dialogue->offer_count - 1); // a ward, when there is one
    }
}

static bool is_on_route(const StoryBot *bot, const Client *client) {
    return bot->steps_taken < bot->route.length && text_equal(bot->expected.map, client_world(client)->confirmed.map) &&
           point_equal(bot->expected.at, world_position(client));
}

static bool plan(StoryBot *bot, Client *client) {
    const Map *map = world_map(client);
    if (!text_equal(bot->avoided_map, map->key)) {
        text_copy(bot->avoided_map, sizeof bot->avoided_map, map->key);
        bot->avoided = 0;
    }
    bot->steps_taken = bot->route.length = 0;
    bot->expected = map_place(map, world_position(client));
    return atlas_plan(&bot->atlas, client, bot->practice_owed > 0, bot->avoided, &bot->route);
}

// Steps that the server refuses for their speed were not taken, and asking again at once would only flood it.
static bool is_resting(StoryBot *bot, const Client *client) {
    int refused = client_world(client)->hasty_steps - bot->hasty_steps;
    if (refused > 0) {
        bot->hasty_steps += refused;
        bot->counts.steps -= refused;
        bot->rests_until_ms = client->now_ms + REST_MS;
    }
    return client->now_ms < bot->rests_until_ms;
}

// As a player would, it now and then meets a creature that it comes close to, and any while it needs practice.
static bool meet_roamer(StoryBot *bot, Client *client) {
    bool is_due = bot->practice_owed > 0 || bot->wild_steps >= WILD_STEPS_PER_MEETING;
    int place = is_due ? roamers_nearest(client, 1) : NO_ROAMER;
    for (Direction way = 0; way < DIRECTION_COUNT && place != NO_ROAMER; way++) {
        if (roamers_at(client, point_toward(world_position(client), way)) == place) {
            roamers_walk(client, way);
            bot->wild_steps = 0;
            bot->counts.steps++;
            return true;
        }
    }
    return false;
}

static void walk(StoryBot *bot, Client *client) {
    const Route *route = &bot->route;
    if (!world_map(client) || client->link.calls.count > 0 || is_resting(bot, client) || meet_roamer(bot, client)) {
        return;
    }
    while (!is_on_route(bot, client) && bot->atlas.searches <= SEARCHES_MAX) {
        plan(bot, client);
    }
    for (int sent = 0; sent < STEPS_AHEAD && is_on_route(bot, client); sent++) {
        bool talks = route->person >= 0 && bot->steps_taken == route->length - 1;
        if (talks && sent > 0) {
            break; // only once the steps have arrived, in case one of them meets something
        }
        Direction direction = route->steps[bot->steps_taken++];
        world_wade(client, direction);
        if (talks) {
            bot->talking_to = route->person;
            atlas_note_heard(&bot->atlas, bot->expected.map, route->person);
            break;
        }
        bot->expected.at = point_toward(bot->expected.at, direction);
        bot->counts.steps++;
        if (map_tile(world_map(client), bot->expected.at)->ground == GROUND_WILD) {
            bot->wild_steps++;
            break;
        }
    }
}

// False if its friend never came.
static bool roam(StoryBot *bot, Client *client) {
    Meeting meeting = bot->friend ? fellowship_meet(&bot->fellowship, client, bot->friend) : MEETING_DONE;
    if (meeting == MEETING_DONE) {
        walk(bot, client);
    } else if (meeting == MEETING_MISSED) {
        text_format(client->link.problem, sizeof client->link.problem, "%s did not join its company within %d seconds.",
                    bot->friend, FELLOWSHIP_SEARCH_S);
    }
    return meeting != MEETING_MISSED;
}

// It registers, or else carries on where an earlier run under its name left off.
static StoryBotState log_in(StoryBot *bot, Client *client) {
    const BotProfile *profile = &bot->profile;
    Link *link = &client->link;
    if (login_is_pending(&client->link)) {
        return BOT_PLAYING;
    }
    switch (bot->login_tries++) {
    case 0: login_register(&client->link, (Credentials){profile->name, profile->password, bot->invitation}); break;
    case 1:
        problem_set(&bot->registering_refusal, "%s", link->problem);
        login_submit(&client->link, LOGIN_RETURNING, profile->name, profile->password);
        break;
    default:
        if (link->registration == REGISTRATION_CLOSED || invitation_is_wanted(&client->link)) {
            text_copy(link->problem, sizeof link->problem, bot->registering_refusal.text);
        }
        return BOT_STUCK;
    }
    return BOT_PLAYING;
}

static void open_game(const BotProfile *profile, Client *client) {
    const int answers[] = {[ASK_RACE] = (int)profile->race,
                           [ASK_ARCHETYPE] = (int)profile->archetype,
                           [ASK_STARTER] = (int)profile->starter};
    for (Question question = client_opening(client)->question; question < ASK_RIVAL; question++) {
        opening_pick(client, answers[question]);
        opening_go_on(client);
    }
    opening_name_rival(client, "Rook");
}

static void note_goal(StoryBot *bot, const TrainerView *trainer) {
    const char *goal = trainer->goal ? trainer->goal : "";
    if (!text_equal(goal, bot->goal)) {
        text_copy(bot->goal, sizeof bot->goal, goal);
        bot->goals_met++;
        atlas_note_progress(&bot->atlas);
    }
}

StoryBotState story_bot_act(StoryBot *bot, Client *client) {
    note_goal(bot, client_trainer(client));
    if (flow_stage(client) != STAGE_FIGHT && fellowship_heed_gathering(&bot->fellowship, client)) {
        return BOT_PLAYING;
    }
    switch (flow_stage(client)) {
    case STAGE_TITLE: return BOT_STUCK;
    case STAGE_LOGIN: return log_in(bot, client);
    case STAGE_RACE:
    case STAGE_RIVAL: open_game(&bot->profile, client); break;
    case STAGE_FIGHT: fight(bot, client); break;
    case STAGE_SUNRISE: sunrise_turn_page(client); break;
    case STAGE_TALK: talk(bot, client); break;
    case STAGE_WELCOME: welcome_close(client); break;
    case STAGE_CAUTION: cautions_close_next(client); break;
    case STAGE_DIGEST: guards_close_digest(client); break;
    case STAGE_LEVEL_UP: level_ups_close_oldest(client); break;
    case STAGE_GROWTH: (client_growth(client)->has_grown ? growth_close : growth_accept)(client); break;
    case STAGE_WORLD:
        if (!client_trainer(client)->goal) {
            return BOT_FINISHED;
        }
        if (!roam(bot, client)) {
            return BOT_STUCK;
        }
        break;
    default: break;
    }
    return bot->atlas.searches > SEARCHES_MAX || bot->failed_tries >= TRIES_MAX ? BOT_STUCK : BOT_PLAYING;
}
