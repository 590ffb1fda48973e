// Chat.
#pragma once

#define TEXT_LINE_MAP "map"
#define TEXT_LINE_SERVER "all"
#define TEXT_LINE_FIGHT "here"
#define TEXT_LINE_TEAM "team"
#define TEXT_LINE_COMPANY "ours"
#define TEXT_LINE_FROM "from"
#define TEXT_LINE_TO "to"
#define TEXT_PRIVATE_MESSAGE_WAITS "A private message from %s is waiting in chat."
#define TEXT_YOU_WROTE "You wrote: %s"
#define TEXT_YOUR_LINE_WAS_NOT_SENT "%s Your line was not sent."
#define TEXT_LINE_MAY_BE_LOST "The connection dropped, so your line may not have been heard."
#define TEXT_SERVER_IS_NOT_ANSWERING_YET "The server is not answering yet. Your line was not sent."
#define TEXT_HOW_TO_WHISPER "Write /w NAME and your message, or /w \"TWO WORDS\" for a name with a space. /r replies."
#define TEXT_CHAT_LINE "Chat, %s, %s: %s"
#define TEXT_MODERATORS_CHAT_LINE "Chat from a moderator, %s, %s: %s"
#define TEXT_YOUR_LINE_OR_BACK "Your line, or back."
#define TEXT_NOTHING_HAS_BEEN_SAID_YET "Nothing has been said yet."
#define TEXT_CHAT_INTRODUCTION "Chat. At any menu you can also type say, shout, /w NAME or /r, and then your words."
#define TEXT_TO_THIS_MAP "To this map"
#define TEXT_TO_EVERYONE "To everyone"
#define TEXT_TO_THE_FIGHT "To this fight"
#define TEXT_TO_YOUR_TEAM "To your team"
#define TEXT_TO_YOUR_COMPANY "To your company"
#define TEXT_THIS_IS_CHAT "Chat:"
#define TEXT_TO_MAP_AND_FIGHT "To map and fight"
#define TEXT_EMOTE_LINE "Chat, %s: %s %s."
#define TEXT_READ_THE_LAST_LINES "Read the last lines"
#define TEXT_ONLY_TO "Only to %s"
#define TEXT_UNREAD " %s  %d unread "
#define TEXT_CHAT_COMMANDS "/w NAME writes to one player · /r replies"
#define TEXT_CHAT_IS_EMPTY \
    "Nobody has spoken yet.\n" \
    "Type a line and press Enter. Tab chooses who hears it."
#define TEXT_NEWER " ↓ %d newer "

#define LEGEND_SAY_IT "say it"
#define LEGEND_WHO_HEARS "who hears"
#define LEGEND_BEGIN_A_LINE "chat; or just type"
#define LEGEND_DROP_THE_LINE "drop it"
#define LEGEND_SCROLL "scroll"
#define LEGEND_TEN_LINES_AT_TIME "ten lines at a time"

#define HELP_CHAT \
    "Talk to this map, to everyone, or to one player: /w NAME, with quotes round a name that has a space. /r replies " \
    "to the last private message. /wave, /cheer, /laugh, /thank, /ponder and /sigh are emotes.\n" \
    "A line that starts with • is from the game or its host; a player's never does. One that starts with MOD is " \
    "from a moderator. To block or report someone, " \
    "press {o} on the map and open their profile."
