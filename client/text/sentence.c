#include "client/text/sentence.h"

#include "common/base/text.h"

#include <string.h>
#include <time.h>

Sentence say(const char *format, ...) {
    Sentence sentence;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    return sentence;
}

static void add_after(Sentence *whole, const char *separator, const char *part) {
    if (part[0] != '\0') {
        text_append(whole->text, sizeof whole->text, "%s%s", whole->text[0] != '\0' ? separator : "", part);
    }
}

void add_sentence(Sentence *paragraph, const char *sentence) {
    add_after(paragraph, " ", sentence);
}

void add_to_list(Sentence *list, const char *item) {
    add_after(list, ", ", item);
}

const char *without_field_name(const char *refusal) {
    const char *after_field = refusal[0] == '\'' ? strstr(refusal, "': ") : NULL;
    return after_field ? after_field + 3 : refusal;
}

Sentence word_clock(int seconds) {
    return say("%d:%02d", seconds / 60, seconds % 60);
}

Sentence word_date(long long unix_s) {
    Sentence sentence;
    time_t moment = (time_t)unix_s;
    struct tm parts;
    if (!localtime_r(&moment, &parts) || strftime(sentence.text, sizeof sentence.text, "%Y-%m-%d", &parts) == 0) {
        return (Sentence){"some day"};
    }
    return sentence;
}
