// Opening, closing and positioning streams.
#include "file.h"
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int open_as(const char *path, const char *mode) {
  int flags = strchr(mode, '+') ? O_RDWR : *mode == 'r' ? O_RDONLY : O_WRONLY;
  if (*mode == 'w') flags |= O_CREAT | O_TRUNC;
  else if (*mode == 'a') flags |= O_CREAT | O_APPEND;
  else if (*mode != 'r') return errno = EINVAL, -1;
  return open(path, flags | (strchr(mode, 'x') ? O_EXCL : 0), 0666);
}

static FILE *attach(FILE *file, int fd, const char *mode) {
  bool both = strchr(mode, '+');
  file->fd = fd;
  file->buffering = UNDECIDED;
  file->readable = both || *mode == 'r';
  file->writable = both || *mode != 'r';
  file->appending = *mode == 'a';
  file->next = file->limit = NULL;
  if (!file->readable && file->appending) lseek(fd, 0, SEEK_END);
  clearerr(file);
  return file;
}

FILE *fdopen(int fd, const char *mode) {
  FILE *file = malloc(sizeof *file + PUSHBACK + BUFSIZ);
  if (!file) return NULL;
  *file = (FILE){.allocated = true, .buffer = (char *)(file + 1) + PUSHBACK, .older = __newest_file};
  return __newest_file = attach(file, fd, mode);
}

FILE *fopen(const char *path, const char *mode) {
  int fd = open_as(path, mode);
  if (fd < 0) return NULL;
  FILE *file = fdopen(fd, mode);
  if (!file) close(fd);
  return file;
}
ALIAS(fopen64, fopen);

FILE *freopen(const char *path, const char *mode, FILE *file) {
  fflush(file);
  if (!path) return attach(file, file->fd, mode);
  close(file->fd);
  file->fd = open_as(path, mode);
  return file->fd < 0 ? NULL : attach(file, file->fd, mode);
}

int fclose(FILE *file) {
  int result = fflush(file);
  result |= close(file->fd);
  file->readable = file->writable = false;
  if (file->allocated) {
    FILE **link = &__newest_file;
    while (*link != file) link = &(*link)->older;
    *link = file->older;
    free(file);
  }
  return result;
}

int fgetpos(FILE *file, fpos_t *position) {
  off_t offset = lseek(file->fd, 0, file->appending && file->pending ? SEEK_END : SEEK_CUR);
  *position = offset + file->pending - (file->limit - file->next);
  return offset < 0 ? -1 : 0;
}

static int seek(FILE *file, off_t offset, int whence) {
  if (fflush(file) || lseek(file->fd, offset, whence) < 0) return -1;
  file->next = file->limit;
  file->at_end = false;
  return 0;
}

int fsetpos(FILE *file, const fpos_t *position) { return seek(file, *position, SEEK_SET); }
int fseek(FILE *file, long offset, int whence) { return seek(file, offset, whence); }

long ftell(FILE *file) {
  fpos_t position;
  return fgetpos(file, &position) ? -1 : position;
}

void rewind(FILE *file) {
  seek(file, 0, SEEK_SET);
  clearerr(file);
}

// A stream keeps its own buffer, which the standard allows.
int setvbuf(FILE *file, char *buffer, int mode, size_t size) {
  if (mode < _IOFBF || mode > _IONBF) return -1;
  file->buffering = mode;
  return 0;
}

void setbuf(FILE *file, char *buffer) { setvbuf(file, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ); }
void clearerr(FILE *file) { file->at_end = file->failed = false; }
int feof(FILE *file) { return file->at_end; }
int ferror(FILE *file) { return file->failed; }
int fileno(FILE *file) { return file->fd; }
