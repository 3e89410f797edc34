/// A bare-metal machine: RAM, machine and user modes, a timer, HTIF and semihosting.
@NullMarked
package dev.rivet.simulator.bare;

import org.jspecify.annotations.NullMarked;
