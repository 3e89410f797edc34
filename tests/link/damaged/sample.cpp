// A small object with one of most things that the linker parses.
void may_throw(const char *);
__thread int own;
int counter = 1;
int *pointer = &counter;

inline __attribute__((noinline)) int grouped(int x) { return x + counter; }

extern "C" int _start(int x) {
  try {
    may_throw("text");
  } catch (...) {
    own++;
  }
  return grouped(x);
}
