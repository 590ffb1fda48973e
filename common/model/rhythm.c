#include "common/model/rhythm.h"

#include "common/base/number.h"

#include <string.h>

DEFINE_WORDS(spur_words, "none", "wounded", "alone");

bool pace_parse(const char *text, MonsterPace *pace) {
    size_t length = strlen(text);
    if (length > PACE_ROUNDS_MAX || strspn(text, ".!") != length || !strchr(text, '!')) {
        return false;
    }
    unsigned rests = 0;
    for (size_t beat = 0; beat < length; beat++) {
        rests |= text[beat] == '.' ? 1U << beat : 0;
    }
    *pace = (MonsterPace){(int)length, (int)rests};
    return true;
}

static bool strikes_on(MonsterPace pace, int beat) {
    return ((unsigned)pace.rests & (1U << (unsigned)beat)) == 0;
}

int pace_rounds(MonsterPace pace) {
    return int_max(1, pace.length);
}

int pace_blows(MonsterPace pace) {
    int blows = 0;
    for (int beat = 0; beat < pace_rounds(pace); beat++) {
        blows += strikes_on(pace, beat);
    }
    return blows;
}

bool pace_is_faster(MonsterPace pace, MonsterPace other) {
    return pace_blows(pace) * pace_rounds(other) > pace_blows(other) * pace_rounds(pace);
}

bool rhythm_is_due(const Rhythm *rhythm) {
    return rhythm->waits == 0 && strikes_on(rhythm->pace, rhythm->beat);
}

void rhythm_advance(Rhythm *rhythm) {
    if (rhythm->waits > 0) {
        rhythm->waits--;
    } else {
        rhythm->beat = (rhythm->beat + 1) % pace_rounds(rhythm->pace);
    }
}

void rhythm_quicken(Rhythm *rhythm) {
    *rhythm = (Rhythm){.pace = rhythm->quick_pace};
}
