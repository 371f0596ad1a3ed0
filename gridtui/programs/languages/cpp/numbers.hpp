// Finds the whole numbers in an item of any type.
#pragma once

namespace gridtui {

constexpr int most_numbers = 6;

// Among overloads that fit, the one with the highest rank wins.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
using Best = Rank<6>;
template <bool> struct Only;
template <> struct Only<true> { using Fits = void; };
template <int> void get();  // lets get<0>(tuple) be read as a template, and found in std

// The whole numbers in an item, in their written order.
struct Numbers {
    long long values[most_numbers] = {};
    int count = 0;

    template <class T> void add(const T& part) { add(part, Best()); }

    // Only a whole item is followed if it is a pointer, or read if it is a vector:
    // inside an item, or as an argument, those are a parent, a path or the grid.
    template <class T> static Numbers of(const T& item) {
        Numbers numbers;
        numbers.add_item(item, Best());
        return numbers;
    }
    static Numbers of(char) { return {}; }  // a cell of the input

private:
    template <class T> auto add_item(const T& item, Rank<4>) -> decltype(void(item.c_str())) {}
    template <class T> auto add_item(const T& item, Rank<2>) -> decltype(item->gridtui_fields(*this)) {
        if (item) add(*item);
    }
    template <class T> auto add_item(const T& item, Rank<1>) -> decltype(void(item.begin())) {
        if (item.size() <= most_numbers)
            for (const auto& part : item) add(part);
    }
    template <class T> void add_item(const T& item, Rank<0>) { add(item); }

    template <class T> auto add(const T& part, Rank<6>) -> decltype(part.gridtui_fields(*this)) {
        part.gridtui_fields(*this);
    }
    template <class T> auto add(const T& part, Rank<5>)
        -> decltype(void(static_cast<long long>(part) + part % 2)) {
        if (count < most_numbers) values[count++] = part;
    }
    template <class T> auto add(const T& pair, Rank<4>) -> decltype(void(pair.second)) {
        add(pair.first);
        add(pair.second);
    }
    template <class T, decltype(sizeof 0) N> void add(const T (&array)[N], Rank<3>) {
        if (N <= most_numbers)
            for (const auto& part : array) add(part);
    }
    template <class T> auto add(const T& array, Rank<3>) -> decltype(void(&T::fill)) {
        if (array.size() <= most_numbers)
            for (const auto& part : array) add(part);
    }
    template <class T> auto add(const T& tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
        add_from<0>(tuple, Best());
    }
    template <class T> auto add(const T& variant, Rank<3>) -> decltype(void(variant.index())) {}
    template <class T> void add(const T&, Rank<0>) {}

    template <int Index, template <class...> class Tuple, class... Parts>
    auto add_from(const Tuple<Parts...>& tuple, Rank<1>)
        -> typename Only<(Index < sizeof...(Parts))>::Fits {
        add(get<Index>(tuple));
        add_from<Index + 1>(tuple, Best());
    }
    template <int Index, class T> void add_from(const T&, Rank<0>) {}
};

}  // namespace gridtui
