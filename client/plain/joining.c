// From the title to the first step: choosing a server, saying who you are, and making a trainer.
#include "client/plain/stages.h"

#include "common/model/talents.h"

#include <strings.h>

static void play_here(Plain *plain, const Pick *pick) {
    link_open(&plain->client->link, &(Target){.is_local = true});
}

static void join_typed(Plain *plain) {
    Problem problem;
    if (!link_join(&plain->client->link, plain->answers[0], &problem)) {
        tell(plain, "%s", problem.text);
    }
}

static void ask_address(Plain *plain, const Pick *pick) {
    static const Questions questions = {PROMPT_ADDRESS ".", join_typed, {{"Address"}}};
    ask(plain, &questions, pick);
}

static void join_shared(Plain *plain, const Pick *pick) {
    link_open(&plain->client->link, &(Target){.socket = plain->client->shared_socket});
}

static void join_recent(Plain *plain, const Pick *pick) {
    link_open(&plain->client->link, &(Target){.address = plain->client->recents.addresses[pick->value]});
}

static void stay_away(Client *client) {
    trust_dismiss(&client->link.trust);
}

static void answer_doubt(Plain *plain) {
    if (strcasecmp(plain->answers[0], "accept") == 0) {
        link_accept_key(&plain->client->link);
    } else {
        stay_away(plain->client);
    }
}

// No number accepts a key.
static void ask_about_key(Plain *plain) {
    static const Questions questions = {
        ADVICE_ON_KEY " Anything else stays away.", answer_doubt, {{"Trust it?", .may_be_empty = true}}, stay_away};
    const Trust *trust = &plain->client->link.trust;
    tell(plain, "%s.", key_mismatch_summary(trust->mismatch));
    tell(plain, "Nothing has been sent to %s.", address_text(&plain->client->link.target.address).text);
    tell(plain, "%s", doubt_explanation(trust->mismatch));
    if (trust->mismatch == MISMATCH_BOOK_DAMAGED) {
        tell(plain, "%s", trust->damage.text);
    } else {
        tell(plain, "Expected: %s", trust->expected);
    }
    tell(plain, "It shows: %s", trust->offered);
    ask(plain, &questions, NULL);
}

void title_menu(Plain *plain, Menu *menu) {
    const Client *client = plain->client;
    if (client->link.trust.mismatch != MISMATCH_NONE) {
        ask_about_key(plain);
        return;
    }
    menu_line(menu, "%s", client->link.problem);
    menu_add(menu, play_here, 0, "Play on this machine");
    menu_add(menu, ask_address, 0, "Join a server");
    menu_add(menu, do_quit, 0, "Quit");
    if (client->shared_socket) {
        menu_add(menu, join_shared, 0, "Join the server on this machine");
    }
    for (int i = 0; i < client->recents.count; i++) {
        menu_add(menu, join_recent, i, "Back to %s", address_text(&client->recents.addresses[i]).text);
    }
}

static void hang_up(Client *client) {
    link_close(&client->link, "");
}

static void leave(Plain *plain, const Pick *pick) {
    hang_up(plain->client);
}

bool passwords_agree(Plain *plain, int first) {
    bool agree = text_equal(plain->answers[first], plain->answers[first + 1]);
    if (!agree) {
        tell(plain, "The two passwords differ.");
    }
    return agree;
}

static void log_in(Plain *plain) {
    plain->told.slowed_until_ms = 0; // so that a wait which still stands is said again
    login_submit(&plain->client->link, LOGIN_RETURNING, plain->answers[0], plain->answers[1]);
}

static void sign_up(Plain *plain) {
    if (passwords_agree(plain, 1)) {
        login_register(&plain->client->link, (Credentials){plain->answers[0], plain->answers[1], plain->answers[3]});
    }
}

static void ask_who(Plain *plain, const Pick *pick) {
    static const Questions returning = {
        "Your name and password on this server.", log_in, {{"Name"}, {"Password", true}}};
    static const Questions new = {ADVICE_ON_REGISTERING, sign_up, {{"Name"}, {"Password", true}, {"Once more", true}}};
    static const Questions invited = {ADVICE_ON_REGISTERING " " ADVICE_ON_INVITATION,
                                      sign_up,
                                      {{"Name"}, {"Password", true}, {"Once more", true}, {"Invitation"}}};
    const Questions *registering = invitation_is_wanted(&plain->client->link) ? &invited : &new;
    if (pick->value == LOGIN_NEW && plain->client->link.registration == REGISTRATION_CLOSED) {
        tell(plain, ADVICE_ON_CLOSED_SERVER);
    } else {
        ask(plain, pick->value == LOGIN_NEW ? registering : &returning, pick);
    }
}

void login_menu(Plain *plain, Menu *menu) {
    const Client *client = plain->client;
    const char *terms = invitation_is_wanted(&client->link) ? "I am new here, and have the whole join address or a code"
                                                            : "I am new here";
    menu_line(menu, "You have reached %s.", client->link.server_name);
    menu_line(menu, "%s", word_first_meeting(&client->link.trust).text);
    pick_advise(menu_add(menu, ask_who, LOGIN_NEW, "Register"), "%s",
                client->link.registration == REGISTRATION_CLOSED ? "closed on this server" : terms);
    pick_advise(menu_add(menu, ask_who, LOGIN_RETURNING, "Log in"), "I have played here");
    menu_add_back(menu, leave, 0);
}

static void play_as_typed(Plain *plain) {
    login_locally(&plain->client->link, plain->answers[0]);
}

static void play_as(Plain *plain, const Pick *pick) {
    login_locally(&plain->client->link, pick->name);
}

static void want_new_trainer(Plain *plain, const Pick *pick) {
    login_want_new_trainer(&plain->client->link);
}

void name_menu(Plain *plain, Menu *menu) {
    static const Questions questions = {"What is your name? " ADVICE_ON_NAME, play_as_typed, {{"Name"}}, hang_up};
    const Link *link = &plain->client->link;
    if (link->own_trainer_count == 0) {
        ask(plain, &questions, NULL);
        return;
    }
    menu_line(menu, "Who is playing?");
    for (int i = 0; i < link->own_trainer_count; i++) {
        pick_about(menu_add(menu, play_as, 0, "%s", link->own_trainers[i]), link->own_trainers[i]);
    }
    if (link->own_trainer_count < OWN_TRAINERS_MAX) {
        menu_add(menu, want_new_trainer, 0, "A new trainer");
    }
    menu_add_back(menu, leave, 0);
}

static void answer(Plain *plain, const Pick *pick) {
    opening_pick(plain->client, (int)pick->value);
    opening_go_on(plain->client);
}

static void go_back(Plain *plain, const Pick *pick) {
    opening_go_back(plain->client);
}

void calling_menu(Plain *plain, Menu *menu) {
    if (plain->stage == STAGE_RACE) {
        menu_line(menu, PROMPT_RACE " All are evenly matched.");
        for (Race race = 0; race < RACE_COUNT; race++) {
            pick_advise(menu_add(menu, answer, race, "%s", words_at(&race_words, (int)race)), "%s %s",
                        race_advice(race), perk_of(race)->description);
        }
        return;
    }
    menu_line(menu, PROMPT_ARCHETYPE);
    for (Archetype archetype = 0; archetype < ARCHETYPE_COUNT; archetype++) {
        pick_advise(menu_add(menu, answer, archetype, "%s", words_at(&archetype_words, (int)archetype)), "%s",
                    archetype_advice(archetype));
    }
    menu_add_back(menu, go_back, 0);
}

void starter_menu(Plain *plain, Menu *menu) {
    const Catalog *catalog = &plain->client->catalog;
    menu_line(menu, "Choose your first creature. Fire beats plant, plant beats water, and water beats fire.");
    for (Starter starter = STARTER_FIRE; starter <= STARTER_PLANT; starter++) {
        const SpeciesSummary *summary = catalog_starter(catalog, starter);
        const KnownSpecies *known = summary ? catalog_species(catalog, summary->number) : NULL;
        if (known) {
            pick_advise(menu_add(menu, answer, starter, "%s, %s", known->view.name, starter_words.list[starter]), "%s",
                        known->view.lore);
        }
    }
    menu_add_back(menu, go_back, 0);
}

static void name_rival(Plain *plain) {
    opening_name_rival(plain->client, plain->answers[0][0] != '\0' ? plain->answers[0] : USUAL_RIVAL);
}

void rival_menu(Plain *plain, Menu *menu) {
    static const Questions questions = {
        PROMPT_RIVAL " " ADVICE_ON_RIVAL, name_rival, {{"Rival", .may_be_empty = true}}, opening_go_back};
    ask(plain, &questions, NULL);
}
