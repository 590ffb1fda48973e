#include "client/model/client.h"

static Story *begin(Client *client) {
    Story *story = &client->flow.story;
    story->page = story->page_count = story->offer_count = story->ware_count = 0;
    story->leads_to_rival_battle = false;
    return story;
}

__attribute__((format(printf, 3, 4))) static void add_page(Story *story, const char *speaker, const char *format, ...) {
    StoryPage *page = &story->pages[story->page_count++];
    text_copy(page->speaker, sizeof page->speaker, speaker);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(page->text, sizeof page->text, format, arguments);
    va_end(arguments);
}

const StoryPage *story_page(const Story *story) {
    return story->page < story->page_count ? &story->pages[story->page] : NULL;
}

void story_battle_rival(Client *client) {
    if (!calls_await(&client->link.calls, METHOD_battle_rival)) {
        calls_make(client, REQUEST(battle_rival, {0}), NULL, 0);
    }
}

void story_turn_page(Client *client) {
    Story *story = &client->flow.story;
    if (story_page(story) && ++story->page == story->page_count && story->leads_to_rival_battle) {
        story_battle_rival(client);
    }
}

void story_skip(Client *client) {
    while (story_page(&client->flow.story)) {
        story_turn_page(client);
    }
}

bool story_is_offering(const Story *story) {
    return story->offer_count + story->ware_count > 0 && story->page == story->page_count - 1;
}

void story_take_offer(Client *client, int offer) {
    calls_make(client, REQUEST(world_fight, {client->flow.story.toward, offer}), NULL, 0);
    client->flow.story.speaks_after_win = client->flow.story.leads_on;
    story_skip(client);
}

static void on_bought(Client *client, const Reply *reply) {
    if (reply->result) {
        client_toast(client, "One %s lantern is yours, and you have %d coins left.",
                     words_at(&lantern_words, (int)reply->tag), client->trainer.coins);
    } else {
        client_toast(client, "%s", reply->message);
    }
}

void story_buy(Client *client, Lantern lantern) {
    calls_make(client, REQUEST(world_buy, {client->flow.story.toward, lantern}), on_bought, lantern);
}

void story_tell_speech(Client *client, const Speech *speech, Direction toward) {
    Story *story = begin(client);
    hints_learn(client, HINT_TALKING);
    story->toward = toward;
    story->leads_on = speech->leads_on;
    for (; story->ware_count < speech->wares_count; story->ware_count++) {
        story->wares[story->ware_count] = speech->wares[story->ware_count];
    }
    for (; story->offer_count < speech->offers_count; story->offer_count++) {
        text_copy(story->offers[story->offer_count], OFFER_SIZE, speech->offers[story->offer_count]);
    }
    for (int i = 0; i < speech->pages_count; i++) {
        add_page(story, speech->name, "%s", speech->pages[i]);
    }
    if (speech->coins > 0) {
        add_page(story, "", "You get %d coins.", speech->coins);
    }
    if (speech->has_lantern) {
        add_page(story, "", "You get one %s lantern.%s", words_at(&lantern_words, (int)speech->lantern),
                 speech->to_lodge ? " Your hands are full, so it waits at the lodge." : "");
    }
    if (speech->rested) {
        hints_learn(client, HINT_RESTING);
        add_page(story, "", "Your creatures are rested, and you carry %d lanterns again.",
                 client->trainer.lanterns_count);
    }
}

void story_meet_rival(Client *client) {
    Story *story = begin(client);
    story->leads_to_rival_battle = true;
    add_page(story, client->trainer.rival.name,
             "There you are, %s! One friendly battle, before we go and relight six beacons?", client->trainer.name);
}

static void teach_types(Client *client, bool player_won) {
    Story *story = begin(client);
    const char *rival = client->trainer.rival.name;
    story->owes_lesson = false;
    add_page(story, rival, "%s",
             player_won ? "Well fought! That will keep me up all night." : "Cheer up: losing costs nothing.");
    add_page(story, rival, "Fire beats plant, plant beats water, water beats fire. So catch a few kinds. Race you!");
}

void story_after_fight(Client *client) {
    const FightView *view = &client->fight.view;
    Story *story = &client->flow.story;
    if (story->speaks_after_win && (view->result == RESULT_WON || view->result == RESULT_CAUGHT)) {
        world_talk(client, story->toward);
    }
    story->speaks_after_win = false;
    if (view->kind == FIGHT_WILD) {
        hints_learn(client, HINT_WILDS);
    }
    if (view->kind == FIGHT_RIVAL && client->flow.story.owes_lesson) {
        teach_types(client, view->result == RESULT_WON);
    }
}
