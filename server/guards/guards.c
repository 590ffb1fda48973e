#include "server/guards/guards.h"

#include "common/trainer/reconcile.h"
#include "server/contacts/approaches.h"
#include "server/contacts/reach.h"
#include "server/directory/directory.h"
#include "server/features.h"
#include "server/runtime/commits.h"
#include "server/runtime/letters.h"
#include "server/runtime/players.h"
#include "server/runtime/servers.h"
#include "server/trainers/records.h"
#include "server/trainers/trainers.h"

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
    if (servers_is_steward(runtime)) {
        commits_mark(runtime, &guards->unsaved, copy_post, guards, post - guards->posts);
        shared_note_change(runtime, &shared_guards);
    }
}

static const void *read_posts(StoreReader *reader) {
    static const RecordQuery by_id = {&GuardPost_record, "id = ?1", NULL};
    const Content *content = reader->job->question;
    GuardPost *posts = ARENA_ARRAY(&reader->job->arena, GuardPost, REGIONS_MAX);
    for (int i = 0; i < content->region_count; i++) {
        int64_t id = name_hash(content->regions[i].key);
        const GuardPost *stored = reader_one(reader, &by_id, (Bindings){.number = id});
        posts[i] = stored ? *stored : (GuardPost){.id = id};
    }
    return posts;
}

static void adopt_posts(Runtime *runtime, const void *findings) {
    for (int i = 0; i < runtime->content->region_count; i++) {
        GuardPost *post = &guards_of(runtime)->posts[i];
        *post = ((const GuardPost *)findings)[i];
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

const Shared shared_guards = {.name = "guards", .read = read_posts, .adopt = adopt_posts};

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

// How a challenge to a guard ended.
typedef struct GuardBout {
    int64_t post;
    int64_t serial;
    PlayerId challenger;
    char name[NAME_SIZE];
    bool has_won;
    bool is_blocked;
} GuardBout;

STORED(GuardBout)
    KEPT(post, post, HOLDS_LONG)
    KEPT(serial, serial, HOLDS_LONG)
    KEPT(challenger, challenger, HOLDS_LONG)
    KEPT(name, name, HOLDS_CHARS)
    KEPT(won, has_won, HOLDS_BOOL)
    KEPT(blocked, is_blocked, HOLDS_BOOL)
END_STORED

// NULL if that guard has gone, as when someone else has beaten it meanwhile.
static GuardPost *find_guarded(Runtime *runtime, int64_t id, int64_t serial) {
    for (int i = 0; i < runtime->content->region_count; i++) {
        GuardPost *post = guards_post(runtime, &runtime->content->regions[i]);
        if (post->id == id && post->serial == serial && post->owner != 0) {
            return post;
        }
    }
    return NULL;
}

static void settle_bout(Runtime *runtime, const void *value, ServerId from) {
    const GuardBout *bout = value;
    GuardPost *post = find_guarded(runtime, bout->post, bout->serial);
    if (!post) {
        return;
    }
    PlayerId owner = post->owner;
    // Otherwise the news waits for the next digest, so that losing over and over cannot be used to ring the owner.
    bool is_told_now =
        bout->has_won || (!bout->is_blocked && approach_try(runtime, APPROACH_GUARD_NEWS, bout->challenger, owner));
    guard_post_settle(post, bout->is_blocked ? UNNAMED_PLAYER : bout->name, bout->has_won, runtime->now.wall_s);
    guards_save(runtime, post);
    if (is_told_now) {
        guards_send_digest(runtime, owner);
    }
}

const Topic GuardBout_topic = {"guard", GuardBout_type, settle_bout};

void guards_settle(Runtime *runtime, Fight *fight) {
    const GuardPost *post = find_guarded(runtime, fight->origin.id, fight->origin.serial);
    if (!post) {
        return;
    }
    SeatId seat = fight_leader(fight, TEAM_FIRST);
    GuardBout bout = {.post = post->id,
                      .serial = post->serial,
                      .challenger = fight->seats[seat].player,
                      .has_won = fight_result(fight, seat) == RESULT_WON};
    bout.is_blocked = reach_is_blocked(players_find_id(runtime, bout.challenger), post->owner);
    text_copy(bout.name, sizeof bout.name, fight->seats[seat].name);
    letters_post_to_steward(runtime, NOTE_OF(GuardBout, &bout));
}

void guards_send_digest(Runtime *runtime, PlayerId id) {
    if (!servers_is_steward(runtime) ||
        !(trainer_is_online(players_find_id(runtime, id)) || directory_has_trainer(runtime, id))) {
        return;
    }
    NewsView *views = ARENA_ARRAY(&runtime->scratch, NewsView, DIGEST_MAX);
    PostNews *news = ARENA_ARRAY(&runtime->scratch, PostNews, DIGEST_MAX);
    int count = 0;
    for (int i = 0; i < runtime->content->region_count; i++) {
        const Region *region = &runtime->content->regions[i];
        GuardPost *post = guards_post(runtime, region);
        int end = count + guard_post_take_news(post, id, news + count);
        if (end > count) {
            guards_save(runtime, post);
        }
        for (; count < end; count++) {
            views[count] = (NewsView){region->name, news[count].challenger, news[count].held_s, news[count].kind};
        }
    }
    if (count > 0) {
        directory_send(runtime, id, EVENT_OF(guard_digest, {views, count}));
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

static void forget_owner(Runtime *runtime, PlayerId deleted) {
    for (int i = 0; i < runtime->content->region_count; i++) {
        GuardPost *post = &guards_of(runtime)->posts[i];
        PostNews unread[POST_NEWS_MAX];
        if (post->owner == deleted) {
            guard_post_retire(post, runtime->now.wall_s);
        }
        if (guard_post_take_news(post, deleted, unread) > 0) { // as there is after a retirement
            guards_save(runtime, post);
        }
    }
}

static void change_name(Runtime *runtime, const void *value, ServerId from) {
    const NameChanged *change = value;
    if (change->is_deleted) {
        forget_owner(runtime, change->player);
    }
    replace_in_posts(runtime, change->old_name, change->name);
}

const Topic guard_name_topic = {"guard_name", NameChanged_type, change_name};

void guards_note_name(Runtime *runtime, const NameChanged *change) {
    letters_post_to_steward(runtime, (Note){&guard_name_topic, change});
}
