#include "client/text/guards.h"

static Sentence word_duration(int64_t seconds) {
    long long minutes = seconds / 60;
    long long hours = minutes / 60;
    long long days = hours / 24;
    if (days > 0) {
        return say(days == 1 ? "%lld day" : "%lld days", days);
    }
    if (hours > 0) {
        return say(hours == 1 ? "%lld hour" : "%lld hours", hours);
    }
    return minutes > 0 ? say(minutes == 1 ? "%lld minute" : "%lld minutes", minutes) : say("a moment");
}

Sentence word_guard(const RegionView *region, const char *own_name) {
    Sentence held = word_duration(region->guard_held_s);
    if (!region->guard) {
        return say("Nobody guards this beacon.");
    }
    return text_equal(region->guard, own_name)
               ? say("Your guard has stood here for %s.", held.text)
               : say("Guarded by %s for %s, up to level %d.", region->guard, held.text, region->guard_level);
}

Sentence word_guard_record(const RegionView *region) {
    return region->record_holder
               ? say("Held longest by %s: %s.", region->record_holder, word_duration(region->record_s).text)
               : say("%s", "");
}

Sentence word_guard_news(const NewsView *news) {
    Sentence held = word_duration(news->held_s);
    switch (news->kind) {
    case GUARD_HELD: return say("%s: your guard saw off %s.", news->region, news->challenger);
    case GUARD_BEATEN: return say("%s: %s beat your guard after %s.", news->region, news->challenger, held.text);
    case GUARD_RETIRED: break;
    }
    return say("%s: your guard retired after %s.", news->region, held.text);
}
