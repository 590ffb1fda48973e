// Registering, logging in, and coming back. Only one password is wrong, since a server slows an address after a few.
#include "client/bot/conform/checks.h"

static Credentials credentials_of(Exam *exam, Who who) {
    return (Credentials){exam->accounts[who].name, exam->accounts[who].password, exam_invitation(exam)};
}

static void registering_logs_in_without_a_trainer(Exam *exam) {
    Probe *ana = player_account(exam, ANA);
    EXPECT(exam, exam->accounts[ANA].token[0] != '\0', "The token is empty.");
    REFUSED(NO_TRAINER, ana, trainer_get, {0});
}

static void a_connection_logs_in_only_once(Exam *exam) {
    REFUSED(ALREADY_LOGGED_IN, player_account(exam, ANA), account_login, credentials_of(exam, ANA));
}

static void a_name_is_taken_whatever_its_case(Exam *exam) {
    char folded[NAME_SIZE];
    text_fold(folded, sizeof folded, player_account(exam, ANA)->name);
    Credentials twin = credentials_of(exam, ANA);
    twin.name = folded;
    REFUSED(NAME_TAKEN, probe_greet(exam), account_register, twin);
}

static void a_short_password_is_refused(Exam *exam) {
    Probe *probe = probe_greet(exam);
    REFUSED(BAD_PARAMS, probe, account_register, {exam->accounts[CY].name, "short", exam_invitation(exam)});
}

static void a_wrong_password_is_refused(Exam *exam) {
    const char *name = player_account(exam, ANA)->name;
    Probe *probe = probe_greet(exam);
    REFUSED(BAD_LOGIN, probe, account_login, {.name = name, .password = "not the password"});
    REFUSED(NOT_LOGGED_IN, probe, bestiary_list, {0});
}

static void a_token_resumes_its_account(Exam *exam) {
    const char *name = player_account(exam, ANA)->name;
    const Session *session = CALL(probe_greet(exam), account_resume, {exam->accounts[ANA].token});
    expect_text(exam, "The account's name", session->name, name);
}

static void a_made_up_token_is_refused(Exam *exam) {
    REFUSED(BAD_LOGIN, probe_greet(exam), account_resume, {exam_fresh_op(exam)});
}

static void a_login_takes_over_and_an_older_token_does_not(Exam *exam) {
    TestAccount *ana = &exam->accounts[ANA];
    Probe *older = player_account(exam, ANA);
    Probe *newer = probe_greet(exam);
    const TestAccount before = *ana;
    text_copy(ana->token, sizeof ana->token, CALL(newer, account_login, credentials_of(exam, ANA))->token);
    probe_await_farewell(older, CLOSE_REPLACED);
    REFUSED(SUPERSEDED, probe_greet(exam), account_resume, {before.token});
    CALL(newer, ping, {0});
}

static void logging_out_ends_the_token(Exam *exam) {
    Probe *probe = player_account(exam, ANA);
    const TestAccount before = exam->accounts[ANA];
    exam->accounts[ANA].token[0] = '\0';
    CALL(probe, account_logout, {0});
    probe_await_farewell(probe, CLOSE_LOGGED_OUT);
    REFUSED(BAD_LOGIN, probe_greet(exam), account_resume, {before.token});
}

static void deleting_ends_the_account(Exam *exam) {
    player_account(exam, CY);
    const TestAccount before = exam->accounts[CY];
    player_delete(exam, CY);
    REFUSED(BAD_LOGIN, probe_greet(exam), account_resume, {before.token});
}

DEFINE_TOPIC(account, CHECK(registering_logs_in_without_a_trainer), CHECK(a_connection_logs_in_only_once),
             CHECK(a_name_is_taken_whatever_its_case), CHECK(a_short_password_is_refused),
             CHECK(a_wrong_password_is_refused), CHECK(a_token_resumes_its_account), CHECK(a_made_up_token_is_refused),
             CHECK(a_login_takes_over_and_an_older_token_does_not), CHECK(logging_out_ends_the_token),
             CHECK(deleting_ends_the_account));
