#include "server/core/trusted_time.h"

#include "server/core/state.h"

enum { SAVE_GAP_S = 600 };

void trusted_time_start(Server *server) {
    int64_t stored_s = server->door.site.trusted_s;
    server->time = (TrustedTime){.agreed = {server->now.monotonic_ms, stored_s != 0 ? stored_s : server->now.wall_s},
                                 .doubted_since_ms = NEVER};
    trusted_time_advance(server);
}

void trusted_time_advance(Server *server) {
    TrustedTime *time = &server->time;
    Now now = server->now;
    int64_t expected_s = time->agreed.wall_s + (now.monotonic_ms - time->agreed.monotonic_ms) / 1000;
    if (now.wall_s <= expected_s + TRUSTED_LEAP_S || now.monotonic_ms - TRUSTED_AFTER_MS >= time->doubted_since_ms) {
        *time = (TrustedTime){now.wall_s, now, NEVER};
    } else {
        time->now_s = expected_s;
        time->doubted_since_ms = earlier(time->doubted_since_ms, now.monotonic_ms);
    }
}

void trusted_time_save(Server *server) {
    Site *site = &server->door.site;
    if (llabs(server->time.now_s - site->trusted_s) >= SAVE_GAP_S) {
        site->trusted_s = server->time.now_s;
        save_replacing(server, RECORD_SITE, (RecordRef){.site = site});
    }
}
