#include "client/text/challenges.h"

Sentence word_challenge(const ChallengeView *challenge, const FormatView *format) {
    const char *from = challenge->from;
    bool is_private = challenge->is_private;
    if (challenge->rematch) {
        return say(is_private ? "%s challenges you to a private rematch!" : "%s challenges you to a rematch!", from);
    }
    if (format) {
        return say(is_private ? "%s challenges you to a private %s battle!" : "%s challenges you to a %s battle!", from,
                   format->name);
    }
    if (challenge->kind == MATCH_DUEL && challenge->levelled) {
        return say(is_private ? "%s challenges you to a private levelled duel!"
                              : "%s challenges you to a levelled duel!",
                   from);
    }
    if (challenge->kind == MATCH_DUEL) {
        return say(is_private ? "%s challenges you to a private duel!" : "%s challenges you to a duel!", from);
    }
    if (challenge->levelled) {
        return say(is_private ? "%s challenges you to a private levelled battle!"
                              : "%s challenges you to a levelled battle!",
                   from);
    }
    return say(is_private ? "%s challenges you to a private battle!" : "%s challenges you to a battle!", from);
}

Sentence word_format_offer(const FormatView *format) {
    if (format->dealt) {
        return say("%s format: teams are dealt", format->name);
    }
    return format->team > format->party
               ? say("%s format: show %d and pick %d", format->name, format->team, format->party)
               : say("%s format: bring up to %d", format->name, format->team);
}
