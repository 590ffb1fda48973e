// The story as it is met: talk, shops and offers, new levels, growth, the trainer and the journal.
#include "client/model/catalog/catalog.h"
#include "client/model/guards/guards.h"
#include "client/model/trainers/creature_menus.h"
#include "client/model/trainers/growth.h"
#include "client/model/trainers/level_ups.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/dialogue.h"
#include "client/model/world/journal.h"
#include "client/model/world/menus.h"
#include "client/plain/stages.h"
#include "client/text/creatures.h"
#include "client/text/guards.h"
#include "client/text/trainers.h"
#include "client/text/world.h"

static Sentence word_speaker(const DialoguePage *page) {
    return say(page->speaker[0] != '\0' ? "%s: " : "%s", page->speaker);
}

static bool read_out_level(Plain *plain) {
    const LevelUpView *level = &client_level_ups(plain->client)->unseen[0];
    tell(plain, TEXT_LEVEL_UP_ROLLS, level->level, level->life_roll, level->max_life, level->strength_roll,
         level->strength, level->defense_roll, level->defense, level->dexterity_roll, level->dexterity);
    level_ups_close_oldest(plain->client);
    return true;
}

static bool read_out_page(Plain *plain) {
    const Dialogue *dialogue = client_dialogue(plain->client);
    if (dialogue_is_offering(dialogue)) {
        return false;
    }
    tell(plain, "%s%s", word_speaker(dialogue_page(dialogue)).text, dialogue_page(dialogue)->text);
    dialogue_turn_page(plain->client);
    return true;
}

static bool read_out_growth(Plain *plain) {
    const GrowthOffer *offer = client_growth(plain->client);
    const KnownSpecies *grown = catalog_species(client_catalog(plain->client), offer->into);
    if (!offer->has_grown || !grown) {
        return false;
    }
    tell(plain, "%s %s", word_growth(offer->name, grown->view.name, true).text, grown->view.lore);
    growth_close(plain->client);
    return true;
}

static bool read_out_digest(Plain *plain) {
    const GuardDigest *digest = client_guard_digest(plain->client);
    for (int i = 0; i < digest->report_count; i++) {
        tell(plain, "%s", word_guard_report(&digest->reports[i]).text);
    }
    guards_close_digest(plain->client);
    return true;
}

static void answer_character(Plain *plain, const MenuRow *row) {
    choose_row(plain, row);
    plain->must_print =
        dialogue_page(client_dialogue(plain->client)) == NULL; // after a purchase the wares are the same
}

static void talk_prompt(Plain *plain, Prompt *prompt) {
    const DialoguePage *page = dialogue_page(client_dialogue(plain->client));
    prompt_line(prompt, "%s%s", word_speaker(page).text, page->text);
    prompt_add_menu(plain, prompt, dialogue_menu, answer_character);
}

static void growth_prompt(Plain *plain, Prompt *prompt) {
    const GrowthOffer *offer = client_growth(plain->client);
    const KnownSpecies *into = catalog_species(client_catalog(plain->client), offer->into);
    prompt_line(prompt, "%s " TEXT_ADVICE_ON_GROWTH,
                word_growth(offer->name, into ? into->view.name : TEXT_ITS_NEXT_STAGE, offer->has_grown).text);
    prompt_add_menu(plain, prompt, growth_menu, choose_row);
}

static void sheet_prompt(Plain *plain, Prompt *prompt) {
    const TrainerView *trainer = client_trainer(plain->client);
    const ScoreView *record = &trainer->record;

    prompt_line(prompt, TEXT_TRAINER_SUMMARY, trainer->name, trainer->level, race_label(trainer->race),
                archetype_label(trainer->archetype), trainer->experience, trainer->experience_needed);
    prompt_line(prompt, TEXT_TRAINER_VALUES, trainer->max_life, energy_label(trainer->energy.type),
                trainer->energy.amount, trainer->strength, trainer->defense, trainer->dexterity);
    prompt_line(prompt, "%s. %s", trainer->special.name, trainer->special.description);
    prompt_line(prompt, "%s. %s", trainer->perk.name, trainer->perk.description);
    prompt_line(prompt, "%s", word_belongings(trainer).text);
    prompt_line(prompt, TEXT_TRAINER_RECORD, record->battles_won, record->battles_lost, record->duels_won,
                record->duels_lost, record->monsters_beaten);
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

static void travel_to_region(Plain *plain, const MenuRow *row) {
    journal_move(plain->client, (int)row->value);
    journal_travel(plain->client);
}

static void guard(Plain *plain, const MenuRow *row) {
    journal_move(plain->client, (int)row->value);
    guards_post_or_challenge(plain->client);
}

static void add_region(const Client *client, Prompt *prompt, int index) {
    const RegionView *region = &client_journal(client)->journal.regions[index];
    Sentence line = word_region(region);
    if (region->guard) {
        add_sentence(&line, word_guard(region, client_trainer(client)->name).text);
    }
    if (region->record_holder) {
        add_sentence(&line, word_guard_record(region).text);
    }
    prompt_line(prompt, "%s", line.text);
    if (region->lit) {
        prompt_add(prompt, travel_to_region, index, TEXT_TRAVEL_TO, region->name);
    }
    if (region->here && region->guard && !text_equal(region->guard, client_trainer(client)->name)) {
        prompt_add(prompt, guard, index, TEXT_CHALLENGE_GUARD, region->guard);
    } else if (region->here && region->lit && !region->guard) {
        row_advise(prompt_add(prompt, guard, index, TEXT_GUARD_THIS_BEACON), TEXT_ADVICE_ON_GUARDING);
    }
}

static void journal_prompt(Plain *plain, Prompt *prompt) {
    const Journal *journal = &client_journal(plain->client)->journal;
    prompt_line(prompt, TEXT_GOAL, goal_text(client_trainer(plain->client)));
    for (const QuestView *quest = journal->quests; quest < journal->quests + journal->quests_count; quest++) {
        prompt_line(prompt, quest->done ? TEXT_QUEST_DONE : TEXT_QUEST, quest->text);
    }
    prompt_line(prompt, TEXT_REGIONS_FROM_WEST_TO_EAST);
    for (int i = 0; i < journal->regions_count; i++) {
        add_region(plain->client, prompt, i);
    }
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

const PlainStage plain_talk = {.build = talk_prompt, .read_out = read_out_page};

const PlainStage plain_level_up = {.read_out = read_out_level};

const PlainStage plain_digest = {.read_out = read_out_digest};

const PlainStage plain_growth = {.build = growth_prompt, .read_out = read_out_growth};

const PlainStage plain_sheet = {.build = sheet_prompt, .name = TEXT_TRAINER};

const PlainStage plain_journal = {.build = journal_prompt, .name = TEXT_JOURNAL};
