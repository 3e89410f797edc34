// Temporary files. Names count up, and O_EXCL settles any clash.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PLACEHOLDER "XXXXXX"
#define LETTERS 6

int mkstemp(char *pattern) {
  static unsigned next;
  size_t length = strlen(pattern);
  if (length < LETTERS || strcmp(pattern + length - LETTERS, PLACEHOLDER)) return errno = EINVAL, -1;
  for (;;) {
    unsigned serial = next++;
    for (int i = 1; i <= LETTERS; i++, serial >>= 4) pattern[length - i] = 'a' + (serial & 15);
    int fd = open(pattern, O_RDWR | O_CREAT | O_EXCL, 0600);
    if (fd >= 0 || errno != EEXIST) return fd;
  }
}

// Creates a file and removes its name, so that the descriptor is all that is left of it.
static int open_nameless(char *name) {
  int fd = mkstemp(strcpy(name, "/tmp/file" PLACEHOLDER));
  if (fd >= 0) unlink(name);
  return fd;
}

char *tmpnam(char *name) {
  static char kept[L_tmpnam];
  if (!name) name = kept;
  int fd = open_nameless(name);
  return fd < 0 ? NULL : (close(fd), name);
}

FILE *tmpfile(void) {
  char name[L_tmpnam];
  int fd = open_nameless(name);
  return fd < 0 ? NULL : fdopen(fd, "w+");
}
