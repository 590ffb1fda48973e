#include "client/text/trainers.h"

const char *race_label(Race race) {
    return words_at(&race_words, (int)race);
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

const char *archetype_label(Archetype archetype) {
    return words_at(&archetype_words, (int)archetype);
}

const char *archetype_advice(Archetype archetype) {
    static const char *const advice[ARCHETYPE_COUNT] = {
        [ARCHETYPE_MAGE] = "Reliable: no armour keeps the flame out, and it scorches a whole band.",
        [ARCHETYPE_NECROMANCER] = "Patient: wins the long fight by taking life back.",
        [ARCHETYPE_WARRIOR] = "Bold: the hardest hit, at the price of an opening.",
        [ARCHETYPE_RANGER] = "Quick: turns dexterity into damage, and keeps monsters off their stroke.",
    };
    return advice[archetype];
}

const char *energy_label(EnergyType type) {
    return words_at(&energy_type_words, (int)type);
}

const char *starter_label(Starter starter) {
    return words_at(&starter_words, (int)starter);
}

const char *lantern_label(Lantern lantern) {
    static const char *const labels[LANTERN_COUNT] = {"Plain", "Bright", "Radiant", "Star",
                                                      "Swift", "Iron",   "Hearth",  "Dew"};
    return labels[lantern];
}

const char *lantern_name(Lantern lantern) {
    return words_at(&lantern_words, (int)lantern);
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

static Sentence word_lantern_count(int count) {
    return say(count == 1 ? "%d lantern" : "%d lanterns", count);
}

Sentence word_trainer_heading(const TrainerView *trainer) {
    return say("%s · %d coins · %s · %s", trainer->name, trainer->coins,
               word_lantern_count(trainer->lanterns_count).text,
               say(trainer->caught == 1 ? "%d kind caught" : "%d kinds caught", trainer->caught).text);
}

Sentence word_party_and_purse(const TrainerView *trainer) {
    Sentence party = {""};
    for (const CreatureView *one = trainer->companions; one < trainer->companions + trainer->companions_count; one++) {
        text_append(party.text, sizeof party.text, "%s %d of %d HP; ", one->name, one->hp, one->max_hp);
    }
    return say("With you: %s%s; %d coins.", party.text, word_lantern_count(trainer->lanterns_count).text,
               trainer->coins);
}

Sentence word_belongings(const TrainerView *trainer) {
    Sentence lanterns = {""};
    for (int i = 0; i < trainer->lanterns_count; i++) {
        add_to_list(&lanterns, lantern_name(trainer->lanterns[i]));
    }
    return say("Lanterns carried: %s. Spare at the lodge: %d. Coins: %d.",
               trainer->lanterns_count > 0 ? lanterns.text : "none", trainer->spare_lanterns, trainer->coins);
}

Sentence word_keepsakes(const Text *names, int count) {
    Sentence list = {""};
    for (int i = 0; i < count; i++) {
        add_to_list(&list, names[i]);
    }
    return count > 0 ? say("Keepsakes: %s.", list.text) : list;
}
