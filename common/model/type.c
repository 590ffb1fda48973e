#include "common/model/type.h"

DEFINE_WORDS(type_words, "water", "poison", "plant", "fire", "flying", "normal", "bug", "electric", "ground", "fairy",
             "fighting", "psychic", "rock", "metal", "ice", "ghost", "dragon");
DEFINE_WORDS(status_words, "none", "burn", "confusion", "paralysis");

int type_set_list(TypeSet set, Type out[static TYPE_COUNT]) {
    int count = 0;
    for (Type type = 0; type < TYPE_COUNT; type++) {
        if (type_set_has(set, type)) {
            out[count++] = type;
        }
    }
    return count;
}
