// The journal: quests, and the regions with their beacons.
#include "client/model/world/journal.h"
#include "client/model/guards/guards.h"
#include "client/model/trainers/trainer.h"
#include "client/plain/stages.h"
#include "client/text/guards.h"
#include "client/text/world.h"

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

const PlainStage plain_journal = {.build = journal_prompt, .name = TEXT_JOURNAL};
