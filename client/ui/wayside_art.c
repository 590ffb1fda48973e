#include "client/ui/wayside_art.h"

// The empty comments keep one row to a line.

const Figure camp_fire = {
    .width = 18,
    .height = 16,
    .colour_count = 9,
    .palette = {{'o', 0x2C1408},
                {'W', 0xFFFFD7},
                {'y', 0xFFD75F},
                {'f', 0xFF8700},
                {'r', 0xD7441E},
                {'b', 0x9C642A},
                {'c', 0x663A1C},
                {'S', 0x9498B8},
                {'s', 0x565B86}},
    .rows =
        {
            "..........y.......", //
            ".....f............", //
            "........r.........", //
            ".......rf...f.....", //
            ".......rfr........", //
            "......rffr..r.....", //
            "....r.rfyfr.fr....", //
            "....frfyyffrfr....", //
            "...rffyyWyfffr....", //
            "...rfyyWWWyyfr....", //
            "...rfyWWWWWyfr....", //
            "..obbfyWWWyfbbo...", //
            ".obccbbfyfbbccbo..", //
            "oSSoccbbbbbccoSSo.", //
            "SSssoSSoooSSoSSsso", //
            ".ooooSssooSssoooo.", //
        },
};

const Figure pedlars_cart = {
    .width = 18,
    .height = 16,
    .colour_count = 10,
    .palette = {{'o', 0x2C1408},
                {'R', 0xD7554A},
                {'C', 0xF2E6CC},
                {'b', 0xB87A38},
                {'c', 0x70421C},
                {'y', 0xFFD75F},
                {'G', 0x84D187},
                {'M', 0x8FD3F0},
                {'P', 0xC88CE0},
                {'k', 0x3A2A3A}},
    .rows =
        {
            "...oooooooooooo...", //
            "..oRRCCRRCCRRCCo..", //
            ".oRRCCCRRCCRRRCCo.", //
            "oRRRCCCRRCCRRRCCCo", //
            ".oRooCooRooCooRoo.", //
            "..ckkkkkkkkkkkkc.o", //
            "..ckykkkkkMkkkkc.y", //
            "..ckykGkkkMkkPkcyy", //
            "..ckkkGGkMMkPPkc.o", //
            ".obbbbbbbbbbbbbbo.", //
            "cobcbbcbbbbcbbcbo.", //
            ".oboooobbbboooobo.", //
            "..occccoooocccco..", //
            "..ocybco..ocybco..", //
            "..occcco..occcco..", //
            "...oooo....oooo...", //
        },
};

const Figure bargain_stone = {
    .width = 18,
    .height = 16,
    .colour_count = 9,
    .palette = {{'o', 0x1A1220},
                {'S', 0xA8A4C0},
                {'s', 0x7C78A0},
                {'d', 0x565178},
                {'P', 0xE0A8FF},
                {'p', 0xA868D8},
                {'G', 0x5F9868},
                {'y', 0xFFD75F},
                {'b', 0x9C642A}},
    .rows =
        {
            "......ooooo.......", //
            ".....oSSSsso...p..", //
            "....oSSsssddo.....", //
            ".p..oSsPPPsdo.....", //
            "...oSSPsssPddo....", //
            "...oSssssspsdo....", //
            "...oSssssPssdo..p.", //
            "...oSsssPsssdo....", //
            "...oSssspsssdo....", //
            "..oSSssssssddo....", //
            "..oSssssPsssddo...", //
            "..oGssssssssddo...", //
            "..oGGsssssdddGo.y.", //
            ".oGGsGssdddGGoyyyy", //
            "oGGGGGGddGGGGobbbb", //
            ".oooooooooooo.obbo", //
        },
};
