// Temporary files, in the private /tmp that every program has.
#include "check.h"

int main(void) {
  FILE *file = tmpfile();
  int number = 0;
  CHECK(file && fprintf(file, "%d", 1234) == 4);
  rewind(file);
  CHECK(fscanf(file, "%d", &number) == 1 && number == 1234 && fclose(file) == 0);

  char first[] = "/tmp/oneXXXXXX", second[] = "/tmp/oneXXXXXX", bad[] = "/tmp/oneXXX";
  CHECK(mkstemp(first) >= 0 && mkstemp(second) >= 0 && strcmp(first, second) != 0);
  CHECK(mkstemp(bad) == -1 && remove(first) == 0 && remove(second) == 0);
  char *name = tmpnam(NULL);
  CHECK(name && !fopen(name, "r"));
  return 0;
}
