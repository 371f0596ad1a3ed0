// Writes the events. It is compiled apart, so that its headers' names do not meet the program's.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "recorder.hpp"

namespace gridtui {
namespace {

constexpr int most_records = 256;
constexpr int most_functions = 256;
constexpr int most_arrays = 64;
constexpr int first_array = 1000000000;  // its number as a container
constexpr int most_text = 512;
constexpr int most_indexes = 256;

// Thread-local storage is away from the stack, the heap and the globals: an index of -1 in the
// program neither reads this nor spoils it.
thread_local struct {
    FILE* file;
    long long events_left, accesses_left, events_before_reads, clock;
    long long after_last_read[most_arrays];  // the index, or 0 if nothing has been read
    long long indexes[most_indexes];  // a stack, which forgets its oldest
    unsigned top;
    int containers, caller;
    int nesting[most_functions];
    Record records[most_records];
    char text[most_text];
} state;

// Before the program allocates anything, so that its blocks stay next to each other.
__attribute__((constructor(101))) void open_file() {
    const char* path = getenv("GRIDTUI_EVENTS");
    const char* most = getenv("GRIDTUI_MOST_EVENTS");
    if (!path || !most || !(state.file = fopen(path, "ab"))) return;
    setvbuf(state.file, nullptr, _IONBF, 0);
    state.events_left = atoll(most);
    if (const char* accesses = getenv("GRIDTUI_MOST_ACCESSES")) state.accesses_left = atoll(accesses);
    if (const char* first = getenv("GRIDTUI_FIRST_EVENT")) state.events_before_reads = atoll(first);
}

// Ends the line whose first `length` characters are in state.text.
void finish_line(int length, const Numbers& numbers) {
    if (!state.file || !numbers.count) return;
    for (int i = 0; i < numbers.count; i++)
        length += snprintf(state.text + length, most_text - length, " %lld", numbers.values[i]);
    state.text[length++] = '\n';
    fwrite(state.text, 1, length, state.file);
    state.events_before_reads--;
    if (--state.events_left <= 0) _Exit(0);
}

bool same(const Numbers& one, const Numbers& other) {
    return one.count == other.count && !memcmp(one.values, other.values, sizeof one.values);
}

Record* use(Record* record, const void* address) {
    record->address = address;
    record->last_used = ++state.clock;
    return record;
}

}  // namespace

// A number follows the items: after `layer = next` or a swap, layer has the number that next had.
Record* find_record(const void* address, long long size, const Numbers& last) {
    Record* origin = nullptr;
    for (Record& record : state.records) {
        if (!record.number) break;
        if (record.address == address) {
            if (record.size == size && (!record.items_read || same(record.last, last)))
                return use(&record, address);
            record.address = nullptr;
        }
        bool fits = size && record.size == size && !record.items_read && same(record.last, last);
        if (fits && (!origin || record.last_used > origin->last_used)) origin = &record;
    }
    return origin ? use(origin, address) : nullptr;
}

void forget(const void* address) {
    for (Record& record : state.records)
        if (record.address == address) record.address = nullptr;
}

Record* new_record(const void* address) {
    Record* oldest = state.records;
    for (Record& record : state.records)
        if (record.last_used < oldest->last_used) oldest = &record;
    *oldest = Record();
    oldest->number = ++state.containers;
    return use(oldest, address);
}

void write_item(char sign, const Record& record, int line, const Numbers& numbers) {
    finish_line(snprintf(state.text, most_text, "%c %d %d", sign, record.number, line), numbers);
}

void note_index(long long index) { state.indexes[state.top++ % most_indexes] = index; }

void write_slot(char sign, int line, int array, const Numbers& numbers) {
    long long after = state.indexes[--state.top % most_indexes] + 1;
    long long& after_last_read = state.after_last_read[array % most_arrays];
    if (sign == '-' && after == after_last_read) return;
    if (sign == '-') after_last_read = after;
    else if (after <= after_last_read) after_last_read = 0;  // it starts again
    finish_line(snprintf(state.text, most_text, "%c %d %d", sign, first_array + array, line), numbers);
}

void write_access(char sign, int line, const char* name, int count, char kind, const Numbers& value) {
    state.top -= count;
    if (state.accesses_left <= 0 || count > most_numbers) return;
    if (sign == 'r' && state.events_before_reads > 0) return;
    state.accesses_left--;
    long long number = value.values[0];
    char cell[32] = "?";
    if (kind == 'b') cell[0] = number ? 'T' : 'F';
    else if (kind == 'c' && number > ' ' && number <= '~') snprintf(cell, sizeof cell, "'%c", (char)number);
    else if (value.count == 1) snprintf(cell, sizeof cell, "%lld", number);
    int length = snprintf(state.text, most_text, "%c %d %.99s %s", sign, line, name, cell);
    for (int i = 0; i < count; i++) {
        long long index = state.indexes[(state.top + i) % most_indexes];
        length += snprintf(state.text + length, most_text - length, " %lld", index);
    }
    state.text[length++] = '\n';
    fwrite(state.text, 1, length, state.file);
}

void calling_from(int line) { state.caller = line; }

void enter(int function, int line, const Numbers& numbers) {
    int nesting = state.nesting[function % most_functions]++;
    int caller = state.caller ? state.caller : line;
    state.caller = 0;
    int length = snprintf(state.text, most_text, "> %d %d %d %d", function, line, caller, nesting);
    finish_line(length, numbers);
}

void leave(int function) { state.nesting[function % most_functions]--; }

}  // namespace gridtui
