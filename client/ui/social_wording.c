#include "client/ui/social_wording.h"

#include <time.h>

const char *line_label(LineKind kind) {
    static const char *const labels[] = {[LINE_NOTE] = "•",
                                         [LINE_MAP] = "map",
                                         [LINE_SERVER] = "all",
                                         [LINE_PRIVATE_FROM] = "from",
                                         [LINE_PRIVATE_TO] = "to"};
    return labels[kind];
}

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
    Sentence sentence;
    text_copy(sentence.text, sizeof sentence.text, activity_label(player->activity));
    if (player->place) {
        text_append(sentence.text, sizeof sentence.text, ", %s", player->place);
    }
    return sentence;
}

Sentence word_audience(const Chat *chat) {
    static const char *const groups[] = {
        [CHANNEL_MAP] = "To this map", [CHANNEL_SERVER] = "To everyone", [CHANNEL_PRIVATE] = "Only to "};
    Sentence sentence;
    text_format(sentence.text, sizeof sentence.text, "%s%s", groups[chat->channel],
                chat->channel == CHANNEL_PRIVATE ? chat->partner : "");
    return sentence;
}

Sentence word_date(int64_t unix_s) {
    Sentence sentence;
    time_t moment = (time_t)unix_s;
    struct tm parts;
    if (!localtime_r(&moment, &parts) || strftime(sentence.text, sizeof sentence.text, "%Y-%m-%d", &parts) == 0) {
        return (Sentence){"some day"};
    }
    return sentence;
}
