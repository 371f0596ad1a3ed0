// Goes below a site's function. It reads tokens as the function's types ask, and prints JSON.
#include <cstdio>
#include <iostream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>
#include <unistd.h>

namespace gridtui_site {

inline void require(bool fits) {
    if (!fits) throw std::invalid_argument("the input does not fit the function's types");
}

inline long long number(char wanted) {
    char kind;
    long long value;
    require(std::cin >> kind >> value && kind == wanted);
    return value;
}

template <typename Number> void read(Number& value) {
    long long given = number('n');
    value = given;
    require(value == given);
}
inline void read(std::string& text) {
    text.resize(number('s'));
    for (char& letter : text) {
        int code;
        std::cin >> code;
        letter = code;
    }
}
inline void read(char& letter) {
    std::string text;
    read(text);
    require(text.size() == 1);
    letter = text[0];
}
template <typename Part> void read(std::vector<Part>& parts) {
    parts.resize(number('l'));
    for (auto&& place : parts) {
        Part part;
        read(part);
        place = std::move(part);
    }
}

template <typename Number> std::string shown(Number value) { return std::to_string(value); }
inline std::string shown(bool value) { return value ? "true" : "false"; }
inline std::string shown(const std::string& text) {
    std::string quoted = "\"";
    for (char letter : text) {
        if (letter == '"' || letter == '\\') quoted += '\\';
        quoted += letter;
    }
    return quoted + '"';
}
inline std::string shown(char letter) { return shown(std::string(1, letter)); }
template <typename Part> std::string shown(const std::vector<Part>& parts) {
    std::string joined;
    for (const Part& part : parts) joined += (joined.empty() ? "" : ",") + shown(part);
    return '[' + joined + ']';
}

// A function that returns nothing answers by changing its first argument.
template <typename Call, typename First>
std::string answer(Call call, First& first, std::true_type) { return call(), shown(first); }
template <typename Call, typename First>
std::string answer(Call call, First&, std::false_type) { return shown(call()); }

template <typename... Parameters, typename Function, std::size_t... Index>
void call_with_input(Function function, std::index_sequence<Index...>) {
    std::FILE* output = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::tuple<std::decay_t<Parameters>...> arguments;
    number('l');
    (void)std::initializer_list<bool>{(read(std::get<Index>(arguments)), true)...};
    auto call = [&] { return function(std::get<Index>(arguments)...); };
    std::string text = answer(call, std::get<0>(arguments), std::is_void<decltype(call())>());
    std::fprintf(output, "%s\n", text.c_str());
}

template <typename Result, typename... Parameters> void run(Result (*function)(Parameters...)) {
    call_with_input<Parameters...>(function, std::index_sequence_for<Parameters...>());
}
template <typename Owner, typename Result, typename... Parameters>
void run(Owner*, Result (*function)(Parameters...)) { run(function); }
template <typename Owner, typename Result, typename... Parameters>
void run(Owner* owner, Result (Owner::*method)(Parameters...)) {
    auto function = [=](auto&... arguments) { return (owner->*method)(arguments...); };
    call_with_input<Parameters...>(function, std::index_sequence_for<Parameters...>());
}
template <typename Owner, typename Result, typename... Parameters>
void run(Owner* owner, Result (Owner::*method)(Parameters...) const) {
    auto function = [=](auto&... arguments) { return (owner->*method)(arguments...); };
    call_with_input<Parameters...>(function, std::index_sequence_for<Parameters...>());
}

}  // namespace gridtui_site
