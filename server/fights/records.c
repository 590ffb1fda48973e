// The one file outside common/fight/ that knows how the engines lay out their state.
#include "server/fights/records.h"

#include "common/ladder/standings.h"
#include "common/trainer/trainer.h"
#include "server/trainers/records.h"

STORED(BattleCreature)
    SPARSE(id, creature.id, HOLDS_LONG)
    CREATURE_FIELDS(creature.)
    SPARSE(burn_rounds, status_rounds[STATUS_BURN], AMOUNT)
    SPARSE(confusion_rounds, status_rounds[STATUS_CONFUSION], AMOUNT)
    SPARSE(paralysis_rounds, status_rounds[STATUS_PARALYSIS], AMOUNT)
    SPARSE(had_burn, has_had[STATUS_BURN], HOLDS_BOOL)
    SPARSE(had_confusion, has_had[STATUS_CONFUSION], HOLDS_BOOL)
    SPARSE(had_paralysis, has_had[STATUS_PARALYSIS], HOLDS_BOOL)
    SPARSE(been_out, has_been_out, HOLDS_BOOL)
    SPARSE(extra, is_extra, HOLDS_BOOL)
    SPARSE(trait_uses, trait_uses, HOLDS_INT(0, BANKED_USES))
END_STORED

// A secret choice. The engine works out its actor and the seat of its target again when it is played.
STORED(Choice)
    KEPT(action, action, HOLDS_WORD(action_words))
    KEPT(item, item, HOLDS_WORD(item_words))
    SPARSE(slot, target.slot, HOLDS_INT(0, PARTY_MAX - 1))
    KEPT(lantern, lantern, HOLDS_WORD(lantern_words))
    SPARSE(actor, actor_place, HOLDS_INT(0, PLACES_MAX))
    SPARSE(target, target_place, HOLDS_INT(0, PLACES_MAX))
END_STORED

STORED(ShownTeam)
    ARRAY(species, count, HOLDS_INT(1, SPECIES_NUMBER_MAX))
END_STORED

// A party's first place and bag lie among its own fields, and the second's keys begin with `second_`.
// NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot be put in parentheses
#define PLACE_FIELDS(prefix, rank) \
    SPARSE(prefix##active, places[rank].active, HOLDS_INT(0, PARTY_MAX - 1)) \
    SPARSE(prefix##glow, places[rank].stint.glow, HOLDS_INT(GLOW_LOWEST, GLOW_HIGHEST)) \
    SPARSE(prefix##hush, places[rank].stint.hush_rounds, HOLDS_INT(0, LASTING_ROUNDS)) \
    SPARSE(prefix##tether, places[rank].stint.tether_rounds, HOLDS_INT(0, LASTING_ROUNDS)) \
    SPARSE(prefix##attacked, places[rank].stint.has_attacked, HOLDS_BOOL) \
    SPARSE(prefix##just_defended, places[rank].stint.has_just_defended, HOLDS_BOOL) \
    SPARSE(prefix##fuse, places[rank].fuse_rounds, HOLDS_INT(0, LASTING_ROUNDS)) \
    SPARSE(prefix##fuse_damage, places[rank].fuse_damage, AMOUNT) \
    SPARSE(prefix##awning, places[rank].has_awning, HOLDS_BOOL) \
    SPARSE(prefix##used_potion, item_used[rank][ITEM_POTION], HOLDS_BOOL) \
    SPARSE(prefix##used_burn_antidote, item_used[rank][ITEM_BURN_ANTIDOTE], HOLDS_BOOL) \
    SPARSE(prefix##used_confusion_antidote, item_used[rank][ITEM_CONFUSION_ANTIDOTE], HOLDS_BOOL) \
    SPARSE(prefix##used_paralysis_antidote, item_used[rank][ITEM_PARALYSIS_ANTIDOTE], HOLDS_BOOL) \
    SPARSE(prefix##defended_last, places[rank].defended_last, HOLDS_BOOL) \
    FLAGGED_AS(prefix##choice, places[rank].choice, places[rank].has_choice, HOLDS_MESSAGE(Choice))
// NOLINTEND(bugprone-macro-parentheses)

#define BOON_PERCENT HOLDS_INT(BOON_PERCENT_LOWEST, BOON_PERCENT_HIGHEST)

STORED(Boons)
    SPARSE(attack, attack_percent, BOON_PERCENT)
    SPARSE(special, special_percent, BOON_PERCENT)
    SPARSE(harm, harm_percent, BOON_PERCENT)
    SPARSE(favoured, favoured, AMOUNT)
    SPARSE(traits, traits, AMOUNT)
    SPARSE(glow, glow, HOLDS_INT(GLOW_LOWEST, GLOW_HIGHEST))
    SPARSE(reprieves, reprieves, HOLDS_INT(0, REPRIEVES_MAX))
END_STORED

STORED(BattleParty)
    ARRAY(members, count, HOLDS_MESSAGE(BattleCreature))
    SPARSE(friends_from, friends_from, HOLDS_INT(0, FRIENDS_SHARE))
    SPARSE(shown, shown, HOLDS_MESSAGE(ShownTeam))
    SPARSE(boons, boons, HOLDS_MESSAGE(Boons))
    SPARSE(attacks, habits[ACTION_ATTACK], HOLDS_INT(0, HABITS_MAX))
    SPARSE(specials, habits[ACTION_SPECIAL], HOLDS_INT(0, HABITS_MAX))
    SPARSE(defends, habits[ACTION_DEFEND], HOLDS_INT(0, HABITS_MAX))
    PLACE_FIELDS(, 0)
    PLACE_FIELDS(second_, 1)
END_STORED

SHARED_STORED(Rng)
    KEPT(key, key, HOLDS_OCTETS)
    KEPT(draws, draws, HOLDS_LONG)
END_STORED

STORED(Battle)
    FIXED_AS(teams, parties, HOLDS_MESSAGE(BattleParty))
    SPARSE(is_double, is_double, HOLDS_BOOL)
    SPARSE(is_wild, is_wild, HOLDS_BOOL)
    SPARSE(bolted, has_bolted, HOLDS_BOOL)
    SPARSE(temper, temper, HOLDS_WORD(temper_words))
    SPARSE(patience, patience, AMOUNT)
    KEPT(rng, rng, HOLDS_MESSAGE(Rng))
    SPARSE(rounds_played, rounds_played, AMOUNT)
    KEPT(verdict, verdict, HOLDS_WORD(verdict_words))
END_STORED

STORED(Monster)
    KEPT(key, key, HOLDS_CHARS)
    KEPT(life, life, LIFE)
    KEPT(max_life, max_life, AMOUNT)
    KEPT(strength, strength, AMOUNT)
END_STORED

STORED(MonsterPace)
    SPARSE(length, length, HOLDS_INT(0, PACE_ROUNDS_MAX))
    SPARSE(rests, rests, AMOUNT)
END_STORED

// A monster's arrival and a ranger's special each add a round to its wait.
STORED(Rhythm)
    SPARSE(pace, pace, HOLDS_MESSAGE(MonsterPace))
    SPARSE(beat, beat, HOLDS_INT(0, PACE_ROUNDS_MAX - 1))
    SPARSE(waits, waits, HOLDS_INT(0, WAIT_ROUNDS_MAX + 2))
    SPARSE(spur, spur, HOLDS_WORD(spur_words))
    SPARSE(quick_pace, quick_pace, HOLDS_MESSAGE(MonsterPace))
END_STORED

STORED(Intent)
    KEPT(action, action, HOLDS_WORD(action_words))
    SPARSE(slot, slot, HOLDS_INT(0, MONSTER_GROUP_MAX - 1))
END_STORED

STORED(Duelist)
    SPARSE(is_monster, is_monster, HOLDS_BOOL)
    SPARSE(monster, monster, HOLDS_MESSAGE(Monster))
    SPARSE(fighter, fighter, HOLDS_MESSAGE(Fighter))
    SPARSE(is_open, is_open, HOLDS_BOOL)
    SPARSE(has_rallied, has_rallied, HOLDS_BOOL)
    SPARSE(has_parried, has_parried, HOLDS_BOOL)
    SPARSE(stance, stance, HOLDS_WORD(stance_words))
    SPARSE(rhythm, rhythm, HOLDS_MESSAGE(Rhythm))
    SPARSE(leads, leads, HOLDS_BOOL)
    SPARSE(is_parried, is_parried, HOLDS_BOOL)
    SPARSE(is_delayed, is_delayed, HOLDS_BOOL)
    SPARSE(is_drawn, is_drawn, HOLDS_BOOL)
    FLAGGED(order, HOLDS_MESSAGE(Intent))
    SPARSE(prey, prey, HOLDS_INT(0, PLACES_MAX - 1))
    SPARSE(bite_percent, bite_percent, HOLDS_INT(0, 100))
END_STORED

STORED(DuelParty)
    ARRAY(members, count, HOLDS_MESSAGE(Duelist))
    SPARSE(front, front, HOLDS_INT(0, MONSTER_GROUP_MAX - 1))
    SPARSE(is_auto, is_auto, HOLDS_BOOL)
END_STORED

STORED(Duel)
    FIXED(parties, HOLDS_MESSAGE(DuelParty))
    SPARSE(is_together, is_together, HOLDS_BOOL)
    SPARSE(is_warded, is_warded, HOLDS_BOOL)
    KEPT(striker, striker, HOLDS_INT(SEAT_FIRST, SEAT_SECOND))
    KEPT(rng, rng, HOLDS_MESSAGE(Rng))
    SPARSE(strikes, strikes, AMOUNT)
    KEPT(verdict, verdict, HOLDS_WORD(verdict_words))
END_STORED

STORED(Seat)
    SPARSE(player, player, HOLDS_LONG)
    SPARSE(departed, departed, HOLDS_LONG)
    SPARSE(guest, is_guest, HOLDS_BOOL)
    SPARSE(team, team, HOLDS_INT(0, TEAM_COUNT - 1))
    KEPT(mind, controller, HOLDS_WORD(controller_words))
    SPARSE(name, name, HOLDS_CHARS)
    SPARSE(attire, attire, HOLDS_MESSAGE(Attire))
END_STORED

STORED(Prize)
    SPARSE(flag, flag, AMOUNT)
    SPARSE(coins, coins, HOLDS_INT(0, COINS_MAX))
    FLAGGED(lantern, HOLDS_WORD(lantern_words))
END_STORED

STORED(Loan)
    SPARSE(lent, is_lent, HOLDS_BOOL)
    SPARSE(lanterns, lanterns, HOLDS_INT(0, UINT8_MAX))
END_STORED

STORED(MatchSeat)
    SPARSE(picks, picks, HOLDS_OCTETS)
    SPARSE(rating, rating, AMOUNT)
    SPARSE(change, rating_change, HOLDS_INT(-RATING_HIGHEST, RATING_HIGHEST))
    SPARSE(missed_end, has_missed_end, HOLDS_BOOL)
END_STORED

// Who is away is not stored, since after a restart everyone is. Nor is the time spent on this turn, which begins
// afresh: time saved along with a secret choice would show that one has been made.
STORED(SeatClock)
    SPARSE(bank_ms, bank_ms, AMOUNT)
END_STORED

STORED(Clock)
    SPARSE(turn_ms, rules.turn_ms, AMOUNT)
    SPARSE(return_ms, rules.return_ms, AMOUNT)
    SPARSE(friendly, rules.is_friendly, HOLDS_BOOL)
    ARRAY_AS(sides, seats, seat_count, HOLDS_MESSAGE(SeatClock))
END_STORED

STORED(Match)
    SPARSE(players, is_between_players, HOLDS_BOOL)
    SPARSE(stand_in, is_stand_in, HOLDS_BOOL)
    SPARSE(unpaid, is_unpaid, HOLDS_BOOL)
    SPARSE(rated, terms.is_rated, HOLDS_BOOL)
    SPARSE(levelled, terms.is_levelled, HOLDS_BOOL)
    SPARSE(is_private, terms.is_private, HOLDS_BOOL)
    SPARSE(format, terms.format, AMOUNT)
    SPARSE(pick_step, pick_step, HOLDS_INT(0, PARTY_MAX))
    SPARSE(ending, ending, HOLDS_WORD(ending_words))
    FIXED_AS(sides, seats, HOLDS_MESSAGE(MatchSeat))
    SPARSE(clock, clock, HOLDS_MESSAGE(Clock))
    SPARSE(first_frame, first_frame, HOLDS_LONG)
    SPARSE(last_frame, last_frame, HOLDS_LONG)
END_STORED

STORED(FightSetting)
    SPARSE(stage, scenery, HOLDS_WORD(scenery_words))
    SPARSE(morning, is_morning, HOLDS_BOOL)
    SPARSE(portrait, portrait, HOLDS_CHARS)
END_STORED

static bool is_in_person(const void *fight) {
    return fight_kind_is_in_person(((const Fight *)fight)->kind);
}

static bool is_with_creatures(const void *fight) {
    return !is_in_person(fight);
}

STORED(Fight)
    KEPT(id, id, HOLDS_LONG)
    KEPT(kind, kind, HOLDS_WORD(fight_kind_words))
    KEPT(turn, turn, AMOUNT)
    ARRAY(seats, seat_count, HOLDS_MESSAGE(Seat))
    WHEN(battle, engine_state.battle, is_with_creatures, HOLDS_MESSAGE(Battle))
    WHEN(duel, engine_state.duel, is_in_person, HOLDS_MESSAGE(Duel))
    KEPT(origin, origin.kind, HOLDS_WORD(origin_words))
    KEPT(origin_id, origin.id, HOLDS_LONG)
    KEPT(origin_serial, origin.serial, HOLDS_LONG)
    SPARSE(prize, origin.prize, HOLDS_MESSAGE(Prize))
    SPARSE(terms, match, HOLDS_MESSAGE(Match))
    SPARSE(setting, setting, HOLDS_MESSAGE(FightSetting))
    SPARSE(loan, loan, HOLDS_MESSAGE(Loan))
END_STORED

STORED(TimedFight)
    KEPT(id, id, HOLDS_LONG)
    KEPT(player, player, HOLDS_LONG)
END_STORED

const RecordType Fight_record = {.table = "fights", .fields = Fight_type};
const RecordType TimedFight_record = {.table = "timed_fights", .fields = TimedFight_type};
