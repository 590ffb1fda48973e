// The ending, a page at a time: the sun rises through the pages of a speech, and then come the credits, the player's
// party, and a farewell.
#pragma once

#include "client/model/motion.h"

enum { CREDITS_TO_A_PAGE = 3, SUNRISE_PAGE_MS = 2400 };

typedef enum SunrisePart { SUNRISE_STORY, SUNRISE_CREDITS, SUNRISE_PARTY, SUNRISE_FAREWELL } SunrisePart;

typedef struct Sunrise {
    bool is_open;
    SunrisePart part;
    int page; // within the part
    Motion motion;
    Arena arena;
    const char *pages[PAGES_MAX];
    int page_count;
    CreditView credits[REGIONS_MAX * CREDITS_MAX];
    int credit_count;
} Sunrise;

static inline Sunrise *client_sunrise(const Client *client) {
    return client->states[CLIENT_FEATURE_sunrise];
}

// How far the sun has risen, from 0 to 100.
int sunrise_daylight_percent(const Client *client);

// The credits of the page on show. Returns how many there are.
int sunrise_credits(const Sunrise *sunrise, const CreditView **first);

void sunrise_turn_page(Client *client);
void sunrise_close(Client *client);
