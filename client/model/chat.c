#include "client/model/client.h"

#include "common/base/number.h"

#include <string.h>

#define HOW_TO_WHISPER "Write /w NAME and your message, or /w \"TWO WORDS\" for a name with a space. /r replies."

const HeardLine *chat_line(const Chat *chat, int64_t number) {
    bool is_kept = number >= 0 && number < chat->line_count && number >= chat->line_count - CHAT_LINES_MAX;
    return is_kept ? &chat->lines[number % CHAT_LINES_MAX] : NULL;
}

void chat_look_back(Client *client, int lines) {
    Chat *chat = &client->social.chat;
    int kept = chat->line_count < CHAT_LINES_MAX ? (int)chat->line_count : CHAT_LINES_MAX;
    chat->newer_count = int_clamp(chat->newer_count + lines, 0, kept - 1);
}

static void add_line(Client *client, LineKind kind, const char *name, const char *text) {
    Chat *chat = &client->social.chat;
    HeardLine *line = &chat->lines[chat->line_count++ % CHAT_LINES_MAX];
    *line = (HeardLine){.kind = kind, .heard_ms = client->now_ms};
    text_defuse(line->name, sizeof line->name, name);
    text_defuse(line->text, sizeof line->text, text);
    chat_look_back(client, chat->newer_count > 0);
}

void chat_note(Client *client, const char *text) {
    add_line(client, LINE_NOTE, "", text);
}

void chat_on_message(Client *client, const ChatLine *message) {
    Chat *chat = &client->social.chat;
    bool is_own = text_equal(message->from, client->link.player_name);
    Stage stage = flow_stage(client);
    if (!is_own && stage != STAGE_CHAT) {
        chat->unread_count = int_min(chat->unread_count + 1, CHAT_LINES_MAX);
    }
    if (message->channel != CHANNEL_PRIVATE) {
        add_line(client, message->channel == CHANNEL_MAP ? LINE_MAP : LINE_SERVER, message->from, message->text);
    } else if (is_own) {
        add_line(client, LINE_PRIVATE_TO, message->to ? message->to : "", message->text);
    } else {
        add_line(client, LINE_PRIVATE_FROM, message->from, message->text);
        text_copy(chat->last_whisperer, sizeof chat->last_whisperer, message->from);
        if (stage != STAGE_CHAT && stage != STAGE_WORLD) {
            // A toast is the game's voice, so the message itself stays out of it.
            client_toast(client, "A private message from %s is waiting in chat.", message->from);
        }
    }
}

static void turn_private(Chat *chat, const char *name) {
    chat->channel = CHANNEL_PRIVATE;
    text_copy(chat->partner, sizeof chat->partner, name);
}

void chat_open_with(Client *client, const char *name) {
    turn_private(&client->social.chat, name);
    flow_turn_to(client, PAGE_CHAT);
}

void chat_next_channel(Client *client) {
    Chat *chat = &client->social.chat;
    if (chat->partner[0] == '\0') {
        text_copy(chat->partner, sizeof chat->partner, chat->last_whisperer);
    }
    Channel last = chat->partner[0] != '\0' ? CHANNEL_PRIVATE : CHANNEL_SERVER;
    chat->channel = chat->channel == last ? CHANNEL_MAP : (Channel)(chat->channel + 1);
}

void chat_set_draft(Client *client, const char *text) {
    Chat *chat = &client->social.chat;
    if (strncmp(text, "/r ", 3) == 0 && chat->last_whisperer[0] != '\0') {
        turn_private(chat, chat->last_whisperer);
        text += 3;
    }
    text_copy(chat->draft, sizeof chat->draft, text);
}

static void forget_oldest_unanswered(Chat *chat) {
    memmove(chat->unanswered, chat->unanswered + 1, (size_t)--chat->unanswered_count * DRAFT_SIZE);
}

// If the next line has been begun, the failed one is shown in the note instead.
static void give_back(Client *client, const char *why) {
    Chat *chat = &client->social.chat;
    char note[CHAT_SIZE];
    text_copy(note, sizeof note, why);
    if (chat->draft[0] == '\0') {
        text_copy(chat->draft, sizeof chat->draft, chat->unanswered[0]);
    } else {
        text_append(note, sizeof note, " You wrote: %s", chat->unanswered[0]);
    }
    chat_note(client, note);
    forget_oldest_unanswered(chat);
}

static void on_said(Client *client, const Reply *reply) {
    if (reply->result) {
        forget_oldest_unanswered(&client->social.chat);
        return;
    }
    Problem why;
    problem_set(&why, "%s Your line was not sent.", reply->message);
    give_back(client, why.text);
}

static void give_back_lost(Client *client) {
    while (client->social.chat.unanswered_count > 0 && !calls_await(&client->link.calls, METHOD_chat_say)) {
        give_back(client, "The connection dropped, so your line may not have been heard.");
    }
}

static void say(Client *client, const char *text) {
    Chat *chat = &client->social.chat;
    Saying saying = {
        .text = text, .to = chat->channel == CHANNEL_PRIVATE ? chat->partner : NULL, .channel = chat->channel};
    give_back_lost(client);
    if (client->link.state != LINK_READY || chat->unanswered_count == CHAT_UNANSWERED_MAX ||
        !calls_make(client, &(Request){METHOD_chat_say, {.chat_say = saying}}, on_said, 0)) {
        chat_note(client, "The server is not answering yet. Your line was not sent.");
        return;
    }
    text_copy(chat->unanswered[chat->unanswered_count++], DRAFT_SIZE, chat->draft);
    chat->draft[0] = '\0';
}

static bool begins_with_spaced_name(const char *text, const char *name) {
    char folded_text[2 * DRAFT_SIZE];
    char folded_name[2 * NAME_SIZE];
    text_fold(folded_text, sizeof folded_text, text);
    text_fold(folded_name, sizeof folded_name, name);
    size_t length = strlen(folded_name);
    return strchr(folded_name, ' ') && strncmp(folded_text, folded_name, length) == 0 &&
           (folded_text[length] == ' ' || folded_text[length] == '\0');
}

// "/w Old Tom hello" could be for Old or for Old Tom, and a guess could tell a secret to the wrong one.
static bool needs_quotes(const Client *client, const char *text) {
    bool is_unclear = false;
    for (int i = 0; i < client->world.neighbour_count; i++) {
        is_unclear |= begins_with_spaced_name(text, client->world.neighbours[i].name);
    }
    for (int i = 0; i < CHAT_LINES_MAX; i++) {
        is_unclear |= begins_with_spaced_name(text, client->social.chat.lines[i].name);
    }
    return is_unclear;
}

// Returns what follows the name, or NULL if no name can be told.
static const char *take_name(const Client *client, const char *text, char name[static NAME_SIZE]) {
    bool is_quoted = text[0] == '"';
    const char *start = text + is_quoted;
    size_t length = strcspn(start, is_quoted ? "\"" : " ");
    if (length == 0 || length >= NAME_SIZE || (is_quoted ? start[length] != '"' : needs_quotes(client, text))) {
        return NULL;
    }
    text_format(name, NAME_SIZE, "%.*s", (int)length, start);
    const char *rest = start + length + is_quoted;
    return rest + strspn(rest, " ");
}

static void whisper(Client *client, const char *text) {
    Chat *chat = &client->social.chat;
    char name[NAME_SIZE];
    const char *message = take_name(client, text + strspn(text, " "), name);
    if (!message) {
        chat_note(client, HOW_TO_WHISPER);
        return;
    }
    turn_private(chat, name);
    if (message[0] == '\0') {
        chat->draft[0] = '\0';
    } else {
        say(client, message);
    }
}

void chat_send(Client *client) {
    Chat *chat = &client->social.chat;
    const char *text = chat->draft + strspn(chat->draft, " ");
    chat->newer_count = 0;
    if (strncmp(text, "/w ", 3) == 0) {
        whisper(client, text + 3);
    } else if (text_equal(text, "/r") && chat->last_whisperer[0] != '\0') {
        chat_set_draft(client, "/r ");
    } else if (text[0] == '/') {
        chat_note(client, HOW_TO_WHISPER); // a mistyped whisper must not go to everyone
    } else if (text[0] != '\0') {
        say(client, text);
    }
}

int64_t chat_advance(Client *client) {
    Chat *chat = &client->social.chat;
    Stage stage = flow_stage(client);
    give_back_lost(client);
    if (stage == STAGE_CHAT) {
        chat->unread_count = 0;
    } else {
        chat->newer_count = 0;
    }
    int64_t deadline_ms = NEVER;
    for (int64_t number = chat->line_count - 1; stage == STAGE_WORLD && chat_line(chat, number); number--) {
        int64_t heard_ms = chat_line(chat, number)->heard_ms;
        int64_t age_ms = client->now_ms - heard_ms;
        if (age_ms >= CHAT_RECENT_MS) {
            break;
        }
        deadline_ms = sooner(deadline_ms, heard_ms + (age_ms < CHAT_BRIGHT_MS ? CHAT_BRIGHT_MS : CHAT_RECENT_MS));
    }
    return deadline_ms;
}
