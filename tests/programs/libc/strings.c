// Strings, character classes, sorting, random numbers and the calendar.
#include "check.h"
#include <ctype.h>
#include <errno.h>
#include <time.h>

static int sign(int x) { return (x > 0) - (x < 0); }
static int by_first(const void *a, const void *b) { return *(char *)a - *(char *)b; }

int main(void) {
  char buffer[96], a[12], b[12];
  for (int i = 0; i < 400; i++) {
    for (unsigned at = 0; at < sizeof buffer; at++) buffer[at] = at;
    int to = next() % 40, from = next() % 40, size = next() % 48;
    memmove(buffer + to, buffer + from, size);
    memcpy(buffer + 48 + to % 8, buffer + from % 8, size % 40);
    memset(buffer + from, i, to);
    mix(buffer, sizeof buffer);

    for (unsigned at = 0; at < sizeof a; at++) a[at] = "aabA\xe9 "[next() % 7], b[at] = "aab"[next() % 4];
    a[11] = b[11] = 0;
    char *found[] = {strchr(a, *b), strrchr(a, *b), strstr(a, b), strpbrk(a, b), memchr(a, 'b', 12)};
    for (unsigned k = 0; k < COUNT(found); k++) MIX(found[k] ? (int)(found[k] - a) : -1);
    MIX(sign(strcmp(a, b))), MIX(sign(strncmp(a, b, 2))), MIX(sign(strcasecmp(a, b)));
    MIX(sign(memcmp(a, b, size % 12))), MIX((int)(strspn(a, b) + 16 * strcspn(a, b)));
    strncpy(buffer, a, 12);
    strncat(strcat(buffer, b), a, 3);
    mix(buffer, sizeof buffer);
  }
  report("strings");
  for (char *word = strtok(strdup(",one,, two three,"), ", "); word; word = strtok(NULL, ", ")) puts(word);

  for (int c = -1; c < 256; c++) {
    bool is[] = {isalnum(c), isalpha(c), isblank(c), iscntrl(c), isdigit(c), isgraph(c),
                 islower(c), isprint(c), ispunct(c), isspace(c), isupper(c), isxdigit(c)};
    mix(is, sizeof is), MIX(tolower(c)), MIX(toupper(c));
  }
  report("classes");

  char records[100][3];
  for (int i = 0; i < 100; i++) records[i][0] = rand() % 20, records[i][1] = records[i][2] = i;
  qsort(records, 100, 3, by_first);
  mix(records, sizeof records);
  CHECK(*(char *)bsearch(records[70], records, 100, 3, by_first) == records[70][0]);
  srand(12345);
  MIX(rand());
  report("sorted");

  static const time_t moments[] = {0, -1, 951782400, 951868800, 4107542400, -2203891200, 1798761599,
                                   1798761600, 1735516800};
  for (unsigned i = 0; i < COUNT(moments); i++) {
    struct tm date = *gmtime(&moments[i]);
    strftime(buffer, sizeof buffer, "%F %T %j %A %B %I%p %U %W %u %D %G %g %V %Ey %Od", &date);
    printf("%s, %s", buffer, asctime(&date));
    CHECK(mktime(&date) == moments[i]);
  }
  printf("%s, %s\n", strerror(ENAMETOOLONG), strerror(ENOTEMPTY));
  CHECK(time(NULL) >= 0 && clock() >= 0);
}
