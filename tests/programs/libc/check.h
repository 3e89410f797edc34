// What the C library's tests share. Each NAME.expected is what the program prints with glibc.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(ok) ((ok) ? (void)0 : (printf("line %d: %s\n", __LINE__, #ok), exit(1)))

static uint32_t state = 2463534242, hash;

static inline uint32_t next(void) {
  state ^= state << 13, state ^= state >> 17;
  return state ^= state << 5;
}

static inline void mix(const void *data, size_t size) {
  for (const unsigned char *byte = data; size--;) hash = (hash << 5) + (hash >> 27) + hash + *byte++;
}

#define MIX(value) ({ __auto_type mixed = (value); mix(&mixed, sizeof mixed); })

static inline void report(const char *name) {
  printf("%s %08x\n", name, (unsigned)hash);
  hash = 0;
}

// Random bytes that are often 0, all ones or near a float's bias, to reach the corners.
static inline void fill(void *data, size_t size) {
  static const unsigned char corners[] = {0, 0xff, 0, 0x80, 0x3f, 0x40, 0x7f, 0xf0, 0xbf, 1};
  unsigned char *byte = data;
  uint32_t mode = next() % 4, plain = corners[next() % 2];
  for (size_t i = 0; i < size; i++) {
    if (mode == 0 && i + 2 < size) byte[i] = plain;
    else byte[i] = mode == 3 || next() % 4 == 0 ? next() >> 8 : corners[next() % COUNT(corners)];
  }
}
