// The memory functions, which compiled code calls too. They move words where alignment allows.
#include "internal.h"
#include <string.h>

typedef size_t __attribute__((may_alias)) word;

static bool aligned(const void *at) { return (size_t)at % sizeof(word) == 0; }
static bool aligned_alike(const void *a, const void *b) {
  return ((size_t)a ^ (size_t)b) % sizeof(word) == 0;
}

static inline void *copy_up(char *to, const char *from, size_t size) {
  char *at = to, *end = to + size;
  if (size >= sizeof(word) && aligned_alike(to, from)) {
    while (!aligned(at)) *at++ = *from++;
    for (char *last = end - sizeof(word); at <= last; at += sizeof(word), from += sizeof(word))
      *(word *)at = *(word *)from;
  }
  while (at != end) *at++ = *from++;
  return to;
}

void *memcpy(void *to, const void *from, size_t size) { return copy_up(to, from, size); }

void *mempcpy(void *to, const void *from, size_t size) {
  return (char *)memcpy(to, from, size) + size;
}

void *memmove(void *to, const void *from, size_t size) {
  if ((size_t)to - (size_t)from >= size) return copy_up(to, from, size);
  char *at = (char *)to + size;
  const char *source = (const char *)from + size;
  if (size >= sizeof(word) && aligned_alike(to, from)) {
    while (!aligned(at)) *--at = *--source;
    while (at >= (char *)to + sizeof(word))
      *(word *)(at -= sizeof(word)) = *(word *)(source -= sizeof(word));
  }
  while (at != to) *--at = *--source;
  return to;
}

void *memset(void *to, int byte, size_t size) {
  char *at = to, *end = at + size;
  if (size >= sizeof(word)) {
    word pattern = (unsigned char)byte * ((word)-1 / 255);
    while (!aligned(at)) *at++ = byte;
    for (char *last = end - sizeof(word); at <= last; at += sizeof(word)) *(word *)at = pattern;
  }
  while (at != end) *at++ = byte;
  return to;
}

void bzero(void *to, size_t size) { memset(to, 0, size); }

int memcmp(const void *left, const void *right, size_t size) {
  for (const unsigned char *a = left, *b = right; size--; a++, b++)
    if (*a != *b) return *a - *b;
  return 0;
}
ALIAS(bcmp, memcmp);

void *memchr(const void *in, int byte, size_t size) {
  for (const unsigned char *at = in; size--; at++)
    if (*at == (unsigned char)byte) return (void *)at;
  return NULL;
}

size_t strlen(const char *text) {
  const char *end = text;
  while (*end) end++;
  return end - text;
}

size_t strnlen(const char *text, size_t limit) {
  const char *end = memchr(text, 0, limit);
  return end ? end - text : limit;
}
