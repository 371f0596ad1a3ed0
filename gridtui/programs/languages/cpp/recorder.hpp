// What the rewritten program calls. It includes no standard header, and knows a container by its
// members, since people name their globals map, visit, end or y1.
#pragma once
#include "details.hpp"
#include "numbers.hpp"

namespace gridtui {

// What is remembered of a container, to notice when it has been replaced, copied or swapped.
struct Record {
    const void* address;
    int number;
    long long size;
    Numbers last;
    long long items_read;  // by a loop that does not remove them
    bool was_looped_over;  // so a counter that starts at 0 reads them again
    int front_line;        // where front() was read, if that item is still there
    Numbers front;         // as it was then: the program may move it out
    bool popped_early;     // that read has been written as the pop
    long long last_used;
};

// In writer.cpp.
Record* find_record(const void* address, long long size, const Numbers& last);
void forget(const void* address);
Record* new_record(const void* address);
void write_item(char sign, const Record& record, int line, const Numbers& numbers);
void calling_from(int line);
bool enter(int function, int line, const Numbers& numbers);
void leave(int function, bool was_written);
void note_index(long long index);
void write_slot(char sign, int line, int array, const Numbers& numbers);
void write_access(char sign, int line, const char* name, int count, char kind, const Numbers& value);

// A queue, a stack and a priority_queue keep their items in a protected member, c.
template <class C> auto items_of(C& adaptor, Rank<1>) -> const typename C::container_type& {
    struct Opened : C {
        static const typename C::container_type& items(C& adaptor) { return adaptor.*&Opened::c; }
    };
    return Opened::items(adaptor);
}
template <class C> auto items_of(C& sequence, Rank<0>) -> decltype(void(sequence.back()), sequence) {
    return sequence;
}

template <class Items> Numbers last_of(const Items& items) {
    return items.empty() ? Numbers() : Numbers::of(items.back());
}

template <class Items> void remember(Record& record, const Items& items) {
    record.size = items.size();
    record.last = last_of(items);
}

// Items that came in unseen, as from an initialiser, are pushed now.
template <class Items> Record& record_of(const Items& items, int line) {
    if (Record* known = find_record(&items, items.size(), last_of(items))) return *known;
    Record& record = *new_record(&items);
    for (const auto& item : items) write_item('+', record, line, Numbers::of(item));
    remember(record, items);
    return record;
}

template <class C> constexpr auto is_heap(Rank<1>) -> decltype(sizeof(typename C::value_compare)) {
    return true;
}
template <class C> constexpr bool is_heap(Rank<0>) { return false; }
template <class C> constexpr auto is_stack(Rank<1>) -> decltype(sizeof(((C*)0)->top())) {
    return !is_heap<C>(Best());
}
template <class C> constexpr bool is_stack(Rank<0>) { return false; }

// Stands in for a container during one call.
template <class C> struct Watched {
    using Item = typename C::value_type;
    C& container;
    int line;

    void push(Item item) { pushing(item, [&] { container.push(moved(item)); }); }
    void push_back(Item item) { pushing(item, [&] { container.push_back(moved(item)); }); }
    void push_front(Item item) { pushing(item, [&] { container.push_front(moved(item)); }); }
    template <class... Parts> void emplace(Parts&&... parts) {
        push(made(static_cast<Parts&&>(parts)...));
    }
    template <class... Parts> decltype(auto) emplace_back(Parts&&... parts) {
        push_back(made(static_cast<Parts&&>(parts)...));
        return container.back();
    }
    template <class... Parts> decltype(auto) emplace_front(Parts&&... parts) {
        push_front(made(static_cast<Parts&&>(parts)...));
        return container.front();
    }

    void pop() { popping(is_stack<C>(Best()) ? '^' : '-', [&] { container.pop(); }); }
    void pop_front() { popping('-', [&] { container.pop_front(); }); }
    void pop_back() { popping('^', [&] { container.pop_back(); }); }

    decltype(auto) front() {
        if (!items().empty()) {
            Record& record = record_of(items(), line);
            record.front_line = line;
            record.front = Numbers::of(items().front());
        }
        return container.front();
    }

private:
    const auto& items() { return items_of(container, Best()); }
    static Item&& moved(Item& item) { return static_cast<Item&&>(item); }
    static Item made() { return Item(); }
    template <class... Parts> static Item made(Parts&&... parts) {
        Item item(static_cast<Parts&&>(parts)...);
        return item;
    }

    template <class Push> void pushing(const Item& item, Push push) {
        Record& record = record_of(items(), line);
        // Some read the front, push its neighbours, and only then pop it.
        if (record.front_line && !record.popped_early) {
            write_item('-', record, record.front_line, record.front);
            record.popped_early = true;
        }
        write_item('+', record, line, Numbers::of(item));
        push();
        remember(record, items());
    }

    template <class Pop> void popping(char sign, Pop pop) {
        // A pop from an empty one is undefined, and may leave it with a size below zero.
        if (items().empty() || items().size() > items().max_size()) return pop();
        Record& record = record_of(items(), line);
        if (!record.front_line) record.front = Numbers::of(items().front());
        if (!record.popped_early)
            write_item(sign, record, line, sign == '^' ? last_of(items()) : record.front);
        record.front_line = 0;
        record.popped_early = false;
        pop();
        if (!items().empty()) record.last = last_of(items());
        record.size--;
    }
};

// Anything else that has a push or a pop, such as a string or their own class, is left alone.
template <class C> auto watch(C& text, int, Rank<2>) -> decltype(void(text.c_str()), text) {
    return text;
}
template <class C, class = decltype(items_of(*(C*)0, Best()).get_allocator())>
Watched<C> watch(C& container, int line, Rank<1>) {
    return {container, line};
}
template <class C> C& watch(C& other, int, Rank<0>) { return other; }

template <class C> decltype(auto) at(C& object, int line) { return watch(object, line, Best()); }
template <class C> const C& at(const C& constant, int) { return constant; }
template <class C> C&& at(C&& temporary, int) { return static_cast<C&&>(temporary); }

// After a declaration. It is a new container, even at an old one's address, and may have items.
template <class C> void declared(C& container, int line) {
    const auto& items = items_of(container, Best());
    forget(&items);
    record_of(items, line);
}

// For p->push(item).
template <class C> C* pointer_to(C& other) { return &other; }
template <class C> Watched<C>* pointer_to(Watched<C>&& watched) { return &watched; }

// The range of a `for` that pops each item as it comes to it.
template <class C> struct Each {
    C& items;
    int line;

    struct Iterator {
        decltype(items.begin()) place;
        Record* record;
        int line;

        bool operator!=(const Iterator& other) const { return place != other.place; }
        void operator++() { ++place; }
        decltype(auto) operator*() {
            write_item('=', *record, line, Numbers::of(*place));
            record->items_read++;
            record->was_looped_over = true;
            return *place;
        }
    };
    Iterator begin() { return {items.begin(), &record_of(items, line), line}; }
    Iterator end() { return {items.end(), nullptr, line}; }
};
template <class C, class = decltype(((C*)0)->back()), class = typename C::allocator_type>
Each<C> each(C& items, int line, Rank<1>) {
    return {items, line};
}
template <class C> C& each(C& other, int, Rank<0>) { return other; }
template <class C> decltype(auto) each(C& items, int line) { return each(items, line, Best()); }

// Reading the first item that has not been read is a pop.
template <class C, class Index> auto note_read(C& items, const Index& index, int line, Rank<1>)
    -> decltype(void(items.back()), void(items.get_allocator())) {
    if (!last_of(items).count) return;
    Record& record = record_of(items, line);
    if (record.was_looped_over && index == 0) record.items_read = record.was_looped_over = 0;
    if (index != record.items_read || index >= record.size) return;
    write_item('=', record, line, Numbers::of(items[index]));
    record.items_read++;
}
template <class C, class Index> void note_read(C&, const Index&, int, Rank<0>) {}
template <class C, class Index> Index indexed(C& items, Index index, int line) {
    note_read(items, index, line, Best());
    return index;
}

// For table[subscript(row)][subscript(column)]. Both give back what they are given.
template <class Index> Index subscript(Index index) {
    note_index(Numbers::of(index).values[0]);
    return index;
}
template <class T> T access(char sign, int line, const char* name, int count, T&& cell) {
    Numbers value;
    value.add(cell);
    write_access(sign, line, name, count, kind_of(cell), value);
    return static_cast<T&&>(cell);
}

// For array[subscript(tail++)] = item, and for array[subscript(head++)].
template <class T> T slot(char sign, int line, int array, T&& item) {
    write_slot(sign, line, array, Numbers::of(item));
    return static_cast<T&&>(item);
}

// Lives as long as one call of a function that calls itself.
struct Call {
    int function;
    bool was_written;

    template <class... Arguments>
    Call(int function, int line, const Arguments&... arguments) : function(function) {
        Numbers numbers;
        int in_order[] = {0, (numbers.add(arguments), 0)...};  // C++14 has no fold expression
        was_written = enter(function, line, numbers);
    }
    ~Call() { leave(function, was_written); }
};

}  // namespace gridtui
