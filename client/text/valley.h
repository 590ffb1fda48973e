// The map of the valley, the way to the goal, and walking somewhere by itself.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_VALLEY_PAGE "Map"
#define TEXT_PLACES_VISITED "%d of %d places visited"
#define TEXT_TAG_YOU "@ you"
#define TEXT_TAG_GOAL "goal"
#define TEXT_TAG_QUEST "quest"
#define TEXT_WALK_TO "Walk to %s"
#define TEXT_WALK_TOWARD_GOAL "Walk toward your goal"
#define TEXT_TRAVEL_BY_BEACON "Travel to %s at once, by its beacon"
#define TEXT_YOUR_GOAL "your goal"
#define TEXT_WALKING_TO "Walking to %s."
#define TEXT_ON_THE_WAY_TO "You were on the way to %s."
#define TEXT_HOW_TO_REACH_GOAL "{Tab} walks there"
#define TEXT_ONWARD "on"
#define TEXT_HOW_TO_STOP "{Esc} stop"
#define TEXT_HOW_TO_GO_ON "{Enter} go on"
#define TEXT_NO_WAY_IS_KNOWN "The next step is yours to work out: %s"
#define TEXT_WHERE_DOES_IT_LIVE "Where does it live? A name or a number, or nothing"
#define TEXT_FIND_A_SPECIES "Find where a species lives"
#define TEXT_WHERE_IT_LIVES "Where it lives"
#define TEXT_BAD_ATLAS "The server sent a map with a road to nowhere."
#define TEXT_INSIDE "Inside: %s."
#define TEXT_FELLOWS_THERE "There now: %s."
#define TEXT_FELLOW_IS_AT "%s is in %s."
#define TEXT_GOAL_IS_THERE "Your goal is there: %s."
#define TEXT_GOAL_IS_IN "Your goal is in %s."
#define TEXT_ROADS "Roads: %s."
#define TEXT_ROAD "%s to %s"
#define TEXT_ROAD_BARRED "%s to %s (barred)"
#define TEXT_VALLEY_SUMMARY "The valley: %s."
#define TEXT_BEACON_IS_LIT "Its beacon is lit."
#define TEXT_BEACON_IS_DARK "Its beacon is dark."
#define TEXT_MAP_LEGEND "Mist hides where you have not been. Violet gloom bars a road. A tower is a beacon."
#define TEXT_MAP_LEGEND_IN_LINES "● visited   ○ not yet   ■ settlement   /^\\ beacon   ▒ barred"
#define TYPED_GOAL "goal"

#define LEGEND_MAP "map"
#define LEGEND_PLACE "look"
#define LEGEND_GO_THERE "go"
#define LEGEND_TO_GOAL "to goal"
#define LEGEND_WALK_TO_GOAL "walk to your goal"
#define LEGEND_SPECIES "species"
#define LEGEND_NEXT_HABITAT "next habitat"

#define HELP_VALLEY \
    "The valley, with its whole length along the top. Places where you have not been are dim, gloom marks a barred " \
    "road, and a tower is a beacon. Friends are a blue @, and your company a green one.\n" \
    "Pick a place, and you walk there by the shortest open way. To a settlement whose beacon is lit you can travel " \
    "at once.\n" \
    "{f} marks every place where a species lives, with its share of the meetings there."

// The next step toward the goal, which lies in that direction. It fits one row.
Sentence word_guide(const GuideView *guide, const char *bearing, bool is_on_goals_map);

// What kind of place it is, and how it stands for the player.
Sentence word_place(const PlaceView *place, bool is_here);
Sentence word_habitat(const char *species, const PlaceView *place);
Sentence word_habitat_count(const char *species, int count);
Sentence word_fellow(const Fellow *fellow);
