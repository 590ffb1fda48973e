#include "client/ui/question_wording.h"

#include "client/ui/match_wording.h"

Caution confirm_forfeit(const FightView *view) {
    return (Caution){view->has_clock ? say("Give up this fight? %s", forfeit_warning(view))
                                     : say("Give up this fight?"),
                     "Yes, forfeit"};
}

Caution confirm_quitting_fight(const FightView *view) {
    return (Caution){say("Quit in mid-fight? %s", forfeit_warning(view)), "Yes, forfeit and quit"};
}

Caution confirm_star_lantern(void) {
    return (Caution){{"Star lanterns are never sold. Throw it?"}, "Yes, throw it"};
}

Caution confirm_release(const char *creature) {
    return (Caution){say("Release %s for good?", creature), "Yes, let it go"};
}

Caution confirm_trade(const char *creature) {
    return (Caution){say("Give your %s for good?", creature), "Yes, trade"};
}

Caution confirm_logging_out(void) {
    return (Caution){{"Log out? You will need your password to come back."}, "Yes, log out"};
}

Sentence word_barter_step(const Barter *barter) {
    if (barter->step == BARTER_THEIRS) {
        return say("Which of %s's do you want?", barter->partner);
    }
    return barter->step == BARTER_YOURS ? say("Which of yours for %s?", barter->wanted.name)
                                        : say("Offer this to %s?", barter->partner);
}

Sentence word_growth(const GrowthOffer *offer, const char *into) {
    return say(offer->has_grown ? "%s has grown into %s!" : "%s is ready to grow into %s.", offer->name, into);
}

Sentence word_party_question(void) {
    return say("Which party? All fight at level %d", LEVELLED_CREATURE_LEVEL);
}

Sentence word_report_question(const char *player) {
    return say("Why do you report %s to the host?", player);
}

Sentence word_rematch_asked(const char *foe) {
    return say("You have asked %s for a rematch, unrated.", foe);
}

Sentence word_first_meeting(const Trust *trust) {
    if (!trust->is_first_meeting) {
        return say("%s", "");
    }
    return say("This is your first visit. The server's key is %s. %s", trust->known.address.fingerprint,
               trust->vouching == VOUCHING_VALID ? "A certificate authority vouches for it."
                                                 : "Check that the host's join address ends with it.");
}

const char *doubt_explanation(KeyMismatch doubt) {
    switch (doubt) {
    case MISMATCH_NOT_AS_ADDRESSED:
        return "The address may be mistyped or out of date, or someone may be posing as the server to learn your "
               "password.";
    case MISMATCH_EXPIRED:
        return "Until the host renews the certificate, nothing shows that this key is still the server's own.";
    case MISMATCH_BOOK_DAMAGED:
        return "Your list of servers may hold a different key for it. Mend that file or delete it; until then nothing "
               "is remembered.";
    default:
        return "The host may have set it up afresh, or someone may be posing as the server to learn your password.";
    }
}
