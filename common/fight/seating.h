// Builds a fight: create it, add each seat and its contenders, and then call fight_begin. Contenders are copied.
#pragma once

#include "common/fight/fight.h"

// It splits its own RNG from `rng`.
Fight fight_create(FightKind kind, Rng *rng);

// The engines play two seats: one of the first team, added first, and one of the second.
SeatId fight_seat_player(Fight *fight, TeamId team, PlayerId player, const char *name);
SeatId fight_seat_computer(Fight *fight, TeamId team, Controller controller, const char *name);

// The computer takes a seat over, with its contenders.
void fight_give_to_computer(Fight *fight, SeatId seat, Controller controller, const char *name);

// For a battle.
void fight_add_creature(Fight *fight, SeatId seat, const Creature *creature);

// For a wild battle, whose creature is otherwise calm. It may be provoked `patience` times before its temper shows.
void fight_set_temper(Fight *fight, Temper temper, int patience);

// For a fight in person. The monsters are measured against `trainer`, or with `is_warded` are sure to lose.
void fight_add_fighter(Fight *fight, SeatId seat, Fighter fighter);
void fight_add_monsters(Fight *fight, SeatId seat, const MonsterGroup *monsters, const Fighter *trainer,
                        bool is_warded);

// Brings a seat of a battle or a duel to the ladder's one level. `preset` replaces its party, and may be NULL.
void fight_level_seat(Fight *fight, SeatId seat, const PresetParty *preset, const Content *content, Rng *rng);
