#include "shared.h"

int count_elsewhere() {
    Counter<long> counter;
    return Counter<long>::next() + counter.fail();
}
