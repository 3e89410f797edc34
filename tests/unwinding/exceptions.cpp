// Exceptions pass through every shape of frame, run cleanups, and bring back saved registers.
#include <assert.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

struct Base { int code; };
struct Derived : Base {};
static int cleanups;
struct Guard { NOINLINE ~Guard() { cleanups++; } };
static volatile long sink;
static volatile double weight = 0.25;

#define SIX(X, p) X(p##0) X(p##1) X(p##2) X(p##3) X(p##4) X(p##5)
#define EACH(X) SIX(X, 1) SIX(X, 2) SIX(X, 3)
#define LOAD(n) long v##n = sink + n + x; double d##n = weight + x;
#define SAME(n) assert(v##n == n + x && d##n == 0.25 + x);

__attribute__((weak)) NOINLINE long raise(long x) {
  if (x % 4 == 1) throw int(x);
  if (x % 4 == 2) throw Derived{{int(x)}};
  if (x % 4 == 3) throw 1.5;
  return x;
}

NOINLINE long wrapped(long x) {
  if (x > 100) return 0;
  x += 4;
  EACH(LOAD)
  raise(x);
  EACH(SAME)
  return x;
}

NOINLINE long large(long x) {
  volatile char bytes[50000];
  bytes[49000] = 1;
  Guard guard;
  return wrapped(x) + bytes[49000];
}

NOINLINE long dynamic(long x) {
  alignas(128) volatile char aligned[8];
  volatile char *bytes = (char *)__builtin_alloca(x + 9);
  Guard guard;
  aligned[0] = bytes[8] = 1;
  try {
    return large(x) + aligned[0] + bytes[8];
  } catch (char) {
    abort();
  }
}

template <class T> NOINLINE long inComdat(T x) {
  try {
    return dynamic(x);
  } catch (int code) {
    if (code > 8) throw;
    return -code;
  }
}

NOINLINE long outer(long x) {
  EACH(LOAD)
  long result;
  try {
    result = inComdat(x);
  } catch (const Base &base) {
    result = 100 + base.code;
  } catch (int code) {
    result = 200 + code;
  } catch (...) {
    result = 300;
  }
  EACH(SAME)
  return result;
}

extern "C" long chosen(long x) { return x + 40; }
extern "C" void *choose() { return (void *)chosen; }
long indirect(long) __attribute__((ifunc("choose")));

long (*volatile pointer)(long) = indirect;

int main() {
  const long wanted[] = {7, -5, 106, 300, 11, 209, 110, 300};
  for (long x = 0; x < 8; x++) assert(outer(x + sink) == wanted[x] && cleanups == 2 * (x + 1));
  assert(indirect(2) == 42 && pointer(3) == 43);
}
