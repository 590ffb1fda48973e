#include "common/expedition/options.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/expedition/changes.h"
#include "common/fight/matchup.h"

#include <string.h>

DEFINE_WORDS(run_action_words, "pick", "go", "rest", "train", "buy", "sell", "accept", "take", "release", "leave",
             "resume");

enum {
    PRIZE_CHARMS = 3,
    PRIZE_COINS = 30, // in place of a charm
    SHOP_CHARMS = 2,
    CHARM_PRICE = 50,
    SALVE_PRICE = 25,
    TONIC_PRICE = 30,
    LANTERN_PRICE = 25,
    TRAINING_LEVELS = 2,
};

int lanterns_given_up(int lanterns, const Deal *deal) {
    static const Lantern best_first[LANTERN_COUNT] = {LANTERN_STAR, LANTERN_RADIANT, LANTERN_BRIGHT, LANTERN_SWIFT,
                                                      LANTERN_DEW,  LANTERN_HEARTH,  LANTERN_PLAIN,  LANTERN_IRON};
    unsigned given = 0;
    for (int i = 0; i < LANTERN_COUNT && __builtin_popcount(given) < deal->lanterns; i++) {
        given |= (unsigned)lanterns & 1U << (unsigned)best_first[i];
    }
    return (int)given;
}

static bool is_among(const Expedition *run, int count, const Charm *charm) {
    bool is_found = false;
    for (int i = 0; charm && i < count; i++) {
        is_found |= run->charms[i] == charm->id;
    }
    return is_found;
}

// The stop's charms, less those that the run came with.
static CharmDraw charms_on_offer(const Expedition *run, const Content *content) {
    CharmDraw draw = trail_charms(content, &run->seed, run->stage, expedition_lane(run));
    int kept = 0;
    for (int i = 0; i < draw.count; i++) {
        draw.list[kept] = draw.list[i];
        kept += !is_among(run, run->charms_on_arrival, draw.list[i]);
    }
    draw.count = kept;
    return draw;
}

// A burden that is already carried would cost nothing, so it cannot be paid with.
static bool can_pay(const Expedition *run, const Deal *deal) {
    return run->coins + deal->coins >= 0 && __builtin_popcount((unsigned)run->lanterns) >= deal->lanterns &&
           run->charm_count + (deal->charm != NULL) + (deal->burden != NULL) <= RUN_CHARMS_MAX &&
           !is_among(run, run->charm_count, deal->burden);
}

static void offer(RunOptions *options, const Expedition *run, RunOption option) {
    option.is_out_of_reach = !can_pay(run, &option.deal);
    options->list[options->count++] = option;
}

static void offer_picks(RunOptions *options, const Expedition *run, const Content *content) {
    FirstPick picks[FIRST_PICKS];
    trail_first_picks(content, &run->seed, picks);
    for (int i = 0; i < FIRST_PICKS; i++) {
        offer(options, run,
              (RunOption){.action = RUN_ACTION_PICK,
                          .index = i,
                          .deal.charm = picks[i].charm,
                          .creature = levelled_creature(picks[i].species, FIRST_LEVEL)});
    }
}

static void offer_wares(RunOptions *options, const Expedition *run, const Content *content) {
    CharmDraw charms = charms_on_offer(run, content);
    const Deal wares[] = {
        {.coins = -CHARM_PRICE, .charm = charms.count > 0 ? charms.list[0] : NULL},
        {.coins = -CHARM_PRICE, .charm = charms.count > 1 ? charms.list[1] : NULL},
        {.coins = -SALVE_PRICE, .hp_percent = 50},
        {.coins = -TONIC_PRICE, .lead_levels = 3},
        {.coins = LANTERN_PRICE, .lanterns = 1},
    };
    for (int i = 0; i < COUNT_OF(wares); i++) {
        bool is_taken = ((unsigned)run->wares_taken >> (unsigned)i & 1U) != 0;
        if (!is_taken && (i >= SHOP_CHARMS || wares[i].charm) && (wares[i].lanterns == 0 || run->lanterns != 0)) {
            RunAction action = wares[i].coins > 0 ? RUN_ACTION_SELL : RUN_ACTION_BUY;
            offer(options, run, (RunOption){.action = action, .index = i, .deal = wares[i]});
        }
    }
}

static void offer_bargain(RunOptions *options, const Expedition *run, const Content *content, const Stop *stop) {
    CharmDraw charms = charms_on_offer(run, content);
    RunOption option = {.action = RUN_ACTION_ACCEPT, .deal = stop->bargain->deal};
    option.deal.charm = stop->bargain->gives_charm && charms.count > 0 ? charms.list[0] : NULL;
    if (stop->creature_count > 0) {
        option.creature = levelled_creature(stop->creatures[0], int_min(stop->level, LEVEL_MAX));
    }
    offer(options, run, option);
}

static void offer_stop(RunOptions *options, const Expedition *run, const Content *content) {
    Stop stop = expedition_stop(run, content);
    if (stop.kind == STOP_REST) {
        offer(options, run, (RunOption){.action = RUN_ACTION_REST, .deal.hp_percent = 100});
        offer(options, run, (RunOption){.action = RUN_ACTION_TRAIN, .deal.levels = TRAINING_LEVELS});
        return;
    }
    if (stop.kind == STOP_PEDLAR) {
        offer_wares(options, run, content);
    } else if (stop.bargain) {
        offer_bargain(options, run, content, &stop);
    }
    offer(options, run, (RunOption){.action = RUN_ACTION_LEAVE});
}

static void offer_prizes(RunOptions *options, const Expedition *run, const Content *content) {
    CharmDraw charms = charms_on_offer(run, content);
    for (int i = 0; i < int_min(charms.count, PRIZE_CHARMS); i++) {
        offer(options, run, (RunOption){.action = RUN_ACTION_TAKE, .index = i, .deal.charm = charms.list[i]});
    }
    offer(options, run, (RunOption){.action = RUN_ACTION_TAKE, .index = PRIZE_CHARMS, .deal.coins = PRIZE_COINS});
}

RunOptions expedition_options(const Expedition *run, const Content *content) {
    RunOptions options = {0};
    switch (run->phase) {
    case RUN_PICKING: offer_picks(&options, run, content); break;
    case RUN_AT_FORK:
        for (int lane = 0; lane < LANES; lane++) {
            if (trail_leads(&run->seed, run->stage, expedition_lane(run), lane)) {
                offer(&options, run, (RunOption){.action = RUN_ACTION_GO, .index = lane});
            }
        }
        break;
    case RUN_AT_STOP: offer_stop(&options, run, content); break;
    case RUN_AT_PRIZE: offer_prizes(&options, run, content); break;
    case RUN_MAKING_ROOM:
        for (int slot = 0; slot < run->party_count; slot++) {
            offer(&options, run,
                  (RunOption){.action = RUN_ACTION_RELEASE, .index = slot, .creature = run->party[slot]});
        }
        offer(&options, run, (RunOption){.action = RUN_ACTION_LEAVE});
        break;
    case RUN_FIGHTING:
    case RUN_OVER: break;
    }
    return options;
}

static void strike_deal(Expedition *run, const Content *content, const Deal *deal) {
    const Charm *charms[] = {deal->charm, deal->burden};
    for (int i = 0; i < COUNT_OF(charms); i++) {
        if (charms[i]) {
            run->charms[run->charm_count++] = charms[i]->id;
        }
    }
    run->lanterns ^= lanterns_given_up(run->lanterns, deal);
    run_add_coins(run, deal->coins);
    run_add_levels(run, content, deal->levels);
    if (deal->lead_levels != 0) {
        run_raise_creature(run, content, &run->party[expedition_lead(run)], deal->lead_levels);
    }
    run_change_hp(run, content, deal->hp_percent);
}

static void go(Expedition *run, int lane) {
    run->visit_count = run->stage++ % LAP_STAGES;
    run->visits[run->visit_count++] = (Visit){lane, VISIT_OPEN};
    run->charms_on_arrival = run->charm_count;
    run->wares_taken = 0;
    StopKind kind = trail_kind(&run->seed, run->stage, lane);
    run->phase = kind == STOP_REST || kind == STOP_PEDLAR || kind == STOP_BARGAIN ? RUN_AT_STOP : RUN_FIGHTING;
}

static void replace(Expedition *run, const Content *content, int slot) {
    Creature newcomer = run->newcomer;
    run->party_count--;
    memmove(run->party + slot, run->party + slot + 1, (size_t)(run->party_count - slot) * sizeof newcomer);
    run_welcome(run, content, &newcomer);
}

void expedition_take(Expedition *run, const Content *content, const RunOption *option) {
    run->step++;
    run->tiding_count = 0;
    strike_deal(run, content, &option->deal);
    if (run->phase == RUN_AT_STOP) {
        run_set_outcome(run, option->action != RUN_ACTION_LEAVE || run->wares_taken != 0 ? VISIT_TOOK : VISIT_PASSED);
    }
    if (option->action == RUN_ACTION_PICK) {
        run->party[0] = option->creature;
        run->party_count = 1;
        run->phase = RUN_AT_FORK;
    } else if (option->action == RUN_ACTION_GO) {
        go(run, option->index);
    } else if (option->action == RUN_ACTION_BUY || option->action == RUN_ACTION_SELL) {
        run->wares_taken |= (int)(1U << (unsigned)option->index);
    } else if (option->action == RUN_ACTION_RELEASE) {
        replace(run, content, option->index);
    } else if (option->creature.species != 0) {
        run_welcome(run, content, &option->creature);
    } else {
        run_leave_stop(run, content);
    }
}
