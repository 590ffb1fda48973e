// A replay file, played to its end. After a zero byte the rest is a tape, which makes a file that decodes.
#include "client/model/watching/replay.h"
#include "proto/content_views.h"
#include "tests/fuzz/rig/viewer.h"
#include "tests/fuzz/tape/tape.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/test.h"

#include <string.h>

static void make_file(Bytes input, Buffer *file) {
    Tape tape = {.rest = input};
    Replay replay;
    tape_message(&tape, SLOT_OF(Replay, &replay));
    replay.lanternwild_replay = REPLAY_FORMAT;
    for (int i = 0; i < replay.cast_count; i++) {
        ((Likeness *)replay.cast)[i].figure = figure_to_view(test_content()->species[i]->figure, &tape.arena);
    }
    encode_message(file, MESSAGE_OF(Replay, &replay));
    arena_free(&tape.arena);
}

void fuzz_replay(Bytes input) {
    enum { SHOWINGS_MAX = 12 };
    Buffer made = {0};
    Buffer saved = {0};
    Problem problem = {""};
    char name[FILE_NAME_SIZE];
    if (input.length > 0 && input.data[0] == 0) {
        make_file(bytes_after(input, 1), &made);
    }
    App *app = viewer_open((int)(input.length % 8));
    if (replay_open_file(app->client, "The file", made.length > 0 ? buffer_bytes(&made) : input, &problem)) {
        for (int i = 0; i < SHOWINGS_MAX; i++) {
            viewer_show(app, SCREEN_WIDTH, SCREEN_HEIGHT);
            app->client->now_ms += SECOND_MS;
            if (i % 3 == 2) {
                replay_go_on(app->client);
            }
        }
        replay_go_to(app->client, REPLAY_TURNS_MAX);
        viewer_show(app, SCREEN_WIDTH, SCREEN_HEIGHT);
        client_replay(app->client)->wants_saving = true;
        DEMAND(!replay_take_save(app->client, &saved, name) || !strpbrk(name, "/. "), "a replay's file name is unsafe");
    } else {
        DEMAND(problem.text[0] != '\0', "a file was refused without a reason");
    }
    viewer_close(app);
    buffer_free(&made);
    buffer_free(&saved);
}
