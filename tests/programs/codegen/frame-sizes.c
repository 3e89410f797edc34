// Frames beyond the reach of an offset, with realignment, alloca, stack arguments and varargs.
#include "expect.h"
#include <stdarg.h>
#include <string.h>

NOINLINE static void fill(volatile char *bytes, long count, int seed) {
  for (long i = 0; i < count; i += 61) bytes[i] = (char)(seed + i);
}

NOINLINE static void check(volatile char *bytes, long count, int seed) {
  for (long i = 0; i < count; i += 61) EXPECT(bytes[i] == (char)(seed + i));
}

NOINLINE long twelve(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j,
                     long k, long l) {
  return a + b + c + d + e + f + g + h + 2 * i + 3 * j + 5 * k + 7 * l;
}

// Each size lies at the edge of one way of moving sp.
#define SIZED(size, align)                                                                     \
  NOINLINE long sized_##size##_##align(long a, long b, long c, long d, long e, long f, long g, \
                                       long h, long i, long n) {                               \
    _Alignas(align) char bytes[size];                                                          \
    volatile long near = i;                                                                    \
    if (n < 0) return i;                                                                       \
    EXPECT(OPAQUE((uintptr_t)bytes) % align == 0);                                             \
    fill(bytes, size, 1);                                                                      \
    ((volatile char *)bytes)[size - 2] = 77;                                                   \
    long sum = twelve(a, b, c, d, e, f, g, h, i, n, near, 1);                                  \
    EXPECT(((volatile char *)bytes)[size - 2] == 77);                                          \
    check(bytes, size, 1);                                                                     \
    return sum;                                                                                \
  }                                                                                            \
  NOINLINE long dynamic_##size##_##align(long a, long b, long c, long d, long e, long f,       \
                                         long g, long h, long i, long n) {                     \
    _Alignas(align) char bytes[size];                                                          \
    long sum = 0;                                                                              \
    fill(bytes, size, 2);                                                                      \
    char *kept = __builtin_alloca_with_align(n, 8 * align);                                    \
    EXPECT(OPAQUE((uintptr_t)bytes) % align == 0 && OPAQUE((uintptr_t)kept) % align == 0);     \
    fill(kept, n, 3);                                                                          \
    for (int round = 0; round < 3; round++) {                                                  \
      char varying[n + 5000 * round];                                                          \
      fill(varying, sizeof varying, round);                                                    \
      sum = twelve(a, b, c, d, e, f, g, h, i, n, i, 1);                                        \
      check(varying, sizeof varying, round);                                                   \
    }                                                                                          \
    check(kept, n, 3);                                                                         \
    check(bytes, size, 2);                                                                     \
    return sum;                                                                                \
  }

#define ALL(X) X(24, 8) X(24, 64) X(1984, 8) X(2040, 8) X(4000, 8) X(4100, 4096) X(70000, 8) X(70000, 32)
ALL(SIZED)

NOINLINE static long variadic(int count, ...) {
  char bytes[9000];
  fill(bytes, sizeof bytes, 4);
  va_list list;
  va_start(list, count);
  long sum = 0;
  while (count-- > 0) sum = 3 * sum + va_arg(list, long);
  va_end(list);
  check(bytes, sizeof bytes, 4);
  return sum;
}

// Stores at long offsets while more values live than there are registers, so none is free.
#define EIGHT(X, p) X(p##0) X(p##1) X(p##2) X(p##3) X(p##4) X(p##5) X(p##6) X(p##7)
#define EACH(X) EIGHT(X, 1) EIGHT(X, 2) EIGHT(X, 3) EIGHT(X, 4)
#define LOAD(n) long v##n = source[n];
#define STORE(n) far[2000 + n] = v##n;
#define ADD(n) sum = 3 * sum + v##n + far[2000 + n];
static volatile long source[48];

NOINLINE static unsigned long crowded(void) {
  volatile long far[2100];
  unsigned long sum = 0;
  EACH(LOAD) EACH(STORE) EACH(ADD)
  return sum;
}

int main(void) {
#define TRY(size, align)                                                                \
  EXPECT(sized_##size##_##align(1, 2, 3, 4, 5, 6, 7, 8, 9, OPAQUE(-1)) == 9);           \
  EXPECT(sized_##size##_##align(1, 2, 3, 4, 5, 6, 7, 8, 9, OPAQUE(100)) == 406);        \
  EXPECT(dynamic_##size##_##align(1, 2, 3, 4, 5, 6, 7, 8, 9, OPAQUE(100)) == 406);
  ALL(TRY)
  EXPECT(variadic(9, 1L, 0L, 0L, 0L, 0L, 0L, 0L, 1L, 2L) == 6561 + 3 + 2);
  unsigned long wanted = 0;
#define PREPARE(n) source[n] = 7 * n, wanted = 3 * wanted + 14 * n;
  EACH(PREPARE)
  EXPECT(crowded() == wanted);
}
