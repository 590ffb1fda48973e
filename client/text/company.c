#include "client/text/company.h"

Sentence word_whereabouts(const MemberView *member) {
    if (member->activity == ACTIVITY_OFFLINE || !member->place) {
        return say(TEXT_MEMBER_AWAY);
    }
    return say(member->activity == ACTIVITY_FIGHTING ? TEXT_MEMBER_FIGHTS_IN : TEXT_MEMBER_IS_IN, member->place);
}

Sentence word_gathering(bool is_plain, const GatheringView *view, bool must_answer, int seconds) {
    if (must_answer && is_plain) {
        return say("%s asks you to fight %s together. %s. Answer within %d seconds.", view->from, view->host,
                   view->fight, seconds);
    }
    if (must_answer) {
        return say(view->as_guest ? "Help %s, as a guest? %d s left." : "Fight beside %s? %d s left.", view->from,
                   seconds);
    }
    Sentence names = {""};
    for (int i = 0; i < view->awaited_count; i++) {
        add_to_list(&names, view->awaited[i]);
    }
    if (is_plain) {
        return say("Waiting up to %d seconds for %s.", seconds, names.text);
    }
    return view->awaited_count == 1 ? say("Waiting for %s, %d s left.", names.text, seconds)
                                    : say("Waiting for %d members, %d s left.", view->awaited_count, seconds);
}
