/// IEEE 754 arithmetic exactly as RISC-V defines it, on the bits of a value in a `long`.
///
/// A [SoftFloat] holds a [RoundingMode] and the accrued [FloatFlags], and performs every operation
/// for any [FloatFormat]. Tininess is detected after rounding, every NaN result is the canonical
/// NaN, and conversions to integers saturate.
///
/// `Arithmetic`, `Conversions` and `Estimates` define the operations in integers, once for all
/// formats, and `Rounder` is the one place that rounds. `SoftFloat` first tries Java's own
/// arithmetic, wherever that provably gives the same bits and flags.
@NullMarked
package dev.rivet.core.softfloat;

import org.jspecify.annotations.NullMarked;
