/// From many IR modules to objects: one by one, or with link-time optimisation.
///
/// [dev.rivet.driver.lto.ModuleCompiler] is the way in. For a link it turns each module into a
/// `Unit`, whose `StandIn` the linker resolves. `Planner` then decides from the units' summaries
/// what is live, what other modules need and what to import, and so makes a list of `Job`s. Each
/// job gives one object, and they run in parallel.
///
/// Units, the `Excerpts` that they lend and jobs all go through the
/// [dev.rivet.driver.cache.BuildCache], under a `Key` of all that they depend on. So a module that
/// has not changed is not even parsed.
@NullMarked
package dev.rivet.driver.lto;

import org.jspecify.annotations.NullMarked;
