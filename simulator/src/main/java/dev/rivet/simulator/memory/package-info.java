/// Guest memory, off the Java heap and shared by both engines.
///
/// [Memory] is the address space. Its `RegionMap` alone decides what the guest may touch, and a
/// `TranslationCache` remembers recent answers. The bytes live in `Pages`: plain ones at first, and
/// a flat [Window] once the translator needs one.
@NullMarked
package dev.rivet.simulator.memory;

import org.jspecify.annotations.NullMarked;
