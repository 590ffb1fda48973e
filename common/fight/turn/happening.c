#include "common/fight/turn/happening.h"

#include <assert.h>

DEFINE_WORDS(happening_words, "enter", "attack", "special", "hold_back", "defend", "damage", "block", "miss", "tired",
             "status", "burn", "stuck", "recover", "item", "faint", "throw", "catch", "break_free", "run", "forfeit",
             "time_up", "experience", "level_up", "join_party", "join_lodge", "rescue", "dodge", "rally", "fury",
             "drain", "opening", "trainer_experience", "coins", "gift", "effect", "effect_end", "trait", "glow", "heal",
             "bolt", "stance", "parry", "delay", "draw", "quicken", "flee", "retreat", "share_life", "help_up",
             "keepsake");

void happenings_add(Happenings *happenings, Happening happening) {
    assert(happenings->count < HAPPENINGS_MAX);
    happenings->list[happenings->count++] = happening;
}

static bool is_about_actor(HappeningKind kind) {
    return kind == HAPPENED_ATTACK || kind == HAPPENED_SPECIAL || kind == HAPPENED_HOLD_BACK || kind == HAPPENED_MISS;
}

ContenderId happening_subject(const Happening *happening) {
    return is_about_actor(happening->kind) ? happening->actor : happening->target;
}

int happening_subject_place(const Happening *happening) {
    return is_about_actor(happening->kind) ? happening->actor_place : happening->target_place;
}
