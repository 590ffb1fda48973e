// Saved teams, and the team builder.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_TEAMS "Teams"
#define TEXT_TEAMS_HEADING "%d of %d saved"
#define TEXT_TEAMS_PLAIN "Teams. You have saved %d, and may have up to %d."
#define TEXT_READY_MADE_MARK "ready-made"
#define TEXT_SAVED_MARK "saved"
#define TEXT_NEW_TEAM "New team"
#define TEXT_PASTE_A_TEAM "Paste a team"
#define TEXT_ASK_FOR_TEAM_TEXT "Paste a team's line"
#define TEXT_TEAM "Team"
#define TEXT_NUMBERED_TEAM "Team %d"
#define TEXT_BRING_IT "Bring it to rated battles"
#define TEXT_EDIT_IT "Edit it"
#define TEXT_COPY_IT "Copy it to a new team"
#define TEXT_DELETE_IT "Delete it"
#define TEXT_ASK_DELETE_TEAM "Delete %s?"
#define TEXT_YES_DELETE_TEAM "Yes, delete it"
#define TEXT_NO_ROOM_FOR_TEAM "You have %d teams already. Delete one first."
#define TEXT_TEAM_IS_SAVED "%s is saved, and is the team that you will bring."
#define TEXT_SHARE_THIS_LINE "To share it, copy this line:"
#define TEXT_SHARE_PLAIN "To share it, copy this line: %s"
#define TEXT_COPY_TO_CHANGE "Copy it to change it or share it."
#define TEXT_HOST_REMOVED "The host has removed %s from the game."

#define TEXT_BUILDER_TITLE "Team builder"
#define TEXT_BUILDER_HEADING "%s format · %d of %d"
#define TEXT_BUILDER_PLAIN "Building %s for the %s format, with %d of %d."
#define TEXT_SEARCH_HINT "{/} name, type, trait"
#define TEXT_NOTHING_FITS "Nothing fits."
#define TEXT_EMPTY_PLACE "empty"
#define TEXT_ADD_A_SPECIES "Add a species"
#define TEXT_ASK_WHAT_TO_FIND "Type a name, a type, an effect or a trait, or several. Type nothing to hear them all."
#define TEXT_FIND "Find"
#define TEXT_FOUND_COUNT "Species that fit: %d. Final stages come first."
#define TEXT_ADD_SPECIES "Add %s"
#define TEXT_REMOVE_SPECIES "Remove %s"
#define TEXT_RENAME_TEAM "Rename the team"
#define TEXT_ASK_TEAM_NAME "The team's name"
#define TEXT_TEAM_NAME_SUBJECT "The name"
#define TEXT_BUILD_FOR_ANOTHER_FORMAT "Build for another format"
#define TEXT_BUILD_FOR_WHICH "Build for which format?"
#define TEXT_SAVE_TEAM "Save it and go back"
#define TEXT_DISCARD_CHANGES "Discard the changes"
#define TEXT_ASK_DISCARD "Discard your changes to %s?"
#define TEXT_YES_DISCARD "Yes, discard them"
#define TEXT_TEAM_IS_FULL "A team holds %d in this format. Remove one first."
#define TEXT_NO_MORE_RARITIES "The team has all the rarities that this format allows."
#define TEXT_TEAM_NEEDS_ONE "A team needs at least one species. Add one, or discard the changes."
#define TEXT_GROWS_MARK "not fully grown"
#define TEXT_BASE_HP_SPEED "HP      %-3d  Speed   %d"
#define TEXT_BASE_ATTACK_DEFENSE "Attack  %-3d  Defense %d"
#define TEXT_NORMAL_HEAD "Normal"
#define TEXT_ATTACK_IN_BRIEF "%s %d"
#define TEXT_NO_KIT "Its attacks are plain, and it has no trait."

#define TEXT_WEAK_ROW "Weak to"
#define TEXT_STRONG_ROW "Strong on"
#define TEXT_START_WITH_ANY "Add a species, and this shows what the team fears and what it beats."
#define TEXT_SHARED_WEAKNESS "%d are weak to %s."
#define TEXT_SEVERAL_WEAKNESSES "%d types each beat %d of them."
#define TEXT_NO_SHARED_WEAKNESS "No type beats more than one."
#define TEXT_BEATS_EVERY_TYPE "It beats every type."
#define TEXT_BEATS_ALL_BUT "Nothing beats %s."
#define TEXT_BEATS_SOME "It beats %d of the %d types."
#define TEXT_BARRED_MEMBER "%s may not fight in the %s format."
#define TEXT_REPEATED_MEMBER "%s may come only once in the %s format."
#define TEXT_TOO_MANY_MEMBERS "A team holds at most %d in the %s format."
#define TEXT_TOO_MANY_RARITIES "%s is one rarity too many for the %s format."

#define LEGEND_NEW_TEAM "new"
#define LEGEND_PASTE_TEAM "paste"
#define LEGEND_USE_TEAM "bring, edit or copy"
#define LEGEND_ADD_OR_REMOVE "add/remove"
#define LEGEND_REMOVE_THAT_ONE "remove that one"
#define LEGEND_FIND_SPECIES "search"
#define LEGEND_RENAME_TEAM "rename"
#define LEGEND_OTHER_FORMAT "another format"
#define LEGEND_DISCARD "discard changes"
#define LEGEND_SAVE_TEAM "save"
#define LEGEND_END_SEARCH "end the search"

#define HELP_TEAMS \
    "A team is up to six species, owned or not. In a rated battle both teams are shown, and each side picks four.\n" \
    "Under each type, the table counts those of the team that are weak to it, and those with an attack that beats it."
#define HELP_BUILDER \
    "Search by name, type, effect or trait, or by several at once, such as: fire dart.\n" \
    "Under each type, the table counts those of the team that are weak to it, and those with an attack that beats " \
    "it. A plus shows what the species under the cursor would add."

// The first three letters, for the head of a narrow column.
Sentence word_type_briefly(Type type);

// The names of its effects and its trait. Empty if it has none.
Sentence word_kit_names(Effect normal, Effect special, Trait trait);

// Its types, speed and kit.
Sentence word_candidate(const CandidateView *candidate);
