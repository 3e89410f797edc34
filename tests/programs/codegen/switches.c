// Tables, bit tests, ranges and trees, against a search through the same cases.
#include "expect.h"

static volatile int chosen;

#define CASE(value, result) case value: chosen = result; break;
#define TEST(value, result) if (x == OPAQUE((__typeof__(x))(value))) return result;
#define VALUE(value, result) value,
#define SWITCH(T, CASES)                                                       \
  NOINLINE static void choose_##CASES(T x) {                                   \
    switch (x) { CASES(CASE) default: chosen = 0; }                            \
  }                                                                            \
  NOINLINE static int search_##CASES(T x) { CASES(TEST) return 0; }            \
  static void check_##CASES(void) {                                            \
    static const T values[] = {CASES(VALUE)};                                  \
    for (unsigned i = 0; i < sizeof values / sizeof *values; i++)              \
      for (int near = -70; near <= 70; near++) {                               \
        T x = (uint64_t)values[i] + near + (near == 70 ? 1ull << 32 : 0) - (near == 70) * 70; \
        choose_##CASES(x);                                                     \
        EXPECT(chosen == search_##CASES(x));                                   \
      }                                                                        \
  }

#define DENSE(F) F(3, 1) F(4, 2) F(5, 3) F(7, 4) F(8, 5) F(9, 6) F(12, 7)
#define NEGATIVE(F) F(-3, 1) F(-2, 2) F(-1, 3) F(0, 4) F(1, 5) F(2, 6)
#define BYTES(F) F(1, 1) F(120, 2) F(126, 3) F(127, 4) F(128, 5) F(130, 6) F(250, 7) F(255, 8)
#define BITS(F) F(9, 1) F(10, 1) F(13, 1) F(22, 1) F(30, 1) F(32, 1) F(11, 2) F(28, 2) F(39, 2)
#define ENDS(F) F(INT64_MIN, 1) F(INT64_MIN + 1, 2) F(-1, 3) F(INT64_MAX - 1, 4) F(INT64_MAX, 4)
#define WORDS(F) F(0x7ffffffd, 1) F(0x7ffffffe, 2) F(0x7fffffff, 3) F(0x80000000, 4) F(0x80000001, 5)
#define MIXED(F) DENSE(F) F(100, 8) F(101, 8) F(102, 8) F(1000, 9) F(1001, 10) F(1002, 11) \
  F(1004, 12) F(1006, 13) F(70000, 14) F(-5000, 15)

SWITCH(int, DENSE)
SWITCH(short, NEGATIVE)
SWITCH(unsigned char, BYTES)
SWITCH(long, BITS)
SWITCH(int64_t, ENDS)
SWITCH(unsigned, WORDS)
SWITCH(int, MIXED)

NOINLINE static int interpret(const unsigned char *code) {
  static void *const handlers[] = {&&stop, &&increment, &&twice};
  int value = 0;
  goto *handlers[*code++];
increment:
  value++;
  goto *handlers[*code++];
twice:
  value *= 2;
  goto *handlers[*code++];
stop:
  return value;
}

int main(void) {
  check_DENSE(), check_NEGATIVE(), check_BYTES(), check_BITS();
  check_ENDS(), check_WORDS(), check_MIXED();
  EXPECT(interpret(OPAQUE((const unsigned char *)"\1\2\1\2\2")) == 12);
}
