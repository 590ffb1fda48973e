// The choices in the player's own fight.
#include "client/plain/stages.h"

#include "client/ui/match_wording.h"

#include <string.h>

static void forfeit(Plain *plain, const Pick *pick) {
    fight_forfeit(plain->client);
}

static void forfeit_menu(Plain *plain, Menu *menu) {
    menu_confirm(menu, confirm_forfeit(&plain->client->fight.view), forfeit, &plain->subject);
}

static void forfeit_and_quit(Plain *plain, const Pick *pick) {
    fight_forfeit(plain->client);
    do_quit(plain, pick);
}

static void quit_menu(Plain *plain, Menu *menu) {
    menu_confirm(menu, confirm_quitting_fight(&plain->client->fight.view), forfeit_and_quit, &plain->subject);
}

void do_ask_to_quit(Plain *plain, const Pick *pick) {
    if (fight_is_timed(plain->client) && plain->shown.kind != MENU_STALLED) {
        open_submenu(plain, quit_menu, pick);
    } else {
        do_quit(plain, pick);
    }
}

// The value is a place among the view's choices, which hold for the turn.
static void make_choice(Plain *plain, const Pick *pick) {
    const FightView *view = &plain->client->fight.view;
    if (pick->value < view->choices_count) {
        ChoiceView choice = view->choices[pick->value];
        choice.odds = 0;
        fight_make_choice(plain->client, choice);
    }
}

static void star_menu(Plain *plain, Menu *menu) {
    menu_confirm(menu, confirm_star_lantern(), make_choice, &plain->subject);
}

static void ask_about_star(Plain *plain, const Pick *pick) {
    open_submenu(plain, star_menu, pick);
}

static Sentence word_chance(int odds) {
    Sentence padded = word_odds(odds);
    return say("%s", padded.text + strspn(padded.text, " "));
}

static void add_lantern(const Client *client, Menu *menu, int index) {
    const ChoiceView *choice = &client->fight.view.choices[index];
    int carried = fight_lanterns_left(client, choice->lantern);
    pick_advise(menu_add(menu, choice->lantern == LANTERN_STAR ? ask_about_star : make_choice, index, "%s",
                         lantern_label(choice->lantern)),
                "%s to catch; %d left; %s", word_chance(choice->odds).text, carried, lantern_advice(choice->lantern));
}

static void add_variant(const Client *client, Menu *menu, int index) {
    const FightView *view = &client->fight.view;
    const ChoiceView *choice = &view->choices[index];
    if (choice->action == ACTION_LANTERN) {
        add_lantern(client, menu, index);
    } else if (choice->action == ACTION_ITEM && choice->item == ITEM_POTION) {
        pick_advise(menu_add(menu, make_choice, index, "A potion"), "restores %d HP",
                    potion_strength(view->you.max_hp));
    } else if (choice->action == ACTION_ITEM) {
        pick_advise(menu_add(menu, make_choice, index, "The %s", item_label(choice->item)), "it still attacks");
    } else if (choice->action == ACTION_SWITCH && choice->slot < view->team_count) {
        const TeammateView *mate = &view->team[choice->slot];
        const KnownSpecies *known = catalog_species(&client->catalog, mate->species);
        pick_advise(menu_add(menu, make_choice, index, "%s", mate->name), "level %d %s, %d of %d HP", mate->level,
                    known ? word_types(known->view.types, known->view.types_count).text : "", mate->hp, mate->max_hp);
    } else if (choice->action != ACTION_SWITCH && choice->slot < view->foes_count) {
        const FoeView *foe = &view->foes[choice->slot];
        pick_advise(menu_add(menu, make_choice, index, "%s", foe->name), "%d of %d life", foe->hp, foe->max_hp);
    }
}

static const char *question_of(Action action) {
    static const char *const questions[ACTION_COUNT] = {
        [ACTION_ITEM] = "Use which?", [ACTION_SWITCH] = "Send out whom?", [ACTION_LANTERN] = "Throw which lantern?"};
    return questions[action];
}

static void variants_menu(Plain *plain, Menu *menu) {
    const FightView *view = &plain->client->fight.view;
    Action action = (Action)plain->subject.value;
    menu_line(menu, "%s", question_of(action) ? question_of(action) : "Strike which?");
    for (int i = 0; i < view->choices_count; i++) {
        if (view->choices[i].action == action) {
            add_variant(plain->client, menu, i);
        }
    }
    menu_add_back(menu, do_nothing, 0);
}

static void choose_action(Plain *plain, const Pick *pick) {
    Action action = (Action)pick->value;
    const ChoiceView *variants[CHOICES_MAX];
    int count = fight_variants(plain->client, action, variants);
    if (action == ACTION_FORFEIT) {
        open_submenu(plain, forfeit_menu, pick);
    } else if (count > (question_of(action) ? 0 : 1)) {
        open_submenu(plain, variants_menu, pick);
    } else if (question_of(action)) {
        tell(plain, "%s", excuse_for(plain->client, action));
    } else {
        fight_make_choice(plain->client, (ChoiceView){.action = action});
    }
}

static const AttackView *attack_of(const Client *client, Action action) {
    const KnownSpecies *own = catalog_species(&client->catalog, client->fight.view.you.species);
    if (!own || (action != ACTION_ATTACK && action != ACTION_SPECIAL)) {
        return NULL;
    }
    return action == ACTION_SPECIAL ? &own->view.special : &own->view.normal;
}

static Sentence word_advice(const Client *client, Action action) {
    const FightView *view = &client->fight.view;
    const KnownSpecies *own = catalog_species(&client->catalog, view->you.species);
    const AttackView *attack = attack_of(client, action);
    if (fight_kind_is_in_person(view->kind) && (action == ACTION_ATTACK || action == ACTION_SPECIAL)) {
        return word_advice_in_person(&client->trainer, action);
    }
    if (action == ACTION_FORFEIT && view->has_clock) {
        return say("Gives up. %s", forfeit_warning(view));
    }
    if (!own || !attack) {
        return say("%s", action_advice(action));
    }
    return say("%s, %s %d. %s", attack->name, words_at(&type_words, (int)attack->type), attack->power,
               action == ACTION_SPECIAL ? word_special_terms(view, &own->view).text : action_advice(action));
}

// What is worth hearing at every turn.
static Sentence word_remark(const Client *client, FightOption option) {
    const AttackView *attack = attack_of(client, option.action);
    const ChoiceView *variants[CHOICES_MAX];
    Sentence remark = say("%s", option.is_legal || option.action == ACTION_FORFEIT ? "" : ", not now");
    if (option.is_legal && attack && fight_foe_is_weak_to(client, attack->type)) {
        remark = say(", strong against it");
    }
    int lanterns = option.action == ACTION_LANTERN ? fight_variants(client, ACTION_LANTERN, variants) : 0;
    for (int i = 0; i < lanterns; i++) {
        text_append(remark.text, sizeof remark.text, ", %s %s", words_at(&lantern_words, (int)variants[i]->lantern),
                    word_chance(variants[i]->odds).text);
    }
    return remark;
}

static void add_actions(Plain *plain, Menu *menu) {
    const Client *client = plain->client;
    FightOption options[ACTION_COUNT];
    int count = fight_menu(client, options);
    for (int i = 0; i < count; i++) {
        Action action = options[i].action;
        pick_advise(
            menu_add(menu, choose_action, action, "%s%s", action_label(action), word_remark(client, options[i]).text),
            "%s", word_advice(client, action).text);
    }
    // Each kind of fight is explained the first time that it is met.
    menu->kind = MENU_TERSE;
    plain->wants_detail |= !plain->told.knows_fight[client->fight.view.kind];
    plain->told.knows_fight[client->fight.view.kind] = true;
}

static void leave(Plain *plain, const Pick *pick) {
    fight_leave(plain->client);
}

static void ask_rematch(Plain *plain, const Pick *pick) {
    challenges_rematch(plain->client);
}

static void result_menu(const Client *client, Menu *menu) {
    const char *foe = trainer_of(&client->fight.view, PARTY_FOE);
    const Challenger *challenger = challenges_from(client, foe);
    menu->back = *menu_add(menu, leave, 0, "Go on");
    if (challenger && challenger->is_rematch) {
        menu_line(menu, "%s wants a rematch!", foe);
        menu_add(menu, ask_rematch, 0, "Accept the rematch");
    } else if (text_equal(client->challenges.sent_to, foe)) {
        menu_line(menu, "%s", word_rematch_asked(foe).text);
    } else {
        menu_add(menu, ask_rematch, 0, "Ask for a rematch");
    }
}

void battle_menu(Plain *plain, Menu *menu) {
    const Client *client = plain->client;
    const FightView *view = &client->fight.view;
    if (view->has_result) {
        result_menu(client, menu);
        return;
    }
    if (fight_phase(client) != PHASE_CHOOSING) {
        menu_line(menu, "Waiting for %s to choose. You can still chat, or type forfeit.", trainer_of(view, PARTY_FOE));
        menu_add(menu, choose_action, ACTION_FORFEIT, "Forfeit");
        menu->listed_count = 0;
        return;
    }
    menu_line(menu, "%s", word_standing(&client->catalog, &client->fight).text);
    if (view->has_clock) {
        ClockReading reading = clocks_read(client, &client->fight);
        menu_line(menu, "You have %d seconds, and %d in the bank.", reading.turn_s, reading.bank_s[PARTY_YOU]);
    }
    if (view->you.hp > 0) {
        add_actions(plain, menu);
        return;
    }
    menu_line(menu, "%s", question_of(ACTION_SWITCH));
    for (int i = 0; i < view->choices_count; i++) {
        if (view->choices[i].action == ACTION_SWITCH) {
            add_variant(client, menu, i);
        }
    }
    menu_add(menu, choose_action, view->kind == FIGHT_WILD ? ACTION_RUN : ACTION_FORFEIT, "%s",
             action_label(view->kind == FIGHT_WILD ? ACTION_RUN : ACTION_FORFEIT));
}
