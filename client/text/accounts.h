// The title, logging in, a server's key, and the game menu.
#pragma once

#include "client/session/link.h"
#include "client/text/sentence.h"

#define TEXT_ASK_ADDRESS(is_plain) \
    ((is_plain) ? "The server's address: paste the join address, or type HOST[:PORT]." \
                : "The server's address: paste the join address, or type HOST[:PORT]")
#define TEXT_ADVICE_ON_NAME "Up to 20 letters, in any script."
#define TEXT_ADVICE_ON_REGISTERING "Other players will see your name. A password needs six characters or more."
#define TEXT_ADVICE_ON_CLOSED_SERVER "This server is taking no new players."
#define TEXT_ADVICE_ON_FIRST_PASSWORD \
    "With one, you can play this trainer from another machine. It needs six characters or more."
#define TEXT_ADVICE_ON_NEW_PASSWORD "It needs six characters or more. Your logins everywhere else will end."
#define TEXT_ADVICE_ON_DELETING \
    "The trainer and every creature will be gone, and this cannot be undone. Type the name to confirm."
#define TEXT_ADVICE_ON_KEY \
    "Ask the host, by some other way, for the server's join address. If the part after its # is the key that it " \
    "shows, type the word accept. A login kept under another key is then forgotten."
#define TEXT_ADVICE_ON_FRIENDS_REACH \
    "Only those who have this whole address can register. Friends beyond your own network need your router to " \
    "forward the port, and its public address in place of the host in this one."
#define TEXT_ADVICE_ON_FRIENDS_STAY \
    "The game stays up while anyone is connected, even after you quit. Once all have left it stops, and it starts " \
    "closed next time."
#define TEXT_NOTICE_OF_EXPIRY "This server's certificate has expired. Ask its host to renew it."
#define TEXT_ADVICE_ON_INVITATION "Ask the host for the whole join address, and paste it, or a code, as the invitation."
#define TEXT_NOTICE_OF_INVITATION "New players need an invitation. Ask the host for the whole join address, or a code."
#define TEXT_PASSWORD_CHANGED "Your password is changed, and every other login has ended."
#define TEXT_TO_DELETE_IT_TYPE_ITS_NAME "To delete it, type its name: %s"
#define TEXT_YOUR_GAME_IS_CLOSED "Your game is closed: nobody else can join."
#define TEXT_ADDRESS "Address"
#define TEXT_PLAY_ON_THIS_MACHINE "Play on this machine"
#define TEXT_JOIN_A_SERVER "Join a server"
#define TEXT_JOIN_SERVER_ON_THIS_MACHINE "Join the server on this machine"
#define TEXT_BACK_TO_SERVER "Back to %s"
#define TEXT_NEW_HERE_WITH_INVITATION "I am new here, and have the whole join address or a code"
#define TEXT_I_AM_NEW_HERE "I am new here"
#define TEXT_CLOSED_ON_THIS_SERVER "closed on this server"
#define TEXT_I_HAVE_PLAYED_HERE "I have played here"
#define TEXT_WHO_IS_PLAYING "Who is playing?"
#define TEXT_MOTION_IS_OFF \
    "Motion is off until you quit. To keep it so, put the line \"motion = off\" in " \
    "~/.config/lanternwild/preferences.ini."
#define TEXT_MOTION_IS_ON \
    "Motion is on until you quit. To keep it so, put the line \"motion = on\" in " \
    "~/.config/lanternwild/preferences.ini."
#define TEXT_ASK_TO_QUIT "Quit? Your game is saved."
#define TEXT_YES_QUIT "Yes, quit"
#define TEXT_THE_GAME_MENU "The game menu ({Esc})"
#define TEXT_BACK_TO_THE_GAME "Back to the game"
#define TEXT_YOUR_TRAINER_AND_LANTERNS "Your trainer and lanterns"
#define TEXT_BESTIARY_ON_THE_MAP "Bestiary ({b} on the map)"
#define TEXT_TURN_MOTION_ON "Turn motion on"
#define TEXT_TURN_MOTION_OFF "Turn motion off"
#define TEXT_LOG_OUT "Log out"
#define TEXT_YOUR_OWN_GAME "your own game"
#define TEXT_OPEN_TO_FRIENDS "Open to friends"
#define TEXT_SWITCH_TRAINER "Switch trainer"
#define TEXT_NEW_TRAINER "New trainer"
#define TEXT_SET_A_PASSWORD "Set a password"
#define TEXT_CHANGE_PASSWORD "Change password"
#define TEXT_EXPORT_YOUR_TRAINER "Export your trainer to a file"
#define TEXT_EXPORTED "Exported. A host can bring your trainer in from this file: %s"
#define TEXT_SERVER_CANNOT_EXPORT "This server is too old to export a trainer."
#define TEXT_NO_GAME_IN_FOLDER "There is no game in %s."
#define TEXT_NO_TRAINER_TO_EXPORT "You have no trainer in that game."
#define TEXT_LOG_IN_TO_EXPORT "No login is remembered for that server. Join it first, and then export."
#define TEXT_NAME_A_TRAINER "With --trainer, name one of your trainers: %s"
#define TEXT_CANNOT_WRITE "Cannot write %s: %s."
#define TEXT_DELETE_THIS_TRAINER "Delete this trainer"
#define TEXT_DELETE_THIS_ACCOUNT "Delete this account"
#define TEXT_GAME_IS_OPEN_PLAIN "Your game is open. Each friend types this:"
#define TEXT_CLOSE_IT_AGAIN "Close it again"
#define TEXT_EMPTY_LINE_GOES_BACK "An empty line goes back."
#define TEXT_NEW_PASSWORD "New password"
#define TEXT_ONCE_MORE "Once more"
#define TEXT_PASSWORD_NOW "Password now"
#define TEXT_THAT_IS_NOT_ITS_NAME "That is not its name, so nothing was deleted."
#define TEXT_OR_TYPE_BACK "Or type back."
#define TEXT_PASSWORD "Password"
#define TEXT_ASK_TO_DELETE "Delete %s for good?"
#define TEXT_ANYTHING_ELSE_STAYS_AWAY "Anything else stays away."
#define TEXT_TRUST_IT "Trust it?"
#define TEXT_NOTHING_HAS_BEEN_SENT "Nothing has been sent to %s."
#define TEXT_EXPECTED_KEY "Expected: %s"
#define TEXT_OFFERED_KEY "It shows: %s"
#define TEXT_YOUR_NAME_AND_PASSWORD_ON_THIS "Your name and password on this server."
#define TEXT_INVITATION "Invitation"
#define TEXT_YOU_HAVE_REACHED "You have reached %s."
#define TEXT_DELETE_FOR_GOOD "Delete %s for good"
#define TEXT_GAME_IS_OPEN "Your game is open. Each friend types this, all on one line:"
#define TEXT_HOW_TO_COPY_ADDRESS \
    "Hold Shift to select it with the mouse. The part after # proves to them that the game is yours."
#define TEXT_THE_TWO_PASSWORDS_DIFFER "The two passwords differ. Type them again."
#define TEXT_TOO_MANY_TRIES "Too many tries. Wait %d s, then try again."
#define TEXT_ONE_MOMENT "One moment…"
#define TEXT_EXPECTED "Expected"
#define TEXT_IT_SHOWS "It shows"
#define TEXT_HOW_TO_ACCEPT_KEY "Type accept to trust this key, or press Esc to stay away."
#define TEXT_REGISTER "Register"
#define TEXT_LOG_IN "Log in"
#define TEXT_A_NEW_TRAINER "A new trainer"
#define TEXT_WHAT_IS_YOUR_NAME "What is your name?"
#define TEXT_TRIMMING_THE_WICK "Trimming the wick…"
#define TEXT_CONNECTING_TO "Connecting to %s…"
#define TEXT_WORDMARK "L A N T E R N W I L D"
#define TEXT_THE_BEACONS_ARE_OUT "The beacons are out. The reeds are full of eyes."

#define TEXT_REGISTER_ROW_CLOSED(is_plain) ((is_plain) ? "Register" : "Registration is closed")
#define TEXT_REGISTER_ROW(is_plain) ((is_plain) ? "Register" : "I am new here: register")
#define TEXT_LOG_IN_ROW(is_plain) ((is_plain) ? "Log in" : "I have played here: log in")
#define TEXT_NEW_TRAINER_ROW(is_plain) ((is_plain) ? "A new trainer" : "A new trainer…")
#define TEXT_GAME_MENU_TITLE(is_plain) ((is_plain) ? "%s, on %s." : "%s · %s")

#define TYPED_ACCEPT "accept"

#define LEGEND_BACK_LEAVING_IT_OPEN "back, leaving it open"
#define LEGEND_CLOSE_IT_AGAIN "close it again"
#define LEGEND_NEXT_FIELD "next field"
#define LEGEND_STAY_AWAY "stay away"
#define LEGEND_CANCEL "cancel"

#define HELP_PASSWORD "A new password ends every login but this one, so it is also the cure for a lost laptop."
#define HELP_DELETE \
    "This removes the account with all that it owns, and takes its name off what others keep. For a while only you " \
    "can take the name again, and any mute or block comes back with it."
#define HELP_FRIENDS \
    "Your own game now listens on the network. Choose Open to friends again to see this, or to close it."
#define HELP_KEY_MISMATCH \
    "A server proves who it is with a key, which its fingerprint names. The game checks that before it sends " \
    "anything."
#define HELP_LOGIN \
    "Each server keeps its own accounts. Register once; after that, log in with the same name and password.\n" \
    "If you have forgotten your password, the host can give you a new one."
#define HELP_NAME "Type your trainer's name. This game stays on this machine, and is saved as you play."
#define HELP_OWN_TRAINERS "Each of your trainers has a game of their own, in the same valley. You can have eight."
#define HELP_TITLE \
    "Catch creatures with lanterns, and battle with them by turns.\n" \
    "A game on this machine is yours alone, and needs no password or network. To play with others, join a server " \
    "that one of you hosts."
#define HELP_CONNECTING "The game is reaching its server."

ConfirmWords confirm_logging_out(void);

// For `bad_invitation`, after sending that kind.
const char *invitation_refusal(InvitationKind sent);

// Shows a key that was taken at its word, for the player to check. Empty at any other meeting.
Sentence word_first_meeting(const Trust *trust);

// Why a server's key may not be the expected one.
const char *key_mismatch_explanation(KeyMismatch mismatch);
