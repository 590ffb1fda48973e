// The host's welcome and house rules. They are indented, so that a numbered rule is not taken for a choice.
#include "client/model/welcome/welcome.h"
#include "client/plain/stages.h"
#include "client/text/welcome.h"
#include "client/ui/widgets.h"

enum { WIDTH = 76 };

static bool read_out_welcome(Plain *plain) {
    Client *client = plain->client;
    const WelcomeMirror *mirror = client_welcome(client);
    if (!mirror->has_page) {
        return false;
    }
    if (mirror->page.text[0] != '\0') {
        tell(plain, TEXT_THE_HOST_WRITES, client->link.server_name);
    }
    char part[WRAPPED_LINE_SIZE];
    char safe[WRAPPED_LINE_SIZE];
    for (const char *rest = mirror->page.text; wrap_next(&rest, WIDTH, part);) {
        text_sanitize(safe, sizeof safe, part);
        tell(plain, "%s%s", safe[0] != '\0' ? "  " : "", safe);
    }
    if (client->page == STAGE_WELCOME && mirror->announcement[0] != '\0') { // otherwise the map is about to say it
        tell(plain, TEXT_PINNED, mirror->announcement);
    }
    welcome_close(client);
    return true;
}

const PlainStage plain_welcome = {.read_out = read_out_welcome, .name = TEXT_HOUSE_RULES, .is_offered = welcome_exists};
