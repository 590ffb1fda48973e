#include "server/features.h"

#include "server/runtime/handlers.h"

_Static_assert((int)FEATURE_COUNT <= (int)FEATURES_MAX, "the runtime has room for every feature");

static const Feature *const rows[] = {
#define FEATURE(name) &name##_feature,
#include "server/features.def"
#undef FEATURE
};

static void run_handler(Call *call, const AnyParams *params, AnyResult *result) {
    switch (call->method->id) {
#define METHOD(name, ...) \
    case METHOD_##name: \
        handle_##name(call, &params->name, &result->name); \
        break;
#include "proto/methods.def"
#undef METHOD
    case METHOD_COUNT: break;
    }
}

const FeatureList all_features = {rows, FEATURE_COUNT, run_handler};
