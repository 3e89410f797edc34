// Data in every kind of section, aliases, and the order of constructors and destructors.
#include "expect.h"
#include <string.h>

static int trail;
__attribute__((constructor(300))) static void second(void) { trail = 10 * OPAQUE(trail) + 2; }
__attribute__((constructor(1000))) static void third(void) { trail = 10 * OPAQUE(trail) + 3; }
__attribute__((constructor)) static void last(void) { trail = 10 * OPAQUE(trail) + 4; }
__attribute__((constructor(101))) static void first(void) { trail = 10 * OPAQUE(trail) + 1; }
__attribute__((destructor)) static void finish(void) { _Exit(trail == 99 ? 0 : 1); }

struct mixed {
  char letter;
  _Alignas(64) long long wide;
  short gap[40];
  const char *text;
  float single;
  struct __attribute__((packed)) { char pad; int *unaligned; } inner;
};

int numbers[4] = {1, -2, 3, -4};
struct mixed mixed = {'a', -5, {[39] = 7}, &"shared tail"[7], 1.5f, {1, &numbers[3]}};
extern int others[4] __attribute__((alias("numbers")));
extern int missing __attribute__((weak));
__attribute__((common)) int common[100];
__attribute__((section("gathered"))) int fixed = 11;
__attribute__((section("gathered"))) int variable = 31;
extern int __start_gathered[], __stop_gathered[];
_Thread_local short small = 6;
_Thread_local _Alignas(32) char cleared[100];
typedef _Bool flags __attribute__((ext_vector_type(16)));
flags bits = {1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
_BitInt(37) odd[2] = {-3, 1L << 30};

NOINLINE static int original(int x) { return x + 1; }
int renamed(int) __attribute__((alias("original")));

NOINLINE static int by_distance(int k) {
  static const int distances[] = {&&one - &&zero, &&two - &&zero};
  goto *(&&zero + (k < 2 ? distances[k] : 0));
zero: return 10;
one: return 20;
two: return 30;
}

int main(void) {
  EXPECT(trail == 1234);
  struct mixed *m = OPAQUE(&mixed);
  EXPECT((uintptr_t)m % 64 == 0 && m->letter == 'a' && m->wide == -5 && m->single == 1.5f);
  EXPECT(m->gap[0] == 0 && m->gap[39] == 7 && strcmp(m->text, "tail") == 0);
  EXPECT(*m->inner.unaligned == -4 && OPAQUE(&others[1]) == &numbers[1] && OPAQUE(&missing) == 0);
  EXPECT(OPAQUE(&common[0])[99] == 0 && OPAQUE(&renamed)(1) == 2);
  *OPAQUE(&variable) += 1;
  EXPECT(__stop_gathered - __start_gathered == 2 && __start_gathered[0] + __start_gathered[1] == 43);
  EXPECT(*OPAQUE(&small) == 6 && OPAQUE(&cleared[0])[99] == 0 && OPAQUE((uintptr_t)cleared) % 32 == 0);
  EXPECT(*(unsigned short *)OPAQUE(&bits) == 0x8005);
  EXPECT(OPAQUE(&odd[0])[0] == -3 && OPAQUE(&odd[0])[1] == 1L << 30);
  EXPECT(by_distance(OPAQUE(0)) == 20 && by_distance(OPAQUE(1)) == 30 && by_distance(OPAQUE(2)) == 10);
  trail = 99;
  return 1;  // the destructor decides
}
