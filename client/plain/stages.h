// Each stage's menu, and what the files that build them lend one another.
#pragma once

#include "client/plain/state.h"

// joining.c
void title_menu(Plain *plain, Menu *menu);
void login_menu(Plain *plain, Menu *menu);
void name_menu(Plain *plain, Menu *menu);
void calling_menu(Plain *plain, Menu *menu);
void starter_menu(Plain *plain, Menu *menu);
void rival_menu(Plain *plain, Menu *menu);
bool passwords_agree(Plain *plain, int first);

// account.c
void game_menu(Plain *plain, Menu *menu);
void friends_menu(Plain *plain, Menu *menu);

// places.c
void world_menu(Plain *plain, Menu *menu);
bool go_by_name(Plain *plain, const char *typed); // false until more maps have been fetched
void walk_on(Plain *plain);

// story.c
void talk_menu(Plain *plain, Menu *menu);
void growth_menu(Plain *plain, Menu *menu);
void sheet_menu(Plain *plain, Menu *menu);
void journal_menu(Plain *plain, Menu *menu);
bool read_out(Plain *plain); // tells and closes what needs no answer; true if there was any

// narration.c
void tell_fight(Plain *plain, FightMirror *fight, Bookmark *bookmark);
void tell_clock(Plain *plain);
Sentence word_standing(const Catalog *catalog, const FightMirror *fight);

// fighting.c
void battle_menu(Plain *plain, Menu *menu);
void do_ask_to_quit(Plain *plain, const Pick *pick);

// creatures.c
void collection_menu(Plain *plain, Menu *menu);
void add_browsing(Plain *plain, Menu *menu, Deed on_creature); // its value is the creature's id
int row_of_creature(const Browser *browser, CreatureId id);    // or -1

// species.c
void bestiary_menu(Plain *plain, Menu *menu);
Sentence word_types(const Type types[], int count);
Sentence word_creature(const Client *client, const CreatureView *creature);
void describe_creature(Client *client, Menu *menu, const CreatureView *creature);

// versus.c
void versus_menu(Plain *plain, Menu *menu);
bool challenge_menu(Plain *plain, Menu *menu); // false if no challenge is open
void do_challenge(Plain *plain, const Pick *pick);

// onlooking.c
void leaders_menu(Plain *plain, Menu *menu);
void matches_menu(Plain *plain, Menu *menu);
void watch_menu(Plain *plain, Menu *menu);
void replay_menu(Plain *plain, Menu *menu);
void do_watch(Plain *plain, const Pick *pick);
void do_list_replays(Plain *plain, const Pick *pick);

// people.c
void chat_menu(Plain *plain, Menu *menu);
void people_menu(Plain *plain, Menu *menu);
void profile_menu(Plain *plain, Menu *menu);
void do_open_profile(Plain *plain, const Pick *pick);
void speak(Plain *plain, Channel channel, const char *text);
void tell_heard(Plain *plain, const HeardLine *line);

// trading.c
void trades_menu(Plain *plain, Menu *menu);
void barter_menu(Plain *plain, Menu *menu);
