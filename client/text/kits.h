// A species' effects, trait and temper, and what they leave on a creature in battle.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_NO_EFFECT "No other effect."
#define TEXT_NO_TRAIT "It has no trait."
#define TEXT_NEW "New!"
#define TEXT_KIT_FACTS "speed %d"
#define TEXT_KIT_FACTS_PLAIN "%s: %s, speed %d, weak to %s."
#define TEXT_LEAVES_FOE "leaves the foe %s"
#define TEXT_TRAIT_LINE "Trait, %s"
#define TEXT_TEMPER_LINE "Temper, %s"
#define TEXT_NOTHING_LASTS "No glow or lasting effect is on either side."
#define TEXT_TYPE_KITS \
    "In a battle, type details to hear what both creatures can do, or details all for your reserves too."
#define TEXT_TAB_FOR_KIT "({Tab} details)"
#define TEXT_TAB_FOR_LORE "({Tab} back)"

#define TYPED_KITS "details"
#define TYPED_ALL_KITS "details all"

#define LEGEND_KITS "details"
#define LEGEND_KIT_IN_FULL "effects and trait"
#define LEGEND_YOUR_OTHERS "your others"

// What is on a creature that is out, or on its side, beyond its statuses. Each is as ContenderView describes it.
typedef struct Marks {
    int glow;
    int hushed;
    int tethered;
    int fuse;
    int fuse_damage;
    bool awning;
    Trait ready_trait;
    bool has_temper;
    Temper temper;
} Marks;

Marks marks_of(const ContenderView *contender);

typedef enum MarkKind {
    MARK_GLOW,
    MARK_FUSE,
    MARK_HUSH,
    MARK_TETHER,
    MARK_AWNING,
    MARK_TRAIT,
    MARK_TEMPER,
    MARK_COUNT
} MarkKind;

// One of the marks. All three are empty if it does not hold.
typedef struct MarkWords {
    Sentence tag;     // as short as can be
    Sentence phrase;  // for a list that is read out
    Sentence meaning; // whole sentences
} MarkWords;

MarkWords word_mark(const Marks *marks, MarkKind mark);

// What every mark on it means, after its name. Empty if it has none.
Sentence word_marks(const char *name, const Marks *marks);

// Each is a name and its rule, or empty if there is none.
Sentence word_effect(const AttackView *attack);
Sentence word_trait(const SpeciesView *species);
Sentence word_temper(Temper temper);

// An attack's name, type and power, its status and its effect, for reading out.
Sentence word_attack_rule(const SpeciesView *species, bool is_special);

// Whose kit it is. `trainer` is NULL for a wild creature.
Sentence word_kit_title(const char *trainer, Side side, const char *name, int level);
Sentence word_reserve_title(const TeammateView *mate);

// A kit has a rule for each attack and one for its trait.
enum { KIT_RULE_COUNT = 3 };

typedef struct KitRule {
    Sentence text; // empty if the species has no such rule
    bool is_new;   // the stage before did not have it
} KitRule;

void word_grown_kit(const SpeciesView *from, const SpeciesView *into, KitRule rules[static KIT_RULE_COUNT]);

// "one more round", "2 more rounds".
Sentence word_rounds(int rounds);

// For the game's own names of effects, traits and tempers, which are ASCII.
Sentence word_in_lower_case(const char *name);
