#include "client/session/target.h"

#include <string.h>

bool target_read_address(const char *pasted, Address *address, Problem *problem) {
    static const char COMMAND[] = "lanternwild ";
    const char *command = strstr(pasted, COMMAND);
    const char *rest = command ? command + strlen(COMMAND) : "";
    return address_parse(rest[strspn(rest, " ")] != '\0' ? rest : pasted, address, problem);
}
