// Moderators: their mark, reports, what they can do, and what a player is told of it.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_MODERATOR_MARK " MOD "
#define TEXT_MODERATOR "moderator"
#define TEXT_IS_A_MODERATOR "One of this server's moderators."
#define TEXT_YOU_ARE_A_MODERATOR(is_plain) \
    ((is_plain) ? "You are now a moderator. Reports is among your pages." \
                : "You are now a moderator. The reports are in the game menu.")
#define TEXT_YOU_ARE_NO_MODERATOR "You are no longer a moderator."

#define TEXT_A_WORD_FOR_YOU "A word for you"
#define TEXT_ONLY_MODERATORS_SEND_THIS "Only a moderator or the host can put up this page."

#define TEXT_REPORTS "Reports"
#define TEXT_NEW_REPORT "New report: %s has reported %s."
#define TEXT_OPEN_TAB "Open"
#define TEXT_CLOSED_TAB "Closed"
#define TEXT_REPORT_DATE "Date"
#define TEXT_REPORT_ABOUT "About"
#define TEXT_REPORT_FROM "From"
#define TEXT_NO_OPEN_REPORTS \
    "No report is open.\n" \
    "You can also act on a player from their profile."
#define TEXT_NO_CLOSED_REPORTS "No report has been closed."
#define TEXT_LIST_OPEN_REPORTS "Open reports"
#define TEXT_LIST_CLOSED_REPORTS "Closed reports"
#define TEXT_REPORTS_BADGE " %s  %d reported "
#define TEXT_REPORTS_REMINDER "Reports that are open: %d. Type reports to read them."
#define TEXT_REPORT_ROW "About %s"
#define TEXT_REPORT_ROW_ADVICE "from %s, on %s"
#define TEXT_REPORT_TITLE "A report about %s"
#define TEXT_REPORT_REMARK "from %s, %s"
#define TEXT_REPORT_SUMMARY "A report about %s, from %s, on %s."
#define TEXT_REPORT_REASON "Reason: %s"
#define TEXT_QUOTED_WHISPER "whisper"
#define TEXT_QUOTED_ALOUD "aloud"
#define TEXT_QUOTED_LINE "At %s, %s: %s"
#define TEXT_ASK_WORDS_TO_FIND "Which words? Leave it empty for every line."
#define TEXT_WORDS "Words"
#define TEXT_ASK_CLOSING_NOTE "What did you do about it? You may leave this empty."
#define TEXT_NOTE "Note"

#define TEXT_ACT_ON "What is to be done about %s?"
#define TEXT_WARN "Warn"
#define TEXT_MUTE "Mute"
#define TEXT_UNMUTE "Unmute"
#define TEXT_KICK "Kick"
#define TEXT_BAN "Ban"
#define TEXT_UNBAN "Unban"
#define TEXT_RENAME_PLAYER "Rename"
#define TEXT_ASK_WARNING "What is your warning to %s?"
#define TEXT_WARNING "Warning"
#define TEXT_ASK_MUTE_LENGTH "Mute %s for how long?"
#define TEXT_ASK_BAN_LENGTH "Ban %s for how long?"
#define TEXT_TEN_MINUTES "Ten minutes"
#define TEXT_AN_HOUR "An hour"
#define TEXT_A_DAY "A day"
#define TEXT_A_WEEK "A week"
#define TEXT_UNTIL_LIFTED "Until it is lifted"
#define TEXT_ASK_WHY_MUTED "Why is %s muted? They will read this."
#define TEXT_ASK_WHY_KICKED "Why is %s kicked? They will read this."
#define TEXT_ASK_WHY_BANNED "Why is %s banned? They will read this."
#define TEXT_ASK_NEW_PLAYER_NAME "What is %s to be called?"
#define TEXT_NEW_PLAYER_NAME "New name"

#define TEXT_MODERATE(is_plain) ((is_plain) ? "Moderate" : "moderate")
#define TEXT_CLOSE_REPORT(is_plain) ((is_plain) ? "Close the report" : "close")
#define TEXT_ACCUSEDS_PROFILE(is_plain) ((is_plain) ? "Their profile" : "profile")
#define TEXT_ONLY_WHISPERS(is_plain) ((is_plain) ? "Whispers only" : "whispers")
#define TEXT_NOT_ONLY_WHISPERS(is_plain) ((is_plain) ? "Public lines too" : "all lines")
#define TEXT_FIND_WORDS(is_plain) ((is_plain) ? "Find words" : "find")

#define LEGEND_REPORTS "reports"
#define LEGEND_READ_REPORT "read"
#define LEGEND_UNDERSTOOD "understood"

#define HELP_CAUTION "A moderator or the host has warned you, or changed your name. It is shown until you have read it."
#define HELP_REPORTS \
    "What players have reported, newest first. Open one to read the chat that it quotes, act on it and close it.\n" \
    "A report about a moderator goes only to the host, who can also see all that you do here."
#define HELP_REPORT \
    "The lines are the server's own record of what the player said in public or to the reporter, so they cannot " \
    "have been made up.\n" \
    "Acting on the player leaves the report open. Close it when you are done."

// The heading of a caution, and what it says.
Sentence word_caution_title(const CautionView *caution);
Sentence word_caution(const CautionView *caution);

// Whether the player is muted or banned, which only a moderator is told; or empty.
const char *word_penalties(const Profile *profile);

Sentence word_report_count(const ReportList *list, bool are_closed);
Sentence word_closing(const ReportSummary *report); // empty for an open one
Sentence word_evidence_count(int shown, int total);

// As hours and minutes, by the reader's clock.
Sentence word_time_of_day(long long unix_s);
