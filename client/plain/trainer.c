// The trainer's sheet, and new levels.
#include "client/model/trainers/trainer.h"
#include "client/model/trainers/level_ups.h"
#include "client/plain/stages.h"
#include "client/text/attire.h"
#include "client/text/curios.h"
#include "client/text/trainers.h"

static bool read_out_level(Plain *plain) {
    const LevelUpView *level = &client_level_ups(plain->client)->unseen[0];
    tell(plain, TEXT_LEVEL_UP_ROLLS, level->level, level->life_roll, level->max_life, level->strength_roll,
         level->strength, level->defense_roll, level->defense, level->dexterity_roll, level->dexterity);
    level_ups_close_oldest(plain->client);
    return true;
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
    prompt_line(prompt, "%s", word_keepsakes(trainer->keepsakes, trainer->keepsakes_count).text);
    prompt_line(prompt, "%s", word_attire(NULL, &trainer->attire).text);
    prompt_line(prompt, TEXT_TRAINER_RECORD, record->battles_won, record->battles_lost, record->duels_won,
                record->duels_lost, record->monsters_beaten);
    prompt_add(prompt, choose_turn_to, STAGE_CURIOS, TEXT_CURIOS);
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

const PlainStage plain_level_up = {.read_out = read_out_level};

const PlainStage plain_sheet = {.build = sheet_prompt, .name = TEXT_TRAINER};
