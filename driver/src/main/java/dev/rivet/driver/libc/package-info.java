/// The C libraries that a program can be linked with.
///
/// Each [dev.rivet.driver.libc.CLibrary] knows its headers, and turns a program's objects into a
/// whole [dev.rivet.driver.libc.LinkPlan]. libc-stubs is compiled by rivet itself; glibc and
/// picolibc are the ones that Debian's cross packages install.
@NullMarked
package dev.rivet.driver.libc;

import org.jspecify.annotations.NullMarked;
