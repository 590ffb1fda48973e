#include "common/fight/fight.h"

#include "common/fight/engine.h"

DEFINE_WORDS(fight_kind_words, "rival", "wild", "battle", "duel", "monster", "trainer");

static const Engine *engine_of(const Fight *fight) {
    return fight_kind_is_in_person(fight->kind) ? &duel_engine : &battle_engine;
}

static bool advance(Fight *fight, const Content *content, Happenings *happenings) {
    bool settled = false;
    while (happenings->count <= HAPPENINGS_MAX - STEP_HAPPENINGS_MAX &&
           engine_of(fight)->advance(fight, content, happenings)) {
        settled = true;
    }
    return settled;
}

bool fight_go_on(Fight *fight, const Content *content, Happenings *happenings) {
    bool settled = advance(fight, content, happenings);
    fight->turn += settled;
    return settled;
}

void fight_begin(Fight *fight, const Content *content, Happenings *happenings) {
    fight->turn = 1;
    engine_of(fight)->begin(fight, content, happenings);
    advance(fight, content, happenings); // the computer may have the first strike
}

Choices fight_choices(const Fight *fight, const Content *content, Side side, const Pack *pack) {
    return engine_of(fight)->choices(fight, content, side, pack);
}

Refusal fight_choose(Fight *fight, const Content *content, Side side, Choice choice, const Pack *pack,
                     Happenings *happenings) {
    Refusal refusal = engine_of(fight)->choose(fight, content, side, choice, pack);
    if (refusal == REFUSAL_NONE) {
        fight_go_on(fight, content, happenings);
    }
    return refusal;
}

void fight_call_off(Fight *fight) {
    *(fight_kind_is_in_person(fight->kind) ? &fight->duel.verdict : &fight->battle.verdict) = VERDICT_FLED;
    fight->match.ending = ENDING_VOID;
    fight->turn++;
}

Awaited fight_awaited(const Fight *fight) {
    return (Awaited){{engine_of(fight)->awaits(fight, SIDE_FIRST), engine_of(fight)->awaits(fight, SIDE_SECOND)}};
}

Verdict fight_verdict(const Fight *fight) {
    return engine_of(fight)->verdict(fight);
}

Lineup fight_lineup(const Fight *fight, Side side) {
    return engine_of(fight)->lineup(fight, side);
}

Contender fight_contender(const Fight *fight, const Content *content, Side side, int slot) {
    return engine_of(fight)->contender(fight, content, side, slot);
}
