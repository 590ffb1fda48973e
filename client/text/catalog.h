// Content from the server that cannot be used.
#pragma once

#define TEXT_BAD_FIGURE "The server's figure cannot be used: %s"
#define TEXT_BAD_MAP "The server's map cannot be used: %s"
#define TEXT_WRONG_MAP "The server's map cannot be used: it is not the one that was asked for."
#define TEXT_EMPTY_BESTIARY "The server's bestiary cannot be used: it is empty."
#define TEXT_BAD_BESTIARY "The server's bestiary cannot be used: %s"
