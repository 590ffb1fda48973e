#include "client/text/emotes.h"

EmoteWords emote_wording(Emote emote) {
    static const EmoteWords words[EMOTE_COUNT] = {
        [EMOTE_WAVE] = {"o/", "waves"},        [EMOTE_CHEER] = {"\\o/", "cheers"},  [EMOTE_LAUGH] = {":D", "laughs"},
        [EMOTE_THANK] = {"<3", "is grateful"}, [EMOTE_PONDER] = {"..?", "ponders"}, [EMOTE_SIGH] = {":(", "sighs"},
    };
    return words[emote];
}
