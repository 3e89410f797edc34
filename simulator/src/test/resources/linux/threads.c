// Threads and what they wait on. With the argument "race", prints the order in which racing threads ran.
#include "check.h"
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <time.h>

enum { THREADS = 4, ROUNDS = 2000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static pthread_barrier_t barrier;
static sem_t signalled;
static long total, turn;
static atomic_long atomic_total, spinning = 1, racers;
static _Thread_local long own;
static char order[THREADS * 10 + 1], bulk[300000];
static int ends[2];

static void *work(void *argument) {
  own = (long)argument;
  pthread_barrier_wait(&barrier);
  for (int i = 0; i < ROUNDS; i++) {
    pthread_mutex_lock(&lock);
    total++;
    pthread_mutex_unlock(&lock);
    for (long seen = atomic_total; !atomic_compare_exchange_weak(&atomic_total, &seen, seen + 1);)
      continue;
  }
  pthread_mutex_lock(&lock);
  while (turn != own)
    pthread_cond_wait(&changed, &lock);
  printf("thread %ld\n", turn++);
  pthread_cond_broadcast(&changed);
  pthread_mutex_unlock(&lock);
  return (void *)(own * 2);
}

static void *race(void *argument) {
  pthread_barrier_wait(&barrier);
  for (int i = 0; i < 10; i++) {
    for (volatile int delay = 0; delay < 5000; delay++)
      continue;
    order[racers++] = 'a' + (long)argument;
  }
  return (void *)((long)argument * 2);
}

static void run_all(void *(*body)(void *)) {
  pthread_t threads[THREADS];
  pthread_barrier_init(&barrier, 0, THREADS);
  for (long i = 0; i < THREADS; i++)
    CHECK(pthread_create(&threads[i], 0, body, (void *)i) == 0);
  for (long i = 0; i < THREADS; i++) {
    void *result;
    CHECK(pthread_join(threads[i], &result) == 0 && (long)result == i * 2);
  }
}

static void note(int signal) {
  CHECK(own == 5);
  sem_post(&signalled);
}

static void *serve(void *argument) {
  own = 5;
  spinning = 0;
  CHECK(write(ends[1], bulk, sizeof bulk) == sizeof bulk);
  for (;;)
    pause();
}

int main(int argc, char **argv) {
  if (!strcmp(argv[1], "race")) {
    run_all(race);
    return puts(order) < 0;
  }
  run_all(work);
  CHECK(total == THREADS * ROUNDS && atomic_total == total);

  pthread_t server;
  void *result;
  CHECK(pipe(ends) == 0 && sem_init(&signalled, 0, 0) == 0);
  signal(SIGUSR1, note);
  pthread_create(&server, 0, serve, 0);
  while (spinning)
    continue;
  static char part[5000];
  for (long left = sizeof bulk; left > 0;)
    left -= read(ends[0], part, sizeof part);
  CHECK(pthread_kill(server, SIGUSR1) == 0 && sem_wait(&signalled) == 0);
  CHECK(pthread_cancel(server) == 0 && pthread_join(server, &result) == 0);
  CHECK(result == PTHREAD_CANCELED);

  struct timespec soon;
  clock_gettime(CLOCK_REALTIME, &soon);
  pthread_mutex_lock(&lock);
  CHECK(pthread_cond_timedwait(&changed, &lock, &soon) == ETIMEDOUT);

  pthread_attr_t attributes;
  CHECK(pthread_getattr_np(pthread_self(), &attributes) == 0);
}
