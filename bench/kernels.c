// Floating-point inner loops of the usual kinds, each in a function named kernel_*.
// `scripts/bench cycles` compares their estimated cycles with those of llc's code.
#include <stdio.h>

#define KERNEL __attribute__((noinline))
enum { N = 500, SIDE = 22 };

KERNEL void kernel_axpy(int n, double a, const double *x, double *y) {
    for (int i = 0; i < n; i++) y[i] += a * x[i];
}

KERNEL double kernel_dot(int n, const double *x, const double *y) {
    double sum = 0;
    for (int i = 0; i < n; i++) sum += x[i] * y[i];
    return sum;
}

KERNEL void kernel_scale(int n, float a, float *x) {
    for (int i = 0; i < n; i++) x[i] *= a;
}

KERNEL void kernel_stencil(int n, const double *x, double *y) {
    for (int i = 1; i < n - 1; i++) y[i] = 0.25 * (x[i - 1] + x[i + 1]) + 0.5 * x[i];
}

KERNEL void kernel_horner(int n, const double *restrict x, double *restrict y) {
    for (int i = 0; i < n; i++) y[i] = (((0.04 * x[i] + 0.17) * x[i] + 0.5) * x[i] + 1) * x[i] + 1;
}

KERNEL void kernel_complex(int n, const float *a, const float *b, float *c) {
    for (int i = 0; i + 1 < n; i += 2) {
        float re = a[i] * b[i] - a[i + 1] * b[i + 1], im = a[i] * b[i + 1] + a[i + 1] * b[i];
        c[i] = re, c[i + 1] = im;
    }
}

KERNEL double kernel_distance(int n, const double *x, const double *y) {
    double sum = 0;
    for (int i = 0; i < n; i++) sum += (x[i] - y[i]) * (x[i] - y[i]);
    return sum;
}

KERNEL void kernel_rotate(int n, double c, double s, double *restrict x, double *restrict y) {
    for (int i = 0; i < n; i++) {
        double t = c * x[i] + s * y[i];
        y[i] = c * y[i] - s * x[i], x[i] = t;
    }
}

KERNEL void kernel_filter(int n, const float *x, float *y) {
    float state = 0;
    for (int i = 0; i < n; i++) y[i] = state = 0.9f * state + 0.1f * x[i];
}

KERNEL void kernel_quantise(int n, const float *x, short *y) {
    for (int i = 0; i < n; i++) y[i] = (short)(x[i] * 100 + 0.5f);
}

KERNEL double kernel_gather(int n, const double *x, const short *index, const double *y) {
    double sum = 0;
    for (int i = 0; i < n; i++) sum += x[i] * y[index[i]];
    return sum;
}

KERNEL void kernel_divide(int n, const double *x, double *y) {
    for (int i = 0; i < n; i++) y[i] = x[i] / (1 + x[i] * x[i]);
}

KERNEL void kernel_product(int n, const double *a, const double *b, double *c) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            double sum = 0;
            for (int k = 0; k < n; k++) sum += a[i * n + k] * b[k * n + j];
            c[i * n + j] = sum;
        }
}

double x[N], y[N], z[N];
float f[N], g[N], h[N];
short indices[N];
volatile int length = N, side = SIDE;

int main(void) {
    for (int i = 0; i < N; i++) f[i] = x[i] = i % 17 / 8.0, g[i] = y[i] = i % 13 / 4.0;
    kernel_axpy(length, 0.5, x, y);
    kernel_scale(length, 0.75f, f);
    kernel_stencil(length, y, z);
    kernel_horner(length, z, y);
    kernel_complex(length, f, g, h);
    kernel_rotate(length, 0.6, 0.8, x, y);
    kernel_filter(length, h, g);
    kernel_quantise(length, f, indices);
    kernel_divide(length, x, z);
    kernel_product(side, z, y, x);
    printf("%a %a %a %a\n", kernel_dot(length, x, y), kernel_distance(length, y, z),
           kernel_gather(length, x, indices, z), g[N - 1]);
}
