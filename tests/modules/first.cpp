#include "shared.h"

int main() {
    int first = Counter<long>::next();
    try {
        count_elsewhere();
    } catch (int thrown) {
        printf("%d %d %d\n", starts, first, thrown);
    }
}
