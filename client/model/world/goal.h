// The way to the player's goal, as the server last gave it, and the line that leads on from where they stand.
#pragma once

#include "client/model/client.h"
#include "client/text/sentence.h"

// NULL with no goal, and between two maps. It lasts until the next call into the model.
const GuideView *goal_guide(const Client *client);

// The creature to meet, while the party should catch or train before going on. Otherwise NO_ROAMER.
int goal_roamer(const Client *client);

// Where there is no next step to give, it is the map's note on its light, or else the story's own words.
Sentence goal_line(const Client *client);

// The map's note on its light. Empty if there is none, or if the goal line already says it.
const char *note_beside_goal(const Client *client);
