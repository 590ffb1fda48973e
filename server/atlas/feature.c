// The map of the valley. It keeps nothing, and draws on the world, contacts and companies.
#include "server/features.h"

const Feature atlas_feature = {0};
