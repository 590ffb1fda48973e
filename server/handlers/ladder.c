#include "server/core/call.h"
#include "server/core/views.h"

void handle_ladder_join(Call *call, const LadderEntry *params, Empty *result) {
    Contestant contestant = {.player = call->player, .wants_privacy = params->is_private};
    if (!call_find_loan(call, params->borrow, &contestant.loan)) {
        return;
    }
    if (contestant.loan && params->kind == MATCH_DUEL) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A duel is fought in person, so there is no party to borrow.");
    } else {
        call->asks_for_fight = true;
        queue_join(call->server, contestant, params->kind);
    }
}

void handle_ladder_leave(Call *call, const Empty *params, Empty *result) {
    if (call->player->seeker) {
        queue_leave(call->server, call->player, QUEUE_LEFT);
    } else {
        call_refuse(call, ERROR_NOT_FOUND, "You are in no queue.");
    }
}

void handle_ladder_stand_in(Call *call, const Empty *params, Empty *result) {
    const Seeker *seeker = call->player->seeker;
    matches_start_stand_in(call->server, seeker->kind, seeker->contestant, call->subject);
}

void handle_ladder_parties(Call *call, const Empty *params, Loans *result) {
    const Content *content = call->server->content;
    LoanView *views = ARENA_ARRAY(&call->server->scratch, LoanView, content->loan_count);
    for (int i = 0; i < content->loan_count; i++) {
        const Loan *loan = &content->loans[i];
        views[i] = (LoanView){loan->key, loan->name, loan->advice, loan->species, PARTY_MAX};
    }
    *result = (Loans){views, content->loan_count};
}

void handle_ladder_leaders(Call *call, const BoardQuery *params, Leaderboard *result) {
    const Findings *findings = call->findings;
    LeaderView *views = ARENA_ARRAY(&call->server->scratch, LeaderView, findings->leader_count);
    for (int i = 0; i < findings->leader_count; i++) {
        const Standings *standings = &findings->leaders[i].standings;
        views[i] = (LeaderView){findings->leaders[i].name, view_standing(&standings->ladders[MATCH_BATTLE]),
                                view_standing(&standings->ladders[MATCH_DUEL]), standings->caught};
    }
    *result = (Leaderboard){views, findings->leader_count};
}
