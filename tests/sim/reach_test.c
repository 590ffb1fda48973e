// Walks the method table. Each method that may concern another player must say how it treats a block and a mute, and
// each treatment is then played out: Ana does something, is blocked or muted or neither, and Bo makes the call.
#include "tests/sim/rig/club.h"

#include <string.h>

#define NICKNAME "Stinker" // of Ana's creature

// Any text longer than a content key may be, or may hold, a player's name or words.
static bool holds_free_text(const MessageType *type, bool only_names) {
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
        bool is_free = only_names ? field->highest == NAME_SIZE - 1 : field->highest >= KEY_SIZE;
        if ((field->kind == FIELD_TEXT && is_free) ||
            (field->message && holds_free_text(field->message(), only_names))) {
            return true;
        }
    }
    return false;
}

static bool has_text_param(const Method *method, const char *name) {
    const MessageType *type = method->params();
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (text_equal(field->name, name)) {
            return field->kind == FIELD_TEXT && field->shape == SHAPE_ONE;
        }
    }
    return false;
}

// NULL if the row says all that it must.
static const char *fault_of(const Method *method) {
    if (method->access < ACCESS_ACCOUNT || method->access == ACCESS_ADMIN) {
        return method->block == BLOCK_UNSTATED && method->mute == MUTE_UNSTATED ? NULL : "has no player to treat";
    }
    bool must_say = holds_free_text(method->params(), false) || holds_free_text(method->result(), true);
    if (must_say && (method->block == BLOCK_UNSTATED || method->mute == MUTE_UNSTATED)) {
        return "may name another player, so its row needs TREATS or NOBODY_ELSE";
    }
    if (method->block == BLOCK_MOOT && (method->names || has_text_param(method, "to") ||
                                        has_text_param(method, "from") || has_text_param(method, "owner"))) {
        return "does name another player";
    }
    return method->names && !has_text_param(method, method->names) ? "NAMES a param that it lacks" : NULL;
}

TEST(every_method_that_names_a_player_says_how_it_treats_a_block_and_a_mute) {
    int faults = 0;
    for (const Method *method = methods; method < methods + METHOD_COUNT; method++) {
        if (fault_of(method)) {
            print_error("%s %s.\n", method->name, fault_of(method));
            faults++;
        }
    }
    assert_int_equal(faults, 0);
}

TEST(a_row_that_does_not_say_is_caught) {
    static const MethodId naming[] = {METHOD_chat_say, METHOD_player_profile, METHOD_watch_list, METHOD_replay_get};
    for (int i = 0; i < COUNT_OF(naming); i++) {
        Method rows[] = {methods[naming[i]], methods[naming[i]], methods[naming[i]]};
        rows[0].block = BLOCK_UNSTATED;
        rows[1].mute = MUTE_UNSTATED;
        rows[2].names = "whom";
        for (int row = 0; row < COUNT_OF(rows); row++) {
            assert_non_null(fault_of(&rows[row]));
        }
    }
    Method offer = methods[METHOD_trade_offer];
    offer.block = BLOCK_MOOT;
    offer.names = NULL;
    assert_non_null(fault_of(&offer));
}

typedef struct Cast {
    Bare *bare;
    ConnectionId ana, bo, cy;
    int id; // of a fight or an offer
} Cast;

typedef enum Twist { NO_TWIST, ANA_BLOCKS, BO_BLOCKS, ANA_IS_MUTED, BO_IS_MUTED } Twist;

static void ana_fights(Cast *cast) {
    cast->id = club_challenge(cast->bare, cast->ana, cast->cy);
}

static void ana_has_fought(Cast *cast) {
    ana_fights(cast);
    club_forfeit(cast->bare, cast->ana);
}

static void ana_fights_bo(Cast *cast) {
    club_challenge(cast->bare, cast->ana, cast->bo);
}

static void ana_has_fought_bo(Cast *cast) {
    ana_fights_bo(cast);
    club_forfeit(cast->bare, cast->ana);
}

static void ana_challenges(Cast *cast) {
    club_call(cast->bare, cast->ana, REQUEST(challenge_send, {.to = "Bo"}));
}

static void ana_offers(Cast *cast) {
    TradeOffer offer = {"Bo", club_leader(cast->bare, cast->ana), club_leader(cast->bare, cast->bo)};
    cast->id = number_at(club_call(cast->bare, cast->ana, REQUEST(trade_offer, offer)), "id");
}

static void ana_guards(Cast *cast) {
    club_post_guard(cast->bare, cast->ana);
    club_post_guard(cast->bare, cast->bo); // which only lights it
}

static void ana_queues(Cast *cast) {
    club_call(cast->bare, cast->ana, REQUEST(ladder_join, {0}));
}

static void bo_queues(Cast *cast) {
    club_call(cast->bare, cast->bo, REQUEST(ladder_join, {0}));
}

static void ana_invites(Cast *cast) {
    club_call(cast->bare, cast->ana, REQUEST(company_invite, {"Bo"}));
}

static void bo_joins_ana(Cast *cast) {
    ana_invites(cast);
    club_call(cast->bare, cast->bo, REQUEST(company_accept, {"Ana"}));
}

static void bo_befriends(Cast *cast) {
    club_call(cast->bare, cast->bo, REQUEST(player_relate, {"Ana", RELATION_FRIEND}));
}

static void ana_holds(Cast *cast) {
    cast->id = number_at(club_call(cast->bare, cast->ana, REQUEST(tournament_create, {.name = NICKNAME})), "id");
}

static void ana_has_won(Cast *cast) {
    ana_holds(cast);
    club_call(cast->bare, cast->ana, REQUEST(tournament_join, {.id = cast->id}));
    club_call(cast->bare, cast->cy, REQUEST(tournament_join, {.id = cast->id}));
    club_call(cast->bare, cast->ana, REQUEST(tournament_start, {cast->id}));
    club_forfeit(cast->bare, cast->cy);
}

static void bo_holds(Cast *cast) {
    cast->id = number_at(club_call(cast->bare, cast->bo, REQUEST(tournament_create, {.name = "Cup"})), "id");
}

// Each runs from the first creature, and gives up.
static void both_have_set_out(Cast *cast) {
    for (ConnectionId id = cast->ana; id <= cast->bo; id += cast->bo - cast->ana) {
        club_call(cast->bare, id, REQUEST(expedition_start, {0}));
        club_call(cast->bare, id, REQUEST(expedition_choose, {{.action = RUN_ACTION_PICK}}));
        club_call(cast->bare, id, REQUEST(expedition_choose, {{.action = RUN_ACTION_GO}}));
        FightId fight = number_at(club_call(cast->bare, id, REQUEST(battle_get, {0})), "id");
        club_call(cast->bare, id, REQUEST(battle_choose, {fight, 1, {.action = ACTION_RUN}}));
        club_call(cast->bare, id, REQUEST(expedition_leave, {0}));
    }
}

// Bo has a run of his own to go back to.
static void bo_sets_out_with_ana(Cast *cast) {
    bo_joins_ana(cast);
    club_call(cast->bare, cast->bo, REQUEST(expedition_start, {0}));
    club_call(cast->bare, cast->bo, REQUEST(expedition_choose, {{.action = RUN_ACTION_PICK}}));
    club_call(cast->bare, cast->ana, REQUEST(expedition_start, {.together = true}));
    club_call(cast->bare, cast->ana, REQUEST(expedition_choose, {{.action = RUN_ACTION_PICK}}));
    club_call(cast->bare, cast->bo, REQUEST(expedition_start, {.together = true}));
}

typedef struct Trial {
    Request request;            // Bo's; play fills in its ids
    void (*before)(Cast *cast); // or NULL
    const char *sign;           // that Bo has found Ana; her name unless given
    bool outlasts_ana;          // it works while she is offline, so it is also played after a restart
    bool needs_ana_gone;        // and only then
} Trial;

#define CALLING(name, ...) .request = {METHOD_##name, {.name = __VA_ARGS__}}

static const Trial TRIALS[] = {
    {CALLING(collection_list, {.owner = "Ana"}), .outlasts_ana = true},
    {CALLING(world_get, {0})},
    {CALLING(world_journal, {0}), .before = ana_guards, .outlasts_ana = true},
    {CALLING(world_atlas, {0}), .before = bo_befriends},
    {CALLING(world_join, {"Ana"})},
    {CALLING(guard_post, {0}), .before = ana_guards},
    {CALLING(guard_challenge, {0}), .before = ana_guards, .outlasts_ana = true},
    {CALLING(battle_get, {0}), .before = ana_fights_bo},
    {CALLING(challenge_send, {.to = "Ana"})},
    {CALLING(challenge_accept, {.from = "Ana"}), .before = ana_challenges},
    {CALLING(challenge_decline, {.from = "Ana"}), .before = ana_challenges},
    {CALLING(challenge_rematch, {0}), .before = ana_has_fought_bo},
    {CALLING(ladder_join, {0}), .before = ana_queues},
    {CALLING(ladder_stand_in, {0}), .before = bo_queues},
    {CALLING(ladder_leaders, {BOARD_BESTIARY})},
    {CALLING(tournament_create, {.name = "Cup"}), .sign = "[1,1,"},
    {CALLING(tournament_list, {0}), .before = ana_holds, .outlasts_ana = true},
    {CALLING(tournament_get, {0}), .before = ana_holds, .outlasts_ana = true},
    {CALLING(tournament_join, {0}), .before = ana_holds, .outlasts_ana = true},
    {CALLING(tournament_invite, {.to = "Ana"}), .before = bo_holds, .outlasts_ana = true},
    {CALLING(watch_list, {0}), .before = ana_fights},
    {CALLING(watch_join, {0}), .before = ana_fights},
    {CALLING(watch_player, {"Ana"}), .before = ana_fights},
    {CALLING(replay_list, {.name = "Ana"}), .before = ana_has_fought, .outlasts_ana = true},
    {CALLING(replay_get, {0}), .before = ana_has_fought, .outlasts_ana = true},
    {CALLING(player_online, {0})},
    {CALLING(player_contacts, {0}), .before = bo_befriends, .sign = "place"},
    {CALLING(player_profile, {.name = "Ana"}), .before = ana_has_won, .sign = "place"},
    {CALLING(player_relate, {"Ana", RELATION_FRIEND}), .outlasts_ana = true},
    {CALLING(player_report, {.name = "Ana", .reason = "Rude"}), .sign = "[1,1,"},
    {CALLING(chat_say, {.text = "Hello", .to = "Ana"})},
    {CALLING(company_invite, {"Ana"})},
    {CALLING(company_accept, {"Ana"}), .before = ana_invites},
    {CALLING(company_decline, {"Ana"}), .before = ana_invites},
    {CALLING(company_get, {0}), .before = bo_joins_ana, .outlasts_ana = true},
    {CALLING(company_dismiss, {"Ana"}), .before = bo_joins_ana, .outlasts_ana = true, .needs_ana_gone = true},
    {CALLING(company_travel, {"Ana"}), .before = bo_joins_ana},
    {CALLING(expedition_get, {0}), .before = bo_sets_out_with_ana, .outlasts_ana = true},
    {CALLING(expedition_start, {0}), .before = bo_sets_out_with_ana},
    {CALLING(expedition_choose, {{.action = RUN_ACTION_GO}}), .before = bo_sets_out_with_ana},
    {CALLING(expedition_lead, {0}), .before = bo_sets_out_with_ana},
    {CALLING(expedition_board, {0}), .before = both_have_set_out},
    {CALLING(expedition_watch, {.name = "Ana"}), .before = both_have_set_out, .outlasts_ana = true},
    {CALLING(expedition_replay, {.name = "Ana", .stage = 1}), .before = both_have_set_out},
    {CALLING(chat_emote, {.emote = EMOTE_WAVE, .to = "Ana"})},
    {CALLING(trade_offer, {.to = "Ana"}), .outlasts_ana = true},
    {CALLING(trade_list, {0}), .before = ana_offers, .outlasts_ana = true},
    {CALLING(trade_accept, {0}), .before = ana_offers, .outlasts_ana = true},
};

static void apply(const Cast *cast, Twist twist) {
    if (twist == ANA_BLOCKS) {
        club_call(cast->bare, cast->ana, REQUEST(player_relate, {"Bo", RELATION_BLOCKED}));
    } else if (twist == BO_BLOCKS) {
        club_call(cast->bare, cast->bo, REQUEST(player_relate, {"Ana", RELATION_BLOCKED}));
    } else if (twist != NO_TWIST) {
        bare_order(cast->bare, REQUEST(admin_mute, {.name = twist == ANA_IS_MUTED ? "Ana" : "Bo"}));
    }
}

typedef struct Seen {
    bool is_refused;
    bool is_muted;
    bool has_sign;
    bool has_nickname;
} Seen;

static Seen play(const Trial *trial, Twist twist, bool restarts) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    Cast cast = {.bare = bare, .ana = club_join(bare, "Ana")};
    cast.bo = club_join(bare, "Bo");
    cast.cy = club_join(bare, "Cy");
    club_call(bare, cast.ana, REQUEST(collection_rename, {club_leader(bare, cast.ana), NICKNAME}));
    if (trial->before) {
        trial->before(&cast);
    }
    Request request = trial->request;
    if (methods[request.method].params() == FightRef_type()) {
        request.params.watch_join.id = cast.id;
    } else if (request.method == METHOD_tournament_get || request.method == METHOD_tournament_join ||
               request.method == METHOD_tournament_invite) {
        request.params.tournament_get.id = cast.id; // each begins with the id
    } else if (request.method == METHOD_trade_accept) {
        request.params.trade_accept.id = cast.id;
    } else if (request.method == METHOD_trade_offer) {
        request.params.trade_offer = (TradeOffer){"Ana", club_leader(bare, cast.bo), club_leader(bare, cast.ana)};
    }
    apply(&cast, twist);
    if (restarts) {
        bare_restart(bare, 0);
        cast.bo = club_log_in(bare, "Bo");
    }
    club_news(bare, cast.bo);
    json_t *error = club_try(bare, cast.bo, &request);
    const char *news = club_news(bare, cast.bo);
    // Bo hears why he cannot post a guard, which is how that method names Ana.
    Seen seen = {.is_refused = error && request.method != METHOD_guard_post,
                 .is_muted = error && text_equal(text_at(error, "code"), "muted"),
                 .has_sign = strstr(news, trial->sign ? trial->sign : "Ana") != NULL,
                 .has_nickname = strstr(news, NICKNAME) != NULL};
    bare_free(bare);
    return seen;
}

static void expect(bool holds, const char *condition, const Method *method, bool restarts) {
    if (!holds) {
        fail_msg("%s, %s: %s", method->name, restarts ? "after a restart" : "at once", condition);
    }
}

#define EXPECT(condition) expect(condition, #condition, method, restarts)

static void try_treatments(const Trial *trial, bool restarts) {
    const Method *method = &methods[trial->request.method];
    Seen plain = play(trial, NO_TWIST, restarts);
    Seen blocked = play(trial, ANA_BLOCKS, restarts);
    EXPECT(!plain.is_refused);
    EXPECT(blocked.is_refused == (method->block == BLOCK_REFUSES));
    EXPECT(!blocked.has_nickname);
    if (method->block != BLOCK_REFUSES) {
        EXPECT(plain.has_sign);
        EXPECT(blocked.has_sign == (method->block == BLOCK_IGNORED));
    } else if (method->id != METHOD_player_relate && method->id != METHOD_replay_get) {
        // The first is how Bo would lift his block, and the second is closed only to the one who is blocked.
        EXPECT(play(trial, BO_BLOCKS, restarts).is_refused);
    }
    EXPECT(play(trial, BO_IS_MUTED, restarts).is_muted == (method->mute == MUTE_REFUSES));
    Seen muted = play(trial, ANA_IS_MUTED, restarts);
    EXPECT(!muted.is_refused && !muted.has_nickname);
    EXPECT(plain.has_nickname == (method->mute == MUTE_MASKS));
}

TEST(each_method_does_as_its_row_says) {
    bool is_tried[METHOD_COUNT] = {0};
    for (const Trial *trial = TRIALS; trial < TRIALS + COUNT_OF(TRIALS); trial++) {
        is_tried[trial->request.method] = true;
        if (!trial->needs_ana_gone) {
            try_treatments(trial, false);
        }
        if (trial->outlasts_ana) {
            try_treatments(trial, true);
        }
    }
    for (const Method *method = methods; method < methods + METHOD_COUNT; method++) {
        if (!is_tried[method->id] && (method->block == BLOCK_REFUSES || method->block == BLOCK_HIDES ||
                                      method->mute == MUTE_REFUSES || method->mute == MUTE_MASKS)) {
            fail_msg("%s needs a trial.", method->name);
        }
    }
}

RUN_TESTS(cmocka_unit_test(every_method_that_names_a_player_says_how_it_treats_a_block_and_a_mute),
          cmocka_unit_test(a_row_that_does_not_say_is_caught), cmocka_unit_test(each_method_does_as_its_row_says))
