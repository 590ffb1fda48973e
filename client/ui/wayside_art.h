// The pictures of an expedition's stops that have no creature or monster to show. Each is of a miniature's size.
#pragma once

#include "common/model/figure.h"

extern const Figure camp_fire;
extern const Figure pedlars_cart;
extern const Figure bargain_stone;
