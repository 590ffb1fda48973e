#include "client/text/trades.h"

Sentence word_trade_news(TradeState state, bool is_received, const char *partner, const char *given,
                         const char *gained) {
    switch (state) {
    case TRADE_OPEN:
        return say(is_received ? "A trade offer from %s: your %s for their %s."
                               : "Offer sent to %s: your %s for their %s.",
                   partner, given, gained);
    case TRADE_ACCEPTED: return say("Traded with %s: your %s for their %s.", partner, given, gained);
    case TRADE_DECLINED: return say("The trade with %s was declined: your %s for their %s.", partner, given, gained);
    case TRADE_WITHDRAWN: return say("The trade with %s was withdrawn: your %s for their %s.", partner, given, gained);
    case TRADE_LAPSED: break;
    }
    return say("The trade with %s has lapsed: your %s for their %s.", partner, given, gained);
}

ConfirmWords confirm_trade(const char *creature) {
    return (ConfirmWords){say("Give your %s for good?", creature), "Yes, trade"};
}
