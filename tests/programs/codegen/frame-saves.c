// A caller's values outlast every path through callees that save registers only where they must.
#include "expect.h"
#include <setjmp.h>

static volatile unsigned long sink;
static volatile double weight = 0.5;

// Uses all the registers that it can. Being weak, it is opaque to its callers.
__attribute__((weak)) NOINLINE unsigned long churn(unsigned long x) {
#define SIX(X, p) X(p##0) X(p##1) X(p##2) X(p##3) X(p##4) X(p##5)
#define EACH(X) SIX(X, 1) SIX(X, 2) SIX(X, 3) SIX(X, 4) SIX(X, 5)
#define LOAD(n) unsigned long v##n = sink + n; double d##n = weight;
#define STORE(n) sink = v##n - v##n / 1; weight = d##n;
  EACH(LOAD) EACH(STORE)
  return x + 1;
}

NOINLINE unsigned long early(unsigned long x, unsigned long y) {
  if (x % 2 == 0) return y;
  unsigned long a = churn(x), b = churn(y);
  if (x % 3 == 0) return a + b;
  unsigned long c = churn(a), d = churn(b), e = churn(c);
  return a + b + c + d + e + x + y;
}

NOINLINE unsigned long rare(unsigned long x, unsigned long y) {
  for (int i = 0; i < 5; i++) {
    if (__builtin_expect((x + i) % 7 == 0, 0)) y += churn(x) + churn(y);
    y = 3 * y + i;
  }
  return y + x;
}

NOINLINE unsigned long joined(unsigned long x, unsigned long y) {
  unsigned long z = x ^ y;
  switch (x % 6) {
    case 0: z += churn(y);  // fall through
    case 1: z *= 3; break;
    case 2: return churn(z);
    case 3: z += churn(churn(x) + y) + y; break;
    case 4: return z;
  }
  return z + x;
}

// The same three without calls.
static unsigned long expected(unsigned long x, unsigned long y) {
  unsigned long first = x % 2 == 0 ? y : x % 3 == 0 ? x + y + 2 : 4 * x + 3 * y + 9;
  unsigned long second = y, z = x ^ y;
  for (int i = 0; i < 5; i++) second = 3 * (second + ((x + i) % 7 == 0 ? x + second + 2 : 0)) + i;
  unsigned long third[] = {3 * (z + y + 1) + x, 3 * z + x, z + 1, z + 2 * x + 2 * y + 2, z, z + x};
  return first + second + x + third[x % 6];
}

static jmp_buf point;

NOINLINE static void leap(unsigned long x) {
  churn(x);
  longjmp(point, 1);
}

// `kept` seems dead once `moving` starts, but is needed when setjmp returns again.
NOINLINE static unsigned long twice(unsigned long kept) {
  EACH(LOAD)
  if (setjmp(point)) {
    EACH(STORE)
    return kept + v10 + v55;
  }
  for (unsigned long moving = kept;; moving += churn(moving)) {
    EACH(LOAD)
    if (churn(moving) > 1000) leap(moving);
    EACH(STORE)
  }
}

int main(void) {
  for (unsigned long x = 0; x < 42; x++) {
    EACH(LOAD)
    EXPECT(early(x, 5) + rare(x, 5) + joined(x, 5) == expected(x, 5));
#define SAME(n) EXPECT(v##n == n && d##n == 0.5);
    EACH(SAME)
  }
  EXPECT(twice(OPAQUE(3)) == 68);
}
