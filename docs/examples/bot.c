// Plays the ladder with a borrowed party, over TLS, and carries on when the server restarts.
//
//     cc -o bot bot.c $(pkg-config --cflags --libs lanternwild)
//     BOT_PASSWORD='a long secret' ./bot ADDRESS NAME [FIGHTS]
#include <lanternwild.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FOR_EVER = -1, TEXT_SIZE = 600 };

// True if it was done, and false for the one error that is expected. Any other ends the program.
static bool call(lw_session *session, const char *method, const char *params, const char *expected) {
    lw_error error;
    lw_value *result = lw_session_call(session, method, params, FOR_EVER, &error);
    if (!result && strcmp(error.code, expected) != 0) {
        (void)fprintf(stderr, "%s: %s\n", method, error.message);
        exit(1);
    }
    bool is_done = result != NULL;
    lw_value_free(result);
    return is_done;
}

static void log_in(lw_session *session, const char *quoted_name, const char *quoted_password) {
    char params[3 * TEXT_SIZE];
    (void)snprintf(params, sizeof params, "{\"name\":%s,\"password\":%s}", quoted_name, quoted_password);
    if (!call(session, "account.login", params, "bad_login")) {
        call(session, "account.register", params, "");
    }
    call(session, "trainer.create", "{\"starter\":\"fire\",\"rival\":\"Tamsin\"}", "trainer_exists");
}

static double forecast(lw_value *update, int choice, const char *key) {
    char path[TEXT_SIZE];
    (void)snprintf(path, sizeof path, "params.forecasts.%d.%s", choice, key);
    return lw_value_number(update, path);
}

// Takes the choice that does the most for its cost. A refusal means only that the fight has moved on.
static void choose(lw_session *session, lw_value *update) {
    int best = 0;
    double best_worth = 0;
    for (int i = 0; i < lw_value_count(update, "params.choices"); i++) {
        double worth = forecast(update, i, "least") + forecast(update, i, "deals") / 4 - forecast(update, i, "cost");
        best = worth > best_worth ? i : best;
        best_worth = worth > best_worth ? worth : best_worth;
    }
    char path[TEXT_SIZE];
    char params[TEXT_SIZE];
    (void)snprintf(path, sizeof path, "params.choices.%d", best);
    (void)snprintf(params, sizeof params, "{\"id\":%s,\"turn\":%s,\"choice\":%s}", lw_value_json(update, "params.id"),
                   lw_value_json(update, "params.turn"), lw_value_json(update, path));
    lw_value_free(lw_session_call(session, "battle.choose", params, FOR_EVER, NULL));
}

int main(int argc, char *argv[]) {
    char name[TEXT_SIZE];
    char password[TEXT_SIZE];
    lw_error error = {.message = "Usage: BOT_PASSWORD=... bot ADDRESS NAME [FIGHTS]"};
    bool is_usable = argc >= 3 && lw_quote(name, sizeof name, argv[2]) &&
                     lw_quote(password, sizeof password, getenv("BOT_PASSWORD"));
    lw_session *session = is_usable ? lw_session_open(argv[1], &error) : NULL;
    long fights_left = argc > 3 ? strtol(argv[3], NULL, 10) : FOR_EVER;
    if (session) {
        log_in(session, name, password);
    }
    for (bool must_queue = true; session && fights_left != 0;) {
        if (must_queue) {
            call(session, "ladder.join", "{\"borrow\":\"hearthside\"}", "in_fight");
        }
        lw_value *message = lw_session_next(session, FOR_EVER, &error);
        if (!message) {
            break;
        }
        const char *event = lw_value_text(message, "event");
        must_queue = strcmp(event, "connection.restored") == 0; // a place in the queue is lost with the connection
        if (strcmp(lw_value_text(message, "params.state"), "stand_in_offered") == 0) {
            lw_value_free(lw_session_call(session, "ladder.stand_in", NULL, FOR_EVER, NULL));
        } else if (strcmp(event, "battle.update") == 0 && lw_value_json(message, "params.result")) {
            printf("%s %s against %s.\n", argv[2], lw_value_text(message, "params.result"),
                   lw_value_text(message, "params.foe.trainer"));
            (void)fflush(stdout);
            must_queue = --fights_left != 0;
        } else if (lw_value_count(message, "params.choices") > 0) {
            choose(session, message);
        }
        lw_value_free(message);
    }
    lw_session_close(session);
    if (fights_left != 0 || !session) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    return fights_left != 0 || !session;
}
