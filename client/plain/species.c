#include "client/plain/species.h"

#include "client/model/catalog/catalog.h"
#include "client/model/trainers/collection.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/valley.h"
#include "client/plain/stages.h"
#include "client/text/common.h"
#include "client/text/creatures.h"
#include "client/text/kits.h"
#include "client/text/valley.h"

static void describe_attack(Prompt *prompt, const char *kind, const AttackView *attack) {
    Sentence line = say("%s: %s, %s %d.", kind, attack->name, type_label(attack->type), attack->power);
    add_sentence(&line, attack->description);
    add_sentence(&line, word_effect(attack).text);
    prompt_line(prompt, "%s", line.text);
}

static void describe_kind(Prompt *prompt, const SpeciesView *species) {
    prompt_line(prompt, TEXT_SPECIES_FACTS, species->name, word_types(species->types, species->types_count).text,
                word_types(species->weaknesses, species->weaknesses_count).text, species->catch_rate,
                species->weight_kg / 10, species->weight_kg % 10);
    describe_attack(prompt, TEXT_ATTACK, &species->normal);
    describe_attack(prompt, TEXT_SPECIAL, &species->special);
    if (species->has_trait) {
        prompt_line(prompt, TEXT_TRAIT_LINE, word_trait(species).text);
    }
}

// NULL while it is being fetched.
static const SpeciesView *fetch_species(Client *client, int number) {
    const KnownSpecies *known = catalog_species(client_catalog(client), number);
    catalog_want_species(client, number);
    return known ? &known->view : NULL;
}

void describe_creature(Client *client, Prompt *prompt, const CreatureView *creature) {
    const SpeciesView *species = fetch_species(client, creature->species);
    prompt_line(prompt, "%s: %s, %s.", creature->name, gender_label(creature->gender),
                word_creature(creature, party_slot(client, creature->id)).text);
    prompt_line(prompt, TEXT_CREATURE_VALUES, creature->attack, creature->defense, creature->speed,
                creature->friendship, creature->talent.hp + creature->talent.attack + creature->talent.defense,
                3 * TALENT_MAX, creature->experience, creature->experience_needed);
    if (creature->caught_by) {
        prompt_line(prompt, TEXT_FIRST_CAUGHT_BY_PLAIN, creature->caught_by);
    }
    if (species) {
        prompt_line(prompt, "%s", creature->moonlit ? word_colouring(species).text : "");
        describe_kind(prompt, species);
    }
}

static bool has_owned_moonlit(const Client *client, int number) {
    const Bestiary *bestiary = &client_catalog(client)->bestiary;
    for (int i = 0; i < bestiary->species_count; i++) {
        if (bestiary->species[i].number == number) {
            return bestiary->species[i].moonlit;
        }
    }
    return false;
}

static void show_on_map(Plain *plain, const MenuRow *row) {
    valley_show_species(plain->client, (int)row->value);
}

static void entry_prompt(Plain *plain, Prompt *prompt) {
    const SpeciesView *species = fetch_species(plain->client, (int)plain->subject.value);
    prompt_add_back(prompt, choose_nothing, 0);
    prompt_add(prompt, show_on_map, plain->subject.value, TEXT_WHERE_IT_LIVES);
    if (!species) {
        return;
    }
    prompt_line(prompt, TEXT_NUMBER, species->number);
    describe_kind(prompt, species);
    prompt_line(prompt, TEXT_TEMPER_LINE, word_temper(species->temper).text);
    prompt_line(prompt, "%s", species->lore);
    prompt_line(prompt, "%s", has_owned_moonlit(plain->client, species->number) ? word_colouring(species).text : "");
    prompt_line(prompt, TEXT_BASE_VALUES, species->base.hp, species->base.attack, species->base.defense,
                species->speed);
    for (int i = 1; i < species->family_count; i++) {
        const StageView *stage = &species->family[i];
        if (stage->at_level > 0) {
            prompt_line(prompt, TEXT_GROWS_INTO_AT_LEVEL, stage[-1].name, stage->name, stage->at_level);
        } else {
            prompt_line(prompt, TEXT_GROWS_INTO_BY_FRIENDSHIP, stage[-1].name, stage->name);
        }
    }
    for (int i = 0; i < species->habitats_count; i++) {
        prompt_line(prompt, TEXT_FOUND_AT, species->habitats[i]);
    }
}

static void open_entry(Plain *plain, const MenuRow *row) {
    open_subprompt(plain, entry_prompt, row);
}

static void look_up(Plain *plain) {
    const Bestiary *bestiary = &client_catalog(plain->client)->bestiary;
    MenuRow found = {0};
    Fit best = FIT_NONE;
    int64_t number = 0;
    text_to_integer(plain->answers[0], 1, SPECIES_NUMBER_MAX, &number);
    for (const SpeciesSummary *one = bestiary->species; one < bestiary->species + bestiary->species_count; one++) {
        Fit fit = one->number == number ? FIT_WHOLE : name_fit(one->name, plain->answers[0]);
        found.value = fit > best ? one->number : found.value;
        best = fit > best ? fit : best;
    }
    if (best == FIT_NONE) {
        tell(plain, TEXT_ADVICE_ON_UNKNOWN_SPECIES);
    } else {
        open_entry(plain, &found);
    }
}

static void ask_which(Plain *plain, const MenuRow *row) {
    static const PlainForm form = {TEXT_SPECIES_NAME_OR_NUMBER, look_up, {{TEXT_SPECIES}}};
    ask_form(plain, &form, row);
}

static void bestiary_prompt(Plain *plain, Prompt *prompt) {
    const Client *client = plain->client;
    const Bestiary *bestiary = &client_catalog(client)->bestiary;
    int end = page_end(plain, bestiary->species_count);
    prompt_line(prompt, TEXT_BESTIARY_COUNTS_PLAIN, client_trainer(client)->caught, client_trainer(client)->seen);
    for (int i = plain->first_row; i < end; i++) {
        const SpeciesSummary *one = &bestiary->species[i];
        const char *mark = one->seen ? TEXT_SEEN : TEXT_NOT_MET;
        const char *owned = one->moonlit ? TEXT_CAUGHT_MOONLIT : TEXT_CAUGHT;
        row_advise(prompt_add(prompt, open_entry, one->number, "%s", one->name), "%s; %s",
                   word_types(one->types, one->types_count).text, one->caught ? owned : mark);
    }
    prompt_add_paging(plain, prompt, bestiary->species_count);
    prompt_add(prompt, ask_which, 0, TEXT_LOOK_ONE_UP);
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

const PlainStage plain_bestiary = {.build = bestiary_prompt, .name = TEXT_BESTIARY};
