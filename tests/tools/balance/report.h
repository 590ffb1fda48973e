// The parts of ./run balance. Each prints its figures, and is false if one has missed its target.
#pragma once

#include "common/content/content.h"

// Prints a figure beside the band that it must lie in. Either end may be infinite. True if it does.
bool report_target(const char *what, double figure, const char *unit, double lowest, double highest);

// For a figure that has no target.
void report_figure(const char *what, double figure, const char *unit);

bool report_opponents(const Content *content);
bool report_doubles(const Content *content);
bool report_league(const Content *content);
bool report_species(const Content *content);
bool report_in_person(const Content *content);
bool report_together(const Content *content);
bool report_expedition(const Content *content);
bool report_dangers(const Content *content);

// These suggest values to put in the source, and run only when they are named.
bool suggest_weights(const Content *content);
bool suggest_double_weights(const Content *content);
bool suggest_powers(const Content *content);
