// What surrounds a fight between players: its clocks, its watchers, what is said there, and its replay.
#include "client/bot/conform/checks.h"
#include "client/bot/conform/pairs.h"

static const ChallengeOffer IN_PUBLIC = {.levelled = true};
static const ChallengeOffer IN_PRIVATE = {.levelled = true, .is_private = true};

static const FightView *view_of(Probe *player) {
    return CALL(player, battle_get, {0});
}

// Returns Ana's view afterwards.
static const FightView *play_a_round(Pair pair) {
    player_act(pair.bo, view_of(pair.bo), ACTION_ATTACK);
    return player_act(pair.ana, view_of(pair.ana), ACTION_ATTACK);
}

static const MatchView *find_match(const Matches *matches, int64_t id) {
    for (int i = 0; i < matches->fights_count; i++) {
        if (matches->fights[i].id == id) {
            return &matches->fights[i];
        }
    }
    return NULL;
}

static void a_prompt_choice_costs_nothing_from_the_bank(Exam *exam) {
    int64_t began_ms = socket_now_ms();
    Pair pair = pair_begin(exam, IN_PRIVATE);
    const FightView *before = view_of(pair.ana);
    EXPECT(exam, before->has_clock && before->clock.turn_ms > 0, "A fight between players has no clock.");
    expect_number(exam, "At the start, the other side's bank", before->clock.foe_bank_ms, before->clock.bank_ms);
    const FightView *after = play_a_round(pair);
    if (socket_now_ms() - began_ms >= before->clock.turn_ms) {
        exam_stop(exam, OUTCOME_SKIPPED, "the round took longer than a turn's allowance");
    }
    expect_number(exam, "After a prompt choice, the bank", after->clock.bank_ms, before->clock.bank_ms);
}

static void a_player_who_drops_has_time_to_return(Exam *exam) {
    Pair pair = pair_begin(exam, IN_PRIVATE);
    int64_t id = view_of(pair.ana)->id;
    pair.ana->heard_count = 0;
    socket_close(&pair.bo->socket);
    const ClockState *away = &probe_await_event(pair.ana, EVENT_battle_clock)->battle_clock;
    EXPECT(exam, away->id == id && away->has_foe_away_ms && away->foe_away_ms > 0,
           "battle.clock does not say how long the other side has to return.");
    const FightView *resumed = player_await_update(player_account(exam, BO));
    EXPECT(exam, resumed->id == id && resumed->choices_count > 0, "The fight did not wait for the one who dropped.");
    EXPECT(exam, !probe_await_event(pair.ana, EVENT_battle_clock)->battle_clock.has_foe_away_ms,
           "battle.clock calls the other side away after its return.");
}

DEFINE_TOPIC(clocks, CHECK(a_prompt_choice_costs_nothing_from_the_bank), CHECK(a_player_who_drops_has_time_to_return));

static Probe *watcher_of(Pair pair) {
    Probe *cy = player_trainer(pair.ana->exam, CY);
    CALL(cy, watch_join, {view_of(pair.ana)->id});
    return cy;
}

static void a_watcher_sees_each_turn_and_no_choice(Exam *exam) {
    Pair pair = pair_begin(exam, IN_PUBLIC);
    Probe *cy = watcher_of(pair);
    const FightView *hers = play_a_round(pair);
    const FightView *seen = &probe_await_event(cy, EVENT_watch_update)->watch_update;
    expect_number(exam, "The watcher's turn", seen->turn, hers->turn);
    expect_number(exam, "The challenger's HP as the watcher sees it", seen->you.hp, hers->you.hp);
    EXPECT(exam, seen->choices_count == 0 && seen->team_count == 0, "A watcher was sent a player's choices or team.");
}

static void a_private_fight_cannot_be_watched(Exam *exam) {
    Pair pair = pair_begin(exam, IN_PRIVATE);
    Probe *cy = player_trainer(exam, CY);
    int64_t id = view_of(pair.ana)->id;
    REFUSED(NOT_FOUND, cy, watch_join, {id});
    EXPECT(exam, !find_match(CALL(cy, watch_list, {0}), id), "watch.list has a private fight.");
}

static void a_line_in_a_fight_reaches_the_foe_and_the_watchers(Exam *exam) {
    Pair pair = pair_begin(exam, IN_PUBLIC);
    Probe *cy = watcher_of(pair);
    CALL(pair.ana, chat_say, {.text = "Good luck.", .channel = CHANNEL_FIGHT});
    EXPECT(exam, player_take_line_from(pair.bo, pair.ana->name), "The foe did not hear it.");
    EXPECT(exam, player_take_line_from(cy, pair.ana->name), "The watcher did not hear it.");
    CALL(cy, watch_leave, {0});
    CALL(pair.bo, chat_say, {.text = "And you.", .channel = CHANNEL_FIGHT});
    EXPECT(exam, !player_take_line_from(cy, pair.bo->name), "One who had stopped watching heard it.");
}

DEFINE_TOPIC(watching, CHECK(a_watcher_sees_each_turn_and_no_choice), CHECK(a_private_fight_cannot_be_watched),
             CHECK(a_line_in_a_fight_reaches_the_foe_and_the_watchers));

// Returns Ana's view after the round, before Bo gives up.
static const FightView *play_a_short_fight(Pair pair) {
    const FightView *round = play_a_round(pair);
    CALL(pair.bo, battle_forfeit, {round->id});
    return round;
}

static void a_replay_has_every_turn_and_the_result(Exam *exam) {
    Pair pair = pair_begin(exam, IN_PUBLIC);
    const FightView *round = play_a_short_fight(pair);
    Probe *cy = player_trainer(exam, CY);
    EXPECT(exam, find_match(CALL(cy, replay_list, {.name = pair.ana->name}), round->id),
           "replay.list lacks the fight.");
    const Replay *replay = CALL(cy, replay_get, {round->id});
    expect_number(exam, "The count of turns", replay->turns_count, 3);
    expect_number(exam, "After the round, the challenger's HP", replay->turns[1].you.hp, round->you.hp);
    EXPECT(exam, replay->match.has_result && replay->match.result == RESULT_WON && replay->turns[2].has_result,
           "The replay does not end with the challenger's win.");
}

static void a_private_replay_is_for_its_players_alone(Exam *exam) {
    Pair pair = pair_begin(exam, IN_PRIVATE);
    int64_t id = play_a_short_fight(pair)->id;
    Probe *cy = player_trainer(exam, CY);
    CALL(pair.bo, replay_get, {id});
    REFUSED(NOT_FOUND, cy, replay_get, {id});
    EXPECT(exam, !find_match(CALL(cy, replay_list, {.name = pair.ana->name}), id),
           "replay.list has another's private fight.");
}

DEFINE_TOPIC(replays, CHECK(a_replay_has_every_turn_and_the_result), CHECK(a_private_replay_is_for_its_players_alone));
