#include "server/store/stored.h"

STORED(Login)
    KEPT(token_hash, token_hash, HOLDS_OCTETS)
    KEPT(serial, serial, HOLDS_LONG)
END_STORED

STORED(Penalty)
    KEPT(until_s, until_s, HOLDS_LONG)
    SPARSE(reason, reason, HOLDS_CHARS)
END_STORED

STORED(Account)
    KEPT(id, id, HOLDS_LONG)
    KEPT(name, name, HOLDS_CHARS)
    KEPT(name_key, name_key, HOLDS_CHARS)
    KEPT(password_hash, password_hash, HOLDS_CHARS)
    KEPT(unix_name, unix_name, HOLDS_CHARS)
    KEPT(is_hosts, is_hosts, HOLDS_BOOL)
    KEPT(created_s, created_s, HOLDS_LONG)
    LISTED(logins, login_count, LOGINS_MAX, HOLDS_MESSAGE(Login))
    SPARSE(ban, ban, HOLDS_MESSAGE(Penalty))
    SPARSE(mute, mute, HOLDS_MESSAGE(Penalty))
END_STORED

STORED(Site)
    KEPT(id, id, HOLDS_LONG)
    KEPT(join_secret, join_secret, HOLDS_CHARS)
    KEPT(name_recipe, name_recipe, HOLDS_CHARS)
    KEPT(trusted_s, trusted_s, HOLDS_LONG)
END_STORED

STORED(AddressBan)
    KEPT(id, id, HOLDS_LONG)
    KEPT(address, address, HOLDS_CHARS)
    KEPT(until_s, penalty.until_s, HOLDS_LONG)
    KEPT(reason, penalty.reason, HOLDS_CHARS)
END_STORED

STORED(InvitationCode)
    KEPT(id, id, HOLDS_LONG)
    KEPT(uses_left, uses_left, AMOUNT)
    KEPT(expires_s, expires_s, HOLDS_LONG)
END_STORED

STORED(AuditEntry)
    KEPT(id, id, HOLDS_LONG)
    KEPT(at_s, at_s, HOLDS_LONG)
    KEPT(unix_user, unix_user, HOLDS_LONG)
    KEPT(deed, deed, HOLDS_CHARS)
END_STORED

STORED(Receipt)
    KEPT(id, id, HOLDS_LONG)
    KEPT(op, op, HOLDS_CHARS)
    KEPT(method, method, HOLDS_CHARS)
    KEPT(reply, reply, HOLDS_BLOB)
    FLAGGED(fight_before, HOLDS_LONG)
END_STORED

STORED(Fighter)
    KEPT(race, race, HOLDS_WORD(race_words))
    KEPT(archetype, archetype, HOLDS_WORD(archetype_words))
    KEPT(level, level, AMOUNT)
    SPARSE(experience, experience, AMOUNT)
    KEPT(life, life, LIFE)
    KEPT(max_life, max_life, AMOUNT)
    KEPT(strength, strength, AMOUNT)
    KEPT(defense, defense, AMOUNT)
    KEPT(dexterity, dexterity, AMOUNT)
    KEPT(energy, energy, AMOUNT)
END_STORED

STORED(Rival)
    KEPT(name, name, HOLDS_CHARS)
    KEPT(species, species, SPECIES)
    SPARSE(has_battled, has_battled, HOLDS_BOOL)
END_STORED

STORED(Score)
    SPARSE(battles_won, battles_won, AMOUNT)
    SPARSE(battles_lost, battles_lost, AMOUNT)
    SPARSE(duels_won, duels_won, AMOUNT)
    SPARSE(duels_lost, duels_lost, AMOUNT)
    SPARSE(monsters_beaten, monsters_beaten, AMOUNT)
END_STORED

STORED(FlagSet)
    LISTED(ids, count, FLAGS_MAX, AMOUNT)
END_STORED

STORED(Trainer)
    KEPT(id, id, HOLDS_LONG)
    KEPT(fighter, fighter, HOLDS_MESSAGE(Fighter))
    KEPT(rival, rival, HOLDS_MESSAGE(Rival))
    ARRAY(lanterns, lantern_count, HOLDS_WORD(lantern_words))
    ARRAY(party, party_count, HOLDS_LONG)
    KEPT(map, place.map, HOLDS_CHARS)
    KEPT(x, place.at.x, AMOUNT)
    KEPT(y, place.at.y, AMOUNT)
    KEPT(lodge_map, lodge_map, HOLDS_CHARS)
    KEPT(steps_together, steps_together, AMOUNT)
    KEPT(fight, fight, HOLDS_LONG)
    KEPT(seen, seen.bits, HOLDS_OCTETS)
    KEPT(caught, caught.bits, HOLDS_OCTETS)
    SPARSE(score, score, HOLDS_MESSAGE(Score))
    ARRAY(visited, visited_count, AMOUNT)
    KEPT(was_beaten_by_monsters, was_beaten_by_monsters, HOLDS_BOOL)
    KEPT(coins, coins, HOLDS_INT(0, COINS_MAX))
    FIXED(spares, HOLDS_INT(0, SPARES_MAX))
    SPARSE(flags, flags, HOLDS_MESSAGE(FlagSet))
END_STORED

STORED(Footing)
    KEPT(id, id, HOLDS_LONG)
    KEPT(x, at.x, AMOUNT)
    KEPT(y, at.y, AMOUNT)
    KEPT(steps_together, steps_together, AMOUNT)
END_STORED

STORED(OwnedCreature)
    KEPT(id, creature.id, HOLDS_LONG)
    KEPT(owner, owner, HOLDS_LONG)
    CREATURE_FIELDS(creature.)
    KEPT(caught_by, origin.caught_by, HOLDS_CHARS)
    KEPT(times_traded, origin.times_traded, AMOUNT)
END_STORED

STORED(Combatant)
    SPARSE(id, creature.id, HOLDS_LONG)
    CREATURE_FIELDS(creature.)
    SPARSE(burn_rounds, status_rounds[STATUS_BURN], AMOUNT)
    SPARSE(confusion_rounds, status_rounds[STATUS_CONFUSION], AMOUNT)
    SPARSE(paralysis_rounds, status_rounds[STATUS_PARALYSIS], AMOUNT)
    SPARSE(had_burn, has_had[STATUS_BURN], HOLDS_BOOL)
    SPARSE(had_confusion, has_had[STATUS_CONFUSION], HOLDS_BOOL)
    SPARSE(had_paralysis, has_had[STATUS_PARALYSIS], HOLDS_BOOL)
END_STORED

STORED(Choice)
    KEPT(action, action, HOLDS_WORD(action_words))
    KEPT(item, item, HOLDS_WORD(item_words))
    SPARSE(slot, slot, HOLDS_INT(0, PARTY_MAX - 1))
    KEPT(lantern, lantern, HOLDS_WORD(lantern_words))
END_STORED

STORED(Team)
    ARRAY(members, count, HOLDS_MESSAGE(Combatant))
    SPARSE(active, active, HOLDS_INT(0, PARTY_MAX - 1))
    SPARSE(used_potion, item_used[ITEM_POTION], HOLDS_BOOL)
    SPARSE(used_burn_antidote, item_used[ITEM_BURN_ANTIDOTE], HOLDS_BOOL)
    SPARSE(used_confusion_antidote, item_used[ITEM_CONFUSION_ANTIDOTE], HOLDS_BOOL)
    SPARSE(used_paralysis_antidote, item_used[ITEM_PARALYSIS_ANTIDOTE], HOLDS_BOOL)
    SPARSE(defended_last, defended_last, HOLDS_BOOL)
    SPARSE(attacks, habits[ACTION_ATTACK], HOLDS_INT(0, BATTLE_ROUNDS_MAX))
    SPARSE(specials, habits[ACTION_SPECIAL], HOLDS_INT(0, BATTLE_ROUNDS_MAX))
    SPARSE(defends, habits[ACTION_DEFEND], HOLDS_INT(0, BATTLE_ROUNDS_MAX))
    FLAGGED(choice, HOLDS_MESSAGE(Choice))
END_STORED

STORED(Rng)
    KEPT(key, key, HOLDS_OCTETS)
    KEPT(draws, draws, HOLDS_LONG)
END_STORED

STORED(Battle)
    FIXED(teams, HOLDS_MESSAGE(Team))
    SPARSE(is_wild, is_wild, HOLDS_BOOL)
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

STORED(Duelist)
    SPARSE(is_monster, is_monster, HOLDS_BOOL)
    SPARSE(monster, monster, HOLDS_MESSAGE(Monster))
    SPARSE(fighter, fighter, HOLDS_MESSAGE(Fighter))
    SPARSE(is_open, is_open, HOLDS_BOOL)
    SPARSE(has_rallied, has_rallied, HOLDS_BOOL)
END_STORED

STORED(DuelParty)
    ARRAY(members, count, HOLDS_MESSAGE(Duelist))
    SPARSE(front, front, HOLDS_INT(0, BAND_MAX - 1))
    SPARSE(is_auto, is_auto, HOLDS_BOOL)
END_STORED

STORED(Duel)
    FIXED(parties, HOLDS_MESSAGE(DuelParty))
    SPARSE(is_together, is_together, HOLDS_BOOL)
    SPARSE(is_warded, is_warded, HOLDS_BOOL)
    KEPT(striker, striker, HOLDS_INT(SIDE_FIRST, SIDE_SECOND))
    KEPT(rng, rng, HOLDS_MESSAGE(Rng))
    SPARSE(strikes, strikes, AMOUNT)
    KEPT(verdict, verdict, HOLDS_WORD(verdict_words))
END_STORED

STORED(Seat)
    SPARSE(player, player, HOLDS_LONG)
    SPARSE(departed, departed, HOLDS_LONG)
    KEPT(mind, mind, HOLDS_WORD(mind_words))
    SPARSE(name, name, HOLDS_CHARS)
END_STORED

STORED(Prize)
    SPARSE(flag, flag, AMOUNT)
    SPARSE(coins, coins, HOLDS_INT(0, COINS_MAX))
    FLAGGED(lantern, HOLDS_WORD(lantern_words))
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
    FIXED(seats, HOLDS_MESSAGE(Seat))
    WHEN(battle, is_with_creatures, HOLDS_MESSAGE(Battle))
    WHEN(duel, is_in_person, HOLDS_MESSAGE(Duel))
    SPARSE(prize, prize, HOLDS_MESSAGE(Prize))
    KEPT(post, post, HOLDS_LONG)
    KEPT(post_serial, post_serial, HOLDS_LONG)
    SPARSE(terms, match, HOLDS_MESSAGE(Match))
END_STORED

STORED(TimedFight)
    KEPT(id, id, HOLDS_LONG)
    KEPT(player, player, HOLDS_LONG)
END_STORED

STORED(Creature)
    CREATURE_FIELDS()
END_STORED

STORED(PostNews)
    KEPT(owner, owner, HOLDS_LONG)
    KEPT(kind, kind, HOLDS_WORD(guard_news_words))
    SPARSE(challenger, challenger, HOLDS_CHARS)
    SPARSE(held_s, held_s, HOLDS_LONG)
END_STORED

STORED(Post)
    KEPT(id, id, HOLDS_LONG)
    KEPT(serial, serial, HOLDS_LONG)
    KEPT(owner, owner, HOLDS_LONG)
    KEPT(owner_name, owner_name, HOLDS_CHARS)
    KEPT(since_s, since_s, HOLDS_LONG)
    ARRAY(party, party_count, HOLDS_MESSAGE(Creature))
    KEPT(record_holder, record_holder, HOLDS_CHARS)
    KEPT(record_s, record_s, HOLDS_LONG)
    ARRAY(news, news_count, HOLDS_MESSAGE(PostNews))
END_STORED

STORED(Tally)
    KEPT(id, id, HOLDS_LONG)
    KEPT(last_player, last_player, HOLDS_LONG)
    KEPT(last_creature, last_creature, HOLDS_LONG)
    KEPT(last_fight, last_fight, HOLDS_LONG)
    KEPT(last_frame, last_frame, HOLDS_LONG)
    KEPT(last_serial, last_serial, HOLDS_LONG)
    KEPT(deleted_players, deleted_players, HOLDS_LONG)
    KEPT(dwarves, races[RACE_DWARF], AMOUNT)
    KEPT(elves, races[RACE_ELF], AMOUNT)
    KEPT(halflings, races[RACE_HALFLING], AMOUNT)
    KEPT(orcs, races[RACE_ORC], AMOUNT)
    KEPT(mages, archetypes[ARCHETYPE_MAGE], AMOUNT)
    KEPT(necromancers, archetypes[ARCHETYPE_NECROMANCER], AMOUNT)
    KEPT(warriors, archetypes[ARCHETYPE_WARRIOR], AMOUNT)
    KEPT(rangers, archetypes[ARCHETYPE_RANGER], AMOUNT)
END_STORED

const Table tables[RECORD_KIND_COUNT] = {
    [RECORD_ACCOUNT] = {"accounts", Account_type},
    [RECORD_RECEIPT] = {"receipts", Receipt_type},
    [RECORD_TRAINER] = {"trainers", Trainer_type},
    [RECORD_CREATURE] = {"creatures", OwnedCreature_type},
    [RECORD_FIGHT] = {"fights", Fight_type},
    [RECORD_TALLY] = {"tally", Tally_type},
    [RECORD_POST] = {"posts", Post_type},
    [RECORD_STANDINGS] = {"standings", Standings_type},
    [RECORD_TRADE] = {"trades", Trade_type},
    [RECORD_CONTACT] = {"contacts", Contact_type},
    [RECORD_GRIEVANCE] = {"reports", Grievance_type},
    [RECORD_FRAME] = {"frames", Frame_type},
    [RECORD_LIKENESS] = {"likenesses", StoredLikeness_type},
    [RECORD_REPLAY] = {"replays", ReplayHead_type},
    [RECORD_ADDRESS_BAN] = {"address_bans", AddressBan_type},
    [RECORD_INVITATION] = {"invitations", InvitationCode_type},
    [RECORD_TIMED_FIGHT] = {"timed_fights", TimedFight_type},
    [RECORD_AUDIT] = {"audit", AuditEntry_type},
    [RECORD_FOOTING] = {"trainers", Footing_type},
    [RECORD_SITE] = {"site", Site_type},
};
