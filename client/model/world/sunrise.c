#include "client/model/world/sunrise.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/trainers/trainer.h"
#include "common/base/number.h"

#include <string.h>

static int pages_in_part(const Sunrise *sunrise) {
    switch (sunrise->part) {
    case SUNRISE_STORY: return sunrise->page_count;
    case SUNRISE_CREDITS: return divide_up(sunrise->credit_count, CREDITS_TO_A_PAGE);
    default: return 1;
    }
}

int sunrise_daylight_percent(const Client *client) {
    const Sunrise *sunrise = client_sunrise(client);
    if (sunrise->part != SUNRISE_STORY) {
        return 100;
    }
    return (sunrise->page * MOTION_END + motion_progress(client, sunrise->motion)) * 100 /
           (sunrise->page_count * MOTION_END);
}

int sunrise_credits(const Sunrise *sunrise, const CreditView **first) {
    int skipped = sunrise->part == SUNRISE_CREDITS ? sunrise->page * CREDITS_TO_A_PAGE : sunrise->credit_count;
    *first = sunrise->credits + skipped;
    return int_min(CREDITS_TO_A_PAGE, sunrise->credit_count - skipped);
}

void sunrise_turn_page(Client *client) {
    Sunrise *sunrise = client_sunrise(client);
    if (sunrise->part == SUNRISE_FAREWELL) {
        sunrise_close(client);
        return;
    }
    for (sunrise->page++; sunrise->page >= pages_in_part(sunrise); sunrise->page = 0) {
        sunrise->part++;
    }
    sunrise->motion = sunrise->part == SUNRISE_STORY ? motion_begin(client, SUNRISE_PAGE_MS) : (Motion){0};
}

void sunrise_close(Client *client) {
    arena_free(&client_sunrise(client)->arena);
    *client_sunrise(client) = (Sunrise){0};
}

static const char *keep(Sunrise *sunrise, const char *text) {
    return text ? arena_text(&sunrise->arena, text, strlen(text)) : NULL;
}

static void on_speech_heard(Client *client, const Speech *speech) {
    Sunrise *sunrise = client_sunrise(client);
    if (!speech->sunrise || speech->pages_count == 0) {
        return;
    }
    sunrise_close(client);
    sunrise->is_open = true;
    sunrise->motion = motion_begin(client, SUNRISE_PAGE_MS);
    for (int i = 0; i < speech->pages_count; i++) {
        sunrise->pages[sunrise->page_count++] = keep(sunrise, speech->pages[i]);
    }
    for (int i = 0; i < speech->credits_count; i++) {
        const CreditView *credit = &speech->credits[i];
        sunrise->credits[sunrise->credit_count++] =
            (CreditView){keep(sunrise, credit->name), keep(sunrise, credit->text), keep(sunrise, credit->portrait)};
    }
}

static int64_t fetch(Client *client) {
    const CreditView *credits = NULL;
    const TrainerView *trainer = client_trainer(client);
    for (int i = sunrise_credits(client_sunrise(client), &credits) - 1; i >= 0; i--) {
        catalog_want_figure(client, credits[i].portrait);
    }
    for (int i = 0; i < trainer->companions_count && client_sunrise(client)->is_open; i++) {
        catalog_want_species(client, trainer->companions[i].species);
    }
    return NEVER;
}

static Stage claim_stage(const Client *client) {
    return client_sunrise(client)->is_open ? STAGE_SUNRISE : STAGE_NONE;
}

static Motion motion_on_show(const Client *client) {
    return flow_stage(client) == STAGE_SUNRISE ? client_sunrise(client)->motion : (Motion){0};
}

const ClientFeature sunrise_client_feature = {
    .state_size = sizeof(Sunrise),
    .release = sunrise_close,
    .fetch = fetch,
    .claim_stage = claim_stage,
    .motion = motion_on_show,
    .speech_heard = on_speech_heard,
};
