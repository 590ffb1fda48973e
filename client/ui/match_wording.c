#include "client/ui/match_wording.h"

const char *trainer_of(const FightView *view, Party party) {
    const ContenderView *contender = party == PARTY_YOU ? &view->you : &view->foe;
    return contender->trainer ? contender->trainer : contender->name;
}

const char *board_label(Board board) {
    static const char *const labels[BOARD_COUNT] = {
        [BOARD_BATTLE] = "Battles", [BOARD_DUEL] = "Duels", [BOARD_BESTIARY] = "Bestiary"};
    return labels[board];
}

Sentence word_clock(int seconds) {
    return say("%d:%02d", seconds / 60, seconds % 60);
}

Sentence word_wait(const Client *client) {
    return word_clock((int)((client->now_ms - client->ladder.joined_ms) / SECOND_MS));
}

Sentence word_challenge(const Challenger *challenger) {
    const char *kind = challenger->is_rematch ? "rematch" : words_at(&match_kind_words, (int)challenger->kind);
    return say("%s challenges you to a %s%s%s!", challenger->name, challenger->is_private ? "private " : "",
               challenger->is_levelled && !challenger->is_rematch ? "levelled " : "", kind);
}

Sentence word_absence(const ClockReading *reading, const FightView *view) {
    if (reading->is_away[PARTY_YOU] && reading->is_away[PARTY_FOE]) {
        return say("Both dropped: %d s and %d s to return", reading->return_s[PARTY_YOU], reading->return_s[PARTY_FOE]);
    }
    Party party = reading->is_away[PARTY_YOU] ? PARTY_YOU : PARTY_FOE;
    return reading->is_away[party]
               ? say("%s dropped: %d s to return", trainer_of(view, party), reading->return_s[party])
               : say("%s", "");
}

Sentence word_forfeit(const Beat *beat, const FightView *view) {
    bool is_own = beat->happening.side == PARTY_YOU && !beat->is_watched;
    const char *who = is_own ? "You" : trainer_of(view, beat->happening.side);
    switch (view->ending) {
    case ENDING_CLOCK: return say("%s ran out of time.", who);
    case ENDING_ABSENCE: return say("%s did not come back in time.", who);
    case ENDING_VOID: return say("Time has run out for both sides.");
    case ENDING_PLAYED: break;
    }
    return say("%s %s up.", who, is_own ? "give" : "gives");
}

const char *forfeit_warning(const FightView *view) {
    return view->rated ? "It counts as a rated loss." : "It counts as a loss.";
}

Sentence word_stakes(const FightView *view) {
    if (view->unpaid) {
        return say(" Too many wins today: nothing at stake.");
    }
    return view->has_rating_change ? say(" Rating %+d.", view->rating_change) : say("%s", "");
}

Sentence word_watched_title(const FightView *view) {
    return say("%s %s: %s and %s", view->rated ? "Rated" : "Friendly",
               fight_kind_is_in_person(view->kind) ? "duel" : "battle", trainer_of(view, PARTY_YOU),
               trainer_of(view, PARTY_FOE));
}

Sentence word_watched_result(const FightView *view) {
    if (view->result != RESULT_WON && view->result != RESULT_LOST) {
        return say("The fight is void: nobody wins or loses.");
    }
    bool first_won = view->result == RESULT_WON;
    return say("%s beats %s.", trainer_of(view, first_won ? PARTY_YOU : PARTY_FOE),
               trainer_of(view, first_won ? PARTY_FOE : PARTY_YOU));
}
