/// Names for guest addresses, from ELF symbol tables.
@NullMarked
package dev.rivet.simulator.symbols;

import org.jspecify.annotations.NullMarked;
