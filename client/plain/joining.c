// Choosing a server, and saying who you are.
#include "client/model/accounts/menus.h"
#include "client/plain/stages.h"
#include "client/session/invitation.h"
#include "client/session/login.h"
#include "client/text/accounts.h"
#include "client/text/common.h"

#include <strings.h>

static void stay_away(Client *client) {
    trust_dismiss(&client->link.trust);
}

static void answer_about_key(Plain *plain) {
    if (strcasecmp(plain->answers[0], TYPED_ACCEPT) == 0) {
        link_accept_key(&plain->client->link);
    } else {
        stay_away(plain->client);
    }
}

// No number accepts a key.
static void ask_about_key(Plain *plain) {
    static const PlainForm form = {TEXT_ADVICE_ON_KEY " " TEXT_ANYTHING_ELSE_STAYS_AWAY,
                                   answer_about_key,
                                   {{TEXT_TRUST_IT, .may_be_empty = true}},
                                   stay_away};
    const Trust *trust = &plain->client->link.trust;
    tell(plain, "%s.", key_mismatch_summary(trust->mismatch));
    tell(plain, TEXT_NOTHING_HAS_BEEN_SENT, address_text(&plain->client->link.target.address).text);
    tell(plain, "%s", key_mismatch_explanation(trust->mismatch));
    if (trust->mismatch == MISMATCH_BOOK_DAMAGED) {
        tell(plain, "%s", trust->damage.text);
    } else {
        tell(plain, TEXT_EXPECTED_KEY, trust->expected);
    }
    tell(plain, TEXT_OFFERED_KEY, trust->offered);
    ask_form(plain, &form, NULL);
}

static void title_prompt(Plain *plain, Prompt *prompt) {
    const Client *client = plain->client;
    if (client->link.trust.mismatch != MISMATCH_NONE) {
        ask_about_key(plain);
        return;
    }
    prompt_line(prompt, "%s", client->link.problem);
    prompt_add_menu(plain, prompt, title_menu, choose_row);
}

static void hang_up(Client *client) {
    link_close(&client->link, "");
}

static void leave(Plain *plain, const MenuRow *row) {
    hang_up(plain->client);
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

static void ask_who(Plain *plain, const MenuRow *row) {
    static const PlainForm returning = {
        TEXT_YOUR_NAME_AND_PASSWORD_ON_THIS, log_in, {{TEXT_NAME}, {TEXT_PASSWORD, true}}};
    static const PlainForm new = {
        TEXT_ADVICE_ON_REGISTERING, sign_up, {{TEXT_NAME}, {TEXT_PASSWORD, true}, {TEXT_ONCE_MORE, true}}};
    static const PlainForm invited = {TEXT_ADVICE_ON_REGISTERING " " TEXT_ADVICE_ON_INVITATION,
                                      sign_up,
                                      {{TEXT_NAME}, {TEXT_PASSWORD, true}, {TEXT_ONCE_MORE, true}, {TEXT_INVITATION}}};
    const PlainForm *registering = invitation_is_wanted(&plain->client->link) ? &invited : &new;
    if (row->is_unavailable) {
        tell(plain, TEXT_ADVICE_ON_CLOSED_SERVER);
    } else {
        ask_form(plain, row->value == LOGIN_NEW ? registering : &returning, row);
    }
}

static void login_prompt(Plain *plain, Prompt *prompt) {
    const Client *client = plain->client;

    prompt_line(prompt, TEXT_YOU_HAVE_REACHED, client->link.server_name);
    prompt_line(prompt, "%s", word_first_meeting(&client->link.trust).text);
    prompt_add_menu(plain, prompt, login_menu, ask_who);
    prompt_add_back(prompt, leave, 0);
}

static void play_as_typed(Plain *plain) {
    login_locally(&plain->client->link, plain->answers[0]);
}

static void name_prompt(Plain *plain, Prompt *prompt) {
    static const PlainForm form = {
        TEXT_WHAT_IS_YOUR_NAME " " TEXT_ADVICE_ON_NAME, play_as_typed, {{TEXT_NAME}}, hang_up};
    const Link *link = &plain->client->link;
    if (link->own_trainer_count == 0) {
        ask_form(plain, &form, NULL);
        return;
    }
    prompt_add_menu(plain, prompt, own_trainers_menu, choose_row);
    prompt_add_back(prompt, leave, 0);
}

const PlainStage plain_title = {.build = title_prompt};

const PlainStage plain_login = {.build = login_prompt};

const PlainStage plain_name = {.build = name_prompt};
