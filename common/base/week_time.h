// A time of the week as a person writes it: "19:30", "sat 19:30" or "Saturday 9:00".
#pragma once

#include "common/base/words.h"

#include <stdbool.h>

enum { DAY_MINUTES = 24 * 60, WEEK_DAYS = 7, ANY_WEEKDAY = -1 };

extern const Words weekday_words; // from Monday

typedef struct WeekTime {
    int weekday; // or ANY_WEEKDAY
    int minute;  // of the day
} WeekTime;

// A day may be cut to three letters or more, in any case. False for anything else.
bool week_time_read(const char *text, WeekTime *time);
