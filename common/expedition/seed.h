// An expedition's seed is a short text. A day's seed is its date in UTC, such as 2027-03-14.
#pragma once

#include "common/base/problem.h"
#include "common/base/rng.h"

enum { SEED_SIZE = 25, DAYS_IN_WEEK = 7, DAY_MAX = 2932896 }; // the last day of the year 9999

typedef struct Seed {
    char text[SEED_SIZE]; // lower-case letters, digits and hyphens
} Seed;

// Days are counted from 1970-01-01.
int day_of_time(int64_t unix_s);
int day_starting_week(int day); // a Monday
Seed seed_of_day(int day);

// False unless the seed is a date.
bool seed_names_day(const Seed *seed, int *day);

// Case and the spaces round it do not count, and a space within is a hyphen.
bool seed_parse(const char *typed, Seed *seed, Problem *problem);

// One that is easy to say, such as "damp-heron-42".
Seed seed_invent(Rng *rng);

// Draws that depend only on the seed and the two numbers, and are the same on every machine.
Rng seed_rng(const Seed *seed, int stage, int purpose);
