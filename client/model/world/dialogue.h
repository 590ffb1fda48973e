// Conversations, a page at a time: what the valley's characters say, and the rival's part in the opening.
#pragma once

#include "client/model/client.h"

enum { DIALOGUE_PAGES_MAX = PAGES_MAX + 4, OFFER_SIZE = 160 };

typedef struct DialoguePage {
    char speaker[NAME_SIZE]; // empty for narration
    char portrait[KEY_SIZE]; // of the speaker, or empty
    char text[SENTENCE_BYTES_MAX + 1];
} DialoguePage;

typedef struct Dialogue {
    DialoguePage pages[DIALOGUE_PAGES_MAX];
    int page_count;
    int page;
    char offers[OFFERS_MAX][OFFER_SIZE]; // fights to take up, at the last page
    OfferTerms terms[OFFERS_MAX];        // without their `home`, which is kept below
    char homes[OFFERS_MAX][NAME_SIZE];
    int offer_count;
    Ware wares[LANTERN_COUNT];
    int ware_count;
    DialoguePage consolation; // for losing one of these fights; its text may be empty
    bool leads_on;            // the story asks for one of these fights
    bool awaits_result;       // one of them has been taken up, and this character has more to say when it is over
    Direction toward;         // where the speaker stands
    bool leads_to_rival_battle;
    bool owes_lesson; // the rival has yet to explain types
} Dialogue;

static inline Dialogue *client_dialogue(const Client *client) {
    return client->states[CLIENT_FEATURE_dialogue];
}

// NULL when nobody is talking.
const DialoguePage *dialogue_page(const Dialogue *dialogue);
void dialogue_turn_page(Client *client);
void dialogue_skip(Client *client);

bool dialogue_is_offering(const Dialogue *dialogue);

// Where a company can share the fight, its members are asked first.
void dialogue_take_offer(Client *client, int offer);
void dialogue_take_as_double(Client *client, int offer);
void dialogue_take_with_stand_ins(Client *client, int offer);

void dialogue_buy(Client *client, Lantern lantern);

void dialogue_tell_speech(Client *client, const Speech *speech, Direction toward);
