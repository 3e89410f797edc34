// Ends the program, naming the line, unless a condition holds.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define EXPECT(ok) ((ok) ? (void)0 : (printf("line %d: %s\n", __LINE__, #ok), exit(1)))
#define NOINLINE __attribute__((noinline))

// A value that the optimiser cannot see through.
#define OPAQUE(value) ({ volatile __typeof__(value) hidden = (value); hidden; })

static uint64_t state = 1;

// Random bits, with every length equally likely, of either sign.
static inline int64_t any(void) {
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (int64_t)(state ^ state << 29) >> (state >> 58);
}
