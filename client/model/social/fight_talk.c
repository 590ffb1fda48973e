#include "client/model/social/fight_talk.h"

#include "client/model/feature.h"
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/watching/watch.h"
#include "client/text/chat.h"

#include <string.h>

typedef struct FightTalk {
    FightId fight;   // at which the line was last opened
    Channel channel; // where it went

    // The chat page's own, meanwhile.
    Channel page_channel;
    char page_partner[NAME_SIZE];
    char page_draft[DRAFT_SIZE];
} FightTalk;

static FightTalk *client_fight_talk(const Client *client) {
    return client->states[CLIENT_FEATURE_fight_talk];
}

static bool is_watching(const Client *client) {
    return flow_stage(client) == STAGE_WATCH;
}

void fight_talk_open(Client *client) {
    Chat *chat = client_chat(client);
    FightTalk *talk = client_fight_talk(client);
    const FightView *view = &client_fight(client)->view;
    if (chat->is_writing_at_fight) {
        return;
    }
    FightId id = is_watching(client) ? client_watch(client)->id : view->id;
    if (talk->fight != id) {
        bool has_others = is_watching(client) || view->has_clock || view->rematch || view->allies_count > 0;
        talk->fight = id;
        talk->channel = has_others ? CHANNEL_FIGHT : CHANNEL_MAP;
    }
    talk->page_channel = chat->channel;
    text_copy(talk->page_partner, sizeof talk->page_partner, chat->partner);
    text_copy(talk->page_draft, sizeof talk->page_draft, chat->draft);
    // A line with no channel stops reaching a fight when that ends.
    chat->channel =
        talk->channel == CHANNEL_MAP && !is_watching(client) && view->has_result ? CHANNEL_FIGHT : talk->channel;
    chat->draft[0] = '\0';
    chat->is_writing_at_fight = true;
}

void fight_talk_next_channel(Client *client) {
    Chat *chat = client_chat(client);
    bool has_team = !is_watching(client) && client_fight(client)->view.allies_count > 0;
    switch (chat->channel) {
    case CHANNEL_FIGHT: chat->channel = has_team ? CHANNEL_TEAM : CHANNEL_MAP; break;
    case CHANNEL_TEAM: chat->channel = CHANNEL_MAP; break;
    case CHANNEL_MAP: chat->channel = chat->has_company ? CHANNEL_COMPANY : CHANNEL_FIGHT; break;
    default: chat->channel = CHANNEL_FIGHT; break;
    }
}

void fight_talk_close(Client *client) {
    Chat *chat = client_chat(client);
    FightTalk *talk = client_fight_talk(client);
    if (!chat->is_writing_at_fight) {
        return;
    }
    talk->channel = chat->channel == CHANNEL_PRIVATE ? talk->channel : chat->channel;
    chat->channel = talk->page_channel;
    text_copy(chat->partner, sizeof chat->partner, talk->page_partner);
    text_copy(chat->draft, sizeof chat->draft, talk->page_draft);
    chat->is_writing_at_fight = false;
}

void fight_talk_send(Client *client) {
    const Chat *chat = client_chat(client);
    bool is_blank = chat->draft[strspn(chat->draft, " ")] == '\0';
    chat_send(client);
    if (is_blank || chat->draft[0] == '\0') {
        fight_talk_close(client);
    }
}

void fight_talk_say(Client *client, Channel channel, const char *text) {
    fight_talk_open(client);
    client_chat(client)->channel = channel;
    chat_set_draft(client, text);
    chat_send(client);
    fight_talk_close(client);
}

// A watcher can be sent away in mid-sentence. The words are then kept in a note.
static int64_t advance(Client *client) {
    Chat *chat = client_chat(client);
    if (!chat->is_writing_at_fight || chat_is_at_fight(client)) {
        return NEVER;
    }
    char words[DRAFT_SIZE];
    text_copy(words, sizeof words, chat->draft);
    fight_talk_close(client);
    if (words[0] != '\0') {
        chat_note(client, say(TEXT_YOU_WROTE, words).text);
    }
    return NEVER;
}

const ClientFeature fight_talk_client_feature = {
    .state_size = sizeof(FightTalk),
    .advance = advance,
};
