// Deeds, titles and the wardrobe.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_DEEDS "Deeds"
#define TEXT_WARDROBE "Wardrobe"
#define TEXT_DEEDS_AND_WARDROBE "Deeds and wardrobe"
#define TEXT_FINERY_AT_THE_SHOP "Cloaks and other finery"
#define TEXT_DEEDS_DONE "%d of %d done"
#define TEXT_DEEDS_DONE_PLAIN "Deeds: %d of %d done. Each gives a title; choose one that is done to wear it."
#define TEXT_DEED_COUNT "Deeds done: %d."
#define TEXT_TITLE_IS_WORN "Others now know you as %s."
#define TEXT_NO_TITLE_IS_WORN "You wear no title."
#define TEXT_NEW_TITLE_BADGE "{*} New title"
#define TEXT_NEW_MARK "new"
#define TEXT_WORN "worn"
#define TEXT_OWNED_FINERY "yours"
#define TEXT_PURSE "%d coins"
#define TEXT_WARDROBE_PLAIN "Wardrobe: you have %d coins. Others see what you wear, and none of it helps in a fight."
#define TEXT_FINERY_IS_WORN "You now have the %s on show."
#define TEXT_FINERY_IS_PUT_AWAY "You put the %s away."
#define TEXT_FINERY_IS_TOO_DEAR "You need %d more coins for that."
#define TEXT_TRYING_ON "As others would see you"
#define TEXT_ABOUT_FAIR_BATTLES \
    "A battle is fair if it is against a trainer whose best creature is at most 3 levels below yours."

#define LEGEND_DEEDS_AND_WARDROBE "deeds, wardrobe"
#define LEGEND_DEEDS "deeds"
#define LEGEND_WARDROBE "wardrobe"
#define LEGEND_WEAR_TITLE "wear or take off"
#define LEGEND_BUY_OR_WEAR "buy, wear or take off"

#define HELP_DEEDS \
    "Each deed is done once, and gives you its title. The one that you wear is seen beside you on the map, in the " \
    "list of players, on your profile and in your fights.\n" TEXT_ABOUT_FAIR_BATTLES " Every levelled battle is."
#define HELP_WARDROBE \
    "What you buy here is yours for good. Others see it, and none of it helps in a fight. You can wear one lantern, " \
    "one cloak and one stage.\n" \
    "The picture shows how the chosen one would look on you."

const char *finery_name(Finery item);
const char *finery_description(Finery item);

// Where others see finery of that kind.
const char *finery_kind_advice(FineryKind kind);

// "Ana the Lamplighter", or only the name. `title` may be NULL.
Sentence word_titled(const char *name, const char *title);

// A sentence for each part that is worn. `name` is NULL for the player.
Sentence word_attire(const char *name, const AttireView *attire);

Sentence word_deed_news(const DeedView *deed);
Sentence word_many_deeds(int count, bool is_plain);
Sentence word_deed_state(const DeedView *deed, bool is_worn);
Sentence word_finery_state(const FineryView *item, bool is_worn);
ConfirmWords confirm_purchase(const FineryView *item);
