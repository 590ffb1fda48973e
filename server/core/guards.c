#include "server/core/guards.h"

#include "common/trainer/mending.h"
#include "server/core/state.h"

void guards_save(Server *server, const Post *post) {
    save_post(server, (int)(post - server->posts));
}

void guards_adopt(Server *server, const Post stored[static REGIONS_MAX]) {
    for (int i = 0; i < server->content->region_count; i++) {
        Post *post = &server->posts[i];
        *post = stored[i];
        post->id = name_hash(server->content->regions[i].key);
        bool is_whole = post->owner == 0 || post->party_count > 0;
        for (int slot = 0; slot < post->party_count; slot++) {
            is_whole &= mend_creature(&post->party[slot], server->content);
        }
        if (!is_whole) {
            post_retire(post, server->now.wall_s);
            guards_save(server, post);
        }
    }
}

Post *guards_post(Server *server, const Region *region) {
    Post *post = &server->posts[region - server->content->regions];
    if (post_is_overdue(post, server->time.now_s)) {
        post_retire(post, server->now.wall_s);
        guards_save(server, post);
    }
    return post;
}

void guards_settle(Server *server, const Fight *fight) {
    for (int i = 0; i < server->content->region_count; i++) {
        Post *post = guards_post(server, &server->content->regions[i]);
        Player *owner = players_find_id(server, post->owner);
        // Someone else may have beaten this guard meanwhile.
        if (post->id != fight->post || post->serial != fight->post_serial || post->owner == 0) {
            continue;
        }
        post_settle(post, fight->seats[SIDE_FIRST].name, fight_verdict(fight) == VERDICT_FIRST_WON, server->now.wall_s);
        guards_save(server, post);
        if (owner && owner->connection) {
            guards_send_digest(server, owner);
        }
    }
}

void guards_send_digest(Server *server, Player *player) {
    NewsView *views = ARENA_ARRAY(&server->scratch, NewsView, DIGEST_MAX);
    PostNews *news = ARENA_ARRAY(&server->scratch, PostNews, DIGEST_MAX);
    int count = 0;
    for (int i = 0; i < server->content->region_count; i++) {
        const Region *region = &server->content->regions[i];
        Post *post = guards_post(server, region);
        int end = count + post_take_news(post, player->account.id, news + count);
        if (end > count) {
            guards_save(server, post);
        }
        for (; count < end; count++) {
            views[count] = (NewsView){region->name, news[count].challenger, news[count].held_s, news[count].kind};
        }
    }
    if (count > 0) {
        connection_send(server, player->connection, EVENT_OF(guard_digest, {views, count}));
    }
}

void guards_retire_all(Server *server, PlayerId owner) {
    for (Post *post = server->posts; post < server->posts + server->content->region_count; post++) {
        if (post->owner == owner) {
            post_retire(post, server->now.wall_s);
            guards_save(server, post);
        }
    }
}
