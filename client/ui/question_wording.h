// What both front ends ask the player, and the advice that goes with each question.
#pragma once

#include "client/model/client.h"
#include "client/ui/wording.h"

// A question whose yes cannot be taken back.
typedef struct Caution {
    Sentence question;
    const char *yes;
} Caution;

Caution confirm_forfeit(const FightView *view);
Caution confirm_quitting_fight(const FightView *view);
Caution confirm_star_lantern(void);
Caution confirm_release(const char *creature);
Caution confirm_trade(const char *creature);
Caution confirm_logging_out(void);

// These are literals, so that a front end can add how to answer.
#define USUAL_RIVAL "Tamsin"
#define PROMPT_ADDRESS "The server's address: paste the join address, or type HOST[:PORT]"
#define PROMPT_RACE "Which folk are you from?"
#define PROMPT_ARCHETYPE "How do you fight, when you must?"
#define PROMPT_RIVAL "Someone next door has always raced you at everything. Who?"
#define PROMPT_NICKNAME "A new name, or nothing for its species' name"
#define PROMPT_TRADE_PARTNER "Trade with whom? They need not be online."
#define ADVICE_ON_RIVAL "Leave it empty for " USUAL_RIVAL "."
#define ADVICE_ON_NAME "Up to 20 letters, in any script."
#define ADVICE_ON_REGISTERING "Other players will see your name. A password needs six characters or more."
#define ADVICE_ON_CLOSED_SERVER "This server is taking no new players."
#define ADVICE_ON_FIRST_PASSWORD \
    "With one, you can play this trainer from another machine. It needs six characters or more."
#define ADVICE_ON_NEW_PASSWORD "It needs six characters or more. Your logins everywhere else will end."
#define ADVICE_ON_DELETING \
    "The trainer and every creature will be gone, and this cannot be undone. Type the name to confirm."
#define ADVICE_ON_OFFERING "They have a week to accept. Until they do, you can withdraw it."
#define ADVICE_ON_UNKNOWN_SPECIES "No species has that name or number."
#define ADVICE_ON_KEY \
    "Ask the host, by some other way, for the server's join address. If the part after its # is the key that it " \
    "shows, type the word accept. A login kept under another key is then forgotten."
#define ADVICE_ON_FRIENDS_REACH \
    "Only those who have this whole address can register. Friends beyond your own network need your router to " \
    "forward " \
    "the port, and its public address in place of the host in this one."
#define ADVICE_ON_FRIENDS_STAY \
    "The game stays up while anyone is connected, even after you quit. Once all have left it stops, and it starts " \
    "closed next time."
#define ADVICE_ON_GROWTH \
    "It will be stronger, learn new attacks, and keep any name that you gave it. You can also let it grow later, " \
    "from your collection."

Sentence word_barter_step(const Barter *barter);
Sentence word_growth(const GrowthOffer *offer, const char *into);
Sentence word_party_question(void);
Sentence word_report_question(const char *player);
Sentence word_rematch_asked(const char *foe);

// Shows a key that was taken at its word, for the player to check. Empty at any other meeting.
Sentence word_first_meeting(const Trust *trust);

// Why a server's key may not be the expected one.
const char *doubt_explanation(KeyMismatch doubt);
