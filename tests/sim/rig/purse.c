#include "common/story/progress.h"
#include "tests/sim/rig/content.h"
#include "tests/sim/rig/rig.h"

#include <string.h>

static void note_asked(Rig *rig, const char *name, const char *op, Spending spending) {
    Purse *purse = &rig->ledger.purses[ledger_id(&rig->ledger, name)];
    text_copy(spending.op, sizeof spending.op, op);
    purse->asked[purse->asked_count++ % SPENDINGS_KEPT] = spending;
}

void purse_note_call(Reader *reader, const char *name, const TappedCall *call) {
    if (call->method->id == METHOD_world_buy) {
        Purchase purchase;
        read_body(reader, SLOT_OF(Purchase, &purchase));
        note_asked(reader->rig, name, call->op, (Spending){.lantern = purchase.lantern, .is_purchase = true});
    } else if (call->method->id == METHOD_wardrobe_buy) {
        FineryRef wanted;
        read_body(reader, SLOT_OF(FineryRef, &wanted));
        note_asked(reader->rig, name, call->op, (Spending){.finery = wanted.item});
    } else if (call->method->id == METHOD_battle_choose) {
        FightChoice made;
        read_body(reader, SLOT_OF(FightChoice, &made));
        if (made.choice.action == ACTION_LANTERN && !reader->rig->ledger.fights[made.id].is_lent) {
            note_asked(reader->rig, name, call->op, (Spending){.lantern = made.choice.lantern});
        }
    }
}

static void gain(Purse *purse, Lantern lantern) {
    purse->lanterns[lantern]++;
    purse->better_gained += lantern != LANTERN_PLAIN;
}

static bool tells_of_rest(Rig *rig, const Receipt *receipt) {
    Buffer frame = {0};
    Speech speech;
    rpc_write_result(&frame, 1, receipt->reply);
    Reader reader = {.rig = rig, .rest = buffer_bytes(&frame)};
    read_frame(&reader);
    read_body(&reader, SLOT_OF(Speech, &speech));
    reader_free(&reader);
    buffer_free(&frame);
    return speech.rested;
}

void purse_note_receipt(Rig *rig, const Receipt *receipt) {
    Purse *purse = &rig->ledger.purses[receipt->id];
    purse->has_rested = text_equal(receipt->method, methods[METHOD_world_talk].name) && tells_of_rest(rig, receipt);
    rig->sights.rests += purse->has_rested;
    const Spending *spending = purse->asked;
    while (!text_equal(spending->op, receipt->op)) {
        if (++spending == purse->asked + SPENDINGS_KEPT) {
            return;
        }
    }
    if (spending->finery != FINERY_NONE) {
        purse->coins -= finery_facts(spending->finery)->price;
        purse->finery ^= finery_set_of(spending->finery); // so that paying twice shows
    } else if (spending->is_purchase) {
        purse->coins -= lantern_price(spending->lantern);
        gain(purse, spending->lantern);
        rig->sights.purchases++;
    } else {
        purse->lanterns[spending->lantern]--;
        purse->throw = spending;
        rig->sights.throws++;
    }
}

static void award(Rig *rig, Purse *purse, Prize prize) {
    purse->coins += prize.coins;
    if (prize.has_lantern) {
        gain(purse, prize.lantern);
    }
    rig->sights.prizes += prize.coins > 0 || prize.has_lantern;
}

static bool anyone_fell_burned(const Fight *fight) {
    bool is_found = false;
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        Contender last = fight_contender(fight, sim_content(), seat, fight_lineup(fight, seat).active);
        is_found |= last.hp == 0 && last.has_had[STATUS_BURN];
    }
    return is_found;
}

// Whether anyone anywhere would offer that prize to a trainer with these flags.
static bool is_on_offer(Prize prize, const FlagSet *flags) {
    const Content *content = sim_content();
    bool is_offered = false;
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            const Scene *scene = scene_of(person, flags);
            is_offered |= scene && scene->prize.flag == prize.flag;
        }
    }
    return is_offered;
}

// A prize with a flag is counted when its flag appears.
static void note_win(Rig *rig, const Fight *fight, const Seat *seat) {
    Purse *purse = &rig->ledger.purses[seat->player];
    Prize prize = fight->origin.prize;
    bool is_shared = fight->seat_count > TEAM_COUNT;
    rig->sights.shared_wins += is_shared && seat != fight->seats;
    rig->sights.guests += seat->is_guest;
    if (prize.flag == 0 && !seat->is_guest) {
        award(rig, purse, prize);
    } else if (prize.flag != 0 && is_shared && !flags_have(&purse->flags, prize.flag)) {
        *(is_on_offer(prize, &purse->flags) && !seat->is_guest ? &purse->owed_flag : &purse->barred_flag) = prize.flag;
    }
}

void purse_note_end(Rig *rig, const Fight *fight) {
    Result wanted = fight->kind == FIGHT_WILD ? RESULT_CAUGHT : RESULT_WON;
    rig->ledger.purses[fight->seats[0].player].may_not_have_thrown =
        fight->kind == FIGHT_WILD && fight_verdict(fight) != VERDICT_CAUGHT && anyone_fell_burned(fight);
    for (SeatId seat = 0; seat < fight->seat_count && fight->origin.kind == ORIGIN_SCENE; seat++) {
        if (fight->seats[seat].player != 0 && fight_result(fight, seat) == wanted) {
            note_win(rig, fight, &fight->seats[seat]);
        }
    }
}

static Prize prize_on(const Map *map, FlagId flag) {
    for (const Person *person = map->people; person < map->people + map->person_count; person++) {
        for (const Scene *scene = person->scenes; scene < person->scenes + person->scene_count; scene++) {
            if (scene->prize.flag == flag) {
                return scene->prize;
            }
        }
    }
    return (Prize){0};
}

static void award_new_flags(Rig *rig, Purse *purse, const Trainer *trainer) {
    for (const FlagId *flag = trainer->flags.ids; flag < trainer->flags.ids + trainer->flags.count; flag++) {
        if (!flags_have(&purse->flags, *flag)) {
            award(rig, purse, prize_on(content_map(sim_content(), trainer->place.map), *flag));
        }
    }
}

// Plain lanterns cost nothing at a lodge, which fills the pack with them.
static bool are_plain_explained(const Purse *purse, const Trainer *trainer, int held) {
    int missing = purse->lanterns[LANTERN_PLAIN] - held;
    bool is_full = trainer->lantern_count == LANTERNS_MAX;
    return purse->has_rested ? is_full : missing >= 0 && missing <= (is_full ? purse->better_gained : 0);
}

static void check_attire(Rig *rig, Purse *purse, const Trainer *trainer, const char *name) {
    REQUIRE(rig, trainer->finery == purse->finery, "%s owns other finery than was paid for.", name);
    for (FineryKind kind = 0; kind < FINERY_KIND_COUNT; kind++) {
        Finery worn = trainer->attire.worn[kind];
        REQUIRE(rig, worn == FINERY_NONE || (trainer->finery & finery_set_of(worn)), "%s wears what was not bought.",
                name);
    }
    for (Deed deed = DEED_NONE + 1; deed < DEED_COUNT; deed++) {
        bool is_done = deed_set_has(&trainer->deeds, deed);
        REQUIRE(rig, is_done || (!deed_set_has(&purse->deeds, deed) && trainer->attire.title != deed),
                "%s lost a deed, or wears a title without it.", name);
        rig->sights.deeds += is_done && !deed_set_has(&purse->deeds, deed);
    }
    purse->deeds = trainer->deeds;
}

void purse_check(Rig *rig, const StoredPlayer *player) {
    if (!player->has_trainer) {
        return;
    }
    const Trainer *trainer = &player->trainer;
    const char *name = player->account.name;
    Purse *purse = &rig->ledger.purses[player->account.id];
    int held[LANTERN_COUNT];
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        held[lantern] = trainer->spares[lantern];
        purse->lanterns[lantern] += !purse->is_open; // a new trainer has one of each
    }
    for (int i = 0; i < trainer->lantern_count; i++) {
        held[trainer->lanterns[i]]++;
    }
    REQUIRE(rig, purse->owed_flag == 0 || flags_have(&trainer->flags, purse->owed_flag),
            "%s won a step of the story with friends, and was not given it.", name);
    REQUIRE(rig, purse->barred_flag == 0 || !flags_have(&trainer->flags, purse->barred_flag),
            "%s skipped a step of the story.", name);
    award_new_flags(rig, purse, trainer);
    check_attire(rig, purse, trainer, name);
    if (purse->throw &&purse->may_not_have_thrown) {
        purse->lanterns[purse->throw->lantern] += held[purse->throw->lantern] > purse->lanterns[purse->throw->lantern];
    }
    REQUIRE(rig, trainer->coins == purse->coins, "%s has %d coins, but should have %d.", name, trainer->coins,
            purse->coins);
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        REQUIRE(rig,
                lantern == LANTERN_PLAIN ? are_plain_explained(purse, trainer, held[lantern])
                                         : held[lantern] == purse->lanterns[lantern],
                "%s has %d %s lanterns, but should have %d.", name, held[lantern],
                words_at(&lantern_words, (int)lantern), purse->lanterns[lantern]);
    }
    memcpy(purse->lanterns, held, sizeof held);
    flags_free(&purse->flags);
    purse->flags = flags_copy(&trainer->flags);
    purse->better_gained = 0;
    purse->throw = NULL;
    purse->owed_flag = purse->barred_flag = 0;
    purse->has_rested = purse->may_not_have_thrown = false;
    purse->is_open = true;
}
