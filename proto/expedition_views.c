#include "proto/expedition_views.h"

#include "common/expedition/encounter.h"
#include "proto/fight_views.h"

static CharmView view_charm(const Charm *charm) {
    return charm ? (CharmView){charm->entry.name, charm->entry.line, charm->is_burden} : (CharmView){0};
}

static BorrowedView view_borrowed(const Content *content, const Creature *creature) {
    const Species *species = content_species(content, creature->species);
    if (!species) {
        return (BorrowedView){0};
    }
    return (BorrowedView){
        species->name,  species->number,    creature->level, creature->hp, creature_max_hp(creature, species),
        species->types, species->type_count};
}

static RunOptionView view_option(const Content *content, Arena *arena, const Expedition *run, const RunOption *option) {
    const Deal *deal = &option->deal;
    RunOptionView view = {.action = option->action,
                          .index = option->index,
                          .step = run->step,
                          .has_creature = option->creature.species != 0,
                          .creature = view_borrowed(content, &option->creature),
                          .has_charm = deal->charm != NULL,
                          .charm = view_charm(deal->charm),
                          .has_burden = deal->burden != NULL,
                          .burden = view_charm(deal->burden),
                          .hp_percent = deal->hp_percent,
                          .coins = deal->coins,
                          .levels = deal->levels,
                          .lead_levels = deal->lead_levels,
                          .lantern_price = deal->lanterns};
    view.lanterns = view_lent_lanterns(arena, lanterns_given_up(run->lanterns, deal), &view.lanterns_count);
    return view;
}

static void add_options(const Content *content, Arena *arena, const Expedition *run, ExpeditionView *view) {
    RunOptions options = expedition_options(run, content);
    RunOptionView *within = ARENA_ARRAY(arena, RunOptionView, options.count);
    RunOptionView *beyond = ARENA_ARRAY(arena, RunOptionView, options.count);
    for (const RunOption *option = options.list; option < options.list + options.count; option++) {
        *(option->is_out_of_reach ? &beyond[view->out_of_reach_count++] : &within[view->options_count++]) =
            view_option(content, arena, run, option);
    }
    view->options = within;
    view->out_of_reach = beyond;
}

static void describe_stop(const Content *content, const Expedition *run, const Stop *stop, StopView *view) {
    Spoils spoils = encounter_spoils(run, content, stop->kind);
    view->name = stop->entry ? stop->entry->name : NULL;
    view->line = stop->entry ? stop->entry->line : NULL;
    view->levels = spoils.levels;
    view->coins = spoils.coins;
    view->score = spoils.score;
    view->prize = spoils.has_charm;
    view->has_carried = stop->carried != NULL;
    view->carried = view_charm(stop->carried);
    if (stop->monsters) {
        view->figure = stop->monsters->kinds[0]->key;
        view->size = stop->monsters->count;
        view->race = stop->guise.race;
        view->archetype = stop->guise.archetype;
    } else if (stop->creature_count > 0 && !stop->bargain) {
        view->name = view->name ? view->name : stop->creatures[0]->name;
        view->species = stop->creatures[0]->number;
        view->size = stop->creature_count;
        view->level = expedition_foe_level(run, content, stop);
    }
}

static StopView view_stop(const Content *content, Arena *arena, const Expedition *run, int stage, int lane) {
    Stop stop = trail_stop(content, &run->seed, stage, lane);
    int *lanes = ARENA_ARRAY(arena, int, LANES);
    Type *types = ARENA_ARRAY(arena, Type, TYPE_COUNT);
    StopView view = {.stage = stage, .lane = lane, .kind = stop.kind, .leads_to = lanes, .types = types};
    for (int next = 0; next < LANES && stop.kind != STOP_KEEPER; next++) {
        lanes[view.leads_to_count] = next;
        view.leads_to_count += trail_leads(&run->seed, stage, lane, next);
    }
    view.types_count = type_set_list(stop.types, types);
    if (stop.kind == STOP_WILD) {
        view.types = stop.creatures[0]->types;
        view.types_count = stop.creatures[0]->type_count;
    }
    const Visit *visit = &run->visits[(stage - 1) % LAP_STAGES];
    view.has_outcome = stage <= run->stage && visit->lane == lane;
    view.outcome = view.has_outcome ? visit->outcome : VISIT_OPEN;
    if (view.has_outcome || stage == run->stage + 1 || stop.kind == STOP_KEEPER) {
        describe_stop(content, run, &stop, &view);
    }
    return view;
}

static void add_map(const Content *content, Arena *arena, const Expedition *run, ExpeditionView *view) {
    int shown_stage = run->stage + (run->stage == 0 || run->phase == RUN_AT_FORK);
    int first = (shown_stage - 1) / LAP_STAGES * LAP_STAGES + 1;
    StopView *stops = ARENA_ARRAY(arena, StopView, LAP_STAGES * LANES);
    for (int stage = first; stage < first + LAP_STAGES; stage++) {
        for (int lane = 0; lane < LANES; lane++) {
            if (lane == MIDDLE_LANE || !stage_has_keeper(stage)) {
                stops[view->stops_count++] = view_stop(content, arena, run, stage, lane);
            }
        }
    }
    view->stops = stops;
}

static const char *species_name(const Content *content, int number) {
    return content_species(content, number) ? content_species(content, number)->name : NULL;
}

static TidingView view_tiding(const Content *content, const Tiding *tiding) {
    if (tiding->kind == TIDING_GREW) {
        return (TidingView){tiding->kind, 0, species_name(content, tiding->amount),
                            species_name(content, tiding->species)};
    }
    return (TidingView){tiding->kind, tiding->amount, species_name(content, tiding->species), NULL};
}

ExpeditionView view_expedition(const Content *content, Arena *arena, const Expedition *run) {
    BorrowedView *party = ARENA_ARRAY(arena, BorrowedView, run->party_count);
    CharmView *charms = ARENA_ARRAY(arena, CharmView, run->charm_count);
    TidingView *tidings = ARENA_ARRAY(arena, TidingView, run->tiding_count);
    for (int slot = 0; slot < run->party_count; slot++) {
        party[slot] = view_borrowed(content, &run->party[slot]);
    }
    for (int i = 0; i < run->charm_count; i++) {
        charms[i] = view_charm(wayside_charm(&content->wayside, run->charms[i]));
    }
    for (int i = 0; i < run->tiding_count; i++) {
        tidings[i] = view_tiding(content, &run->tidings[i]);
    }
    ExpeditionView view = {.stage = run->stage,
                           .score = run->score,
                           .has_result = run->phase == RUN_OVER,
                           .result = run->result,
                           .seed = run->seed.text,
                           .has_phase = true,
                           .phase = run->phase,
                           .step = run->step,
                           .endless = run->is_endless,
                           .coins = run->coins,
                           .party = party,
                           .party_count = run->party_count,
                           .has_newcomer = run->phase == RUN_MAKING_ROOM,
                           .newcomer = view_borrowed(content, &run->newcomer),
                           .charms = charms,
                           .charms_count = run->charm_count,
                           .tidings = tidings,
                           .tidings_count = run->tiding_count};
    view.lanterns = view_lent_lanterns(arena, run->lanterns, &view.lanterns_count);
    add_options(content, arena, run, &view);
    add_map(content, arena, run, &view);
    return view;
}
