// Words that several subjects share.
#pragma once

#define TEXT_QUIT "Quit"
#define TEXT_PLAYER "Player"
#define TEXT_SAY "Say"
#define TEXT_NO "No"
#define TEXT_NAME "Name"
#define TEXT_NOT_NOW "Not now"
#define TEXT_YOUR_REPLAYS "Your replays"
#define TEXT_WHO_IS_ONLINE "Who is online"
#define TEXT_CHAT "Chat"
#define TEXT_ATTACK "Attack"
#define TEXT_LEVEL_SHORT "Lv %d"
#define TEXT_HP_OUT_OF "%d/%d HP"
#define TEXT_HP "HP"
#define TEXT_DEFENSE "Defense"
#define TEXT_SPEED "Speed"
#define TEXT_WEAK_TO "Weak to"
#define TEXT_CP "CP"
#define TEXT_LEVEL "Level"
#define TEXT_EXP "Exp"
#define TEXT_FRIENDSHIP "Friendship"
#define TEXT_TALENT "Talent"
#define TEXT_FIRST_CAUGHT_BY "First caught by %s"

#define TEXT_ACCEPT(is_plain) ((is_plain) ? "Accept" : "accept")
#define TEXT_DECLINE(is_plain) ((is_plain) ? "Decline" : "decline")
#define TEXT_WITHDRAW(is_plain) ((is_plain) ? "Withdraw" : "withdraw")

#define LEGEND_GO_ON "go on"
#define LEGEND_COLLECTION "collection"
#define LEGEND_BACK "back"
#define LEGEND_BESTIARY "bestiary"
#define LEGEND_CHOOSE "choose"
#define LEGEND_QUIT "quit"
#define LEGEND_MOVE "move"
#define LEGEND_CHOOSE_AT_ONCE "choose at once"
#define LEGEND_DONE "done"
#define LEGEND_FIRST_OR_LAST "first or last"
#define LEGEND_LEAVE "leave"
#define LEGEND_PROFILE "profile"
#define LEGEND_CHAT "chat"
