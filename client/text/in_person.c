#include "client/text/in_person.h"

static Sentence word_stance_shown(const char *who, const HappeningView *shown) {
    switch (shown->stance) {
    case STANCE_BRACE: return say(shown->advantage ? "%s was braced for it!" : "%s had braced for a special.", who);
    case STANCE_PRESS:
        return say(shown->advantage ? "%s was waiting for that, and presses in!" : "%s had meant to press an attack.",
                   who);
    default: return (Sentence){""};
    }
}

Sentence word_happening_in_person(const char *who, const HappeningView *happening) {
    switch (happening->kind) {
    case HAPPENED_STANCE: return word_stance_shown(who, happening);
    case HAPPENED_PARRY: return say("%s parries it!", who);
    case HAPPENED_DELAY: return say("%s reels, and its blow comes a round later.", who);
    case HAPPENED_DRAW: return say("%s is goaded, and its next blow will be wild.", who);
    case HAPPENED_QUICKEN: return say("%s rears up, and its pace quickens!", who);
    case HAPPENED_FLEE: return say("%s flees into the dark.", who);
    case HAPPENED_RETREAT:
        return say("You come round at the hollow's door, with all that you had earned. Try again, or take a ward.");
    default: return (Sentence){""};
    }
}
