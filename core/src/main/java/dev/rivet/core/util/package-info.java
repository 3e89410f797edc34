/// Two small tools that several stages need, and that the JDK has only in forms that are slow to
/// start: a list of `int`s, and a parallel loop.
@NullMarked
package dev.rivet.core.util;

import org.jspecify.annotations.NullMarked;
