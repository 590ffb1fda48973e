#include "client/model/social/emotes.h"

#include "client/model/social/chat.h"
#include "client/text/emotes.h"

static void make_emote(Client *client, const MenuRow *row) {
    chat_emote(client, (Emote)row->value);
}

void emote_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_EMOTES);
    for (Emote emote = 0; emote < (Emote)EMOTE_COUNT; emote++) {
        menu_add(menu, (MenuRow){.run = make_emote, .value = emote}, TEXT_EMOTE_ROW, emote_wording(emote).sign,
                 words_at(&emote_words, (int)emote));
    }
}

const char *emote_sign_of(const Client *client, const char *name) {
    const Chat *chat = client_chat(client);
    for (int64_t number = chat->line_count - 1; chat_line(chat, number); number--) {
        const HeardLine *line = chat_line(chat, number);
        if (line->heard_ms <= client->now_ms - CHAT_BRIGHT_MS) {
            break;
        }
        if (line->is_emote && line->kind != LINE_PRIVATE_TO && text_equal(line->name, name)) {
            return emote_wording(line->emote).sign;
        }
    }
    return NULL;
}
