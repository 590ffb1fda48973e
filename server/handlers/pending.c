#include "server/core/call.h"

void handle_challenge_rematch(Call *call, const Empty *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_ladder_join(Call *call, const LadderEntry *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_ladder_leave(Call *call, const Empty *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_ladder_stand_in(Call *call, const Empty *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_ladder_parties(Call *call, const Empty *params, Loans *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_ladder_leaders(Call *call, const BoardQuery *params, Leaderboard *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_watch_list(Call *call, const Empty *params, Matches *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_watch_join(Call *call, const FightRef *params, FightView *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_watch_leave(Call *call, const Empty *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_replay_list(Call *call, const Whose *params, Matches *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_replay_get(Call *call, const FightRef *params, Replay *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_player_online(Call *call, const OnlineQuery *params, People *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_player_contacts(Call *call, const Empty *params, People *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_player_profile(Call *call, const Whose *params, Profile *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_player_relate(Call *call, const Relating *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_player_report(Call *call, const Complaint *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_chat_say(Call *call, const Saying *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_trade_offer(Call *call, const TradeOffer *params, TradeRef *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_trade_list(Call *call, const Empty *params, Trades *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_trade_accept(Call *call, const TradeRef *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_trade_decline(Call *call, const TradeRef *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_trade_withdraw(Call *call, const TradeRef *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
