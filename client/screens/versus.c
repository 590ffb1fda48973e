#include "client/screens/versus.h"

void ask_challenge(App *app, const char *name) {
    challenges_send(app->client, name, MATCH_BATTLE);
}

void show_live_fight(App *app, FightId id) {
}

void show_replays(App *app, const char *name) {
}
