// What a typed line means: an answer to a question, a word that works everywhere, or a choice.
#include "client/plain/stages.h"

#include <string.h>
#include <strings.h>

static void repeat(Plain *plain) {
    plain->must_print = plain->wants_detail = true;
}

static void help(Plain *plain) {
    tell(plain,
         "Type a choice's number, or some of its name. look, or an empty line, repeats the choices; back leaves a "
         "menu; quit ends the game, which is always saved.");
    tell(plain, "On the map, go and a name walks to a person, a place, another map or the nearest lodge. menu lists "
                "everything else, and each of those works by name too, such as collection or journal.");
    tell(plain, "To chat: say and your words for this map, shout for everyone, /w and a name for one player, /r to "
                "reply.");
    repeat(plain);
}

static void act(Plain *plain, Pick pick) {
    plain->submenu = NULL;
    plain->is_answered = plain->must_print = true;
    pick.deed(plain, &pick);
}

static bool is_word(const char *line, const char *word) {
    return strcasecmp(line, word) == 0;
}

// What follows the word and a space, or NULL if the line does not begin so.
static const char *after_word(const char *line, const char *word) {
    size_t length = strlen(word);
    return strncasecmp(line, word, length) == 0 && line[length] == ' ' ? line + length + 1 : NULL;
}

static void answer_question(Plain *plain, const char *line) {
    const Questions *questions = plain->questions;
    const FormField *field = &questions->fields[plain->answer_count];
    bool is_empty = line[0] == '\0' && !field->may_be_empty;
    bool goes_back = field->is_secret ? is_empty : is_word(line, "back");
    if (!field->is_secret && (is_empty || is_word(line, "help") || is_word(line, "look"))) {
        tell(plain, "%s Type back to go back.", questions->advice);
        return;
    }
    text_copy(plain->answers[plain->answer_count++], ANSWER_SIZE, line);
    if (!goes_back && plain->answer_count < FORM_FIELDS_MAX && questions->fields[plain->answer_count].prompt) {
        return;
    }
    plain->questions = NULL;
    plain->is_answered = plain->must_print = true;
    if (!goes_back) {
        questions->on_answered(plain);
    } else if (questions->on_back) {
        questions->on_back(plain->client);
    }
    explicit_bzero(plain->answers, sizeof plain->answers);
}

static bool chat(Plain *plain, const char *line) {
    const char *near = after_word(line, "say");
    const char *far = after_word(line, "shout");
    if (!plain->client->has_trainer || (!near && !far && line[0] != '/')) {
        return false;
    }
    speak(plain, far ? CHANNEL_SERVER : CHANNEL_MAP, near ? near : (far ? far : line));
    return true;
}

static void refuse(Plain *plain, const char *why) {
    if (plain->shown.listed_count == 0) {
        tell(plain, "There is nothing to choose just now. Type help to hear what else you can do.");
    } else {
        tell(plain, "%s Type a number from 1 to %d, or help.", why, plain->shown.listed_count);
    }
}

static void choose_by_number(Plain *plain, int64_t number) {
    const Menu *menu = &plain->shown;
    const Menu *old = &plain->outdated;
    const Pick *pick = number >= 1 && number <= menu->listed_count ? &menu->picks[number - 1] : NULL;
    if (!pick) {
        refuse(plain, "No choice has that number.");
    } else if (number <= old->listed_count && !picks_agree(pick, &old->picks[number - 1])) {
        tell(plain, "The choices changed while you were choosing, so nothing was done. Type it again for: %s",
             pick->label);
    } else {
        act(plain, *pick);
    }
}

static void choose_by_name(Plain *plain, const char *line) {
    const Pick *pick = NULL;
    int count = menu_find(&plain->shown, line, &pick);
    if (count == 1) {
        act(plain, *pick);
    } else {
        refuse(plain, count == 0 ? "No choice has that name." : "That fits more than one choice.");
    }
}

// False if the line is none of the words that work everywhere.
static bool obey_word(Plain *plain, const char *line) {
    if (line[0] == '\0' || is_word(line, "look")) {
        repeat(plain);
    } else if (is_word(line, "help") || is_word(line, "?")) {
        help(plain);
    } else if (is_word(line, "quit")) {
        act(plain, (Pick){.deed = do_ask_to_quit});
    } else if (is_word(line, "back") && plain->shown.back.deed) {
        act(plain, plain->shown.back);
    } else if (is_word(line, "back")) {
        refuse(plain, "There is no going back from here.");
    } else {
        return chat(plain, line);
    }
    return true;
}

static bool choose(Plain *plain, const char *line) {
    int64_t number = 0;
    const Pick *named = NULL;
    const char *place = after_word(line, "go");
    bool is_named = menu_find(&plain->shown, line, &named) > 0;
    if (plain->shown.listed_count == 0 && !is_named && !plain->has_terminal) {
        return false; // a pipe's next line is for the next menu
    }
    if (text_to_integer(line, 0, INT32_MAX, &number)) {
        choose_by_number(plain, number);
    } else if (!place || is_named) {
        choose_by_name(plain, line);
    } else if (plain->stage == STAGE_WORLD) {
        return go_by_name(plain, place);
    } else {
        refuse(plain, "You can only go somewhere from the map.");
    }
    return true;
}

bool answer_line(Plain *plain) {
    char line[ANSWER_SIZE];
    text_copy(line, sizeof line, plain->line + strspn(plain->line, " \t"));
    for (size_t end = strlen(line); end > 0 && strchr(" \t", line[end - 1]); end--) {
        line[end - 1] = '\0';
    }
    bool is_taken = true;
    if (plain->questions) {
        answer_question(plain, plain->questions->fields[plain->answer_count].is_secret ? plain->line : line);
    } else if (plain->shown.kind == MENU_STALLED && !is_word(line, "quit")) {
        is_taken = false;
    } else {
        is_taken = obey_word(plain, line) || choose(plain, line);
    }
    if (is_taken) {
        menu_clear(&plain->outdated);
        plain->told.first_challenge = 0;
    }
    explicit_bzero(line, sizeof line);
    return is_taken;
}
