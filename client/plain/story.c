// The story as it is met: talk, shops and offers, new levels, growth, the trainer and the journal.
#include "client/plain/stages.h"

static Sentence word_page(const StoryPage *page) {
    return say("%s%s", page->speaker, page->speaker[0] != '\0' ? ": " : "");
}

static void tell_level(Plain *plain, const LevelUpView *level) {
    tell(plain,
         "You reach level %d! Life %+d, now %d. Strength %+d, now %d. Defense %+d, now %d. Dexterity %+d, now %d.",
         level->level, level->life_roll, level->max_life, level->strength_roll, level->strength, level->defense_roll,
         level->defense, level->dexterity_roll, level->dexterity);
}

bool read_out(Plain *plain) {
    Client *client = plain->client;
    const Flow *flow = &client->flow;
    const KnownSpecies *grown = catalog_species(&client->catalog, flow->growth.into);
    if (plain->stage == STAGE_TALK && !story_is_offering(&flow->story)) {
        tell(plain, "%s%s", word_page(story_page(&flow->story)).text, story_page(&flow->story)->text);
        story_turn_page(client);
    } else if (plain->stage == STAGE_FIGHT && fight_phase(client) == PHASE_OVER && !client->fight.view.rematch) {
        fight_leave(client);
    } else if (plain->stage == STAGE_LEVEL_UP) {
        tell_level(plain, &flow->level_ups[0]);
        flow_close_level_up(client);
    } else if (plain->stage == STAGE_GROWTH && flow->growth.has_grown && grown) {
        tell(plain, "%s %s", word_growth(&flow->growth, grown->view.name).text, grown->view.lore);
        growth_close(client);
    } else if (plain->stage == STAGE_DIGEST) {
        for (int i = 0; i < client->journal.report_count; i++) {
            tell(plain, "%s", word_report(&client->journal.reports[i]).text);
        }
        journal_close_digest(client);
    } else {
        return false;
    }
    return true;
}

static void take_offer(Plain *plain, const Pick *pick) {
    story_take_offer(plain->client, (int)pick->value);
}

static void buy(Plain *plain, const Pick *pick) {
    story_buy(plain->client, (Lantern)pick->value);
    plain->must_print = false; // the wares are the same
}

static void walk_away(Plain *plain, const Pick *pick) {
    story_skip(plain->client);
}

void talk_menu(Plain *plain, Menu *menu) {
    const Story *story = &plain->client->flow.story;
    menu_line(menu, "%s%s", word_page(story_page(story)).text, story_page(story)->text);
    for (int i = 0; i < story->offer_count; i++) {
        menu_add(menu, take_offer, i, "%s", story->offers[i]);
    }
    if (story->ware_count > 0) {
        menu_line(menu, "You have %d coins. What you cannot carry goes to the lodge.", plain->client->trainer.coins);
    }
    for (const Ware *ware = story->wares; ware < story->wares + story->ware_count; ware++) {
        pick_advise(menu_add(menu, buy, ware->lantern, "%s lantern", lantern_label(ware->lantern)), "%d coins; %s",
                    ware->price, lantern_advice(ware->lantern));
    }
    menu->back = *menu_add(menu, walk_away, 0, story->ware_count > 0 ? "No more, thank you" : "Not now");
}

static void answer_growth(Plain *plain, const Pick *pick) {
    (pick->value ? growth_accept : growth_close)(plain->client);
}

void growth_menu(Plain *plain, Menu *menu) {
    const GrowthOffer *offer = &plain->client->flow.growth;
    const KnownSpecies *into = catalog_species(&plain->client->catalog, offer->into);
    menu_line(menu, "%s " ADVICE_ON_GROWTH, word_growth(offer, into ? into->view.name : "its next stage").text);
    menu_add(menu, answer_growth, true, "Let it grow");
    menu->back = *menu_add(menu, answer_growth, false, "Not now");
}

void sheet_menu(Plain *plain, Menu *menu) {
    const TrainerView *trainer = &plain->client->trainer;
    const ScoreView *record = &trainer->record;
    Sentence lanterns = {""};
    menu_line(menu, "%s, a level %d %s %s, with %d of %d experience.", trainer->name, trainer->level,
              words_at(&race_words, (int)trainer->race), words_at(&archetype_words, (int)trainer->archetype),
              trainer->experience, trainer->experience_needed);
    menu_line(menu, "Life %d, %s %d, strength %d, defense %d, dexterity %d.", trainer->max_life,
              words_at(&energy_type_words, (int)trainer->energy.type), trainer->energy.amount, trainer->strength,
              trainer->defense, trainer->dexterity);
    menu_line(menu, "%s. %s", trainer->special.name, trainer->special.description);
    menu_line(menu, "%s. %s", trainer->perk.name, trainer->perk.description);
    for (int i = 0; i < trainer->lanterns_count; i++) {
        text_append(lanterns.text, sizeof lanterns, "%s%s", i > 0 ? ", " : "",
                    words_at(&lantern_words, (int)trainer->lanterns[i]));
    }
    menu_line(menu, "Lanterns carried: %s. Spare at the lodge: %d. Coins: %d.",
              trainer->lanterns_count > 0 ? lanterns.text : "none", trainer->spare_lanterns, trainer->coins);
    menu_line(menu, "Battles: %d won, %d lost. Duels: %d won, %d lost. Monsters beaten: %d.", record->battles_won,
              record->battles_lost, record->duels_won, record->duels_lost, record->monsters_beaten);
    menu_add_back(menu, do_turn_to, PAGE_MAP);
}

static void travel_to_region(Plain *plain, const Pick *pick) {
    journal_move(plain->client, (int)pick->value);
    journal_travel(plain->client);
}

static void guard(Plain *plain, const Pick *pick) {
    journal_move(plain->client, (int)pick->value);
    journal_guard(plain->client);
}

static void add_region(const Client *client, Menu *menu, int index) {
    const RegionView *region = &client->journal.journal.regions[index];
    Sentence line = say("%s: %s%s.", region->name, region->lit ? "lit" : "dark", region->here ? "; you are here" : "");
    if (region->guard) {
        text_append(line.text, sizeof line, " %s", word_guard(region, client->trainer.name).text);
    }
    if (region->record_holder) {
        text_append(line.text, sizeof line, " %s", word_guard_record(region).text);
    }
    menu_line(menu, "%s", line.text);
    if (region->lit) {
        menu_add(menu, travel_to_region, index, "Travel to %s", region->name);
    }
    if (region->here && region->guard && !text_equal(region->guard, client->trainer.name)) {
        menu_add(menu, guard, index, "Challenge %s's guard", region->guard);
    } else if (region->here && region->lit && !region->guard) {
        pick_advise(menu_add(menu, guard, index, "Guard this beacon"), "leaves a copy of your party there");
    }
}

void journal_menu(Plain *plain, Menu *menu) {
    const Journal *journal = &plain->client->journal.journal;
    menu_line(menu, "Goal: %s", goal_text(&plain->client->trainer));
    for (const QuestView *quest = journal->quests; quest < journal->quests + journal->quests_count; quest++) {
        menu_line(menu, "%s: %s", quest->done ? "Done" : "Quest", quest->text);
    }
    menu_line(menu, "The regions, from west to east. You can travel straight to any whose beacon is lit.");
    for (int i = 0; i < journal->regions_count; i++) {
        add_region(plain->client, menu, i);
    }
    menu_add_back(menu, do_turn_to, PAGE_MAP);
}
