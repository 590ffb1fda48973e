// The guards that players leave at beacons.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_GUARD_POSTED "A copy of your party now guards the beacon, for up to two weeks."
#define TEXT_GO_TO_REGION_FIRST "Go to %s first."
#define TEXT_NEWS_FROM_THE_BEACONS "News from the beacons"
#define HELP_DIGEST "What has happened to the guards that you left at the beacons."

Sentence word_guard(const RegionView *region, const char *own_name);
Sentence word_guard_record(const RegionView *region); // empty if there is none
Sentence word_guard_news(const NewsView *news);
