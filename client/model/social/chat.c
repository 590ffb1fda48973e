#include "client/model/social/chat.h"

#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/world/world.h"
#include "client/text/chat.h"
#include "client/text/emotes.h"
#include "client/text/sentence.h"
#include "common/base/number.h"

#include <string.h>

const HeardLine *chat_line(const Chat *chat, int64_t number) {
    bool is_kept = number >= 0 && number < chat->line_count && number >= chat->line_count - CHAT_LINES_MAX;
    return is_kept ? &chat->lines[number % CHAT_LINES_MAX] : NULL;
}

const char *line_label(LineKind kind) {
    static const char *const labels[] = {[LINE_NOTE] = "•",
                                         [LINE_MAP] = TEXT_LINE_MAP,
                                         [LINE_SERVER] = TEXT_LINE_SERVER,
                                         [LINE_FIGHT] = TEXT_LINE_FIGHT,
                                         [LINE_TEAM] = TEXT_LINE_TEAM,
                                         [LINE_COMPANY] = TEXT_LINE_COMPANY,
                                         [LINE_PRIVATE_FROM] = TEXT_LINE_FROM,
                                         [LINE_PRIVATE_TO] = TEXT_LINE_TO};
    return labels[kind];
}

void chat_look_back(Client *client, int lines) {
    Chat *chat = client_chat(client);
    int kept = chat->line_count < CHAT_LINES_MAX ? (int)chat->line_count : CHAT_LINES_MAX;
    chat->newer_count = int_clamp(chat->newer_count + lines, 0, kept - 1);
}

static HeardLine *add_line(Client *client, LineKind kind, const char *name, const char *text) {
    Chat *chat = client_chat(client);
    HeardLine *line = &chat->lines[chat->line_count++ % CHAT_LINES_MAX];
    *line = (HeardLine){.kind = kind, .heard_ms = client->now_ms};
    text_sanitize(line->name, sizeof line->name, name);
    text_sanitize(line->text, sizeof line->text, text);
    chat_look_back(client, chat->newer_count > 0);
    return line;
}

void chat_note(Client *client, const char *text) {
    add_line(client, LINE_NOTE, "", text);
}

bool chat_is_at_fight(const Client *client) {
    Stage stage = flow_stage(client);
    return stage == STAGE_FIGHT || stage == STAGE_WATCH;
}

static LineKind kind_of(Channel channel) {
    switch (channel) {
    case CHANNEL_MAP: return LINE_MAP;
    case CHANNEL_FIGHT: return LINE_FIGHT;
    case CHANNEL_TEAM: return LINE_TEAM;
    case CHANNEL_COMPANY: return LINE_COMPANY;
    default: return LINE_SERVER;
    }
}

static void add_message(Client *client, LineKind kind, const char *name, const ChatLine *message) {
    HeardLine *line =
        add_line(client, kind, name, message->has_emote ? emote_wording(message->emote).deed : message->text);
    line->is_emote = message->has_emote;
    line->emote = message->emote;
    line->is_moderators = kind != LINE_PRIVATE_TO && message->role == ACCOUNT_MODERATOR;
}

void chat_on_message(Client *client, const ChatLine *message) {
    Chat *chat = client_chat(client);
    bool is_own = text_equal(message->from, client->link.player_name);
    Stage stage = flow_stage(client);
    bool is_read_at_fight =
        chat_is_at_fight(client) && (message->channel == CHANNEL_FIGHT || message->channel == CHANNEL_TEAM);
    if (!is_own && stage != STAGE_CHAT && !is_read_at_fight) {
        chat->unread_count = int_min(chat->unread_count + 1, CHAT_LINES_MAX);
    }
    if (message->channel != CHANNEL_PRIVATE) {
        add_message(client, kind_of(message->channel), message->from, message);
    } else if (is_own) {
        add_message(client, LINE_PRIVATE_TO, message->to ? message->to : "", message);
    } else {
        add_message(client, LINE_PRIVATE_FROM, message->from, message);
        text_copy(chat->last_whisperer, sizeof chat->last_whisperer, message->from);
        if (stage != STAGE_CHAT && stage != STAGE_WORLD && !client->is_plain) { // which all show the message itself
            // A toast reads as the game's own words, so it never holds a player's.
            client_toast(client, TEXT_PRIVATE_MESSAGE_WAITS, message->from);
        }
    }
}

static void turn_private(Chat *chat, const char *name) {
    chat->channel = CHANNEL_PRIVATE;
    text_copy(chat->partner, sizeof chat->partner, name);
}

void chat_open_with(Client *client, const char *name) {
    turn_private(client_chat(client), name);
    flow_turn_to(client, STAGE_CHAT);
}

void chat_next_channel(Client *client) {
    Chat *chat = client_chat(client);
    if (chat->partner[0] == '\0') {
        text_copy(chat->partner, sizeof chat->partner, chat->last_whisperer);
    }
    switch (chat->channel) {
    case CHANNEL_MAP: chat->channel = chat->has_company ? CHANNEL_COMPANY : CHANNEL_SERVER; break;
    case CHANNEL_COMPANY: chat->channel = CHANNEL_SERVER; break;
    case CHANNEL_SERVER: chat->channel = chat->partner[0] != '\0' ? CHANNEL_PRIVATE : CHANNEL_MAP; break;
    default: chat->channel = CHANNEL_MAP; break;
    }
}

Sentence chat_audience(const Client *client) {
    const Chat *chat = client_chat(client);
    switch (chat->channel) {
    case CHANNEL_MAP: return say(chat->is_writing_at_fight ? TEXT_TO_MAP_AND_FIGHT : TEXT_TO_THIS_MAP);
    case CHANNEL_SERVER: return say(TEXT_TO_EVERYONE);
    case CHANNEL_FIGHT: return say(TEXT_TO_THE_FIGHT);
    case CHANNEL_TEAM: return say(TEXT_TO_YOUR_TEAM);
    case CHANNEL_COMPANY: return say(TEXT_TO_YOUR_COMPANY);
    case CHANNEL_PRIVATE: break;
    }
    return say(TEXT_ONLY_TO, chat->partner);
}

void chat_set_draft(Client *client, const char *text) {
    Chat *chat = client_chat(client);
    if (strncmp(text, "/r ", 3) == 0 && chat->last_whisperer[0] != '\0') {
        turn_private(chat, chat->last_whisperer);
        text += 3;
    }
    text_copy(chat->draft, sizeof chat->draft, text);
}

static void forget_oldest_unanswered(Chat *chat) {
    memmove(chat->unanswered, chat->unanswered + 1, (size_t)--chat->unanswered_count * sizeof(Unanswered));
}

// Makes the oldest unanswered line the draft again. If another has been begun, it is quoted in the note instead.
// So is one from a fight, where a line that came back by itself would take the keys of the choices.
static void give_back(Client *client, const char *why) {
    Chat *chat = client_chat(client);
    char note[CHAT_SIZE];
    text_copy(note, sizeof note, why);
    if (chat->draft[0] == '\0' && !chat->unanswered[0].is_from_fight && !chat->is_writing_at_fight) {
        text_copy(chat->draft, sizeof chat->draft, chat->unanswered[0].text);
    } else {
        text_append(note, sizeof note, " %s", say(TEXT_YOU_WROTE, chat->unanswered[0].text).text);
    }
    chat_note(client, note);
    forget_oldest_unanswered(chat);
}

static void on_said(Client *client, const Reply *reply) {
    if (reply->result) {
        forget_oldest_unanswered(client_chat(client));
        return;
    }
    Problem why;
    problem_set(&why, TEXT_YOUR_LINE_WAS_NOT_SENT, reply->message);
    give_back(client, why.text);
}

static void give_back_lost(Client *client) {
    while (client_chat(client)->unanswered_count > 0 && !calls_await(&client->link.calls, METHOD_chat_say)) {
        give_back(client, TEXT_LINE_MAY_BE_LOST);
    }
}

static void send_line(Client *client, const char *text) {
    Chat *chat = client_chat(client);
    Saying saying = {
        .text = text, .to = chat->channel == CHANNEL_PRIVATE ? chat->partner : NULL, .channel = chat->channel};
    give_back_lost(client);
    if (!link_is_in_play(&client->link) || chat->unanswered_count == CHAT_UNANSWERED_MAX ||
        !calls_make(client, &(Request){METHOD_chat_say, {.chat_say = saying}}, on_said, 0)) {
        chat_note(client, TEXT_SERVER_IS_NOT_ANSWERING_YET);
        return;
    }
    Unanswered *sent = &chat->unanswered[chat->unanswered_count++];
    text_copy(sent->text, sizeof sent->text, chat->draft);
    sent->is_from_fight = chat->is_writing_at_fight;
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
    for (int i = 0; i < client_world(client)->neighbour_count; i++) {
        is_unclear |= begins_with_spaced_name(text, client_world(client)->neighbours[i].name);
    }
    for (int i = 0; i < CHAT_LINES_MAX; i++) {
        is_unclear |= begins_with_spaced_name(text, client_chat(client)->lines[i].name);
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
    Chat *chat = client_chat(client);
    char name[NAME_SIZE];
    const char *message = take_name(client, text + strspn(text, " "), name);
    if (!message) {
        chat_note(client, TEXT_HOW_TO_WHISPER);
        return;
    }
    turn_private(chat, name);
    if (message[0] == '\0') {
        chat->draft[0] = '\0';
    } else {
        send_line(client, message);
    }
}

static void on_emoted(Client *client, const Reply *reply) {
    if (!reply->result) {
        chat_note(client, reply->message);
    }
}

static void send_emote(Client *client, Gesture gesture) {
    if (!link_is_in_play(&client->link) ||
        !calls_make(client, &(Request){METHOD_chat_emote, {.chat_emote = gesture}}, on_emoted, 0)) {
        chat_note(client, TEXT_SERVER_IS_NOT_ANSWERING_YET);
    }
}

void chat_emote(Client *client, Emote emote) {
    bool is_at_fight = chat_is_at_fight(client);
    send_emote(client, (Gesture){.emote = emote, .channel = is_at_fight ? CHANNEL_FIGHT : CHANNEL_MAP});
}

// WORD_UNKNOWN unless the text is a slash and an emote's word.
static int emote_named(const char *text) {
    char word[2 * DRAFT_SIZE];
    text_fold(word, sizeof word, text);
    size_t length = strcspn(word, " ");
    bool is_alone = word[0] == '/' && word[length + strspn(word + length, " ")] == '\0';
    return is_alone ? words_find(&emote_words, word + 1, length - 1) : WORD_UNKNOWN;
}

void chat_send(Client *client) {
    Chat *chat = client_chat(client);
    const char *text = chat->draft + strspn(chat->draft, " ");
    chat->newer_count = 0;
    if (strncmp(text, "/w ", 3) == 0) {
        whisper(client, text + 3);
    } else if (text_equal(text, "/r") && chat->last_whisperer[0] != '\0') {
        chat_set_draft(client, "/r ");
    } else if (strncmp(text, "/t ", 3) == 0 || strncmp(text, "/c ", 3) == 0) {
        chat->channel = text[1] == 't' ? CHANNEL_TEAM : CHANNEL_COMPANY;
        send_line(client, text + 3);
    } else if (emote_named(text) != WORD_UNKNOWN) {
        const char *to = chat->channel == CHANNEL_PRIVATE ? chat->partner : NULL;
        send_emote(client, (Gesture){(Emote)emote_named(text), to, chat->channel});
        chat->draft[0] = '\0';
    } else if (text[0] == '/') {
        chat_note(client, TEXT_HOW_TO_EMOTE);
        chat_note(client, TEXT_HOW_TO_WHISPER); // a mistyped whisper must not go to everyone
    } else if (text[0] != '\0') {
        send_line(client, text);
    }
}

int64_t chat_advance(Client *client) {
    Chat *chat = client_chat(client);
    Stage stage = flow_stage(client);
    give_back_lost(client);
    if (stage == STAGE_CHAT) {
        chat->unread_count = 0;
    } else if (!chat->is_writing_at_fight) {
        chat->newer_count = 0;
    }
    bool shows_recent = stage == STAGE_WORLD || chat_is_at_fight(client);
    int64_t deadline_ms = NEVER;
    for (int64_t number = chat->line_count - 1; shows_recent && chat_line(chat, number); number--) {
        int64_t heard_ms = chat_line(chat, number)->heard_ms;
        int64_t age_ms = client->now_ms - heard_ms;
        if (age_ms >= CHAT_RECENT_MS) {
            break;
        }
        deadline_ms = sooner(deadline_ms, heard_ms + (age_ms < CHAT_BRIGHT_MS ? CHAT_BRIGHT_MS : CHAT_RECENT_MS));
    }
    return deadline_ms;
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_chat_message) {
        chat_on_message(client, &event->params.chat_message);
    } else if (event->id == EVENT_company_update) {
        client_chat(client)->has_company = event->params.company_update.members_count > 0;
    } else if (event->id == EVENT_server_notice && event->params.server_notice.kind == NOTICE_ANNOUNCEMENT &&
               !event->params.server_notice.pinned) {
        chat_note(client, event->params.server_notice.message);
    }
}

const ClientFeature chat_client_feature = {
    .state_size = sizeof(Chat),
    .on_event = on_event,
    .advance = chat_advance,
};
