// Misaligned words, narrowed loads, forwarded and joined stores, and locals that share a slot.
#include <string.h>

#include "expect.h"

#define READER(T)                                                                       \
  NOINLINE static T read_##T(const unsigned char *p) { T v; memcpy(&v, p + 3, sizeof v); return v; }
READER(uint32_t)
READER(uint64_t)

NOINLINE static uint32_t read_swapped(const unsigned char *p) {
  uint32_t v;
  memcpy(&v, p, sizeof v);
  return __builtin_bswap32(v);
}

NOINLINE static void write_swapped(unsigned char *p, uint64_t v) {
  v = __builtin_bswap64(v);
  memcpy(p, &v, sizeof v);
}

static uint64_t little(const volatile unsigned char *p, int bytes) {
  uint64_t v = 0;
  while (bytes--) v = v << 8 | p[bytes];
  return v;
}

NOINLINE static int fields(uint64_t *p) {
  return (uint8_t)(p[0] >> 8) + (int16_t)(p[1] >> 48) + (p[2] >> 24 & 5) + (int8_t)p[3];
}

struct record { _Alignas(8) short a; short b; char c, d; short e; };
NOINLINE static int overlapping(struct record *r, char *alias) {
  r->a = -2, r->c = 1;
  int seen = *alias;
  r->b = 3, r->d = -1, r->e = 0;
  return seen;
}

NOINLINE static void fill(int *p, int value) { for (int i = 0; i < 20; i++) p[i] = value; }
NOINLINE static int scopes(int n) {
  int outer[20], sum = 0;
  fill(outer, 1);
  for (int i = 0; i < n; i++) {
    { int first[20]; fill(first, 10); sum += first[i] + outer[i]; }
    { int second[30]; fill(second, 100); { int third[20]; fill(third, 1000); sum += second[i] + third[i]; } }
  }
  return sum + outer[19];
}

int main(void) {
  unsigned char bytes[32];
  for (int i = 0; i < 32; i++) bytes[i] = 0x81 + 7 * i;
  for (int i = 0; i < 16; i++) {
    EXPECT(read_uint32_t(bytes + i) == little(bytes + i + 3, 4));
    EXPECT(read_uint64_t(bytes + i) == little(bytes + i + 3, 8));
    EXPECT(read_swapped(bytes + i) == __builtin_bswap32(little(bytes + i, 4)));
  }
  write_swapped(OPAQUE(bytes + 1), OPAQUE(0x0102030405060788));
  EXPECT(little(bytes + 1, 8) == 0x8807060504030201);

  uint64_t words[] = {0x11ff22, 0x8000123412341234, 0xff000000, 0x180};
  EXPECT(fields(OPAQUE(&words[0])) == 255 - 32768 + 5 - 128);

  struct record r = {0};
  EXPECT(overlapping(OPAQUE(&r), OPAQUE(&r.c)) == 1);
  EXPECT(little((unsigned char *)&r, 8) == 0x0000ff010003fffe);
  EXPECT(scopes(OPAQUE(3)) == 3334);
}
