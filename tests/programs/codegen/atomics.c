// Every atomic operation at every width, in the middle of neighbours that must not change.
#include "expect.h"

#define STEP(fetch, operand, result)                                    \
  do {                                                                  \
    __typeof__(v) old = v, x = (operand);                               \
    EXPECT(fetch(p, x, __ATOMIC_ACQ_REL) == old);                       \
    v = (result);                                                       \
    EXPECT(__atomic_load_n(p, __ATOMIC_SEQ_CST) == v);                  \
  } while (0)

#define CHECKER(T, U)                                                                      \
  NOINLINE static void check_##T(T *p) {                                                   \
    T v = any();                                                                           \
    __atomic_store_n(p, v, __ATOMIC_SEQ_CST);                                              \
    STEP(__atomic_fetch_add, any(), (U)old + x);                                           \
    STEP(__atomic_fetch_sub, any(), (U)old - x);                                           \
    STEP(__atomic_fetch_xor, any(), old ^ x);                                              \
    STEP(__atomic_fetch_min, any(), old < x ? old : x);                                    \
    STEP(__atomic_fetch_or, any(), old | x);                                               \
    STEP(__atomic_fetch_nand, any(), ~(old & x));                                          \
    STEP(__atomic_fetch_max, any(), old > x ? old : x);                                    \
    STEP(__atomic_fetch_and, any(), old & x);                                              \
    STEP(__atomic_exchange_n, any(), x);                                                   \
    T expected = v ^ 1;                                                                    \
    EXPECT(!__atomic_compare_exchange_n(p, &expected, 0, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)); \
    EXPECT(expected == v);                                                                 \
    EXPECT(__atomic_compare_exchange_n(p, &expected, 0, 0, __ATOMIC_RELEASE, __ATOMIC_RELAXED)); \
    __atomic_thread_fence(__ATOMIC_ACQ_REL);                                               \
  }

#pragma clang diagnostic ignored "-Watomic-alignment"
CHECKER(int8_t, unsigned)
CHECKER(uint8_t, unsigned)
CHECKER(int16_t, unsigned)
CHECKER(uint16_t, unsigned)
CHECKER(int32_t, unsigned)
CHECKER(uint32_t, unsigned)
CHECKER(int64_t, uint64_t)

#define RUN(T)                                                         \
  for (int i = 0; i < 40; i++) {                                       \
    T cells[6] = {-1, -1, -1, -1, -1, -1};                             \
    check_##T(OPAQUE(&cells[1 + i % 4]));                              \
    for (int j = 0; j < 6; j++) EXPECT(cells[j] == (j == 1 + i % 4 ? 0 : (T)-1)); \
  }

int main(void) {
  RUN(int8_t) RUN(uint8_t) RUN(int16_t) RUN(uint16_t) RUN(int32_t) RUN(uint32_t) RUN(int64_t)
}
