#include "client/plain/contacts.h"

#include "client/model/contacts/directory.h"
#include "client/model/contacts/menus.h"
#include "client/model/contacts/profile.h"
#include "client/plain/stages.h"
#include "client/plain/versus.h"
#include "client/text/attire.h"
#include "client/text/common.h"
#include "client/text/contacts.h"
#include "client/text/moderation.h"
#include "client/text/tournaments.h"
#include "client/text/trainers.h"
#include "common/base/number.h"

void choose_open_profile(Plain *plain, const MenuRow *row) {
    profile_open(plain->client, row->name);
}

static void show_listing(Plain *plain, const MenuRow *row) {
    directory_show(plain->client, (Listing)row->value);
    plain->first_row = 0;
}

static void players_prompt(Plain *plain, Prompt *prompt) {
    const Directory *directory = client_directory(plain->client);
    bool is_online = directory->listing == LISTING_ONLINE;
    int total = int_min(directory->page.total, VALUE_MAX);
    int end = page_end(plain, total);
    directory_move(plain->client, plain->first_row);
    directory_fetch(plain->client);
    prompt_line(prompt, is_online ? TEXT_PLAYERS_ONLINE : TEXT_CONTACT_COUNT, total);
    for (int i = plain->first_row; i < end; i++) {
        const PresenceView *player = directory_row(directory, i);
        if (player) {
            Sentence facts = word_presence(player);
            add_to_list(&facts, player->title ? player->title : "");
            add_to_list(&facts, relation_label(player->relation));
            add_to_list(&facts, player->role == ACCOUNT_MODERATOR ? TEXT_MODERATOR : ""); // last, and so not in a name
            row_advise(row_about(prompt_add(prompt, choose_open_profile, 0, "%s", player->name), player->name), "%s",
                       facts.text);
        }
    }
    prompt_add_paging(plain, prompt, total);
    prompt_add(prompt, choose_row, 0, TEXT_FIND_PLAYER_BY_NAME)->opens = find_player_menu;
    prompt_add(prompt, show_listing, is_online ? LISTING_CONTACTS : LISTING_ONLINE,
               is_online ? TEXT_YOUR_CONTACTS : TEXT_WHO_IS_ONLINE);
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

static void close_profile(Plain *plain, const MenuRow *row) {
    profile_close(plain->client);
}

static void profile_prompt(Plain *plain, Prompt *prompt) {
    const Profile *profile = &client_profile(plain->client)->view;
    const ScoreView *record = &profile->record;
    if (challenge_prompt(plain, prompt)) {
        return;
    }
    if (client_profile(plain->client)->has_view && profile->player.deleted) {
        prompt_line(prompt, TEXT_ACCOUNT_IS_DELETED, profile->player.name);
        prompt_add_menu(plain, prompt, profile_menu, choose_row);
    } else if (client_profile(plain->client)->has_view) {
        prompt_line(prompt, TEXT_PROFILE_SUMMARY, profile->player.name, profile->level, race_label(profile->race),
                    archetype_label(profile->archetype), word_presence(&profile->player).text,
                    word_date(profile->since_s).text);
        prompt_line(prompt, "%s", profile->player.role == ACCOUNT_MODERATOR ? TEXT_IS_A_MODERATOR : "");
        prompt_line(prompt, "%s", word_penalties(profile));
        prompt_line(prompt, "%s", profile->brought_in ? TEXT_BROUGHT_IN : "");
        prompt_line(prompt, TEXT_PROFILE_RATINGS, profile->battle.rating, record->battles_won, record->battles_lost,
                    profile->duel.rating, record->duels_won, record->duels_lost);
        prompt_line(prompt, "%s", word_trophies(profile).text);
        prompt_line(prompt, "%s", word_keepsakes(profile->keepsakes, profile->keepsakes_count).text);
        prompt_line(prompt, "%s", word_attire(profile->player.name, &profile->attire).text);
        prompt_line(prompt, TEXT_DEED_COUNT, profile->deeds);
        prompt_line(prompt, TEXT_PROFILE_COUNTS, profile->caught, profile->seen, profile->owned,
                    record->monsters_beaten);
        prompt_add_menu(plain, prompt, profile_menu, choose_row);
    }
    prompt_add_back(prompt, close_profile, 0);
}

const PlainStage plain_players = {.build = players_prompt, .name = TEXT_PEOPLE};

const PlainStage plain_profile = {.build = profile_prompt};
