// Blocks never overlap, keep their contents and alignment, and are reused once freed.
#include "check.h"

static struct { unsigned char *data; size_t size; } blocks[200];

static void verify(int i, size_t size) {
  for (size_t at = 0; at < size; at += 1 + at / 8) CHECK(blocks[i].data[at] == i);
}

int main(void) {
  for (int round = 0; round < 5000; round++) {
    int i = next() % COUNT(blocks), action = next() % 4;
    size_t size = 1 + (next() % 20000 >> next() % 12), alignment = action == 1 ? 16 << next() % 8 : 16;
    verify(i, blocks[i].size);
    if (action == 0) {
      blocks[i].data = realloc(blocks[i].data, size);
      verify(i, size < blocks[i].size ? size : blocks[i].size);
    } else {
      free(blocks[i].data);
      blocks[i].data = action == 1 ? aligned_alloc(alignment, size) : action == 2 ? malloc(size) : calloc(size, 1);
      CHECK(action != 3 || blocks[i].data[size - 1] == 0);
    }
    CHECK(blocks[i].data && (size_t)blocks[i].data % alignment == 0);
    memset(blocks[i].data, i, blocks[i].size = size);
  }
  // Together these are more than any address space holds.
  for (int round = 0; round < 3000; round++) {
    void *volatile large = malloc(2000000 + round);
    CHECK(large);
    free(large);
  }
  void *volatile too_large = malloc(SIZE_MAX - 8), *volatile overflow = calloc(SIZE_MAX / 2, 4);
  CHECK(!too_large && !overflow);
}
