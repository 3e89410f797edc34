/// rivet's Java API: compile, link and run, in memory.
///
/// ```
/// var rivet = new Rivet();
/// Executable program = rivet.build(Input.read(Path.of("hello.ll")));
/// String greeting = rivet.run(program).outputText();
/// ```
///
/// [dev.rivet.driver.Rivet] is the way in. An [dev.rivet.driver.Input] is one file of a program,
/// [dev.rivet.driver.BuildOptions] say how to build it, and an [dev.rivet.driver.Execution] is what
/// a run did. Bad input throws [dev.rivet.core.diag.RivetException], which holds the diagnostics; a
/// program that faults is an ordinary result.
@NullMarked
package dev.rivet.driver;

import org.jspecify.annotations.NullMarked;
