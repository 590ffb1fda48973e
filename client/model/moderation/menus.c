#include "client/model/moderation/menus.h"

#include "client/model/contacts/profile.h"
#include "client/model/moderation/desk.h"
#include "client/text/contacts.h"
#include "client/text/moderation.h"
#include "common/base/memory.h"

enum { MINUTE_S = 60, HOUR_S = 60 * MINUTE_S };

// A row that asks for text has that text for its name, so the desk remembers whom it is about.
static const char *subject_of(const Client *client) {
    return client_desk(client)->subject;
}

static void choose_subject(Client *client, const MenuRow *row) {
    text_copy(client_desk(client)->subject, NAME_SIZE, row->name);
}

static void warn(Client *client, const MenuRow *row) {
    desk_act(client, REQUEST(moderation_warn, {subject_of(client), row->name}));
}

static void mute(Client *client, const MenuRow *row) {
    desk_act(client, REQUEST(moderation_mute, {subject_of(client), row->value, row->name}));
}

static void unmute(Client *client, const MenuRow *row) {
    desk_act(client, REQUEST(moderation_unmute, {subject_of(client)}));
}

static void kick(Client *client, const MenuRow *row) {
    desk_act(client, REQUEST(moderation_kick, {subject_of(client), row->name}));
}

static void ban(Client *client, const MenuRow *row) {
    desk_act(client, REQUEST(moderation_ban, {subject_of(client), row->value, row->name}));
}

static void unban(Client *client, const MenuRow *row) {
    desk_act(client, REQUEST(moderation_unban, {subject_of(client)}));
}

static void rename_player(Client *client, const MenuRow *row) {
    desk_act(client, REQUEST(moderation_rename, {subject_of(client), row->name}));
}

static void warning_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_WARNING, subject_of(client));
    menu_ask(menu, TEXT_WARNING, (MenuRow){.run = warn});
}

static void new_name_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_NEW_PLAYER_NAME, subject_of(client));
    menu_ask(menu, TEXT_NEW_PLAYER_NAME, (MenuRow){.run = rename_player});
}

static void ask_reason(Menu *menu, Sentence question, MenuRow row) {
    menu->title = question;
    menu_ask(menu, TEXT_REASON, row);
    menu->may_be_empty = true;
}

static void kick_reason_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    ask_reason(menu, say(TEXT_ASK_WHY_KICKED, subject_of(client)), (MenuRow){.run = kick});
}

static void mute_reason_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    ask_reason(menu, say(TEXT_ASK_WHY_MUTED, subject_of(client)), (MenuRow){.run = mute, .value = subject->value});
}

static void ban_reason_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    ask_reason(menu, say(TEXT_ASK_WHY_BANNED, subject_of(client)), (MenuRow){.run = ban, .value = subject->value});
}

static void add_lengths(Menu *menu, MenuBuilder next) {
    static const struct {
        const char *label;
        int length_s;
    } lengths[] = {{TEXT_TEN_MINUTES, 10 * MINUTE_S},
                   {TEXT_AN_HOUR, HOUR_S},
                   {TEXT_A_DAY, 24 * HOUR_S},
                   {TEXT_A_WEEK, 7 * 24 * HOUR_S},
                   {TEXT_UNTIL_LIFTED, 0}};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        menu_add(menu, (MenuRow){.opens = next, .value = lengths[i].length_s}, "%s", lengths[i].label);
    }
}

static void mute_length_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_MUTE_LENGTH, subject_of(client));
    add_lengths(menu, mute_reason_menu);
}

static void ban_length_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_BAN_LENGTH, subject_of(client));
    add_lengths(menu, ban_reason_menu);
}

static void sanctions_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ACT_ON, subject_of(client));
    menu_add(menu, (MenuRow){.opens = warning_menu}, TEXT_WARN);
    menu_add(menu, (MenuRow){.opens = mute_length_menu}, TEXT_MUTE);
    menu_add(menu, (MenuRow){.opens = kick_reason_menu}, TEXT_KICK);
    menu_add(menu, (MenuRow){.opens = ban_length_menu}, TEXT_BAN);
    menu_add(menu, (MenuRow){.opens = new_name_menu}, TEXT_RENAME_PLAYER);
    menu_add(menu, (MenuRow){.run = unmute, .tone = TONE_GOOD}, TEXT_UNMUTE);
    menu_add(menu, (MenuRow){.run = unban, .tone = TONE_GOOD}, TEXT_UNBAN);
}

static void add_moderate(const Client *client, const char *name, Menu *menu) {
    row_about(menu_add(menu, (MenuRow){.run = choose_subject, .opens = sanctions_menu, .key = 'x'},
                       TEXT_MODERATE(client->is_plain)),
              name);
}

static void close_report(Client *client, const MenuRow *row) {
    desk_close_report(client, row->name);
}

static void closing_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_CLOSING_NOTE);
    menu_ask(menu, TEXT_NOTE, (MenuRow){.run = close_report});
    menu->may_be_empty = true;
}

static void open_profile(Client *client, const MenuRow *row) {
    profile_open(client, row->name);
}

static void show_whispers(Client *client, const MenuRow *row) {
    EvidenceFilter filter = client_desk(client)->filter;
    filter.wants_whispers_only = row->value != 0;
    desk_filter(client, filter);
}

static void find_words(Client *client, const MenuRow *row) {
    EvidenceFilter filter = client_desk(client)->filter;
    text_copy(filter.words, sizeof filter.words, row->name);
    desk_filter(client, filter);
}

static void words_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_WORDS_TO_FIND);
    menu_ask(menu, TEXT_WORDS, (MenuRow){.run = find_words});
    menu->may_be_empty = true;
}

void report_actions_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const Desk *desk = client_desk(client);
    const ReportSummary *report = &desk->report.report;
    bool is_plain = client->is_plain;
    if (!desk->has_report) {
        return;
    }
    add_moderate(client, report->accused, menu);
    if (report->closed_s == 0) {
        menu_add(menu, (MenuRow){.opens = closing_menu, .key = 'c'}, TEXT_CLOSE_REPORT(is_plain));
    }
    row_about(menu_add(menu, (MenuRow){.run = open_profile, .key = 'p'}, TEXT_ACCUSEDS_PROFILE(is_plain)),
              report->accused);
    if (desk->report.lines_count > 0) {
        bool has_whispers_only = desk->filter.wants_whispers_only;
        menu_add(menu, (MenuRow){.run = show_whispers, .value = !has_whispers_only, .key = 'w'},
                 has_whispers_only ? TEXT_NOT_ONLY_WHISPERS(is_plain) : TEXT_ONLY_WHISPERS(is_plain));
        menu_add(menu, (MenuRow){.opens = words_menu, .key = '/'}, TEXT_FIND_WORDS(is_plain));
    }
}

void moderation_add_to_profile(const Client *client, const PresenceView *player, Menu *menu) {
    if (client_is_moderator(client) && player->role != ACCOUNT_MODERATOR) {
        add_moderate(client, player->name, menu);
    }
}

void moderation_add_to_game_menu(const Client *client, Menu *menu) {
    if (client_is_moderator(client)) {
        menu_add(menu, (MenuRow){.run = row_turn_to, .value = STAGE_REPORTS, .key = 'r'}, TEXT_REPORTS);
    }
}
