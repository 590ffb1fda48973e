// The other ways to play: double battles, companies, tournaments and expeditions.
#include "client/bot/conform/checks.h"
#include "client/bot/conform/pairs.h"

static const char *a_loan(Probe *player) {
    const Loans *loans = CALL(player, ladder_parties, {0});
    if (loans->parties_count == 0) {
        exam_stop(player->exam, OUTCOME_SKIPPED, "the server lends no party");
    }
    return loans->parties[0].key;
}

// Returns the view after both of the player's creatures have been told to attack.
static const FightView *command_both(Probe *player) {
    const FightView *first = CALL(player, battle_get, {0});
    const FightView *second = player_act(player, first, ACTION_ATTACK);
    EXPECT(player->exam, second->turn == first->turn && second->choices_count > 0,
           "After one creature's choice, the other was not asked.");
    EXPECT(player->exam, second->choices[0].actor != first->choices[0].actor, "One creature was asked twice.");
    return player_act(player, second, ACTION_ATTACK);
}

static void each_of_two_creatures_is_asked_in_turn(Exam *exam) {
    const char *loan = a_loan(player_trainer(exam, ANA));
    Pair pair =
        pair_begin(exam, (ChallengeOffer){.levelled = true, .is_private = true, .borrow = loan, .is_double = true});
    const FightView *start = CALL(pair.ana, battle_get, {0});
    EXPECT(exam, start->allies_count == 1 && start->other_foes_count == 1, "The view lacks an ally or a second foe.");
    expect_number(exam, "With both choices made, the count of choices", command_both(pair.ana)->choices_count, 0);
    expect_number(exam, "With all four made, the turn", command_both(pair.bo)->turn, start->turn + 1);
}

DEFINE_TOPIC(doubles, CHECK(each_of_two_creatures_is_asked_in_turn));

// Whatever an earlier check left, both are then in no company and on no expedition.
static Pair pair_afresh(Exam *exam) {
    Pair pair = pair_up(exam);
    Probe *const both[] = {pair.ana, pair.bo};
    for (int i = 0; i < COUNT_OF(both); i++) {
        probe_ask(both[i], REQUEST(expedition_leave, {0}), NULL);
        probe_ask(both[i], REQUEST(company_leave, {0}), NULL);
    }
    return pair;
}

static Pair found_company(Exam *exam) {
    Pair pair = pair_afresh(exam);
    CALL(pair.ana, company_invite, {pair.bo->name});
    CALL(pair.bo, company_accept, {pair.ana->name});
    return pair;
}

// Members share a battle with a trainer once the party has two creatures. So it makes for a wild one first.
static RunOptionView next_option(const ExpeditionView *run) {
    for (const RunOptionView *option = run->options; option < run->options + run->options_count; option++) {
        for (const StopView *stop = run->stops; stop < run->stops + run->stops_count; stop++) {
            if (option->action == RUN_ACTION_GO && stop->stage == run->stage + 1 && stop->lane == option->index &&
                stop->kind == (run->party_count < 2 ? STOP_WILD : STOP_TRAINER)) {
                return *option;
            }
        }
    }
    return run->options[0];
}

// Returns the run once it has no options: during a fight, or at its end.
static const ExpeditionView *go_on(Probe *player) {
    enum { OPTIONS_TAKEN_MAX = 40 };
    const ExpeditionView *run = CALL(player, expedition_get, {0});
    for (int taken = 0; run->options_count > 0; taken++) {
        EXPECT(player->exam, taken < OPTIONS_TAKEN_MAX, "No fight came in %d options.", taken);
        run = CALL(player, expedition_choose, {next_option(run)});
    }
    return run;
}

static const FightView *go_to_a_fight(Probe *player) {
    go_on(player);
    return CALL(player, battle_get, {0});
}

// Throws the surest lantern, if the player is the one who has met a wild creature, and leaves what remains of the
// fight.
static void try_a_catch(Probe *player) {
    const Response *reply = probe_ask(player, REQUEST(battle_get, {0}), NULL);
    const FightView *fight = &reply->result.battle_get;
    const ChoiceView *surest = NULL;
    for (int i = 0; !reply->is_refused && i < fight->choices_count; i++) {
        surest = fight->choices[i].odds > (surest ? surest->odds : 0) ? &fight->choices[i] : surest;
    }
    if (surest) {
        player_choose(player, fight, surest);
    }
    player_leave_fight(player);
}

static void go_to_a_shared_fight(Pair pair) {
    for (int fights = 0; fights < LAP_STAGES; fights++) {
        const ExpeditionView *run = go_on(pair.ana);
        if (run->wayfarers_count == 2 && run->wayfarers[0].fighting && run->wayfarers[1].fighting) {
            return;
        }
        if (run->has_result) {
            exam_stop(pair.ana->exam, OUTCOME_SKIPPED, "the expedition ended before a fight that can be shared");
        }
        try_a_catch(pair.ana);
        try_a_catch(pair.bo);
    }
    exam_stop(pair.ana->exam, OUTCOME_FAILED, "No fight of the expedition was shared.");
}

static void only_the_invited_join_and_anyone_may_leave(Exam *exam) {
    Pair pair = found_company(exam);
    REFUSED(NOT_FOUND, player_trainer(exam, CY), company_accept, {pair.ana->name});
    const CompanyView *company = CALL(pair.bo, company_get, {0});
    expect_number(exam, "The count of members", company->members_count, 2);
    expect_text(exam, "The first member", company->members[0].name, pair.ana->name);
    CALL(pair.bo, company_leave, {0});
    expect_number(exam, "After leaving, the count of members", CALL(pair.bo, company_get, {0})->members_count, 0);
}

static void its_channel_reaches_its_members_alone(Exam *exam) {
    Pair pair = found_company(exam);
    Probe *cy = player_trainer(exam, CY);
    CALL(pair.ana, chat_say, {.text = "This way.", .channel = CHANNEL_COMPANY});
    EXPECT(exam, player_take_line_from(pair.bo, pair.ana->name), "A member did not hear it.");
    EXPECT(exam, !player_take_line_from(cy, pair.ana->name), "A stranger heard it.");
}

static void members_share_a_fight_and_each_has_choices(Exam *exam) {
    Pair pair = found_company(exam);
    CALL(pair.ana, expedition_start, {.seed = "conform", .together = true});
    CALL(pair.bo, expedition_start, {.together = true});
    go_to_a_shared_fight(pair);
    const FightView *hers = CALL(pair.ana, battle_get, {0});
    const FightView *his = CALL(pair.bo, battle_get, {0});
    expect_number(exam, "The other member's fight", his->id, hers->id);
    EXPECT(exam, hers->choices_count > 0 && his->choices_count > 0, "A member has no choices.");
}

DEFINE_TOPIC(companies, CHECK(only_the_invited_join_and_anyone_may_leave), CHECK(its_channel_reaches_its_members_alone),
             CHECK(members_share_a_fight_and_each_has_choices));

// It is by invitation, so no real player sees it.
static void a_match_starts_by_itself_and_its_winner_wins(Exam *exam) {
    Pair pair = pair_afresh(exam);
    const char *loan = a_loan(pair.ana);
    TournamentRef cup = *CALL(pair.ana, tournament_create, {"A check", SYSTEM_ELIMINATION, .by_invitation = true});
    CALL(pair.ana, tournament_invite, {cup.id, pair.bo->name});
    CALL(pair.ana, tournament_join, {cup.id, .borrow = loan});
    CALL(pair.bo, tournament_join, {cup.id, .borrow = loan});
    REFUSED(NOT_FOUND, player_trainer(exam, CY), tournament_join, {cup.id, .borrow = loan});
    REFUSED(NOT_ALLOWED, pair.bo, tournament_start, cup);
    pair.bo->heard_count = 0;
    CALL(pair.ana, tournament_start, cup);
    const FightView *game = player_await_update(pair.bo);
    CALL(pair.bo, battle_forfeit, {game->id});
    expect_number(exam, "The game's tournament", game->tournament, cup.id);
    const TournamentView *end = CALL(pair.ana, tournament_get, {.id = cup.id});
    expect_text(exam, "The state", tournament_state_words.list[end->state], "finished");
    expect_text(exam, "The winner", end->winner ? end->winner : "", pair.ana->name);
    expect_number(exam, "The count of standings", end->standings_count, 2);
    EXPECT(exam, end->standings[0].wins == 1 && end->standings[1].losses == 1, "The standings lack the result.");
}

DEFINE_TOPIC(tournaments, CHECK(a_match_starts_by_itself_and_its_winner_wins));

// A run with a seed is not scored, so the day's board stays as it is.
static void one_seed_gives_everyone_the_same_first_fight(Exam *exam) {
    Pair pair = pair_afresh(exam);
    CALL(pair.ana, expedition_start, {.seed = "conform"});
    CALL(pair.bo, expedition_start, {.seed = "conform"});
    const FightView *hers = go_to_a_fight(pair.ana);
    const FightView *his = go_to_a_fight(pair.bo);
    EXPECT(exam, hers->expedition, "The fight is not marked as an expedition's.");
    expect_text(exam, "The second player's creature", his->you.name, hers->you.name);
    expect_text(exam, "The second player's foe", his->foe.name, hers->foe.name);
}

static void an_option_is_taken_once_and_leaving_ends_the_run(Exam *exam) {
    Probe *ana = pair_afresh(exam).ana;
    const ExpeditionView *run = CALL(ana, expedition_start, {.seed = "conform"});
    EXPECT(exam, run->options_count > 0 && !run->has_result && !run->scored,
           "A new run from a seed must have options, and no result or score on the boards.");
    CALL(ana, expedition_choose, {run->options[0]});
    REFUSED(STALE_TURN, ana, expedition_choose, {run->options[0]});
    const ExpeditionView *end = CALL(ana, expedition_leave, {0});
    EXPECT(exam, end->has_result && end->options_count == 0,
           "A run that was left has no result, or still has options.");
}

DEFINE_TOPIC(expeditions, CHECK(one_seed_gives_everyone_the_same_first_fight),
             CHECK(an_option_is_taken_once_and_leaving_ends_the_run));
