// A feature is its own state and a row of hooks. The files of this folder call the hooks, and name no feature. Features
// call them too, to tell of something without knowing who cares. Any hook may be left out.
#pragma once

#include "client/model/motion.h"

typedef struct Menu Menu;

typedef struct ClientFeature {
    size_t state_size;               // the state starts zeroed, and is zeroed again whenever the link closes
    void (*release)(Client *client); // frees what the state owns, before that

    void (*greeted)(Client *client, const Welcome *welcome);
    void (*logged_in)(Client *client);   // again after each reconnection or move
    void (*link_lost)(Client *client);   // and it will be dialled again
    void (*link_moving)(Client *client); // to another server, which the player is not to notice

    // Every feature sees every event. The one that keeps an event takes over its arena.
    void (*on_event)(Client *client, const Event *event, Arena *arena);

    // Each returns when it is next due, or NEVER. The first runs timers. The second asks the server for what is about
    // to be shown, and is called only while logged in.
    int64_t (*advance)(Client *client);
    int64_t (*fetch)(Client *client);

    Stage (*claim_stage)(const Client *client); // what must be shown in place of the page, or STAGE_NONE
    Motion (*motion)(const Client *client);     // its animation, if that is on show; or else a zeroed one
    void (*skip_motion)(Client *client);

    void (*trainer_changed)(Client *client);
    void (*trainer_arrived)(Client *client); // after the first change of a login
    void (*page_turned)(Client *client, Stage page);
    void (*step_taken)(Client *client);
    void (*speech_heard)(Client *client, const Speech *speech);
    void (*fight_closed)(Client *client, const FightView *view); // the player has left its result

    // Each adds the feature's own rows to a menu that is not its own.
    void (*add_to_versus)(const Client *client, Menu *menu);
    void (*add_to_game_menu)(const Client *client, Menu *menu); // on the full screen
    void (*add_to_profile)(const Client *client, const PresenceView *player, Menu *menu);
} ClientFeature;

#define FEATURE(name, stages) extern const ClientFeature name##_client_feature;
#include "client/model/features.def"
#undef FEATURE

extern const ClientFeature *const client_features[CLIENT_FEATURE_COUNT];

// Calls one hook of every feature that has it, with the arguments that follow.
#define RUN_CLIENT_HOOK(hook, ...) \
    do { \
        for (int hook_index = 0; hook_index < CLIENT_FEATURE_COUNT; hook_index++) { \
            if (client_features[hook_index]->hook) { \
                client_features[hook_index]->hook(__VA_ARGS__); \
            } \
        } \
    } while (0)
