#include "server/guards/guards.h"

#include "common/trainer/reconcile.h"
#include "server/contacts/approaches.h"
#include "server/contacts/reach.h"
#include "server/features.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/players.h"
#include "server/trainers/records.h"

STORED(Creature)
    CREATURE_FIELDS()
END_STORED

STORED(PostNews)
    KEPT(owner, owner, HOLDS_LONG)
    KEPT(kind, kind, HOLDS_WORD(guard_news_words))
    SPARSE(challenger, challenger, HOLDS_CHARS)
    SPARSE(held_s, held_s, HOLDS_LONG)
END_STORED

STORED(GuardPost)
    KEPT(id, id, HOLDS_LONG)
    KEPT(serial, serial, HOLDS_LONG)
    KEPT(owner, owner, HOLDS_LONG)
    KEPT(owner_name, owner_name, HOLDS_CHARS)
    KEPT(since_s, since_s, HOLDS_LONG)
    ARRAY(party, party_count, HOLDS_MESSAGE(Creature))
    KEPT(record_holder, record_holder, HOLDS_CHARS)
    KEPT(record_s, record_s, HOLDS_LONG)
    ARRAY(news, news_count, HOLDS_MESSAGE(PostNews))
END_STORED

const RecordType GuardPost_record = {.table = "posts", .fields = GuardPost_type};

static Guards *guards_of(const Runtime *runtime) {
    return runtime->states[FEATURE_guards];
}

static void copy_post(StoreJob *batch, const void *holder, int64_t region) {
    batch_put(batch, RECORD_OF(GuardPost, &((const Guards *)holder)->posts[region]));
}

void guards_save(Runtime *runtime, const GuardPost *post) {
    Guards *guards = guards_of(runtime);
    commits_mark(runtime, &guards->unsaved, copy_post, guards, post - guards->posts);
}

void guards_start(Runtime *runtime, StoreReader *reader) {
    static const RecordQuery by_id = {&GuardPost_record, "id = ?1", NULL};
    for (int i = 0; i < runtime->content->region_count; i++) {
        GuardPost *post = &guards_of(runtime)->posts[i];
        int64_t id = name_hash(runtime->content->regions[i].key);
        const GuardPost *stored = reader_one(reader, &by_id, (Bindings){.number = id});
        *post = stored ? *stored : (GuardPost){.id = id};
        bool is_whole = post->owner == 0 || post->party_count > 0;
        for (int slot = 0; slot < post->party_count; slot++) {
            is_whole &= reconcile_creature(&post->party[slot], runtime->content);
        }
        if (!is_whole) {
            guard_post_retire(post, runtime->now.wall_s);
            guards_save(runtime, post);
        }
    }
}

GuardPost *guards_post(Runtime *runtime, const Region *region) {
    GuardPost *post = &guards_of(runtime)->posts[region - runtime->content->regions];
    if (guard_post_is_overdue(post, runtime->trusted_s)) {
        guard_post_retire(post, runtime->now.wall_s);
        guards_save(runtime, post);
    }
    return post;
}

const char *guards_owner_name(const Call *call, const GuardPost *post) {
    return reach_allows(call, post->owner) ? post->owner_name : UNNAMED_PLAYER;
}

void guards_settle(Runtime *runtime, Fight *fight) {
    for (int i = 0; i < runtime->content->region_count; i++) {
        GuardPost *post = guards_post(runtime, &runtime->content->regions[i]);
        Player *owner = players_find_id(runtime, post->owner);
        // Someone else may have beaten this guard meanwhile.
        if (post->id != fight->origin.id || post->serial != fight->origin.serial || post->owner == 0) {
            continue;
        }
        SeatId seat = fight_leader(fight, TEAM_FIRST);
        const Player *challenger = players_find_id(runtime, fight->seats[seat].player);
        bool has_won = fight_result(fight, seat) == RESULT_WON;
        bool is_blocked = reach_is_blocked(challenger, post->owner);
        // Otherwise the news waits for the next digest, so that losing over and over cannot be used to ring the owner.
        bool is_told_now =
            has_won || (!is_blocked && approach_try(runtime, APPROACH_GUARD_NEWS, challenger->account.id, post->owner));
        guard_post_settle(post, is_blocked ? UNNAMED_PLAYER : fight->seats[seat].name, has_won, runtime->now.wall_s);
        guards_save(runtime, post);
        if (owner && owner->connection && is_told_now) {
            guards_send_digest(runtime, owner);
        }
    }
}

void guards_send_digest(Runtime *runtime, Player *player) {
    NewsView *views = ARENA_ARRAY(&runtime->scratch, NewsView, DIGEST_MAX);
    PostNews *news = ARENA_ARRAY(&runtime->scratch, PostNews, DIGEST_MAX);
    int count = 0;
    for (int i = 0; i < runtime->content->region_count; i++) {
        const Region *region = &runtime->content->regions[i];
        GuardPost *post = guards_post(runtime, region);
        int end = count + guard_post_take_news(post, player->account.id, news + count);
        if (end > count) {
            guards_save(runtime, post);
        }
        for (; count < end; count++) {
            views[count] = (NewsView){region->name, news[count].challenger, news[count].held_s, news[count].kind};
        }
    }
    if (count > 0) {
        connection_send(runtime, player->connection, EVENT_OF(guard_digest, {views, count}));
    }
}

static bool replace_name(char name[static NAME_SIZE], const char *old_name, const char *new_name) {
    bool is_old = text_equal(name, old_name);
    if (is_old) {
        text_copy(name, NAME_SIZE, new_name);
    }
    return is_old;
}

static void replace_in_posts(Runtime *runtime, const char *old_name, const char *name) {
    for (int i = 0; i < runtime->content->region_count; i++) {
        GuardPost *post = &guards_of(runtime)->posts[i];
        bool is_changed = replace_name(post->owner_name, old_name, name);
        is_changed |= replace_name(post->record_holder, old_name, name);
        for (PostNews *news = post->news; news < post->news + post->news_count; news++) {
            is_changed |= replace_name(news->challenger, old_name, name);
        }
        if (is_changed) {
            guards_save(runtime, post);
        }
    }
}

void guards_rename(Runtime *runtime, Player *player, const char *old_name) {
    replace_in_posts(runtime, old_name, player->account.name);
}

void guards_forget(Runtime *runtime, Player *deleted) {
    for (int i = 0; i < runtime->content->region_count; i++) {
        GuardPost *post = &guards_of(runtime)->posts[i];
        PostNews unread[POST_NEWS_MAX];
        if (post->owner == deleted->account.id) {
            guard_post_retire(post, runtime->now.wall_s);
        }
        if (guard_post_take_news(post, deleted->account.id, unread) > 0) { // as there is after a retirement
            guards_save(runtime, post);
        }
    }
    replace_in_posts(runtime, deleted->account.name, UNNAMED_PLAYER);
}
