#include "client/model/client.h"

#include "common/base/memory.h"

Client *client_create(Rng rng) {
    Client *client = NEW(Client);
    link_init(&client->link, (LinkOwner){LINK_FOR_PLAYER, &connection_hooks, client, &client->now_ms}, rng);
    return client;
}

void client_forget_game(Client *client) {
    arena_free(&client->trainer_arena);
    arena_free(&client->fight.arena);
    arena_free(&client->browser.arena);
    arena_free(&client->journal.arena);
    social_clear(&client->social);
    ladder_clear(&client->ladder);
    watch_clear(&client->watch);
    replay_clear(&client->replay);
    catalog_clear(&client->catalog);
    client->has_trainer = false;
    client->trainer = (TrainerView){0};
    client->world = (WorldMirror){0};
    client->fight = (FightMirror){0};
    client->challenges = (ChallengeMirror){0};
    client->clock = (ClockMirror){0};
    client->browser = (Browser){0};
    client->journal = (JournalMirror){0};
    client->flow = (Flow){0};
    client->account = (AccountDesk){0};
}

void client_free(Client *client) {
    if (client) {
        link_close(&client->link, "");
        free(client);
    }
}

void client_toast(Client *client, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(client->toast.text, sizeof client->toast.text, format, arguments);
    va_end(arguments);
    client->toast.until_ms = client->now_ms + TOAST_MS;
}

void client_set_trainer(Client *client, const TrainerView *trainer, Arena *arena) {
    bool is_first = !client->has_trainer;
    arena_hand_over(&client->trainer_arena, arena);
    client->trainer = *trainer;
    client->has_trainer = true;
    client->browser.is_stale = true;
    client->catalog.bestiary_is_stale = true;
    if (is_first) {
        flow_note_arrival(client);
    }
}

// The wait before the next password is shown in whole seconds.
static int64_t countdown_deadline_ms(const Client *client) {
    int64_t left_ms = client->link.slowed_until_ms - client->now_ms;
    return left_ms > 0 ? client->now_ms + (left_ms - 1) % SECOND_MS + 1 : NEVER;
}

int64_t client_advance(Client *client) {
    if (client->toast.until_ms <= client->now_ms) {
        client->toast.text[0] = '\0';
    }
    int64_t deadline_ms = client->toast.text[0] != '\0' ? client->toast.until_ms : NEVER;
    deadline_ms = sooner(deadline_ms, link_advance(&client->link));
    deadline_ms = sooner(deadline_ms, countdown_deadline_ms(client));
    deadline_ms = sooner(deadline_ms, fight_advance(client));
    flow_advance(client);
    deadline_ms = sooner(deadline_ms, ladder_advance(client));
    deadline_ms = sooner(deadline_ms, watch_advance(client));
    deadline_ms = sooner(deadline_ms, replay_advance(client));
    deadline_ms = sooner(deadline_ms, clocks_advance(client));
    deadline_ms = sooner(deadline_ms, social_advance(client));
    deadline_ms = sooner(deadline_ms, motion_advance(client));
    return sooner(deadline_ms, link_send(&client->link));
}
