#include "client/text/contacts.h"

static const char *activity_label(Activity activity) {
    static const char *const labels[] = {[ACTIVITY_OFFLINE] = "offline",
                                         [ACTIVITY_WALKING] = "walking",
                                         [ACTIVITY_QUEUED] = "in the queue",
                                         [ACTIVITY_WATCHING] = "watching",
                                         [ACTIVITY_FIGHTING] = "in a fight"};
    return labels[activity];
}

const char *relation_label(Relation relation) {
    static const char *const labels[] = {
        [RELATION_NONE] = "", [RELATION_FRIEND] = "friend", [RELATION_BLOCKED] = "blocked"};
    return labels[relation];
}

Sentence word_presence(const PresenceView *player) {
    Sentence presence = say("%s", player->blocks_you ? "has blocked you" : activity_label(player->activity));
    add_to_list(&presence, player->place ? player->place : "");
    return presence;
}

const char *relation_outcome(Relation relation) {
    static const char *const outcomes[] = {
        [RELATION_NONE] = "They are no longer among your contacts.",
        [RELATION_FRIEND] = "Added. If they add you too, you each hear when the other comes online.",
        [RELATION_BLOCKED] = "Blocked. They cannot find you, and neither of you can reach the other.",
    };
    return outcomes[relation];
}
