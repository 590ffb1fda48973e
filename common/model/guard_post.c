#include "common/model/guard_post.h"

#include "common/base/text.h"

#include <string.h>

DEFINE_WORDS(guard_news_words, "held", "beaten", "retired");

void guard_post_take(GuardPost *post, int64_t owner, const char *name, int64_t now_s) {
    post->serial++;
    post->owner = owner;
    post->since_s = now_s;
    text_copy(post->owner_name, sizeof post->owner_name, name);
}

int64_t guard_post_held_s(const GuardPost *post, int64_t now_s) {
    int64_t held_s = post->owner != 0 && now_s > post->since_s ? now_s - post->since_s : 0;
    return held_s < GUARD_RETIRES_S ? held_s : GUARD_RETIRES_S;
}

bool guard_post_is_overdue(const GuardPost *post, int64_t now_s) {
    return guard_post_held_s(post, now_s) == GUARD_RETIRES_S;
}

static void add_news(GuardPost *post, GuardNews kind, const char *challenger, int64_t now_s) {
    if (post->news_count == POST_NEWS_MAX) {
        memmove(post->news, post->news + 1, (size_t)--post->news_count * sizeof(PostNews));
    }
    PostNews *news = &post->news[post->news_count++];
    *news = (PostNews){.owner = post->owner, .kind = kind, .held_s = guard_post_held_s(post, now_s)};
    text_copy(news->challenger, sizeof news->challenger, challenger);
}

static void remove_guard(GuardPost *post, int64_t now_s) {
    if (guard_post_held_s(post, now_s) > post->record_s || post->record_holder[0] == '\0') {
        post->record_s = guard_post_held_s(post, now_s);
        text_copy(post->record_holder, sizeof post->record_holder, post->owner_name);
    }
    post->owner = 0;
    post->owner_name[0] = '\0';
    post->party_count = 0;
}

void guard_post_settle(GuardPost *post, const char *challenger, bool challenger_won, int64_t now_s) {
    add_news(post, challenger_won ? GUARD_BEATEN : GUARD_HELD, challenger, now_s);
    if (challenger_won) {
        remove_guard(post, now_s);
    }
}

void guard_post_retire(GuardPost *post, int64_t now_s) {
    add_news(post, GUARD_RETIRED, "", now_s);
    remove_guard(post, now_s);
}

int guard_post_take_news(GuardPost *post, int64_t owner, PostNews taken[static POST_NEWS_MAX]) {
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
