#include "common/base/week_time.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define SPACES " \t"

DEFINE_WORDS(weekday_words, "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday");

bool week_time_read(const char *text, WeekTime *time) {
    enum { DAY_LETTERS_MIN = 3 };
    text += strspn(text, SPACES);
    size_t letters = strcspn(text, SPACES DIGITS);
    time->weekday = ANY_WEEKDAY;
    for (int day = 0; day < WEEK_DAYS && letters >= DAY_LETTERS_MIN; day++) {
        time->weekday = strncasecmp(text, words_at(&weekday_words, day), letters) == 0 ? day : time->weekday;
    }
    const char *hour = text + letters + strspn(text + letters, SPACES);
    size_t hour_digits = strspn(hour, DIGITS);
    if ((letters > 0 && time->weekday == ANY_WEEKDAY) || hour_digits < 1 || hour_digits > 2 ||
        hour[hour_digits] != ':') {
        return false;
    }
    const char *minute = hour + hour_digits + 1;
    if (strspn(minute, DIGITS) != 2 || minute[2 + strspn(minute + 2, SPACES)] != '\0' || minute[0] > '5') {
        return false;
    }
    time->minute = (int)(strtol(hour, NULL, 10) * 60 + strtol(minute, NULL, 10));
    return time->minute < DAY_MINUTES;
}
