/// The architectural state ([Hart]), and the vocabulary of those who change or watch it: a decoded
/// [Op], its [Semantics], an [Engine] that runs many, and an [Observer] that sees each.
@NullMarked
package dev.rivet.simulator.hart;

import org.jspecify.annotations.NullMarked;
