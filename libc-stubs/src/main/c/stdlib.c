// Sorting, searching, random numbers, the environment and small arithmetic.
#include "internal.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef int comparison(const void *, const void *);

static void swap(char *a, char *b, size_t size) {
  for (char kept; size--; *b++ = kept) kept = *a, *a++ = *b;
}

// A merge sort. It is stable, so equal elements come out as they do with glibc.
static void merge_sort(char *base, size_t count, size_t size, comparison *compare, char *spare) {
  if (count < 2) return;
  char *right = base + count / 2 * size, *end = base + count * size;
  merge_sort(base, count / 2, size, compare, spare);
  merge_sort(right, count - count / 2, size, compare, spare);
  char *left = spare, *left_end = mempcpy(spare, base, right - base);
  for (; left != left_end; base += size) {
    char **least = right == end || compare(left, right) <= 0 ? &left : &right;
    memcpy(base, *least, size);
    *least += size;
  }
}

void qsort(void *elements, size_t count, size_t size, comparison *compare) {
  char *base = elements, *spare = malloc(count / 2 * size);
  if (spare) {
    merge_sort(base, count, size, compare, spare);
    free(spare);
    return;
  }
  // Without memory, a Shell sort: qsort cannot fail.
  for (size_t gap = count / 2; gap; gap = gap == 2 ? 1 : gap * 5 / 11)
    for (size_t i = gap; i < count; i++)
      for (size_t j = i; j >= gap && compare(base + (j - gap) * size, base + j * size) > 0; j -= gap)
        swap(base + (j - gap) * size, base + j * size, size);
}

void *bsearch(const void *key, const void *base, size_t count, size_t size, comparison *compare) {
  for (size_t low = 0, high = count; low < high;) {
    size_t middle = low + (high - low) / 2;
    char *element = (char *)base + middle * size;
    int order = compare(key, element);
    if (order == 0) return element;
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return NULL;
}

// The additive generator x[n] = x[n-31] + x[n-3], seeded so that it gives glibc's sequence.
enum { LONG_LAG = 31, SHORT_LAG = 3 };
static uint32_t history[LONG_LAG];
static unsigned oldest;
static bool seeded;

void srand(unsigned seed) {
  int32_t value = seed ? seed : 1;
  for (int i = 0; i < LONG_LAG; i++) {
    history[i] = value;
    value = 16807LL * value % INT32_MAX;
    if (value < 0) value += INT32_MAX;
  }
  oldest = 0;
  seeded = true;
  for (int i = 0; i < 10 * LONG_LAG; i++) rand();
}

int rand(void) {
  if (!seeded) srand(1);
  uint32_t value = history[(oldest + SHORT_LAG) % LONG_LAG] += history[oldest];
  oldest = (oldest + 1) % LONG_LAG;
  return value >> 1;
}

char *getenv(const char *name) {
  size_t length = strlen(name);
  for (char **entry = environ; entry && *entry; entry++)
    if (!strncmp(*entry, name, length) && (*entry)[length] == '=') return *entry + length + 1;
  return NULL;
}

int ffs(int x) { return __builtin_ffs(x); }
int abs(int x) { return x < 0 ? -(unsigned)x : x; }
long labs(long x) { return x < 0 ? -(unsigned long)x : x; }
long long llabs(long long x) { return x < 0 ? -(unsigned long long)x : x; }
intmax_t imaxabs(intmax_t x) { return llabs(x); }
div_t div(int a, int b) { return (div_t){a / b, a % b}; }
ldiv_t ldiv(long a, long b) { return (ldiv_t){a / b, a % b}; }
lldiv_t lldiv(long long a, long long b) { return (lldiv_t){a / b, a % b}; }
