#include "client/text/roamers.h"

#include "client/text/world.h"

static const char *manner_label(Manner manner) {
    switch (manner) {
    case MANNER_SHY: return "shy";
    case MANNER_ASLEEP: return "asleep";
    case MANNER_DRAWN: return "drawn to your lantern";
    case MANNER_PROWLING: return "prowling";
    default: return "curious";
    }
}

static const char *rarity_label(const RoamerView *roamer) {
    return roamer->moonlit ? "moonlit" : "rare";
}

static Sentence list_qualities(const RoamerView *roamer) {
    Sentence list = say("level %d", roamer->level);
    add_to_list(&list, manner_label(roamer->manner));
    add_to_list(&list, roamer->rare ? rarity_label(roamer) : "");
    add_to_list(&list, roamer->caught ? "" : "not yet caught");
    return list;
}

Sentence word_roamer(const RoamerView *roamer) {
    return say("%s: %s.", roamer->name, list_qualities(roamer).text);
}

RowWords word_roamer_row(const RoamerView *roamer, Point player, Point at) {
    RowWords words = {say("%s", roamer->name), list_qualities(roamer)};
    int steps = points_apart(player, at);
    add_to_list(&words.advice, steps > 1 ? say("%d steps %s", steps, bearing_between(player, at)).text : "beside you");
    return words;
}

Sentence word_roamer_tag(const RoamerView *roamer) {
    if (roamer->moonlit) {
        return say("* moonlit %s *", roamer->name);
    }
    return say(roamer->rare ? "* %s *" : "%s", roamer->name);
}

Sentence word_rare_sight(const RoamerView *roamer, Point player, Point at) {
    if (points_apart(player, at) <= 1) {
        return say("A %s %s is right beside you!", rarity_label(roamer), roamer->name);
    }
    return say("A %s %s is about, to the %s!", rarity_label(roamer), roamer->name, bearing_between(player, at));
}

Sentence word_plain_rare_sight(const RoamerView *roamer) {
    return say("A %s %s is about! Type approach.", rarity_label(roamer), roamer->name);
}
