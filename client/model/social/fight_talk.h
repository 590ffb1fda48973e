// The line that a player writes while fighting or watching. It borrows chat's draft (chat.h), and puts back what was
// there, so words for a fight never join a private message that the fight interrupted.
#pragma once

#include "client/model/social/chat.h"

static inline bool fight_talk_is_open(const Client *client) {
    return client_chat(client)->is_writing_at_fight;
}

// It goes where the last line at this fight went. At first that is the fight, or the map too if nobody else plays.
void fight_talk_open(Client *client);
void fight_talk_next_channel(Client *client);

// The line stays open if it cannot be sent as it is. Closing drops what it holds.
void fight_talk_send(Client *client);
void fight_talk_close(Client *client);

// All at once, for a front end that takes whole lines.
void fight_talk_say(Client *client, Channel channel, const char *text);
