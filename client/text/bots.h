// What the bots of `lanternwild-bot ladder` say to players.
#pragma once

#define TEXT_BOTS_TERMS "I am a bot with a borrowed party, so I take only levelled challenges of one against one."
