// A struct for each message of messages.def, and Name_type() for its field table. A message borrows its text and
// lists: from the sender's own memory when it is encoded, and from the decoder's arena when it is decoded.
#pragma once

#include "common/expedition/options.h"
#include "common/fight/fight.h"
#include "common/ladder/team_text.h"
#include "common/model/fighter.h"
#include "common/model/guard_post.h"
#include "common/model/walk.h"
#include "common/story/gazetteer.h"
#include "common/story/guide.h"
#include "common/tournament/bracket.h"
#include "common/trainer/danger.h"
#include "common/trainer/trainer.h"
#include "proto/field.h"

enum {
    PROTOCOL_VERSION = 1,
    OP_BYTES_MAX = 128,
    SERVER_ADDRESS_BYTES_MAX = 290, // a host of 255 bytes in brackets, a port and a fingerprint
    SERVER_LIST_MAX = 16,
    TYPED_BYTES_MAX = 256, // of text as a person typed it, before it is cleaned
    SENTENCE_BYTES_MAX = 3 * LORE_COLUMNS,
    VALUE_MAX = 1000000, // of any number in the rules, so that a client's arithmetic cannot overflow
    PAGE_CREATURES_MAX = 100,
    HABITATS_MAX = 4,
    CHAT_COLUMNS = 200,
    CHAT_SIZE = 601,
    CHAT_TYPED_BYTES_MAX = 1200,
    LISTED_MAX = 100, // players, fights or replays in one reply
    CONTACTS_MAX = 100,
    SAVED_TEAMS_MAX = 12,
    LOCAL_ACCOUNTS_MAX = 8, // of one Unix user
    PRINTOUT_BYTES_MAX = 512 * 1024,
    EVIDENCE_LINES_MAX = 1400, // in a report
    WELCOME_BYTES_MAX = 8192,
    COMPANY_MAX = 4,
    INVITES_MAX = 4, // to a company, that one player has sent or has waiting
    TRADES_SENT_MAX = 8,
    TRADES_RECEIVED_MAX = 24,
    TOURNAMENT_NAME_COLUMNS = 30,
    TOURNAMENTS_LISTED_MAX = 256,
    FILLED_PLACES_MAX = 32, // of a tournament whose empty places the computer takes
    REST_S_MAX = 30,        // before a tournament's game
    REPLAY_FORMAT = 1,
    REPLAY_TURNS_MAX = 400,
    CAST_MAX = TEAM_COUNT * PARTY_MAX,
    DIGEST_MAX = REGIONS_MAX * POST_NEWS_MAX,
    OFFERS_MAX = 2 * SCENE_FIGHTS_MAX, // each of a scene's fights, and the same under a ward
};

typedef enum CloseReason {
    CLOSE_REPLACED,
    CLOSE_STOPPING,
    CLOSE_BAD_FRAME,
    CLOSE_TOO_SLOW,
    CLOSE_SERVER_FULL,
    CLOSE_NOT_LOCAL,
    CLOSE_KICKED,
    CLOSE_BANNED,
    CLOSE_LOGGED_OUT,
    CLOSE_MOVED,
} CloseReason;
extern const Words close_reason_words;

typedef enum NoticeKind { NOTICE_STORAGE_UNAVAILABLE, NOTICE_STORAGE_RESTORED, NOTICE_ANNOUNCEMENT } NoticeKind;
extern const Words notice_words;

typedef enum Registration { REGISTRATION_OPEN, REGISTRATION_INVITE, REGISTRATION_CLOSED } Registration;
extern const Words registration_words;

// A side of a fight, as the receiver sees it.
typedef enum Side { SIDE_YOU, SIDE_FOE } Side;
enum { SIDE_COUNT = SIDE_FOE + 1 };
extern const Words side_words;

// The ideas of battle that a client teaches once. A trainer's are stored as bits in this order, so add only at the end.
typedef enum Lesson {
    LESSON_FUSE,
    LESSON_BOLTING,
    LESSON_FIERCE,
    LESSON_LASTING,
    LESSON_GLOW,
    LESSON_EFFECTS,
    LESSON_TRAITS,
    LESSON_SLIP,
    LESSON_SWITCHING,
    LESSON_PARRYING, // this and the rest are of fights in person
    LESSON_STANCES,
    LESSON_BLOWS,
    LESSON_FLURRIES, // this and the next two are of hollows together
    LESSON_HELPING,
    LESSON_VETERAN,
    LESSON_COUNT
} Lesson;
extern const Words lesson_words;
enum { LESSONS_MAX = 30 };

typedef enum ChallengeState {
    CHALLENGE_OPEN,
    CHALLENGE_ACCEPTED,
    CHALLENGE_DECLINED,
    CHALLENGE_WITHDRAWN,
    CHALLENGE_EXPIRED,
    CHALLENGE_LAPSED, // one of the two left, or began another fight
} ChallengeState;
extern const Words challenge_state_words;

typedef enum QueueState {
    QUEUE_WAITING,
    QUEUE_STAND_IN_OFFERED, // still waiting, and ladder.stand_in is suggested
    QUEUE_PAIRED,
    QUEUE_LEFT, // by choice, or by beginning another fight
} QueueState;
extern const Words queue_state_words;

// Who plays a seat in the simulator. The last two are other names for keen and master.
typedef enum Opponent {
    OPPONENT_PLAYER,
    OPPONENT_RANDOM,
    OPPONENT_WILD,
    OPPONENT_GREEDY,
    OPPONENT_GENTLE,
    OPPONENT_KEEN,
    OPPONENT_MASTER,
    OPPONENT_KEEPER,
    OPPONENT_SEARCH,
} Opponent;
extern const Words opponent_words;

typedef enum Board { BOARD_BATTLE, BOARD_DUEL, BOARD_BESTIARY, BOARD_COUNT } Board;
extern const Words board_words;

typedef enum Channel {
    CHANNEL_MAP,
    CHANNEL_SERVER,
    CHANNEL_PRIVATE,
    CHANNEL_FIGHT,
    CHANNEL_TEAM,
    CHANNEL_COMPANY
} Channel;
extern const Words channel_words;

typedef enum Emote { EMOTE_WAVE, EMOTE_CHEER, EMOTE_LAUGH, EMOTE_THANK, EMOTE_PONDER, EMOTE_SIGH } Emote;
enum { EMOTE_COUNT = EMOTE_SIGH + 1 };
extern const Words emote_words;

typedef enum Activity {
    ACTIVITY_OFFLINE,
    ACTIVITY_WALKING,
    ACTIVITY_QUEUED,
    ACTIVITY_WATCHING,
    ACTIVITY_FIGHTING
} Activity;
extern const Words activity_words;

typedef enum Relation { RELATION_NONE, RELATION_FRIEND, RELATION_BLOCKED } Relation;
extern const Words relation_words;

typedef enum AccountRole { ACCOUNT_PLAYER, ACCOUNT_MODERATOR } AccountRole;
extern const Words account_role_words;

typedef enum CautionKind { CAUTION_WARNING, CAUTION_RENAMED } CautionKind;
extern const Words caution_words;

typedef enum TournamentState { TOURNAMENT_OPEN, TOURNAMENT_RUNNING, TOURNAMENT_FINISHED } TournamentState;
extern const Words tournament_state_words;

// A player's part in a tournament.
typedef enum EntryStatus {
    ENTRY_ENTERED,
    ENTRY_INVITED,
    ENTRY_BEATEN, // in an elimination. It follows from the matches, and is not stored
    ENTRY_WITHDRAWN,
    ENTRY_ABSENT,  // did not come to a game
    ENTRY_DROPPED, // by a moderator
} EntryStatus;
extern const Words entry_status_words;

typedef enum TradeState {
    TRADE_OPEN,
    TRADE_ACCEPTED,
    TRADE_DECLINED,
    TRADE_WITHDRAWN,
    TRADE_LAPSED, // one of the two creatures has gone or grown
} TradeState;
extern const Words trade_state_words;

typedef struct Empty {
    char unused;
} Empty;
const MessageType *Empty_type(void);

typedef const char *Text;

#define BOOL bool
#define INT(lowest, highest) int
#define ID int64_t
#define TENTHS(lowest, highest) int
#define WORD(Enum, words) Enum
#define TEXT(bytes_max) Text
#define MAP(Name) Name
#define TUPLE(Name) Name
#define FLAG_REQUIRED(name)
#define FLAG_OPTIONAL(name)
#define FLAG_FLAGGED(name) bool has_##name;
// NOLINTBEGIN(clang-analyzer-optin.performance.Padding): members are in the order of the wire, where it matters
#define MESSAGE(Name) \
    typedef struct Name Name; \
    const MessageType *Name##_type(void); \
    struct Name {
// NOLINTEND(clang-analyzer-optin.performance.Padding)
#define FIELD(presence, name, type, ...) FLAG_##presence(name) type name;
#define LIST(presence, name, type, ...) \
    const type *name; \
    int name##_count;
#define END_MESSAGE \
    } \
    ;
#include "proto/expand_messages.h"

// Converts between the rules' choices and the wire's. The second fails, naming the field, when one is missing.
// The wire names no seats, so before a choice is played, choice_in_fight (fight_views.h) adds them.
ChoiceView choice_to_view(Choice choice);
bool choice_from_view(const ChoiceView *view, Choice *choice, Problem *problem);
