// Loaded by dlopen. It has two versions of one function, an ifunc and a thread-local variable.
extern int callback(int);
static __thread int calls = 5;

int answer_old(void) { return 1; }
int answer_new(void) { return 2; }
__asm__(".symver answer_old, answer@V1");
__asm__(".symver answer_new, answer@@V2");

static int chosen(void) { return 30; }
static void *choose(void) { return chosen; }
static int indirect(void) __attribute__((ifunc("choose")));

int run(void) { return callback(++calls) + indirect(); }
int internal(void) { return 0; }
