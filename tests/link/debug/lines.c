// Calls and accesses that relaxation shortens stand before the lines that the test looks for.
int puts(const char *);

int total;

__attribute__((noinline)) static void step(int by) { *(volatile int *)&total += by; }

__attribute__((noinline)) void add(void) {
  step(1), step(2), step(3);
  puts("added");
  step(4);
}

int main(void) {
  step(0);
  step(0);
  add();
  return total != 10;
}
