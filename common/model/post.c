#include "common/model/post.h"

#include "common/base/text.h"

#include <string.h>

DEFINE_WORDS(guard_news_words, "held", "beaten", "retired");

void post_take(Post *post, int64_t owner, const char *name, int64_t now_s) {
    post->serial++;
    post->owner = owner;
    post->since_s = now_s;
    text_copy(post->owner_name, sizeof post->owner_name, name);
}

int64_t post_held_s(const Post *post, int64_t now_s) {
    int64_t held_s = post->owner != 0 && now_s > post->since_s ? now_s - post->since_s : 0;
    return held_s < GUARD_RETIRES_S ? held_s : GUARD_RETIRES_S;
}

bool post_is_overdue(const Post *post, int64_t now_s) {
    return post_held_s(post, now_s) == GUARD_RETIRES_S;
}

static void add_news(Post *post, GuardNews kind, const char *challenger, int64_t now_s) {
    if (post->news_count == POST_NEWS_MAX) {
        memmove(post->news, post->news + 1, (size_t)--post->news_count * sizeof(PostNews));
    }
    PostNews *news = &post->news[post->news_count++];
    *news = (PostNews){.owner = post->owner, .kind = kind, .held_s = post_held_s(post, now_s)};
    text_copy(news->challenger, sizeof news->challenger, challenger);
}

static void stand_down(Post *post, int64_t now_s) {
    if (post_held_s(post, now_s) > post->record_s || post->record_holder[0] == '\0') {
        post->record_s = post_held_s(post, now_s);
        text_copy(post->record_holder, sizeof post->record_holder, post->owner_name);
    }
    post->owner = 0;
    post->owner_name[0] = '\0';
    post->party_count = 0;
}

void post_settle(Post *post, const char *challenger, bool challenger_won, int64_t now_s) {
    add_news(post, challenger_won ? GUARD_BEATEN : GUARD_HELD, challenger, now_s);
    if (challenger_won) {
        stand_down(post, now_s);
    }
}

void post_retire(Post *post, int64_t now_s) {
    add_news(post, GUARD_RETIRED, "", now_s);
    stand_down(post, now_s);
}

int post_take_news(Post *post, int64_t owner, PostNews taken[static POST_NEWS_MAX]) {
    int count = 0;
    for (int i = 0; i < post->news_count; i++) {
        if (post->news[i].owner == owner) {
            taken[count++] = post->news[i];
        } else {
            post->news[i - count] = post->news[i];
        }
    }
    post->news_count -= count;
    return count;
}
