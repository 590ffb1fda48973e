#include "client/bot/ladder/regular.h"

#include "client/model/fights/challenges.h"
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/ladder/ladder.h"
#include "client/text/bots.h"
#include "common/base/text.h"

static const char *draw_loan(Regular *regular, MatchKind kind) {
    const Loans *loans = &client_ladder(regular->client)->loans;
    return kind == MATCH_BATTLE && loans->parties_count > 0
               ? loans->parties[rng_between(&regular->chores.rng, 0, loans->parties_count - 1)].key
               : NULL;
}

static void fight(Regular *regular) {
    Client *client = regular->client;
    const FightView *view = &client_fight(client)->view;
    fight_hurry(client);
    if (fight_phase(client) == PHASE_CHOOSING) {
        const ChoiceView *choice = strength_choose(regular->strength, client, &regular->chores.rng);
        if (choice) {
            fight_make_choice(client, *choice);
        }
    } else if (fight_phase(client) == PHASE_OVER) {
        regular->has_report = view->kind != FIGHT_RIVAL; // which opens every new game
        regular->report = (FightReport){.result = view->result, .kind = view->kind, .is_rated = view->rated};
        text_sanitize(regular->report.foe, NAME_SIZE, view->foe.trainer ? view->foe.trainer : view->foe.name);
        fight_leave(client);
    }
}

// Its own creature and trainer never grow, so it would be no match for anyone without levelling.
static bool suits(const Challenger *challenge) {
    return challenge->is_levelled && challenge->partner[0] == '\0';
}

// One that is still open after being accepted was refused by the server, as when the party breaks its format.
static void answer(Regular *regular, const Challenger *challenge) {
    Client *client = regular->client;
    ChallengeAnswer reply = {.from = challenge->name, .id = challenge->id};
    if (suits(challenge) && challenge->id != regular->answered_id) {
        regular->answered_id = challenge->id;
        reply.borrow = challenge->is_rematch ? NULL : draw_loan(regular, challenge->kind);
        calls_make(client, REQUEST(challenge_accept, reply), NULL, 0);
    } else if (challenge->id != regular->refused_id) {
        regular->refused_id = challenge->id;
        calls_make(client, REQUEST(chat_say, {.text = TEXT_BOTS_TERMS, .to = challenge->name}), NULL, 0);
        calls_make(client, REQUEST(challenge_decline, reply), NULL, 0);
    }
}

static bool is_at_home(const Client *client) {
    return flow_stage(client) == STAGE_WORLD || flow_stage(client) == STAGE_VERSUS;
}

bool regular_is_free(const Regular *regular) {
    const Link *link = &regular->client->link;
    return link->state == LINK_READY && link->calls.count == 0 && is_at_home(regular->client);
}

bool regular_act(Regular *regular) {
    Client *client = regular->client;
    if (flow_stage(client) == STAGE_FIGHT) {
        fight(regular);
    } else if (!is_at_home(client)) {
        return story_bot_act(&regular->chores, client) != BOT_STUCK;
    } else if (regular_is_free(regular) && client_challenges(client)->received_count > 0) {
        answer(regular, &client_challenges(client)->received[0]);
    }
    return true;
}

void regular_queue(Regular *regular, MatchKind kind, const char *pool) {
    calls_make(regular->client, REQUEST(ladder_join, {.kind = kind, .borrow = draw_loan(regular, kind), .pool = pool}),
               NULL, 0);
}
