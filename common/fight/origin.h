// Why a fight was begun. It is stored with the fight, so that whoever began it can act on the end, even after a
// restart. The rules never look at it. A plain value.
#pragma once

#include "common/model/scene.h"

typedef enum OriginKind {
    ORIGIN_NONE,       // nothing more follows from it, as with a creature met in the reeds
    ORIGIN_SCENE,      // a person in the story offered it, for `prize`
    ORIGIN_GUARD_POST, // a challenge to guard number `serial` of the post `id`
    ORIGIN_LADDER,     // the queue, a challenge between players, or a stand-in
    ORIGIN_TOURNAMENT, // a game of match number `serial` of the tournament `id`
    ORIGIN_EXPEDITION, // `serial` is the run's name for the fight, and `id` is the company whose run it is, or 0
} OriginKind;
extern const Words origin_words;

typedef struct FightOrigin {
    OriginKind kind;
    int64_t id;
    int64_t serial;
    Prize prize;
} FightOrigin;
