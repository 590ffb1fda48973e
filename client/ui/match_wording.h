// The sentences about fights between players: queues, challenges, clocks, and fights that are watched.
#pragma once

#include "client/model/client.h"
#include "client/ui/wording.h"

const char *trainer_of(const FightView *view, Party party);
const char *board_label(Board board);

// As minutes and seconds.
Sentence word_clock(int seconds);
Sentence word_wait(const Client *client);
Sentence word_challenge(const Challenger *challenger);

// Empty while both sides are there.
Sentence word_absence(const ClockReading *reading, const FightView *view);

// Giving up, running out of time or staying away.
Sentence word_forfeit(const Beat *beat, const FightView *view);
const char *forfeit_warning(const FightView *view);

// What a result did to the player's rating, to follow another sentence. It may be empty.
Sentence word_stakes(const FightView *view);

Sentence word_watched_title(const FightView *view);
Sentence word_watched_result(const FightView *view);
