/// How an instruction hands control back to the machine: a [Trap] and its [Cause].
@NullMarked
package dev.rivet.simulator.trap;

import org.jspecify.annotations.NullMarked;
