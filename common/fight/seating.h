// Builds a fight: create it, add each seat and its contenders, and then call fight_begin. Contenders are copied.
#pragma once

#include "common/fight/fight.h"

// It splits its own RNG from `rng`.
Fight fight_create(FightKind kind, Rng *rng);

// The engines play two seats: one of the first team, added first, and one of the second. But see doubles.h.
SeatId fight_seat_player(Fight *fight, TeamId team, PlayerId player, const char *name);
SeatId fight_seat_computer(Fight *fight, TeamId team, Controller controller, const char *name);

// The computer takes a seat over, with its contenders.
void fight_give_to_computer(Fight *fight, SeatId seat, Controller controller, const char *name);

// For a battle.
void fight_add_creature(Fight *fight, SeatId seat, const Creature *creature);
void fight_set_boons(Fight *fight, TeamId team, const Boons *boons);

// For a wild battle, whose creature is otherwise calm. It may be provoked `patience` times before its temper shows.
void fight_set_temper(Fight *fight, Temper temper, int patience);

// For a fight in person. The monsters come after `trainer`, and are measured against it. For `is_warded` see ward.h.
void fight_add_fighter(Fight *fight, SeatId seat, Fighter fighter);
void fight_add_monsters(Fight *fight, SeatId seat, const MonsterGroup *monsters, const Fighter *trainer,
                        bool is_warded);

// For a hollow together, in place of all the above: two to four trainers, and then their monsters. With `player` 0 the
// computer plays the trainer.
SeatId fight_seat_in_group(Fight *fight, PlayerId player, const char *name, Fighter fighter);
void fight_seat_monsters_for_group(Fight *fight, const MonsterGroup *monsters, bool is_warded);

// Brings a seat of a battle or a duel to the ladder's one level. `party` replaces a battle's own, unless it is empty.
// One of two friends takes only its first two.
void fight_level_seat(Fight *fight, SeatId seat, const SpeciesList *party, const Content *content);

// The same for a battle in a format, which the team has been checked against. The team is shown, and if it is larger
// than the format's party the battle will open with picking (see picking.h).
void fight_show_team(Fight *fight, SeatId seat, const SpeciesList *team, const Format *format, const Content *content);
