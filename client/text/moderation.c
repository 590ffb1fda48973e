#include "client/text/moderation.h"

#include <time.h>

Sentence word_caution_title(const CautionView *caution) {
    return say(caution->kind == CAUTION_WARNING ? "A moderator warned you on %s" : "You were renamed on %s",
               word_date(caution->at_s).text);
}

Sentence word_caution(const CautionView *caution) {
    if (caution->kind == CAUTION_WARNING) {
        return say("%s", caution->detail);
    }
    return say("Your name was %s, and is now %s. Log in by the new name from now on. Your password and all that you "
               "own are as they were.",
               caution->detail, caution->name);
}

const char *word_penalties(const Profile *profile) {
    if (profile->banned) {
        return profile->muted ? "Banned and muted." : "Banned.";
    }
    return profile->muted ? "Muted." : "";
}

Sentence word_report_count(const ReportList *list, bool are_closed) {
    if (list->more) {
        return say(are_closed ? "The newest %d closed reports" : "The newest %d open reports", list->reports_count);
    }
    return say(are_closed ? "Closed reports: %d" : "Open reports: %d", list->reports_count);
}

Sentence word_closing(const ReportSummary *report) {
    if (!report->closed_by) {
        return (Sentence){""};
    }
    return report->outcome ? say("Closed by %s: %s", report->closed_by, report->outcome)
                           : say("Closed by %s.", report->closed_by);
}

Sentence word_evidence_count(int shown, int total) {
    if (total == 0) {
        return say("They had said nothing lately.");
    }
    return shown == total ? say("Lines that they said: %d.", total) : say("Lines that match: %d of %d.", shown, total);
}

Sentence word_time_of_day(long long unix_s) {
    Sentence sentence;
    time_t moment = (time_t)unix_s;
    struct tm parts;
    if (unix_s == 0 || !localtime_r(&moment, &parts) ||
        strftime(sentence.text, sizeof sentence.text, "%H:%M", &parts) == 0) {
        return (Sentence){"--:--"};
    }
    return sentence;
}
