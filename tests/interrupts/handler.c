// A machine-mode handler, with a call and a large frame, changes no register of the code it traps.
#include <assert.h>

#define NOINLINE __attribute__((noinline))

static volatile long traps, sink;
static volatile float weight = 2;

#define SIX(X, p) X(p##0) X(p##1) X(p##2) X(p##3) X(p##4) X(p##5)
#define EACH(X) SIX(X, 1) SIX(X, 2) SIX(X, 3) SIX(X, 4) SIX(X, 5)
#define LOAD(n) long v##n = sink + n; float f##n = weight;
#define STORE(n) sink = v##n - n; weight = f##n;
#define SAME(n) assert(v##n == n && f##n == 2);

__attribute__((weak)) NOINLINE void churn(void) {
  sink = 1000, weight = 3;
  EACH(LOAD) EACH(STORE)
  sink = 0, weight = 2;
}

static inline __attribute__((always_inline)) void skip(void) {
  long pc;
  __asm__ volatile("csrr %0, mepc\n addi %0, %0, 4\n csrw mepc, %0" : "=r"(pc));
  traps++;
}

#define HANDLER __attribute__((interrupt("machine"), aligned(4))) static void
HANDLER leaf(void) { skip(); }
HANDLER calling(void) { churn(); skip(); }
HANDLER large(void) { volatile char bytes[5000]; bytes[4999] = 1; skip(); }

NOINLINE static void trap(void *handler) {
  void *old;
  __asm__ volatile("csrrw %0, mtvec, %1" : "=r"(old) : "r"(handler));
  EACH(LOAD)
  __asm__ volatile("ecall" ::: "memory");
  __asm__ volatile("csrw mtvec, %0" : : "r"(old));
  EACH(SAME)
}

int main(void) {
  trap(leaf);
  trap(calling);
  trap(large);
  assert(traps == 3);
}
