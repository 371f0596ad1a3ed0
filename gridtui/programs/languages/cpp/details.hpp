// The hooks for the details. On a large run, each is only the test of one flag.
#pragma once
#include "numbers.hpp"

// Inlined, so that a variable that is looked at need not move from a register to the stack.
#define GRIDTUI_HOOK inline __attribute__((always_inline))

namespace gridtui {

// In writer.cpp.
extern __thread bool has_details;
extern __thread int print_line;
__attribute__((cold)) void write_note(int site, char kind, long long number);
__attribute__((cold)) void write_note(int site, const Numbers& numbers);
__attribute__((cold)) void write_text(int site, const char* text);
__attribute__((cold)) void write_fraction(int site, double number);
long long printed(int line, long long bytes);
constexpr long long all_output = 1 << 30;

template <class T> auto kind_of(const T& bit, Rank<1>) -> decltype(void(T(bit).flip()), void(bit ? 1 : 0), 'b') {
    return 'b';  // of a vector<bool>
}
template <class T> char kind_of(const T&, Rank<0>) { return 'n'; }
template <class T> char kind_of(const T& value) { return kind_of(value, Best()); }
inline char kind_of(bool) { return 'b'; }
inline char kind_of(char) { return 'c'; }

template <class T> auto write_value(int site, const T& text, Rank<3>)
    -> decltype(write_text(site, text.c_str())) {
    write_text(site, text.c_str());
}
template <class T> GRIDTUI_HOOK auto write_value(int site, const T& number, Rank<2>)
    -> decltype(void(static_cast<long long>(number) + number % 2)) {
    write_note(site, kind_of(number), number);
}
template <class T> GRIDTUI_HOOK auto write_value(int site, const T& number, Rank<1>)
    -> decltype(write_fraction(site, number)) {
    write_fraction(site, number);
}
template <class T> void write_value(int site, const T& object, Rank<0>) {
    Numbers numbers;
    numbers.add(object);
    write_note(site, numbers);
}

template <class T> GRIDTUI_HOOK void look(const T& value, int site) {
    if (has_details) write_value(site, value, Best());
}
template <class T> GRIDTUI_HOOK T note(T&& value, int site) {
    look(value, site);
    return static_cast<T&&>(value);
}
GRIDTUI_HOOK bool truth(bool test, int site) { return note(test, site); }
GRIDTUI_HOOK void mark(char word, int site) {
    if (has_details) write_note(site, 'w', word);
}

// For puts, fputs and putchar, which do not tell how much they write.
inline const char* putting(const char* text, int line, int more) {
    if (has_details) printed(line, __builtin_strlen(text) + more);
    return text;
}
inline int putting(int letter, int line, int) { return printed(line, 1), letter; }

// Stands before a stream's own buffer, and keeps nothing back.
template <class Buffer> struct Counter : Buffer {
    Buffer* own;

    int overflow(int letter) override {
        if (letter < 0) return 0;
        return printed(print_line, 1), own->sputc(letter);
    }
    using Size = decltype(own->in_avail());
    Size xsputn(const char* text, Size size) override {
        return printed(print_line, own->sputn(text, size));
    }
    int sync() override { return own->pubsync(); }
};
template <class Buffer> Buffer* counted(Buffer* buffer) {
    static thread_local Counter<Buffer>* counter = new Counter<Buffer>;  // it outlives the stream
    if (buffer != counter) counter->own = buffer;
    return counter;
}

// Lives as long as one `cout << ...`, within which a function may print too.
struct Printing {
    int outer_line = print_line;

    template <class Stream> Stream& to(Stream& stream, int line) {
        print_line = line;
        if (has_details && stream.good()) stream.rdbuf(counted(stream.rdbuf()));
        return stream;
    }
    ~Printing() { print_line = outer_line; }
};

}  // namespace gridtui
