// Copying, comparing and searching strings. Plain char is unsigned on RISC-V.
#include "internal.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

char *stpcpy(char *to, const char *from) {
  while ((*to = *from++)) to++;
  return to;
}

char *strcpy(char *to, const char *from) {
  stpcpy(to, from);
  return to;
}

char *strncpy(char *to, const char *from, size_t size) {
  size_t length = strnlen(from, size);
  memset(mempcpy(to, from, length), 0, size - length);
  return to;
}

char *strcat(char *to, const char *from) {
  stpcpy(to + strlen(to), from);
  return to;
}

char *strncat(char *to, const char *from, size_t limit) {
  *(char *)mempcpy(to + strlen(to), from, strnlen(from, limit)) = 0;
  return to;
}

char *strndup(const char *text, size_t limit) {
  size_t length = strnlen(text, limit);
  char *copy = malloc(length + 1);
  if (copy) *(char *)mempcpy(copy, text, length) = 0;
  return copy;
}

char *strdup(const char *text) { return strndup(text, SIZE_MAX); }

int strcmp(const char *a, const char *b) {
  while (*a && *a == *b) a++, b++;
  return *a - *b;
}
ALIAS(strcoll, strcmp);

int strncmp(const char *a, const char *b, size_t limit) {
  for (; limit--; a++, b++)
    if (*a != *b || !*a) return *a - *b;
  return 0;
}

int strncasecmp(const char *a, const char *b, size_t limit) {
  for (; limit--; a++, b++) {
    int difference = tolower(*a) - tolower(*b);
    if (difference || !*a) return difference;
  }
  return 0;
}

int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, SIZE_MAX); }

char *strchr(const char *text, int c) {
  for (; *text != (char)c; text++)
    if (!*text) return NULL;
  return (char *)text;
}

char *strrchr(const char *text, int c) {
  const char *last = NULL;
  do
    if (*text == (char)c) last = text;
  while (*text++);
  return (char *)last;
}

char *strstr(const char *text, const char *part) {
  for (size_t length = strlen(part); strncmp(text, part, length); text++)
    if (!*text) return NULL;
  return (char *)text;
}

static size_t span(const char *text, const char *set, bool inside) {
  size_t length = 0;
  while (text[length] && (strchr(set, text[length]) != NULL) == inside) length++;
  return length;
}

size_t strspn(const char *text, const char *set) { return span(text, set, true); }
size_t strcspn(const char *text, const char *set) { return span(text, set, false); }

char *strpbrk(const char *text, const char *set) {
  text += strcspn(text, set);
  return *text ? (char *)text : NULL;
}

char *strtok_r(char *text, const char *separators, char **rest) {
  if (!text) text = *rest;
  text += strspn(text, separators);
  char *end = text + strcspn(text, separators);
  *rest = end + (*end != 0);
  if (end == text) return NULL;
  *end = 0;
  return text;
}

char *strtok(char *text, const char *separators) {
  static char *rest = "";
  return strtok_r(text, separators, &rest);
}
