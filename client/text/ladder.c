#include "client/text/ladder.h"

const char *board_label(Board board) {
    static const char *const labels[BOARD_COUNT] = {
        [BOARD_BATTLE] = "Battles", [BOARD_DUEL] = "Duels", [BOARD_BESTIARY] = "Bestiary"};
    return labels[board];
}

Sentence word_stars(const StandingView *standing) {
    static const char *const stars[] = {"", "*  ", "** ", "***"};
    return standing->stars > 0 ? say("%s %d", stars[standing->stars], standing->score) : say("%s", "");
}

Sentence spell_stars(const StandingView *standing) {
    static const char *const stars[] = {"no stars", "one star", "two stars", "three stars"};
    return standing->stars > 0 ? say("%s and a score of %d", stars[standing->stars], standing->score)
                               : say("%s", stars[0]);
}
