#include "client/bot/load/crowd.h"

typedef struct PlayerName {
    char text[NAME_SIZE];
} PlayerName;

static PlayerName name_of(const LoadPlayer *player) {
    PlayerName name;
    text_format(name.text, sizeof name.text, "X%d %d", player->crowd->batch, (int)(player - player->crowd->players));
    return name;
}

void player_enter(LoadPlayer *player, bool is_verified) {
    Crowd *crowd = player->crowd;
    int64_t now_us = crowd_read_clock(crowd);
    player->connection.state = PLAYER_ENTERING;
    player_call(player, REQUEST(hello, {.protocol = PROTOCOL_VERSION}), now_us);
    if (player->token[0] != '\0') {
        player_call(player, REQUEST(account_resume, {player->token}), now_us);
    } else {
        PlayerName name = name_of(player);
        Starter starter = (Starter)rng_between(&crowd->rng, 0, starter_words.count - 1);
        const char *secret = address_secret_for(crowd->address, is_verified);
        player_call(player, REQUEST(account_register, {name.text, crowd->password, secret}), now_us);
        player_call(player, REQUEST(trainer_create, {.starter = starter, .rival = "Wick"}), now_us);
    }
    player_flush(player);
}

// A walker's steps follow from the map alone, so it need not wait for one before taking the next.
static void take_step(LoadPlayer *player, int64_t due_us) {
    PlayerConnection *connection = &player->connection;
    uint64_t draw = rng_next(&player->crowd->rng);
    if (!connection->shared || !connection->shared->is_loaded) {
        return;
    }
    if (player->part == PART_WALK
            ? !shared_map_stroll(connection->shared, connection->at, connection->heading, draw, &connection->heading)
            : !shared_map_hunt(connection->shared, connection->at, draw, &connection->heading)) {
        report_fault(player->crowd->report, "nowhere to walk in %s", connection->shared->key);
        return;
    }
    connection->at = point_toward(connection->at, connection->heading);
    connection->trail[connection->steps_taken++ % TRAIL_MAX] = (TakenStep){due_us, connection->at};
    player_call(player, REQUEST(world_step, {.direction = connection->heading}), due_us);
}

static Beat beat_of(const LoadPlayer *player) {
    return player->part == PART_WALK || (part_hunts(player->part) && !player->connection.is_fighting) ? BEAT_STEP
                                                                                                      : BEAT_THINK;
}

static int64_t period_us(const LoadPlayer *player) {
    const LoadPlan *plan = player->crowd->plan;
    return (int64_t)(beat_of(player) == BEAT_STEP ? plan->step_ms : plan->think_ms) * US_PER_MS;
}

static bool is_fighter(const LoadPlayer *player) {
    return part_hunts(player->part) || player->part == PART_EXPEDITION || player->part == PART_BATTLE;
}

// Without params, expedition.start gives the run that is under way, or else today's.
static void go_on_expedition(LoadPlayer *player, int64_t due_us) {
    const PlayerConnection *connection = &player->connection;
    player_call(player,
                connection->has_option ? REQUEST(expedition_choose, {connection->option})
                                       : REQUEST(expedition_start, {.any_seed = connection->is_run_over}),
                due_us);
}

// One beat's worth of its part. A player who waits for an opponent lets the beat pass.
static void act(LoadPlayer *player, int64_t due_us) {
    PlayerConnection *connection = &player->connection;
    if (beat_of(player) == BEAT_STEP) {
        take_step(player, due_us);
    } else if (connection->must_choose) {
        connection->must_choose = false;
        player_call(player, REQUEST(battle_choose, connection->choice), due_us);
    } else if (player->part == PART_EXPEDITION && !connection->is_fighting) {
        go_on_expedition(player, due_us);
    } else if (player->part == PART_CHAT) {
        player_call(player, REQUEST(chat_say, {.text = "Has anyone seen a light out on the reeds?"}), due_us);
    } else if (player->part == PART_PING) {
        player_call(player, REQUEST(ping, {0}), due_us);
    }
}

static bool has_room(const LoadPlayer *player) {
    bool needs_last_reply = is_fighter(player) || player->connection.wants_to_leave;
    return player_unanswered(player) < (needs_last_reply ? 1 : UNANSWERED_MAX);
}

// Beats that a slow server held up are played late, and timed from when they were due.
static void catch_up(LoadPlayer *player) {
    PlayerConnection *connection = &player->connection;
    while (connection->owed_from_us != 0 && has_room(player)) {
        int64_t due_us = connection->owed_from_us;
        int64_t next_us = due_us + period_us(player);
        connection->owed_from_us = next_us > due_us && next_us <= connection->owed_until_us ? next_us : 0;
        act(player, due_us);
    }
}

static bool is_free(const LoadPlayer *player) {
    const PlayerConnection *connection = &player->connection;
    return connection->state == PLAYER_PLAYING && !connection->is_moving && !connection->is_fighting &&
           player_unanswered(player) == 0;
}

static const char *pick_loan(Crowd *crowd) {
    const Loans *loans = &crowd->loans;
    return loans->parties_count > 0 ? loans->parties[rng_between(&crowd->rng, 0, loans->parties_count - 1)].key : NULL;
}

static void seek_battle(LoadPlayer *player) {
    Crowd *crowd = player->crowd;
    PlayerConnection *connection = &player->connection;
    const LoadPlayer *opponent = player_partner(player);
    if (!crowd->plan->uses_own_party && crowd->loans.parties_count == 0) {
        if (!crowd->has_asked_for_loans) {
            player_call(player, REQUEST(ladder_parties, {0}), crowd->now_us);
        }
        crowd->has_asked_for_loans = true;
    } else if (connection->must_accept) {
        PlayerName name = name_of(opponent);
        connection->must_accept = false;
        player_call(player, REQUEST(challenge_accept, {.from = name.text, .borrow = pick_loan(crowd)}), crowd->now_us);
    } else if (player < opponent && !connection->has_asked && is_free(opponent)) {
        PlayerName name = name_of(opponent);
        connection->has_asked = true;
        player_call(player, REQUEST(challenge_send, {.to = name.text, .levelled = true, .borrow = pick_loan(crowd)}),
                    crowd->now_us);
    }
}

static void seek_company(LoadPlayer *player) {
    PlayerConnection *connection = &player->connection;
    const LoadPlayer *partner = player_partner(player);
    PlayerName name = name_of(partner);
    if (connection->must_accept) {
        connection->must_accept = false;
        player_call(player, REQUEST(company_accept, {name.text}), player->crowd->now_us);
    } else if (player < partner && !connection->has_asked && is_free(partner)) {
        connection->has_asked = true;
        player_call(player, REQUEST(company_invite, {name.text}), player->crowd->now_us);
    }
}

// Set-up ends with every fighter in a fight, so that the window does not open on a rush.
static bool is_in_place(const LoadPlayer *player) {
    const PlayerConnection *connection = &player->connection;
    if (player->crowd->phase != PHASE_SETTING_UP) {
        return true;
    }
    return player_unanswered(player) == 0 &&
           (is_fighter(player) ? connection->is_fighting
                               : player->part != PART_WALK || (connection->shared && connection->shared->is_loaded));
}

// Nobody leaves with a call unanswered, or while a challenge may be on its way, which would be refused.
static bool may_leave(const LoadPlayer *player) {
    return player_unanswered(player) == 0 && (player->part != PART_BATTLE || player->connection.is_fighting);
}

static void go_on(LoadPlayer *player) {
    Crowd *crowd = player->crowd;
    if (player->connection.state != PLAYER_PLAYING || player->connection.is_moving) {
        player_flush(player);
        return;
    }
    if (!player->is_settled && is_in_place(player)) {
        player->is_settled = true;
        crowd->settled++;
    }
    catch_up(player);
    bool is_measuring = crowd->phase == PHASE_MEASURING;
    bool is_setting_up = crowd->phase == PHASE_SETTING_UP;
    if (is_measuring && player->connection.wants_to_leave && may_leave(player)) {
        player_hang_up(player);
    } else if (player->part == PART_BATTLE && is_free(player) && (is_measuring || is_setting_up)) {
        seek_battle(player);
    } else if (player->part == PART_COMPANY && !player->has_company && is_free(player)) {
        seek_company(player);
    } else if (is_measuring ? period_us(player) == 0 && player_unanswered(player) == 0
                            : is_setting_up && is_fighter(player) && is_free(player)) {
        act(player, crowd->now_us);
    }
    player_flush(player);
}

void player_go_on(LoadPlayer *player) {
    go_on(player);
    if (part_is_paired(player->part)) {
        go_on(player_partner(player));
    }
}

void player_on_beat(LoadPlayer *player, Beat beat, int64_t due_us) {
    PlayerConnection *connection = &player->connection;
    if (beat == BEAT_RETURN) {
        connection->wants_to_leave = false;
        if (connection->state == PLAYER_AWAY) {
            player_dial(player);
        }
    } else if (connection->state == PLAYER_PLAYING && beat == BEAT_LEAVE) {
        connection->wants_to_leave = true;
    } else if (connection->state == PLAYER_PLAYING && beat == beat_of(player)) {
        connection->owed_from_us = connection->owed_from_us != 0 ? connection->owed_from_us : due_us;
        connection->owed_until_us = due_us;
    }
    go_on(player);
}
