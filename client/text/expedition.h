// The words of expeditions.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_EXPEDITION "Expedition"
#define TEXT_TODAYS_EXPEDITION "Today's expedition"
#define TEXT_EXPEDITION_ON_THE_MAP "The expedition ({z} on the map)"
#define TEXT_ABOUT_EXPEDITIONS \
    "Borrow a creature, take eight lanterns, and walk thirteen stages into the dusk to face a keeper. Wounds carry " \
    "over. Nothing of your own is at stake, and nothing comes home but the score."
#define TEXT_SET_OUT_TODAY "Set out on today's"
#define TEXT_ADVICE_ON_SCORED_TRY \
    "Everyone gets the same paths today. Your first try is scored. It takes 15 to 20 minutes."
#define TEXT_TRY_TODAY_AGAIN "Today's again, unscored"
#define TEXT_ADVICE_ON_TRYING_AGAIN "The same paths and offers, with other luck. Your score for the day stands."
#define TEXT_A_NEW_SEED "A new seed, unscored"
#define TEXT_ADVICE_ON_NEW_SEED "Paths that nobody has seen. Tell a friend the seed, and they can walk the same ones."
#define TEXT_TYPE_A_SEED "Type a seed"
#define TEXT_ADVICE_ON_TYPED_SEED "A friend's seed, any words of your own, or a past date such as 2026-10-31."
#define TEXT_ASK_SEED "Which seed? Letters, digits and hyphens."
#define TEXT_SEED "Seed"
#define TEXT_ENDLESS "Endless"
#define TEXT_ADVICE_ON_ENDLESS \
    "Keeper after keeper, each harder than the last, until you fall. It is not on the boards."
#define TEXT_ASK_ENDLESS_SEED "Which seed? Give none for a new one."
#define TEXT_GO_TOGETHER "With your company"
#define TEXT_JOIN_COMPANYS_RUN "Join your company's run"
#define TEXT_ADVICE_ON_GOING_TOGETHER \
    "One party for all who join. Anyone picks the path, you pair up against trainers, and all enter the hollows."
#define TEXT_COMPANY_HAS_SET_OUT "Your company has set out on an expedition. You can join it from that page."
#define TEXT_EXPEDITION_BOARDS "The boards"
#define TEXT_ADVICE_ON_EXPEDITION_BOARDS \
    "The best of the day and the week. Once your try is over, you can watch theirs."
#define TEXT_YOUR_LAST_RUN "Your last run"
#define TEXT_ADVICE_ON_LAST_RUN "The way that you went, and a few lines to paste to friends."

#define TEXT_CHANGE_THE_LEAD "Change who leads"
#define TEXT_WHO_LEADS "Who goes first into the next fight?"
#define TEXT_GIVE_UP_THE_RUN "Give up"
#define TEXT_LEAVE_THE_RUN "Leave this run"
#define TEXT_WATCH_WAYFARER "Watch %s's fight"
#define TEXT_ADVICE_ON_WATCHING_WAYFARER "You take turns at the fights that have no room for everyone."
#define TEXT_FOE_OUTWEIGHS_YOU "Risky!"
#define TEXT_CANNOT_PAY "You cannot pay for that."
#define TEXT_CHARMS_AND_LANTERNS "Charms and lanterns"
#define TEXT_RUN_STATE_PLAIN "%s. Lanterns %d, coins %d, score %d."
#define TEXT_ON_THIS_RUN "On this run: %s."
#define TEXT_PATH_PLAIN "The %s path; %s."
#define TEXT_STAGE_NUMBER "Stage %d."
#define TEXT_THE_WAY_AHEAD "The way ahead"
#define TEXT_RUN_LANTERNS "Lanterns: %s."
#define TEXT_NO_RUN_LANTERNS "No lanterns are left."
#define TEXT_FAINTED "fainted"
#define TEXT_EMPTY_PLACE "(room for a catch)"

#define TEXT_RUN_SCORE "Score"
#define TEXT_HOW_FAR "How it went"
#define TEXT_NOBODY_HAS_FINISHED "Nobody has finished a scored run yet."
#define TEXT_WEEK_HAS_NO_RUNS "Runs are watched from a day's board."
#define TEXT_LEADER_PLAIN "place %d, %d points, %s"
#define TEXT_TO_PASTE "To paste to friends (Shift and drag selects in most terminals):"
#define TEXT_TO_PASTE_PLAIN "To paste to friends:"
#define TEXT_ONLY_SCORED_FIGHTS_ARE_KEPT "Only the fights of scored runs are kept."
#define TEXT_NO_FIGHT_THERE "There was no fight there."

#define LEGEND_EXPEDITION "expedition"
#define LEGEND_LEAD "lead"
#define LEGEND_LATER "later"
#define LEGEND_CHARMS "charms"
#define LEGEND_BOARDS "boards"
#define LEGEND_GIVE_UP "give up"
#define LEGEND_JOIN_COMPANY "join your company's run"
#define LEGEND_CREATURE_IN_FULL "creature"
#define LEGEND_WATCH_RUN "watch the run"
#define LEGEND_WATCH_FIGHT "watch the fight"
#define LEGEND_STAGES "stages"

#define HELP_EXPEDITION_CAMP \
    "An expedition is a run with borrowed creatures, which never changes your own. Each day's is the same for " \
    "everyone, and your first try goes on the boards. You can leave at any moment: the run waits for you."
#define HELP_EXPEDITION \
    "Choose a path at each stage, and plan ahead on the map. Wounds carry over, and only rest or a salve wakes the " \
    "fainted. Every stage gives the party a level and every win gives more, but foes gain two a stage. Your eight " \
    "lanterns are all that you get. The run ends if the whole party faints."
#define HELP_EXPEDITION_BOARD "The first tries of a day, best first. A week adds up each player's best three days."
#define HELP_EXPEDITION_RECAP \
    "A finished run, stage by stage. The fights of a scored run can be watched for two more days."

const char *stop_label(StopKind kind);
char stop_symbol(StopKind kind);

// Which run it is, and how far it has come.
Sentence word_run_title(const ExpeditionView *view);
Sentence word_run_question(const ExpeditionView *view, const StopView *here);
Sentence word_tidings(const ExpeditionView *view);
Sentence word_borrowed(const BorrowedView *creature);
Sentence word_charm(const CharmView *charm);
Sentence word_run_lanterns(const ExpeditionView *view);
Sentence word_run_purse(const ExpeditionView *view);
Sentence word_charm_names(const ExpeditionView *view);
Sentence word_keeper_ahead(const ExpeditionView *view);
Sentence word_carried(const StopView *stop);
Sentence word_wayfarers(const ExpeditionView *view);

// A stop that is next: its name, what there is to say of it in a few words, and the whole.
Sentence word_stop_name(const StopView *stop);
Sentence word_stop_in_brief(const StopView *stop);
Sentence word_stop_in_full(const StopView *stop);

// `strong` and `weak` list those of the party whose types beat the foe's, and are beaten by them. The full
// screen marks them instead.
Sentence word_stop_matchups(bool is_plain, const StopView *stop, const SpeciesView *foe, const char *strong,
                            const char *weak);

// One that is further off, for --plain.
Sentence word_distant_stop(const StopView *stop);
const char *lane_label(int lane);

// For any option but a path.
RowWords word_run_option(const ExpeditionView *view, const RunOptionView *option);

Sentence word_next_day(int64_t left_ms);
const char *run_board_label(int board); // today's, yesterday's, and the week's
Sentence word_board_title(const ExpeditionBoard *board, bool is_week);
Sentence word_visit(const StopView *stop);
Sentence word_run_result(const ExpeditionView *view);
Sentence word_leader_result(const ExpeditionLeader *leader);
ConfirmWords confirm_giving_up(const ExpeditionView *view);

// In ASCII, and with nothing that would help someone who has yet to try.
enum { SHARED_LINES = 3 };
void word_run_to_share(const ExpeditionView *view, Sentence lines[static SHARED_LINES]);
