#include "tests/support/wayfaring.h"

#include "common/base/number.h"
#include "common/fight/battle/spots.h"
#include "common/fight/duel/careful.h"
#include "common/fight/matchup.h"

#include <math.h>

enum { PATH_TRIALS = 4, LAST_CATCHING_STAGE = 11 };

static double hp_share(const Content *content, const Creature *creature) {
    return (double)creature->hp / creature_max_hp(creature, content_species(content, creature->species));
}

// Species are of a strength when grown, so it goes by the level, and by how far the creature has yet to grow.
static double power_of(const Content *content, const Creature *creature) {
    const Species *species = content_species(content, creature->species);
    return (creature->level + 5) * (species->growth.into ? 0.9 : 1) * (species->is_rare ? 1.3 : 1);
}

static double worth_of_charm(const Charm *charm) {
    static const double each[CHARM_RULE_COUNT] = {
        [CHARM_ATTACK] = 0.003,     [CHARM_SPECIAL] = 0.002, [CHARM_HARM] = -0.006,       [CHARM_GLOW] = 0.1,
        [CHARM_REPRIEVES] = 0.05,   [CHARM_MEND] = 0.005,    [CHARM_CATCH_LEVELS] = 0.02, [CHARM_WIN_LEVELS] = 0.06,
        [CHARM_FOE_LEVELS] = -0.04, [CHARM_COINS] = 0.0003};
    double worth = charm->traits != 0 || charm->favoured != 0 ? 0.06 : 0;
    for (CharmRule rule = 0; rule < CHARM_RULE_COUNT; rule++) {
        worth += each[rule] * charm->amounts[rule];
    }
    return worth;
}

static double worth_of(const Content *content, const Expedition *run) {
    if (run->phase == RUN_OVER) {
        return run->result == RUN_WON ? 1e6 : 0;
    }
    int stage = run->stage % LAP_STAGES;
    double wounds_count = stage == LAP_STAGES - 1 ? 0.9 : stage == LAP_STAGES - 2 ? 0.2 : 0.5; // a rest is often near
    double party = 0;
    for (const Creature *creature = run->party; creature < run->party + run->party_count; creature++) {
        party += power_of(content, creature) * (1 - wounds_count * (1 - hp_share(content, creature)));
    }
    int lanterns = stage < LAST_CATCHING_STAGE ? __builtin_popcount((unsigned)run->lanterns) : 0;
    party += int_min(PARTY_MAX - run->party_count, lanterns / 2) * (8 + stage) * (1 - stage / (double)LAP_STAGES);
    double extras = 1 + (stage < LAP_STAGES - 1 ? 0.0008 * run->coins : 0) + 0.004 * lanterns;
    for (int i = 0; i < run->charm_count; i++) {
        extras *= 1 + worth_of_charm(wayside_charm(&content->wayside, run->charms[i]));
    }
    return party * extras;
}

static const Choice *find_action(const Choices *choices, Action action) {
    for (const Choice *choice = choices->list; choice < choices->list + choices->count; choice++) {
        if (choice->action == action) {
            return choice;
        }
    }
    return NULL;
}

// The star lantern is for when nothing else has an even chance.
static const Choice *best_lantern(const Choices *choices) {
    const Choice *best = NULL;
    int most = 0;
    for (const Choice *choice = choices->list; choice < choices->list + choices->count; choice++) {
        int appeal = choice->lantern == LANTERN_STAR ? CATCH_DRAWS / 3 : choice->odds;
        if (choice->action == ACTION_LANTERN && appeal > most) {
            best = choice;
            most = appeal;
        }
    }
    return best;
}

static bool wants(const Wayfaring *player, const Expedition *run, const Creature *wild) {
    bool is_wanted = run->party_count < PARTY_MAX;
    for (int slot = 0; player->wit != WIT_RULE && slot < run->party_count; slot++) {
        is_wanted |= power_of(player->content, wild) > 1.15 * power_of(player->content, &run->party[slot]);
    }
    return is_wanted;
}

// NULL if it should battle as against a trainer.
static const Choice *choose_in_the_wild(const Wayfaring *player, const Expedition *run, const Fight *fight,
                                        const Choices *choices) {
    const Battle *battle = &fight->engine_state.battle;
    const Creature *wild = fight_creature(fight, 1, 0);
    const Choice *lantern = best_lantern(choices);
    bool is_spent = hp_share(player->content, &CREATURE_AT(battle, 0)->creature) < 0.3;
    for (const Choice *choice = choices->list; is_spent && choice < choices->list + choices->count; choice++) {
        if (choice->action == ACTION_ITEM && choice->item == ITEM_POTION) {
            return choice;
        }
    }
    if (is_spent && (player->wit != WIT_RULE || party_standing(&battle->parties[0]) == 1) &&
        find_action(choices, ACTION_RUN)) {
        return find_action(choices, ACTION_RUN);
    }
    if (!lantern || !wants(player, run, wild)) {
        return NULL;
    }
    bool is_time =
        hp_share(player->content, wild) <= 0.4 ||
        (player->wit != WIT_RULE && (lantern->lantern == LANTERN_STAR || lantern->odds > CATCH_DRAWS * 3 / 5));
    return is_time ? lantern : find_action(choices, ACTION_HOLD_BACK);
}

static Choice search_hollow(const Wayfaring *player, const Fight *fight, const Choices *choices) {
    Choice best = choices->list[0];
    int most = INT32_MIN;
    for (const Choice *choice = choices->list; choice->action != ACTION_AUTO; choice++) {
        Duel duel = fight->engine_state.duel;
        duel.rng = rng_split(player->rng);
        duel_play_round(&duel, 0, *choice);
        careful_fight_out(&duel, 0);
        int worth = int_max(0, duelist_life(&duel.parties[0].members[0]));
        for (int slot = 0; slot < duel.parties[1].count; slot++) {
            worth -= int_max(0, duelist_life(&duel.parties[1].members[slot]));
        }
        if (worth > most) {
            best = *choice;
            most = worth;
        }
    }
    return best;
}

static Choice choose_in_fight(const Wayfaring *player, const Expedition *run, const Fight *fight) {
    Choices choices = fight_choices(fight, player->content, 0, &(Pack){0});
    if (fight->kind == FIGHT_MONSTER) {
        return search_hollow(player, fight, &choices);
    }
    const Choice *catching = fight->kind == FIGHT_WILD ? choose_in_the_wild(player, run, fight, &choices) : NULL;
    Controller controller = player->wit == WIT_RULE                                  ? CONTROLLER_GREEDY
                            : player->wit == WIT_SEARCH && fight->kind != FIGHT_WILD ? CONTROLLER_MASTER
                                                                                     : CONTROLLER_KEEN;
    return catching ? *catching
                    : opponent_choice(&fight->engine_state.battle, player->content, 0, controller, player->rng);
}

static void lead_with_the_best(const Wayfaring *player, Expedition *run) {
    Stop stop = expedition_stop(run, player->content);
    int best = 0;
    double most = -INFINITY;
    for (int slot = 0; stop.creature_count > 0 && slot < run->party_count; slot++) {
        const Creature *creature = &run->party[slot];
        double appeal = power_of(player->content, creature) * (0.3 + hp_share(player->content, creature)) *
                        (40 + matchup_edge(content_species(player->content, creature->species), stop.creatures[0]));
        if (creature->hp > 0 && appeal > most) {
            best = slot;
            most = appeal;
        }
    }
    expedition_lead_with(run, best);
}

static void play_fight(Wayfaring *player, Expedition *run) {
    if (player->wit != WIT_RULE) {
        lead_with_the_best(player, run);
    }
    Fight fight = encounter_set_up(run, player->content, &(Wayfarer){1, "Wayfarer"}, 1);
    Happenings happenings;
    happenings.count = 0;
    fight_begin(&fight, player->content, &happenings);
    if (fight.kind == FIGHT_MONSTER && player->wit == WIT_RULE) {
        careful_fight_out(&fight.engine_state.duel, 0);
    }
    for (; !fight_is_over(&fight); player->turns++) {
        happenings.count = 0;
        fight_choose(&fight, player->content, 0, choose_in_fight(player, run, &fight), &(Pack){0}, &happenings);
    }
    encounter_conclude(run, player->content, &fight);
}

static double appeal_by_rule(const Content *content, const Expedition *run, const RunOption *option) {
    double health = 0;
    for (int slot = 0; slot < run->party_count; slot++) {
        health += hp_share(content, &run->party[slot]) / run->party_count;
    }
    if (option->action == RUN_ACTION_GO) {
        StopKind kind = trail_kind(&run->seed, run->stage + 1, option->index);
        bool is_quiet = kind == STOP_PEDLAR || kind == STOP_BARGAIN || kind == STOP_HOLLOW;
        return kind == STOP_REST      ? 1 + 9 * (health < 0.5 || stage_has_keeper(run->stage + 2))
               : kind == STOP_WILD    ? 2 + 5 * (run->party_count < PARTY_MAX && run->lanterns != 0)
               : kind == STOP_TRAINER ? 5 * (health >= 0.5)
                                      : 3 * is_quiet;
    }
    return option->action == RUN_ACTION_TRAIN
               ? health > 0.8
               : -(option->action == RUN_ACTION_ACCEPT || option->action == RUN_ACTION_SELL);
}

// What a glance makes of a stop, as a share of the party's worth.
static double appeal_of_stop(const Content *content, const Expedition *run, int stage, int lane) {
    double health = 0;
    for (int slot = 0; slot < run->party_count; slot++) {
        health += hp_share(content, &run->party[slot]);
    }
    double wounds = 1 - health / run->party_count;
    switch (trail_kind(&run->seed, stage, lane)) {
    case STOP_WILD: return run->party_count < PARTY_MAX && run->lanterns != 0 ? 0.15 : 0.01;
    case STOP_TRAINER: return health > 1 + stage / 8.0 ? 0.05 : -0.1;
    case STOP_VETERAN: return health > 1.8 + stage / 8.0 ? 0.08 : -0.2;
    case STOP_REST: return 0.05 + 0.35 * wounds + (stage_has_keeper(stage + 1) ? wounds : 0);
    case STOP_PEDLAR: return 0.001 * run->coins;
    case STOP_HOLLOW: return 0.07;
    default: return 0.03;
    }
}

static double best_stop_after(const Content *content, const Expedition *run) {
    double best = run->phase == RUN_OVER ? 0 : -1;
    for (int lane = 0; lane < LANES && run->phase != RUN_OVER; lane++) {
        if (trail_leads(&run->seed, run->stage, expedition_lane(run), lane)) {
            best = fmax(best, appeal_of_stop(content, run, run->stage + 1, lane));
        }
    }
    return best;
}

// NOLINTBEGIN(misc-no-recursion): a trial is played by a glance, which makes no trials
static double appeal_of(const Wayfaring *player, const Expedition *run, const RunOption *option) {
    const Content *content = player->content;
    if (player->wit == WIT_RULE) {
        return appeal_by_rule(content, run, option);
    }
    if (option->action == RUN_ACTION_GO && player->wit == WIT_GLANCE) {
        return appeal_of_stop(content, run, run->stage + 1, option->index);
    }
    int trials = option->action == RUN_ACTION_GO ? PATH_TRIALS : 1;
    double worth = 0;
    for (int i = 0; i < trials; i++) {
        Wayfaring glance = {.content = content, .wit = WIT_GLANCE, .rng = player->rng};
        Expedition trial = *run;
        trial.dice = rng_split(player->rng);
        expedition_take(&trial, content, option);
        while (trial.phase != RUN_AT_FORK && trial.phase != RUN_OVER) {
            wayfare_step(&glance, &trial);
        }
        worth += worth_of(content, &trial) * (1 + (trials > 1 ? best_stop_after(content, &trial) : 0));
    }
    return worth;
}

void wayfare_step(Wayfaring *player, Expedition *run) {
    RunOptions options = expedition_options(run, player->content);
    const RunOption *best = NULL;
    double most = -INFINITY;
    for (const RunOption *option = options.list; option < options.list + options.count; option++) {
        double appeal = option->is_out_of_reach ? -INFINITY : options.count > 1 ? appeal_of(player, run, option) : 0;
        if (appeal > most) {
            best = option;
            most = appeal;
        }
    }
    if (best) {
        expedition_take(run, player->content, best);
        player->choices++;
    }
    if (run->phase == RUN_FIGHTING) {
        play_fight(player, run);
    }
}
// NOLINTEND(misc-no-recursion)

bool wayfare(Wayfaring *player, Expedition *run) {
    while (run->phase != RUN_OVER) {
        wayfare_step(player, run);
    }
    return run->result == RUN_WON;
}
