#include "client/model/teams/menus.h"

#include "client/model/flow.h"
#include "client/model/ladder/parties.h"
#include "client/model/teams/builder.h"
#include "client/text/common.h"
#include "client/text/teams.h"

static void start_new(Client *client, const MenuRow *row) {
    builder_start_new(client);
}

static void start_from_text(Client *client, const MenuRow *row) {
    builder_start_from_text(client, row->name);
}

static void paste_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_FOR_TEAM_TEXT);
    menu_ask(menu, TEXT_TEAM, (MenuRow){.run = start_from_text});
}

void new_team_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_add(menu, (MenuRow){.run = start_new, .key = 'n'}, TEXT_NEW_TEAM);
    menu_add(menu, (MenuRow){.opens = paste_menu, .key = 'p'}, TEXT_PASTE_A_TEAM);
}

static void bring(Client *client, const MenuRow *row) {
    ladder_pick_party(client, (int)row->value);
    flow_turn_to(client, STAGE_VERSUS);
}

static void edit(Client *client, const MenuRow *row) {
    client_builder(client)->listed = (int)row->value;
    builder_edit(client, (int)row->value);
}

static void copy(Client *client, const MenuRow *row) {
    builder_start_copy(client, (int)row->value);
}

static void delete_team(Client *client, const MenuRow *row) {
    builder_delete_team(client, row->value);
}

static void deleting_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, (ConfirmWords){say(TEXT_ASK_DELETE_TEAM, subject->name), TEXT_YES_DELETE_TEAM},
                 (MenuRow){.run = delete_team, .value = subject->value});
}

void team_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    PartyOption option = party_option(client, (int)subject->value);
    if (!client->is_plain) { // which names it in its description, and asks for a team on joining the queue
        menu->title = say("%s", option.name);
        menu_add(menu, (MenuRow){.run = bring, .value = subject->value, .key = 'b'}, TEXT_BRING_IT);
    }
    if (option.saved) {
        menu_add(menu, (MenuRow){.run = edit, .value = subject->value, .key = 'e'}, TEXT_EDIT_IT);
    }
    menu_add(menu, (MenuRow){.run = copy, .value = subject->value, .key = 'c'}, TEXT_COPY_IT);
    if (option.saved) {
        MenuRow deleting = {.opens = deleting_menu, .value = option.saved->id, .key = 'd'};
        row_about(menu_add(menu, deleting, TEXT_DELETE_IT), option.name);
    }
}

static void rename_team(Client *client, const MenuRow *row) {
    builder_rename(client, row->name);
}

static void naming_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_TEAM_NAME);
    menu_ask(menu, TEXT_NAME, (MenuRow){.run = rename_team});
}

static void set_format(Client *client, const MenuRow *row) {
    builder_set_format(client, (int)row->value);
}

static void formats_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const Formats *formats = &client_ladder(client)->formats;
    menu->title = say(TEXT_BUILD_FOR_WHICH);
    for (int i = 0; i < formats->formats_count; i++) {
        if (!formats->formats[i].dealt) {
            row_advise(menu_add(menu, (MenuRow){.run = set_format, .value = i}, "%s", formats->formats[i].name), "%s",
                       formats->formats[i].about);
        }
    }
}

static void discarding_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, (ConfirmWords){say(TEXT_ASK_DISCARD, client_builder(client)->name), TEXT_YES_DISCARD},
                 (MenuRow){.run = row_turn_to, .value = STAGE_TEAMS});
}

static void finish(Client *client, const MenuRow *row) {
    builder_finish(client);
}

void builder_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    Menu formats;
    menu_build(&formats, client, formats_menu, NULL);
    menu_add(menu, (MenuRow){.opens = naming_menu, .key = 'r'}, TEXT_RENAME_TEAM);
    if (formats.count > 1) {
        menu_add(menu, (MenuRow){.opens = formats_menu, .key = 'f'}, TEXT_BUILD_FOR_ANOTHER_FORMAT);
    }
    menu_add(menu, (MenuRow){.opens = discarding_menu, .key = 'x'}, TEXT_DISCARD_CHANGES);
    menu_add(menu, (MenuRow){.run = finish, .key = 's', .is_back = true}, TEXT_SAVE_TEAM);
}
