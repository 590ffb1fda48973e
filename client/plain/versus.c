// Finding a fight with another player: challenges and the ladder.
#include "client/plain/stages.h"

#include "client/ui/match_wording.h"

static void add_parties(Plain *plain, Menu *menu, Deed deed) {
    const Loans *loans = &plain->client->ladder.loans;
    menu_line(menu, "%s.", word_party_question().text);
    for (int i = 0; i < loans->parties_count; i++) {
        pick_advise(pick_about(menu_add(menu, deed, i, "Borrow %s", loans->parties[i].name), plain->subject.name), "%s",
                    loans->parties[i].advice);
    }
    pick_about(menu_add(menu, deed, OWN_PARTY, "Your own"), plain->subject.name);
    menu_add_back(menu, do_nothing, 0);
}

static void send_as_you_are(Plain *plain, const Pick *pick) {
    challenges_send(plain->client, pick->name, (MatchKind)pick->value);
}

static void send_with_party(Plain *plain, const Pick *pick) {
    challenges_send_levelled(plain->client, pick->name, MATCH_BATTLE, (int)pick->value);
}

static void sending_party_menu(Plain *plain, Menu *menu) {
    add_parties(plain, menu, send_with_party);
}

static void send_levelled(Plain *plain, const Pick *pick) {
    if (pick->value == MATCH_BATTLE) {
        open_submenu(plain, sending_party_menu, pick);
    } else {
        challenges_send_levelled(plain->client, pick->name, MATCH_DUEL, OWN_PARTY);
    }
}

static void terms_menu(Plain *plain, Menu *menu) {
    const char *name = plain->subject.name;
    menu_line(menu, "Challenge %s to what?", name);
    pick_about(menu_add(menu, send_as_you_are, MATCH_BATTLE, "Battle, between your creatures"), name);
    pick_about(menu_add(menu, send_as_you_are, MATCH_DUEL, "Duel, in person"), name);
    pick_about(menu_add(menu, send_levelled, MATCH_BATTLE, "Levelled battle, where you may borrow a party"), name);
    pick_about(menu_add(menu, send_levelled, MATCH_DUEL, "Levelled duel"), name);
    menu_add_back(menu, do_nothing, 0);
}

void do_challenge(Plain *plain, const Pick *pick) {
    open_submenu(plain, terms_menu, pick);
}

static void challenge_typed(Plain *plain) {
    do_challenge(plain, pick_about(&(Pick){0}, plain->answers[0]));
}

static void ask_opponent(Plain *plain, const Pick *pick) {
    static const Questions questions = {"Challenge whom?", challenge_typed, {{"Player"}}};
    ask(plain, &questions, pick);
}

static void accept_with_party(Plain *plain, const Pick *pick) {
    challenges_accept(plain->client, pick->name, (int)pick->value);
}

static void accepting_party_menu(Plain *plain, Menu *menu) {
    add_parties(plain, menu, accept_with_party);
}

static void accept_challenge(Plain *plain, const Pick *pick) {
    const Challenger *challenger = challenges_from(plain->client, pick->name);
    challenges_begin_answer(plain->client, pick->value);
    if (pick->value != plain->told.first_challenge) {
        tell(plain, "The challenge changed while you were choosing, so nothing was done.");
    } else if (challenger && challenger->is_levelled && challenger->kind == MATCH_BATTLE) {
        open_submenu(plain, accepting_party_menu, pick);
    } else {
        challenges_accept(plain->client, pick->name, OWN_PARTY);
    }
}

static void decline(Plain *plain, const Pick *pick) {
    challenges_answer(plain->client, false);
}

static void withdraw(Plain *plain, const Pick *pick) {
    challenges_withdraw(plain->client);
}

bool challenge_menu(Plain *plain, Menu *menu) {
    const ChallengeMirror *challenges = &plain->client->challenges;
    const Challenger *oldest = challenges->received;
    if (challenges->received_count > 0) {
        if (plain->told.first_challenge == 0) {
            plain->told.first_challenge = oldest->id;
        }
        menu_line(menu, "%s", word_challenge(oldest).text);
        pick_about(menu_add(menu, accept_challenge, oldest->id, "Accept"), oldest->name);
        menu->back = *pick_about(menu_add(menu, decline, 0, "Decline"), oldest->name);
    } else if (challenges->sent_to[0] != '\0') {
        menu_line(menu, "Waiting for %s to answer. You can still chat, or type withdraw.", challenges->sent_to);
        menu->back = *menu_add(menu, withdraw, 0, "Withdraw");
        menu->listed_count = 0;
    }
    return menu->count > 0;
}

static void join_with_party(Plain *plain, const Pick *pick) {
    ladder_pick_party(plain->client, (int)pick->value);
    ladder_join(plain->client, MATCH_BATTLE);
}

static void ladder_party_menu(Plain *plain, Menu *menu) {
    add_parties(plain, menu, join_with_party);
}

static void join(Plain *plain, const Pick *pick) {
    if (pick->value == MATCH_BATTLE) {
        open_submenu(plain, ladder_party_menu, pick);
    } else {
        ladder_join(plain->client, MATCH_DUEL);
    }
}

static void leave_queue(Plain *plain, const Pick *pick) {
    ladder_leave(plain->client);
}

static void take_stand_in(Plain *plain, const Pick *pick) {
    ladder_take_stand_in(plain->client);
}

// It has no numbers, so that the fight's first turn cannot be mistaken for it.
static void queue_menu(const LadderMirror *ladder, Menu *menu) {
    menu_line(menu, "Looking for a rated %s. Type leave to leave the queue, or back to walk about meanwhile.",
              words_at(&match_kind_words, (int)ladder->kind));
    menu_add(menu, leave_queue, 0, "Leave");
    if (ladder->offers_stand_in) {
        menu_line(menu, "Type computer to play the computer instead, unrated.");
        menu_add(menu, take_stand_in, 0, "Computer");
    }
    menu_add_back(menu, do_turn_to, PAGE_MAP);
    menu->listed_count = 0;
}

static void spar(Plain *plain, const Pick *pick) {
    story_battle_rival(plain->client);
}

static void list_live(Plain *plain, const Pick *pick) {
    watch_list_live(plain->client);
}

static void list_leaders(Plain *plain, const Pick *pick) {
    ladder_show_board(plain->client, plain->client->ladder.board);
}

static void set_private(Plain *plain, const Pick *pick) {
    ladder_set_private(plain->client, pick->value != 0);
}

void versus_menu(Plain *plain, Menu *menu) {
    const Client *client = plain->client;
    bool is_private = client->ladder.is_private;
    if (challenge_menu(plain, menu)) {
        return;
    }
    if (client->ladder.is_queued) {
        queue_menu(&client->ladder, menu);
        return;
    }
    menu_line(menu, "Versus. Your battle rating is %d, and %s may watch your fights.", client->trainer.rating,
              is_private ? "nobody" : "anyone");
    menu_add(menu, join, MATCH_BATTLE, "Rated battle");
    menu_add(menu, join, MATCH_DUEL, "Rated duel");
    menu_add(menu, ask_opponent, 0, "Challenge a player");
    menu_add(menu, spar, 0, "Battle %s, your rival", client->trainer.rival.name);
    menu_add(menu, list_live, 0, "Watch live fights");
    menu_add(menu, do_list_replays, 0, "Your replays");
    menu_add(menu, list_leaders, 0, "Leaderboards");
    menu_add(menu, set_private, !is_private, "Make your fights %s", is_private ? "public" : "private");
    menu_add_back(menu, do_turn_to, PAGE_MAP);
}
