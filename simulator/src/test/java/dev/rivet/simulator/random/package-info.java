/// Seeded random programs, drawn from the instruction table, for comparing the engines with each
/// other and with QEMU and Spike.
@NullMarked
package dev.rivet.simulator.random;

import org.jspecify.annotations.NullMarked;
