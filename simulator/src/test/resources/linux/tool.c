// Does the one thing that its arguments name, so that a test can look at what follows.
#include "check.h"
#include <pthread.h>
#include <sys/auxv.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <time.h>

#define KEEP __attribute__((noinline, noclone))

static const char *command;

static int is(const char *name) { return !strcmp(command, name); }

static int report(long result) { return puts(result < 0 ? strerrorname_np(errno) : "ok") < 0; }

KEEP int store(volatile int *address) { return *address = 1; }

KEEP int large_frame(int *address) {
  volatile char frame[5000];
  frame[0] = store(address);
  return frame[0];
}

KEEP int variable_frame(int *address, int size) {
  volatile char frame[size];
  frame[0] = large_frame(address);
  return frame[0];
}

KEEP int recurse(int depth) {
  volatile int kept = depth;
  return recurse(depth + 1) ^ kept;
}

static void *lock_forever(void *mutex) { return (void *)(long)pthread_mutex_lock(mutex); }

static int use_path(char **paths) {
  char text[100] = "";
  if (is("read"))
    return report(read(open(paths[0], O_RDONLY), text, 99) < 0 ? open(paths[0], O_RDONLY) : printf("%s ", text));
  if (is("write")) {
    int fd = open(paths[0], O_WRONLY | O_CREAT | O_TRUNC, 0644);
    return report(fd < 0 ? fd : write(fd, "changed", 7));
  }
  if (is("stat"))
    return report(stat(paths[0], &(struct stat){0}));
  if (is("remove"))
    return report(remove(paths[0]));
  if (is("rename"))
    return report(rename(paths[0], paths[1]));
  if (is("link"))
    return report(link(paths[0], paths[1]));
  return report(symlink(paths[0], paths[1]));
}

static void describe(char **arguments) {
  for (; *arguments; arguments++)
    printf("[%s]", *arguments);
  for (char **variable = environ; *variable; variable++)
    printf("{%s}", *variable);
  struct { long key, value; } pairs[] = {{4}, {999}};
  CHECK(syscall(258, pairs, 2, 0, 0, 0) == 0);
  printf(" hwcap %lx extensions %lx unknown %ld\n", getauxval(AT_HWCAP), pairs[0].value, pairs[1].key);
}

int main(int argc, char **argv) {
  command = argv[1];
  if (is("describe")) {
    describe(argv + 2);
  } else if (is("chance")) {
    long random;
    getrandom(&random, sizeof random, 0);
    sleep(1000);
    printf("%lx %ld\n", random, time(0));
  } else if (is("store")) {
    return variable_frame((int *)strtoul(argv[2], 0, 0), argc) + 1;
  } else if (is("overwrite-code")) {
    return store((int *)main) + 1;
  } else if (is("call")) {
    return ((int (*)(void))strtoul(argv[2], 0, 0))() + 1;
  } else if (is("recurse")) {
    return recurse(0) + 1;
  } else if (is("misalign")) {
    return __atomic_fetch_add((int *)((char *)&command + 1), 1, __ATOMIC_RELAXED);
  } else if (is("zba")) {
    __asm__ volatile(".insn r 0x33, 2, 0x10, t0, t0, t0" ::: "t0");
  } else if (is("abort")) {
    abort();
  } else if (is("spin")) {
    for (;;)
      continue;
  } else if (is("flood")) {
    for (;;)
      puts("y");
  } else if (is("input")) {
    return getchar();
  } else if (is("map-and-wait")) {
    *(char *)mmap(0, 1, PROT_READ | PROT_WRITE, MAP_SHARED, open(argv[2], O_RDWR), 0) = 'n';
    return getchar();
  } else if (is("latin-1")) {
    struct dirent **entries;
    chdir(argv[2]);
    printf("%d ", scandir(".", &entries, 0, 0));
    report(creat("\xe8", 0600));
  } else if (is("allocate")) {
    int count = 0;
    while (malloc(1 << 20))
      count++;
    printf("%d\n", count);
  } else if (is("fragment")) {
    for (int i = 0; mmap(0, 1, i % 2, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED; i++)
      continue;
    return report(-1);
  } else if (is("deadlock")) {
    static pthread_mutex_t mutex;
    pthread_t thread;
    pthread_mutex_lock(&mutex);
    pthread_create(&thread, 0, lock_forever, &mutex);
    pthread_join(thread, 0);
  } else if (is("escape")) {
    return report(socket(AF_INET, SOCK_STREAM, 0)) + report(socket(AF_UNIX, SOCK_STREAM, 0)) +
           report(fork()) + report(kill(1, 0));
  } else {
    // Path commands take two words each, and may be chained.
    for (char **next = argv + 1; *next; next += 3) {
      command = *next;
      use_path(next + 1);
    }
  }
}
