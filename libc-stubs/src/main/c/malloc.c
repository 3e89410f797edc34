// The heap: chunks with boundary tags, merged when freed, and kept in one list for each size class.
//
// No two free chunks are neighbours. Each stretch of heap ends in a used chunk of size 0.
#include "internal.h"
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct chunk {
  _Alignas(16) size_t previous_size;  // 0 for the first of a stretch
  size_t size;                        // with the header; bit 0 is set while in use
  _Alignas(16) struct chunk *next;    // the program's data starts here
  struct chunk **link;                // the pointer that leads to this free chunk
};

enum {
  USED = 1,
  HEADER = offsetof(struct chunk, next),
  SMALLEST = sizeof(struct chunk),
  GROWTH = 1 << 16,
  CLASSES = 4 * 8 * sizeof(size_t),
};

static struct chunk *free_lists[CLASSES];
static uint32_t maybe_filled[CLASSES / 32];  // a bit for each list
static struct chunk *heap_end;

// Four classes for each power of two.
static unsigned class_of(size_t size) {
  unsigned shift = 0;
  for (; size >= 8 * HEADER; size /= 2) shift++;
  return 4 * shift + size / HEADER;
}

static size_t size_of(struct chunk *chunk) { return chunk->size & ~(size_t)USED; }
static struct chunk *at(void *base, ptrdiff_t offset) { return (void *)((char *)base + offset); }

static void resize(struct chunk *chunk, size_t size, size_t used) {
  chunk->size = size | used;
  at(chunk, size)->previous_size = size;
}

static void unlist(struct chunk *chunk) {
  if ((*chunk->link = chunk->next)) chunk->next->link = chunk->link;
}

static void absorb_next(struct chunk *chunk) {
  struct chunk *next = at(chunk, size_of(chunk));
  if (next->size & USED) return;
  unlist(next);
  resize(chunk, size_of(chunk) + next->size, USED);
}

static void release(struct chunk *chunk) {
  absorb_next(chunk);
  size_t size = size_of(chunk);
  struct chunk *previous = at(chunk, -chunk->previous_size);
  chunk->size = size;
  if (previous != chunk && !(previous->size & USED)) {
    unlist(previous);
    size += previous->size;
    chunk = previous;
  }
  resize(chunk, size, 0);
  unsigned class = class_of(size);
  maybe_filled[class / 32] |= 1u << class % 32;
  chunk->link = &free_lists[class];
  if ((chunk->next = *chunk->link)) chunk->next->link = &chunk->next;
  *chunk->link = chunk;
}

// Cuts a used chunk in two, and returns the second part.
static struct chunk *split(struct chunk *chunk, size_t size) {
  resize(at(chunk, size), size_of(chunk) - size, USED);
  resize(chunk, size, USED);
  return at(chunk, size);
}

static void *trim(struct chunk *chunk, size_t size) {
  if (size_of(chunk) - size >= SMALLEST) release(split(chunk, size));
  return at(chunk, HEADER);
}

static bool grow(size_t size) {
  size += GROWTH + size / 4;  // enough to land in a higher class
  char *start = sbrk(0);
  size_t padding = -(size_t)start % HEADER;
  size &= -HEADER;
  if (sbrk(padding + size) == (void *)-1) return false;
  struct chunk *chunk = heap_end;
  if (!chunk || (char *)at(chunk, HEADER) != start) {
    chunk = at(start, padding);
    chunk->previous_size = 0;
    size -= HEADER;
  }
  resize(chunk, size, USED);
  heap_end = at(chunk, size);
  heap_end->size = USED;
  release(chunk);
  return true;
}

// Looks only at the head of each list; any chunk of a higher class is large enough.
static struct chunk *take(size_t size) {
  for (unsigned class = class_of(size); class < CLASSES; class++) {
    uint32_t ahead = maybe_filled[class / 32] >> class % 32;
    if (!ahead) {
      class |= 31;
      continue;
    }
    class += __builtin_ctz(ahead);
    struct chunk *chunk = free_lists[class];
    if (!chunk) maybe_filled[class / 32] &= ~(1u << class % 32);
    if (!chunk || chunk->size < size) continue;
    unlist(chunk);
    chunk->size |= USED;
    return chunk;
  }
  return NULL;
}

static void *out_of_memory(void) {
  errno = ENOMEM;
  return NULL;
}

static bool too_large(size_t size) { return size > SIZE_MAX / 3; }
static size_t chunk_size(size_t size) { return MAX(SMALLEST, (size + 2 * HEADER - 1) & -HEADER); }

void *malloc(size_t size) {
  if (too_large(size)) return out_of_memory();
  size = chunk_size(size);
  struct chunk *chunk = take(size);
  if (!chunk && grow(size)) chunk = take(size);
  return chunk ? trim(chunk, size) : out_of_memory();
}

void free(void *data) {
  if (!data) return;
  if (!(at(data, -HEADER)->size & USED)) abort();  // freed twice
  release(at(data, -HEADER));
}

void *calloc(size_t count, size_t size) {
  if (__builtin_mul_overflow(count, size, &size)) return out_of_memory();
  void *data = malloc(size);
  return data ? memset(data, 0, size) : NULL;
}

void *realloc(void *data, size_t size) {
  if (!data) return malloc(size);
  if (too_large(size)) return out_of_memory();
  struct chunk *chunk = at(data, -HEADER);
  size_t old_size = size_of(chunk) - HEADER;
  absorb_next(chunk);
  if (size_of(chunk) >= chunk_size(size)) return trim(chunk, chunk_size(size));
  void *moved = malloc(size);
  if (!moved) return NULL;
  memcpy(moved, data, old_size);
  release(chunk);
  return moved;
}

void *aligned_alloc(size_t alignment, size_t size) {
  if (alignment <= HEADER) return malloc(size);
  if (too_large(size) || too_large(alignment)) return out_of_memory();
  char *data = malloc(size + alignment + 2 * SMALLEST);
  if (!data) return NULL;
  size_t lead = SMALLEST + (-(size_t)(data + SMALLEST) & (alignment - 1));
  struct chunk *chunk = split(at(data, -HEADER), lead);
  release(at(data, -HEADER));
  return trim(chunk, chunk_size(size));
}

int posix_memalign(void **result, size_t alignment, size_t size) {
  if (alignment < sizeof(void *) || alignment & (alignment - 1)) return EINVAL;
  void *data = aligned_alloc(alignment, size);
  if (!data) return ENOMEM;
  *result = data;
  return 0;
}
