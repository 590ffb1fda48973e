#include "common/fight/turn/happening.h"

#include <assert.h>

DEFINE_WORDS(happening_words, "enter", "attack", "special", "hold_back", "defend", "damage", "block", "miss", "tired",
             "status", "burn", "stuck", "recover", "item", "faint", "throw", "catch", "break_free", "run", "forfeit",
             "time_up", "experience", "level_up", "join_party", "join_lodge", "rescue", "dodge", "rally", "fury",
             "drain", "opening", "trainer_experience", "coins", "gift", "effect", "effect_end", "trait", "glow", "heal",
             "bolt", "stance", "parry", "delay", "draw", "quicken", "flee", "retreat");

void happenings_add(Happenings *happenings, Happening happening) {
    assert(happenings->count < HAPPENINGS_MAX);
    happenings->list[happenings->count++] = happening;
}

ContenderId happening_subject(const Happening *happening) {
    switch (happening->kind) {
    case HAPPENED_ATTACK:
    case HAPPENED_SPECIAL:
    case HAPPENED_HOLD_BACK:
    case HAPPENED_MISS: return happening->actor;
    default: return happening->target;
    }
}
