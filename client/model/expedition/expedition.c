#include "client/model/expedition/expedition.h"

#include "client/model/catalog/catalog.h"
#include "client/model/company/company.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/menu.h"
#include "client/model/watching/replay.h"
#include "client/text/expedition.h"

bool client_is_on_expedition(const Client *client) {
    const ExpeditionView *view = &client_expedition(client)->view;
    return view->seed && !view->has_result;
}

const ExpeditionView *expedition_recap(const Client *client) {
    const ExpeditionMirror *mirror = client_expedition(client);
    return mirror->shows_watched ? &mirror->watched : &mirror->view;
}

const StopView *view_stop_at(const ExpeditionView *view, int stage, int lane) {
    for (const StopView *stop = view->stops; stop < view->stops + view->stops_count; stop++) {
        if (stop->stage == stage && stop->lane == lane) {
            return stop;
        }
    }
    return NULL;
}

const StopView *view_visit_at(const ExpeditionView *view, int stage) {
    for (int lane = 0; lane < LANES; lane++) {
        const StopView *stop = view_stop_at(view, stage, lane);
        if (stop && stop->has_outcome) {
            return stop;
        }
    }
    return NULL;
}

static bool has_advantage(const SpeciesView *attacker, const SpeciesView *target) {
    bool is_found = false;
    for (int i = 0; attacker && target && i < target->weaknesses_count; i++) {
        is_found |= target->weaknesses[i] == attacker->normal.type || target->weaknesses[i] == attacker->special.type;
    }
    return is_found;
}

TypeEdge expedition_edge(const Client *client, const BorrowedView *creature, const StopView *stop) {
    const SpeciesView *own = creature->hp > 0 ? catalog_species_view(client, creature->species) : NULL;
    const SpeciesView *foe = stop ? catalog_species_view(client, stop->species) : NULL;
    return (TypeEdge){has_advantage(own, foe), has_advantage(foe, own)};
}

void expedition_show_last_run(Client *client) {
    client_expedition(client)->shows_watched = false;
    client_expedition(client)->recap_cursor = LAP_STAGES;
    flow_turn_to(client, STAGE_RUN_RECAP);
}

static void take_view(Client *client, const ExpeditionView *view, Arena *arena) {
    ExpeditionMirror *mirror = client_expedition(client);
    bool has_ended = client_is_on_expedition(client) && view->has_result && view->together == mirror->view.together;
    if (view->company_is_out && !mirror->view.company_is_out && client->page != STAGE_EXPEDITION) {
        client_toast(client, TEXT_COMPANY_HAS_SET_OUT);
    }
    arena_hand_over(&mirror->arena, arena);
    mirror->view = *view;
    mirror->has_view = true;
    mirror->tomorrow_ms = client->now_ms + (int64_t)view->tomorrow_in_s * SECOND_MS;
    if (has_ended && client->page == STAGE_EXPEDITION) {
        expedition_show_last_run(client);
    } else if (!view->has_result && client->page == STAGE_RUN_RECAP && !mirror->shows_watched) {
        flow_turn_to(client, STAGE_EXPEDITION);
    }
}

// Every method of the run has the same result.
static void on_view(Client *client, const Reply *reply) {
    if (reply->result) {
        take_view(client, &reply->result->expedition_get, reply->arena);
        return;
    }
    client_toast(client, "%s", without_field_name(reply->message));
    client_expedition(client)->is_fresh &= reply->tag == METHOD_expedition_get; // the view may have been out of date
    if (!client_expedition(client)->has_view && client->page == STAGE_EXPEDITION) {
        client->page = client->home; // turning to it would clear the toast
    }
}

static void change(Client *client, const Request *request) {
    if (!calls_await(&client->link.calls, request->method)) {
        client->toast.text[0] = '\0';
        calls_make(client, request, on_view, request->method);
    }
}

void expedition_set_out(Client *client, const ExpeditionStart *start) {
    change(client, REQUEST(expedition_start, *start));
}

void expedition_take_option(Client *client, const RunOptionView *option) {
    change(client,
           REQUEST(expedition_choose, {{.action = option->action, .index = option->index, .step = option->step}}));
}

void expedition_change_lead(Client *client, int slot) {
    change(client, REQUEST(expedition_lead, {slot}));
}

void expedition_give_up(Client *client) {
    change(client, REQUEST(expedition_leave, {0}));
}

static void on_board(Client *client, const Reply *reply) {
    ExpeditionMirror *mirror = client_expedition(client);
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    } else if (reply->tag == mirror->board) {
        arena_hand_over(&mirror->leaders_arena, reply->arena);
        mirror->leaders = reply->result->expedition_board;
        mirror->has_leaders = true;
    }
}

void expedition_show_board(Client *client, RunBoard board) {
    ExpeditionMirror *mirror = client_expedition(client);
    Seed date = {""};
    int today = 0;
    text_copy(date.text, sizeof date.text, mirror->view.today ? mirror->view.today : "");
    bool is_yesterdays = board == RUN_BOARD_YESTERDAY && seed_names_day(&date, &today);
    date = seed_of_day(today > 0 ? today - 1 : 0);
    mirror->board = board;
    mirror->has_leaders = false;
    mirror->leaders.leaders_count = 0;
    flow_turn_to(client, STAGE_RUN_BOARD);
    calls_make(client, REQUEST(expedition_board, {is_yesterdays ? date.text : NULL, board == RUN_BOARD_WEEK}), on_board,
               board);
}

static void on_watched(Client *client, const Reply *reply) {
    ExpeditionMirror *mirror = client_expedition(client);
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    } else if (client->page == STAGE_RUN_BOARD) {
        arena_hand_over(&mirror->watched_arena, reply->arena);
        mirror->watched = reply->result->expedition_watch;
        mirror->shows_watched = true;
        mirror->recap_cursor = 0;
        flow_turn_to(client, STAGE_RUN_RECAP);
    }
}

void expedition_watch_leader(Client *client, int index) {
    const ExpeditionMirror *mirror = client_expedition(client);
    const ExpeditionBoard *board = &mirror->leaders;
    if (mirror->board == RUN_BOARD_WEEK) {
        client_toast(client, TEXT_WEEK_HAS_NO_RUNS);
    } else if (index < board->leaders_count && !calls_await(&client->link.calls, METHOD_expedition_watch)) {
        calls_make(client, REQUEST(expedition_watch, {board->leaders[index].name, board->day}), on_watched, 0);
    }
}

void expedition_watch_fight(Client *client, int stage) {
    const ExpeditionView *view = expedition_recap(client);
    const StopView *stop = view_visit_at(view, stage);
    if (!stop || stop->size == 0) {
        client_toast(client, TEXT_NO_FIGHT_THERE);
    } else if (!view->scored || view->wayfarers_count == 0) {
        client_toast(client, TEXT_ONLY_SCORED_FIGHTS_ARE_KEPT);
    } else {
        replay_ask(client, REQUEST(expedition_replay, {view->wayfarers[0].name, view->day, stage}));
    }
}

Stage expedition_before_recap(const Client *client) {
    return client_expedition(client)->shows_watched ? STAGE_RUN_BOARD : STAGE_EXPEDITION;
}

static void want_creatures(Client *client, const ExpeditionView *view) {
    for (int i = 0; i < view->party_count; i++) {
        catalog_want_species(client, view->party[i].species);
    }
    for (int i = 0; i < view->options_count; i++) {
        catalog_want_species(client, view->options[i].creature.species);
    }
    for (int i = 0; i < view->out_of_reach_count; i++) {
        catalog_want_species(client, view->out_of_reach[i].creature.species);
    }
    for (const StopView *stop = view->stops; stop < view->stops + view->stops_count; stop++) {
        catalog_want_species(client, stop->species);
        catalog_want_figure(client, stop->figure);
    }
    catalog_want_species(client, view->newcomer.species);
}

// The page counts down in minutes, and asks again when the day turns.
static int64_t fetch(Client *client) {
    enum { MINUTE_MS = 60 * SECOND_MS };
    ExpeditionMirror *mirror = client_expedition(client);
    Stage stage = flow_stage(client);
    if (stage == STAGE_EXPEDITION || stage == STAGE_RUN_RECAP) {
        want_creatures(client, stage == STAGE_EXPEDITION ? &mirror->view : expedition_recap(client));
    }
    if (stage != STAGE_EXPEDITION) {
        return NEVER;
    }
    int64_t left_ms = mirror->view.tomorrow_in_s > 0 ? mirror->tomorrow_ms - client->now_ms : NEVER;
    if (!mirror->is_fresh || left_ms <= 0) {
        mirror->view.tomorrow_in_s = 0;
        mirror->is_fresh = calls_make(client, REQUEST(expedition_get, {0}), on_view, METHOD_expedition_get);
        return NEVER;
    }
    return left_ms == NEVER || client_is_on_expedition(client) ? NEVER : client->now_ms + (left_ms - 1) % MINUTE_MS + 1;
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_expedition_update) {
        take_view(client, &event->params.expedition_update, arena);
    } else if (event->id == EVENT_company_update && client_expedition(client)->view.together) {
        // Leaving the company leaves its run.
        client_expedition(client)->is_fresh &= client_company(client)->view.members_count > 0;
    }
}

static void forget_freshness(Client *client) {
    client_expedition(client)->is_fresh = false;
}

static void on_page_turned(Client *client, Stage page) {
    forget_freshness(client);
}

// The player may have come to the fight from anywhere, as by logging in during it.
static void on_fight_closed(Client *client, const FightView *view) {
    if (view->expedition && client_expedition(client)->view.has_result) {
        expedition_show_last_run(client);
    } else if (view->expedition && client->page != STAGE_EXPEDITION) {
        flow_turn_to(client, STAGE_EXPEDITION);
    }
}

static void add_to_game_menu(const Client *client, Menu *menu) {
    menu_add(menu, (MenuRow){.run = row_turn_to, .value = STAGE_EXPEDITION, .key = 'z', .names_keys = true},
             TEXT_EXPEDITION_ON_THE_MAP);
}

static void release(Client *client) {
    ExpeditionMirror *mirror = client_expedition(client);
    arena_free(&mirror->arena);
    arena_free(&mirror->leaders_arena);
    arena_free(&mirror->watched_arena);
}

const ClientFeature expedition_client_feature = {
    .state_size = sizeof(ExpeditionMirror),
    .release = release,
    .logged_in = forget_freshness,
    .on_event = on_event,
    .fetch = fetch,
    .page_turned = on_page_turned,
    .fight_closed = on_fight_closed,
    .add_to_game_menu = add_to_game_menu,
};
