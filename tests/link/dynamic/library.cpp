// A library with everything that crosses a module boundary.
#include <stdexcept>
#include <string>

extern "C" {
int shared_counter = 40;
extern const int shared_table[4] = {1, 2, 3, 4};
__thread int shared_tls = 7;
static __thread int private_tls = 100;
int callback(int);

__attribute__((weak)) int replaceable() { return 1; }
int call_replaceable() { return replaceable(); }
int bump() { return ++shared_counter; }
int bump_tls() { return ++shared_tls + ++private_tls; }
int call_back(int x) { return callback(x); }
void *address_of_bump() { return (void *)&bump; }
}

void fail(const std::string &why) { throw std::runtime_error(why); }

static struct Starter {
  Starter() { shared_counter++; }
} starter;
