// The features and their stages, numbered from features.def.
#pragma once

// A feature finds its own state by its number.
typedef enum ClientFeatureId {
#define FEATURE(name, stages) CLIENT_FEATURE_##name,
#include "client/model/features.def"
#undef FEATURE
    CLIENT_FEATURE_COUNT
} ClientFeatureId;

// Where the player is in the game. Each front end has something to show for every stage.
typedef enum Stage {
    STAGE_NONE,
#define STAGES(...) __VA_ARGS__,
#define NO_STAGES
#define FEATURE(name, stages) stages
#include "client/model/features.def"
#undef FEATURE
#undef NO_STAGES
#undef STAGES
    STAGE_COUNT
} Stage;
