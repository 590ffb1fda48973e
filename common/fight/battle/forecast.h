// What a seat can expect of a choice in a battle.
#pragma once

#include "common/fight/battle/battle.h"
#include "common/fight/turn/forecast.h"

// For a legal choice. It uses nothing of the other seat's secret choice or of its reserves.
Forecast battle_forecast(const Battle *battle, const Content *content, Choice choice);
