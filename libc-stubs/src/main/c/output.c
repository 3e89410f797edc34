// The standard streams, and writing to a stream.
#include "file.h"
#include <string.h>
#include <unistd.h>

static char buffers[3][PUSHBACK + BUFSIZ];
static FILE in = {0, UNDECIDED, .readable = true, .buffer = buffers[0] + PUSHBACK};
static FILE out = {1, UNDECIDED, .writable = true, .buffer = buffers[1] + PUSHBACK, .older = &in};
static FILE err = {2, NONE, .writable = true, .buffer = buffers[2] + PUSHBACK, .older = &out};
FILE *stdin = &in, *stdout = &out, *stderr = &err, *__newest_file = &err;

static int drain(FILE *file) {
  size_t size = file->pending;
  file->pending = 0;
  for (ssize_t done = 0, step; (size_t)done < size; done += step)
    if ((step = write(file->fd, file->buffer + done, size - done)) < 0)
      return file->failed = true, EOF;
  return 0;
}

int fflush(FILE *file) {
  if (!file) {
    int result = 0;
    for (file = __newest_file; file; file = file->older) result |= drain(file);
    return result;
  }
  // Input that was read ahead goes back, where the file can seek.
  if (file->next != file->limit && lseek(file->fd, file->next - file->limit, SEEK_CUR) >= 0)
    file->next = file->limit;
  return drain(file);
}

size_t __put_bytes(FILE *file, const char *bytes, size_t size) {
  if (!file->writable) return errno = EBADF, file->failed = true, 0;
  if (file->next != file->limit) fflush(file);
  __flush_at_exit = fflush;
  for (size_t done = 0, step; done < size; done += step) {
    if (file->pending == BUFSIZ && drain(file)) return done;
    step = MIN(size - done, BUFSIZ - file->pending);
    memcpy(file->buffer + file->pending, bytes + done, step);
    file->pending += step;
  }
  return size;
}

int __finish_output(FILE *file) {
  if (file->buffering == UNDECIDED) file->buffering = isatty(file->fd) ? LINE : FULL;
  if (file->buffering == FULL) return 0;
  return file->buffering == NONE || memchr(file->buffer, '\n', file->pending) ? drain(file) : 0;
}

size_t fwrite(const void *data, size_t size, size_t count, FILE *file) {
  size_t done = __put_bytes(file, data, size * count);
  if (__finish_output(file) || !size) return 0;
  return done == size * count ? count : done / size;
}

int fputc(int c, FILE *file) {
  char byte = c;
  if (file->buffering == FULL && file->pending && file->pending < BUFSIZ)
    return file->buffer[file->pending++] = byte;
  return fwrite(&byte, 1, 1, file) ? byte : EOF;
}
ALIAS(putc, fputc);

int putchar(int c) { return fputc(c, stdout); }

int fputs(const char *text, FILE *file) {
  size_t length = strlen(text);
  return fwrite(text, 1, length, file) == length ? 1 : EOF;
}

int puts(const char *text) {
  size_t length = strlen(text);
  return __put_bytes(stdout, text, length) == length && putchar('\n') != EOF ? length + 1 : EOF;
}
