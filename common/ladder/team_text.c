#include "common/ladder/team_text.h"

#include "common/base/text.h"

#include <ctype.h>
#include <string.h>

enum { FOLDED_SIZE = 4 * TEAM_TEXT_BYTES_MAX, QUOTED_SIZE = 40 };

// Spaces and punctuation, in folded text. The ideographic comma and full stop are what folding leaves of several.
static const char *skip_filler(const char *text) {
    for (const char *next = text;; text = next) {
        Rune rune = text_next(&next);
        bool is_filler = (rune > 0 && rune < 0x80 && !isalnum(rune)) || (rune >= 0x2010 && rune <= 0x2027) ||
                         rune == 0xB7 || rune == 0x3001 || rune == 0x3002;
        if (!is_filler) {
            return text;
        }
    }
}

// Where the name ends in `text`, or NULL if the text does not begin with it.
static const char *after_name(const char *text, const char *name) {
    for (name = skip_filler(name); *name != '\0'; name = skip_filler(name)) {
        text = skip_filler(text);
        if (text_next(&text) != text_next(&name)) {
            return NULL;
        }
    }
    return text;
}

// The longest name that the text begins with, or else its number. It moves the cursor past that.
static const Species *take_species(const Content *content, const char **cursor) {
    const Species *found = NULL;
    const char *end = *cursor;
    for (int i = 0; i < content->species_count; i++) {
        const char *after = after_name(*cursor, content->species[i]->folded_name);
        if (after && after > end) {
            found = content->species[i];
            end = after;
        }
    }
    int number = 0;
    for (; !found && isdigit((unsigned char)*end) && number <= SPECIES_NUMBER_MAX; end++) {
        number = 10 * number + (*end - '0');
    }
    *cursor = end;
    return found ? found : content_species(content, number);
}

static bool is_word_end(const char *text) {
    return *text == '\0' || skip_filler(text) != text;
}

static bool refuse_word(const Content *content, const char *start, Problem *problem) {
    const char *names[SPECIES_NUMBER_MAX];
    char word[QUOTED_SIZE];
    char quoted[QUOTED_SIZE];
    const char *end = start;
    while (!is_word_end(end)) {
        text_next(&end);
    }
    text_format(word, sizeof word, "%.*s", (int)(end - start), start);
    text_sanitize(quoted, sizeof quoted, word);
    if (isdigit((unsigned char)word[0])) {
        return FAIL(problem, "There is no species '%s'.", quoted);
    }
    for (int i = 0; i < content->species_count; i++) {
        names[i] = content->species[i]->name;
    }
    return FAIL(problem, "There is no species '%s'. The nearest is %s.", quoted,
                words_nearest(&(Words){names, content->species_count}, word));
}

static bool read_species(const Content *content, const char *text, SpeciesList *team, Problem *problem) {
    char folded[FOLDED_SIZE];
    text_fold(folded, sizeof folded, text);
    const char *word = NULL; // where the last run of letters began, which may hold several names
    for (const char *cursor = folded; *skip_filler(cursor) != '\0';) {
        word = !word || is_word_end(cursor) ? skip_filler(cursor) : word;
        cursor = skip_filler(cursor);
        const Species *species = take_species(content, &cursor);
        if (!species) {
            return refuse_word(content, word, problem);
        }
        if (team->count == TEAM_SPECIES_MAX) {
            return FAIL(problem, "A team holds at most %d, so %s is one too many.", TEAM_SPECIES_MAX, species->name);
        }
        team->species[team->count++] = species->number;
    }
    return team->count > 0 || FAIL(problem, "That names no species. A team is written as Name: First, Second, Third.");
}

bool team_text_read(const Content *content, const char *text, char name[static NAME_SIZE], SpeciesList *team,
                    Problem *problem) {
    char line[TEAM_TEXT_BYTES_MAX + 1];
    text_copy(line, sizeof line, text);
    for (char *gap = strpbrk(line, "\r\n\t"); gap; gap = strpbrk(gap, "\r\n\t")) {
        *gap = ' ';
    }
    *team = (SpeciesList){0};
    name[0] = '\0';
    char *colon = strrchr(line, ':');
    if (!colon) {
        return read_species(content, line, team, problem);
    }
    *colon = '\0';
    return text_clean(name, NAME_SIZE, NAME_COLUMNS, line, "The name before the colon", problem) &&
           read_species(content, colon + 1, team, problem);
}

void team_text_write(const Content *content, const char *name, const SpeciesList *team,
                     char text[static TEAM_TEXT_BYTES_MAX + 1]) {
    text_format(text, TEAM_TEXT_BYTES_MAX + 1, "%s:", name);
    for (int i = 0; i < team->count; i++) {
        text_append(text, TEAM_TEXT_BYTES_MAX + 1, "%s %s", i > 0 ? "," : "",
                    content_species(content, team->species[i])->name);
    }
}
