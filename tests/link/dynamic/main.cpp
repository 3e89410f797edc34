// Prints one line for each feature. With a plugin's path as its argument, it loads that too.
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdexcept>
#include <string>

extern "C" {
extern int shared_counter;
extern const int shared_table[4];
extern __thread int shared_tls;
int bump(), bump_tls(), call_back(int), call_replaceable();
void *address_of_bump();
int callback(int x) { return 2 * x; }
int absent() __attribute__((weak));
#ifndef ONE_MODULE
int replaceable() { return 2; }
#endif
}
void fail(const std::string &why);

static __thread long own_tls = 11;
static __thread char large_tls[5000];
static int (*volatile pointers[])() = {bump, absent};

static void *work(void *) {
  own_tls += bump_tls() + large_tls[4999]++;
  return (void *)own_tls;
}

int main(int argc, char **argv) {
  bump();
  printf("data %d %d\n", shared_counter, shared_table[argc > 9 ? 0 : 2]);
  printf("pointers %d %d %d\n", address_of_bump() == (void *)&bump, pointers[0] == bump, !pointers[1]);
  printf("callback %d\n", call_back(21));
  shared_tls = 50;
  pthread_t thread;
  void *result;
  pthread_create(&thread, nullptr, work, nullptr);
  pthread_join(thread, &result);
  printf("tls %ld %ld %d\n", (long)result, own_tls, bump_tls());
  try {
    fail("thrown");
  } catch (const std::exception &e) {
    fprintf(stdout, "caught %s\n", e.what());
  }
#ifndef ONE_MODULE
  printf("preempted %d\n", call_replaceable());
  void *plugin = dlopen(argv[1], RTLD_LAZY);
  if (!plugin) return puts(dlerror());
  auto call = [](void *f) { return ((int (*)())f)(); };
  printf("plugin %d %d %d %d\n", call(dlsym(plugin, "run")), call(dlsym(plugin, "answer")),
         call(dlvsym(plugin, "answer", "V1")), !dlsym(plugin, "internal"));
#endif
}
