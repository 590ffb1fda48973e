// Someone talks, and at their last page may offer fights or wares.
#include "client/model/world/dialogue.h"
#include "client/model/world/menus.h"
#include "client/plain/sights.h"
#include "client/plain/stages.h"

static Sentence word_speaker(const DialoguePage *page) {
    return say(page->speaker[0] != '\0' ? "%s: " : "%s", page->speaker);
}

static bool read_out_page(Plain *plain) {
    const Dialogue *dialogue = client_dialogue(plain->client);
    tell_portrait(plain, dialogue_page(dialogue)->portrait);
    if (dialogue_is_offering(dialogue)) {
        return false;
    }
    tell(plain, "%s%s", word_speaker(dialogue_page(dialogue)).text, dialogue_page(dialogue)->text);
    dialogue_turn_page(plain->client);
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

const PlainStage plain_talk = {.build = talk_prompt, .read_out = read_out_page};
