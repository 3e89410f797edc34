// A stream. Its buffer holds either input that is not yet taken or output that is not yet written.
#include "internal.h"
#include <stdio.h>

struct __file {
  int fd;
  enum { UNDECIDED = -1, FULL = _IOFBF, LINE = _IOLBF, NONE = _IONBF } buffering;
  bool readable, writable, appending, at_end, failed, allocated;
  char *buffer;         // BUFSIZ bytes, with PUSHBACK more before them
  char *next, *limit;   // input
  size_t pending;       // output
  struct __file *older;
};

enum { PUSHBACK = 8 };

extern FILE *__newest_file;
extern int (*__flush_at_exit)(FILE *);

// Writes to a stream without applying its buffering mode; __finish_output then does.
size_t __put_bytes(FILE *, const char *, size_t);
int __finish_output(FILE *);

// The body of a function whose last named parameter is `format`.
#define FORWARD(function, ...)                   \
  va_list arguments;                             \
  va_start(arguments, format);                   \
  int result = function(__VA_ARGS__, arguments); \
  va_end(arguments);                             \
  return result
