#include "common/expedition/changes.h"

#include "common/base/number.h"

enum { SCORE_FOR_STAGE = 20, STRAGGLING_LEVELS = 1 };

// Amounts of one kind are told as their sum.
static void tell(Expedition *run, Tiding tiding) {
    for (int i = 0; tiding.species == 0 && i < run->tiding_count; i++) {
        if (run->tidings[i].kind == tiding.kind) {
            run->tidings[i].amount += tiding.amount;
            return;
        }
    }
    if (run->tiding_count < TIDINGS_MAX && (tiding.amount != 0 || tiding.species != 0)) {
        run->tidings[run->tiding_count++] = tiding;
    }
}

void run_add_score(Expedition *run, const Content *content, int points) {
    int percent = int_max(0, 100 + expedition_bend(run, content, CHARM_SCORE));
    run->score = int_min(run->score + points * percent / 100, RUN_SCORE_MAX);
}

void run_add_coins(Expedition *run, int coins) {
    int before = run->coins;
    run->coins = int_clamp(before + coins, 0, RUN_COINS_MAX);
    tell(run, (Tiding){TIDING_COINS, run->coins - before, 0});
}

// A hearth lantern's friendship is enough to grow on at once.
static const Species *grown_form(const Creature *creature, const Species *species) {
    bool is_fond = species->growth.cause == GROWS_BY_FRIENDSHIP && creature_can_grow(creature, species);
    return species_grown_to(is_fond ? species->growth.into : species, creature->level);
}

void run_raise_creature(Expedition *run, const Content *content, Creature *creature, int levels) {
    const Species *species = content_species(content, creature->species);
    int wounds = creature_max_hp(creature, species) - creature->hp;
    creature->level = int_clamp(creature->level + levels, 1, LEVEL_MAX);
    const Species *grown = grown_form(creature, species);
    creature->species = grown->number;
    if (creature->hp > 0) {
        creature->hp = int_max(1, creature_max_hp(creature, grown) - wounds);
    }
    if (grown != species) {
        tell(run, (Tiding){TIDING_GREW, species->number, grown->number});
    }
}

void run_add_levels(Expedition *run, const Content *content, int levels) {
    bool is_changed = levels < 0;
    for (int slot = 0; slot < run->party_count; slot++) {
        is_changed |= run->party[slot].level < LEVEL_MAX;
    }
    tell(run, (Tiding){TIDING_LEVELS, is_changed ? levels : 0, 0});
    for (int slot = 0; slot < run->party_count; slot++) {
        run_raise_creature(run, content, &run->party[slot], levels);
    }
}

void creature_change_hp(Creature *creature, const Content *content, int percent) {
    int max_hp = creature_max_hp(creature, content_species(content, creature->species));
    if (creature->hp > 0 || percent > 0) {
        creature->hp = int_clamp(creature->hp + max_hp * percent / 100, 1, max_hp);
    }
}

void run_change_hp(Expedition *run, const Content *content, int percent) {
    for (int slot = 0; slot < run->party_count; slot++) {
        creature_change_hp(&run->party[slot], content, percent);
    }
    tell(run, (Tiding){TIDING_HP, percent, 0});
}

void run_welcome(Expedition *run, const Content *content, const Creature *creature) {
    if (run->party_count == PARTY_MAX) {
        run->newcomer = *creature;
        run->phase = RUN_MAKING_ROOM;
        return;
    }
    run->party[run->party_count++] = *creature;
    tell(run, (Tiding){TIDING_JOINED, 0, creature->species});
    run_leave_stop(run, content);
}

void run_set_outcome(Expedition *run, VisitOutcome outcome) {
    run->visits[run->visit_count - 1].outcome = outcome;
}

// So that an early catch is not left behind for good.
static void bring_on_stragglers(Expedition *run, const Content *content) {
    int highest = 0;
    for (int slot = 0; slot < run->party_count; slot++) {
        highest = int_max(highest, run->party[slot].level);
    }
    for (int slot = 0; slot < run->party_count; slot++) {
        run_raise_creature(run, content, &run->party[slot], run->party[slot].level < highest - STRAGGLING_LEVELS);
    }
}

void run_leave_stop(Expedition *run, const Content *content) {
    int mend_percent = expedition_bend(run, content, CHARM_MEND);
    run_add_score(run, content, SCORE_FOR_STAGE);
    run_add_levels(run, content, 1);
    bring_on_stragglers(run, content);
    for (int slot = 0; slot < run->party_count; slot++) {
        if (run->party[slot].hp > 0) {
            creature_change_hp(&run->party[slot], content, mend_percent);
        }
    }
    run->newcomer = (Creature){0};
    run->phase = RUN_AT_FORK;
}
