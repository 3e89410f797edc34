// What printf's parser shares with its floating-point conversions.
#include "file.h"

// Where the text goes: a stream, or else an array.
struct sink {
  FILE *file;
  char *array;
  size_t room, count;
  bool failed;
};

struct field {
  bool left, zeros, alternate;
  char positive_sign, conversion;
  int width, precision;  // a negative precision is none
};

void __print_bytes(struct sink *, const char *, size_t);
void __print_repeated(struct sink *, char, int count);

// Prints what stands before a body of this length. Returns how many spaces must follow it.
int __print_lead(struct sink *, const struct field *, const char *prefix, size_t length);

void __print_double(struct sink *, struct field *, double);
void __print_long_double(struct sink *, struct field *, long double);
