#include "server/company/company.h"

#include "common/base/memory.h"
#include "common/story/progress.h"
#include "server/company/state.h"
#include "server/fights/live_fight.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"
#include "server/runtime/moves.h"
#include "server/runtime/players.h"
#include "server/store/fields.h"
#include "server/trainers/trainers.h"
#include "server/world/rooms.h"

#include <utlist.h>

enum { REGROUPING_MS = 1000 };

STORED(Member)
    KEPT(id, id, HOLDS_LONG)
    KEPT(company, company, HOLDS_LONG)
    KEPT(joined, joined, HOLDS_LONG)
    KEPT(name, name, HOLDS_CHARS)
END_STORED

const RecordType Member_record = {.table = "company_members", .fields = Member_type};

typedef struct Membership {
    PlayerId id;
    Company *company;
    UT_hash_handle hh;
} Membership;

static ClaimKey key_of(int64_t company) {
    return claim_key(CLAIM_RECORD, company);
}

static Membership *membership_of(const Runtime *runtime, PlayerId id) {
    Membership *membership = NULL;
    HASH_FIND(hh, companies_of(runtime)->memberships, &id, sizeof id, membership);
    return membership;
}

static Company *find(const Runtime *runtime, PlayerId id) {
    const Membership *membership = membership_of(runtime, id);
    return membership ? membership->company : NULL;
}

const Company *company_of(const Runtime *runtime, PlayerId id) {
    return find(runtime, id);
}

int company_members(const Runtime *runtime, const Player *player, Player *out[static COMPANY_MAX]) {
    const Company *company = find(runtime, player->account.id);
    int count = 0;
    for (int i = 0; company && i < company->count; i++) {
        Player *member = players_find_id(runtime, company->members[i].id);
        if (trainer_is_online(member)) {
            out[count++] = member;
        }
    }
    return count;
}

bool company_are_together(const Player *a, const Player *b) {
    return rooms_company(a) != 0 && rooms_company(a) == rooms_company(b);
}

static MemberView view_member(const Runtime *runtime, const Member *member) {
    const Player *player = players_find_id(runtime, member->id);
    if (!trainer_is_online(player)) {
        return (MemberView){.name = member->name, .activity = ACTIVITY_OFFLINE};
    }
    const Content *content = runtime->content;
    const Trainer *trainer = trainer_of(player);
    const Task *goal = next_goal(content, &trainer->flags);
    MemberView view = {.name = member->name,
                       .activity = player_is_fighting(player) ? ACTIVITY_FIGHTING : ACTIVITY_WALKING,
                       .map = trainer->place.map,
                       .place = content_map(content, trainer->place.map)->name,
                       .level = trainer->fighter.level,
                       .goal = goal ? goal->text : NULL};
    for (int slot = 0; slot < trainer->party_count; slot++) {
        const Creature *creature = collection_find(collection_of(player), trainer->party[slot]);
        view.hp += creature->hp;
        view.max_hp += creature_max_hp(creature, content_species(content, creature->species));
    }
    for (int i = 0; i < content->region_count; i++) {
        view.beacons += region_is_lit(&content->regions[i], &trainer->flags);
    }
    return view;
}

CompanyView company_view(Runtime *runtime, PlayerId viewer) {
    const Company *company = find(runtime, viewer);
    MemberView *views = ARENA_ARRAY(&runtime->scratch, MemberView, COMPANY_MAX);
    int count = 0;
    for (; company && count < company->count; count++) {
        views[count] = view_member(runtime, &company->members[count]);
    }
    return (CompanyView){views, count};
}

static void tell(Runtime *runtime, PlayerId id) {
    const Player *player = players_find_id(runtime, id);
    if (trainer_is_online(player)) {
        connection_send(runtime, player->connection,
                        &(Event){EVENT_company_update, {.company_update = company_view(runtime, id)}});
    }
}

static void drop_news(Runtime *runtime, Company *company) {
    if (company->has_news) {
        company->has_news = false;
        DL_DELETE(companies_of(runtime)->with_news, company);
    }
}

static void tell_all(Runtime *runtime, Company *company) {
    drop_news(runtime, company);
    for (int i = 0; i < company->count; i++) {
        tell(runtime, company->members[i].id);
    }
}

void company_note_news(Runtime *runtime, const Player *player) {
    Company *company = rooms_company(player) != 0 ? find(runtime, player->account.id) : NULL;
    if (company && !company->has_news) {
        company->has_news = true;
        DL_APPEND(companies_of(runtime)->with_news, company);
    }
}

void company_note_login(Runtime *runtime, Player *player) {
    Company *company = player->was_moved ? find(runtime, player->account.id) : NULL;
    if (company) {
        company->regrouped_ms = runtime->now.monotonic_ms + REGROUPING_MS;
    }
}

// The members of a company that moves come one by one, and the first must not be told that the rest are offline.
static int64_t news_due_ms(const Runtime *runtime, const Company *company) {
    for (int i = 0; i < company->count && company->regrouped_ms > runtime->now.monotonic_ms; i++) {
        if (!trainer_is_online(players_find_id(runtime, company->members[i].id))) {
            return company->regrouped_ms;
        }
    }
    return runtime->now.monotonic_ms;
}

void company_send_news(Runtime *runtime) {
    for (Company *company = companies_of(runtime)->with_news, *next = NULL; company; company = next) {
        next = company->next;
        if (news_due_ms(runtime, company) <= runtime->now.monotonic_ms) {
            tell_all(runtime, company);
        }
    }
}

int64_t company_news_due_ms(const Runtime *runtime) {
    int64_t due_ms = NEVER;
    for (const Company *company = companies_of(runtime)->with_news; company; company = company->next) {
        due_ms = earlier(due_ms, news_due_ms(runtime, company));
    }
    return due_ms;
}

static void enrol(Runtime *runtime, Company *company, const Member *member) {
    Membership *membership = NEW(Membership);
    *membership = (Membership){.id = member->id, .company = company};
    HASH_ADD(hh, companies_of(runtime)->memberships, id, sizeof membership->id, membership);
    company->members[company->count++] = *member;
}

static void admit(Runtime *runtime, Company *company, Player *player) {
    Member member = {.id = player->account.id, .joined = ids_next(runtime, ID_OTHER)};
    member.company = company->count > 0 ? company->members[0].company : member.joined;
    text_copy(member.name, sizeof member.name, player->account.name);
    enrol(runtime, company, &member);
    commits_replace(runtime, RECORD_OF(Member, &member));
    rooms_set_company(player, member.company);
}

void company_add(Runtime *runtime, Player *host, Player *joiner) {
    Company *company = find(runtime, host->account.id);
    if (!company) {
        company = NEW(Company);
        admit(runtime, company, host);
        claims_found(runtime, key_of(company->members[0].company));
        claims_hold(runtime, key_of(company->members[0].company));
    }
    admit(runtime, company, joiner);
    rooms_reunite(runtime, joiner);
    tell_all(runtime, company);
}

// The analyzer cannot see that the table's head changes when that entry is deleted.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void strike_off(Runtime *runtime, Membership *membership) {
    Company *company = membership->company;
    int kept = 0;
    for (int i = 0; i < company->count; i++) {
        if (company->members[i].id != membership->id) {
            company->members[kept++] = company->members[i];
        }
    }
    company->count = kept;
    HASH_DEL(companies_of(runtime)->memberships, membership);
    free(membership);
    if (kept == 0) {
        drop_news(runtime, company);
        free(company);
    }
}

void company_stop(Runtime *runtime) {
    while (companies_of(runtime)->memberships) {
        strike_off(runtime, companies_of(runtime)->memberships);
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)

static void let_go(Runtime *runtime, int64_t company) {
    claims_release(runtime, key_of(company));
    RUN_HOOK(runtime->features, record_evicted, runtime, company);
}

// Every change to a company is put into the batch at once, so it can go at any time.
static void evict_if_unattended(Runtime *runtime, const Company *company) {
    Company copy = *company;
    for (int i = 0; i < copy.count; i++) {
        if (players_find_id(runtime, copy.members[i].id)) {
            return;
        }
    }
    for (int i = 0; i < copy.count; i++) {
        strike_off(runtime, membership_of(runtime, copy.members[i].id));
    }
    let_go(runtime, copy.members[0].company);
}

void company_note_eviction(Runtime *runtime, Player *player) {
    const Company *company = find(runtime, player->account.id);
    if (company) {
        evict_if_unattended(runtime, company);
    }
}

void company_add_companions(const Runtime *runtime, PlayerId id, Circle *circle) {
    const Company *company = find(runtime, id);
    for (int i = 0; company && i < company->count; i++) {
        circle_add(circle, company->members[i].id);
    }
}

static void discharge(Runtime *runtime, PlayerId id) {
    Player *player = players_find_id(runtime, id);
    strike_off(runtime, membership_of(runtime, id));
    commits_remove(runtime, &Member_record, id);
    if (player) {
        rooms_set_company(player, 0);
    }
    tell(runtime, id);
}

void company_remove(Runtime *runtime, PlayerId id) {
    Company *company = find(runtime, id);
    if (!company) {
        return;
    }
    if (company->count > 2) {
        discharge(runtime, id);
        tell_all(runtime, company);
        evict_if_unattended(runtime, company);
        return;
    }
    Company ended = *company;
    for (int i = 0; i < ended.count; i++) {
        discharge(runtime, ended.members[i].id);
    }
    let_go(runtime, ended.members[0].company);
}

// The company of one player in a load.
typedef struct LoadedCompany {
    Rows members; // none if they are in none
    bool is_adopted;
} LoadedCompany;

// The members are read only once the company is claimed, since until then another server may be changing them.
static Rows read_members(StoreReader *reader, PlayerId id) {
    static const RecordQuery own = {&Member_record, "id = ?1", NULL};
    static const RecordQuery of_company = {&Member_record, "company = ?1", "joined LIMIT ?4"};
    const Member *member = reader_one(reader, &own, (Bindings){.number = id});
    if (!member || !load_claim(reader, key_of(member->company), id)) {
        return (Rows){0};
    }
    Rows rows = reader_all(reader, &of_company, (Bindings){.number = member->company, .other_number = COMPANY_MAX});
    bool is_still_in = false;
    for (int i = 0; i < rows.count; i++) {
        is_still_in |= ((const Member *)rows.items)[i].id == id;
    }
    return is_still_in ? rows : (Rows){0};
}

void company_load(StoreReader *reader, Load *load) {
    LoadedCompany *loaded = load->parts[FEATURE_company] = ARENA_ARRAY(&reader->job->arena, LoadedCompany, GROUP_MAX);
    for (int i = 0; i < load->player_count; i++) {
        loaded[i].members = read_members(reader, load->players[i]->account.id);
    }
}

int64_t company_in_load(const Load *load, int player_index) {
    Rows members = ((const LoadedCompany *)load->parts[FEATURE_company])[player_index].members;
    return members.count > 0 ? ((const Member *)members.items)->company : 0;
}

int64_t company_adopted_from(const Load *load, int player_index) {
    const LoadedCompany *loaded = load->parts[FEATURE_company];
    return loaded[player_index].is_adopted ? company_in_load(load, player_index) : 0;
}

void company_adopt_loaded(Runtime *runtime, const Load *load, Player *const players[]) {
    LoadedCompany *loaded = load->parts[FEATURE_company];
    for (int i = 0; i < load->player_count; i++) {
        int64_t id = company_in_load(load, i);
        if (id != 0 && !claims_is_held(runtime, key_of(id))) {
            Company *company = NEW(Company);
            int enrolled = 0;
            do {
                enrol(runtime, company, (const Member *)loaded[i].members.items + enrolled);
            } while (++enrolled < loaded[i].members.count);
            claims_hold(runtime, key_of(id));
            loaded[i].is_adopted = true;
        }
        company_adopt(runtime, players[i], load->players[i]);
    }
}

void company_adopt(const Runtime *runtime, Player *player, const PlayerRows *rows) {
    const Company *company = find(runtime, player->account.id);
    rooms_set_company(player, company ? company->members[0].company : 0);
}

void company_rename(Runtime *runtime, Player *player, const char *old_name) {
    Company *company = find(runtime, player->account.id);
    for (int i = 0; company && i < company->count; i++) {
        Member *member = &company->members[i];
        if (member->id == player->account.id) {
            text_copy(member->name, sizeof member->name, player->account.name);
            commits_replace(runtime, RECORD_OF(Member, member));
            tell_all(runtime, company);
        }
    }
}
