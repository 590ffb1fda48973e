// Private to fight/: the engine of a hollow together, and what fight.c asks of it besides. Ids are the fight's.
#pragma once

#include "common/fight/engine.h"

extern const Engine group_engine;

const Duelist *group_engine_duelist(const Fight *fight, ContenderId id);
Threats group_engine_threats(const Fight *fight, SeatId seat);

// For a seat that has chosen.
Choice group_engine_chosen(const Fight *fight, SeatId seat);
