#include "client/model/feature.h"

const ClientFeature *const client_features[CLIENT_FEATURE_COUNT] = {
#define FEATURE(name, stages) &name##_client_feature,
#include "client/model/features.def"
#undef FEATURE
};
