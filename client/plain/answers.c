#include "client/plain/answers.h"

#include "client/model/trainers/trainer.h"
#include "client/plain/chat.h"
#include "client/plain/fighting.h"
#include "client/plain/kits.h"
#include "client/plain/places.h"
#include "client/text/emotes.h"
#include "client/text/fights.h"
#include "client/text/kits.h"
#include "client/text/plain.h"

#include <string.h>
#include <strings.h>

static void repeat(Plain *plain) {
    plain->must_print = plain->wants_detail = true;
}

static void help(Plain *plain) {
    tell(plain, TEXT_HOW_TO_CHOOSE);
    tell(plain, TEXT_HOW_TO_GO);
    tell(plain, TEXT_HOW_TO_CHAT);
    tell(plain, TEXT_HOW_TO_EMOTE);
    tell(plain, TEXT_TYPE_KITS);
    repeat(plain);
}

static void act(Plain *plain, Option option) {
    plain->subprompt = NULL;
    plain->is_answered = plain->must_print = true;
    option.handler(plain, &option.row);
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
    const PlainForm *form = plain->form;
    const FormField *field = &form->fields[plain->answer_count];
    bool is_empty = line[0] == '\0' && !field->may_be_empty;
    bool goes_back = field->is_secret ? is_empty : is_word(line, TYPED_BACK);
    if (!field->is_secret && (is_empty || is_word(line, TYPED_HELP) || is_word(line, TYPED_LOOK))) {
        tell(plain, TEXT_TYPE_BACK_TO_GO_BACK, form->advice);
        return;
    }
    text_copy(plain->answers[plain->answer_count++], ANSWER_SIZE, line);
    if (!goes_back && plain->answer_count < FORM_FIELDS_MAX && form->fields[plain->answer_count].label) {
        return;
    }
    plain->form = NULL;
    plain->is_answered = plain->must_print = true;
    if (!goes_back) {
        form->on_answered(plain);
    } else if (form->on_back) {
        form->on_back(plain->client);
    }
    explicit_bzero(plain->answers, sizeof plain->answers);
}

static bool chat(Plain *plain, const char *line) {
    const char *near = after_word(line, TYPED_SAY);
    const char *far = after_word(line, TYPED_SHOUT);
    if (!client_has_trainer(plain->client) || (!near && !far && line[0] != '/')) {
        return false;
    }
    speak(plain, far ? CHANNEL_SERVER : CHANNEL_MAP, near ? near : (far ? far : line));
    return true;
}

static void refuse(Plain *plain, const char *why) {
    if (plain->shown.listed_count == 0) {
        tell(plain, TEXT_NOTHING_TO_CHOOSE);
    } else {
        tell(plain, TEXT_TYPE_A_NUMBER, why, plain->shown.listed_count);
    }
}

static void choose_by_number(Plain *plain, int64_t number) {
    const Prompt *prompt = &plain->shown;
    const Prompt *old = &plain->outdated;
    const Option *option = number >= 1 && number <= prompt->listed_count ? &prompt->options[number - 1] : NULL;
    if (!option) {
        refuse(plain, TEXT_NO_CHOICE_HAS_THAT_NUMBER);
    } else if (number <= old->listed_count && !options_agree(option, &old->options[number - 1])) {
        tell(plain, TEXT_CHOICES_CHANGED, option->row.label);
    } else {
        act(plain, *option);
    }
}

static void choose_by_name(Plain *plain, const char *line) {
    const Option *option = NULL;
    int count = prompt_find(&plain->shown, line, &option);
    if (count == 1) {
        act(plain, *option);
    } else {
        refuse(plain, count == 0 ? TEXT_NO_CHOICE_HAS_THAT_NAME : TEXT_THAT_FITS_MORE_THAN_ONE_CHOICE);
    }
}

// False if the line is none of the words that work everywhere.
static bool obey_word(Plain *plain, const char *line) {
    if (line[0] == '\0' || is_word(line, TYPED_LOOK)) {
        repeat(plain);
    } else if (is_word(line, TYPED_HELP) || is_word(line, "?")) {
        help(plain);
    } else if (is_word(line, TYPED_QUIT)) {
        act(plain, (Option){.handler = choose_ask_to_quit});
    } else if (is_word(line, TYPED_BACK) && plain->shown.back.handler) {
        act(plain, plain->shown.back);
    } else if (is_word(line, TYPED_BACK)) {
        refuse(plain, TEXT_THERE_IS_NO_GOING_BACK_FROM);
    } else if (is_word(line, TYPED_KITS) || is_word(line, TYPED_ALL_KITS)) {
        return tell_kits(plain, is_word(line, TYPED_ALL_KITS));
    } else {
        return chat(plain, line);
    }
    return true;
}

// A name as short as "Di" must still pick "Di's Kilnip".
static bool is_word_of(const char *label, const char *line) {
    for (const char *word = label; *word != '\0'; word += strspn(word, " ',")) {
        size_t length = strcspn(word, " ',");
        if (length > 1 && name_fit(say("%.*s", (int)length, word).text, line) == FIT_WHOLE) {
            return true;
        }
        word += length;
    }
    return false;
}

// At a fight a few letters are more likely talk than a choice: "f" must not find Forfeit, nor "hi" Shield.
static bool clearly_names(const char *label, const char *line) {
    enum { START_LETTERS_MIN = 3, WITHIN_LETTERS_MIN = 4 };
    Fit fit = name_fit(label, line);
    int columns = text_columns(line);
    return fit == FIT_WHOLE || is_word_of(label, line) || (fit == FIT_START && columns >= START_LETTERS_MIN) ||
           (fit == FIT_WITHIN && columns >= WITHIN_LETTERS_MIN);
}

// An action that is typed too early is not talk either, or it would tell the other side what is coming.
static bool is_talk(const Plain *plain, const char *line) {
    bool is_choice = !chat_is_at_fight(plain->client) || line[strspn(line, "0123456789")] == '\0';
    for (int i = 0; i < plain->shown.count; i++) {
        is_choice |= clearly_names(plain->shown.options[i].row.label, line);
    }
    for (Action action = 0; action < ACTION_COUNT && plain->stage == STAGE_FIGHT; action++) {
        is_choice |= name_fit(action_label(action), line) >= FIT_START && clearly_names(action_label(action), line);
    }
    return !is_choice;
}

static bool choose(Plain *plain, const char *line) {
    int64_t number = 0;
    const Option *named = NULL;
    const char *place = after_word(line, TYPED_GO);
    bool is_named = prompt_find(&plain->shown, line, &named) > 0;
    if (plain->shown.listed_count == 0 && !is_named && !plain->has_terminal) {
        return false; // a piped line waits until there is something to choose
    }
    if (is_talk(plain, line)) {
        speak(plain, CHANNEL_FIGHT, line);
        return true;
    }
    if (text_to_integer(line, 0, INT32_MAX, &number)) {
        choose_by_number(plain, number);
    } else if (!place || is_named) {
        choose_by_name(plain, line);
    } else if (plain->stage == STAGE_WORLD) {
        return go_by_name(plain, place);
    } else {
        refuse(plain, TEXT_GO_ONLY_FROM_MAP);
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
    if (plain->form) {
        answer_question(plain, plain->form->fields[plain->answer_count].is_secret ? plain->line : line);
    } else if (plain->shown.kind == PROMPT_STALLED && !is_word(line, TYPED_QUIT)) {
        is_taken = false;
    } else {
        is_taken = obey_word(plain, line) || choose(plain, line);
    }
    if (is_taken) {
        prompt_clear(&plain->outdated);
        plain->told.first_challenge = 0;
    }
    explicit_bzero(line, sizeof line);
    return is_taken;
}
