#include "client/plain/chat.h"

#include "client/model/social/fight_talk.h"
#include "client/plain/stages.h"
#include "client/text/chat.h"
#include "client/text/common.h"
#include "client/ui/widgets.h"

// A player's words always follow the channel, so they cannot pass for the game's or for a numbered choice.
// A long line is wrapped and indented here. If the terminal wrapped it, those words could begin a line.
// A moderator's begins with more than a name has room for, so no note that begins with a name can imitate it.
void tell_chat_line(Plain *plain, const HeardLine *line) {
    enum { WIDTH = 76 };
    if (line->kind == LINE_NOTE) {
        tell(plain, "%s", without_field_name(line->text));
        return;
    }
    if (line->is_emote && line->kind != LINE_PRIVATE_TO) {
        tell(plain, TEXT_EMOTE_LINE, line_label(line->kind), line->name, line->text);
        return;
    }
    Sentence whole = say(line->is_moderators ? TEXT_MODERATORS_CHAT_LINE : TEXT_CHAT_LINE, line_label(line->kind),
                         line->name, line->text);
    const char *rest = whole.text;
    char part[WRAPPED_LINE_SIZE];
    for (const char *indent = ""; wrap_next(&rest, WIDTH, part); indent = "  ") {
        tell(plain, "%s%s", indent, part);
    }
}

void speak(Plain *plain, Channel channel, const char *text) {
    Client *client = plain->client;
    if (chat_is_at_fight(client) && channel != CHANNEL_PRIVATE) {
        fight_talk_say(client, channel, text);
        return;
    }
    client_chat(client)->channel = channel;
    chat_set_draft(client, text);
    chat_send(client);
}

static void say_answer(Plain *plain) {
    speak(plain, (Channel)plain->subject.value, plain->answers[0]);
}

static void ask_words(Plain *plain, const MenuRow *row) {
    static const PlainForm form = {TEXT_YOUR_LINE_OR_BACK, say_answer, {{TEXT_SAY}}};
    if (row->value == CHANNEL_PRIVATE) {
        chat_open_with(plain->client, row->name);
    }
    ask_form(plain, &form, row);
}

static void read_back(Plain *plain, const MenuRow *row) {
    const Chat *chat = client_chat(plain->client);
    for (int64_t number = chat->line_count - row->value; number < chat->line_count; number++) {
        if (chat_line(chat, number)) {
            tell_chat_line(plain, chat_line(chat, number));
        }
    }
    if (chat->line_count == 0) {
        tell(plain, TEXT_NOTHING_HAS_BEEN_SAID_YET);
    }
}

static void chat_prompt(Plain *plain, Prompt *prompt) {
    const Chat *chat = client_chat(plain->client);
    prompt_line(prompt, TEXT_CHAT_INTRODUCTION);
    prompt_add(prompt, ask_words, CHANNEL_MAP, TEXT_TO_THIS_MAP);
    prompt_add(prompt, ask_words, CHANNEL_SERVER, TEXT_TO_EVERYONE);
    prompt_add(prompt, read_back, 2 * (int64_t)ROWS_AT_ONCE, TEXT_READ_THE_LAST_LINES);
    if (chat->partner[0] != '\0') {
        row_about(prompt_add(prompt, ask_words, CHANNEL_PRIVATE, TEXT_ONLY_TO, chat->partner), chat->partner);
    }
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

const PlainStage plain_chat = {.build = chat_prompt, .name = TEXT_CHAT};
