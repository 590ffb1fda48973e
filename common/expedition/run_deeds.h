// The deeds that are done on an expedition.
#pragma once

#include "common/expedition/expedition.h"
#include "common/model/deeds.h"

// Those that the run has come to, as it stands.
DeedSet run_deeds(const Expedition *run);
