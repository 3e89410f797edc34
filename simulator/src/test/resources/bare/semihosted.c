// Uses picolibc's files, input, arguments and clock. The first argument is a file to create.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <sys/time.h>

int main(int argc, char **argv) {
  if (!strcmp(argv[1], "crash"))
    return *(volatile int *)8;
  if (!strcmp(argv[1], "name"))
    return !tmpnam(0);
  FILE *file = fopen(argv[1], "w+");
  if (!file) {
    printf("errno %d\n", errno);
    return 2;
  }
  char *text = calloc(1, 100);
  fprintf(file, "%d %s", argc, argv[2]);
  fseek(file, 2, SEEK_SET);
  fread(text, 1, 99, file);
  fclose(file);
  struct timeval now;
  gettimeofday(&now, 0);
  printf("%s %d\n", text, now.tv_sec > 1700000000);
  return 7;
}
