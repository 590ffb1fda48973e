#include "client/model/contacts/menus.h"

#include "client/model/contacts/profile.h"
#include "client/model/feature.h"
#include "client/model/fights/challenge_menus.h"
#include "client/model/flow.h"
#include "client/model/social/chat.h"
#include "client/model/trainers/trainer.h"
#include "client/model/watching/watch.h"
#include "client/model/world/world.h"
#include "client/text/common.h"
#include "client/text/contacts.h"
#include "client/text/watching.h"

static void open_profile(Client *client, const MenuRow *row) {
    if (row->name[0] != '\0') {
        profile_open(client, row->name);
    }
}

void find_player_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_WHOSE_PROFILE(client->is_plain));
    menu_ask(menu, TEXT_PLAYER, (MenuRow){.run = open_profile});
}

static void open_chat(Client *client, const MenuRow *row) {
    chat_open_with(client, row->name);
}

static void whisper(Client *client, const MenuRow *row) {
    chat_set_draft(client, say("/w \"%s\" %s", client_profile(client)->view.player.name, row->name).text);
    chat_send(client);
}

static void message_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_YOUR_PRIVATE_MESSAGE_OR_BACK);
    menu_ask(menu, TEXT_SAY, (MenuRow){.run = whisper});
}

static void join(Client *client, const MenuRow *row) {
    flow_turn_to(client, STAGE_WORLD);
    world_join(client, row->name);
}

static void relate(Client *client, const MenuRow *row) {
    profile_relate(client, (Relation)row->value);
}

static void report(Client *client, const MenuRow *row) {
    profile_report(client, row->name);
}

static void report_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_WHY_REPORTED, subject->name);
    menu->advice = say(TEXT_YOUR_REASON_OR_BACK);
    menu_ask(menu, TEXT_REASON, (MenuRow){.run = report});
}

static void add_relations(const Client *client, const PresenceView *player, Menu *menu) {
    bool is_friend = player->relation == RELATION_FRIEND;
    bool is_blocked = player->relation == RELATION_BLOCKED;
    menu_add(menu,
             (MenuRow){.run = relate,
                       .value = is_friend ? RELATION_NONE : RELATION_FRIEND,
                       .key = 'f',
                       .is_unavailable = (player->deleted || player->blocks_you) && !is_friend},
             is_friend ? TEXT_DROP_AS_A_FRIEND(client->is_plain) : TEXT_ADD_AS_A_FRIEND(client->is_plain));
    menu_add(menu, (MenuRow){.run = relate, .value = is_blocked ? RELATION_NONE : RELATION_BLOCKED, .key = 'b'},
             is_blocked ? TEXT_UNBLOCK(client->is_plain) : TEXT_BLOCK(client->is_plain));
    menu_add(menu, (MenuRow){.opens = report_menu, .key = 'r'}, TEXT_REPORT(client->is_plain));
}

static void watch(Client *client, const MenuRow *row) {
    watch_player(client, row->name);
}

static void set_private(Client *client, const MenuRow *row) {
    watch_set_private(client, row->value != 0);
}

static void list_replays(Client *client, const MenuRow *row) {
    watch_list_kept(client, row->name);
}

static void add_fights(const Client *client, const PresenceView *player, Menu *menu) {
    if (player->fight != 0 || !client->is_plain) {
        menu_add(menu, (MenuRow){.run = watch, .key = 'w', .is_unavailable = player->fight == 0},
                 TEXT_WATCH_THEIR_FIGHT(client->is_plain));
    }
    menu_add(menu, (MenuRow){.run = list_replays, .key = 'v'}, TEXT_THEIR_REPLAYS_ROW(client->is_plain));
}

static void add_dealings(const Client *client, const PresenceView *player, Menu *menu) {
    bool is_offline = player->activity == ACTIVITY_OFFLINE;
    MenuRow message = {.run = client->is_plain ? NULL : open_chat,
                       .opens = client->is_plain ? message_menu : NULL,
                       .key = 'm',
                       .is_unavailable = is_offline};
    menu_add(menu, message, TEXT_MESSAGE(client->is_plain));
    menu_add(menu, (MenuRow){.opens = challenge_terms_menu, .key = 'c', .is_unavailable = is_offline},
             TEXT_CHALLENGE_ROW(client->is_plain));
    RUN_CLIENT_HOOK(add_to_profile, client, player, menu);
    if (client->is_plain) {
        menu_add(menu, (MenuRow){.run = join}, TEXT_JOIN_THEIR_COPY_OF_THIS_MAP);
        add_relations(client, player, menu);
        add_fights(client, player, menu);
    } else {
        add_fights(client, player, menu);
        add_relations(client, player, menu);
    }
}

void profile_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const PresenceView *player = &client_profile(client)->view.player;
    if (!client_profile(client)->has_view) {
        return;
    }
    if (text_equal(player->name, client->link.player_name)) {
        menu_add(menu, (MenuRow){.run = list_replays, .key = 'v'}, TEXT_OWN_REPLAYS_ROW(client->is_plain));
        bool is_private = client_trainer(client)->keeps_private;
        menu_add(menu, (MenuRow){.run = set_private, .value = !is_private, .key = 'w'},
                 is_private ? TEXT_LET_FRIENDS_WATCH(client->is_plain) : TEXT_KEEP_PRIVATE(client->is_plain));
    } else if (player->deleted || player->blocks_you || player->relation == RELATION_BLOCKED) {
        add_relations(client, player, menu);
    } else {
        add_dealings(client, player, menu);
    }
    for (int i = 0; i < menu->count; i++) {
        row_about(&menu->rows[i], player->name);
    }
}
