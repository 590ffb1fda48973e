// When each idea of fighting first matters.
#pragma once

#include "client/model/client.h"

// Whether it bears on the present turn of the player's fight.
bool lesson_matters(const Client *client, Lesson lesson);
