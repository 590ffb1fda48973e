// Formats, picking a party, and saved teams. The fights are private challenges, so that no rating is touched.
#include "client/bot/conform/checks.h"

static const FormatView *ladder_format(Probe *player) {
    const Formats *formats = CALL(player, ladder_formats, {0});
    EXPECT(player->exam, formats->formats_count > 0 && formats->formats[0].ladder, "The ladder's format is not first.");
    return &formats->formats[0];
}

// The first species that the format allows, as many as a team holds.
static SpeciesList allowed_team(Probe *player, const FormatView *format) {
    const Candidates *all = CALL(player, team_species, {format->key});
    SpeciesList team = {0};
    for (int i = 0; i < all->species_count && team.count < format->team; i++) {
        if (!all->species[i].barred && !all->species[i].rare) {
            team.species[team.count++] = all->species[i].number;
        }
    }
    expect_number(player->exam, "The count of species found for a team", team.count, format->team);
    return team;
}

static const FightView *await_update(Probe *player) {
    return &probe_await_event(player, EVENT_battle_update)->battle_update;
}

// Sends the last pick on offer, and returns its species.
static int pick_last(Probe *player, const FightView *fight) {
    const ChoiceView *last = NULL;
    for (int i = 0; i < fight->choices_count; i++) {
        last = fight->choices[i].action == ACTION_PICK ? &fight->choices[i] : last;
    }
    EXPECT(player->exam, last && last->slot < fight->shown_count, "No pick from the shown team is on offer.");
    CALL(player, battle_choose, {fight->id, fight->turn, *last});
    return fight->shown[last->slot];
}

static void a_party_is_picked_in_secret_from_a_shown_team(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    Probe *bo = player_trainer(exam, BO);
    const FormatView *format = ladder_format(ana);
    if (format->dealt || format->team == format->party) {
        exam_stop(exam, OUTCOME_SKIPPED, "the ladder's format has no team to pick from");
    }
    SpeciesList team = allowed_team(ana, format);
    ana->heard_count = 0; // Bo may just have left a fight with her
    CALL(ana, challenge_send,
         {.to = bo->name, .is_private = true, .format = format->key, .team = team.species, .team_count = team.count});
    CALL(bo, challenge_accept, {.from = ana->name, .team = team.species, .team_count = 1});
    int lead = 0;
    for (int pick = 1; pick <= format->party; pick++) {
        const FightView *own = await_update(ana);
        const FightView *other = await_update(bo);
        expect_number(exam, "The pick that the turn is for", own->pick, pick);
        expect_number(exam, "The count of choices of a side with nothing to pick", other->choices_count, 0);
        expect_number(exam, "The size of the foe's shown team", other->foe_shown_count, team.count);
        expect_number(exam, "The foe during picking", other->foe.species, other->foe_shown[0]);
        int picked = pick_last(ana, own);
        lead = pick == 1 ? picked : lead;
    }
    const FightView *opening = await_update(bo);
    expect_number(exam, "The pick that the first round is for", opening->pick, 0);
    expect_number(exam, "The foe's lead", opening->foe.species, lead);
    expect_number(exam, "The size of the foe's party", opening->foe.size, format->party);
    player_leave_fight(ana);
}

static void the_ladder_refuses_a_species_twice(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    const FormatView *format = ladder_format(ana);
    if (format->repeats) {
        exam_stop(exam, OUTCOME_SKIPPED, "the ladder's format allows that");
    }
    int species = allowed_team(ana, format).species[0];
    REFUSED(NOT_ALLOWED, ana, ladder_join, {.team = (int[]){species, species}, .team_count = 2});
}

static void a_saved_team_is_read_back_from_its_text(Exam *exam) {
    Probe *ana = player_account(exam, ANA);
    Probe *bo = player_account(exam, BO);
    SpeciesList team = allowed_team(ana, ladder_format(ana));
    const TeamView *saved =
        CALL(ana, team_save, {.name = "Trial", .species = team.species, .species_count = team.count});
    const TeamView *read = CALL(bo, team_read, {saved->text});
    expect_text(exam, "The name that was read", read->name, "Trial");
    expect_number(exam, "The size of the team that was read", read->species_count, team.count);
    for (int i = 0; i < team.count; i++) {
        expect_number(exam, "A species that was read", read->species[i], team.species[i]);
    }
    REFUSED(NOT_FOUND, bo, team_delete, {saved->id});
    expect_number(exam, "The count of saved teams", CALL(ana, team_list, {0})->teams_count, 1);
    CALL(ana, team_delete, {saved->id});
    expect_number(exam, "The count of teams after deleting", CALL(ana, team_list, {0})->teams_count, 0);
}

DEFINE_TOPIC(teams, CHECK(a_party_is_picked_in_secret_from_a_shown_team), CHECK(the_ladder_refuses_a_species_twice),
             CHECK(a_saved_team_is_read_back_from_its_text));
