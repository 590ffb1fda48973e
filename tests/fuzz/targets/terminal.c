// Whatever a terminal might send, into a client that plays as Ana on a real server. A zero byte lets time pass, and
// resizes the screen by the two bytes before it.
#include "client/model/ladder/ladder.h"
#include "client/model/trainers/trainer.h"
#include "client/session/login.h"
#include "tests/fuzz/rig/theatre.h"
#include "tests/fuzz/rig/viewer.h"
#include "tests/fuzz/tape/tape.h"
#include "tests/fuzz/targets/targets.h"

// Trades bytes until both are quiet.
static void converse(Theatre *theatre, Client *client) {
    Buffer *heard = &theatre->heard[BOOTH_ANA];
    for (int turns = 0; turns == 0 || heard->length > 0 || client->link.order != ORDER_NOTHING; turns++) {
        DEMAND(turns < 200, "the client and the server never fall quiet");
        if (link_take_order(&client->link) == ORDER_DIAL) {
            theatre->ids[BOOTH_ANA] = 0; // left connected, since with no store Ana would be forgotten
            theatre_redial(theatre, BOOTH_ANA);
            link_on_connected(&client->link);
        }
        if (link_is_connected(&client->link)) {
            link_receive(&client->link, buffer_bytes(heard));
        }
        heard->length = 0;
        client_advance(client);
        theatre_send(theatre, BOOTH_ANA, buffer_bytes(&client->link.calls.output));
        client->link.calls.output.length = 0;
    }
}

void fuzz_terminal(Bytes input) {
    enum { PRESSES_MAX = 100 };
    Theatre theatre;
    InputParser parser = {0};
    Rect size = {.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT};
    theatre_open(&theatre, false, false);
    theatre_call(&theatre, BOOTH_ADMIN, REQUEST(admin_give_creature, {.name = "Ana", .species = 4, .level = 30}), NULL);
    theatre_call(&theatre, BOOTH_BO, REQUEST(trade_offer, {"Ana", 2, 1}), NULL);
    theatre_call(&theatre, BOOTH_CY, REQUEST(ladder_join, {0}), NULL);
    theatre_call(&theatre, BOOTH_ANA, REQUEST(battle_rival, {0}), NULL);
    theatre_call(&theatre, BOOTH_ANA, REQUEST(battle_forfeit, {1}), NULL);
    App *app = viewer_open(input.length > 0 ? input.data[0] : 0);
    link_open(&app->client->link, &(Target){.is_local = true});
    converse(&theatre, app->client);
    login_locally(&app->client->link, "Ana");
    converse(&theatre, app->client);
    DEMAND(client_has_trainer(app->client), "the client never came into the game");
    for (size_t i = 0, presses = 0; i < input.length && presses < PRESSES_MAX; i++) {
        Press press;
        if (input.data[i] == 0 && i >= 2) {
            size = (Rect){.width = input.data[i - 2] % 128 + 1, .height = input.data[i - 1] % 64 + 1};
            app->client->now_ms += SECOND_MS;
            theatre_wait(&theatre, SECOND_MS);
        }
        if (input.data[i] == 0 ? input_time_out(&parser, &press) : input_feed(&parser, input.data[i], &press)) {
            viewer_show(app, size.width, size.height);
            app_press(app, press);
            app->client->now_ms += SECOND_MS / 2;
            converse(&theatre, app->client);
            presses++;
        }
    }
    viewer_show(app, size.width, size.height);
    viewer_close(app);
    theatre_close(&theatre);
}
