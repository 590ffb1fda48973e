// The deeds and the wardrobe.
#include "client/text/attire.h"
#include "client/model/attire/deeds.h"
#include "client/model/attire/wardrobe.h"
#include "client/model/trainers/trainer.h"
#include "client/plain/stages.h"

static void add_row(Prompt *prompt, MenuRow row) {
    *prompt_add(prompt, choose_row, 0, "%s", row.label) = row;
}

// Those on other pages can still be chosen by name.
static void add_paged(Plain *plain, Prompt *prompt, int count, MenuRow (*row_at)(const Client *client, int index)) {
    int end = page_end(plain, count);
    for (int i = plain->first_row; i < end; i++) {
        add_row(prompt, row_at(plain->client, i));
    }
    prompt_add_paging(plain, prompt, count);
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
    int listed_count = prompt->listed_count;
    for (int i = 0; i < count; i++) {
        if (i < plain->first_row || i >= end) {
            add_row(prompt, row_at(plain->client, i));
        }
    }
    prompt->listed_count = listed_count;
}

static void deeds_prompt(Plain *plain, Prompt *prompt) {
    int count = client_deeds(plain->client)->list.deeds_count;
    prompt_line(prompt, TEXT_DEEDS_DONE_PLAIN, deeds_count_done(plain->client), count);
    prompt_line(prompt, TEXT_ABOUT_FAIR_BATTLES);
    add_paged(plain, prompt, count, deed_row);
}

static void wardrobe_prompt(Plain *plain, Prompt *prompt) {
    prompt_line(prompt, TEXT_WARDROBE_PLAIN, client_trainer(plain->client)->coins);
    add_paged(plain, prompt, client_wardrobe(plain->client)->view.items_count, finery_row);
}

const PlainStage plain_deeds = {.build = deeds_prompt, .name = TEXT_DEEDS};

const PlainStage plain_wardrobe = {.build = wardrobe_prompt, .name = TEXT_WARDROBE};
