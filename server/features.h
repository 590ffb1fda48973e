// The features, by number, and as the list that a runtime is made with.
#pragma once

#include "server/runtime/feature.h"

// A feature finds its own state by its number: in the runtime's `states`, and with PLAYER_PART.
typedef enum FeatureId {
#define FEATURE(name) FEATURE_##name,
#include "server/features.def"
#undef FEATURE
    FEATURE_COUNT
} FeatureId;

#define FEATURE(name) extern const Feature name##_feature;
#include "server/features.def"
#undef FEATURE

extern const FeatureList all_features;
