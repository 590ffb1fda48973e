// How hard one of the story's fights would be for a trainer as they are now (docs/story.md). It is worked out from the
// content, so it holds for a host's fights too, and it takes nothing from the game's random draws.
#pragma once

#include "common/trainer/fight_setup.h"

typedef enum Danger { DANGER_EASY, DANGER_FAIR, DANGER_HARD, DANGER_DIRE } Danger;
extern const Words danger_words;

Danger danger_of(Participant participant, const SceneFight *scene_fight, bool is_warded, const Content *content);
