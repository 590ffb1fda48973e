// What the plain front end is waiting for.
#pragma once

typedef enum WantedInput {
    WANTS_NOTHING, // it is busy, so lines that were typed ahead keep until their menu has been printed
    WANTS_LINE,
    WANTS_SECRET, // a line that should not be echoed
    WANTS_TO_QUIT,
} WantedInput;
