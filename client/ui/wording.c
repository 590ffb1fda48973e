#include "client/ui/wording.h"

#include "client/model/client.h"
#include "client/ui/match_wording.h"

#include <string.h>

Sentence say(const char *format, ...) {
    Sentence sentence;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    return sentence;
}

const char *plain_refusal(const char *message) {
    const char *after_field = message[0] == '\'' ? strstr(message, "': ") : NULL;
    return after_field ? after_field + 3 : message;
}

const char *goal_text(const TrainerView *trainer) {
    return trainer->goal ? trainer->goal : "The valley is lit. There is still the bestiary to fill.";
}

const char *action_label(Action action) {
    static const char *const labels[ACTION_COUNT] = {
        [ACTION_ATTACK] = "Attack",       [ACTION_SPECIAL] = "Special", [ACTION_DEFEND] = "Defend",
        [ACTION_HOLD_BACK] = "Hold back", [ACTION_ITEM] = "Bag",        [ACTION_SWITCH] = "Switch",
        [ACTION_LANTERN] = "Lantern",     [ACTION_RUN] = "Run",         [ACTION_AUTO] = "Auto",
        [ACTION_FORFEIT] = "Forfeit",
    };
    return labels[action];
}

const char *action_advice(Action action) {
    static const char *const advice[ACTION_COUNT] = {
        [ACTION_ATTACK] = "A plain blow. Some of it gets past any guard.",
        [ACTION_SPECIAL] = "Hits hard and inflicts a status, but costs HP and can be blocked.",
        [ACTION_DEFEND] = "Halves an attack and blocks a special. Not twice running.",
        [ACTION_HOLD_BACK] = "An attack that always leaves 1 HP: the weaker, the easier to catch.",
        [ACTION_ITEM] = "A potion and three antidotes, fresh for every battle.",
        [ACTION_SWITCH] = "Sends out another creature, which takes this round's blow.",
        [ACTION_LANTERN] = "Try to catch it. You see each lantern's odds first.",
        [ACTION_RUN] = "You always get away.",
        [ACTION_AUTO] = "Plays out the rest of your side, with a special whenever you can pay.",
        [ACTION_FORFEIT] = "Gives up, which costs you nothing but the fight.",
    };
    return advice[action];
}

const char *excuse_for(const Client *client, Action action) {
    if (client->fight.view.you.hp <= 0) {
        return refusal_text(REFUSAL_MUST_SWITCH);
    }
    if (action == ACTION_LANTERN) {
        return client->trainer.lanterns_count > 0 ? refusal_text(REFUSAL_LODGE_FULL)
                                                  : "You have no lanterns left. The lodge has more.";
    }
    return action == ACTION_ITEM ? "Nothing left in the bag would help now."
                                 : "You have no other creature that can fight.";
}

Sentence word_advice_in_person(const TrainerView *trainer, Action strike) {
    const TraitView *special = &trainer->special;
    return strike == ACTION_ATTACK
               ? say("Strikes with your strength, less their defense, and restores %d energy.", ENERGY_PER_ATTACK)
               : say("%s, %d energy. %s", special->name, special->energy_cost, special->description);
}

Sentence word_special_terms(const FightView *view, const SpeciesView *own) {
    return say("Costs %d HP; leaves it %s.", special_cost(view->you.max_hp), status_label(own->inflicts));
}

const char *item_label(Item item) {
    static const char *const labels[ITEM_COUNT] = {"potion", "burn antidote", "confusion antidote",
                                                   "paralysis antidote"};
    return labels[item];
}

const char *lantern_label(Lantern lantern) {
    static const char *const labels[LANTERN_COUNT] = {"Plain", "Bright", "Radiant", "Star",
                                                      "Swift", "Iron",   "Hearth",  "Dew"};
    return labels[lantern];
}

const char *lantern_advice(Lantern lantern) {
    static const char *const advice[LANTERN_COUNT] = {
        [LANTERN_PLAIN] = "an honest light",       [LANTERN_BRIGHT] = "half as good again",
        [LANTERN_RADIANT] = "twice as good",       [LANTERN_STAR] = "never fails; rare",
        [LANTERN_SWIFT] = "best on the speedy",    [LANTERN_IRON] = "best on the heavy",
        [LANTERN_HEARTH] = "makes a close friend", [LANTERN_DEW] = "heals the catch",
    };
    return advice[lantern];
}

const char *status_label(Status status) {
    static const char *const labels[STATUS_COUNT] = {"well", "burned", "confused", "paralysed"};
    return labels[status];
}

const char *race_advice(Race race) {
    static const char *const advice[RACE_COUNT] = {
        [RACE_DWARF] = "Stout and stubborn, and hardest to finish when nearly finished.",
        [RACE_ELF] = "Long-lived and steady: the simplest to play.",
        [RACE_HALFLING] = "Frail, but hard to hit. For those who like their luck.",
        [RACE_ORC] = "At their most dangerous when things are going badly.",
    };
    return advice[race];
}

const char *archetype_advice(Archetype archetype) {
    static const char *const advice[ARCHETYPE_COUNT] = {
        [ARCHETYPE_MAGE] = "Reliable: no armour keeps a mage's flame out.",
        [ARCHETYPE_NECROMANCER] = "Patient: wins the long fight by taking life back.",
        [ARCHETYPE_WARRIOR] = "Bold: the hardest hit, at the price of an opening.",
        [ARCHETYPE_RANGER] = "Quick: turns dexterity into damage.",
    };
    return advice[archetype];
}

const char *gender_label(Gender gender) {
    return gender == GENDER_NONE ? "genderless" : words_at(&gender_words, (int)gender);
}

const char *order_label(Order order) {
    static const char *const labels[ORDER_COUNT] = {
        [ORDER_OLDEST] = "oldest", [ORDER_CP] = "CP",           [ORDER_HP] = "HP",    [ORDER_SPEED] = "speed",
        [ORDER_ATTACK] = "attack", [ORDER_DEFENSE] = "defense", [ORDER_NAME] = "A-Z", [ORDER_NEWEST] = "newest",
    };
    return labels[order];
}

Sentence word_odds(int odds) {
    // Only a certainty is shown as 100%.
    int percent = (odds * 100 + CATCH_DRAWS / 2) / CATCH_DRAWS;
    return say("%3d%%", percent == 100 && odds < CATCH_DRAWS ? 99 : percent);
}

static Sentence word_duration(int64_t seconds) {
    static const struct {
        int64_t length_s;
        const char *name;
    } units[] = {{86400, "day"}, {3600, "hour"}, {60, "minute"}};
    for (size_t i = 0; i < sizeof units / sizeof units[0]; i++) {
        long long count = seconds / units[i].length_s;
        if (count > 0) {
            return say("%lld %s%s", count, units[i].name, count == 1 ? "" : "s");
        }
    }
    return say("a moment");
}

Sentence word_guard(const RegionView *region, const char *own_name) {
    Sentence held = word_duration(region->guard_held_s);
    if (!region->guard) {
        return say("Nobody guards this beacon.");
    }
    return text_equal(region->guard, own_name)
               ? say("Your guard has stood here for %s.", held.text)
               : say("Guarded by %s for %s, up to level %d.", region->guard, held.text, region->guard_level);
}

Sentence word_guard_record(const RegionView *region) {
    return region->record_holder
               ? say("Held longest by %s: %s.", region->record_holder, word_duration(region->record_s).text)
               : say("%s", "");
}

Sentence word_report(const GuardReport *report) {
    switch (report->kind) {
    case GUARD_HELD: return say("%s: your guard saw off %s.", report->region, report->challenger);
    case GUARD_BEATEN:
        return say("%s: %s beat your guard after %s.", report->region, report->challenger,
                   word_duration(report->held_s).text);
    case GUARD_RETIRED: break;
    }
    return say("%s: your guard retired after %s.", report->region, word_duration(report->held_s).text);
}

Sentence word_fight_title(const FightView *view) {
    if (view->kind == FIGHT_WILD) {
        return say("A wild %s", view->foe.name);
    }
    if (view->stand_in) {
        return say("Unrated, played by the computer: %s", trainer_of(view, PARTY_FOE));
    }
    if (view->rated) {
        return say("Rated %s with %s", fight_kind_is_in_person(view->kind) ? "duel" : "battle",
                   trainer_of(view, PARTY_FOE));
    }
    if (fight_kind_is_in_person(view->kind)) {
        return view->kind == FIGHT_MONSTER ? say("In the hollow") : say("Duel with %s", trainer_of(view, PARTY_FOE));
    }
    return say("Battle with %s%s", view->kind == FIGHT_RIVAL ? "your rival " : "", trainer_of(view, PARTY_FOE));
}

Sentence word_result(const FightView *view) {
    const char *foe = view->foe.trainer ? view->foe.trainer : view->foe.name;
    if (view->kind == FIGHT_MONSTER) {
        return say(view->result == RESULT_WON ? "Victory! The hollow falls quiet." : "Defeat. The dark wins this one.");
    }
    if (view->ending == ENDING_VOID) {
        return word_watched_result(view);
    }
    switch (view->result) {
    case RESULT_WON: return say("Victory! You beat %s.%s", foe, word_stakes(view).text);
    case RESULT_LOST: return say("Defeat. %s wins this one.%s", foe, word_stakes(view).text);
    case RESULT_CAUGHT: return say("You caught %s!", view->foe.name);
    case RESULT_FLED: break;
    }
    return say("You got away.");
}
