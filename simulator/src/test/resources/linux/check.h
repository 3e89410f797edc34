// A failed check prints its line and exits with 1.
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define CHECK(condition)                                                       \
  do {                                                                         \
    if (!(condition)) {                                                        \
      printf("line %d: %s (errno %d)\n", __LINE__, #condition, errno);         \
      exit(1);                                                                 \
    }                                                                          \
  } while (0)

#define FAILS(call, error) CHECK((long)(call) == -1 && errno == (error))
