#include "client/text/watching.h"

#include "client/text/doubles.h"
#include "client/text/fights.h"
#include "proto/view_places.h"

const char *match_label(const MatchView *match) {
    if (match->kind == MATCH_DUEL) {
        return match->rated ? "rated duel" : "duel";
    }
    return match->rated ? "rated battle" : "battle";
}

Sentence word_watched_title(const FightView *view) {
    const char *first = side_name(view, SIDE_YOU);
    const char *second = side_name(view, SIDE_FOE);
    if (view->tournament != 0) {
        return say("Tournament game: %s and %s", first, second);
    }
    if (view->kind == FIGHT_WILD) {
        return say("%s and a wild %s", first, view->foe.name);
    }
    if (view->kind == FIGHT_MONSTER) {
        return say("%s in a hollow", first);
    }
    if (view_is_double(view)) {
        return say(TEXT_WATCHED_DOUBLE_BATTLE, word_team_name(view, SIDE_YOU).text,
                   word_team_name(view, SIDE_FOE).text);
    }
    if (view->expedition) {
        return say("On an expedition: %s and %s", first, second);
    }
    if (fight_kind_is_in_person(view->kind)) {
        return say(view->rated ? "Rated duel: %s and %s" : "Friendly duel: %s and %s", first, second);
    }
    return say(view->rated ? "Rated battle: %s and %s" : "Friendly battle: %s and %s", first, second);
}

static Sentence word_wild_result(const FightView *view) {
    const char *trainer = side_name(view, SIDE_YOU);
    switch (view->result) {
    case RESULT_WON: return say("%s beats the wild %s.", trainer, view->foe.name);
    case RESULT_LOST: return say("The wild %s beats %s.", view->foe.name, trainer);
    case RESULT_CAUGHT: return say("%s caught %s!", trainer, view->foe.name);
    default: return say("%s got away.", view->bolted ? view->foe.name : trainer);
    }
}

Sentence word_watched_result(const FightView *view) {
    if (view->kind == FIGHT_WILD) {
        return word_wild_result(view);
    }
    if (view->kind == FIGHT_MONSTER) {
        return say(view->result == RESULT_WON ? "The hollow falls quiet." : "The dark wins this one.");
    }
    if (view->result != RESULT_WON && view->result != RESULT_LOST) {
        return say(TEXT_FIGHT_IS_VOID);
    }
    bool first_won = view->result == RESULT_WON;
    Side winner = first_won ? SIDE_YOU : SIDE_FOE;
    return say(team_has_two_trainers(view, winner) ? "%s beat %s." : "%s beats %s.", word_team_name(view, winner).text,
               word_team_name(view, first_won ? SIDE_FOE : SIDE_YOU).text);
}
