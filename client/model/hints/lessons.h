// When each idea of battle first matters.
#pragma once

#include "client/model/client.h"

// Whether it bears on the present turn of the player's battle.
bool lesson_matters(const Client *client, Lesson lesson);
