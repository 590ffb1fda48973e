#include "tests/bench/abuse/scripts.h"

#include "tests/harness/play.h"

#include <limits.h>

#define DO(who, ...) \
    { .method = __VA_ARGS__, .actor = (who) }
#define TRY(who, ...) \
    { .method = __VA_ARGS__, .actor = (who), .is_tried = true }
#define PREPARE(who, function, name) \
    { .kept_as = (name), .prepare = (function), .actor = (who) }

#define PASSWORD "'password':'" TEST_PASSWORD "'"
#define WORDS "'The lamps are lit along the causeway, and the reeds are full of small bright eyes tonight'"
#define FIRST_CHOICE "{'id':$fight.id,'turn':$fight.turn,'choice':$fight.choices.0}"

static json_t *approach_nearest_roamer(Outsider *actor) {
    json_t *here = call(actor, "world.get", "{}");
    json_t *nearest = NULL;
    int least = INT_MAX;
    for (int i = 0; i < count_at(here, "roamers"); i++) {
        json_t *roamer = json_array_get(json_at(here, "roamers"), (size_t)i);
        int distance =
            abs(number_at(roamer, "x") - number_at(here, "x")) + abs(number_at(roamer, "y") - number_at(here, "y"));
        if (distance > 0 && distance < least) {
            least = distance;
            nearest = roamer;
        }
    }
    return json_of("{'direction':'%s','id':%d}", walk_up_to(actor, nearest), number_at(nearest, "id"));
}

static json_t *await_caution(Outsider *actor) {
    return await_event(actor, "moderation.caution");
}

static json_t *await_resting(Outsider *actor) {
    json_t *update = NULL;
    while (!json_at(update, "next.resting")) {
        update = await_event(actor, "tournament.update");
    }
    return update;
}

// clang-format off
const Script scripts[] = {
    {AT_START, {
        TRY(STRANGER, "hello", "{'protocol':1}"),
        TRY(STRANGER, "account.register", "{'name':$unused," PASSWORD "}"),
        TRY(STRANGER, "trainer.create", "{'starter':'fire','rival':'Wick'}")}},
    {AT_START, {TRY(STRANGER, "account.login", "{'name':$veteran," PASSWORD "}")}},
    {AT_START, {TRY(STRANGER, "account.resume", "{'token':$token}")}},
    {AT_START, {
        TRY(LOCAL, "account.list_local", "{}"),
        TRY(LOCAL, "account.local", "{'name':$unused}"),
        TRY(LOCAL, "server.open", "{'open':true}")}},
    {AT_START, {TRY(ABUSER, "account.password", "{" PASSWORD ",'new_password':'" TEST_PASSWORD "'}")}},
    {AT_START, {TRY(ABUSER, "account.delete", "{" PASSWORD "}")}},
    {AT_START, {
        TRY(ABUSER, "collection.list", "{'sort':'name','offset':400}", "own"),
        TRY(ABUSER, "collection.list", "{'sort':'cp','owner':$veteran}", .worst = "offline"),
        TRY(ABUSER, "collection.rename", "{'id':$own.creatures.0.id,'name':'Ångström'}"),
        TRY(ABUSER, "trainer.arrange", "{'party':[$own.creatures.0.id,$own.creatures.1.id]}"),
        TRY(ABUSER, "collection.release", "{'id':$own.creatures.2.id}"),
        DO(HOST, "admin.give_creature", "{'name':$abuser,'species':1,'level':50}"),
        DO(ABUSER, "collection.list", "{'sort':'newest','limit':1}", "newest"),
        TRY(ABUSER, "collection.grow", "{'id':$newest.creatures.0.id}")}},
    {AT_START, {
        TRY(ABUSER, "trainer.learn", "{'lesson':'slip'}"),
        TRY(ABUSER, "wardrobe.buy", "{'item':'rose_lantern'}"),
        TRY(ABUSER, "wardrobe.wear", "{'item':'rose_lantern','off':true}", .second_params = "{'item':'rose_lantern'}"),
        TRY(ABUSER, "bestiary.get", "{'number':1}"),
        TRY(ABUSER, "content.map", "{'key':$far_map}"),
        TRY(ABUSER, "content.figure", "{'key':'kilnip'}"),
        TRY(ABUSER, "team.save", "{'name':'First','species':[3,6,9,12]}", "team"),
        TRY(ABUSER, "team.read", "{'text':$team.text}"),
        TRY(ABUSER, "team.delete", "{'id':$team.id}"),
        DO(ABUSER, "welcome.get", "{}", "welcome"),
        TRY(ABUSER, "welcome.read", "{'version':$welcome.version}")}},
    {AT_START, {
        TRY(ABUSER, "world.atlas", "{'species':1}"),
        TRY(ABUSER, "world.way", "{'key':$far_map}"),
        TRY(ABUSER, "world.join", "{'name':$second}"),
        TRY(ABUSER, "world.travel", "{'key':$first_region}"),
        TRY(ABUSER, "guard.post", "{}"),
        TRY(SECOND, "guard.challenge", "{}")}},
    {BY_EXIT, {TRY(ABUSER, "world.step", "{'direction':$way}", .second_params = "{'direction':$back}")}},
    {BY_SELLER, {TRY(ABUSER, "world.buy", "{'direction':$way,'lantern':'bright'}")}},
    {IN_WILDS, {
        PREPARE(ABUSER, approach_nearest_roamer, "meeting"),
        TRY(ABUSER, "world.meet", "$meeting")}},
    {BY_GREAT_MONSTER, {
        TRY(ABUSER, "world.talk", "{'direction':$way}"),
        TRY(ABUSER, "world.fight", "{'direction':$way,'offer':$offer}"),
        TRY(ABUSER, "battle.get", "{}", "fight"),
        TRY(ABUSER, "battle.choose", "{'id':$fight.id,'turn':$fight.turn,'choice':{'action':'auto'}}", .worst = "auto")}},
    {BY_GREAT_MONSTER, {
        TRY(ABUSER, "company.gather", "{'direction':$way,'offer':$offer,'stand_ins':true}"),
        DO(ABUSER, "battle.get", "{}", "fight"),
        TRY(ABUSER, "battle.choose", "{'id':$fight.id,'turn':$fight.turn,'choice':{'action':'auto'}}", .worst = "four")}},
    {BY_GREAT_MONSTER, {
        TRY(ABUSER, "company.invite", "{'to':$second}"),
        TRY(SECOND, "company.accept", "{'from':$abuser}"),
        DO(THIRD, "ping", "{}"),
        DO(ABUSER, "company.invite", "{'to':$third}"),
        TRY(THIRD, "company.decline", "{'from':$abuser}"),
        TRY(ABUSER, "company.get", "{}"),
        DO(ABUSER, "company.gather", "{'direction':$way,'offer':$offer}"),
        TRY(SECOND, "company.answer", "{'join':true}"),
        TRY(ABUSER, "company.leave", "{}")}},
    {BY_GREAT_MONSTER, {
        DO(ABUSER, "world.travel", "{'key':$first_region}"),
        DO(ABUSER, "company.invite", "{'to':$second}"),
        DO(SECOND, "company.accept", "{'from':$abuser}"),
        TRY(ABUSER, "company.travel", "{'name':$second}"),
        DO(SECOND, "account.logout", "{}"),
        TRY(ABUSER, "company.dismiss", "{'name':$second}")}},
    {AT_START, {
        TRY(ABUSER, "challenge.send", "{'to':$second}"),
        TRY(ABUSER, "challenge.withdraw", "{}"),
        DO(SECOND, "challenge.send", "{'to':$abuser}"),
        TRY(ABUSER, "challenge.decline", "{'from':$second}")}},
    {AT_START, {
        DO(THIRD, "challenge.send", "{'to':$second}"),
        TRY(SECOND, "challenge.accept", "{'from':$third}"),
        DO(SECOND, "battle.get", "{}", "fight"),
        TRY(ABUSER, "watch.join", "{'id':$fight.id}"),
        TRY(ABUSER, "watch.player", "{'name':$second}"),
        TRY(ABUSER, "watch.leave", "{}"),
        TRY(SECOND, "battle.forfeit", "{'id':$fight.id}"),
        TRY(SECOND, "challenge.rematch", "{}")}},
    {AT_START, {
        TRY(ABUSER, "ladder.join", "{'borrow':'hearthside'}"),
        TRY(ABUSER, "ladder.leave", "{}"),
        DO(ABUSER, "ladder.join", "{'borrow':'hearthside'}"),
        TRY(ABUSER, "ladder.stand_in", "{}"),
        DO(ABUSER, "battle.get", "{}", "fight"),
        TRY(ABUSER, "battle.choose", FIRST_CHOICE, .worst = "search")}},
    {AT_START, {
        TRY(ABUSER, "tournament.create", LARGE_CUP, "cup"),
        TRY(ABUSER, "tournament.invite", "{'id':$cup.id,'to':$veteran}"),
        TRY(SECOND, "tournament.join", "{'id':$cup.id,'borrow':'hearthside'}"),
        TRY(SECOND, "tournament.leave", "{'id':$cup.id}"),
        TRY(ABUSER, "tournament.cancel", "{'id':$cup.id}")}},
    {AT_START, {
        DO(ABUSER, "tournament.create", LARGE_CUP, "cup"),
        DO(ABUSER, "tournament.join", "{'id':$cup.id,'borrow':'hearthside','rest_s':30}"),
        DO(SECOND, "tournament.join", "{'id':$cup.id,'borrow':'hearthside','rest_s':30}"),
        TRY(ABUSER, "tournament.start", "{'id':$cup.id}"),
        PREPARE(ABUSER, await_resting, "update"),
        TRY(ABUSER, "tournament.get", "{'id':$cup.id}"),
        TRY(ABUSER, "tournament.ready", "{'id':$cup.id}"),
        TRY(ABUSER, "moderation.drop_entrant", "{'id':$cup.id,'name':$second}"),
        TRY(ABUSER, "moderation.end_tournament", "{'id':$cup.id}")}},
    {AT_START, {
        TRY(ABUSER, "replay.list", "{'name':$veteran}"),
        TRY(ABUSER, "replay.get", "{'id':$replay}"),
        TRY(ABUSER, "player.profile", "{'name':$veteran}"),
        TRY(ABUSER, "player.relate", "{'name':$veteran,'relation':'friend'}",
            .second_params = "{'name':$veteran,'relation':'none'}"),
        TRY(ABUSER, "chat.say", "{'channel':'server','text':" WORDS "}"),
        TRY(ABUSER, "chat.emote", "{'emote':'wave'}")}},
    {AT_START, {
        TRY(ABUSER, "expedition.start", "{}", "run"),
        DO(ABUSER, "expedition.choose", "{'option':$run.options.0}"),
        TRY(ABUSER, "expedition.lead", "{'slot':0}", "run"),
        TRY(ABUSER, "expedition.choose", "{'option':$run.options.0}"),
        TRY(ABUSER, "expedition.get", "{}")}},
    {AT_START, {
        DO(ABUSER, "expedition.start", "{}", "run"),
        DO(ABUSER, "expedition.choose", "{'option':$run.options.0}", "run"),
        DO(ABUSER, "expedition.choose", "{'option':$run.options.0}"),
        DO(ABUSER, "battle.get", "{}", "fight"),
        DO(ABUSER, "battle.choose", "{'id':$fight.id,'turn':$fight.turn,'choice':{'action':'lantern','lantern':'star'}}"),
        TRY(ABUSER, "expedition.leave", "{}"),
        TRY(ABUSER, "expedition.watch", "{'name':$abuser}"),
        TRY(ABUSER, "expedition.replay", "{'name':$abuser,'stage':1}")}},
    {AT_START, {
        DO(ABUSER, "collection.list", "{'sort':'newest','limit':3}", "own"),
        DO(ABUSER, "collection.list", "{'owner':$veteran,'sort':'newest','limit':1}", "far"),
        DO(SECOND, "collection.list", "{'sort':'newest'}", "near"),
        TRY(ABUSER, "trade.offer", "{'to':$veteran,'give':$own.creatures.0.id,'want':$far.creatures.0.id}", "trade"),
        TRY(ABUSER, "trade.withdraw", "{'id':$trade.id}"),
        DO(SECOND, "trade.offer", "{'to':$abuser,'give':$near.creatures.0.id,'want':$own.creatures.1.id}", "trade"),
        TRY(ABUSER, "trade.list", "{}"),
        TRY(ABUSER, "trade.accept", "{'id':$trade.id}"),
        DO(SECOND, "trade.offer", "{'to':$abuser,'give':$near.creatures.1.id,'want':$own.creatures.2.id}", "trade"),
        TRY(ABUSER, "trade.decline", "{'id':$trade.id}")}},
    {AT_START, {
        DO(SECOND, "chat.say", "{'text':" WORDS "}"),
        TRY(ABUSER, "player.report", "{'name':$second,'reason':" WORDS "}"),
        TRY(ABUSER, "moderation.reports", "{}", "open"),
        TRY(ABUSER, "moderation.report", "{'id':$open.reports.0.id}"),
        TRY(ABUSER, "moderation.close", "{'id':$open.reports.0.id,'outcome':" WORDS "}")}},
    {AT_START, {
        TRY(ABUSER, "moderation.warn", "{'name':$second,'reason':" WORDS "}"),
        PREPARE(SECOND, await_caution, "caution"),
        TRY(SECOND, "moderation.acknowledge", "{'id':$caution.id}"),
        TRY(ABUSER, "moderation.mute", "{'name':$veteran}"),
        TRY(ABUSER, "moderation.unmute", "{'name':$veteran}"),
        TRY(ABUSER, "moderation.kick", "{'name':$second}"),
        TRY(ABUSER, "moderation.ban", "{'name':$third}"),
        TRY(ABUSER, "moderation.unban", "{'name':$third}"),
        TRY(ABUSER, "moderation.rename", "{'name':$third,'new_name':$unused}")}},
};
// clang-format on

const int script_count = COUNT_OF(scripts);
