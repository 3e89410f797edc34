/// Tests of the code generator that run what it generates.
@NullMarked
package dev.rivet.conformance.codegen;

import org.jspecify.annotations.NullMarked;
