/// Calls into the C library of a Linux host.
@NullMarked
package dev.rivet.simulator.translator.system;

import org.jspecify.annotations.NullMarked;
