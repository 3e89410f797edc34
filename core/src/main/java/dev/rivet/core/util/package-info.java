/// Small tools that several stages need, and that the JDK has only in forms that are slow to start:
/// a list of `int`s, a parallel loop, and strict UTF-8.
@NullMarked
package dev.rivet.core.util;

import org.jspecify.annotations.NullMarked;
