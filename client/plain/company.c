#include "client/plain/company.h"

#include "client/model/company/company.h"
#include "client/model/company/gathering.h"
#include "client/model/company/menus.h"
#include "client/plain/stages.h"
#include "client/text/company.h"

bool company_prompt(Plain *plain, Prompt *prompt) {
    prompt_add_menu(plain, prompt, client_gathering(plain->client)->view.open ? gathering_menu : invitation_menu,
                    choose_row);
    return prompt->count > 0;
}

static void describe_member(Prompt *prompt, const MemberView *member) {
    if (member->activity == ACTIVITY_OFFLINE) {
        prompt_line(prompt, TEXT_MEMBER_IS_AWAY_PLAIN, member->name);
        return;
    }
    prompt_line(prompt, TEXT_MEMBER_PLAIN, member->name, word_whereabouts(member).text, member->level, member->beacons,
                member->hp, member->max_hp);
    if (member->goal) {
        prompt_line(prompt, TEXT_MEMBERS_GOAL_PLAIN, member->goal);
    }
}

static void page_prompt(Plain *plain, Prompt *prompt) {
    const CompanyView *view = &client_company(plain->client)->view;
    if (company_prompt(plain, prompt)) {
        return;
    }
    if (view->members_count == 0) {
        prompt_line(prompt, TEXT_NO_COMPANY);
    }
    for (int i = 0; i < view->members_count; i++) {
        if (!company_is_self(plain->client, &view->members[i])) {
            describe_member(prompt, &view->members[i]);
        }
    }
    prompt_add_menu(plain, prompt, company_menu, choose_row);
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

static void remind(const Client *client, Prompt *prompt) {
    const CompanyView *view = &client_company(client)->view;
    Sentence others = {""};
    for (int i = 0; i < view->members_count; i++) {
        const MemberView *member = &view->members[i];
        if (!company_is_self(client, member)) {
            add_to_list(&others, say("%s %s", member->name, word_whereabouts(member).text).text);
        }
    }
    if (view->members_count > 0) {
        prompt_line(prompt, TEXT_YOUR_COMPANY_PLAIN, others.text);
    }
}

const PlainStage plain_company = {.build = page_prompt, .name = TEXT_COMPANY, .remind = remind};
