/// `rivet mca`: how fast a stretch of assembly would run, were it the body of a long loop.
///
/// [RegionReader] finds the [Region]s of a file, an [Analysis] sends one through a processor's
/// pipeline many times, and [Report] writes that up.
@NullMarked
package dev.rivet.assembler.mca;

import org.jspecify.annotations.NullMarked;
