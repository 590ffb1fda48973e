#include "client/screens/fight_popups.h"

#include "client/screens/screens.h"

static void use_item(App *app, int item) {
    fight_make_choice(app->client, choice_to_view((Choice){.action = ACTION_ITEM, .item = (Item)item}));
}

static void send_out(App *app, int slot) {
    fight_make_choice(app->client, choice_to_view((Choice){.action = ACTION_SWITCH, .target.slot = slot}));
}

static void throw_lantern(App *app, int lantern) {
    fight_make_choice(app->client, choice_to_view((Choice){.action = ACTION_LANTERN, .lantern = (Lantern)lantern}));
}

// The popup's subject is the kind of strike.
static void strike_at(App *app, int slot) {
    fight_make_choice(app->client, choice_to_view((Choice){
                                       .action = (Action)app->popup.subject, .target.slot = slot, .is_aimed = true}));
}

static void ask_about_star(App *app, int lantern) {
    popup_ask(app, confirm_star_lantern(), (Command){throw_lantern, lantern});
}

static void forfeit(App *app, int unused) {
    fight_forfeit(app->client);
}

void fight_popups_forfeit(App *app, int unused) {
    popup_ask(app, confirm_forfeit(&app->client->fight.view), (Command){forfeit});
}

static void forfeit_and_quit(App *app, int unused) {
    fight_forfeit(app->client);
    command_quit(app, 0);
}

void fight_popups_quit(App *app, int unused) {
    if (fight_is_timed(app->client)) {
        popup_ask(app, confirm_quitting_fight(&app->client->fight.view), (Command){forfeit_and_quit});
    } else {
        command_ask_to_quit(app, 0);
    }
}

static void add_item(Popup *popup, const FightView *view, Item item) {
    Command command = {use_item, (int)item};
    if (item == ITEM_POTION) {
        popup_add(popup, 0, command, "A potion: restores %d HP", potion_strength(view->you.max_hp));
    } else {
        popup_add(popup, 0, command, "The %s: it still attacks", item_label(item));
    }
}

static void add_teammate(Popup *popup, const Client *client, int slot) {
    const FightView *view = &client->fight.view;
    if (slot >= view->team_count) {
        return;
    }
    const TeammateView *mate = &view->team[slot];
    const KnownSpecies *known = catalog_species(&client->catalog, mate->species);
    PopupItem *item = popup_add(popup, 0, (Command){send_out, slot}, "%s  Lv %d  %d/%d HP ", mate->name, mate->level,
                                mate->hp, mate->max_hp);
    for (int i = 0; known && i < known->view.types_count; i++) {
        text_append(item->label, sizeof item->label, " %s", words_at(&type_words, (int)known->view.types[i]));
    }
}

static void add_lantern(Popup *popup, const Client *client, const ChoiceView *choice) {
    int carried = fight_lanterns_left(client, choice->lantern);
    Command command = {choice->lantern == LANTERN_STAR ? ask_about_star : throw_lantern, (int)choice->lantern};
    // For a first throw the odds are enough to read, beyond the usual lantern and the rare one.
    bool is_explained =
        client->trainer.caught > 1 || choice->lantern == LANTERN_STAR || choice->lantern == LANTERN_PLAIN;
    popup_add(popup, '1' + (Key)choice->lantern, command, "%-7s x%d %s  %s", lantern_label(choice->lantern), carried,
              word_odds(choice->odds).text, is_explained ? lantern_advice(choice->lantern) : "");
}

static void add_target(Popup *popup, const FightView *view, int slot) {
    if (slot < view->foes_count) {
        const FoeView *foe = &view->foes[slot];
        popup_add(popup, '1' + slot, (Command){strike_at, slot}, "%s  %d/%d life", foe->name, foe->hp, foe->max_hp);
    }
}

static void list_variants(App *app, Action action, const char *title) {
    const ChoiceView *variants[CHOICES_MAX];
    int count = fight_variants(app->client, action, variants);
    Popup *popup = popup_open(app, "%s", title);
    popup->keeps_left = true;
    popup->subject = action;
    for (int i = 0; i < count; i++) {
        const ChoiceView *variant = variants[i];
        if (action == ACTION_ITEM) {
            add_item(popup, &app->client->fight.view, variant->item);
        } else if (action == ACTION_SWITCH) {
            add_teammate(popup, app->client, variant->slot);
        } else if (action == ACTION_LANTERN) {
            add_lantern(popup, app->client, variant);
        } else {
            add_target(popup, &app->client->fight.view, variant->slot);
        }
    }
    popup->is_open = popup->item_count > 0;
}

void fight_popups_choose(App *app, FightOption option) {
    static const char *const titles[ACTION_COUNT] = {[ACTION_ITEM] = "Use which?",
                                                     [ACTION_SWITCH] = "Send out whom?",
                                                     [ACTION_LANTERN] = "Lanterns, and the odds of a catch"};
    const ChoiceView *variants[CHOICES_MAX];
    if (option.action == ACTION_FORFEIT) {
        fight_popups_forfeit(app, 0);
    } else if (!titles[option.action] && fight_variants(app->client, option.action, variants) > 1) {
        list_variants(app, option.action, "Strike which?");
    } else if (!titles[option.action]) {
        fight_make_choice(app->client, (ChoiceView){.action = option.action});
    } else if (option.is_legal) {
        list_variants(app, option.action, titles[option.action]);
    } else {
        client_toast(app->client, "%s", excuse_for(app->client, option.action));
    }
}
