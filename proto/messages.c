#include "proto/messages.h"

DEFINE_WORDS(close_reason_words, "replaced", "stopping", "bad_frame", "too_slow", "server_full", "not_local", "kicked",
             "banned", "logged_out", "moved");
DEFINE_WORDS(notice_words, "storage_unavailable", "storage_restored", "announcement");
DEFINE_WORDS(lesson_words, "fuse", "bolting", "fierce", "lasting", "glow", "effects", "traits", "slip", "switching",
             "parrying", "stances", "blows", "flurries", "helping", "veteran");
DEFINE_WORDS(registration_words, "open", "invite", "closed");
DEFINE_WORDS(side_words, "you", "foe");
DEFINE_WORDS(challenge_state_words, "open", "accepted", "declined", "withdrawn", "expired", "lapsed");
DEFINE_WORDS(queue_state_words, "waiting", "stand_in_offered", "paired", "left");
DEFINE_WORDS(opponent_words, "player", "random", "wild", "greedy", "gentle", "keen", "master", "keeper", "search");
DEFINE_WORDS(board_words, "battle", "duel", "bestiary");
DEFINE_WORDS(channel_words, "map", "server", "private", "fight", "team", "company");
DEFINE_WORDS(emote_words, "wave", "cheer", "laugh", "thank", "ponder", "sigh");
DEFINE_WORDS(activity_words, "offline", "walking", "queued", "watching", "fighting");
DEFINE_WORDS(relation_words, "none", "friend", "blocked");
DEFINE_WORDS(account_role_words, "player", "moderator");
DEFINE_WORDS(caution_words, "warning", "renamed");
DEFINE_WORDS(tournament_state_words, "open", "running", "finished");
DEFINE_WORDS(entry_status_words, "entered", "invited", "beaten", "withdrawn", "absent", "dropped");
DEFINE_WORDS(trade_state_words, "open", "accepted", "declined", "withdrawn", "lapsed");

_Static_assert(sizeof(CloseReason) == sizeof(int), "the codec reads and writes enums as ints");

const MessageType *Empty_type(void) {
    static const MessageType type = {.name = "Empty", .size = sizeof(Empty)};
    return &type;
}

#define BOOL HOLDS_BOOL
#define INT(lowest, highest) HOLDS_INT(lowest, highest)
#define ID HOLDS_LONG
#define TENTHS(lowest, highest) HOLDS_TENTHS(lowest, highest)
#define WORD(Enum, words) HOLDS_WORD(words)
#define TEXT(bytes_max) HOLDS_TEXT(bytes_max)
#define MAP(Name) HOLDS_MESSAGE(Name)
#define TUPLE(Name) HOLDS_TUPLE(Name)
#define FLAG_REQUIRED(key) .presence = PRESENCE_REQUIRED
#define FLAG_OPTIONAL(key) .presence = PRESENCE_OPTIONAL
#define FLAG_FLAGGED(key) .presence = PRESENCE_FLAGGED, .flag_offset = offsetof(Self, has_##key)
#define MESSAGE(Name) FIELD_TABLE(Name)
#define FIELD(how, key, type, ...) \
    {NAMED(key), FLAG_##how(key), type, .offset = offsetof(Self, key), .size = MEMBER_SIZE(key), .about = __VA_ARGS__},
#define LIST(how, key, type, most, ...) \
    {NAMED(key), \
     FLAG_##how(key), \
     type, \
     .shape = SHAPE_LIST, \
     .offset = offsetof(Self, key), \
     .size = MEMBER_SIZE(key[0]), \
     .count_offset = offsetof(Self, key##_count), \
     .count_max = (most), \
     .about = __VA_ARGS__},
#define END_MESSAGE END_FIELD_TABLE
#include "proto/expand_messages.h"

ChoiceView choice_to_view(Choice choice) {
    return (ChoiceView){
        .action = choice.action,
        .has_item = choice.action == ACTION_ITEM,
        .item = choice.item,
        .has_slot = action_names_reserve(choice.action) || choice.is_aimed,
        .slot = choice.target.slot,
        .has_lantern = choice.action == ACTION_LANTERN,
        .lantern = choice.lantern,
        .odds = choice.odds,
        .stance = choice.stance,
        .actor = choice.actor_place,
        .target = choice.target_place,
    };
}

bool choice_from_view(const ChoiceView *view, Choice *choice, Problem *problem) {
    *choice = (Choice){.action = view->action,
                       .stance = view->stance,
                       .actor_place = view->actor,
                       .target_place = view->target,
                       .item = view->item,
                       .target.slot = view->slot,
                       .lantern = view->lantern,
                       .odds = view->odds};
    if (view->slot >= PARTY_MAX && view->action != ACTION_PICK) {
        return FAIL(problem, "'choice.slot' must be from 0 to %d, except with pick.", PARTY_MAX - 1);
    }
    choice->is_aimed = view->has_slot && !action_names_reserve(view->action);
    const char *missing = view->action == ACTION_ITEM && !view->has_item          ? "item"
                          : action_names_reserve(view->action) && !view->has_slot ? "slot"
                          : view->action == ACTION_LANTERN && !view->has_lantern  ? "lantern"
                                                                                  : NULL;
    return !missing || FAIL(problem, "'choice.%s' is missing.", missing);
}
