// The length modifiers of printf and scanf.
#include <stddef.h>
#include <stdint.h>

// Reads a modifier, and returns the size of the integer that it names. L gives 16.
static inline size_t read_length(const char **format) {
  char first = *(*format)++;
  if ((first == 'h' || first == 'l') && **format == first)
    return ++*format, first == 'h' ? sizeof(char) : sizeof(long long);
  switch (first) {
  case 'h': return sizeof(short);
  case 'l': case 'z': case 't': return sizeof(long);
  case 'j': case 'q': return sizeof(long long);
  case 'L': return sizeof(long double);
  }
  return --*format, sizeof(int);
}

static inline int read_count(const char **format) {
  unsigned count = 0;
  while (**format >= '0' && **format <= '9') count = count * 10 + *(*format)++ - '0';
  return count & INT32_MAX;
}

static inline void store_integer(void *to, size_t size, uint64_t value) {
  if (size == 1) *(uint8_t *)to = value;
  else if (size == 2) *(uint16_t *)to = value;
  else if (size == 4) *(uint32_t *)to = value;
  else *(uint64_t *)to = value;
}
