#include "common/model/monster.h"

#include "common/base/number.h"
#include "common/base/text.h"

enum { USUAL_SPECIAL_SHARE = 6 }; // what specials add to the average strike

static Monster monster_with(const MonsterKind *kind, int life, int strength) {
    Monster monster = {.life = life, .max_life = life, .strength = strength};
    text_copy(monster.key, sizeof monster.key, kind->key);
    return monster;
}

Monster monster_facing(const MonsterKind *kind, const Fighter *trainer) {
    int life = kind->life > 0 ? kind->life : kind->blows * (trainer->strength + USUAL_SPECIAL_SHARE);
    int bite = divide_up(trainer->max_life * kind->bite_percent, 100);
    return monster_with(kind, life, kind->strength > 0 ? kind->strength : trainer->defense + bite);
}

// Each falls to two plain attacks and takes one point a hit, opening or not. The worst that four can do together is
// 22 points, and the frailest trainer has 30.
Monster monster_warded(const MonsterKind *kind, const Fighter *trainer) {
    return monster_with(kind, 2 * trainer->strength, 1);
}
