// Companies: inviting, keeping together, and gathering for a fight.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_COMPANY "Company"
#define TEXT_COMPANY_COUNT "%d of %d"
#define TEXT_NO_COMPANY \
    "You are in no company. Two to four players can travel as one, and fight hollows and trainers on the same side. " \
    "Each keeps their own story."

#define TEXT_INVITE_TO_COMPANY(is_plain) ((is_plain) ? "Invite to your company" : "invite")
#define TEXT_INVITE_NEIGHBOUR "Invite %s, who is beside you"
#define TEXT_INVITE_BY_NAME "Invite a player by name"
#define TEXT_WHOM_TO_INVITE(is_plain) ((is_plain) ? "Whom will you invite? Type a name, or back." : "Invite whom?")
#define TEXT_HOW_TO_INVITE "{+} invite to your company"
#define TEXT_INVITES_YOU "%s invites you to a company."
#define TEXT_INVITES_YOU_ANSWER_ON_MAP "%s invites you to a company. Answer from the map."
#define TEXT_INVITATION_SENT "You have invited %s to your company."
#define TEXT_INVITATION_DECLINED "%s has turned your invitation down."
#define TEXT_INVITATION_UNANSWERED "Your invitation to %s has ended unanswered."
#define TEXT_YOU_JOINED "You are in %s's company now."
#define TEXT_MEMBER_JOINED "%s has joined your company."
#define TEXT_MEMBER_LEFT "%s has left your company."
#define TEXT_COMPANY_ENDED "You are no longer in a company."

#define TEXT_GO_TO_MEMBER "Travel to them"
#define TEXT_FOLLOW_MEMBER "Follow them"
#define TEXT_WATCH_MEMBER "Watch their fight"
#define TEXT_MEMBERS_PROFILE "See their profile"
#define TEXT_FREE_THEIR_PLACE "Free their place in the company"
#define TEXT_ASK_TO_DISMISS "Take %s out of the company? They can be invited again."
#define TEXT_MEMBER_ROW "%s: travel, follow or look"
#define TEXT_ABSENT_MEMBER_ROW "%s: look, or free their place"
#define TEXT_STOP_FOLLOWING "Stop following %s"
#define TEXT_NOW_FOLLOWING "You follow %s until you take a step of your own."
#define TEXT_LEAVE_COMPANY "Leave the company"
#define TEXT_ASK_TO_LEAVE "Leave the company? Your story stays as it is."
#define TEXT_YES_LEAVE "Leave"

#define TEXT_MEMBER_AWAY "offline"
#define TEXT_MEMBER_HERE "here"
#define TEXT_MEMBER_FOLLOWED "following"
#define TEXT_MEMBER_FIGHTS "fighting"
#define TEXT_MEMBER_FIGHTS_IN "fighting in %s"
#define TEXT_MEMBER_IS_IN "in %s"
#define TEXT_MEMBER_FACTS "Lv %d · beacons %d"
#define TEXT_MEMBER_IS_AWAY_PLAIN "%s is offline."
#define TEXT_MEMBER_PLAIN "%s is %s. Level %d, beacons lit %d, party HP %d of %d."
#define TEXT_MEMBERS_GOAL_PLAIN "Next for them: %s"
#define TEXT_YOUR_COMPANY_PLAIN "Your company: %s."

#define TEXT_JOIN_THE_FIGHT(is_plain) ((is_plain) ? "Join the fight" : "join")
#define TEXT_STAY_OUT(is_plain) ((is_plain) ? "Stay out" : "stay out")
#define TEXT_BEGIN_NOW(is_plain) ((is_plain) ? "Begin now" : "begin now")
#define TEXT_CALL_IT_OFF(is_plain) ((is_plain) ? "Call it off" : "call off")
#define TEXT_HOW_TO_BEGIN_PLAIN "Type begin to go without them, or back to call it off."
#define TEXT_HOW_TO_STAY_OUT_PLAIN "Type back to stay out after all."
#define TEXT_GATHERS "%s is about to fight %s. %s."
#define TEXT_GATHERS_ANSWER_ON_MAP "%s is about to fight %s. Go to the map to join in."
#define TEXT_GUEST_ADVICE "Your own story is not at this fight, so you would earn experience, but not its prize."
#define TEXT_GATHERING_MISSED "%s is no longer waiting for you."
#define TEXT_SHARED_WIN "The win counts in your story too. %s may have more to say to you."
#define TEXT_GUESTS_WIN "You helped as a guest, so your own story stays where it was."
#define TEXT_MEMBER_SHARED "%s has seen to %s, so you need not."

#define LEGEND_COMPANY "company"
#define LEGEND_INVITE_WHO_IS_HERE "invite who is here"
#define HELP_COMPANY \
    "Members share a copy of each map. When one takes on monsters or a trainer, the others on that map are asked in. " \
    "You can travel to a member wherever your own story would let you walk."

Sentence word_whereabouts(const MemberView *member);

// What the player is asked, or whom they wait for. A screen's is short, and counts the seconds down.
Sentence word_gathering(bool is_plain, const GatheringView *view, bool must_answer, int seconds);
