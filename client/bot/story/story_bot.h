// A bot that plays the story from the opening to the end, through the client's model and so the public protocol alone.
// It talks to everyone, fights whoever asks, whatever rises from wild ground and some of the creatures that it
// passes, and practises only after three defeats in a row.
#pragma once

#include "client/bot/story/atlas.h"
#include "client/bot/story/fellowship.h"
#include "client/bot/story/tactics.h"

typedef struct BotProfile {
    const char *name;
    const char *password;
    Race race;
    Archetype archetype;
    Starter starter;
} BotProfile;

typedef struct PlayCounts {
    int steps;
    int wild_battles;
    int trainer_battles;
    int fights_in_person;
    int defeats;
    int shared_fights; // of all those, the ones beside a friend
} PlayCounts;

typedef enum StoryBotState { BOT_PLAYING, BOT_FINISHED, BOT_STUCK } StoryBotState;

// Zero all but the profile, the invitation and the friend, whose strings are borrowed, the style and the rng.
typedef struct StoryBot {
    BotProfile profile;
    const char *invitation; // a code; may be empty or NULL
    const char *friend;     // the player to form a company with, or NULL
    BotStyle style;
    Rng rng;
    PlayCounts counts;
    char goal[SENTENCE_BYTES_MAX + 1];
    int goals_met;

    Fellowship fellowship;
    Atlas atlas;
    Route route;
    int steps_taken; // of the route
    Place expected;  // where the route has led so far
    int hasty_steps; // how many steps refused for their speed it has already rested for
    int64_t rests_until_ms;
    int failed_tries;  // battles lost to trainers since it last beat one
    int practice_owed; // wild battles to win before trying again
    int wild_steps;    // since it last chose a creature to meet
    int login_tries;
    Problem registering_refusal;
    char avoided_map[KEY_SIZE];
    PeopleSet avoided; // on that map: rare creatures, and duellists who beat it
    int talking_to;
} StoryBot;

// Does whatever can be done without waiting for the server.
StoryBotState story_bot_act(StoryBot *bot, Client *client);
