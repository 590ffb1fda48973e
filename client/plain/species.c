// Creatures and species in words, and the bestiary.
#include "client/plain/stages.h"

Sentence word_types(const Type types[], int count) {
    Sentence sentence = say("%s", count == 0 ? "nothing" : "");
    for (int i = 0; i < count; i++) {
        const char *joint = i == count - 1 ? " and " : ", ";
        text_append(sentence.text, sizeof sentence, "%s%s", i > 0 ? joint : "", words_at(&type_words, (int)types[i]));
    }
    return sentence;
}

Sentence word_creature(const Client *client, const CreatureView *creature) {
    int slot = party_slot(client, creature->id);
    return say("level %d, CP %d, %d of %d HP%s%s", creature->level, creature->cp, creature->hp, creature->max_hp,
               slot >= 0 ? say(", party place %d", slot + 1).text : "",
               creature->grows_into != 0 ? ", ready to grow" : "");
}

static void describe_attack(Menu *menu, const char *kind, const AttackView *attack) {
    menu_line(menu, "%s: %s, %s %d. %s", kind, attack->name, words_at(&type_words, (int)attack->type), attack->power,
              attack->description);
}

static void describe_kind(Menu *menu, const SpeciesView *species) {
    menu_line(menu, "%s is %s, and weak to %s. Catch rate %d; %d.%d kg.", species->name,
              word_types(species->types, species->types_count).text,
              word_types(species->weaknesses, species->weaknesses_count).text, species->catch_rate,
              species->weight_kg / 10, species->weight_kg % 10);
    describe_attack(menu, "Attack", &species->normal);
    describe_attack(menu, "Special", &species->special);
}

// NULL while it is being fetched.
static const SpeciesView *fetch_species(Client *client, int number) {
    const KnownSpecies *known = catalog_species(&client->catalog, number);
    catalog_want_species(client, number);
    return known ? &known->view : NULL;
}

void describe_creature(Client *client, Menu *menu, const CreatureView *creature) {
    const SpeciesView *species = fetch_species(client, creature->species);
    menu_line(menu, "%s: %s, %s.", creature->name, gender_label(creature->gender),
              word_creature(client, creature).text);
    menu_line(menu, "Attack %d, defense %d, speed %d, friendship %d, talent %d of %d, experience %d of %d.",
              creature->attack, creature->defense, creature->speed, creature->friendship,
              creature->talent.hp + creature->talent.attack + creature->talent.defense, 3 * TALENT_MAX,
              creature->experience, creature->experience_needed);
    if (creature->caught_by) {
        menu_line(menu, "First caught by %s.", creature->caught_by);
    }
    if (species) {
        describe_kind(menu, species);
    }
}

static void entry_menu(Plain *plain, Menu *menu) {
    const SpeciesView *species = fetch_species(plain->client, (int)plain->subject.value);
    menu_add_back(menu, do_nothing, 0);
    if (!species) {
        return;
    }
    menu_line(menu, "Number %d.", species->number);
    describe_kind(menu, species);
    menu_line(menu, "%s", species->lore);
    menu_line(menu, "Base HP %d, attack %d, defense %d, speed %d.", species->base.hp, species->base.attack,
              species->base.defense, species->speed);
    for (int i = 1; i < species->family_count; i++) {
        const StageView *stage = &species->family[i];
        menu_line(menu, "%s grows into %s %s.", stage[-1].name, stage->name,
                  stage->at_level > 0 ? say("at level %d", stage->at_level).text : "by friendship");
    }
    for (int i = 0; i < species->habitats_count; i++) {
        menu_line(menu, "Found at %s.", species->habitats[i]);
    }
}

static void open_entry(Plain *plain, const Pick *pick) {
    open_submenu(plain, entry_menu, pick);
}

static void look_up(Plain *plain) {
    const Bestiary *bestiary = &plain->client->catalog.bestiary;
    Pick found = {0};
    Fit best = FIT_NONE;
    int64_t number = 0;
    text_to_integer(plain->answers[0], 1, SPECIES_NUMBER_MAX, &number);
    for (const SpeciesSummary *one = bestiary->species; one < bestiary->species + bestiary->species_count; one++) {
        Fit fit = one->number == number ? FIT_WHOLE : name_fit(one->name, plain->answers[0]);
        found.value = fit > best ? one->number : found.value;
        best = fit > best ? fit : best;
    }
    if (best == FIT_NONE) {
        tell(plain, ADVICE_ON_UNKNOWN_SPECIES);
    } else {
        open_entry(plain, &found);
    }
}

static void ask_which(Plain *plain, const Pick *pick) {
    static const Questions questions = {"A species' name or number.", look_up, {{"Species"}}};
    ask(plain, &questions, pick);
}

void bestiary_menu(Plain *plain, Menu *menu) {
    const Client *client = plain->client;
    const Bestiary *bestiary = &client->catalog.bestiary;
    int end = page_end(plain, bestiary->species_count);
    menu_line(menu, "Bestiary: %d caught and %d seen.", client->trainer.caught, client->trainer.seen);
    for (int i = plain->first_row; i < end; i++) {
        const SpeciesSummary *one = &bestiary->species[i];
        const char *mark = one->seen ? "seen" : "not met";
        pick_advise(menu_add(menu, open_entry, one->number, "%s", one->name), "%s; %s",
                    word_types(one->types, one->types_count).text, one->caught ? "caught" : mark);
    }
    menu_add_paging(plain, menu, bestiary->species_count);
    menu_add(menu, ask_which, 0, "Look one up");
    menu_add_back(menu, do_turn_to, PAGE_MAP);
}
