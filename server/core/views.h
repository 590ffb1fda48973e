// Records as a player may see them. Secrets stay out here: no view holds an RNG, a secret choice or a foe's reserves.
// A view borrows from the records and from the server's scratch arena, so it is encoded within the same call.
#pragma once

#include "server/core/players.h"

CreatureView view_creature(const Server *server, const Creature *creature, const Origin *origin);
CreatureView view_owned(const Server *server, const Player *owner, CreatureId id);
ScoreView view_score(const Score *score);
StandingView view_standing(const Standing *standing);
PresenceView view_presence(const Player *player, const Player *viewer);
TrainerView view_trainer(Server *server, const Player *player);

// `happenings` may be NULL. The first holds only what both sides know, and the second adds the player's own.
FightView view_fight_in_public(Server *server, const Fight *fight, Side side, const Happenings *happenings);
FightView view_fight(Server *server, const Player *player, const Happenings *happenings);

// Sends trainer.update, if the player is connected.
void send_trainer(Server *server, const Player *player);
