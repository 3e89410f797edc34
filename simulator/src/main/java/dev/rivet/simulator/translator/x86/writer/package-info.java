/// Writes a region as x86-64 code in one pass. [RegionWriter] lays out the nodes and their edges. A
/// [Template] writes each step through the [Emitter], which keeps guest registers in host registers
/// ([RegisterCache]) and records the [State] at every [Exit], so that Java can rebuild the hart
/// exactly.
@NullMarked
package dev.rivet.simulator.translator.x86.writer;

import org.jspecify.annotations.NullMarked;
