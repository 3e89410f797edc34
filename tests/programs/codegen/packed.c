// Small vectors and double words, against the same arithmetic on one lane or half at a time.
#include "expect.h"

#define CLAMP(x, least, most) ((x) < (least) ? (least) : (x) > (most) ? (most) : (x))

#define LANES(T, result, expected)                                   \
  do {                                                               \
    volatile vector r = result;                                      \
    for (int i = 0; i < sizeof r / sizeof(T); i++) {                 \
      int64_t x = OPAQUE((*a)[i]), y = OPAQUE((*b)[i]);              \
      EXPECT(r[i] == (T)(expected));                                 \
    }                                                                \
  } while (0)

#define CHECKER(T, bytes, least, most)                                          \
  NOINLINE static void check_##T(void *p, void *q) {                            \
    typedef T vector __attribute__((vector_size(bytes), may_alias));            \
    vector *a = p, *b = q;                                                      \
    if (least == 0) {                                                           \
      LANES(T, *a + *b, x + y);                                                 \
      LANES(T, *a - *b, x - y);                                                 \
    }                                                                           \
    LANES(T, __builtin_elementwise_add_sat(*a, *b), CLAMP(x + y, least, most)); \
    LANES(T, __builtin_elementwise_sub_sat(*a, *b), CLAMP(x - y, least, most)); \
    LANES(T, __builtin_elementwise_min(*a, *b), x < y ? x : y);                 \
    LANES(T, __builtin_elementwise_max(*a, *b), x > y ? x : y);                 \
  }

CHECKER(int8_t, 2, INT8_MIN, INT8_MAX)
CHECKER(uint8_t, 8, 0, UINT8_MAX)
CHECKER(int16_t, 4, INT16_MIN, INT16_MAX)
CHECKER(uint16_t, 16, 0, UINT16_MAX)
CHECKER(int32_t, 8, INT32_MIN, INT32_MAX)
CHECKER(uint32_t, 16, 0, UINT32_MAX)

NOINLINE static uint64_t sum(uint64_t a, uint64_t b, uint64_t c) { return a + b - c; }

int main(void) {
  for (int i = 0; i < 50; i++) {
    _Alignas(16) uint64_t a[] = {any() * any(), any()}, b[] = {any() * any(), any()};
    check_int8_t(a, b), check_uint8_t(a, b), check_int16_t(a, b);
    check_uint16_t(a, b), check_int32_t(a, b), check_uint32_t(a, b);
    uint32_t low = OPAQUE((uint32_t)a[0]) + (uint32_t)b[0];
    uint32_t high = OPAQUE((uint32_t)(a[0] >> 32)) + (uint32_t)(b[0] >> 32) + (low < (uint32_t)b[0]);
    EXPECT(sum(a[0], b[0], 0) == ((uint64_t)high << 32 | low) && sum(a[0], b[0], a[0]) == b[0]);
  }
}
