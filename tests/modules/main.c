// ModulesTest builds these files together in every way. Each line of output needs some rule of linking.
int printf(const char *, ...);
int twice(int), next_ticket(void), from_native(void), choice(void), other_name(int), from_assembly(void);
extern int absent(void) __attribute__((weak));
extern const char *const greeting;
extern _Thread_local int per_thread;
extern const int __start_table[], __stop_table[];

static int counter = 100;
static int helper(void) { return counter++; }
__attribute__((constructor)) static void early(void) { counter += 10; }
__attribute__((weak)) int choice(void) { return 1; }
__attribute__((section("table"), used)) static const int entry = 4;
int called_by_native(void) { return 40; }
int never_called(void) { return next_ticket() * 12345; }

int main(void) {
    int first = next_ticket(), sum = 0;
    printf("%s %d %d %d\n", greeting, twice(21), first, next_ticket());
    printf("%d %d %d\n", helper(), choice(), absent ? absent() : -1);
    for (const int *at = __start_table; at < __stop_table; at++) {
        sum += *at;
    }
    printf("%d %d %d %d %d\n", from_native(), other_name(4), from_assembly(), per_thread, sum);
    return 0;
}
