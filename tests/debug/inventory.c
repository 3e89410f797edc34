// DebugInformationTest stops at the lines that have a mark, and prints what is in scope.
int printf(const char *, ...);

enum colour { RED, GREEN = 5, BLUE = -2 };
typedef struct item {
    const char *name;
    unsigned count : 12;
    signed delta : 4;
    enum colour colour;
    union { float weight; unsigned bits; };
    struct item *next;
} item;

item nut = {"nut", 300, -3, BLUE, {1.5f}, 0};
item bolt = {"bolt", 7, 2, GREEN, {0.25f}, &nut};
short grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
_Thread_local int visits = 9;
volatile long long sink;

__attribute__((noinline)) void note(long long value) {
    static int calls;
    sink = value + calls++; // mark: note
}

static inline __attribute__((always_inline)) int scaled(int base, int factor) {
    int product = base * factor;
    note(product);
    return product + base + factor;
}

__attribute__((noinline)) long long total(const item *first, long long start, double rate) {
    long long sum = start;
    for (const item *at = first; at; at = at->next) {
        sum += scaled(at->count, at->delta);
    }
    return sum * rate;
}

int main(void) {
    int length = bolt.count - 4;
    int squares[length];
    for (int i = 0; i < length; i++) {
        squares[i] = i * i;
    }
    printf("%lld\n", total(&bolt, 5000000000 + sink, 0.5 + sink) + squares[2] + visits); // mark: main
    return grid[1][2] - 6;
}
