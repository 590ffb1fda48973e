#include "common/expedition/encounter.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/expedition/changes.h"
#include "common/fight/doubles.h"
#include "common/fight/matchup.h"
#include "common/fight/seating.h"

enum { PERCENT_FOR_EXCESS_LEVEL = 4, WILD_PATIENCE = 2 };

Spoils encounter_spoils(const Expedition *run, const Content *content, StopKind kind) {
    static const Spoils usual[STOP_KIND_COUNT] = {
        [STOP_WILD] = {.levels = 1, .score = 20},
        [STOP_TRAINER] = {.levels = 2, .coins = 30, .score = 70},
        [STOP_VETERAN] = {.levels = 2, .coins = 30, .score = 140, .has_charm = true},
        [STOP_HOLLOW] = {.coins = 20, .score = 90, .has_charm = true},
        [STOP_KEEPER] = {.score = 500},
    };
    Spoils spoils = usual[kind];
    if (kind == STOP_TRAINER || kind == STOP_VETERAN) {
        spoils.levels = int_max(0, spoils.levels + expedition_bend(run, content, CHARM_WIN_LEVELS));
    }
    spoils.coins = spoils.coins * int_max(0, 100 + expedition_bend(run, content, CHARM_COINS)) / 100;
    spoils.has_charm |= kind == STOP_KEEPER && run->is_endless;
    return spoils;
}

static Fight set_up_hollow(Expedition *run, const Stop *stop, const Wayfarer wayfarers[], int count) {
    Fight fight = fight_create(FIGHT_MONSTER, &run->dice);
    if (count == 1) {
        fight_add_fighter(&fight, fight_seat_player(&fight, TEAM_FIRST, wayfarers->player, wayfarers->name),
                          stop->guise);
        fight_add_monsters(&fight, fight_seat_computer(&fight, TEAM_SECOND, CONTROLLER_RANDOM, ""), stop->monsters,
                           &stop->guise, false);
        return fight;
    }
    for (int i = 0; i < count; i++) {
        Archetype archetype = (Archetype)(((int)stop->guise.archetype + i) % ARCHETYPE_COUNT);
        fight_seat_in_group(&fight, wayfarers[i].player, wayfarers[i].name,
                            fighter_of_average_rolls(stop->guise.race, archetype, stop->guise.level));
    }
    fight_seat_monsters_for_group(&fight, stop->monsters, false);
    return fight;
}

static int count_standing(const Expedition *run) {
    int standing = 0;
    for (int slot = 0; slot < run->party_count; slot++) {
        standing += run->party[slot].hp > 0;
    }
    return standing;
}

// Those who stand go in, in their order. Two wayfarers take half of them each.
static void seat_party(Fight *fight, const Expedition *run, const Content *content, const Wayfarer wayfarers[]) {
    int share = fight_is_double(fight) ? divide_up(count_standing(run), TEAM_PLACES) : PARTY_MAX;
    SeatId seat = 0;
    int added = 0;
    for (const Creature *creature = run->party; creature < run->party + run->party_count; creature++) {
        if (creature->hp > 0 && added++ % share == 0) {
            const Wayfarer *wayfarer = &wayfarers[fight->seat_count];
            seat = fight_seat_player(fight, TEAM_FIRST, wayfarer->player, wayfarer->name);
        }
        if (creature->hp > 0) {
            fight_add_creature(fight, seat, creature);
        }
    }
    Boons boons = {0};
    for (int i = 0; i < run->charm_count; i++) {
        boons_add_charm(&boons, wayside_charm(&content->wayside, run->charms[i]));
    }
    fight_set_boons(fight, TEAM_FIRST, &boons);
}

// The levels that a creature cannot have make it hit harder instead.
static void seat_foes(Fight *fight, const Stop *stop, int level) {
    Controller controller = stop->kind == STOP_WILD      ? CONTROLLER_WILD
                            : stop->kind == STOP_TRAINER ? CONTROLLER_GENTLE
                                                         : CONTROLLER_KEEN;
    SeatId seat = fight_seat_computer(fight, TEAM_SECOND, controller, stop->entry ? stop->entry->name : "");
    for (int i = 0; i < stop->creature_count; i++) {
        Creature creature = levelled_creature(stop->creatures[i], int_min(level, LEVEL_MAX));
        fight_add_creature(fight, seat, &creature);
    }
    int excess = int_clamp(PERCENT_FOR_EXCESS_LEVEL * (level - LEVEL_MAX), 0, BOON_PERCENT_HIGHEST);
    Boons boons = {.attack_percent = excess, .special_percent = excess};
    if (stop->carried) {
        boons_add_charm(&boons, stop->carried);
    }
    fight_set_boons(fight, TEAM_SECOND, &boons);
}

static Fight set_up_battle(Expedition *run, const Content *content, const Stop *stop, const Wayfarer wayfarers[],
                           int count) {
    Fight fight = fight_create(stop->kind == STOP_WILD ? FIGHT_WILD : FIGHT_TRAINER, &run->dice);
    if (stop->kind == STOP_WILD) {
        fight_set_temper(&fight, stop->creatures[0]->temper,
                         WILD_PATIENCE + expedition_bend(run, content, CHARM_PATIENCE));
    } else if (count > 1 && count_standing(run) > 1) {
        fight_make_double(&fight);
    }
    seat_party(&fight, run, content, wayfarers);
    seat_foes(&fight, stop, expedition_foe_level(run, content, stop));
    return fight;
}

// The way climbs from the fen to the snows.
static Scenery scenery_at(int stage, StopKind kind) {
    static const Scenery along[] = {SCENERY_FEN, SCENERY_WOOD, SCENERY_DOWNS, SCENERY_SNOW, SCENERY_AURORA};
    return kind == STOP_HOLLOW ? SCENERY_HOLLOW
                               : along[(stage - 1) % LAP_STAGES * (COUNT_OF(along) - 1) / (LAP_STAGES - 1)];
}

Fight encounter_set_up(Expedition *run, const Content *content, const Wayfarer wayfarers[], int count) {
    Stop stop = expedition_stop(run, content);
    Fight fight = stop.monsters ? set_up_hollow(run, &stop, wayfarers, count)
                                : set_up_battle(run, content, &stop, wayfarers, count);
    fight.setting.scenery = scenery_at(run->stage, stop.kind);
    fight.loan = (Loan){.is_lent = true, .lanterns = run->lanterns};
    return fight;
}

// Even a winner can be left with nobody standing, when the last two creatures faint together.
static void keep_wounds(Expedition *run, const Fight *fight) {
    int lead = expedition_lead(run);
    int fought = 0;
    for (Creature *creature = run->party; creature < run->party + run->party_count; creature++) {
        if (creature->hp > 0 && fought < fight_lineup(fight, 0).size) {
            creature->hp = fight_creature(fight, 0, fought++)->hp;
        }
    }
    if (expedition_lead(run) < 0 && fight_result(fight, 0) != RESULT_LOST) {
        run->party[lead].hp = 1;
    }
}

static void keep_catch(Expedition *run, const Content *content, const Fight *fight, int levels) {
    Creature caught = *fight_creature(fight, fight_foe_of(fight, 0), 0);
    run_raise_creature(run, content, &caught, levels + expedition_bend(run, content, CHARM_CATCH_LEVELS));
    creature_change_hp(&caught, content, expedition_bend(run, content, CHARM_CATCH_MEND));
    run_add_score(run, content, SCORE_FOR_CATCH);
    run_welcome(run, content, &caught);
}

static void reward(Expedition *run, const Content *content, const Fight *fight, StopKind kind) {
    Spoils spoils = encounter_spoils(run, content, kind);
    run_add_score(run, content, spoils.score);
    run_add_coins(run, spoils.coins);
    run_add_levels(run, content, spoils.levels);
    if (kind == STOP_KEEPER && (!run->is_endless || run->stage == STAGE_MAX)) {
        expedition_end(run, content, RUN_WON);
    } else if (fight_result(fight, 0) == RESULT_CAUGHT) {
        keep_catch(run, content, fight, spoils.levels);
    } else if (spoils.has_charm) {
        run_change_hp(run, content, kind == STOP_KEEPER ? 100 : 0);
        run->phase = RUN_AT_PRIZE;
    } else {
        run_leave_stop(run, content);
    }
}

void encounter_conclude(Expedition *run, const Content *content, const Fight *fight) {
    static const VisitOutcome outcomes[] = {[RESULT_WON] = VISIT_WON,
                                            [RESULT_LOST] = VISIT_LOST,
                                            [RESULT_CAUGHT] = VISIT_CAUGHT,
                                            [RESULT_FLED] = VISIT_FLED};
    StopKind kind = trail_kind(&run->seed, run->stage, expedition_lane(run));
    Result result = fight_result(fight, 0);
    run->step++;
    run->lanterns = fight->loan.lanterns;
    run_set_outcome(run, outcomes[result]);
    if (fight->kind != FIGHT_MONSTER) {
        keep_wounds(run, fight);
    }
    if (result == RESULT_WON || result == RESULT_CAUGHT) {
        reward(run, content, fight, kind);
    } else if (kind == STOP_HOLLOW) {
        run_change_hp(run, content, -HOLLOW_LOSS_PERCENT);
        run_leave_stop(run, content);
    } else if (kind == STOP_WILD && result == RESULT_FLED) {
        run_leave_stop(run, content);
    } else {
        expedition_end(run, content, RUN_LOST);
    }
}
