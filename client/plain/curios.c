// The curios that have been found, and how many each region still hides.
#include "client/model/world/curios.h"
#include "client/plain/stages.h"
#include "client/text/curios.h"

static void curios_prompt(Plain *plain, Prompt *prompt) {
    const Curios *view = &client_curios(plain->client)->view;
    int missing = 0;
    prompt_line(prompt, TEXT_CURIOS_FOUND_ALOUD, curios_found(view), view->curios_count);
    for (int i = 0; i < view->curios_count; i++) {
        const CurioView *curio = &view->curios[i];
        if (curio->name) {
            prompt_line(prompt, TEXT_CURIO_ALOUD, curio->name, curio->about ? curio->about : "");
        }
        missing += curio->name == NULL;
        bool ends_region = i == view->curios_count - 1 || !text_equal(curio_region(curio), curio_region(curio + 1));
        if (ends_region && missing > 0) {
            prompt_line(prompt, TEXT_CURIOS_LEFT_IN, curio_region(curio), missing);
            missing = 0;
        }
    }
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

const PlainStage plain_curios = {.build = curios_prompt, .name = TEXT_CURIOS};
