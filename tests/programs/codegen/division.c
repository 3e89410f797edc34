// Division by constants, against the same division by a variable.
#include "expect.h"

#define DIVISORS(F, T)                                                                       \
  F(T, 2) F(T, 3) F(T, 5) F(T, 6) F(T, 7) F(T, 10) F(T, 14) F(T, 64) F(T, 100) F(T, 127)     \
  F(T, 641) F(T, 4096) F(T, 10001) F(T, 1000000007) F(T, 0x7fffffff) F(T, 0x80000001)        \
  F(T, -2) F(T, -3) F(T, -7) F(T, -4096) F(T, 0x100000001) F(T, 10000000000000000000u)       \
  F(T, 0x7fffffffffffffff)

#define COMPARE(T, D)                                             \
  if ((T)(D) != 0 && (T)(D) != (T)-1) {                           \
    T d = OPAQUE((T)(D)), near = x / d * d - (x > 0);             \
    EXPECT(x / (T)(D) == x / d && x % (T)(D) == x % d);           \
    EXPECT(near / (T)(D) == near / d);                            \
  }

#define CHECKER(T) NOINLINE static void divide_##T(T x) { DIVISORS(COMPARE, T) }
#pragma clang diagnostic ignored "-Wdivision-by-zero"
CHECKER(int16_t)
CHECKER(uint8_t)
CHECKER(int32_t)
CHECKER(uint32_t)
CHECKER(int64_t)
CHECKER(uint64_t)

struct twelve { int words[3]; };
NOINLINE static long distance(struct twelve *a, struct twelve *b) { return a - b; }

int main(void) {
  static const int64_t edges[] = {0, 1, -1, INT32_MAX, INT32_MIN, UINT32_MAX, INT64_MAX, INT64_MIN};
  for (int i = 0; i < 200; i++) {
    int64_t x = i < 8 ? edges[i] : any();
    divide_int16_t(x), divide_uint8_t(x), divide_int32_t(x);
    divide_uint32_t(x), divide_int64_t(x), divide_uint64_t(x);
  }
  static struct twelve array[100];
  EXPECT(distance(OPAQUE(&array[7]), OPAQUE(&array[93])) == -86);
}
