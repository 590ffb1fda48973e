#include "common/story/progress.h"
#include "server/guards/guards.h"
#include "server/runtime/handlers.h"
#include "server/trainers/trainers.h"
#include "server/world/rooms.h"

static RegionView view_region(const Call *call, const Region *region) {
    Runtime *runtime = call->runtime;
    const Player *player = call->player;
    const GuardPost *post = guards_post(runtime, region);
    RegionView view = {
        .key = region->key,
        .name = region->name,
        .lit = region_is_lit(region, &trainer_of(player)->flags),
        .here = region == room_of(player)->map->region,
        .guard = post->owner != 0 ? guards_owner_name(call, post) : NULL,
        .guard_held_s = guard_post_held_s(post, runtime->now.wall_s),
        .record_holder = post->record_holder[0] != '\0' ? post->record_holder : NULL,
        .record_s = post->record_s,
    };
    if (view.guard && (view.guard_held_s > view.record_s || !view.record_holder)) {
        view.record_holder = view.guard;
        view.record_s = view.guard_held_s;
    }
    for (int slot = 0; slot < post->party_count; slot++) {
        view.guard_level = post->party[slot].level > view.guard_level ? post->party[slot].level : view.guard_level;
    }
    return view;
}

static int list_quests(const Content *content, const FlagSet *flags, bool is_done, QuestView *quests) {
    int count = 0;
    for (const Region *region = content->regions; region < content->regions + content->region_count; region++) {
        for (const Task *task = region->tasks; task < region->tasks + region->task_count; task++) {
            if (flags_have(flags, task->begun_by.id) && flags_have(flags, task->done_by.id) == is_done) {
                quests[count++] = (QuestView){task->text, is_done};
            }
        }
    }
    return count;
}

void handle_world_journal(Call *call, const Empty *params, Journal *result) {
    const Content *content = call->runtime->content;
    const FlagSet *flags = &trainer_of(call->player)->flags;
    RegionView *regions = ARENA_ARRAY(&call->runtime->scratch, RegionView, REGIONS_MAX);
    QuestView *quests = ARENA_ARRAY(&call->runtime->scratch, QuestView, REGIONS_MAX * TASKS_MAX);
    for (int i = 0; i < content->region_count; i++) {
        regions[i] = view_region(call, &content->regions[i]);
    }
    int open_count = list_quests(content, flags, false, quests);
    *result = (Journal){regions, content->region_count, quests,
                        open_count + list_quests(content, flags, true, quests + open_count)};
}

void handle_world_curios(Call *call, const Empty *params, Curios *result) {
    const Content *content = call->runtime->content;
    CurioView *views = ARENA_ARRAY(&call->runtime->scratch, CurioView, content->curio_count);
    for (int i = 0; i < content->curio_count; i++) {
        const Curio *curio = content->curios[i];
        views[i].region = curio->region ? curio->region->name : NULL;
        if (flags_have(&trainer_of(call->player)->flags, curio->flag)) {
            views[i].name = curio->name;
            views[i].about = curio->about;
        }
    }
    *result = (Curios){views, content->curio_count};
}
