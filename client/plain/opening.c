// The questions that make a trainer.
#include "client/model/trainers/opening.h"
#include "client/model/trainers/opening_menu.h"
#include "client/plain/stages.h"
#include "client/text/trainers.h"

static void go_back(Plain *plain, const MenuRow *row) {
    opening_go_back(plain->client);
}

static void opening_prompt(Plain *plain, Prompt *prompt) {
    prompt_add_menu(plain, prompt, opening_menu, choose_row);
    if (plain->stage != STAGE_RACE) {
        prompt_add_back(prompt, go_back, 0);
    }
}

static void name_rival(Plain *plain) {
    opening_name_rival(plain->client, plain->answers[0][0] != '\0' ? plain->answers[0] : TEXT_USUAL_RIVAL);
}

static void rival_prompt(Plain *plain, Prompt *prompt) {
    static const PlainForm form = {
        TEXT_ASK_RIVAL " " TEXT_ADVICE_ON_RIVAL, name_rival, {{TEXT_RIVAL, .may_be_empty = true}}, opening_go_back};
    ask_form(plain, &form, NULL);
}

const PlainStage plain_race = {.build = opening_prompt};

const PlainStage plain_archetype = {.build = opening_prompt};

const PlainStage plain_starter = {.build = opening_prompt};

const PlainStage plain_rival = {.build = rival_prompt};
