#include "common/model/monster.h"

#include "common/base/number.h"
#include "common/base/text.h"

int monster_life_for(int blows, const Fighter *trainer) {
    return blows * trainer->strength * 3 / 2;
}

static int life_of(const MonsterKind *kind, const MonsterPart *part, const Fighter *trainer) {
    int blows = part->blows > 0 ? part->blows : kind->blows;
    return blows > 0 ? monster_life_for(blows, trainer) : kind->life;
}

// 0 for a kind whose strength is fixed.
static int scaled_bite(const MonsterKind *kind, const MonsterPart *part) {
    MonsterPace pace = part->rhythm.pace;
    return part->bite_percent > 0 ? part->bite_percent : kind->bite_percent * pace_rounds(pace) / pace_blows(pace);
}

int monster_bite_percent(const MonsterKind *kind, const MonsterPart *part, const Fighter *trainer) {
    int percent = scaled_bite(kind, part);
    return int_clamp(percent > 0 ? percent : (kind->strength - trainer->defense) * 100 / trainer->max_life, 1, 100);
}

// A bite is rounded down, so that a fight which one trainer can win leaves any other the same share of life or more.
static int strength_of(const MonsterKind *kind, const MonsterPart *part, const Fighter *trainer) {
    int percent = scaled_bite(kind, part);
    return percent > 0 ? trainer->defense + int_max(1, trainer->max_life * percent / 100) : kind->strength;
}

Monster monster_facing(const MonsterKind *kind, const MonsterPart *part, const Fighter *trainer) {
    int life = life_of(kind, part, trainer);
    Monster monster = {.life = life, .max_life = life, .strength = strength_of(kind, part, trainer)};
    text_copy(monster.key, sizeof monster.key, kind->key);
    return monster;
}
