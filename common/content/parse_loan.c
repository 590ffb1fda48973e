#include "common/base/memory.h"
#include "common/content/loader.h"

enum { LOAN_ADVICE_COLUMNS = 72 };

typedef enum LoanKey { LOAN_NAME, LOAN_ADVICE, LOAN_SPECIES } LoanKey;

static void read_members(const Loader *loader, Sheet *sheet, Loan *loan) {
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        const char *key = sheet_content_key(sheet, "each of the four species");
        const Species *species = loader_species(loader, key);
        if (!species) {
            sheet_fail(sheet, "there is no species '%s'", key);
            return;
        }
        loan->species[slot] = species->number;
    }
}

void parse_loan(Loader *loader, Sheet *sheet) {
    static const SheetKey list[] = {{"name", OCCURS_ONCE}, {"advice", OCCURS_ONCE}, {"species", OCCURS_ONCE}};
    const SheetKeys keys = {list, COUNT_OF(list)};
    Content *content = loader->content;
    Loan loan = {.key = sheet->key};
    for (int key = 0; (key = sheet_next(sheet, keys)) != SHEET_END;) {
        switch ((LoanKey)key) {
        case LOAN_NAME: loan.name = sheet_text(sheet, "the name", NAME_COLUMNS); break;
        case LOAN_ADVICE: loan.advice = sheet_text(sheet, "the advice", LOAN_ADVICE_COLUMNS); break;
        case LOAN_SPECIES: read_members(loader, sheet, &loan); break;
        }
    }
    if (sheet_end_record(sheet, keys) && sheet_has_room(sheet, content->loan_count, LOANS_MAX, "parties")) {
        content->loans[content->loan_count++] = loan;
    }
}
