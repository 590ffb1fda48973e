// The curios that a player has found about the valley.
#pragma once

#define TEXT_CURIOS "Curios"
#define TEXT_CURIO_IS_YOURS "%s is yours to keep. Your trainer's page leads to your curios."
#define TEXT_CURIOS_FOUND "%d of %d found"
#define TEXT_CURIOS_FOUND_ALOUD "You have found %d of the valley's %d curios."
#define TEXT_CURIO_ALOUD "%s. %s"
#define TEXT_CURIOS_LEFT_IN "Still to find in %s: %d."
#define TEXT_CURIO_NOT_FOUND "Not found yet"
#define TEXT_WHERE_CURIOS_ARE \
    "Try indoors, off the road, behind a hollow's walls, and wherever a rare creature has been."
#define TEXT_ELSEWHERE "Elsewhere"
#define TEXT_NO_CURIOS "This valley has no curios."
#define LEGEND_CURIOS "curios"

#define HELP_CURIOS \
    "Small things from the valley's corners. They do nothing at all, and are yours for good. Each is listed under " \
    "the " \
    "region where it is found."
