#include "server/accounts/penalty.h"

#include "server/runtime/log.h"

bool penalty_holds(const Runtime *runtime, const Penalty *penalty) {
    return penalty->until_s > runtime->now.wall_s;
}

Problem penalty_describe(const Penalty *penalty, const char *what) {
    Problem sentence;
    bool ends = penalty->until_s != FOR_GOOD;
    problem_set(&sentence, "%s%s%s%s%s", what, ends ? " until " : "", ends ? log_stamp(penalty->until_s).text : "",
                penalty->reason[0] != '\0' ? ": " : ".", penalty->reason);
    return sentence;
}
