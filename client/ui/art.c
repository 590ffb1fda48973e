#include "client/ui/art.h"

// The empty comments keep one row to a line.

const Figure title_lantern = {
    .width = 16,
    .height = 24,
    .colour_count = 11,
    .palette = {{'o', 0x2C1408},
                {'A', 0xFFE9A4},
                {'a', 0xDCA440},
                {'b', 0x9C642A},
                {'c', 0x702C14},
                {'r', 0xE0641E},
                {'g', 0xFFAF40},
                {'W', 0xFFFFFF},
                {'Y', 0xFFFFAF},
                {'y', 0xFFD75F},
                {'f', 0xFF8700}},
    .rows =
        {
            "......oooo......", //
            ".....oAAabo.....", //
            "....oAoooobo....", //
            "....oaoooobo....", //
            ".....oaAabo.....", //
            ".....oAcaco.....", //
            "...ooAAAaaboo...", //
            ".ooAAAAaaaabboo.", //
            "oAAAaaaaaaabbbco", //
            ".ocbbbbbbbbbcco.", //
            ".oarffffffffrbo.", //
            "oAfffggggyggffbo", //
            "oAfgWgggyYgggfbo", //
            "oAfgWggyYYyggfbo", //
            "oAfgggyYWWYygfbo", //
            "oAfgWgyYWWYygfbo", //
            "oafgggyYWWYygfbo", //
            "oafgggyYWWYygfbo", //
            ".oafgggyYYyggbo.", //
            ".oarfggbaabgrbo.", //
            "..oAAAAaaaabbo..", //
            "..oocbbbbbccoo..", //
            ".oAAAAaaaaabbco.", //
            "..oooooooooooo..", //
        },
};

const Figure thrown_lantern = {
    .width = 7,
    .height = 10,
    .colour_count = 8,
    .palette = {{'o', 0x2C1408},
                {'A', 0xFFE9A4},
                {'a', 0xDCA440},
                {'b', 0x9C642A},
                {'W', 0xFFFFFF},
                {'Y', 0xFFFFAF},
                {'y', 0xFFD75F},
                {'f', 0xFF8700}},
    .rows =
        {
            "..ooo..", //
            ".oAabo.", //
            ".oaobo.", //
            "oAAabbo", //
            "ofyYyfo", //
            "ofYWYfo", //
            "ofYWYfo", //
            "ofyYyfo", //
            ".oAabo.", //
            "..ooo..", //
        },
};

const Figure beacon_tower = {
    .width = 16,
    .height = 20,
    .colour_count = 8,
    .palette = {{'o', 0x1A1626},
                {'A', 0xFFD98A},
                {'a', 0xC88C3C},
                {'b', 0x80502A},
                {'L', 0xC4B4A4},
                {'s', 0x8E8494},
                {'d', 0x5C5670},
                {'w', 0xFFB040}},
    .rows =
        {
            "oAAAAAaaaaaaabbo", //
            ".oAAaaaaaaabbbo.", //
            "..ooaaaabbbboo..", //
            "...oLLLssssdo...", //
            "..oLLLLsssssdo..", //
            "...oddddddddo...", //
            "...oLLsdsssdo...", //
            "...oLLswwssdo...", //
            "...odsswwsddo...", //
            "...oLLswwssdo...", //
            "...oLLsssdsdo...", //
            "...oLdddssddo...", //
            "..oLLLssssssdo..", //
            "..oLLsdssdssdo..", //
            "..odssssssdddo..", //
            "..oLLssoosssdo..", //
            "..oLLsowwossdo..", //
            ".oLLdsowwosdddo.", //
            ".oLLLsowwossddo.", //
            "oLLsssowwosssddo", //
        },
};

const Figure beacon_fire = {
    .width = 14,
    .height = 14,
    .colour_count = 5,
    .palette = {{'r', 0xE0501E}, {'f', 0xFF8700}, {'y', 0xFFD75F}, {'Y', 0xFFFFAF}, {'W', 0xFFFFFF}},
    .rows =
        {
            ".......r......", //
            "......rr......", //
            "......rfr..r..", //
            "..r..rffr.....", //
            "..r..rfffr.r..", //
            ".rr.rffyfrrr..", //
            ".rfrrfyyffrfr.", //
            ".rffffyYyfffr.", //
            "rffyfyYYyyffr.", //
            "rffyyYYWYyyffr", //
            "rfyyYYWWYYyyfr", //
            "rfyyYWWWWYyyfr", //
            ".rfyYWWWWYyfr.", //
            "..rfyYWWYyfr..", //
        },
};

const Figure sunrise_watchers = {
    .width = 20,
    .height = 14,
    .colour_count = 13,
    .palette = {{'o', 0x1C1424},
                {'d', 0x785038},
                {'A', 0xFFD098},
                {'a', 0xA87848},
                {'b', 0x585498},
                {'B', 0x98A0E0},
                {'H', 0xFF8A48},
                {'h', 0xD8502C},
                {'i', 0x963028},
                {'C', 0x5CD6BC},
                {'c', 0x30A098},
                {'y', 0xFFAF40},
                {'Y', 0xFFFFAF}},
    .rows =
        {
            ".............o.o.o..", //
            "...oooo.....ohohoho.", //
            "..oAAAAo....oHHHHHo.", //
            ".oAaaaaAo..oHhhhhhHo", //
            ".oaaaaaao..ohhhhhhho", //
            ".oaaaaado..ohhhhhhio", //
            "..oadddo....ohhiiio.", //
            ".oAaaaaAo...oCCCCco.", //
            "oAaaaaaaAoooBbbbCcBo", //
            "oaaadaaadooobbbbCcbo", //
            "oaaadaaaoyyobbbbbcbo", //
            "oaaddaadoYYobbbbbbbo", //
            "odddddddoyyobbbbbbbo", //
            ".oooooooooooooooooo.", //
        },
};

const char *const wordmark[WORDMARK_HEIGHT] = {
    "#     ##  #   # ##### #### ###  #   # #   # ### #    ### ", //
    "#    #  # ##  #   #   #    #  # ##  # #   #  #  #    #  #", //
    "#    #  # ##  #   #   #    #  # ##  # #   #  #  #    #  #", //
    "#    #### # # #   #   ###  ###  # # # # # #  #  #    #  #", //
    "#    #  # #  ##   #   #    # #  #  ## # # #  #  #    #  #", //
    "#    #  # #  ##   #   #    #  # #  ## ## ##  #  #    #  #", //
    "#### #  # #   #   #   #### #  # #   # #   # ### #### ### ", //
};
