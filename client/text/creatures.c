#include "client/text/creatures.h"

const char *type_label(Type type) {
    return words_at(&type_words, (int)type);
}

const char *status_label(Status status) {
    static const char *const labels[STATUS_COUNT] = {"well", "burned", "confused", "paralysed"};
    return labels[status];
}

const char *gender_label(Gender gender) {
    return gender == GENDER_NONE ? "genderless" : words_at(&gender_words, (int)gender);
}

const char *order_label(Order order) {
    static const char *const labels[ORDER_COUNT] = {
        [ORDER_OLDEST] = "oldest", [ORDER_CP] = "CP",         [ORDER_HP] = "HP",
        [ORDER_SPEED] = "speed",   [ORDER_ATTACK] = "attack", [ORDER_DEFENSE] = "defense",
        [ORDER_NAME] = "A-Z",      [ORDER_NEWEST] = "newest", [ORDER_MOONLIT] = TEXT_MOONLIT,
    };
    return labels[order];
}

Sentence word_types(const Type types[], int count) {
    if (count <= 1) {
        return say("%s", count == 1 ? type_label(types[0]) : "nothing");
    }
    Sentence all_but_last = {""};
    for (int i = 0; i < count - 1; i++) {
        add_to_list(&all_but_last, type_label(types[i]));
    }
    return say("%s and %s", all_but_last.text, type_label(types[count - 1]));
}

Sentence word_weight(const SpeciesView *species) {
    return say("%d.%d kg", species->weight_kg / 10, species->weight_kg % 10);
}

Sentence word_colouring(const SpeciesView *species) {
    const char *dyes[COLOURING_DYES_MAX] = {0};
    for (int i = 0; i < species->moonlit.dyes_count; i++) {
        dyes[i] = words_at(&dye_words, (int)species->moonlit.dyes[i]);
    }
    switch (species->moonlit.dyes_count) {
    case 1: return say("A moonlit %s is %s.", species->name, dyes[0]);
    case 2: return say("A moonlit %s is %s and %s.", species->name, dyes[0], dyes[1]);
    case 3: return say("A moonlit %s is %s, %s and %s.", species->name, dyes[0], dyes[1], dyes[2]);
    default: return (Sentence){""};
    }
}

Sentence word_attack_heading(const AttackView *attack, bool is_special) {
    return say(is_special ? "%s (special, %s %d)" : "%s (%s %d)", attack->name, type_label(attack->type),
               attack->power);
}

Sentence word_creature(const CreatureView *creature, int slot) {
    Sentence facts = say("level %d, CP %d, %d of %d HP", creature->level, creature->cp, creature->hp, creature->max_hp);
    add_to_list(&facts, creature->moonlit ? TEXT_MOONLIT : "");
    if (slot >= 0) {
        add_to_list(&facts, say("party place %d", slot + 1).text);
    }
    if (creature->grows_into != 0) {
        add_to_list(&facts, "ready to grow");
    }
    return facts;
}

Sentence word_listed_creature(const CreatureView *creature, int slot, Order order) {
    Sentence facts = {""};
    switch (order) {
    case ORDER_SPEED: facts = say("speed %d", creature->speed); break;
    case ORDER_ATTACK: facts = say("attack %d", creature->attack); break;
    case ORDER_DEFENSE: facts = say("defense %d", creature->defense); break;
    default: break;
    }
    add_to_list(&facts, word_creature(creature, slot).text);
    return facts;
}

Sentence word_collection_heading(const CollectionQuery *query, int total, int owned) {
    Sentence terms = {""};
    if (query->has_gender) {
        add_to_list(&terms, gender_label(query->gender));
    }
    if (query->has_type) {
        add_to_list(&terms, type_label(query->type));
    }
    if (query->has_weak_to) {
        add_to_list(&terms, say("weak to %s", type_label(query->weak_to)).text);
    }
    add_to_list(&terms, say(query->sort == ORDER_NAME ? "%s" : "%s first", order_label(query->sort)).text);
    return owned >= 0 ? say("%d of %d: %s", total, owned, terms.text) : say("%d listed: %s", total, terms.text);
}

Sentence word_collection_summary(const CollectionQuery *query, const char *search, int total) {
    Sentence terms = {""};
    if (search[0] != '\0') {
        add_to_list(&terms, say("named like %s", search).text);
    }
    if (query->has_type) {
        add_to_list(&terms, say("of type %s", type_label(query->type)).text);
    }
    if (query->has_weak_to) {
        add_to_list(&terms, say("weak to %s", type_label(query->weak_to)).text);
    }
    if (query->has_gender) {
        add_to_list(&terms, gender_label(query->gender));
    }
    return terms.text[0] != '\0' ? say("%d found, %s, sorted by %s.", total, terms.text, order_label(query->sort))
                                 : say("%d in all, sorted by %s.", total, order_label(query->sort));
}

ConfirmWords confirm_release(const char *creature) {
    return (ConfirmWords){say("Release %s for good?", creature), "Yes, let it go"};
}

Sentence word_growth(const char *name, const char *into, bool has_grown) {
    return say(has_grown ? "%s has grown into %s!" : "%s is ready to grow into %s.", name, into);
}
