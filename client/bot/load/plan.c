#include "client/bot/load/plan.h"

#include "common/base/text.h"

#include <string.h>

DEFINE_WORDS(part_words, "walk", "wild", "company", "expedition", "battle", "chat", "ping", "idle");

LoadPlan plan_default(void) {
    return (LoadPlan){.players = 100,
                      .seconds = 10,
                      .shares = {[PART_WALK] = 50, [PART_WILD] = 30, [PART_BATTLE] = 20},
                      .think_ms = 2000,
                      .step_ms = 500};
}

static int sum_of_shares(const LoadPlan *plan) {
    int sum = 0;
    for (Part part = 0; part < PART_COUNT; part++) {
        sum += plan->shares[part];
    }
    return sum;
}

static bool read_share(LoadPlan *plan, const char *text, size_t length) {
    char item[32];
    text_format(item, sizeof item, "%.*s", (int)length, text);
    const char *equals = strchr(item, '=');
    int part = equals && length < sizeof item ? words_find(&part_words, item, (size_t)(equals - item)) : WORD_UNKNOWN;
    int64_t share = 0;
    if (part == WORD_UNKNOWN || !text_to_integer(equals + 1, 0, LOAD_SHARE_MAX, &share)) {
        return false;
    }
    plan->shares[part] = (int)share;
    return true;
}

bool plan_read_mix(LoadPlan *plan, const char *text, Problem *problem) {
    memset(plan->shares, 0, sizeof plan->shares);
    while (*text != '\0') {
        size_t length = strcspn(text, ",");
        if (!read_share(plan, text, length)) {
            return FAIL(problem, "--mix takes shares such as walk=70,battle=30, each from 0 to %d, of %s.",
                        LOAD_SHARE_MAX, words_listed(&part_words).text);
        }
        text += length + (text[length] == ',');
    }
    return sum_of_shares(plan) > 0 || FAIL(problem, "--mix needs a share that is more than 0.");
}

void plan_count_parts(const LoadPlan *plan, int counts[static PART_COUNT]) {
    int shares_left = sum_of_shares(plan);
    int players_left = plan->players;
    for (Part part = 0; part < PART_COUNT; part++) {
        counts[part] = shares_left > 0 ? players_left * plan->shares[part] / shares_left : 0;
        counts[part] -= part_is_paired(part) ? counts[part] % 2 : 0;
        shares_left -= plan->shares[part];
        players_left -= counts[part];
    }
    counts[PART_IDLE] += players_left;
}
