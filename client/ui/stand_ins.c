#include "client/ui/stand_ins.h"

#include "common/base/memory.h"

#include <assert.h>
#include <wchar.h>

char stand_in_for(Rune rune) {
    static const wchar_t originals[] = L"╭╮╰╯├─│┃■·•●○…←↑↓→▒±‘’“”–—✦━╱╲╳";
    static const char stand_ins[] = "+++++-|##.**o.<^v>%~''\"\"--+=/\\X";
    static_assert(COUNT_OF(originals) == COUNT_OF(stand_ins), "each has one stand-in");
    const wchar_t *found = wcschr(originals, rune);
    return stand_ins[found ? found - originals : COUNT_OF(stand_ins) - 1];
}

// By East_Asian_Width=A in Unicode's annex 11: exactly for letters, and by whole blocks for symbols.
bool rune_may_be_widened(Rune rune) {
    static const wchar_t latin[] = L"ÆÐ×ØÞßàáæèéêìíðòó÷øùúüþāđēěĦħīıĲĳĸĿŀŁłńňŉŊŋōŒœŦŧūǎǐǒǔǖǘǚǜɑɡ";
    static const struct {
        Rune first;
        Rune last;
    } ranges[] = {{0xA1, 0xBF},     {0x2C4, 0x2DF},   {0x391, 0x3A9},     {0x3B1, 0x3C1},     {0x3C3, 0x3C9},
                  {0x401, 0x401},   {0x410, 0x44F},   {0x451, 0x451},     {0x2010, 0x2BFF},   {0x3248, 0x324F},
                  {0xE000, 0xF8FF}, {0xFFFD, 0xFFFD}, {0x1F100, 0x1F1AC}, {0xF0000, 0x10FFFD}};
    bool is_ambiguous = rune != 0 && wcschr(latin, rune) != NULL;
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        is_ambiguous |= rune >= ranges[i].first && rune <= ranges[i].last;
    }
    return is_ambiguous && stand_in_for(rune) == 0;
}
