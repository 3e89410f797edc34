// Reading from a stream.
#include "file.h"
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Makes input available, unless the stream ends or fails.
static bool fill(FILE *file) {
  if (file->next != file->limit) return true;
  if (file->at_end) return false;
  if (!file->readable) return errno = EBADF, file->failed = true, false;
  if (stdout->buffering == LINE) fflush(stdout);  // a prompt
  fflush(file);
  ssize_t size = read(file->fd, file->buffer, BUFSIZ);
  file->at_end = size == 0;
  file->failed |= size < 0;
  file->next = file->buffer;
  file->limit = file->buffer + MAX(size, 0);
  return size > 0;
}

int fgetc(FILE *file) { return fill(file) ? *file->next++ : EOF; }
ALIAS(getc, fgetc);

int getchar(void) { return fgetc(stdin); }

int ungetc(int c, FILE *file) {
  if (!file->next) file->next = file->limit = file->buffer;
  if (c == EOF || file->next == file->buffer - PUSHBACK) return EOF;
  file->at_end = false;
  return *--file->next = c;
}

size_t fread(void *to, size_t size, size_t count, FILE *file) {
  size_t done = 0, wanted = size * count;
  while (done < wanted && fill(file)) {
    size_t step = MIN(wanted - done, (size_t)(file->limit - file->next));
    memcpy((char *)to + done, file->next, step);
    file->next += step;
    done += step;
  }
  return size ? done / size : 0;
}

char *fgets(char *line, int size, FILE *file) {
  int length = 0;
  for (int c = 0; c != '\n' && length < size - 1 && (c = fgetc(file)) != EOF;) line[length++] = c;
  if (!length && size != 1) return NULL;
  line[length] = 0;
  return line;
}

ssize_t getdelim(char **line, size_t *capacity, int delimiter, FILE *file) {
  size_t length = 0;
  for (int c = EOF; c != delimiter && (c = fgetc(file)) != EOF;) {
    if (!*line || length + 2 > *capacity) {
      char *larger = realloc(*line, 2 * length + 128);
      if (!larger) return -1;
      *line = larger;
      *capacity = 2 * length + 128;
    }
    (*line)[length++] = c;
    (*line)[length] = 0;
  }
  return length ? length : -1;
}
ALIAS(__getdelim, getdelim);

ssize_t getline(char **line, size_t *capacity, FILE *file) {
  return getdelim(line, capacity, '\n', file);
}
