// When each idea of battle first matters.
#pragma once

#include "client/model/client.h"
#include "client/text/hints.h"

// Whether it bears on the present turn of the player's battle. False for a hint that is not such a lesson.
bool lesson_matters(const Client *client, Hint lesson);
