// Whatever a hook could change, or fail to compile with.
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\n'
#define X first
#define MAX 4
#define INF 1e9 + 7
#define OUT(x) x < 0 || x >= MAX
#define SHOW(x) cout << #x << '=' << x << endl
#define SWAP(a, b) t = a; a = b; b = t
#define REP(i, n) for (int i = 0; i < n; i++)

const int SIDE = 3, AREA = SIDE * SIDE;
constexpr int twice(int x) { if (x < 0) return 0; return 2 * x; }
struct Flags { unsigned seen : 1; unsigned depth : 7; static const int most = 5; };
struct Loud {
    int value;
    explicit operator bool() const { cout << "asked "; return value; }
};
int calls, sum, cells[2];
int next_call() { return ++calls; }
int add_ten() { sum += 10; return 1; }
int& first_cell() { return cells[0]; }
int* nowhere() { return 0; }
unsigned depth_of(Flags& flags) { return flags.depth; }
pair<int, int> both(int a) { return {a, a + 1}; }
unique_ptr<int> owned() { auto made = make_unique<int>(4); return made; }
void count_down(int n) { if (!n) return void(cout << "go" << endl); return count_down(n - 1); }
int noisy() {
    cout << "noise" << endl;
    return 77777;
}
template <class... Parts> int total(Parts... parts) { return (parts + ...); }
template <class T> int size_of(T it) { if constexpr (is_integral_v<T>) return 1; else return it.size(); }

signed main() {
    int n, t = 0, a = 1, b = 2;
    while (cin >> n) cout << n << ' ';
    if (cin) cout << "more";
    if (next_call() > 5 && next_call()) cout << "never";
    if (next_call() or next_call()) SHOW(calls);
    cout << sum + add_ten() << endl;
    int* pointer = nowhere();
    if (pointer && *pointer) cout << "never";
    if (Loud loud{1}; loud && !Loud{0}) cout << endl;
    if (int left = next_call()) cout << left << endl;
    Flags flags[2] = {{1, 9}};
    flags[0].depth++;
    if (flags[0].seen && flags[0].depth < Flags::most + 9) cout << depth_of(flags[0]) << endl;
    vector<vector<bool>> seen(2, vector<bool>(2));
    auto bit = seen[0][1];
    bit = true;
    if (seen[0][1] && !seen[1][1]) cout << "bit" << endl;
    int& alias = first_cell();
    alias = 6, (a < b ? a : b) = 7;
    cout << cells[0] << a << INF * 2 << endl;
    if (a == 0 && OUT(a)) cout << "loose" << endl;
    if (a == 0) SWAP(a, b);
    cout << a << b << endl;
    const int local = AREA + twice(1), length = sizeof cells / sizeof cells[0];
    array<int, local + length> fixed{};
    bitset<twice(SIDE)> bits;
    auto is_small = [](int x) { return x < local; };
    cout << is_small(3) << fixed.size() << bits[1] << both(a).X << *owned() << endl;
    int table[a + 1][a + 1];
    memset(table, 0, sizeof table);
    fill(table[1], table[1] + a, 2);
    REP(i, MAX) {
        if (i == 2) break;  // leaves REP
        switch (i) { case 0: t += table[1][0]; break; default: continue; }
    }
    for (auto [key, value] : map<string, double>{{"a b", 0.5}}) cout << key << value << endl;
    for (;;) while (true) if (t--) continue; else goto done;
done:
    tie(a, b) = make_pair(b, a);
    a > b ? count_down(2) : count_down(1);
    do a++; while (a < 3);
    printf("%lld %lld\n", total(a, b), size_of(string("abc")));
    puts("put"), putchar('!');
    cout << setw(6) << noisy() << flush;  // prints 77777
}
