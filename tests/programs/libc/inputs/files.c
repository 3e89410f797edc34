// Streams on real files, in the folder that the one argument names.
#include "../check.h"
#include <errno.h>

int main(int argc, char **argv) {
  char path[512], moved[512], text[32], *line = NULL;
  size_t capacity = 0;
  sprintf(path, "%s/first", argv[1]);
  sprintf(moved, "%s/second", argv[1]);
  CHECK(!fopen(path, "r") && errno == ENOENT);

  FILE *file = fopen(path, "w+");
  for (int i = 0; i < 3000; i++) fprintf(file, "%04d\n", i);
  CHECK(ftell(file) == 15000 && fseek(file, 5000, SEEK_SET) == 0);
  int number;
  CHECK(fscanf(file, "%d", &number) == 1 && number == 1000 && ftell(file) == 5004);
  CHECK(getc(file) == '\n' && ungetc('x', file) == 'x' && getline(&line, &capacity, file) == 6);
  CHECK(!strcmp(line, "x1001\n") && fseek(file, 0, SEEK_CUR) == 0 && fputs("edit", file) >= 0);
  CHECK(fseek(file, -4, SEEK_CUR) == 0 && !strcmp(fgets(text, sizeof text, file), "edit\n"));
  CHECK(fseek(file, -7, SEEK_END) == 0 && fread(text, 2, 8, file) == 3 && feof(file) && !ferror(file));
  CHECK(fclose(file) == 0 && rename(path, moved) == 0);

  file = fopen(moved, "a");
  CHECK(fputc('!', file) == '!' && ftell(file) == 15001 && fgetc(file) == EOF && ferror(file));
  CHECK(freopen(moved, "r", file) && fseek(file, -1, SEEK_END) == 0 && fgetc(file) == '!');
  CHECK(!fopen(moved, "wx") && errno == EEXIST && remove(moved) == 0 && remove(moved) == -1);
  puts("ok");
}
