// Trainers: making one, their sheet and levels, and the lanterns that they carry.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_USUAL_RIVAL "Tamsin"
#define TEXT_ASK_RACE "Which folk are you from?"
#define TEXT_ASK_ARCHETYPE "How do you fight, when you must?"
#define TEXT_ASK_RIVAL "Someone next door has always raced you at everything. Who?"
#define TEXT_ADVICE_ON_RIVAL "Leave it empty for " TEXT_USUAL_RIVAL "."
#define TEXT_ASK_RACE_PLAIN "Which folk are you from? All are evenly matched."
#define TEXT_STARTER_FACTS "Its special leaves a foe %s. Weak to "
#define TEXT_RACE_FACTS "Up to %d life. %s"
#define TEXT_ARCHETYPE_FACTS "%s Uses %s for energy."
#define TEXT_ON_THIS_SERVER "%d on this server"
#define TEXT_NAME_YOUR_RIVAL "Name your rival"
#define TEXT_RECORD_WON_LOST "Record     won  lost"
#define TEXT_BATTLES_RECORD "Battles  %5d %5d"
#define TEXT_DUELS_RECORD "Duels    %5d %5d"
#define TEXT_MONSTERS_RECORD "Monsters %5d"
#define TEXT_LANTERN_COUNTS "Lanterns, %d of %d, and %d more at the lodge"
#define TEXT_EXPERIENCE "%d/%d experience"
#define TEXT_LIFE "Life"
#define TEXT_MOST_LIFE "(most %d)"
#define TEXT_ENERGY "Energy"
#define TEXT_STRENGTH "Strength"
#define TEXT_DEXTERITY "Dexterity"
#define TEXT_ROLL_AT_LIMIT "→ %d, the most"
#define TEXT_A_NEW_LEVEL "A new level"
#define TEXT_YOU_REACH_LEVEL "You reach level %d!"
#define TEXT_ADVICE_ON_ROLLS \
    "Each is a roll of 1 to 10. They count when you fight in person, in duels and under the beacons."
#define TEXT_RIVAL "Rival"
#define TEXT_LEVEL_UP_ROLLS \
    "You reach level %d! Life %+d, now %d. Strength %+d, now %d. Defense %+d, now %d. Dexterity %+d, now %d."
#define TEXT_TRAINER_SUMMARY "%s, a level %d %s %s, with %d of %d experience."
#define TEXT_TRAINER_VALUES "Life %d, %s %d, strength %d, defense %d, dexterity %d."
#define TEXT_TRAINER_RECORD "Battles: %d won, %d lost. Duels: %d won, %d lost. Monsters beaten: %d."
#define TEXT_TRAINER "Trainer"

#define TEXT_CHOOSE_YOUR_FIRST_CREATURE(is_plain) \
    ((is_plain) ? "Choose your first creature. Fire beats plant, plant beats water, and water beats fire." \
                : "Choose your first creature")

#define LEGEND_LOOK "look"
#define LEGEND_LOOK_AT_ONE "look at one"
#define LEGEND_SET_OUT "set out"

#define HELP_RACE \
    "Creatures will not enter the hollows under the beacons, so there you fight in person, as you do in duels with " \
    "other players. All sixteen pairings are evenly matched: pick the one that you like the look of."
#define HELP_STARTER \
    "Your first creature fights for you until you catch more. Each of the three beats one of the others, so there is " \
    "no wrong answer: fire beats plant, plant beats water, and water beats fire."
#define HELP_RIVAL "Your rival is played by the computer, and is your first opponent. Losing to them costs nothing."
#define HELP_SHEET \
    "You, as you fight in person. A blow carries your strength, less the other's defense, and the higher dexterity " \
    "strikes first.\n" \
    "Battles, catches, duels, monsters and exploring all earn you experience. The dark beacon in Tallowmere has " \
    "monsters under it, and Sergeant Brannock is always ready for a duel."
#define HELP_LEVEL_UP "Your trainer has gained a level. The rolls are for life, and your energy is now full."

const char *race_label(Race race);
const char *race_advice(Race race);
const char *archetype_label(Archetype archetype);
const char *archetype_advice(Archetype archetype);
const char *energy_label(EnergyType type);
const char *starter_label(Starter starter);

// The label has a capital; the name is for within a sentence.
const char *lantern_label(Lantern lantern);
const char *lantern_name(Lantern lantern);
const char *lantern_advice(Lantern lantern);

// What the trainer has: for the map's heading, for the map in --plain, and for the sheet in --plain.
Sentence word_trainer_heading(const TrainerView *trainer);
Sentence word_party_and_purse(const TrainerView *trainer);
Sentence word_belongings(const TrainerView *trainer);

// Empty without any.
Sentence word_keepsakes(const Text *names, int count);
