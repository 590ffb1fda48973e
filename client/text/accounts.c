#include "client/text/accounts.h"

ConfirmWords confirm_logging_out(void) {
    return (ConfirmWords){{"Log out? You will need your password to come back."}, "Yes, log out"};
}

const char *invitation_refusal(InvitationKind sent) {
    static const char *const refusals[] = {
        [INVITATION_NONE] = TEXT_NOTICE_OF_INVITATION,
        [INVITATION_CODE] =
            "That invitation code is wrong, used up or out of date. Ask the host for the whole join address.",
        [INVITATION_SECRET] = ("That join address is out of date. " TEXT_ADVICE_ON_INVITATION),
    };
    return refusals[sent];
}

Sentence word_first_meeting(const Trust *trust) {
    if (!trust->is_first_meeting) {
        return say("%s", "");
    }
    return say("This is your first visit. The server's key is %s. %s", trust->known.address.fingerprint,
               trust->ca_verdict == CA_VERDICT_VALID ? "A certificate authority vouches for it."
                                                     : "Check that the host's join address ends with it.");
}

const char *key_mismatch_explanation(KeyMismatch mismatch) {
    switch (mismatch) {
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
