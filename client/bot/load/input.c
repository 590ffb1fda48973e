#include "client/bot/load/crowd.h"

#include "common/base/memory.h"

// Decodes only the named fields of a message, by its own table, and leaves the rest zero.
typedef struct Excerpt {
    MessageType type;
    Field fields[8];
} Excerpt;

// `names` ends at NULL.
static const MessageType *excerpt_of(Excerpt *excerpt, const MessageType *whole, const char *const names[]) {
    if (!excerpt->type.fields) {
        excerpt->type = (MessageType){whole->name, whole->size, excerpt->fields, 0};
        for (const Field *field = whole->fields; field < whole->fields + whole->field_count; field++) {
            for (int i = 0; names[i] && excerpt->type.field_count < COUNT_OF(excerpt->fields); i++) {
                if (text_equal(field->name, names[i])) {
                    excerpt->fields[excerpt->type.field_count++] = *field;
                }
            }
        }
    }
    return &excerpt->type;
}

static const MessageType *wanted_of_expedition(void) {
    static _Thread_local Excerpt expedition;
    static const char *const fields[] = {"options", "result", NULL};
    return excerpt_of(&expedition, ExpeditionView_type(), fields);
}

static const MessageType *wanted_of(EventId event) {
    static _Thread_local Excerpt fight;
    static _Thread_local Excerpt world;
    static const char *const fight_fields[] = {"id", "turn", "choices", "result", NULL};
    static const char *const world_fields[] = {"map", "x", "y", NULL};
    switch (event) {
    case EVENT_battle_update: return excerpt_of(&fight, FightView_type(), fight_fields);
    case EVENT_world_entered: return excerpt_of(&world, WorldView_type(), world_fields);
    case EVENT_expedition_update: return wanted_of_expedition();
    default: return events[event].params();
    }
}

// Two walkers in each room time the others' steps, and each other's.
static bool is_observer(const LoadPlayer *player) {
    return player->part == PART_WALK && (player->rank % (ROOM_PLAYERS_MAX / 2) == 0 || player->rank == 1);
}

bool player_heeds(const LoadPlayer *player, EventId event) {
    switch (event) {
    case EVENT_world_moved: return is_observer(player);
    case EVENT_world_entered: return player->part == PART_WALK || part_hunts(player->part);
    case EVENT_challenge_update:
        return player->crowd->server_count > 1 && player->part == PART_BATTLE && player->rank % 2 == 1;
    case EVENT_server_list:
    case EVENT_expedition_update:
    case EVENT_battle_update:
    case EVENT_session_closed: return true;
    default: return false;
    }
}

// The walker's slot, or the empty one where it belongs. There are more slots than walkers.
static LoadPlayer **walker_slot(Crowd *crowd, int64_t id) {
    int64_t slot = id % ID_SLOTS;
    while (crowd->walkers_by_id[slot] && crowd->walkers_by_id[slot]->id != id) {
        slot = (slot + 1) % ID_SLOTS;
    }
    return &crowd->walkers_by_id[slot];
}

// A move shows only where a walker is now, so it also stands for the unseen steps that led there.
static void see_move(const LoadPlayer *observer, PlayerConnection *mover, Point at) {
    Crowd *crowd = observer->crowd;
    int oldest = mover->steps_taken - TRAIL_MAX;
    int last = mover->steps_seen > oldest ? mover->steps_seen : oldest;
    while (last < mover->steps_taken && !point_equal(mover->trail[last % TRAIL_MAX].at, at)) {
        last++;
    }
    for (int step = mover->steps_seen; last < mover->steps_taken && step <= last; step++) {
        // Steps are evenly spaced, which also dates those that a stall has pushed off the trail.
        int64_t due_us =
            mover->trail[last % TRAIL_MAX].due_us - (int64_t)(last - step) * crowd->plan->step_ms * US_PER_MS;
        if (due_us >= observer->connection.entered_us) {
            histogram_add(&crowd->report->seen_us, crowd->now_us - due_us);
        }
        mover->steps_seen = step + 1;
    }
}

// The first observer to see a walker keeps it, until that observer leaves.
static bool claim(const LoadPlayer *observer, PlayerConnection *mover) {
    if (!mover->observer || mover->observer->connection.entered_us != mover->watched_since_us) {
        mover->observer = observer;
        mover->watched_since_us = observer->connection.entered_us;
    }
    return mover->observer == observer;
}

static void on_moves(const LoadPlayer *observer, const Moves *moves) {
    for (int i = 0; i < moves->moves_count; i++) {
        const Move *move = &moves->moves[i];
        LoadPlayer *mover = *walker_slot(observer->crowd, move->id);
        if (mover && mover != observer && claim(observer, &mover->connection)) {
            see_move(observer, &mover->connection, (Point){move->x, move->y});
        }
    }
}

// The first to come to a map asks for it.
static bool arrive(LoadPlayer *player, const char *key, Point at, Problem *problem) {
    Crowd *crowd = player->crowd;
    SharedMap *shared = crowd->maps;
    while (shared < crowd->maps + crowd->map_count && !text_equal(shared->key, key)) {
        shared++;
    }
    if (shared == crowd->maps + crowd->map_count) {
        if (crowd->map_count == SHARED_MAPS_MAX || player_unanswered(player) == UNANSWERED_MAX) {
            return FAIL(problem, "there are too many maps to follow");
        }
        crowd->map_count++;
        text_copy(shared->key, sizeof shared->key, key);
        shared->entrance = at;
        player_call(player, REQUEST(content_map, {key}), crowd->now_us);
    }
    player->connection.shared = shared;
    // After a move, the steps that are sent again are still to come.
    bool is_ahead = player->connection.moved_us != 0 && player_awaits(player, METHOD_world_step);
    player->connection.at = is_ahead ? player->connection.at : at;
    return true;
}

// Both of a pair hear of a turn, unless one is away. The first to hear counts it.
static void count_turn(LoadPlayer *player, const FightView *fight) {
    bool is_paired = player->part == PART_BATTLE;
    LoadPlayer *keeper = is_paired && player_partner(player) < player ? player_partner(player) : player;
    int turn = fight->has_result ? INT32_MAX : fight->turn;
    bool is_new_turn = fight->id == keeper->counted_fight && turn > keeper->counted_turn;
    if (is_new_turn || fight->id > keeper->counted_fight) {
        keeper->counted_fight = fight->id;
        keeper->counted_turn = turn;
    }
    player->crowd->counts.turns += is_new_turn && is_paired;
    player->crowd->counts.wild_turns += is_new_turn && !is_paired;
}

// It attacks when it can, and otherwise has only creatures to choose from.
static void on_fight(LoadPlayer *player, const FightView *fight) {
    PlayerConnection *connection = &player->connection;
    count_turn(player, fight);
    connection->is_fighting = !fight->has_result;
    connection->has_asked &= !connection->is_fighting;
    bool has_chosen = connection->moved_us != 0 && player_awaits(player, METHOD_battle_choose) &&
                      connection->choice.id == fight->id && connection->choice.turn == fight->turn;
    connection->must_choose = connection->is_fighting && fight->choices_count > 0 && !has_chosen;
    for (int i = 0; i < fight->choices_count; i++) {
        if (i == 0 || fight->choices[i].action == ACTION_ATTACK) {
            connection->choice = (FightChoice){fight->id, fight->turn, fight->choices[i]};
        }
    }
}

static void on_expedition(LoadPlayer *player, const ExpeditionView *view) {
    PlayerConnection *connection = &player->connection;
    connection->is_run_over = view->has_result;
    connection->has_option = view->options_count > 0;
    if (connection->has_option) {
        const RunOptionView *option = &view->options[rng_between(&player->crowd->rng, 0, view->options_count - 1)];
        connection->option = (RunOptionView){.action = option->action, .index = option->index, .step = option->step};
    }
}

bool player_on_event(LoadPlayer *player, EventId event, const Rpc *rpc, Problem *problem) {
    AnyEvent params;
    if (!rpc_decode_params(rpc, (MessageSlot){wanted_of(event), &params},
                           (Decoding){&player->crowd->scratch, DECODE_TOLERANT, problem})) {
        return false;
    }
    const WorldView *world = &params.world_entered;
    switch (event) {
    case EVENT_world_moved: on_moves(player, &params.world_moved); return true;
    case EVENT_battle_update: on_fight(player, &params.battle_update); return true;
    case EVENT_expedition_update: on_expedition(player, &params.expedition_update); return true;
    case EVENT_world_entered:
        player->connection.entered_us = player->crowd->now_us;
        return arrive(player, world->map, (Point){world->x, world->y}, problem);
    case EVENT_challenge_update:
        player->connection.must_accept = params.challenge_update.state == CHALLENGE_OPEN;
        return true;
    case EVENT_server_list:
        for (int i = 0; i < params.server_list.addresses_count; i++) {
            crowd_learn_server(player->crowd, params.server_list.addresses[i]);
        }
        return true;
    default:
        return params.session_closed.reason == CLOSE_MOVED
                   ? player_note_move(player, params.session_closed.address, problem)
                   : FAIL(problem, "session.closed, %s", close_reason_words.list[params.session_closed.reason]);
    }
}

static bool read_result(MethodId method, const Rpc *rpc, Arena *arena, AnyResult *result, Problem *problem) {
    return decode_message(rpc->body, (MessageSlot){methods[method].result(), result},
                          (Decoding){arena, DECODE_TOLERANT, problem});
}

static bool on_registered(LoadPlayer *player, const Session *session) {
    text_copy(player->token, sizeof player->token, session->token);
    player->id = session->id;
    if (player->part == PART_WALK) {
        *walker_slot(player->crowd, player->id) = player;
    }
    return true;
}

static bool on_map(Crowd *crowd, const MapView *view, Problem *problem) {
    for (SharedMap *shared = crowd->maps; shared < crowd->maps + crowd->map_count; shared++) {
        if (text_equal(shared->key, view->key) && !shared->is_loaded) {
            return shared_map_load(shared, view, problem);
        }
    }
    return FAIL(problem, "a map is not the one asked for");
}

// A walker is where it predicted, and a step that leaves a map brings world.entered, so its replies are not decoded.
// But a member of a company may be taken to another room, and told where it was, while its own step is on the way.
static bool on_step(LoadPlayer *player, const Rpc *rpc, Problem *problem) {
    AnyResult result;
    player->crowd->counts.steps++;
    if (player->part != PART_COMPANY) {
        return true;
    }
    if (!read_result(METHOD_world_step, rpc, &player->crowd->scratch, &result, problem)) {
        return false;
    }
    player->connection.at = (Point){result.world_step.x, result.world_step.y};
    return true;
}

static bool on_expedition_reply(LoadPlayer *player, const Rpc *rpc, Problem *problem) {
    ExpeditionView view;
    if (!decode_message(rpc->body, (MessageSlot){wanted_of_expedition(), &view},
                        (Decoding){&player->crowd->scratch, DECODE_TOLERANT, problem})) {
        return false;
    }
    on_expedition(player, &view);
    return true;
}

bool player_on_reply(LoadPlayer *player, MethodId method, const Rpc *rpc, Problem *problem) {
    Crowd *crowd = player->crowd;
    AnyResult result;
    switch (method) {
    case METHOD_ping: crowd->counts.pings++; break;
    case METHOD_world_step: return on_step(player, rpc, problem);
    case METHOD_chat_say: crowd->counts.chat_lines++; break;
    case METHOD_expedition_start:
    case METHOD_expedition_choose: return on_expedition_reply(player, rpc, problem);
    case METHOD_company_invite: player_partner(player)->connection.must_accept = true; break;
    case METHOD_company_accept: player->has_company = player_partner(player)->has_company = true; break;
    case METHOD_challenge_send: // on another server, the opponent must wait to hear of it
        player_partner(player)->connection.must_accept |= crowd->server_count == 1;
        break;
    case METHOD_account_resume:
    case METHOD_trainer_create: player->connection.state = PLAYER_PLAYING; break;
    case METHOD_account_register:
        return read_result(method, rpc, &crowd->scratch, &result, problem) &&
               on_registered(player, &result.account_register);
    case METHOD_content_map:
        return read_result(method, rpc, &crowd->kept, &result, problem) && on_map(crowd, &result.content_map, problem);
    case METHOD_ladder_parties:
        if (!read_result(method, rpc, &crowd->kept, &result, problem)) {
            return false;
        }
        crowd->loans = result.ladder_parties;
        return crowd->loans.parties_count > 0 || FAIL(problem, "it lends no parties, so give --own-party");
    default: break;
    }
    return true;
}
