// The frame of --plain: its help, its prompts, and the words that work everywhere.
#pragma once

#define TEXT_HOW_TO_CHOOSE \
    "Type a choice's number, or some of its name. look, or an empty line, repeats the choices; back leaves a menu; " \
    "quit ends the game, which is always saved."
#define TEXT_HOW_TO_GO \
    "On the map, go and a name walks to a person, a place, another map, your goal or the nearest lodge. menu lists " \
    "everything " \
    "else, and each of those works by name too, such as collection or map."
#define TEXT_HOW_TO_CHAT \
    "To chat: say and your words for this map, shout for everyone, /c for your company, /w and a name for one " \
    "player, /r to reply. In a " \
    "fight, words that name no choice go to the fight, and /t and your words to your team."
#define TEXT_TYPE_BACK_TO_GO_BACK "%s Type back to go back."
#define TEXT_NOTHING_TO_CHOOSE "There is nothing to choose just now. Type help to hear what else you can do."
#define TEXT_TYPE_A_NUMBER "%s Type a number from 1 to %d, or help."
#define TEXT_NO_CHOICE_HAS_THAT_NUMBER "No choice has that number."
#define TEXT_CHOICES_CHANGED "The choices changed while you were choosing, so nothing was done. Type it again for: %s"
#define TEXT_NO_CHOICE_HAS_THAT_NAME "No choice has that name."
#define TEXT_THAT_FITS_MORE_THAN_ONE_CHOICE "That fits more than one choice."
#define TEXT_THERE_IS_NO_GOING_BACK_FROM "There is no going back from here."
#define TEXT_GO_ONLY_FROM_MAP "You can only go somewhere from the map."
#define TEXT_TOO_MANY_TRIES_PLAIN "Too many tries. Wait %lld seconds before the next password."
#define TEXT_PLAY_GOES_ON "Play goes on."
#define TEXT_NOBODY_HAS_COME_YET "Nobody has come yet. Under Versus you can play the computer instead, unrated."
#define TEXT_PLAIN_WELCOME "Lanternwild. Answer with a choice's number or its name. Type help to hear more."
#define TEXT_LINE_NOT_TAKEN "That was not taken: a line is UTF-8 text of up to %d bytes."
#define TEXT_CHOICES_HERE_ARE_AS_BEFORE "The choices here are as before. An empty line lists them."
#define TEXT_CHOOSE_A_NUMBER "Choose 1 to %d"
#define TEXT_CHOOSE "Choose 1"
#define TEXT_WAITING "Waiting"
#define TEXT_STALLED "Waiting for the server. %s"
#define TEXT_BACK "Back"
#define TEXT_PASSWORDS_DIFFER_PLAIN "The two passwords differ."
#define TEXT_PAGE_RANGE "These are %d to %d of %d."
#define TEXT_NEXT_PAGE "Next page"
#define TEXT_PREVIOUS_PAGE "Previous page"

#define TYPED_BACK "back"
#define TYPED_HELP "help"
#define TYPED_LOOK "look"
#define TYPED_SAY "say"
#define TYPED_SHOUT "shout"
#define TYPED_QUIT "quit"
#define TYPED_GO "go"
