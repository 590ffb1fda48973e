#include "client/screens/fight_exits.h"

#include "client/model/accounts/menus.h"
#include "client/model/fights/fight.h"
#include "client/model/fights/fight_menus.h"
#include "client/model/social/emotes.h"
#include "client/text/common.h"
#include "client/text/emotes.h"
#include "client/text/fights.h"

static void leaving_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_FIGHT_MENU);
    menu_add(menu, (MenuRow){.is_back = true}, TEXT_BACK_TO_THE_FIGHT);
    menu_add(menu, (MenuRow){.opens = emote_menu}, TEXT_EMOTES);
    menu_add(menu, (MenuRow){.opens = fight_is_timed(client) ? fight_quit_menu : quit_menu}, TEXT_QUIT);
    if (client_fight(client)->view.kind != FIGHT_WILD) {
        menu_add(menu, (MenuRow){.opens = forfeit_menu}, "%s", action_label(ACTION_FORFEIT));
    }
}

static void offer_to_leave(App *app, int unused) {
    popup_show(app, leaving_menu, NULL);
}

KeyTable with_exits_key(KeyTable keys, Prominence prominence) {
    keys_add(&keys, &(Binding){{PRESS_ESCAPE}, {offer_to_leave}, prominence, "Esc", LEGEND_FIGHT_MENU}, 1);
    return keys;
}
