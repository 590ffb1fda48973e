#include "client/model/client.h"

#include "common/base/number.h"

#include <string.h>

Stage flow_stage(const Client *client) {
    static const Stage pages[] = {
        [PAGE_MAP] = STAGE_WORLD,     [PAGE_COLLECTION] = STAGE_COLLECTION, [PAGE_BESTIARY] = STAGE_BESTIARY,
        [PAGE_SHEET] = STAGE_SHEET,   [PAGE_JOURNAL] = STAGE_JOURNAL,       [PAGE_CHAT] = STAGE_CHAT,
        [PAGE_PEOPLE] = STAGE_PEOPLE, [PAGE_PROFILE] = STAGE_PROFILE,       [PAGE_TRADES] = STAGE_TRADES,
        [PAGE_BARTER] = STAGE_BARTER, [PAGE_VERSUS] = STAGE_VERSUS,         [PAGE_LEADERS] = STAGE_LEADERS,
        [PAGE_LIVE] = STAGE_LIVE,     [PAGE_WATCH] = STAGE_WATCH,           [PAGE_REPLAYS] = STAGE_REPLAYS,
        [PAGE_REPLAY] = STAGE_REPLAY};
    static const Stage questions[] = {[ASK_RACE] = STAGE_RACE,
                                      [ASK_ARCHETYPE] = STAGE_ARCHETYPE,
                                      [ASK_STARTER] = STAGE_STARTER,
                                      [ASK_RIVAL] = STAGE_RIVAL};
    const Link *link = &client->link;
    const Flow *flow = &client->flow;
    if (link->state == LINK_CLOSED) {
        return client->replay.is_from_file ? STAGE_REPLAY : STAGE_TITLE;
    }
    if (link->asks_who) {
        return target_knows_user(&link->target) ? STAGE_NAME : STAGE_LOGIN;
    }
    if (!client->has_trainer) {
        return link->lacks_trainer ? questions[flow->opening.question] : STAGE_CONNECTING;
    }
    if (client->fight.is_open) {
        return STAGE_FIGHT;
    }
    if (story_page(&flow->story)) {
        return STAGE_TALK;
    }
    if (flow->level_up_count > 0 && flow->page == PAGE_MAP && !calls_await(&client->link.calls, METHOD_world_talk)) {
        return STAGE_LEVEL_UP;
    }
    if (client->journal.report_count > 0 && flow->page == PAGE_MAP) {
        return STAGE_DIGEST;
    }
    return flow->growth.is_open ? STAGE_GROWTH : pages[flow->page];
}

void flow_turn_to(Client *client, Page page) {
    client->flow.page = page;
    if (page == PAGE_MAP || page == PAGE_VERSUS) {
        client->flow.home = page;
    }
    if (page == PAGE_JOURNAL) {
        journal_fetch(client);
        hints_learn(client, HINT_JOURNAL);
    } else if (page == PAGE_VERSUS) {
        hints_learn(client, HINT_OTHERS);
    } else if (page == PAGE_COLLECTION && client->trainer.caught > client->flow.hints.caught) {
        hints_learn(client, HINT_COLLECTION);
    }
    client->toast.text[0] = '\0';
}

void flow_move_in_bestiary(Client *client, int index) {
    client->flow.bestiary_cursor = int_clamp(index, 0, int_max(0, client->catalog.bestiary.species_count - 1));
}

void flow_on_level_up(Client *client, const LevelUpView *level_up) {
    Flow *flow = &client->flow;
    if (flow->level_up_count < FIGHTER_LEVEL_MAX) {
        flow->level_ups[flow->level_up_count++] = *level_up;
    }
}

void flow_close_level_up(Client *client) {
    Flow *flow = &client->flow;
    if (flow->level_up_count > 0) {
        memmove(flow->level_ups, flow->level_ups + 1, (size_t)--flow->level_up_count * sizeof(LevelUpView));
    }
}

void flow_note_arrival(Client *client) {
    growth_put_off_all(client);
    hints_note_arrival(client);
    client->flow.story.owes_lesson = !client->trainer.rival.battled;
    if (!client->trainer.rival.battled && !client->fight.is_open) {
        story_meet_rival(client);
    }
}

static void fetch_for_opening(Client *client) {
    for (int i = 0; i < RACE_COUNT * ARCHETYPE_COUNT; i++) {
        catalog_want_figure(client, portrait_key((Race)(i % RACE_COUNT), (Archetype)(i / RACE_COUNT)));
    }
    catalog_want_bestiary(client);
    for (Starter starter = STARTER_FIRE; starter <= STARTER_PLANT; starter++) {
        const SpeciesSummary *summary = catalog_starter(&client->catalog, starter);
        catalog_want_species(client, summary ? summary->number : 0);
    }
}

// The rows next to the cursor too, so that moving shows no blank.
static void fetch_for_lists(Client *client, Stage stage) {
    const Bestiary *bestiary = &client->catalog.bestiary;
    if (stage == STAGE_COLLECTION) {
        browser_refresh(client);
    } else {
        catalog_want_bestiary(client);
    }
    for (int offset = -1; offset <= 2; offset++) {
        const CreatureView *row = browser_row(&client->browser, client->browser.cursor + offset);
        int index = client->flow.bestiary_cursor + offset;
        if (stage == STAGE_COLLECTION && row) {
            catalog_want_species(client, row->species);
        } else if (stage == STAGE_BESTIARY && index >= 0 && index < bestiary->species_count) {
            catalog_want_species(client, bestiary->species[index].number);
        }
    }
}

void flow_advance(Client *client) {
    if (client->link.state != LINK_READY) {
        return;
    }
    if (flow_stage(client) == STAGE_WORLD && !calls_await(&client->link.calls, METHOD_world_talk)) {
        // Growth comes first, so that it neither waits on the beacon's animation nor cuts that scene short.
        growth_offer_next(client);
        if (!client->flow.growth.is_open) {
            world_show_kindling(client);
        }
    }
    Stage stage = flow_stage(client);
    if (client->world.confirmed.map[0] != '\0') {
        catalog_want_map(client, client->world.confirmed.map);
    }
    for (int i = 0; i < client->trainer.companions_count; i++) {
        catalog_want_species(client, client->trainer.companions[i].species);
    }
    if (client->has_trainer) {
        catalog_want_figure(client, portrait_key(client->trainer.race, client->trainer.archetype));
    }
    if (!client->has_trainer && client->link.lacks_trainer) {
        fetch_for_opening(client);
    } else if (stage == STAGE_FIGHT) {
        telling_fetch(client, &client->fight);
    } else if (stage == STAGE_GROWTH) {
        catalog_want_species(client, client->flow.growth.from);
        catalog_want_species(client, client->flow.growth.into);
    } else if (stage == STAGE_COLLECTION || stage == STAGE_BESTIARY) {
        fetch_for_lists(client, stage);
    }
}
