#include "client/plain/account.h"

#include "client/model/accounts/account.h"
#include "client/text/accounts.h"
#include "client/text/common.h"

static void close_game(Plain *plain, const MenuRow *row) {
    account_open_game(plain->client, false);
}

static void leave_open(Plain *plain, const MenuRow *row) {
    account_turn_to(plain->client, ACCOUNT_PAGE_NONE);
}

static void friends_prompt(Plain *plain, Prompt *prompt) {
    prompt_line(prompt, TEXT_GAME_IS_OPEN_PLAIN);
    prompt_line(prompt, "lanternwild %s", client_account(plain->client)->join_address);
    prompt_line(prompt, TEXT_ADVICE_ON_FRIENDS_REACH " " TEXT_ADVICE_ON_FRIENDS_STAY);
    prompt_add(prompt, close_game, 0, TEXT_CLOSE_IT_AGAIN);
    prompt_add_back(prompt, leave_open, 0);
}

static void change_password(Plain *plain) {
    int first = target_knows_user(&plain->client->link.target) ? 0 : 1;
    if (passwords_agree(plain, first)) {
        account_change_password(plain->client, plain->answers[0], plain->answers[first]);
    }
}

static void ask_password(Plain *plain, bool knows_user) {
    static const PlainForm setting = {TEXT_ADVICE_ON_FIRST_PASSWORD " " TEXT_EMPTY_LINE_GOES_BACK,
                                      change_password,
                                      {{TEXT_NEW_PASSWORD, true}, {TEXT_ONCE_MORE, true}}};
    static const PlainForm changing = {TEXT_ADVICE_ON_NEW_PASSWORD " " TEXT_EMPTY_LINE_GOES_BACK,
                                       change_password,
                                       {{TEXT_PASSWORD_NOW, true}, {TEXT_NEW_PASSWORD, true}, {TEXT_ONCE_MORE, true}}};
    ask_form(plain, knows_user ? &setting : &changing, NULL);
}

static void delete_account(Plain *plain) {
    account_delete(plain->client, plain->answers[0], plain->answers[1]);
    if (!account_is_busy(plain->client)) {
        client_account(plain->client)->problem[0] = '\0'; // it asks for the name again, but the question has gone
        tell(plain, TEXT_THAT_IS_NOT_ITS_NAME);
    }
}

static void ask_to_delete(Plain *plain, bool knows_user) {
    static const char advice[] = TEXT_ADVICE_ON_DELETING " " TEXT_OR_TYPE_BACK;
    static const PlainForm by_name = {advice, delete_account, {{TEXT_NAME}}};
    static const PlainForm by_password = {advice, delete_account, {{TEXT_NAME}, {TEXT_PASSWORD, true}}};
    tell(plain, TEXT_ASK_TO_DELETE, plain->client->link.player_name);
    ask_form(plain, knows_user ? &by_name : &by_password, NULL);
}

bool account_prompt(Plain *plain, Prompt *prompt) {
    AccountPage page = client_account(plain->client)->page;
    if (page == ACCOUNT_PAGE_FRIENDS) {
        friends_prompt(plain, prompt);
    } else if (page != ACCOUNT_PAGE_NONE) {
        account_turn_to(plain->client,
                        ACCOUNT_PAGE_NONE); // a form here is asked once, and does not stay open as a screen does
        (page == ACCOUNT_PAGE_PASSWORD ? ask_password : ask_to_delete)(plain,
                                                                       target_knows_user(&plain->client->link.target));
    }
    return page != ACCOUNT_PAGE_NONE;
}
