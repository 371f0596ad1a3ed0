// Writes the events. It is compiled apart, so that its headers' names do not meet the program's.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "recorder.hpp"

namespace gridtui {

__thread bool has_details;
__thread int print_line;

namespace {

constexpr int most_records = 256;
constexpr int most_functions = 256;
constexpr int most_arrays = 64;
constexpr int first_array = 1000000000;  // its number as a container
constexpr int most_text = 512;
constexpr int most_indexes = 256;
constexpr int longest_word = 128;
constexpr int longest_value = 12;  // of a text

// Thread-local storage is away from the stack, the heap and the globals: an index of -1 in the
// program neither reads this nor spoils it.
thread_local struct {
    FILE* file;
    long long events_left, accesses_left, details_left, events_before_reads, clock;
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
    if (const char* details = getenv("GRIDTUI_MOST_DETAILS")) state.details_left = atoll(details);
    has_details = state.details_left > 0;
}

template <class... Values> void write_detail(const char* format, Values... values) {
    if (!has_details || state.events_before_reads > 0) return;
    has_details = --state.details_left > 0;
    fwrite(state.text, 1, snprintf(state.text, most_text, format, values...), state.file);
}

// Its kind is b for a truth, c for a character, w for a word of one letter, or n for a number.
struct Word {
    char text[longest_word] = {};

    Word(char kind, long long number) {
        bool is_visible = number > ' ' && number <= '~';
        if (kind == 'b') text[0] = number ? 'T' : 'F';
        else if (kind == 'w') text[0] = number;
        else if (kind == 'c' && is_visible) snprintf(text, sizeof text, "'%c", (char)number);
        else snprintf(text, sizeof text, "%lld", number);
    }
};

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
    Word cell = value.count == 1 ? Word(kind, value.values[0]) : Word('w', '?');
    int length = snprintf(state.text, most_text, "%c %d %.99s %s", sign, line, name, cell.text);
    for (int i = 0; i < count; i++) {
        long long index = state.indexes[(state.top + i) % most_indexes];
        length += snprintf(state.text + length, most_text - length, " %lld", index);
    }
    state.text[length++] = '\n';
    fwrite(state.text, 1, length, state.file);
}

void write_note(int site, char kind, long long number) {
    write_detail("n %d %s\n", site, Word(kind, number).text);
}

void write_note(int site, const Numbers& numbers) {
    if (numbers.count < 2) return write_note(site, 'w', '?');
    char word[longest_word];
    int length = 0;
    for (int i = 0; i < numbers.count; i++)
        length += snprintf(word + length, sizeof word - length, ",%lld", numbers.values[i]);
    write_detail("n %d %s\n", site, word + 1);
}

void write_text(int site, const char* text) {
    char word[longest_value + 1] = "_";
    for (int i = 0; i < longest_value && text[i]; i++) word[i] = text[i] > ' ' ? text[i] : '_';
    write_detail("n %d '%s\n", site, word);
}

void write_fraction(int site, double number) { write_detail("n %d %.15g\n", site, number); }

long long printed(int line, long long bytes) {
    if (bytes > 0) write_detail("p %d %lld\n", line, bytes);
    return bytes;
}

void calling_from(int line) { state.caller = line; }

bool enter(int function, int line, const Numbers& numbers) {
    int nesting = state.nesting[function % most_functions]++;
    int caller = state.caller ? state.caller : line;
    state.caller = 0;
    int length = snprintf(state.text, most_text, "> %d %d %d %d", function, line, caller, nesting);
    finish_line(length, numbers);
    return numbers.count;
}

void leave(int function, bool was_written) {
    state.nesting[function % most_functions]--;
    if (was_written) write_detail("%s\n", "<");
}

}  // namespace gridtui
