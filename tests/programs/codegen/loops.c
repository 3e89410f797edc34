// Loops whose counters become pointers, against the same loops on volatile counters.
#include "expect.h"

static int a[600], b[600];

#define BOTH(name, T, ...)                                                                   \
  NOINLINE static long name(int *p, int *q, T n, T k) { T i; long r = 0; __VA_ARGS__ return r; } \
  NOINLINE static long slow_##name(int *p, int *q, T n, T k) {                               \
    volatile T i; long r = 0; __VA_ARGS__ return r;                                          \
  }

BOTH(up, int, for (i = 0; i < n; i++) r += p[i] * q[i + 1];)
BOTH(down, int, for (i = n; i > 0; i--) r = r / 2 + p[i - 1] - q[2 * i];)
BOTH(strided, long, for (i = 0; i != n; i++) r += p[i * k] + q[(i + 1) * k];)
BOTH(stepped, long, for (i = k; i < n; i += k) r += p[i];)
BOTH(wrapping, unsigned, for (i = -n; i != 0; i++) r += p[i + n];)
BOTH(found, unsigned long, for (i = 0; i != n && p[i] != q[k]; i++) {} r = i;)
BOTH(counted, int, for (i = n; i != 0; i--) r += *p++ ^ *q++;)
BOTH(nested, int, for (i = 0; i < n; i++) for (int j = 0; j < k; j++) r += p[i * k + j] & q[j];)

// Four times this count is 12 in a register, yet the loop must not stop after three trips.
NOINLINE static int search(int *p, unsigned long n, int wanted) {
  for (int *start = p; n != 0; n--, p++)
    if (*p == wanted) return p - start;
  return -1;
}

int main(void) {
  for (int i = 0; i < 600; i++) a[i] = any() % 1000, b[i] = any() % 1000;
#define SAME(name) EXPECT(name(OPAQUE(&a[0]), OPAQUE(&b[0]), n, k) == slow_##name(a, b, n, k))
  for (int n = 0; n < 40; n++)
    for (int k = 1; k < 12; k += 2)
      SAME(up), SAME(down), SAME(strided), SAME(stepped), SAME(wrapping), SAME(found),
          SAME(counted), SAME(nested);
  a[9] = 5000;
  EXPECT(search(OPAQUE(&a[0]), OPAQUE(-1ul / 4 + 4), OPAQUE(5000)) == 9);
}
