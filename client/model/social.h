// Other players, as the player deals with them outside a fight: chat, who is online, profiles and trades.
#pragma once

#include "client/model/barter.h"
#include "client/model/chat.h"
#include "client/model/people.h"
#include "client/model/trades.h"

typedef struct Social {
    Chat chat;
    Directory directory;
    ProfileMirror profile;
    TradeMirror trades;
    Barter barter;
} Social;

// Takes chat.message, friend.update and trade.update.
void social_on_event(Client *client, EventId id, const AnyEvent *event, Arena *arena);

// After each login, the first or not.
void social_on_login(Client *client);

// Fetches what the stage shows, and returns the next deadline.
int64_t social_advance(Client *client);
void social_clear(Social *social);
