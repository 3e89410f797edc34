// Uses what picolibc's script sets up: copied data, zeros, thread-local errno and constructors.
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int order[] = {5, 3, 9, 1};
static int zeros[100];
static int constructed;
__attribute__((section(".not_in_the_script"))) const int orphan[] = {42};

__attribute__((constructor)) static void construct(void) { constructed = *(const volatile int *)orphan; }

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
  qsort(order, 4, sizeof order[0], compare);
  char *text = malloc(32);
  snprintf(text, 32, "%d%d%d%d", order[0], order[1], order[2], order[3]);
  strtol("99999999999999999999", NULL, 10);
  zeros[order[0]] += constructed;
  printf("%s %d %d %.3f\n", text, zeros[1] + zeros[99], errno == ERANGE, pow(order[1], 0.5));
  exit(0);
}
