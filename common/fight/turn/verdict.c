#include "common/fight/turn/verdict.h"

DEFINE_WORDS(verdict_words, "open", "first_won", "second_won", "caught", "fled");
DEFINE_WORDS(result_words, "won", "lost", "caught", "fled");

Result verdict_result(Verdict verdict, TeamId team) {
    switch (verdict) {
    case VERDICT_CAUGHT: return RESULT_CAUGHT;
    case VERDICT_FLED: return RESULT_FLED;
    default: return verdict == verdict_for_winner(team) ? RESULT_WON : RESULT_LOST;
    }
}
