// Creatures and species: the collection, the bestiary and growth.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_ASK_NICKNAME(is_plain) \
    ((is_plain) ? "A new name, or nothing for its species' name." : "A new name, or nothing for its species' name")
#define TEXT_ADVICE_ON_UNKNOWN_SPECIES "No species has that name or number."
#define TEXT_ADVICE_ON_GROWTH \
    "It will be stronger, learn new attacks, and keep any name that you gave it. You can also let it grow later, " \
    "from your collection."
#define TEXT_WHOM_DOES_IT_REPLACE "Whom does %s replace?"
#define TEXT_PARTY_MEMBER_ROW "%s, level %d"
#define TEXT_TAKES_THE_PLACE_OF "%s joins your party, and %s goes to the lodge."
#define TEXT_ANY "any"
#define TEXT_RENAMED "%s is renamed."
#define TEXT_RELEASED "You let %s go."
#define TEXT_LEAD_THE_PARTY "Lead the party"
#define TEXT_LEADS_YOUR_PARTY "%s leads your party."
#define TEXT_SEND_TO_THE_LODGE "Send to the lodge"
#define TEXT_ADD_TO_THE_PARTY "Add to the party"
#define TEXT_GOES_TO_THE_LODGE "%s goes to the lodge."
#define TEXT_JOINS_YOUR_PARTY "%s joins your party."
#define TEXT_LET_IT_GROW "Let it grow"
#define TEXT_GO_TO_NAME_OR_NUMBER "Go to a name or a number"
#define TEXT_SPECIES "Species"
#define TEXT_PART_OF_NAME_OR_NOTHING "Part of a name, or nothing for all."
#define TEXT_SEARCH "Search"
#define TEXT_FILTER_BY_WHAT "Filter by what?"
#define TEXT_TYPE "Type"
#define TEXT_WEAKNESS "Weakness"
#define TEXT_GENDER "Gender"
#define TEXT_SORT "Sort"
#define TEXT_FILTER "Filter"
#define TEXT_SHOW_ALL "Show all"
#define TEXT_THAT_CREATURE_IS_NO_LONGER_HERE "That creature is no longer here."
#define TEXT_YOUR_COLLECTION "Your collection."
#define TEXT_COLLECTION "Collection"
#define TEXT_SPECIES_FACTS "%s is %s, and weak to %s. Catch rate %d; %d.%d kg."
#define TEXT_SPECIAL "Special"
#define TEXT_CREATURE_VALUES "Attack %d, defense %d, speed %d, friendship %d, talent %d of %d, experience %d of %d."
#define TEXT_FIRST_CAUGHT_BY_PLAIN "First caught by %s."
#define TEXT_NUMBER "Number %d."
#define TEXT_BASE_VALUES "Base HP %d, attack %d, defense %d, speed %d."
#define TEXT_GROWS_INTO_AT_LEVEL "%s grows into %s at level %d."
#define TEXT_GROWS_INTO_BY_FRIENDSHIP "%s grows into %s by friendship."
#define TEXT_FOUND_AT "Found at %s."
#define TEXT_SPECIES_NAME_OR_NUMBER "A species' name or number."
#define TEXT_BESTIARY_COUNTS_PLAIN "Bestiary: %d caught and %d seen."
#define TEXT_SEEN "seen"
#define TEXT_NOT_MET "not met"
#define TEXT_CAUGHT "caught"
#define TEXT_LOOK_ONE_UP "Look one up"
#define TEXT_BESTIARY "Bestiary"
#define TEXT_CATCH "Catch"
#define TEXT_IT_HAS_NO_KIN "It has no kin."
#define TEXT_AT_LEVEL "at level %d"
#define TEXT_BY_FRIENDSHIP "by friendship"
#define TEXT_AT "At"
#define TEXT_BESTIARY_COUNTS "● %d caught  ○ %d seen  of %d"
#define TEXT_SPD "Spd"
#define TEXT_ATK "Atk"
#define TEXT_DEF "Def"
#define TEXT_LV "Lv"
#define TEXT_NONE_OF_YOUR_CREATURES_MATCH \
    "None of your creatures match.\n" \
    "Press {a} to show all."
#define TEXT_NONE_OF_THEIR_CREATURES_MATCH \
    "None of their creatures match.\n" \
    "Press {a} to show all."
#define TEXT_FROM_CATCHER "From %s"
#define TEXT_CAUGHT_BY "Caught by %s"
#define TEXT_GROWING "Growing"
#define TEXT_THE_LIGHT_GATHERS_ROUND "The light gathers round %s…"
#define TEXT_ITS_NEXT_STAGE "its next stage"
#define MARK_OF_MOONLIT "✦"
#define TEXT_MOONLIT "moonlit"
#define TEXT_MOONLIT_TAG MARK_OF_MOONLIT " " TEXT_MOONLIT
#define TEXT_MOONLIT_COUNT "  " MARK_OF_MOONLIT " %d moonlit"
#define TEXT_CAUGHT_MOONLIT "caught, and moonlit"

#define TEXT_SORT_BY_WHAT(is_plain) ((is_plain) ? "Sort by what?" : "Sort by")
#define TEXT_WHICH_TYPE(is_plain) ((is_plain) ? "Which type?" : "Only of type")
#define TEXT_WEAK_TO_WHAT(is_plain) ((is_plain) ? "Weak to what?" : "Only weak to")
#define TEXT_WHICH_GENDER(is_plain) ((is_plain) ? "Which gender?" : "Only")
#define TEXT_GROW_ROW(is_plain) ((is_plain) ? "Let it grow" : "Let it grow…")
#define TEXT_RENAME(is_plain) ((is_plain) ? "Rename" : "Rename…")
#define TEXT_RELEASE(is_plain) ((is_plain) ? "Release" : "Release…")

#define LEGEND_GO_TO "go to"
#define LEGEND_KEEP_THIS_SEARCH "keep this search"
#define LEGEND_CLEAR_IT "clear it"
#define LEGEND_ACT "act"
#define LEGEND_FIND "find"
#define LEGEND_SORT "sort"
#define LEGEND_TYPE "type"
#define LEGEND_WEAK "weak"
#define LEGEND_GENDER "gender"
#define LEGEND_SHOW_ALL_AGAIN "show all again"
#define LEGEND_LET_IT_GROW "let it grow"
#define LEGEND_NOT_NOW "not now"

#define HELP_BESTIARY \
    "Every species in the valley. ● marks those that you have caught, and ○ those that you have only seen. ✦ marks " \
    "one that you have owned in its rare, moonlit colours, which {m} then shows.\n" \
    "The numbers beside each are its base values. The higher its catch rate, up to 255, the easier it is to catch. " \
    "{f} finds on the map every place where it lives.\n" \
    "Its two tags are its trait and its temper in the wild. {Tab} explains those, and its attacks' " \
    "effects."
#define HELP_CREATURE_VALUES \
    "CP sums up its strength. Talent, fixed for life, adds a little HP, Attack and Defense. Friendship rises as you " \
    "walk and win: some grow by it, and from 200 it earns more Exp. The higher its kind's Catch, up to 255, the " \
    "easier that is to catch."
#define HELP_COLLECTION \
    "All your creatures. A number marks a place in your party, and the rest wait at the lodge. ↑ marks one that is " \
    "ready to grow, and ✦ one that is moonlit.\n" HELP_CREATURE_VALUES "\n" \
    "{Enter} renames, arranges, grows or releases the chosen one. Search, filters and order all combine."
#define HELP_GROWTH \
    "Creatures grow into the next stage of their family at a certain level, or through friendship. It cannot be " \
    "undone, and it never happens unless you say so."

const char *type_label(Type type);
const char *status_label(Status status);
const char *gender_label(Gender gender);
const char *order_label(Order order);

// "fire, rock and ice".
Sentence word_types(const Type types[], int count);
Sentence word_weight(const SpeciesView *species);
// What a moonlit one looks like.
Sentence word_colouring(const SpeciesView *species);
Sentence word_attack_heading(const AttackView *attack, bool is_special);

// A creature's level, strength and health. `slot` is its place in the party, or -1.
Sentence word_creature(const CreatureView *creature, int slot);

// The same, after the value that the list is sorted by if that would not be said anyway.
Sentence word_listed_creature(const CreatureView *creature, int slot, Order order);

// How many are listed, by which filters and in which order. `owned` is -1 for another player's collection.
Sentence word_collection_heading(const CollectionQuery *query, int total, int owned);
Sentence word_collection_summary(const CollectionQuery *query, const char *search, int total);

ConfirmWords confirm_release(const char *creature);

Sentence word_growth(const char *name, const char *into, bool has_grown);
