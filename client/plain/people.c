// Other players: chat, who is online, and profiles.
#include "client/plain/stages.h"

#include "client/ui/social_wording.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

// A player's words always follow the channel, so they cannot pass for the game's or for a numbered choice.
// Broken here and indented, because where a terminal broke it a player's words could begin a line, as the game's do.
void tell_heard(Plain *plain, const HeardLine *line) {
    enum { WIDTH = 76 };
    if (line->kind == LINE_NOTE) {
        tell(plain, "%s", plain_refusal(line->text));
        return;
    }
    Sentence whole = say("Chat, %s, %s: %s", line_label(line->kind), line->name, line->text);
    const char *rest = whole.text;
    char part[WRAPPED_LINE_SIZE];
    for (const char *indent = ""; wrap_next(&rest, WIDTH, part); indent = "  ") {
        tell(plain, "%s%s", indent, part);
    }
}

void speak(Plain *plain, Channel channel, const char *text) {
    Client *client = plain->client;
    while (channel != CHANNEL_PRIVATE && client->social.chat.channel != channel) {
        chat_next_channel(client);
    }
    chat_set_draft(client, text);
    chat_send(client);
}

static void say_answer(Plain *plain) {
    speak(plain, (Channel)plain->subject.value, plain->answers[0]);
}

static void ask_words(Plain *plain, const Pick *pick) {
    static const Questions questions = {"Your line, or back.", say_answer, {{"Say"}}};
    if (pick->value == CHANNEL_PRIVATE) {
        chat_open_with(plain->client, pick->name);
    }
    ask(plain, &questions, pick);
}

static void read_back(Plain *plain, const Pick *pick) {
    const Chat *chat = &plain->client->social.chat;
    for (int64_t number = chat->line_count - pick->value; number < chat->line_count; number++) {
        if (chat_line(chat, number)) {
            tell_heard(plain, chat_line(chat, number));
        }
    }
    if (chat->line_count == 0) {
        tell(plain, "Nothing has been said yet.");
    }
}

void chat_menu(Plain *plain, Menu *menu) {
    const Chat *chat = &plain->client->social.chat;
    menu_line(menu, "Chat. At any menu you can also type say, shout, /w NAME or /r, and then your words.");
    menu_add(menu, ask_words, CHANNEL_MAP, "To this map");
    menu_add(menu, ask_words, CHANNEL_SERVER, "To everyone");
    menu_add(menu, read_back, 2 * (int64_t)ROWS_AT_ONCE, "Read the last lines");
    if (chat->partner[0] != '\0') {
        pick_about(menu_add(menu, ask_words, CHANNEL_PRIVATE, "Only to %s", chat->partner), chat->partner);
    }
    menu_add_back(menu, do_turn_to, PAGE_MAP);
}

void do_open_profile(Plain *plain, const Pick *pick) {
    profile_open(plain->client, pick->name);
}

static void open_typed(Plain *plain) {
    profile_open(plain->client, plain->answers[0]);
}

static void ask_whose(Plain *plain, const Pick *pick) {
    static const Questions questions = {"Whose profile? They need not be online.", open_typed, {{"Player"}}};
    ask(plain, &questions, pick);
}

static void show_listing(Plain *plain, const Pick *pick) {
    directory_show(plain->client, (Listing)pick->value);
    plain->first_row = 0;
}

void people_menu(Plain *plain, Menu *menu) {
    const Directory *directory = &plain->client->social.directory;
    bool is_online = directory->listing == LISTING_ONLINE;
    int total = int_min(directory->page.total, VALUE_MAX);
    int end = page_end(plain, total);
    directory_move(plain->client, plain->first_row);
    people_advance(plain->client);
    menu_line(menu, "%s: %d.", is_online ? "Players online" : "Your contacts", total);
    for (int i = plain->first_row; i < end; i++) {
        const PresenceView *player = directory_row(directory, i);
        if (player) {
            pick_advise(pick_about(menu_add(menu, do_open_profile, 0, "%s", player->name), player->name), "%s%s%s",
                        word_presence(player).text, player->relation != RELATION_NONE ? ", " : "",
                        relation_label(player->relation));
        }
    }
    menu_add_paging(plain, menu, total);
    menu_add(menu, ask_whose, 0, "Find a player by name");
    menu_add(menu, show_listing, is_online ? LISTING_CONTACTS : LISTING_ONLINE,
             is_online ? "Your contacts" : "Who is online");
    menu_add_back(menu, do_turn_to, PAGE_MAP);
}

static void close_profile(Plain *plain, const Pick *pick) {
    profile_close(plain->client);
}

static void whisper(Plain *plain) {
    speak(plain, CHANNEL_PRIVATE, say("/w \"%s\" %s", plain->subject.name, plain->answers[0]).text);
}

static void ask_message(Plain *plain, const Pick *pick) {
    static const Questions questions = {"Your private message, or back.", whisper, {{"Say"}}};
    ask(plain, &questions, pick);
}

static void trade(Plain *plain, const Pick *pick) {
    barter_begin(plain->client, pick->name);
}

static void join(Plain *plain, const Pick *pick) {
    flow_turn_to(plain->client, PAGE_MAP);
    world_join(plain->client, pick->name);
}

static void relate(Plain *plain, const Pick *pick) {
    profile_relate(plain->client, (Relation)pick->value);
}

static void report(Plain *plain) {
    profile_report(plain->client, plain->answers[0]);
}

static void ask_reason(Plain *plain, const Pick *pick) {
    static const Questions questions = {"Your reason, or back.", report, {{"Reason"}}};
    tell(plain, "%s", word_report_question(pick->name).text);
    ask(plain, &questions, pick);
}

static void add_dealings(Menu *menu, const PresenceView *player) {
    bool is_friend = player->relation == RELATION_FRIEND;
    bool is_blocked = player->relation == RELATION_BLOCKED;
    pick_about(menu_add(menu, ask_message, 0, "Message"), player->name);
    pick_about(menu_add(menu, do_challenge, 0, "Challenge"), player->name);
    pick_about(menu_add(menu, trade, 0, "Trade"), player->name);
    pick_about(menu_add(menu, join, 0, "Join their copy of this map"), player->name);
    menu_add(menu, relate, is_friend ? RELATION_NONE : RELATION_FRIEND,
             is_friend ? "Drop as a friend" : "Add as a friend");
    menu_add(menu, relate, is_blocked ? RELATION_NONE : RELATION_BLOCKED, is_blocked ? "Unblock" : "Block");
    pick_about(menu_add(menu, ask_reason, 0, "Report"), player->name);
    if (player->fight != 0) {
        menu_add(menu, do_watch, player->fight, "Watch their fight");
    }
}

void profile_menu(Plain *plain, Menu *menu) {
    const Profile *profile = &plain->client->social.profile.view;
    const ScoreView *record = &profile->record;
    if (challenge_menu(plain, menu)) {
        return;
    }
    if (plain->client->social.profile.has_view) {
        menu_line(menu, "%s, a level %d %s %s: %s. Joined %s.", profile->player.name, profile->level,
                  words_at(&race_words, (int)profile->race), words_at(&archetype_words, (int)profile->archetype),
                  word_presence(&profile->player).text, word_date(profile->since_s).text);
        menu_line(menu, "Battles: rating %d, %d won, %d lost. Duels: rating %d, %d won, %d lost.",
                  profile->battle.rating, record->battles_won, record->battles_lost, profile->duel.rating,
                  record->duels_won, record->duels_lost);
        menu_line(menu, "Kinds caught: %d; seen: %d. Creatures: %d. Monsters beaten: %d.", profile->caught,
                  profile->seen, profile->owned, record->monsters_beaten);
        if (!text_equal(profile->player.name, plain->client->link.player_name)) {
            add_dealings(menu, &profile->player);
        }
        pick_about(menu_add(menu, do_list_replays, 0, "Replays"), profile->player.name);
    }
    menu_add_back(menu, close_profile, 0);
}
