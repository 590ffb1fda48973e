#include "client/text/ladder.h"

const char *board_label(Board board) {
    static const char *const labels[BOARD_COUNT] = {
        [BOARD_BATTLE] = "Battles", [BOARD_DUEL] = "Duels", [BOARD_BESTIARY] = "Bestiary"};
    return labels[board];
}
