// Its statics have the names of main.c's, and a function that may be imported uses them.
static int counter = 1;
static __attribute__((noinline)) int helper(void) { return counter++; }
__attribute__((constructor)) static void early(void) { counter += 5; }
__attribute__((section("table"))) const int unreferenced_entry = 3;

const char *const greeting = "hello";
_Thread_local int per_thread = 9;
int twice(int x) { return 2 * x; }
int other_name(int) __attribute__((alias("twice")));
int next_ticket(void) { return helper(); }
int choice(void) { return 2; }
