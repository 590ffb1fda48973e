// Fights as a player may see them. No view holds an RNG, a secret choice or a foe's reserves. A view borrows from the
// fight and from the arena.
#pragma once

#include "server/runtime/player.h"

// `happenings` may be NULL. The first holds only what both sides know, and the second adds the player's own.
FightView view_fight_in_public(const Content *content, Arena *arena, const Fight *fight, Side side,
                               const Happenings *happenings);
FightView view_fight(const Content *content, Arena *arena, const Player *player, const Happenings *happenings);
