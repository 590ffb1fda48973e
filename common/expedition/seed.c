#include "common/expedition/seed.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "common/ladder/standings.h"

#include <sodium/crypto_generichash.h>
#include <string.h>
#include <time.h>

int day_of_time(int64_t unix_s) {
    return unix_s < 0 ? 0 : (int)sooner(unix_s / DAY_S, DAY_MAX);
}

int day_starting_week(int day) {
    enum { MONDAY_TO_THURSDAY = 3 }; // day 0 was a Thursday
    return int_max(0, day - (day + MONDAY_TO_THURSDAY) % DAYS_IN_WEEK);
}

Seed seed_of_day(int day) {
    Seed seed;
    time_t moment = (time_t)day * DAY_S;
    struct tm date = {0};
    gmtime_r(&moment, &date);
    text_format(seed.text, sizeof seed.text, "%04d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
    return seed;
}

bool seed_names_day(const Seed *seed, int *day) {
    struct tm date = {0};
    if (!strptime(seed->text, "%Y-%m-%d", &date)) {
        return false;
    }
    *day = day_of_time(timegm(&date));
    return text_equal(seed_of_day(*day).text, seed->text);
}

bool seed_parse(const char *typed, Seed *seed, Problem *problem) {
    char folded[4 * SEED_SIZE];
    text_fold(folded, sizeof folded, typed);
    size_t length = strlen(folded);
    if (length == 0 || length >= SEED_SIZE || strspn(folded, "abcdefghijklmnopqrstuvwxyz0123456789- ") != length) {
        return FAIL(problem, "A seed is 1 to %d letters from a to z, digits, hyphens and spaces.", SEED_SIZE - 1);
    }
    for (char *space = strchr(folded, ' '); space; space = strchr(space, ' ')) {
        *space = '-';
    }
    text_copy(seed->text, sizeof seed->text, folded);
    return true;
}

Seed seed_invent(Rng *rng) {
    static const char *const firsts[] = {"damp", "amber", "late", "sooty", "mossy", "quiet", "crooked", "pale",
                                         "warm", "misty", "lost", "brisk", "deep",  "smoky", "frosty",  "idle"};
    static const char *const seconds[] = {"heron", "wick", "stile", "moth", "ford",   "ember", "thorn", "bell",
                                          "ditch", "owl",  "kiln",  "reed", "tallow", "weir",  "barn",  "moon"};
    const char *first = firsts[rng_between(rng, 0, COUNT_OF(firsts) - 1)];
    const char *second = seconds[rng_between(rng, 0, COUNT_OF(seconds) - 1)];
    Seed seed;
    text_format(seed.text, sizeof seed.text, "%s-%s-%d", first, second, rng_between(rng, 10, 999));
    return seed;
}

Rng seed_rng(const Seed *seed, int stage, int purpose) {
    char text[SEED_SIZE + 32];
    text_format(text, sizeof text, "%s/%d/%d", seed->text, stage, purpose);
    Rng rng = {0};
    crypto_generichash(rng.key, sizeof rng.key, (const uint8_t *)text, strlen(text), NULL, 0);
    return rng;
}
